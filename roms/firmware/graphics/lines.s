; Lines, by Bresenham's algorithm. Each is drawn in the direction in which its longer axis counts up,
; so the order of its ends makes no difference. An axis is an offset from r0: 0 for x and 2 for y.

.include "graphics.inc"

.export GRAPH_draw_line

AXIS_Y = r1 - r0

spans      = work                       ; two words: the distance along each axis
major_axis = work + 4
minor_step = work + 5                   ; a word, 1 or -1
error      = work + 7
major_span = r4
minor_span = r5
remaining  = r6

.code

; In: r0, r1 = one end; r2, r3 = the other.
.proc GRAPH_draw_line
        push_registers r0, r6
        ldx #AXIS_Y
        jsr measure_axis
        ldx #0
        jsr measure_axis
        compare16 spans, spans + AXIS_Y
        bcs chosen
        ldx #AXIS_Y
chosen: stx major_axis
        lda spans,x
        sta major_span
        lda spans+1,x
        sta major_span+1
        jsr compare_ends
        bpl ordered
        jsr swap_ends

ordered:
        jsr draw_ordered
        pull_registers r0, r6
        rts
.endproc

; In: X = an axis, which is kept. Out: N = 1 if the second end comes first; A, Y = second - first.
.proc compare_ends
        sec
        lda r2L,x
        sbc r0L,x
        tay
        lda r2H,x
        sbc r0H,x
        rts
.endproc

; Sets the span of axis X, which is kept.
.proc measure_axis
        jsr compare_ends
        bpl store
        sec
        lda r0L,x
        sbc r2L,x
        tay
        lda r0H,x
        sbc r2H,x
store:  sty spans,x
        sta spans+1,x
        rts
.endproc

.proc swap_ends
        ldx #r1H - r0L
next:   lda r0,x
        ldy r2,x
        sta r2,x
        sty r0,x
        dex
        bpl next
        rts
.endproc

.proc draw_ordered
        lda major_axis
        eor #AXIS_Y
        tax
        lda spans,x
        sta minor_span
        lda spans+1,x
        sta minor_span+1
        ora minor_span
        bne draw_slope

        copy16 spans, r2                ; level or upright: a box one pixel thick
        inc16 r2
        copy16 spans + AXIS_Y, r3
        inc16 r3
        lda stroke_color
        jmp fill_box
.endproc

; In: X = the minor axis.
.proc draw_slope
        set16 minor_step, 1
        jsr compare_ends
        bpl start
        set16 minor_step, $FFFF
start:  copy16 major_span, remaining
        asl minor_span
        rol minor_span+1
        sub16 minor_span, major_span, error
        asl major_span
        rol major_span+1

next:   jsr FB_cursor_position
        lda stroke_color
        jsr FB_set_pixel
        test16 remaining
        beq done
        dec16 remaining
        bit error+1
        bmi along
        jsr step_across
along:  add16 error, minor_span, error
        ldx major_axis
        inc r0L,x
        bne next
        inc r0H,x
        bra next
done:   rts
.endproc

.proc step_across
        sub16 error, major_span, error
        lda major_axis
        eor #AXIS_Y
        tax
        clc
        lda r0L,x
        adc minor_step
        sta r0L,x
        lda r0H,x
        adc minor_step+1
        sta r0H,x
        rts
.endproc
