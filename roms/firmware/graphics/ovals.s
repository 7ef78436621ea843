; Ovals, by Alois Zingl's method for an ellipse in a rectangle: four points start at the middle of
; its sides and walk towards its poles, steered by the error of the ellipse's equation.
;
; The starting error and the tests are those that give the official ROM's pixels. They are not quite
; Zingl's: an oval whose sides are both odd can have a tip one pixel outside its rectangle.

.include "graphics.inc"

.export GRAPH_draw_oval

LONG = 4                                ; bytes

; With a = width - 1 and b = height - 1:
error    = work
x_change = work + LONG                  ; what a step inwards last added to the error
y_change = work + 2 * LONG              ; the same for a step up and down
x_growth = r2                           ; 8 * b * b
y_growth = r4                           ; 8 * a * a
left     = r6
right    = r7
upper    = r8
lower    = r9
top      = r10

.segment "GRAPHICS_BSS"

filled:         .res 1                  ; in bit 7

.code

; Adds one long to another. Clobbers A, X and Y.
.macro add_long addend, sum
        ldx #sum
        ldy #addend
        jsr add_longs
.endmacro

; N = 1 if the first long is less than the second. Clobbers A.
.macro compare_long first, second
        compare16 first, second
        .repeat 2, i
        lda first+2+i
        sbc second+2+i
        .endrepeat
.endmacro

; In: r0, r1 = the corner; r2, r3 = the size; C = 1 to fill it.
.proc GRAPH_draw_oval
        ror filled
        test16 r2
        beq done
        test16 r3
        beq done
        lda r2L
        dec
        ora r2H
        beq thin
        lda r3L
        dec
        ora r3H
        beq thin

        push_registers r0, r10
        jsr place_points
        jsr start_error
        jsr walk
        jsr finish_poles
        pull_registers r0, r10
done:   rts

thin:   lda stroke_color
        jmp fill_box
.endproc

; Out: r2 = a, r3 = b.
.proc place_points
        dec16 r2
        dec16 r3
        copy16 r0, left
        add16 r0, r2, right
        copy16 r1, top
        lda r3H
        lsr
        tax
        lda r3L
        ror
        php                             ; an even height has two middle rows
        clc
        adc top
        sta upper
        txa
        adc top+1
        sta upper+1
        sta lower+1
        lda upper
        sta lower
        plp
        lda #0
        adc_to lower
        rts
.endproc

; In: r2 = a, r3 = b. Sets the five longs, using r0 and r1.
.proc start_error
        copy16 r2, r0
        copy16 r3, r1
        ldx #3 * LONG - 1
clear:  stz work,x
        dex
        bpl clear

        ldx #y_growth
        ldy #r0
        jsr square
        jsr double
        lda r1L
        lsr
        bcc one_middle
        add_long y_growth, error        ; two middle rows: 2 * a * a more
        add_long y_growth, y_change     ; and y_change is 8 * a * a, not 4
        add_long y_growth, y_change
one_middle:
        ldx #y_growth
        jsr double
        add_long y_growth, y_change
        ldx #y_growth
        jsr double

        ldx #x_growth
        ldy #r1
        jsr square
        jsr double
        jsr double
        dec16 r0                        ; x_change = -(a - 1) * 4 * b * b
        bra test
again:  dec16 r0
        jsr subtract_x_growth
test:   test16 r0
        bne again
        ldx #x_growth
        jsr double

        add_long x_change, error
        add_long y_change, error
        rts
.endproc

.proc subtract_x_growth
        sec
        ldx #<-LONG
next:   lda x_change+LONG,x
        sbc x_growth+LONG,x
        sta x_change+LONG,x
        inx
        bne next
        rts
.endproc

.proc walk
new_row:
        bit filled
        bpl same_row
        jsr fill_rows
same_row:
        jsr plot_points
        compare_long error, x_change
        php
        compare_long y_change, error
        bpl outwards
        plp
        jsr step_inwards
        bpl same_row
        rts

outwards:
        dec16 upper
        inc16 lower
        add_long y_growth, y_change
        add_long y_change, error
        plp
        bpl inwards
        compare_long y_change, error
        bpl new_row
inwards:
        jsr step_inwards
        bpl new_row
        rts
.endproc

; Out: N = 1 once the left and right points have crossed.
.proc step_inwards
        inc16 left
        dec16 right
        add_long x_growth, x_change
        add_long x_change, error
        compare16 right, left
        rts
.endproc

; In a narrow oval the points meet before they reach the poles.
.proc finish_poles
        dec16 left
        inc16 right
next:   compare16 top, upper
        bpl done
        jsr plot_points
        dec16 upper
        inc16 lower
        bra next
done:   rts
.endproc

.proc plot_points
        copy16 upper, r1
        jsr row
        copy16 lower, r1
row:    copy16 left, r0
        jsr point
        copy16 right, r0
point:  jsr FB_cursor_position
        lda stroke_color
        jmp FB_set_pixel
.endproc

.proc fill_rows
        copy16 upper, r1
        jsr row
        copy16 lower, r1
row:    copy16 left, r0
        jsr FB_cursor_position
        sub16 right, left, r0
        set16 r1, 1
        lda fill_color
        jmp FB_fill_pixels
.endproc

; The routines below take zero page addresses, and keep X.

; Adds the long at Y to the long at X.
.proc add_longs
        clc
        .repeat ::LONG, i
        lda i,x
        adc i,y
        sta i,x
        .endrepeat
        rts
.endproc

; Doubles the long at X.
.proc double
        asl 0,x
        rol 1,x
        rol 2,x
        rol 3,x
        rts
.endproc

; Sets the long at X to the square of the word at Y.
.proc square
        .repeat ::LONG, i
        stz i,x
        .endrepeat
        lda 0,y
        sta scratch
        lda 1,y
        sta scratch+1
        lda #16
        sta pointer                     ; bits to go
next:   jsr double
        asl scratch
        rol scratch+1
        bcc counted
        clc
        .repeat 2, i
        lda i,x
        adc i,y
        sta i,x
        .endrepeat
        bcc counted
        inc 2,x
        bne counted
        inc 3,x
counted:
        dec pointer
        bne next
        rts
.endproc
