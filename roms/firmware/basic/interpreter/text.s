; Reading the program. `text` points at the character that BASIC is looking at, and only moves on
; once that has been dealt with. Spaces mean nothing outside quotes, even within a name or a number.

.include "basic/basic.inc"

.export install_chrget, skip_line, is_letter

OPCODE_BIT = $2C

.segment "BASIC"

; Moves on to the next character. Out: as from this_char.
.proc next_char
        inc text
        bne this_char
        inc text+1
        ; falls through
.endproc

; Out: A = the character at `text`, with Z set if it ends the statement and C clear if it is a digit.
; Keeps X and Y.
.proc this_char
        lda (text)
        cmp #'0'
        bcs high
        cmp #' '
        beq next_char
        cmp #0
        rts
high:   cmp #':'                        ; which comes just after '9'
        rts
.endproc

; These step past a character that must be there. Out: as from next_char.
.proc expect_open
        lda #'('
        bra expect_char
.endproc

.proc expect_close
        lda #')'
        bra expect_char
.endproc

.proc expect_comma
        lda #','
        ; falls through
.endproc

; In: A = the character.
.proc expect_char
        cmp (text)
        beq next_char
        ; falls through
.endproc

.proc syntax_error
        raise SYNTAX
.endproc

; Steps past a comma if there is one, for an argument that may be left out. Out: C = 1 if there was.
; Keeps X and Y.
.proc accept_comma
        jsr this_char
        cmp #','
        clc
        bne done
        jsr next_char
        sec
done:   rts
.endproc

; Out: C = 1 if A is a letter. Keeps A, X and Y.
.proc is_letter
        cmp #'Z' + 1
        bcs other
        cmp #'A'
        rts
other:  clc
        rts
.endproc

; Moves `text` to the end of the statement. A colon between quotes is not one.
.proc skip_statement
        ldy #$FF
next:   iny
        lda (text),y
        beq advance_text
        cmp #':'
        beq advance_text
        cmp #QUOTE
        bne next
quoted: iny
        lda (text),y
        beq advance_text
        cmp #QUOTE
        bne quoted
        bra next
.endproc

; Moves `text` to the zero that ends the line.
.proc skip_line
        ldy #$FF
next:   iny
        lda (text),y
        bne next
        ; falls through
.endproc

; Adds Y to `text`. Keeps X and Y.
.proc advance_text
        tya
        add_a_to text
        rts
.endproc

; Reads the digits at `text`, of which there may be none. Out: X/Y.
.proc read_line_number
        number = temp
        stz number
        stz number+1
        jsr this_char
        bcs done
next:   tay
        ldx number+1
        cpx #>(FIRST_BAD_LINE / 10)
        bcs syntax_error
        lda number                      ; ten times is four times, and once more, doubled
        asl
        rol number+1
        asl
        rol number+1
        adc number
        sta number
        txa
        adc number+1
        asl number
        rol
        sta number+1
        tya
        and #$0F
        add_a_to number
        jsr next_char
        bcc next
done:   ldx number
        ldy number+1
        rts
.endproc

; Gives machine code its two ways to read the program: next_char at $E7, and this_char at $ED.
; Keeps `text`, which lies among them as the operand of a harmless instruction.
.proc install_chrget
        push16 text
        ldx #CODE_SIZE - 1
next:   lda code,x
        sta chrget,x
        dex
        bpl next
        pull16 text
        rts

code:   jmp next_char
        .res 3
        .byte OPCODE_BIT, 0, 0
        jmp this_char
CODE_SIZE = * - code
.endproc
