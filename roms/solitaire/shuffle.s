; The deck, and its two shuffles.

.include "solitaire.inc"

.export deck, shuffle_deck

.bss
deck:       .res DECK_SIZE      ; the stock from its top down, then each tableau pile likewise
swaps_left: .res 1
first:      .res 1

.code

; Fills `deck`, shuffled as the options say.
.proc shuffle_deck
        jsr stir_random
        jsr sort_deck
        lda options + Options::shuffle
        bne shuffle_fully
        bra swap_near_pairs
.endproc

; Four aces, four twos, and so on.
.proc sort_deck
        ldx #0
        ldy #ACE
rank:   tya
suit:   clc
        adc #SUIT_STEP
        sta deck,x
        inx
        cmp #SUIT_STEP * SUIT_COUNT
        bcc suit
        iny
        cpx #DECK_SIZE
        bne rank
        rts
.endproc

; The difficulty sets how many pairs change places, and how far apart they may be.
.proc swap_near_pairs
        ldx options + Options::difficulty
        lda swap_counts,x
        sta swaps_left
pick:   lda #DECK_SIZE
        jsr random_below
        sta first
        ldx options + Options::difficulty
        lda swap_distances,x
        jsr random_below
        sec                     ; at least one place apart
        adc first
        cmp #DECK_SIZE
        bcs pick
        tay
        ldx first
        jsr swap_cards
        dec swaps_left
        bne pick
        rts
.endproc

; Fisher and Yates: each place in turn takes any of the cards not yet placed.
.proc shuffle_fully
        ldx #DECK_SIZE - 1
next:   txa
        inc
        jsr random_below
        tay
        jsr swap_cards
        dex
        bne next
        rts
.endproc

; In: X and Y = positions in the deck. Keeps X and Y.
.proc swap_cards
        lda deck,x
        pha
        lda deck,y
        sta deck,x
        pla
        sta deck,y
        rts
.endproc

.rodata
swap_counts:    .byte 5, 10, 15         ; easy, medium, hard
swap_distances: .byte 3, 7, 17
