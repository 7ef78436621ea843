; The functions that take or give a string.

.include "basic/basic.inc"
.include "strings.inc"

.export fn_len, fn_asc, fn_val, fn_str, fn_chr, fn_rpt, fn_hex, fn_bin, fn_left, fn_right, fn_mid

.segment "BASIC"

; LEN(string)
.proc fn_len
        jsr read_bracketed_string
        jmp return_byte
.endproc

; ASC(string). The empty string gives 0.
.proc fn_asc
        jsr read_bracketed_string
        beq empty
        lda (string)
empty:  jmp return_byte
.endproc

; VAL(string). On the official ROM it uses up heap, one byte more than the string has. Doing the same
; puts the next string at the same address.
.proc fn_val
        jsr read_bracketed_string
        jsr float_parse
        lda string_length
        beq done
        inc
        jsr reserve
done:   jmp return_number
.endproc

; STR$(number)
.proc fn_str
        jsr read_bracketed_number
        jsr float_format
        ldx #<NUMBER_TEXT
        ldy #>NUMBER_TEXT
        jmp copy_string
.endproc

; CHR$(code)
.proc fn_chr
        jsr read_bracketed
        jsr number_to_byte
        pha
        lda #1
        bra repeat
.endproc

; RPT$(code, count)
.proc fn_rpt
        jsr expect_open
        jsr read_byte
        pha
        jsr read_next_byte
        beq none
        jsr expect_close
        txa
        bra repeat
none:   jmp illegal_quantity
.endproc

; In: A = a count other than 0, and a character on the stack.
.proc repeat
        jsr new_string
        pla
        ldy string_length
next:   dey
        sta (string),y
        cpy #0
        bne next
        rts
.endproc

; HEX$(number)
.proc fn_hex
        lda #4
        ldx #2
        bra spell_bits
.endproc

; BIN$(number)
.proc fn_bin
        lda #1
        ldx #8
        ; falls through
.endproc

; Spells out a byte, or a word if it needs one. In: A = bits in a digit, X = digits in a byte.
.proc spell_bits
        bits       = variable
        digit_bits = variable_name
        pha
        phx
        jsr read_bracketed_number
        jsr float_to_unsigned
        pla
        cpy #0
        beq byte
        asl
        stx bits
        sty bits+1
        bra spell
byte:   stx bits+1
spell:  plx
        stx digit_bits
        jsr new_string
        ldy #0
digit:  ldx digit_bits
        lda #0
shift:  asl bits
        rol bits+1
        rol
        dex
        bne shift
        tax
        lda digits,x
        sta (string),y
        iny
        cpy string_length
        bne digit
        rts

digits: .byte "0123456789ABCDEF"
.endproc

; The next three begin alike. Each keeps its string's descriptor on the stack while it reads numbers.
.macro read_string_and_byte
        jsr expect_open
        jsr evaluate
        jsr require_string
        push16 descriptor
        jsr read_next_byte
.endmacro

; LEFT$(string, count)
.proc fn_left
        read_string_and_byte
        ldy #0
        bra substring
.endproc

; RIGHT$(string, count)
.proc fn_right
        read_string_and_byte
        pull16 descriptor
        stx temp
        lda (descriptor)
        sec
        sbc temp
        bcs skipped
        lda #0
skipped:
        tay
        bra cut
.endproc

; MID$(string, first [, count]), where the first character is number 1.
.proc fn_mid
        read_string_and_byte
        bne valid
        jmp illegal_quantity
valid:  dex
        phx
        ldx #$FF
        jsr accept_comma
        bcc counted
        jsr read_byte
counted:
        ply
        ; falls through
.endproc

; In: a descriptor's address on the stack, Y = characters to skip, X = the most to take.
.proc substring
        pull16 descriptor
        ; falls through
.endproc

; As substring, with the string as the value. It reads the closing bracket.
.proc cut
        jsr expect_close
        phy
        sty temp
        lda (descriptor)
        sec
        sbc temp
        bcs some
        lda #0
some:   stx temp
        cmp temp
        bcc sized
        txa
sized:  jsr reserve
        jsr take_string
        pla
        add_a_to string
        lda new_length
        sta string_length
        lda #0
        jsr copy_part
        jmp finish_string
.endproc
