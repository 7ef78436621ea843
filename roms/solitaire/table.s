; Draws the table: the resting cards on layer 1, and under them the slots and the emblem on layer 0.
;
; A pile is drawn over its old self and only then is the rest wiped, so that nothing flickers.

.include "solitaire.inc"

.export clear_table, draw_table, draw_pile, draw_lit_pile, update_empty_stock
.export select_card_picture, select_back

EMBLEM_ROW      = 16
WASTE_COLUMNS   = CARD_COLUMNS + 2 * FAN_COLUMNS
LIT             = $10           ; each lit palette follows its plain one
BACK_PICTURES   = 4             ; a whole back, then rows that pack one, two and three

.bss
drawn_pile:     .res 1
highlight:      .res 1          ; 0 or LIT
place:          .res 1
packed:         .res 1

.code

.proc clear_table
        pen TABLE_LAYER, 0
        jsr clear_layer
        pen CARD_LAYER, 0
        bra clear_layer
.endproc

.proc clear_layer
        locate 0, 0
        extent SCREEN_COLUMNS, SCREEN_ROWS
        jmp clear_area
.endproc

; Redraws the whole screen.
.proc draw_table
        jsr clear_table
        jsr draw_bar
        jsr draw_plaque
        pen TABLE_LAYER, PALETTE_FELT
        lda #SCREEN_COLUMNS
        sec
        sbc emblem
        lsr
        sta column
        lda #EMBLEM_ROW
        sta row
        ldax emblem
        jsr draw_picture
        ldx #HAND - 1
next:   phx
        jsr draw_pile
        plx
        dex
        bpl next
        rts
.endproc

; The mark on an empty stock depends on the waste, so call this when cards have landed.
.proc update_empty_stock
        ldx #STOCK
        jsr select_pile
        beq draw_pile
        rts
.endproc

; Draws a pile with its top card, or its slot, lit. In: X = pile.
.proc draw_lit_pile
        lda #LIT
        sta highlight
        jsr draw_pile
        stz highlight
        rts
.endproc

; In: X = pile.
.proc draw_pile
        stx drawn_pile
        jsr select_pile
        beq draw_empty_pile
        jsr wipe_slot
        pen CARD_LAYER, 0
        cpx #WASTE
        beq fanned
        cpx #TABLEAU
        bcs spread
        jsr top_card
        jmp draw_whole_card
fanned: jmp draw_waste
spread: jsr draw_covered_cards
        ldx drawn_pile
        jsr top_card
        jsr draw_whole_card
        jmp wipe_below
.endproc

; The slot would show between the round corners of the cards. In: X = pile. Keeps X.
.proc wipe_slot
        ldy #1
        jsr locate_card
        pen TABLE_LAYER, 0
        extent CARD_COLUMNS, CARD_ROWS
        jmp clear_area
.endproc

.proc draw_empty_pile
        ldy #1
        jsr locate_card
        lda row
        pha
        pen TABLE_LAYER, PALETTE_FELT
        lda highlight
        tsb tint
        jsr choose_slot
        jsr draw_picture
        pla
        sta row

        pen CARD_LAYER, 0
        extent CARD_COLUMNS, CARD_ROWS + 1
        ldx drawn_pile
        cpx #TABLEAU
        bcs wipe_below
        cpx #WASTE
        bne wipe
        lda #WASTE_COLUMNS
        sta width
wipe:   jmp clear_area
.endproc

; In: X = pile. Out: A/X = the picture that marks its place.
.proc choose_slot
        cpx #STOCK
        beq passes
        cpx #WASTE
        beq plain
        cpx #TABLEAU
        bcs plain
        ldax slot_foundation
        rts
plain:  ldax slot_plain
        rts
passes: ldx #WASTE
        jsr select_pile
        beq plain
        jsr can_recycle
        ldax slot_recycle
        bcs done
        ldax slot_spent
done:   rts
.endproc

; Wipes a tableau pile's columns from `row` down.
.proc wipe_below
        lda #CARD_COLUMNS
        sta width
        lda #SCREEN_ROWS
        sec
        sbc row
        sta height
        jmp clear_area
.endproc

; Draws a card and the row under it. In: the selected pile is `drawn_pile`; Y = place.
.proc draw_whole_card
        ldx drawn_pile
        jsr locate_card
        lda highlight
        sta tint
        lda (pile),y
        jsr select_card_picture
        jsr draw_rows

        ldy #0                  ; a shadow, or for a squared pile the edges of the cards beneath
        ldx drawn_pile
        cpx #WASTE
        beq base
        cpx #TABLEAU
        bcs base
        lda (pile)
deeper: cmp base_depths,y
        bcc base
        iny
        bra deeper
base:   lda #<PALETTE_FELT
        sta tint
        tya
        asl
        tay
        lda base_pictures,y
        ldx base_pictures+1,y
        jmp draw_picture
.endproc

; Draws what is left of the last draw, fanned to the right, or else the top card.
.proc draw_waste
        lda (pile)
        cmp fan_start
        bcc first
        lda fan_start
first:  sta place
next:   ldy place
        jsr draw_whole_card
        lda place
        inc place
        cmp (pile)
        bne next

        lda column
        clc
        adc #CARD_COLUMNS
        sta column
        lda #FIRST_COLUMN + PILE_PITCH + WASTE_COLUMNS
        sec
        sbc column
        sta width
        lda #TOP_ROW
        sta row
        lda #CARD_ROWS + 1
        sta height
        jmp clear_area
.endproc

; Draws what shows of a tableau pile above its top card.
.proc draw_covered_cards
        ldy #1
        jsr locate_card
        jsr top_card
        jsr count_hidden
        sty place
        lda first_packs,y
        sta packed
        jsr draw_pack
        lda place
        sec
        sbc packed
        jsr draw_pack

next:   inc place
        lda place
        cmp (pile)
        beq done
        tay
        lda (pile),y
        jsr select_card_picture
        lda #1
        sta height
        jsr draw_rows
        bra next
done:   rts
.endproc

; Draws one row that shows the edges of hidden cards. In: A = how many, 0-3.
.proc draw_pack
        tay
        beq done
        lda options + Options::back
        jsr select_back
        jmp draw_rows
done:   rts
.endproc

; As select_picture. In: A = design, Y = 0 for the whole back or 1-3 for a pack of that many.
.proc select_back
        asl
        asl
        .assert BACK_PICTURES = 4, error, "the shifts multiply by 4"
        sty picture
        ora picture
        asl
        tay
        lda back_pictures,y
        ldx back_pictures+1,y
        jmp select_picture
.endproc

; As select_picture. In: A = card.
.proc select_card_picture
        tay
        bmi hidden
        jsr suit_index
        sta picture
        tya
        and #RANK_MASK
        dec
        asl
        asl
        ora picture
        asl
        tay
        lda face_pictures,y
        ldx face_pictures+1,y
        jmp select_picture
hidden: lda options + Options::back
        ldy #0
        bra select_back
.endproc

.rodata
first_packs:    .byte 0, 1, 2, 3, 2, 3, 3       ; of 0-6 hidden cards, how many the first row shows
base_depths:    .byte 4, 13, DECK_SIZE + 1      ; the counts at which a pile looks thicker
base_pictures:  .addr base_thin, base_medium, base_thick
