; sprite_set_image and sprite_set_position. Sprite n keeps its image at $13000 + n * $1000.

.include "graphics.inc"

.export sprite_set_image, sprite_set_position, begin_sprite_image

; A sprite's attributes.
ATTRIBUTE_X     = 2
ATTRIBUTE_DEPTH = 6
ATTRIBUTE_SIZE  = 7
DEPTH_BITS      = $0C                   ; all set is in front, and none is hidden

SMALLEST_SIDE   = 8
SIDE_COUNT      = 4

number    = work
masked    = work + 1                    ; in bit 7
size_bits = work + 2
groups    = work + 3                    ; a word: groups of 8 pixels to go
pixels    = work + 5
mask      = work + 7
mask_bits = work + 9

.code

; In: A = the sprite; X, Y = its size, each 8, 16, 32 or 64; r0 = its pixels; r2L = 1, 4 or 8 bits
; to a pixel; C = 1 if r1 is a mask, which needs one-bit pixels. Out: C = 1 if it cannot be done.
.proc sprite_set_image
        sta number
        ror masked
        jsr encode_size
        bcs done
        copy16 r0, pixels
        copy16 r1, mask
        lda r2L
        cmp #1
        beq expand_image
        bit masked
        bmi refuse
        ldy #0
        cmp #4
        beq copy_image
        ldy #SPRITE_8BPP
        cmp #8
        beq copy_image
refuse: sec
done:   rts
.endproc

; In: Y = the mode, r2L = bits to a pixel, and so bytes to a group. Out: C = 0.
.proc copy_image
        lda number
        ldx size_bits
        jsr begin_sprite_image
group:  ldx r2L
next:   lda (pixels)
        sta VERA_DATA0
        inc16 pixels
        dex
        bne next
        jsr count_group
        bne group
        rts
.endproc

; Out: C = 0.
.proc expand_image
        lda number
        ldx size_bits
        ldy #SPRITE_8BPP
        jsr begin_sprite_image
group:  lda #$FF
        bit masked
        bpl start
        lda (mask)
start:  sta mask_bits
        lda (pixels)
        ldy #8
next:   ldx #WHITE
        asl
        bcs colored
        ldx #OPAQUE_BLACK
colored:
        asl mask_bits
        bcs store
        ldx #0
store:  stx VERA_DATA0
        dey
        bne next
        inc16 pixels
        inc16 mask
        jsr count_group
        bne group
        rts
.endproc

; Out: Z = 1 after the last group; C = 0.
.proc count_group
        dec16 groups
        test16 groups
        clc
        rts
.endproc

; In: X = width, Y = height. Sets size_bits and groups. Out: C = 1 if VERA has no such size.
.proc encode_size
        stz size_bits
        set16 groups, SMALLEST_SIDE * SMALLEST_SIDE / 8
        txa
        jsr encode_side
        bcs done
        tya
        jsr encode_side
done:   rts
.endproc

; Shifts the code for a side of A pixels into the top of size_bits. Keeps Y. Out: as encode_size.
.proc encode_side
        ldx #0
next:   cmp #SMALLEST_SIDE
        beq found
        lsr
        bcs done
        asl groups
        rol groups+1
        inx
        cpx #SIDE_COUNT
        bcc next
done:   rts
found:  txa
        .repeat 2
        lsr
        ror size_bits
        .endrepeat
        rts
.endproc

; Points sprite A at its image, and leaves the port there for the pixels.
; In: X = the attribute with its size, Y = 0 or SPRITE_8BPP.
.proc begin_sprite_image
        sta number
        lda #ATTRIBUTE_SIZE
        jsr seek_attribute
        stx VERA_DATA0
        lda #0
        jsr seek_attribute

        clc
        lda number
        adc #VRAM_SPRITE_IMAGES >> 12
        tax                             ; bits 12 and up of the address; VERA takes it from bit 5
        lsr
        sta scratch
        lda #0
        ror
        sta VERA_DATA0
        tya
        ora scratch
        sta VERA_DATA0

        txa
        .repeat 4
        asl
        .endrepeat
        stz VERA_ADDR_L
        sta VERA_ADDR_M
        lda #ADDR_STEP_1 >> 1
        rol
        sta VERA_ADDR_H
        rts
.endproc

; In: A = the sprite, from 0 to 31; r0, r1 = its position. A negative r0 hides it.
; Showing a hidden sprite puts it in front; one that is shown already keeps its depth.
.proc sprite_set_position
        sta number
        bit r0H
        bmi hide
        lda #ATTRIBUTE_X
        jsr seek_attribute
        ldx #0
next:   lda r0,x
        sta VERA_DATA0
        inx
        cpx #r2 - r0
        bne next

        jsr read_depth
        bit #DEPTH_BITS
        bne shown
        ora #DEPTH_BITS
        sta VERA_DATA0
shown:  lda #VIDEO_SPRITES
        tsb VERA_DC_VIDEO
        rts

hide:   jsr read_depth
        and #<~DEPTH_BITS
        sta VERA_DATA0
        rts
.endproc

; Out: A = the attribute with the sprite's depth, on which the port stays.
.proc read_depth
        lda #ATTRIBUTE_DEPTH
        jsr seek_attribute
        lda #^VRAM_SPRITES
        sta VERA_ADDR_H
        lda VERA_DATA0
        rts
.endproc

; Points port 0 at attribute A of the sprite `number`. Keeps X and Y.
.proc seek_attribute
        stz VERA_CTRL
        sta scratch
        lda number
        asl
        asl
        asl
        ora scratch
        sta VERA_ADDR_L
        lda #>VRAM_SPRITES
        sta VERA_ADDR_M
        lda #^VRAM_SPRITES | ADDR_STEP_1
        sta VERA_ADDR_H
        rts
.endproc
