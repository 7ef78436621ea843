; The game finishes by itself once nothing is left to decide.
;
; With the stock empty and the tableau open, the tableau can always be played out. The waste may still
; bury a card under a higher one, so the finish is first rehearsed on copies of the piles' counts.

.include "solitaire.inc"

.export finish_if_decided

.bss
counts:     .res HAND           ; of each pile, in the rehearsal
built:      .res SUIT_COUNT     ; the rank that each suit has reached in it
progress:   .res 1
next_pile:  .res 1

.code

; If the game is as good as won, plays it out and celebrates.
.proc finish_if_decided
        jsr all_open
        bcc done
        jsr rehearse
        bcc done
        jsr play_out
        jmp celebrate
done:   rts
.endproc

; Out: carry set if every card can go straight to a foundation.
.proc rehearse
        jsr copy_counts
round:  stz progress
        ldx #WASTE
next:   jsr rehearse_pile
        jsr next_source
        bne next
        lda progress
        bne round

        ldx #SUIT_COUNT - 1
suit:   lda built,x
        cmp #KING
        bcc done
        dex
        bpl suit
done:   rts
.endproc

.proc copy_counts
        ldx #SUIT_COUNT - 1
clear:  stz built,x
        dex
        bpl clear
        ldx #HAND - 1
next:   jsr top_card
        pha
        tya
        sta counts,x
        pla
        beq counted
        cpx #TABLEAU
        bcs counted
        cpx #FOUNDATION
        bcc counted
        jsr suit_index
        tay
        lda counts,x
        sta built,y
counted:
        dex
        bne next
        rts
.endproc

; Takes the pile's top card, in the rehearsal, if its suit is ready for it. In: X = pile. Keeps X.
.proc rehearse_pile
        ldy counts,x
        beq done
        jsr select_pile
        lda (pile),y
        pha
        jsr suit_index
        tay
        pla
        and #RANK_MASK
        dec
        cmp built,y
        bne done
        inc
        sta built,y
        dec counts,x
        inc progress
done:   rts
.endproc

; Steps X from the waste through the tableau. Out: Z set after the last pile.
.proc next_source
        inx
        cpx #FOUNDATION
        bne check
        ldx #TABLEAU
check:  cpx #HAND
        rts
.endproc

.proc play_out
round:  stz progress
        ldx #WASTE
next:   stx next_pile
        stz clock_running       ; the player's time is over
        lda #PACE_BRISK
        jsr send_to_foundation
        rol progress
        ldx next_pile
        jsr next_source
        bne next
        lda progress
        bne round
        rts
.endproc
