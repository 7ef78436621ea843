; LIST, which turns the tokens back into keywords.

.include "prompt.inc"

.import first_keyword, next_keyword, print_decimal, kbdbuf_peek, kbdbuf_get, kbdbuf_get_modifiers
.export do_list, default_token_printer

CODE_PAGE_DOWN = $02
SLOW_FRAMES    = 30                     ; for each line, while Ctrl is held

line       = locals
last       = locals+2                   ; the number of the last line to list
column     = locals+4                   ; the place in the line
in_quotes  = locals+5                   ; bit 7
lines_left = locals+6                   ; until the listing waits for a key; 0 if it is not to

.segment "BASIC"

; LIST [first] [-] [last]. It ends a program, as END does.
.proc do_list
        jsr read_line_number
        stx last
        sty last+1
        jsr find_line
        copy16 cursor, line
        jsr this_char
        beq list
        expect TOKEN_MINUS
        jsr read_line_number
        stx last
        sty last+1
        jsr this_char
        bne done
list:   jsr_far list_lines
        drop_return_address
        bcs stopped
        jmp report_no_error
stopped:
        jmp report_break
done:   rts
.endproc

.proc call_token_printer
        jmp (IQPLOP)
.endproc

; Where IQPLOP leads. In: A = a byte from $80 up that is not between quotes.
.proc default_token_printer
        jsr_far print_token
        rts
.endproc

.segment "ANNEX"

; Lists from `line` to `last`, or to the end if that is 0. Out: C = 1 if the STOP key ended it.
.proc list_lines
        stz lines_left
        lda last
        ora last+1
        bne next
        dec last
        dec last+1
next:   ldy #Line::next + 1
        lda (line),y
        beq ended
        jsr obey_keys
        bcs done
        lda #CODE_RETURN
        jsr CHROUT
        ldy #Line::number
        lda (line),y
        tax
        lda last
        cmp (line),y
        iny
        lda last+1
        sbc (line),y
        bcc done
        lda (line),y
        tay
        jsr print_decimal
        jsr print_text
        ldy #Line::next + 1
        lda (line),y
        tax
        lda (line)
        sta line
        stx line+1
        bra next
ended:  clc
done:   rts
.endproc

; Prints a space, and then the text of `line`.
.proc print_text
        stz in_quotes
        lda #Line::text - 1
        sta column
        lda #' '
plain:  jsr CHROUT
next:   inc column
        beq done
        ldy column
        lda (line),y
        beq done
        bmi high
        cmp #QUOTE
        bne plain
        lda in_quotes
        eor #$80
        sta in_quotes
        lda #QUOTE
        bra plain
high:   bit in_quotes
        bmi plain
        ora #0
        jsr_far call_token_printer
        bra next
done:   rts
.endproc

; Prints the keyword whose token starts with A, and leaves `column` on the token's last byte.
; A byte that starts no token, such as pi, is printed as it is.
.proc print_token
        escape = temp
        token  = temp+1
        pha
        stz escape
        cmp #TOKEN_ESCAPE
        bne search
        sta escape
        ldy column
        iny
        lda (line),y
search: sta token
        jsr first_keyword
next:   ldy #Keyword::token
        lda (cursor),y
        cmp token
        bne other
        ldy #Keyword::escape
        lda (cursor),y
        cmp escape
        beq found
other:  jsr next_keyword
        bne next
        pla
        jmp CHROUT

found:  pla
        lda escape
        beq spell
        inc column
spell:  ldy #Keyword::name
letter: lda (cursor),y
        jsr CHROUT
        iny
        tya
        cmp (cursor)
        bcc letter
        rts
.endproc

; Comes before each line. Space pauses the listing and lets it go on; while it is paused, cursor
; down shows one more line and page down a screenful. Out: C = 1 for the STOP key.
.proc obey_keys
        jsr slow_down
        jsr STOP
        beq stopped
        lda lines_left
        beq running
        dec lines_left
        beq paused
running:
        jsr_far kbdbuf_peek             ; other keys stay in the queue, for the prompt
        beq go_on
        cmp #' '
        bne go_on
        jsr_far kbdbuf_get

paused: wai
        jsr STOP
        beq stopped
        jsr_far kbdbuf_get
        cmp #CODE_STOP
        beq stopped
        ldx #0
        cmp #' '
        beq allow
        inx
        cmp #CODE_DOWN
        beq allow
        ldx last_row
        cmp #CODE_PAGE_DOWN
        bne paused
allow:  stx lines_left
go_on:  clc
        rts
stopped:
        sec
        rts
.endproc

; Waits a while if Ctrl is held and the listing has reached the bottom of the screen.
.proc slow_down
        lda cursor_row
        cmp last_row
        bcc done
        ldy #SLOW_FRAMES
next:   jsr_far kbdbuf_get_modifiers
        and #MODIFIER_CTRL
        beq done
        wai
        dey
        bne next
done:   rts
.endproc
