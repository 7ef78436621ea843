; Making moves: the cards fly, the piles change, the score follows and the history takes note.

.include "solitaire.inc"

.export play_hand, send_to_foundation, click_stock, turn_cards, turn_top_card
.export move_from, move_to, move_count, move_turned, fan_start

.bss
move_from:      .res 1
move_to:        .res 1
move_count:     .res 1
move_turned:    .res 1          ; not 0 if the move uncovered a hidden card
fan_start:      .res 1          ; the place in the waste of the last draw's first card
cards_left:     .res 1

.code

; Plays the cards in hand. In: X = a pile that accepts them, A = pace.
.proc play_hand
        stx move_to
        jsr fly_to_pile
        lda hand_source
        sta move_from
        ldx #HAND
        jsr select_pile
        sta move_count
        ldx move_to
        jsr land_hand
        jsr sound_landing

        jsr open_record
        jsr score_move
        jsr uncover_source
        jmp finish_move
.endproc

; A foundation rings a note that rises with the rank.
.proc sound_landing
        ldx move_to
        cpx #TABLEAU
        bcs plain
        jsr select_pile
        jmp play_chime
plain:  ldax sound_place
        jmp play_sound
.endproc

; Turns over the card that the move uncovered, if it is a hidden one.
.proc uncover_source
        ldx move_from
        jsr top_card
        bpl done
        inc move_turned
        jsr turn_top_card
        jsr draw_pile
        jmp score_turn
done:   rts
.endproc

.proc finish_move
        jsr close_record
        lda #ON
        sta clock_running
        jmp draw_status
.endproc

; In: X = the waste or a tableau pile, A = pace.
; Out: carry set if a foundation took the pile's top card.
.proc send_to_foundation
        pha
        phx
        jsr top_card
        jsr find_foundation
        bcc refused
        stx move_to
        plx
        lda #1
        jsr lift_cards
        ldx move_to
        pla
        jsr play_hand
        sec
        rts
refused:
        plx
        pla
        rts
.endproc

; Draws from the stock or, if it is empty and a pass is left, turns over any cards in the waste.
.proc click_stock
        ldx #STOCK
        jsr select_pile
        bne draw_from_stock
        ldx #WASTE
        jsr select_pile
        beq done
        jsr can_recycle
        bcs recycle_waste
        ldax sound_refuse
        jmp play_sound
done:   rts
.endproc

; In: A = cards in the stock.
.proc draw_from_stock
        ldx options + Options::draw
        cmp draw_sizes,x
        bcc counted
        lda draw_sizes,x
counted:
        sta move_count
        sta cards_left
        stz move_from
        lda #WASTE
        sta move_to
        jsr open_record
        jsr finish_move         ; before the flight, in which the clock may take points

        ldx #WASTE
        jsr select_pile
        inc
        sta fan_start
        jsr draw_pile
next:   ldax sound_draw
        jsr play_sound
        ldx #STOCK
        jsr turn_top_card
        lda #1
        jsr lift_cards
        ldx #WASTE
        lda #PACE_FLICK
        jsr fly_to_pile
        ldx #WASTE
        jsr land_hand
        dec cards_left
        bne next
        rts
.endproc

.proc recycle_waste
        lda #WASTE
        sta move_from
        stz move_to
        lda (pile)
        sta move_count
        jsr open_record
        inc pass
        jsr score_move
        jsr finish_move
        ldax sound_recycle
        jsr play_sound
        ldx #WASTE
        ldy #STOCK
        jmp turn_cards
.endproc

; Turns `move_count` cards over, from one pile to another, and redraws both. In: X = from, Y = to.
.proc turn_cards
        lda move_count
        sta cards_left
next:   phx
        phy
        jsr pop_card
        eor #HIDDEN
        plx
        phx
        jsr push_card
        ply
        plx
        dec cards_left
        bne next
        phy
        jsr draw_pile
        plx
        jmp draw_pile
.endproc

; In: X = pile. Keeps X.
.proc turn_top_card
        jsr top_card
        eor #HIDDEN
        sta (pile),y
        rts
.endproc

.rodata
draw_sizes: .byte 1, 3
