; SPRITE, SPRMEM and MOVSPR, which write a sprite's eight bytes in VERA. Each argument takes effect
; as soon as it is read, and one that is left out stays as it was.

.include "x16.inc"

.export do_sprite, do_sprmem, do_movspr

SPRITE_COUNT  = 128
EIGHT_BITS    = $80                     ; in Sprite::image + 1
IMAGE_SHIFT   = 5                       ; an image starts at a multiple of 32 bytes
POSITION_HIGH = $03

.struct Sprite
image           .word
x_position      .word
y_position      .word
layering        .byte
shape           .byte
.endstruct

sprite = locals
field  = locals + 1

.segment "BASIC"

; SPRITE's arguments in order: priority, palette offset, flips, width, height and colour depth.
field_bytes:
        .byte Sprite::layering, Sprite::shape, Sprite::layering, Sprite::shape, Sprite::shape
        .byte Sprite::image + 1
field_masks:
        .byte %00001100, %00001111, %00000011, %00110000, %11000000, EIGHT_BITS
field_limits:
        .byte 4, 16, 4, 4, 4, 2
FIELD_COUNT = * - field_limits
DEPTH_FIELD = FIELD_COUNT - 1

; SPRITE number,priority[,palette[,flips[,width[,height[,depth]]]]]
.proc do_sprite
        jsr read_sprite
        jsr expect_comma
        stz field
next:   jsr read_field
        inc field
        lda field
        cmp #FIELD_COUNT
        beq done
        jsr accept_comma
        bcs next
done:   lda #VIDEO_SPRITES
        tsb VERA_DC_VIDEO
        rts
.endproc

; SPRMEM number,bank,address[,depth]
.proc do_sprmem
        bank = locals + 2
        high = temp
        low  = temp + 1
        jsr read_sprite
        jsr read_next_byte
        and #1
        sta bank
        jsr read_next_word
        sty high
        stx low
        ldx #8 - IMAGE_SHIFT            ; a shift to the left, and then a byte dropped
shift:  asl low
        rol high
        rol bank
        dex
        bne shift

        lda #Sprite::image
        jsr seek_byte
        lda high
        sta VERA_DATA0
        inc VERA_ADDR_L
        lda VERA_DATA0
        and #EIGHT_BITS
        ora bank
        sta VERA_DATA0

        lda #DEPTH_FIELD
        sta field
        jsr accept_comma
        bcs read_field
        rts
.endproc

; Reads an argument into the bits that `field` names.
.proc read_field
        value = temp
        ldy field
        lda field_limits,y
        ldx #Error::ILLEGAL_QUANTITY
        jsr read_below
        sta value
        ldy field
        lda field_masks,y
align:  lsr
        bcs aligned
        asl value
        bra align
aligned:
        lda field_bytes,y
        jsr seek_byte
        lda field_masks,y
        trb VERA_DATA0
        lda value
        tsb VERA_DATA0
        rts
.endproc

; MOVSPR number,x,y
.proc do_movspr
        jsr read_sprite
        lda #Sprite::x_position
        jsr read_position
        lda #Sprite::y_position
        ; falls through
.endproc

; In: A = where in the sprite it goes.
.proc read_position
        pha
        jsr read_next_signed
        pla
        jsr seek_byte
        lda #ADDR_STEP_1
        tsb VERA_ADDR_H
        stx VERA_DATA0
        tya
        and #POSITION_HIGH
        sta VERA_DATA0
        rts
.endproc

; Out: `sprite`.
.proc read_sprite
        read_limited SPRITE_COUNT, ILLEGAL_QUANTITY
        sta sprite
        rts
.endproc

; Points port 0 at byte A of the sprite, with no step. Keeps X and Y.
.proc seek_byte
        offset = temp + 2
        page   = temp + 3
        sta offset
        stz VERA_CTRL
        stz page
        lda sprite
  .repeat 3
        asl
        rol page
  .endrepeat
        .assert .sizeof(Sprite) = 1 << 3, error
        ora offset
        sta VERA_ADDR_L
        lda page
        ora #>VRAM_SPRITES
        sta VERA_ADDR_M
        lda #^VRAM_SPRITES
        sta VERA_ADDR_H
        rts
.endproc
