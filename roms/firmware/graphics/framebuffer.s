; The default framebuffer driver: 320 by 240 pixels of a byte each, at the start of VRAM, on layer 0.
; The cursor is the address of VERA's data port 0.

.include "graphics.inc"

.export default_driver

WIDTH         = 320
HEIGHT        = 240
DEPTH         = 8
BITMAP_8BPP   = $07
SCALE_2       = 64
ADDR_BIT_16   = $01
VERA_STEPS    = 16

.segment "GRAPHICS_BSS"

line_start:     .res 3                  ; the port's address as FB_cursor_position left it

.rodata

default_driver:
        .addr init, get_info, set_palette, cursor_position, cursor_next_line
        .addr get_pixel, get_pixels, set_pixel, set_pixels, set_8_pixels, set_8_pixels_opaque
        .addr fill_pixels, filter_pixels, move_pixels
        .assert * - default_driver = 2 * FB_VECTOR_COUNT, error

; What each value of the port's increment field adds.
.define STEPS 0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 40, 80, 160, 320, 640
steps_low:      .lobytes STEPS
steps_high:     .hibytes STEPS

.code

.proc init
        stz VERA_CTRL
        lda #BITMAP_8BPP
        sta VERA_L0_CONFIG
        stz VERA_L0_TILEBASE
        stz VERA_L0_HSCROLL_H           ; a bitmap's palette offset
        lda #VIDEO_LAYER0
        tsb VERA_DC_VIDEO
        lda #SCALE_2
        sta VERA_DC_HSCALE
        sta VERA_DC_VSCALE
        rts
.endproc

; Out: r0 = width, r1 = height, A = bits to a pixel.
.proc get_info
        set16 r0, WIDTH
        set16 r1, HEIGHT
        lda #DEPTH
        rts
.endproc

; In: r0 = the colours, A = the first index, X = how many (0 for 256). Out: r0 = past them.
.proc set_palette
        stz VERA_CTRL
        asl
        sta VERA_ADDR_L
        lda #>VRAM_PALETTE
        adc #0
        sta VERA_ADDR_M
        lda #^VRAM_PALETTE | ADDR_STEP_1
        sta VERA_ADDR_H
next:   .repeat 2
        lda (r0)
        sta VERA_DATA0
        inc16 r0
        .endrepeat
        dex
        bne next
        rts
.endproc

; In: r0 = x, r1L = y. Keeps X and Y.
.proc cursor_position
        stz line_start                  ; y * 320 = y * 64 + y * 256
        lda r1L
        lsr
        ror line_start
        lsr
        ror line_start
        adc r1L
        sta line_start+1
        lda #ADDR_STEP_1 >> 1
        rol
        sta line_start+2
        lda r0L
        adc line_start
        sta line_start
        sta VERA_ADDR_L
        lda r0H
        bra finish_line_start
.endproc

; Keeps X and Y.
.proc cursor_next_line
        clc
        lda #<WIDTH
        adc line_start
        sta line_start
        sta VERA_ADDR_L
        lda #>WIDTH
        ; falls through
.endproc

; Adds A and the carry to the upper bytes of line_start, and gives them to the port.
.proc finish_line_start
        adc line_start+1
        sta line_start+1
        sta VERA_ADDR_M
        lda line_start+2
        bcc store
        eor #ADDR_BIT_16
        sta line_start+2
store:  sta VERA_ADDR_H
        rts
.endproc

; Out: A = the colour. Keeps X and Y.
.proc get_pixel
        lda VERA_DATA0
        rts
.endproc

; In: A = the colour. Keeps A, X and Y.
.proc set_pixel
        sta VERA_DATA0
        rts
.endproc

; Moves r1 bytes between the port and the memory at r0, with the two instructions given.
.macro transfer_pixels load, store
        .local page, rest, last, done
        copy16 r0, pointer
        ldy #0
        ldx r1H
        beq rest
page:   load
        store
        iny
        bne page
        inc pointer+1
        dex
        bne page
rest:   ldx r1L
        beq done
last:   load
        store
        iny
        dex
        bne last
done:   rts
.endmacro

.proc get_pixels
        transfer_pixels {lda VERA_DATA0}, {sta (pointer),y}
.endproc

.proc set_pixels
        transfer_pixels {lda (pointer),y}, {sta VERA_DATA0}
