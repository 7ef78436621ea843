; Reading names and numbers, from a typed line or from a program's stub, and printing numbers.

.include "firmware.inc"
.include "prompt.inc"

.segment "PROMPT_ZP": zeropage

text:   .res 2                          ; the next character to read
number: .res 2
other:  .res 2
result: .res 2

.segment "PROMPT"

; Skips spaces. Out: A = the next character, with Z. Keeps X and Y.
.proc peek_text
next:   lda (text)
        cmp #' '
        bne done
        inc16 text
        bra next
done:   ora #0
        rts
.endproc

; As peek_text, and moves past the character.
.proc next_text
        jsr peek_text
        inc16 text
        ora #0
        rts
.endproc

; Gives SETNAM the name in quotes, or the rest of the line, which may be empty. Clobbers A, X and Y.
.proc read_name
        jsr peek_text
        cmp #QUOTE
        bne start
        inc text                        ; a typed line lies within one page
start:  ldy #$FF
next:   iny
        lda (text),y
        beq ended
        cmp #QUOTE
        bne next
ended:  pha
        tya
        ldx text
        ldy text+1
        jsr SETNAM
        plx
        cpx #1                          ; pass the closing quote, but not the end of the line
        adc text
        sta text
        rts
.endproc

; Reads decimal or $hex numbers, joined by BASIC's +, - and * and grouped by brackets.
; Out: number, or C = 1 if there is none. Clobbers A, X and Y.
.proc read_number
        jsr read_product
        bcs done
next:   jsr peek_text
        cmp #TOKEN_PLUS
        beq term
        cmp #TOKEN_MINUS
        clc
        bne done
term:   pha
        ldx #0
        jsr read_operand
        pla
        bcs done
        cmp #TOKEN_MINUS
        bne add
        lda other
        sbc number
        sta number
        lda other+1
        sbc number+1
        sta number+1
        bra next
add:    lda other
        adc number
        sta number
        lda other+1
        adc number+1
        sta number+1
        bra next
done:   rts
.endproc

.proc read_product
        jsr read_factor
        bcs done
next:   jsr peek_text
        cmp #TOKEN_TIMES
        clc
        bne done
        ldx #2
        jsr read_operand
        bcs done
        jsr multiply
        bra next
done:   rts
.endproc

; Passes an operator and reads a product (X = 0) or a factor (X = 2). Out: other = the number before.
.proc read_operand
        lda number
        pha
        lda number+1
        pha
        jsr next_text
        jsr read
        pla
        sta other+1
        pla
        sta other
        rts
read:   jmp (readers,x)
readers:
        .addr read_product, read_factor
.endproc

.proc read_factor
        jsr peek_text
        cmp #'('
        beq bracket
        ldy #10
        cmp #'$'
        bne digits
        ldy #16
        jsr next_text
digits: stz number
        stz number+1
        jsr peek_digit
        bcs done
next:   pha
        jsr next_text
        sty other
        stz other+1
        jsr multiply
        pla
        clc
        adc number
        sta number
        bcc added
        inc number+1
added:  jsr peek_digit
        bcc next
        clc
done:   rts

bracket:
        jsr next_text
        jsr read_number
        bcs done
        jsr next_text
        eor #')'
        cmp #1
        rts
.endproc

; Out: A = the next character's value as a digit in base Y, or C = 1 if it is not one. Keeps Y.
.proc peek_digit
        jsr peek_text
        eor #'0'
        cmp #10
        bcc done
        cpy #16
        sec
        bne done
        eor #'0'
        ora #$20                        ; either case
        sbc #'a'
        cmp #6
        bcs done
        adc #10
done:   rts
.endproc

; number *= other. Clobbers A and X.
.proc multiply
        copy16 number, result
        stz number
        stz number+1
        ldx #16
next:   asl number
        rol number+1
        asl other
        rol other+1
        bcc step
        clc
        lda number
        adc result
        sta number
        lda number+1
        adc result+1
        sta number+1
step:   dex
        bne next
        rts
.endproc

; Prints `number`, and clears it. Clobbers A and X.
.proc print_decimal
        lda #0
        ldx #16
divide: asl number                      ; by 10, leaving the last digit in A
        rol number+1
        rol
        cmp #10
        bcc step
        sbc #10
        inc number
step:   dex
        bne divide
        pha
        lda number
        ora number+1
        beq digit
        jsr print_decimal
digit:  pla
        ora #'0'
        jmp CHROUT
.endproc
