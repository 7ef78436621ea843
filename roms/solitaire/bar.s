; The bar along the foot of the screen: three buttons, the score, the clock and the pass.

.include "solitaire.inc"

.export draw_bar, draw_bar_buttons, try_bar_buttons, draw_status, draw_caption
.export put_score, put_points, put_time, score_caption, time_caption

SCORE_COLUMN    = 41
TIME_COLUMN     = 55
PASS_COLUMN     = 69

.code

.proc draw_bar
        pen TABLE_LAYER, PALETTE_LABEL
        locate 0, BAR_ROW
        extent SCREEN_COLUMNS, 2
        ldax bar_frame
        jsr draw_frame
        jsr draw_bar_buttons
        bra draw_status
.endproc

; Undo is dim while there is nothing to take back.
.proc draw_bar_buttons
        ldax bar_buttons
        jsr draw_buttons
        lda history_length
        bne done
        ldax undo_button
        jsr first_control
        lda #<PALETTE_DIM
        jmp draw_button
done:   rts
.endproc

; As try_buttons. A dim Undo does not answer.
.proc try_bar_buttons
        ldax bar_buttons
        ldy history_length
        bne try
        ldax buttons_after_undo
try:    jmp try_buttons
.endproc

.proc draw_status
        locate SCORE_COLUMN, BAR_ROW + 1
        ldax score_caption
        jsr draw_caption
        jsr put_score
        ldy #TIME_COLUMN
        jsr put_spaces_to

        lda options + Options::timed
        beq passes
        ldax time_caption
        jsr draw_caption
        jsr put_time
passes: ldy #PASS_COLUMN
        jsr put_spaces_to
        jsr pass_limit
        beq done
        ldax pass_caption
        jsr draw_caption
        lda pass
        jsr put_digit
        lda #'/'
        jsr put_char
        jsr pass_limit
        bra put_digit
done:   rts
.endproc

; Draws a caption and leaves the pen ready for its value. In: A/X = text.
.proc draw_caption
        ldy #<PALETTE_LABEL
        sty tint
        jsr draw_text
        lda #<PALETTE_VALUE
        sta tint
        rts
.endproc

; In: A = 0-9.
.proc put_digit
        ora #'0'
        jmp put_char
.endproc

.proc put_score
        lda score
        ldx score+1
        bra put_points
.endproc

; In: A/X = points or dollars, signed.
.proc put_points
        stax number
        bit number+1
        bpl currency
        lda #'-'
        jsr put_char
currency:
        lda options + Options::scoring
        beq amount
        lda #'$'
        jsr put_char
amount: lda number
        ldx number+1
        bpl put
        eor #$FF                ; a debt is never more than the stake, so it fits a byte
        inc
        ldx #0
put:    jmp put_number
.endproc

.proc put_time
        lda minutes
        ldx #0
        jsr put_number
        lda #':'
        jsr put_char
        lda seconds
        cmp #10
        bcs two_digits
        lda #0
        jsr put_digit
two_digits:
        lda seconds
        ldx #0
        jmp put_number
.endproc

.rodata
bar_buttons:
undo_button:
        button 19, BAR_BUTTON_ROW, "  UNDO  ", undo_move
buttons_after_undo:             ; a finger's width lies between Undo and New Game
        button 1, BAR_BUTTON_ROW, "NEW GAME", request_new_game
        button 30, BAR_BUTTON_ROW, "OPTIONS", show_menu
        .byte 0

score_caption:  .asciiz "SCORE "
time_caption:   .asciiz "TIME "
pass_caption:   .asciiz "PASS "
