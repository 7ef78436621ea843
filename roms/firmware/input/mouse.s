; The mouse: sums PS/2 packets into a position, and moves sprite 0 to follow it.
; One step of the mouse is one pixel in every screen mode.

.include "firmware.inc"

.import smc_use_mouse, take_packet, packet, mouse_id
.export init_mouse, mouse_config, mouse_scan, mouse_get, mouse_set_position, mouse_sprite_offset
.export mouse_x, mouse_y

; A packet moves up to 255 pixels, so this many cross the screen and click within one frame.
PACKETS_PER_SCAN = 4

PACKET_BUTTONS      = $07
PACKET_X_SIGN       = $10
PACKET_Y_SIGN       = $20
PACKET_MORE_BUTTONS = $30               ; in the fourth byte

ARROW_SIZE       = 16
SPRITE_8BPP      = $80
SPRITE_IN_FRONT  = $0C
SPRITE_16_BY_16  = $50
ARROW_FILL       = 1                    ; palette entries
ARROW_OUTLINE    = 16

AXIS_X = 0                              ; offsets into the pairs of words below
AXIS_Y = 2

.bss

position:
mouse_x:        .res 2                  ; in fixed RAM, for the host to read
mouse_y:        .res 2

.segment "BANKED_BSS"

limit:          .res 4                  ; the last pixel on each axis
sprite_offset:  .res 4
buttons:        .res 1
wheel:          .res 1
shape:          .res 1                  ; 0 while the mouse is off
packets_left:   .res 1

.code

; The pointer waits at 0, 0, with the whole screen as its range.
.proc init_mouse
        push_ram_bank
        set16 limit+AXIS_X, 640 - 1
        set16 limit+AXIS_Y, 480 - 1
        lda #0
        jsr smc_use_mouse
        pull_ram_bank
        rts
.endproc

; In: A = 0 for off, 1 for the arrow or $FF for the program's own sprite 0;
; X, Y = the pointer's range in eights of pixels, or 0 to keep it. Clobbers A, X and Y.
.proc mouse_config
        php
        sei
        stx scratch
        push_ram_bank
        sta shape
        lda scratch
        beq ranged
        ldx #AXIS_X
        jsr set_range
        tya
        ldx #AXIS_Y
        jsr set_range
ranged: ldx #3
clear:  stz sprite_offset,x
        dex
        bpl clear
        lda shape
        jsr smc_use_mouse

        push_vera_port
        jsr set_up_sprite
        pull_vera_port
        jsr place_sprite
        pull_ram_bank
        plp
        rts
.endproc

; Sets axis X to A * 8 pixels and centres the pointer on it. Keeps Y.
.proc set_range
        stz limit+1,x
        dec
  .repeat 3
        sec
        rol
        rol limit+1,x
  .endrepeat
        sta limit,x
        lda limit+1,x
        lsr
        sta position+1,x
        lda limit,x
        ror
        sta position,x
        rts
.endproc

.proc set_up_sprite
        lda shape
        beq hide
        inc                             ; $FF leaves the sprite to the program
        beq done
        jsr draw_arrow
        vera_seek VRAM_SPRITES
        lda #<(VRAM_SPRITE_IMAGES >> 5)
        sta VERA_DATA0
        lda #>(VRAM_SPRITE_IMAGES >> 5) | SPRITE_8BPP
        sta VERA_DATA0
        vera_seek VRAM_SPRITES + 7
        lda #SPRITE_16_BY_16
        sta VERA_DATA0
done:   rts

hide:   vera_seek VRAM_SPRITES + 6
        jsr read_in_place
        and #<~SPRITE_IN_FRONT
        sta VERA_DATA0
        rts
.endproc

; Out: A = the sprite attribute that the port is on, where it then stays.
.proc read_in_place
        lda #^VRAM_SPRITES
        sta VERA_ADDR_H
        lda VERA_DATA0
        rts
.endproc

.proc draw_arrow
        vera_seek VRAM_SPRITE_IMAGES
        ldx #0
row:    ldy #ARROW_SIZE
pixel:  lda arrow,x
        beq put                         ; the rest of the row is clear
        inx
        cmp #'#'
        beq outline
        cmp #'.'
        lda #ARROW_FILL
        bcs put
        lda #0
        bra put
outline:
        lda #ARROW_OUTLINE
put:    sta VERA_DATA0
        dey
        bne pixel
        inx
        cpx #ARROW_BYTES
        bne row
        rts
.endproc

; Takes the waiting packets, stopping after one that changes a button so that no click is lost.
; Clobbers A, X and Y.
.proc mouse_scan
        php
        sei
        push_ram_bank
        jsr take_packet
        beq done
        lda #PACKETS_PER_SCAN
        sta packets_left
