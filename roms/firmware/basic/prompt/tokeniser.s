; The tokeniser, which replaces each keyword in a typed line with its token. It knows nothing of
; grammar and needs no spaces, so it finds the OR in SCORE as well. A line never grows, and so it
; is rewritten where it lies: X is the place being read, and `written` the place being written.

.include "prompt.inc"

.export tokenise, first_keyword, next_keyword

written     = temp
in_data     = temp+1                    ; bit 7: the statement is DATA
in_capitals = temp+2                    ; bit 7: Shift does not abbreviate
word_start  = temp+3

.segment "ANNEX"

; In: `text` at a place in LINE_BUFFER. Out: the rest of the line, tokenised, at the buffer's start.
.proc tokenise
        stz written
        stz in_data
        ldx text
        jsr relax_command
next:   jsr peek
        beq ended
        cmp #TOKEN_PI
        beq plain
        cmp #TOKEN_FIRST
        bcs dropped                     ; since it would pass for a token
        cmp #QUOTE
        beq quoted
        cmp #':'
        beq colon
        bit in_data
        bmi plain
        cmp #'?'
        beq print_sign
        jsr find_keyword
        bcs keyword
        jsr peek
plain:  jsr put
dropped:
        inx
        bra next

colon:  stz in_data
        bra plain
print_sign:
        lda #TOKEN_PRINT
        bra plain

quoted: jsr put
        inx
        lda LINE_BUFFER,x
        beq ended
        cmp #QUOTE
        bne quoted
        bra plain

keyword:
        jsr put_token
        bcs next
        cmp #TOKEN_REM
        beq remark
        cmp #TOKEN_DATA
        bne next
        sta in_data
        bra next

remark: lda LINE_BUFFER,x
        beq ended
        jsr put
        inx
        bra remark

ended:  jsr put
        set16 text, LINE_BUFFER - 1
        rts
.endproc

; A command is not kept, so it can be allowed more than a program's line, whose bytes must be the
; official ones. Its hex digits may be in lower case. And if it starts with a shifted letter, which
; cannot abbreviate anything, it is taken to be in capitals. Keeps X.
.proc relax_command
        stz in_capitals
        ldy #<-1
indent: iny
        lda LINE_BUFFER,y
        cmp #' '
        beq indent
        cpy text
        bne done                        ; a line number comes first
        sta in_capitals

next:   lda LINE_BUFFER,y
        beq done
        cmp #QUOTE
        beq quoted
        cmp #':'                        ; what follows may be a C program's arguments
        beq done
        iny
        cmp #'$'
        bne next
digit:  lda LINE_BUFFER,y
        cmp #'0'
        bcc next
        cmp #'9' + 1
        bcc step
        and #<~('a' - 'A')
        cmp #'A'
        bcc next
        cmp #'F' + 1
        bcs next
        sta LINE_BUFFER,y
step:   iny
        bra digit

quoted: iny
        lda LINE_BUFFER,y
        beq done
        cmp #QUOTE
        bne quoted
        iny
        bra next
done:   rts
.endproc

; Out: A = the character at X, with Z.
.proc peek
        lda LINE_BUFFER,x
        bit in_capitals
        bpl done
        cmp #SHIFTED | 'A'
        bcc done
        cmp #(SHIFTED | 'Z') + 1
        bcs done
        eor #SHIFTED
done:   ora #0
        rts
.endproc

; Adds A to the tokenised line. Keeps A, X and C.
.proc put
        ldy written
        sta LINE_BUFFER,y
        inc written
        rts
.endproc

; Adds the token of the keyword at `cursor`. Out: A = its last byte, and C = 1 if it has two. Keeps X.
.proc put_token
        ldy #Keyword::escape
        lda (cursor),y
        cmp #TOKEN_ESCAPE
        bcc last
        jsr put
last:   ldy #Keyword::token
        lda (cursor),y
        bra put
.endproc

; Looks for the first keyword that is spelt at X. Out: C = 1, `cursor` at its row and X after it;
; or else C = 0 and X as it was.
.proc find_keyword
        cmp #' '                        ; the commonest characters start none, so spare them the search
        beq none
        eor #'0'
        cmp #10
        bcc none
        stx word_start
        jsr first_keyword
next:   jsr match_keyword
        bcs done
        ldx word_start
        jsr next_keyword
        bne next
none:   clc
done:   rts
.endproc

; Compares the text at X with the keyword at `cursor`, in either case. A shifted letter stands for
; itself and all that remain, if any do. Out: C = 1 if they match, with X after the text.
.proc match_keyword
        ldy #Keyword::name
next:   jsr peek
        inx
        cmp #'a'
        bcc compare
        cmp #'~' + 1                    ; which makes ~ another way to type ^
        bcs compare
        eor #'a' - 'A'
compare:
        eor (cursor),y
        bne differs
        iny
        tya
        cmp (cursor)
        bcc next
        rts

differs:
        cmp #SHIFTED
        bne no
        iny
        tya
        cmp (cursor)
        bcs no
        sec
        rts
no:     clc
        rts
.endproc

; These two point `cursor` at a row of keyword_names. Out: Z = 1 after the last. They keep X and Y.
.proc first_keyword
        set16 cursor, keyword_names
        rts
.endproc

.proc next_keyword
        lda (cursor)
        add_a_to cursor
        lda (cursor)
        rts
.endproc

.macro word token, spelling
        .byte Keyword::name + .strlen(spelling), >token, <token, spelling
.endmacro

.macro statement token, spelling, routine
        word token, spelling
.endmacro

.macro function token, spelling, routine
        word token, spelling
.endmacro

.macro math token, spelling, routine
        word token, spelling
.endmacro

keyword_names:
        .include "basic/keywords.inc"
        .byte 0
