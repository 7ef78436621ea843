; The plaque between the waste and the foundations: the games won, and the best score.

.include "solitaire.inc"

.export draw_plaque, put_best

PLAQUE_COLUMN   = 29
PLAQUE_COLUMNS  = 6
TEXT_COLUMN     = PLAQUE_COLUMN + 1

.code

.proc draw_plaque
        locate PLAQUE_COLUMN, TOP_ROW
        extent PLAQUE_COLUMNS, CARD_ROWS
        jsr open_panel
        locate TEXT_COLUMN, TOP_ROW + 1
        ldax wins_caption
        jsr draw_heading
        lda record + Record::wins
        ldx record + Record::wins + 1
        jsr put_number
        locate TEXT_COLUMN, TOP_ROW + 3
        ldax best_caption
        jsr draw_heading
        bra put_best
.endproc

; Draws a caption and leaves the pen ready for its value, on the row below. In: A/X = text.
.proc draw_heading
        jsr draw_caption
        lda #TEXT_COLUMN
        sta column
        inc row
        jmp seek_map
.endproc

; The best score for the rules in `options`, or a dash.
.proc put_best
        jsr best_score
        bcc none
        jmp put_points
none:   lda #'-'
        jmp put_char
.endproc

.rodata
wins_caption:   .asciiz "WON"
best_caption:   .asciiz "BEST"
