; The hand: cards in the air, shown by sprites 1-5.

.include "solitaire.inc"

.export lift_cards, land_hand, show_hand, hide_hand, put_hand_at_tile, fly_to_pile
.export hand_source, hand_x, hand_y

SPRITE_COUNT    = 5
SPRITE_HEIGHT   = 64
SPRITE_BYTES    = 64 * SPRITE_HEIGHT / 2
ATTRIBUTE_BYTES = 8
IN_FRONT        = $0C           ; Z-depth 3
SIZE_64_BY_64   = $F0

.bss
hand_source:    .res 1          ; the pile that the cards came from
hand_x:         .res 2          ; signed pixels
hand_y:         .res 2
cards_to_lift:  .res 1
sprite_y:       .res 2

goal_x:         .res 2
goal_y:         .res 2
offset_x:       .res 2          ; from the goal to where the flight began
offset_y:       .res 2
pace:           .res 1
progress:       .res 1
fraction:       .res 1
product:        .res 2

.code

; Takes cards off a pile into the hand, with no change to be seen. In: X = pile, A = how many.
.proc lift_cards
        stx hand_source
        sta cards_to_lift
next:   ldx hand_source
        jsr pop_card
        ldx #HAND
        jsr push_card
        dec cards_to_lift
        bne next

        ldx hand_source
        jsr locate_free_place
        jsr put_hand_at_tile
        jsr paint_hand
        jsr wait_frame
        jsr show_hand
        ldx hand_source
        jmp draw_pile
.endproc

; Puts the hand's cards on a pile. In: X = pile.
.proc land_hand
next:   phx
        ldx #HAND
        jsr select_pile
        beq landed
        jsr pop_card
        plx
        jsr push_card
        bra next
landed: plx
        jsr draw_pile
        jsr hide_hand
        jmp update_empty_stock
.endproc

.proc hide_hand
        stz hand_sprites
        bra show_hand
.endproc

; Stands the hand's sprites in a column at hand_x and hand_y, and switches off the rest.
.proc show_hand
        vera_seek VRAM_SPRITE_ATTRS + ATTRIBUTE_BYTES
        lda hand_y
        ldx hand_y+1
        stax sprite_y
        ldx #0
next:   lda image_low,x
        sta VERA_DATA0
        lda image_high,x
        sta VERA_DATA0
        .repeat 2, index
        lda hand_x+index
        sta VERA_DATA0
        .endrepeat
        clc
        lda sprite_y
        sta VERA_DATA0
        adc #SPRITE_HEIGHT
        sta sprite_y
        lda sprite_y+1
        sta VERA_DATA0
        adc #0
        sta sprite_y+1
        lda #IN_FRONT
        cpx hand_sprites
        bcc depth
        lda #0
depth:  sta VERA_DATA0
        lda hand_palette
        ora #SIZE_64_BY_64
        sta VERA_DATA0
        inx
        cpx #SPRITE_COUNT
        bne next
        rts
.endproc

; In: `column`, `row`.
.proc put_hand_at_tile
        jsr tile_to_pixels
        ldx #3
copy:   lda pixel_x,x
        sta hand_x,x
        dex
        bpl copy
        rts
.endproc

; In: X = pile. Out: `column` and `row` of the next card to be put on it.
.proc locate_free_place
        jsr select_pile
        tay
        iny
        jmp locate_card
.endproc

; Flies the hand to the top of a pile, and returns at the start of the frame in which it arrives.
; In: X = pile, A = pace.
.proc fly_to_pile
        sta pace
        jsr locate_free_place
        jsr tile_to_pixels
        jsr plan_flight
        beq done
        stz progress
next:   jsr wait_frame
        clc
        lda progress
        adc pace
        sta progress
        ldx #0
        jsr ease_axis
        ldx #2
        jsr ease_axis
        jsr show_hand
        lda progress
        cmp #FLIGHT_LENGTH
        bne next
done:   rts
.endproc

; In: pixel_x, pixel_y = the goal. Out: Z set if the hand is there already.
.proc plan_flight
        ldx #2                  ; y, then x
axis:   sec
        lda pixel_x,x
        sta goal_x,x
        lda hand_x,x
        sbc goal_x,x
        sta offset_x,x
        lda pixel_x+1,x
        sta goal_x+1,x
        lda hand_x+1,x
        sbc goal_x+1,x
        sta offset_x+1,x
        dex
        dex
        bpl axis
        lda offset_x
        ora offset_x+1
        ora offset_y
        ora offset_y+1
        rts
.endproc

; hand = goal + offset * way_left[progress] / 256. In: X = 0 for x, 2 for y.
.proc ease_axis
        ldy progress
        lda way_left,y
        sta fraction
        stz product
        lda #0                  ; the product's high byte
        ldy #8
bit_up: lsr fraction
        bcc halve
        pha
        clc
        lda product
        adc offset_x,x
        sta product
        pla
        adc offset_x+1,x
halve:  cmp #$80                ; shift the sign in
        ror
        ror product
        dey
        bne bit_up
        sta product+1

        clc
        lda goal_x,x
        adc product
        sta hand_x,x
        lda goal_x+1,x
        adc product+1
        sta hand_x+1,x
        rts
.endproc

.rodata
image_low:                      ; VERA counts sprite addresses in 32 bytes
        .repeat SPRITE_COUNT, index
        .byte <((VRAM_HAND + index * SPRITE_BYTES) / 32)
        .endrepeat
image_high:
        .repeat SPRITE_COUNT, index
        .byte >((VRAM_HAND + index * SPRITE_BYTES) / 32)
        .endrepeat

LENGTH_CUBED = FLIGHT_LENGTH * FLIGHT_LENGTH * FLIGHT_LENGTH
way_left:                       ; 1 - (3t^2 - 2t^3): a card gathers speed, then settles
        .repeat FLIGHT_LENGTH + 1, t
        .byte 255 - 255 * t * t * (3 * FLIGHT_LENGTH - 2 * t) / LENGTH_CUBED
        .endrepeat
