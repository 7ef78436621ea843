; What Klondike allows. These routines only answer questions: they change no pile.

.include "solitaire.inc"

.export pile_accepts_hand, find_foundation, pass_limit, can_recycle, all_open, pass

UNLIMITED = 0

.bss
pass:       .res 1              ; through the stock, from 1
candidate:  .res 1              ; the card that is looking for a place

.code

; In: X = pile. Out: carry set if the cards in hand may go there. Keeps X.
.proc pile_accepts_hand
        phx
        ldx #HAND
        jsr top_card
        sta candidate
        plx
        cpx #TABLEAU
        bcs tableau_accepts
        cpx #FOUNDATION
        bcc refuse
        cpy #1
        bne refuse
        lda hand_source         ; from one foundation to another is no move
        cmp #TABLEAU
        bcs foundation_accepts
        cmp #WASTE
        beq foundation_accepts
refuse: clc
        rts
.endproc

; In: X = tableau pile, `candidate`. Out: carry set if it fits. Keeps X.
.proc tableau_accepts
        jsr top_card
        beq empty
        dec
        eor candidate
        and #RANK_MASK | RED
        cmp #RED                ; one rank lower, and of the other colour
        bra carry_if_equal
empty:  lda candidate
        and #RANK_MASK
        cmp #KING
        bra carry_if_equal
.endproc

; In: X = foundation, `candidate`. Out: carry set if it fits. Keeps X.
.proc foundation_accepts
        jsr top_card
        beq empty
        inc
        cmp candidate
        bra carry_if_equal
empty:  lda candidate
        and #RANK_MASK
        cmp #ACE
        bra carry_if_equal
.endproc

; Turns the outcome of a comparison into an answer: CMP has set carry already if Z is set.
.proc carry_if_equal
        beq done
        clc
done:   rts
.endproc

; In: A = card. Out: carry set and X = the foundation that takes it, if one does.
.proc find_foundation
        sta candidate
        ldx #FOUNDATION
next:   jsr foundation_accepts
        bcs done
        inx
        cpx #TABLEAU
        bne next
        clc
done:   rts
.endproc

; Out: A = the passes allowed, or 0 and Z set if there is no limit. Keeps X.
.proc pass_limit
        lda options + Options::difficulty
        asl
        ora options + Options::draw
        tay
        lda pass_limits,y
        rts
.endproc

; Out: carry set if a pass is left. Keeps X.
.proc can_recycle
        jsr pass_limit
        sec
        beq done
        dec
        cmp pass
done:   rts
.endproc

; Out: carry set if the stock is empty and the tableau hides nothing.
.proc all_open
        ldx #STOCK
        jsr select_pile
        bne no
        ldx #TABLEAU
        ldy #1
next:   jsr select_pile
        lda (pile),y
        bmi no
        inx
        cpx #HAND
        bne next
        rts
no:     clc
        rts
.endproc

.rodata
pass_limits:    ; draw 1, draw 3
        .byte UNLIMITED, UNLIMITED      ; easy
        .byte 3, 3                      ; medium
        .byte 1, 3                      ; hard
