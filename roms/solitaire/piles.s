; The fourteen stacks of cards, and the few ways to reach them. Nothing here draws.

.include "solitaire.inc"

.export piles, select_pile, top_card, push_card, pop_card, clear_piles, count_hidden
.export suit_index

.zeropage
pile:   .res 2                  ; the stack last selected

.bss
piles:
stock:          .res PILE_SIZE
waste:          .res PILE_SIZE
foundations:    .res PILE_SIZE * SUIT_COUNT
tableau:        .res PILE_SIZE * TABLEAU_COUNT
hand:           .res PILE_SIZE  ; filled one card at a time, so a run lies in it upside down

.code

; In: X = pile. Out: `pile` points at it; A = its count, Z set if empty. Keeps X and Y.
.proc select_pile
        lda pile_low,x
        sta pile
        lda pile_high,x
        sta pile+1
        lda (pile)
        rts
.endproc

; In: X = pile. Out: A = its top card, or 0 and Z set; Y = its count. Selects it. Keeps X.
.proc top_card
        jsr select_pile
        tay
        lda (pile),y            ; of an empty pile this reads the count, which is "no card"
        rts
.endproc

; In: X = pile, A = card. Keeps X.
.proc push_card
        pha
        jsr select_pile
        inc
        sta (pile)
        tay
        pla
        sta (pile),y
        rts
.endproc

; In: X = a pile that is not empty. Out: A = the card taken. Keeps X.
.proc pop_card
        jsr top_card
        pha
        lda #0
        sta (pile),y
        dey
        tya
        sta (pile)
        pla
        rts
.endproc

.proc clear_piles
        ldx #HAND
next:   jsr select_pile
        lda #0
        ldy #PILE_SIZE - 1
place:  sta (pile),y
        dey
        bpl place
        dex
        bpl next
        rts
.endproc

; In: `pile`, Y = place. Out: Y = how many hidden cards lie under that place. Keeps X.
.proc count_hidden
next:   dey
        beq done
        lda (pile),y
        bpl next
done:   rts
.endproc

; In: A = card. Out: A = its suit, counted from 0. Keeps X and Y.
.proc suit_index
        and #SUIT_MASK
        lsr
        lsr
        lsr
        lsr
        dec
        rts
.endproc

.rodata
pile_low:
        .repeat HAND + 1, index
        .byte <(piles + index * PILE_SIZE)
        .endrepeat
pile_high:
        .repeat HAND + 1, index
        .byte >(piles + index * PILE_SIZE)
        .endrepeat
