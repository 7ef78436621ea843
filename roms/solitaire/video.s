; VERA's set-up, and the routines that put tiles on either layer.
;
; Drawing works on a few zero-page variables: `layer`, `column` and `row` say where, `width` and
; `height` how much, and `tint` is added to the palette of each entry. A picture is a width and a
; height, then its map entries row by row.

.include "solitaire.inc"

.export start_video, seek_map, put_entry, clear_area, select_picture, advance_picture
.export draw_picture, draw_rows, draw_frame, area_covers_event

MAP_128_BY_32_4BPP  = $22
TILES_8_BY_16       = $02
FULL_SCALE          = 128
LAYER_REGISTERS     = 14
PALETTE_BYTES       = 32

.zeropage
layer:      .res 1              ; the map's first page
column:     .res 1
row:        .res 1
width:      .res 1
height:     .res 1
tint:       .res 1
picture:    .res 2

.code

.proc start_video
        stz VERA_CTRL
        lda #LAYER0_ENABLE | LAYER1_ENABLE
        trb VERA_DC_VIDEO
        lda #FULL_SCALE
        sta VERA_DC_HSCALE
        sta VERA_DC_VSCALE
        ldx #LAYER_REGISTERS - 1
next:   lda layer_registers,x
        sta VERA_L0_CONFIG,x
        dex
        bpl next
        jsr load_palettes
        jsr clear_table
        lda #LAYER0_ENABLE | LAYER1_ENABLE | SPRITES_ENABLE
        tsb VERA_DC_VIDEO
        rts
.endproc

; Colour 0 shows wherever both layers are clear, so it is the felt. The pointer keeps colours 1-31.
.proc load_palettes
        vera_seek VRAM_PALETTE
        ldax FELT_COLOUR
        sta VERA_DATA0
        stx VERA_DATA0
        vera_seek VRAM_PALETTE + 2 * PALETTE_BYTES
        ldax palettes
        stax picture
        ldx #<PALETTE_COUNT
palette:
        ldy #0
next:   lda (picture),y
        sta VERA_DATA0
        iny
        cpy #PALETTE_BYTES
        bne next
        tya
        jsr advance_picture
        dex
        bne palette
        rts
.endproc

; Points data port 0 at `column` and `row` of `layer`. Keeps X and Y.
.proc seek_map
        lda column
        asl
        sta VERA_ADDR_L
        lda row
        ora layer
        sta VERA_ADDR_M
        lda #STEP_1
        sta VERA_ADDR_H
        rts
.endproc

; Writes the entry at offset Y of `picture`. Keeps X and Y.
.proc put_entry
        lda (picture),y
        sta VERA_DATA0
        iny
        lda (picture),y
        dey
        clc
        adc tint
        sta VERA_DATA0
        rts
.endproc

; Empties `width` by `height` tiles, of which either may be 0. Moves `row` past them. Keeps X.
.proc clear_area
        lda width
        beq done
next_row:
        dec height
        bmi done
        jsr seek_map
        ldy width
next:   stz VERA_DATA0          ; tile 0 of each sheet is clear
        stz VERA_DATA0
        dey
        bne next
        inc row
        bra next_row
done:   rts
.endproc

; In: A/X = picture. Out: `width`, `height`, and `picture` at its first entry.
.proc select_picture
        stax picture
        lda (picture)
        sta width
        ldy #1
        lda (picture),y
        sta height
        lda #2
        bra advance_picture
.endproc

; In: A = bytes. Keeps X and Y.
.proc advance_picture
        clc
        adc picture
        sta picture
        bcc done
        inc picture+1
done:   rts
.endproc

; In: A/X = picture. Moves `row` past it.
.proc draw_picture
        jsr select_picture
        bra draw_rows
.endproc

; Draws `height` rows of the selected picture. Moves `row` past them.
.proc draw_rows
next_row:
        jsr seek_map
        ldx width
        ldy #0
next:   lda (picture),y
        sta VERA_DATA0
        iny
        lda (picture),y
        iny
        clc
        adc tint
        sta VERA_DATA0
        dex
        bne next
        tya
        jsr advance_picture
        inc row
        dec height
        bne next_row
        rts
.endproc

; Stretches a picture of 3 by 3 tiles over `width` by `height`, which are at least 3 by 2.
; In: A/X = picture. Moves `row` past it.
.proc draw_frame
        TOP     = 2             ; offsets of its three rows
        MIDDLE  = TOP + 6
        BOTTOM  = MIDDLE + 6
        stax picture
        ldy #TOP
next:   jsr draw_frame_row
        ldy #MIDDLE
        dec height
        lda height
        cmp #1
        bne next
        ldy #BOTTOM
        bra draw_frame_row
.endproc

; In: Y = offset of the row's left end in `picture`.
.proc draw_frame_row
        jsr seek_map
        jsr put_entry
        iny
        iny
        ldx width
        dex
        dex
middle: jsr put_entry
        dex
        bne middle
        iny
        iny
        inc row
        jmp put_entry
.endproc

; Out: carry set if `width` by `height` tiles at `column` and `row` cover event_column and
; event_row. Keeps X and Y.
.proc area_covers_event
        lda event_column
        sec
        sbc column
        cmp width
        bcs outside
        lda event_row
        sec
        sbc row
        cmp height
        bcs outside
        sec
        rts
outside:
        clc
        rts
.endproc

.rodata
layer_registers:                ; CONFIG, MAPBASE, TILEBASE, and no scrolling
        .byte MAP_128_BY_32_4BPP, VRAM_TABLE_MAP >> 9, VRAM_TABLE_TILES >> 9 | TILES_8_BY_16, 0, 0, 0, 0
        .byte MAP_128_BY_32_4BPP, VRAM_CARD_MAP >> 9, VRAM_CARD_TILES >> 9 | TILES_8_BY_16, 0, 0, 0, 0
