; Where each card lies on the screen, and which card lies at a point.

.include "solitaire.inc"

.export locate_card, locate_event, find_card, tile_to_pixels
.export event_column, event_row, pixel_x, pixel_y, pile_columns, pack_rows

.bss
event_column:   .res 1
event_row:      .res 1
pixel_x:        .res 2
pixel_y:        .res 2
place:          .res 1

.code

; In: X = pile, Y = place, which may be the free one on top.
; Out: `column` and `row` of a whole card there. Selects the pile. Keeps X and Y.
.proc locate_card
        sty place
        jsr select_pile
        lda pile_columns,x
        sta column
        lda #TOP_ROW
        sta row
        cpx #WASTE
        beq fanned
        cpx #TABLEAU
        bcc done

        jsr count_hidden
        tya
        eor #$FF                ; place - 1 - hidden: a row for each open card underneath
        clc
        adc place
        clc
        adc pack_rows,y
        adc #TABLEAU_ROW
        sta row
done:   ldy place
        rts

fanned: cpy fan_start
        bcc done
        beq done
        lda column
        adc #FAN_COLUMNS - 1    ; carry is set
        sta column
        dey
        bra fanned
.endproc

; Out: event_column and event_row, the tile at which the last event happened.
.proc locate_event
        lda event_x+1
        sta event_column
        lda event_x
        .repeat 3
        lsr event_column
        ror
        .endrepeat
        sta event_column
        lda event_y+1
        lsr
        lda event_y
        ror
        lsr
        lsr
        lsr
        sta event_row
        rts
.endproc

; Finds the card that the last event points at, among those that a player can use: the open cards
; of the tableau and the top card of any other pile. The stock counts even when it is empty.
; Out: carry set, X = pile and Y = place; or carry clear.
.proc find_card
        jsr locate_event
        ldx #STOCK
        ldy #1
        jsr card_covers_event
        bcs done
next_pile:
        inx
        cpx #HAND
        beq none
        jsr top_card
        beq next_pile
next_card:
        jsr card_covers_event
        bcs done
        cpx #TABLEAU
        bcc next_pile
        dey
        beq next_pile
        lda (pile),y
        bpl next_card
        bra next_pile
none:   clc
done:   rts
.endproc

; In: X = pile, Y = place. Out: carry set if a card there covers the event's tile. Keeps X and Y.
.proc card_covers_event
        jsr locate_card
        lda #CARD_COLUMNS
        sta width
        lda #CARD_ROWS
        sta height
        jmp area_covers_event
.endproc

; In: `column`, `row`. Out: pixel_x and pixel_y of that tile's corner. Keeps X and Y.
.proc tile_to_pixels
        stz pixel_x+1
        lda column
        .repeat 3
        asl
        rol pixel_x+1
        .endrepeat
        sta pixel_x
        stz pixel_y+1
        lda row
        .repeat 4
        asl
        .endrepeat
        rol pixel_y+1
        sta pixel_y
        rts
.endproc

.rodata
pile_columns:
        .byte FIRST_COLUMN, FIRST_COLUMN + PILE_PITCH
        .repeat SUIT_COUNT, index
        .byte FIRST_COLUMN + (3 + index) * PILE_PITCH
        .endrepeat
        .repeat TABLEAU_COUNT, index
        .byte FIRST_COLUMN + index * PILE_PITCH
        .endrepeat

; The rows that 0-6 covered hidden cards take. At up to three a row, the longest pile, with twelve
; more rows and a whole card, ends just above the bar.
pack_rows:
        .byte 0, 1, 1, 1, 2, 2, 2
        .assert TABLEAU_ROW + 2 + (KING - 1) + CARD_ROWS <= BAR_ROW, error, "a pile can reach the bar"
