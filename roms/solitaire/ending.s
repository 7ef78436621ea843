; The win: the cards leap from the foundations and bounce away, each leaving a trail. A sprite is the
; card, and the trail is the same card stamped on layer 1 at the nearest tile.

.include "solitaire.inc"

.export celebrate, draw_result, result_buttons, game_won

FLOOR           = BAR_BUTTON_ROW * TILE_HEIGHT - CARD_HEIGHT
RIGHT_EDGE      = SCREEN_COLUMNS * TILE_WIDTH - CARD_WIDTH
SLOWEST         = 5             ; pixels a frame, sideways
SPEEDS          = 6
LEAPS           = 7             ; upward speeds; the fastest just reaches the top of the screen

PANEL_COLUMN    = 18
PANEL_ROW       = 7
PANEL_COLUMNS   = 44
PANEL_ROWS      = 14
KINGS_COLUMN    = PANEL_COLUMN + 3
KINGS_ROW       = PANEL_ROW + 3
KINGS_PITCH     = 10
RESULT_ROW      = KINGS_ROW + CARD_ROWS + 1

.bss
game_won:       .res 1
rank:           .res 1
foundation:     .res 1
card:           .res 1
speed_x:        .res 2          ; pixels a frame, signed
speed_y:        .res 1          ; half pixels a frame, signed

.code

; Ends with the result on the screen. A click skips the bouncing.
.proc celebrate
        inc game_won
        jsr clear_history
        jsr record_win
        jsr draw_plaque
        jsr draw_bar_buttons
        jsr flush_events
        ldax sound_win
        jsr play_sound
        jsr launch_cards
        jsr hide_hand
        jmp draw_result
.endproc

.proc launch_cards
        lda #KING
        sta rank
next_rank:
        lda #FOUNDATION
        sta foundation
next:   jsr launch_card
        jsr bounce_card
        bcs done
        inc foundation
        lda foundation
        cmp #TABLEAU
        bne next
        dec rank
        bne next_rank
done:   rts
.endproc

.proc launch_card
        jsr hide_hand
        ldx foundation
        ldy rank
        jsr locate_card
        lda (pile),y
        sta card
        jsr put_hand_at_tile
        lda card
        jsr paint_lone_card

        lda #LEAPS
        jsr random_below
        eor #$FF
        sta speed_y
        lda #SPEEDS
        jsr random_below
        clc
        adc #SLOWEST
        tay
        lda #3                  ; one in three goes right, where there is less room
        jsr random_below
        tax
        beq aimed
        tya
        eor #$FF
        inc
        tay
        ldx #$FF
aimed:  tya
        stax speed_x
        rts
.endproc

; Returns when the card reaches a side of the screen. Out: carry set if a click cut it short.
.proc bounce_card
next:   jsr wait_frame
        jsr next_event
        cmp #LEFT_PRESS
        beq done
        jsr stamp_card
        jsr fall
        jsr drift
        bcs gone
        jsr show_hand
        bra next
gone:   clc
done:   rts
.endproc

; Out: carry set if the card has left the screen's width.
.proc drift
        clc
        lda hand_x
        adc speed_x
        sta hand_x
        lda hand_x+1
        adc speed_x+1
        sta hand_x+1
        lda hand_x
        cmp #<(RIGHT_EDGE + 1)
        lda hand_x+1
        sbc #>(RIGHT_EDGE + 1)  ; unsigned, so left of the screen counts too
        rts
.endproc

.proc fall
        inc speed_y
        ldx #0
        lda speed_y
        cmp #$80
        ror
        bpl move
        dex
move:   clc
        adc hand_y
        sta hand_y
        txa
        adc hand_y+1
        sta hand_y+1
        lda hand_y
        cmp #<FLOOR
        lda hand_y+1
        sbc #>FLOOR
        bcc done

        ldax FLOOR
        stax hand_y
        lda speed_y             ; rebound at three quarters of the speed
        lsr
        lsr
        sec
        sbc speed_y
        sta speed_y
done:   rts
.endproc

.proc stamp_card
        lda hand_x
        ldx hand_x+1
        stax event_x
        lda hand_y
        ldx hand_y+1
        stax event_y
        jsr locate_event
        lda event_column
        sta column
        lda event_row
        sta row
        pen CARD_LAYER, 0
        lda card
        jsr select_card_picture
        jmp draw_rows
.endproc

.proc draw_result
        jsr draw_plaque         ; the trails may have covered it
        locate PANEL_COLUMN, PANEL_ROW
        extent PANEL_COLUMNS, PANEL_ROWS
        jsr open_panel
        jsr draw_kings
        locate PANEL_COLUMN + 18, PANEL_ROW + 1
        ldax win_title
        jsr draw_caption
        locate KINGS_COLUMN, RESULT_ROW + 1
        ldax score_caption
        jsr draw_caption
        jsr put_score
        lda is_new_best
        beq time
        locate KINGS_COLUMN, RESULT_ROW + 2
        ldax new_best_notice
        jsr draw_caption
time:   lda options + Options::timed
        beq buttons
        locate KINGS_COLUMN + 12, RESULT_ROW + 1
        ldax time_caption
        jsr draw_caption
        jsr put_time
buttons:
        ldax result_buttons
        jmp draw_buttons
.endproc

.proc draw_kings
        pen CARD_LAYER, 0
        lda #KINGS_COLUMN
        sta column
        ldx #FOUNDATION
next:   phx
        lda #KINGS_ROW
        sta row
        jsr top_card
        jsr select_card_picture
        jsr draw_rows
        clc
        lda column
        adc #KINGS_PITCH
        sta column
        plx
        inx
        cpx #TABLEAU
        bne next
        rts
.endproc

.rodata
win_title:       .asciiz "YOU WIN!"
new_best_notice: .asciiz "YOUR BEST YET!"
result_buttons:
        button KINGS_COLUMN + 24, RESULT_ROW, " DEAL AGAIN ", request_new_game
        .byte 0
