; Rectangles: filled, framed, moved, and copied from memory. None is clipped to the window.

.include "graphics.inc"

.export GRAPH_draw_rect

.code

; In: r0, r1 = the corner; r2, r3 = the size, which may be 0; A = the colour. Keeps r0 to r3.
.proc fill_box
left   = work
top    = work + 2
rows   = work + 4
paint  = work + 6
        sta paint
        copy16 r0, left
        copy16 r1, top
        test16 r2
        beq done
        jsr FB_cursor_position
        lda r2L
        dec
        ora r2H
        beq column

        copy16 r3, rows
row:    test16 rows
        beq done
        dec16 rows
        copy16 r2, r0
        set16 r1, 1
        lda paint
        jsr FB_fill_pixels
        copy16 left, r0
        jsr FB_cursor_next_line
        bra row

column: jsr FB_get_info
        copy16 r0, r1
        copy16 r3, r0
        lda paint
        jsr FB_fill_pixels
done:   copy16 left, r0
        copy16 top, r1
        rts
.endproc

; In: r0, r1 = the corner; r2, r3 = the size; C = 1 to fill it.
; The official ROM ignores the corner radius in r4, and programs leave anything there.
.proc GRAPH_draw_rect
        test16 r2
        beq done
        test16 r3
        beq done
        bcc frame
        lda fill_color
        jsr fill_box
frame:  ldx #r1 - r0
        jsr draw_edges
        ldx #0
        bra draw_edges
done:   rts
.endproc

; Draws the left and right edges (X = 0) or the top and bottom ones (X = 2). Keeps r0 to r3.
.proc draw_edges
axis   = work + 7
length = work + 8
        stx axis
        push_registers r0, r3
        ldx axis
        lda r2L,x
        sta length
        lda r2H,x
        sta length+1
        lda #1
        sta r2L,x
        stz r2H,x
        lda stroke_color
        jsr fill_box

        dec16 length
        ldx axis
        clc
        lda r0L,x
        adc length
        sta r0L,x
        lda r0H,x
        adc length+1
        sta r0H,x
        lda stroke_color
        jsr fill_box
        pull_registers r0, r3
        rts
.endproc

; In: r0, r1 = the source; r2, r3 = the target; r4, r5 = the size. Clobbers r1, r3 and r5.
; Unless the target is higher up, the official ROM also copies the row below, and so do we.
.proc GRAPH_move_rect
        compare16 r3, r1
        bcs downwards
upwards:
        test16 r5
        beq done
        jsr FB_move_pixels
        inc16 r1
        inc16 r3
        dec16 r5
        bra upwards

downwards:
        add16 r1, r5, r1
        add16 r3, r5, r3
next:   jsr FB_move_pixels
        dec16 r1
        dec16 r3
        test16 r5
        beq done
        dec16 r5
        bra next
done:   rts
.endproc

; In: r0, r1 = the corner; r2 = the pixels; r3, r4 = the size.
.proc GRAPH_draw_image
left = work
        push_registers r0, r4
        copy16 r0, left
        jsr FB_cursor_position
row:    test16 r4
        beq done
        dec16 r4
        copy16 r2, r0
        copy16 r3, r1
        jsr FB_set_pixels
        add16 r2, r3, r2
        copy16 left, r0
        jsr FB_cursor_next_line
        bra row
done:   pull_registers r0, r4
        rts
.endproc
