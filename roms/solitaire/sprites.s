; Paints the hand's sprites from the card tiles.
;
; The five sprite images follow one another in VRAM, so they are one bitmap, 64 pixels wide and 320
; high. A tile is copied from VRAM to VRAM, in through data port 0 and out through port 1, a column
; of bytes at a time: then both ports step by themselves, 4 bytes down the tile and 32 down the bitmap.

.include "solitaire.inc"

.export paint_hand, paint_lone_card, hand_sprites, hand_palette

TILE_ROW_BYTES  = TILE_WIDTH / 2
LAST_LINE       = (TILE_HEIGHT - 1) * TILE_ROW_BYTES
ROWS_PER_SPRITE = 4
PAGES_PER_ROW   = 2             ; a row of eight tiles

.bss
hand_sprites:   .res 1          ; how many are in use
hand_palette:   .res 1
rows_painted:   .res 1
place:          .res 1

.zeropage
entry:          .res 2          ; the map entry being painted
source:         .res 2
source_step:    .res 1
byte_column:    .res 1          ; across the bitmap, 0-31

.code

; Paints the cards in hand: the top row of each that is covered, then the whole of the last.
.proc paint_hand
        stz rows_painted
        ldx #HAND
        jsr select_pile
        sta place
next:   ldy place
        lda (pile),y
        dec place
        beq paint_last_card
        jsr select_card_picture
        jsr paint_row
        bra next
.endproc

; Paints a card that is in no pile. In: A = card.
.proc paint_lone_card
        stz rows_painted
        bra paint_last_card
.endproc

; In: A = card.
.proc paint_last_card
        jsr select_card_picture
        ldy #1
        lda (picture),y
        .repeat 4
        lsr
        .endrepeat
        sta hand_palette
        ldx #CARD_ROWS
next:   phx
        jsr paint_row
        plx
        dex
        bne next

pad:    lda rows_painted
        bit #ROWS_PER_SPRITE - 1
        beq padded
        jsr clear_row
        bra pad
padded: lsr
        lsr
        sta hand_sprites
        rts
.endproc

; Paints the row of tiles at `picture`, and moves that on to the next.
.proc paint_row
        stz byte_column
        ldy #0
next:   lda (picture),y
        sta entry
        iny
        lda (picture),y
        sta entry+1
        iny
        jsr paint_tile
        cpy #CARD_COLUMNS * 2
        bne next
        stz VERA_CTRL
        inc rows_painted
        tya
        jmp advance_picture
.endproc

.proc clear_row
        stz VERA_ADDR_L
        lda rows_painted
        asl
        sta VERA_ADDR_M
        lda #^VRAM_HAND | STEP_1
        sta VERA_ADDR_H
        ldx #0
next:   .repeat ::PAGES_PER_ROW
        stz VERA_DATA0
        .endrepeat
        dex
        bne next
        inc rows_painted
        rts
.endproc

; In: `entry`. Keeps Y.
.proc paint_tile
        jsr find_tile
next:   lda #1
        sta VERA_CTRL
        lda byte_column
        sta VERA_ADDR_L
        lda rows_painted
        asl
        sta VERA_ADDR_M
        lda #^VRAM_HAND | STEP_32
        sta VERA_ADDR_H
        stz VERA_CTRL
        lda byte_column
        and #TILE_ROW_BYTES - 1
        eor source
        sta VERA_ADDR_L
        lda source+1
        sta VERA_ADDR_M
        lda source_step
        sta VERA_ADDR_H
        jsr copy_byte_column
        inc byte_column
        lda byte_column
        and #TILE_ROW_BYTES - 1
        bne next
        rts
        .assert VRAM_HAND .mod $10000 = 0 && VRAM_CARD_TILES = 0, error, "addresses here start from 0"
.endproc

; In: `entry`. Out: `source` = the tile's byte that shows at its top left; `source_step` = the way
; down from there. Keeps Y.
.proc find_tile
        stz source
        lda entry+1
        lsr
        lda entry
        ror
        ror source
        lsr
        ror source
        sta source+1

        ldx #STEP_4
        lda entry+1
        and #TILE_V_FLIP
        beq upright
        lda #LAST_LINE
        tsb source
        ldx #STEP_4 | STEP_BACKWARDS
upright:
        stx source_step
        lda entry+1
        and #TILE_H_FLIP
        beq done
        lda #TILE_ROW_BYTES - 1
        tsb source
done:   rts
.endproc

; Keeps Y.
.proc copy_byte_column
        lda entry+1
        and #TILE_H_FLIP
        bne mirrored
        .repeat ::TILE_HEIGHT
        lda VERA_DATA0
        sta VERA_DATA1
        .endrepeat
        rts
mirrored:
        .repeat ::TILE_HEIGHT
        ldx VERA_DATA0
        lda swapped_pixels,x
        sta VERA_DATA1
        .endrepeat
        rts
.endproc

.rodata
swapped_pixels:
        .repeat 256, pair
        .byte <(pair << 4) | pair >> 4
        .endrepeat