next:   lda buttons
        pha
        jsr apply_packet
        pla
        cmp buttons
        bne moved
        dec packets_left
        beq moved
        jsr take_packet
        bne next
moved:  jsr place_sprite
done:   pull_ram_bank
        plp
        rts
.endproc

.proc apply_packet
        ldx #AXIS_X
        lda #PACKET_X_SIGN
        jsr extend_sign
        lda packet+1
        clc
        adc mouse_x
        sta mouse_x
        tya
        adc mouse_x+1
        jsr keep_in_range

        ldx #AXIS_Y
        lda #PACKET_Y_SIGN
        jsr extend_sign
        lda mouse_y                     ; PS/2 counts upwards
        sec
        sbc packet+2
        sta mouse_y
        tya
        eor #$FF
        adc mouse_y+1
        jsr keep_in_range

        lda packet
        and #PACKET_BUTTONS
        sta buttons
        lda packet+3
        ldx mouse_id
        cpx #WHEEL_MOUSE
        beq turn
        cpx #FIVE_BUTTON_MOUSE
        bne done
        and #PACKET_MORE_BUTTONS
        tsb buttons
        lda packet+3                    ; this mouse's wheel is a signed nibble
        and #$0F
        eor #$08
        sec
        sbc #$08
turn:   clc
        adc wheel
        sta wheel
done:   rts
.endproc

; Out: Y = $FF if the packet has the sign bit in A, or else 0.
.proc extend_sign
        ldy #0
        and packet
        beq done
        dey
done:   rts
.endproc

; Stores A as the high byte of the position on axis X, and holds that between 0 and the limit.
.proc keep_in_range
        sta position+1,x
        tay
        bmi under
        lda limit,x
        cmp position,x
        lda limit+1,x
        sbc position+1,x
        bcs done
        lda limit,x
        sta position,x
        lda limit+1,x
        sta position+1,x
done:   rts
under:  stz position,x
        stz position+1,x
        rts
.endproc

; Moves the sprite and shows it, even if the program has hidden it since.
.proc place_sprite
        lda shape
        beq done
        push_vera_port
        vera_seek VRAM_SPRITES + 2
        ldx #AXIS_X
        jsr axis
        ldx #AXIS_Y
        jsr axis
        jsr read_in_place
        ora #SPRITE_IN_FRONT
        sta VERA_DATA0
        lda #VIDEO_SPRITES
        tsb VERA_DC_VIDEO
        pull_vera_port
done:   rts

axis:   clc
        lda position,x
        adc sprite_offset,x
        sta VERA_DATA0
        lda position+1,x
        adc sprite_offset+1,x
        sta VERA_DATA0
        rts
.endproc

; In: X = address of four zero page bytes, which get the position.
; Out: A = buttons, X = the wheel's movement since the last call. Keeps Y.
.proc mouse_get
        php
        sei
  .repeat 4, n
        lda position+n
        sta n,x
  .endrepeat
        phy
        ldy RAM_BANK
        stz RAM_BANK
        ldx wheel
        stz wheel
        lda buttons
        sty RAM_BANK
        ply
        plp
        ora #0
        rts
.endproc

; In: X = address of four zero page bytes that hold the position. Clobbers A, X and Y.
.proc mouse_set_position
        php
        sei
  .repeat 4, n
        lda n,x
        sta position+n
  .endrepeat
        push_ram_bank
        ldx #AXIS_X
        lda mouse_x+1
        jsr keep_in_range
        ldx #AXIS_Y
        lda mouse_y+1
        jsr keep_in_range
        jsr place_sprite
        pull_ram_bank
        plp
        rts
.endproc

; Gets (C = 1) or sets (C = 0) the sprite's offset from the position, in r0 and r1.
; Clobbers A, X and Y.
.proc mouse_sprite_offset
        php
        sei
        push_ram_bank
        ldx #3
next:   bcs get
        lda r0,x
        sta sprite_offset,x
get:    lda sprite_offset,x
        sta r0,x
        dex
        bpl next
        jsr place_sprite
        pull_ram_bank
        plp
        rts
.endproc

.rodata

; # is the outline and . the fill.
arrow:  .asciiz "#"
        .asciiz "##"
        .asciiz "#.#"
        .asciiz "#..#"
        .asciiz "#...#"
        .asciiz "#....#"
        .asciiz "#.....#"
        .asciiz "#......#"
        .asciiz "#.......#"
        .asciiz "#........#"
        .asciiz "#.....#####"
        .asciiz "#..#..#"
        .asciiz "#.# #..#"
        .asciiz "##  #..#"
        .asciiz "     #..#"
        .asciiz "      ##"
ARROW_BYTES = * - arrow
