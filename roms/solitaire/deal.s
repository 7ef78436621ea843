; A new game. The dealer sweeps across the tableau seven times, leaving a card on each pile.

.include "solitaire.inc"

.export new_game

.bss
round:      .res 1              ; 0-6: also the first pile that this sweep reaches
receiver:   .res 1              ; 0-6

.code

.proc new_game
        stz game_won
        jsr clear_piles
        jsr clear_history
        jsr reset_score
        lda #1
        sta pass
        sta fan_start
        jsr shuffle_deck
        jsr note_deal
        jsr fill_stock
        jsr draw_table
        lda #HIDDEN
        jsr paint_lone_card
        stz round
next:   jsr sweep
        inc round
        lda round
        cmp #TABLEAU_COUNT
        bne next
        jmp hide_hand
.endproc

.proc fill_stock
        ldy #STOCK_SIZE
        ldx #STOCK
next:   phy
        lda deck-1,y
        ora #HIDDEN
        jsr push_card
        ply
        dey
        bne next
        rts
.endproc

; Deals one round, from the stock and then from pile to pile.
.proc sweep
        ldx #STOCK
        ldy #1
        jsr locate_card
        jsr put_hand_at_tile
        lda round
        sta receiver
        lda #PACE_FLICK
next:   jsr deal_card
        inc receiver
        lda #PACE_SLIDE
        ldx receiver
        cpx #TABLEAU_COUNT
        bne next
        rts
.endproc

; Gives `receiver` its card of this round, face up if it is the last. In: A = pace.
.proc deal_card
        pha
        lda receiver
        clc
        adc #TABLEAU
        tax
        pla
        phx
        jsr fly_to_pile
        ldax sound_deal
        jsr play_sound

        ldx receiver
        lda bottom_cards,x
        sec
        sbc round
        tay
        lda deck,y
        cpx round
        beq place
        ora #HIDDEN
place:  plx
        jsr push_card
        jmp draw_pile
.endproc

.rodata
bottom_cards:                   ; where in the deck each pile's bottom card is
        .repeat TABLEAU_COUNT, index
        .byte STOCK_SIZE + index * (index + 1) / 2 + index
        .endrepeat