.endproc

; In: A = the pattern, X = the colour of its 1 bits. Keeps X and Y.
.proc set_8_pixels
        sec                             ; a marker: when it has been shifted out too, A is 0
        rol
next:   bcc skip
        stx VERA_DATA0
        asl
        bne next
        rts
skip:   bit VERA_DATA0
        asl
        bne next
        rts
.endproc

; In: A = the mask; r0L = the pattern; X, Y = the colours of its 1 and 0 bits, which are kept.
; The reference manual has A and r0L the other way round; this is what the official ROM does.
.proc set_8_pixels_opaque
        sec                             ; a marker, as above
        rol
next:   bcc skip
        asl r0L
        bcc zero
        stx VERA_DATA0
        bra step
zero:   sty VERA_DATA0
        bra step
skip:   asl r0L
        bit VERA_DATA0
step:   asl
        bne next
        rts
.endproc

; In: r0 = the count, r1 = the step, A = the colour, which is kept.
.proc fill_pixels
        ldx r1H
        bne spaced
        ldx r1L
        cpx #2
        bcc fill_run
spaced: ldx #VERA_STEPS - 1
find:   ldy steps_low,x
        cpy r1L
        bne other
        ldy steps_high,x
        cpy r1H
        beq found
other:  dex
        bne find
        jmp fill_by_hand

found:  jsr set_step
        jsr fill_run
        ldx #1
        ; falls through
.endproc

; In: X = the port's increment field. Keeps A.
.proc set_step
        pha
        lda #<~ADDR_BIT_16
        trb VERA_ADDR_H
        txa
        .repeat 4
        asl
        .endrepeat
        tsb VERA_ADDR_H
        pla
        rts
.endproc

; Writes Y to the port `count` times, unrolled by 8. `fetch` may load Y before each write.
.macro write_run count, fetch
        .local one, groups, eight, page
        lda count
        and #7
        beq groups
one:    fetch
        sty VERA_DATA0
        dec
        bne one
groups: lda count
        lsr
        lsr
        lsr
        ldx count+1
        inx
        cmp #0
        beq page
eight:  .repeat 8
        fetch
        sty VERA_DATA0
        .endrepeat
        dec
        bne eight
page:   lda #256 / 8
        dex
        bne eight
.endmacro

; Writes A, which is kept, to the port r0 times.
.proc fill_run
        tay
        write_run r0
        tya
        rts
.endproc

; fill_pixels, for a step that VERA lacks.
.proc fill_by_hand
        ldx #0
        jsr set_step
        tay
        copy16 r0, scratch
next:   test16 scratch
        beq done
        dec16 scratch
        sty VERA_DATA0
        add16 VERA_ADDR_L, r1, VERA_ADDR_L
        bcc next
        lda VERA_ADDR_H
        eor #ADDR_BIT_16
        sta VERA_ADDR_H
        bra next
done:   tya
        ldx #1
        jmp set_step
.endproc

; In: r0 = the count, r1 = a routine that turns the colour in A into another. Clobbers r15.
; The reference manual has r0 and r1 the other way round; this is what the official ROM does.
.proc filter_pixels
        copy16 r1, r15
        jsr copy_cursor_to_port_1
        ldx r0L
        ldy r0H
next:   txa
        bne filter
        tya
        beq done
        dey
filter: dex
        phx
        phy
        lda VERA_DATA1
        jsr call
        sta VERA_DATA0
        ply
        plx
        bra next
call:   jmp (r15)
done:   rts
.endproc

; In: r0, r1 = the source; r2, r3 = the target; r4 = the count. Copies from left to right.
.proc move_pixels
        lda #CTRL_ADDRSEL
        sta VERA_CTRL
        jsr cursor_position
        stz VERA_CTRL
        push_registers r0, r1
        copy16 r2, r0
        copy16 r3, r1
        jsr cursor_position
        pull_registers r0, r1

        write_run r4, {ldy VERA_DATA1}
        rts
.endproc

.proc copy_cursor_to_port_1
        ldx #2
next:   ldy VERA_ADDR_L,x
        lda #CTRL_ADDRSEL
        sta VERA_CTRL
        tya
        sta VERA_ADDR_L,x
        stz VERA_CTRL
        dex
        bpl next
        rts
.endproc
