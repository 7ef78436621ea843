; What every drawing call depends on: the driver, the window and the three colours.

.include "graphics.inc"

.import default_driver
.export init_graphics, GRAPH_init, GRAPH_set_colors

.zeropage

work:           .res WORK_SIZE          ; the variables of whichever shape is being drawn

.segment "GRAPHICS_BSS"

window_left:    .res 2
window_top:     .res 2
window_right:   .res 2                  ; the last column inside
window_bottom:  .res 2                  ; the last row inside
stroke_color:   .res 1
fill_color:     .res 1
background_color: .res 1

.code

; Called at reset: makes the calls usable, and leaves the display alone.
.proc init_graphics
        stz text_style
        stz r0L
        stz r0H
        jsr install_driver
        bra set_defaults
.endproc

; In: r0 = a driver's vectors, or 0 for the default. Clobbers r0 to r3.
.proc GRAPH_init
        jsr install_driver
        jsr FB_init
        jsr set_defaults
        jmp GRAPH_clear
.endproc

.proc install_driver
        test16 r0
        bne chosen
        set16 r0, default_driver
chosen: ldy #2 * FB_VECTOR_COUNT - 1
next:   lda (r0),y
        sta fb_vectors,y
        dey
        bpl next
        rts
.endproc

.proc set_defaults
        ldx #r3H - r0L
zero:   stz r0,x
        dex
        bpl zero
        jsr GRAPH_set_window
        jsr GRAPH_set_font
        lda #BLACK
        ldx #LIGHT_RED
        ldy #WHITE
        ; falls through
.endproc

; In: A = stroke, X = fill, Y = background, which are kept.
.proc GRAPH_set_colors
        sta stroke_color
        stx fill_color
        sty background_color
        rts
.endproc

; In: r0, r1 = the corner; r2, r3 = the size. All 0 means the screen, and r2, r3 become its size.
.proc GRAPH_set_window
        lda #0
        ldx #r3H - r0L
any:    ora r0,x
        dex
        bpl any
        tax
        bne sized
        jsr FB_get_info
        ldx #r1H - r0L
screen: lda r0,x
        sta r2,x
        stz r0,x
        dex
        bpl screen

sized:  copy16 r0, window_left
        copy16 r1, window_top
        add16 r0, r2, window_right
        dec16 window_right
        add16 r1, r3, window_bottom
        dec16 window_bottom
        rts
.endproc

; Out: r0, r1 = the window's corner; r2, r3 = its size.
.proc measure_window
        copy16 window_left, r0
        copy16 window_top, r1
        sub16 window_right, r0, r2
        inc16 r2
        sub16 window_bottom, r1, r3
        inc16 r3
        rts
.endproc

; Out: as measure_window.
.proc GRAPH_clear
        jsr measure_window
        lda background_color
        jmp fill_box
.endproc
