; The mouse on the table: clicks, double clicks, and drag and drop.

.include "solitaire.inc"

.export press_table, right_click_table
.importzp mouse_x

DOUBLE_CLICK_FRAMES = 30
NO_PILE             = $FF
TABLEAU_ZONE        = (TOP_ROW + TABLEAU_ROW) * TILE_HEIGHT / 2 ; halfway between the rows

.bss
clicked_card:   .res 1          ; the card that a second click would send up, or 0
grip_x:         .res 2          ; from the corner of the cards in hand to the pointer
grip_y:         .res 2
target:         .res 1          ; the pile that would take the cards in hand, or NO_PILE
leftmost:       .res 1          ; the last pile that a search tries

.code

; The left button has gone down. Returns when whatever it began is over.
.proc press_table
        jsr find_card
        bcc nothing
        cpx #STOCK
        bne on_card
        stz clicked_card
        jmp click_stock
nothing:
        stz clicked_card
        rts

on_card:
        lda (pile),y
        cmp clicked_card
        sta clicked_card
        bne drag
        lda event_gap
        cmp #DOUBLE_CLICK_FRAMES
        bcs drag
        phx
        phy
        jsr try_foundation
        ply
        plx
        bcs nothing
drag:   jmp drag_cards
.endproc

.proc right_click_table
        jsr find_card
        bcc done
        cpx #STOCK
        beq done
        jsr try_foundation
        bcs done
        ldax sound_refuse
        jmp play_sound
done:   rts
.endproc

; In: X = pile, selected; Y = place. Out: carry set if that card went to a foundation.
.proc try_foundation
        tya
        cmp (pile)
        bne no
        cpx #WASTE
        beq send
        cpx #TABLEAU
        bcc no
send:   lda #PACE_GLIDE
        jmp send_to_foundation
no:     clc
        rts
.endproc

; Carries a card, with those on it, until the button comes up. In: X = pile, Y = place.
.proc drag_cards
        jsr select_pile
        tya
        eor #$FF
        sec
        adc (pile)
        inc                     ; count - place + 1
        jsr lift_cards
        jsr take_grip
        ldax sound_lift
        jsr play_sound
        lda #NO_PILE
        sta target

follow: jsr next_event
        cmp #LEFT_RELEASE
        beq released
        cmp #0
        bne follow
        ldx #3                  ; with no event, the pointer as it is now
copy:   lda mouse_x,x
        sta event_x,x
        dex
        bpl copy
        jsr carry_hand
        jsr wait_frame
        bra follow
released:
        jsr carry_hand
        jmp drop_hand
.endproc

.proc take_grip
        ldx #2                  ; y, then x
axis:   sec
        lda event_x,x
        sbc hand_x,x
        sta grip_x,x
        lda event_x+1,x
        sbc hand_x+1,x
        sta grip_x+1,x
        dex
        dex
        bpl axis
        rts
.endproc

; Moves the hand to event_x and event_y, and lights the pile that would take it.
.proc carry_hand
        ldx #2
axis:   sec
        lda event_x,x
        sbc grip_x,x
        sta hand_x,x
        lda event_x+1,x
        sbc grip_x+1,x
        sta hand_x+1,x
        dex
        dex
        bpl axis
        jsr show_hand

        jsr pile_under_hand
        bcc refused
        cpx hand_source
        beq refused
        jsr pile_accepts_hand
        bcs set_target
refused:
        ldx #NO_PILE
        bra set_target
.endproc

; In: X = pile or NO_PILE.
.proc set_target
        cpx target
        beq done
        phx
        ldx target
        bmi light
        jsr draw_pile
light:  plx
        stx target
        bmi done
        jmp draw_lit_pile
done:   rts
.endproc

; Plays the hand on the target, or sends it back.
.proc drop_hand
        ldx target
        bmi go_back
        stz clicked_card
        lda #PACE_SNAP
        jmp play_hand

go_back:
        jsr pile_under_hand
        lda #PACE_SNAP
        bcc astray
        cpx hand_source
        beq fly
astray: stz clicked_card
        ldax sound_refuse
        jsr play_sound
        lda #PACE_GLIDE
fly:    ldx hand_source
        jsr fly_to_pile
        ldx hand_source
        jmp land_hand
.endproc

; Finds the pile nearest to the hand. A tableau pile reaches to the foot of the screen, and the waste
; across the gap that it fans into. Out: carry set and X = pile; carry clear if there is none.
.proc pile_under_hand
        ldx #TABLEAU - 1
        ldy #WASTE
        lda hand_y+1
        bmi search
        bne lower
        lda hand_y
        cmp #TABLEAU_ZONE
        bcc search
lower:  ldx #HAND - 1
        ldy #TABLEAU

search: sty leftmost
        jsr hand_column
next:   cmp pile_columns,x
        bcs done
        cpx leftmost
        beq done_left
        dex
        bra next
done_left:
        cpx #TABLEAU            ; left of the waste is the stock, which takes nothing
done:   rts
.endproc

; Out: A = the column half a pitch right of the hand. The last pile that starts at or before it is
; the nearest. Keeps X.
.proc hand_column
        clc
        lda hand_x
        adc #PILE_PITCH * TILE_WIDTH / 2
        sta column
        lda hand_x+1
        adc #0
        bmi off_screen
        .repeat 3
        lsr
        ror column
        .endrepeat
        lda column
        rts
off_screen:
        lda #0
        rts
.endproc
