; Drawing on the bitmap of SCREEN 128, through the KERNAL's graphics calls.
;
; The points wait in `locals` until all the arguments are read, since an expression may use r0 to r3.

.include "x16.inc"

.import FB_cursor_position, FB_set_pixel
.import GRAPH_set_colors, GRAPH_draw_line, GRAPH_draw_rect, GRAPH_draw_oval, GRAPH_put_char
.export do_pset, do_line, do_frame, do_rect, do_ring, do_oval, do_char

BITMAP_WIDTH    = 320
BITMAP_HEIGHT   = 240
DEFAULT_COLOR   = 0
TEXT_FILL       = 15
TEXT_BACKGROUND = 1
POINT_SIZE      = 4

.segment "BASIC"

; PSET x,y[,color]
.proc do_pset
        jsr read_first_point
        jsr read_optional_color
        pha
        ldx #POINT_SIZE
        jsr pass_points
        jsr FB_cursor_position
        pla
        jmp FB_set_pixel
.endproc

; LINE x1,y1,x2,y2[,color], and the four shapes after it.
.proc do_line
        jsr read_two_points
        jsr_far GRAPH_draw_line
        rts
.endproc

.proc do_frame
        jsr read_box
        clc
        bra draw_rectangle
.endproc

.proc do_rect
        jsr read_box
        sec
        ; falls through
.endproc

.proc draw_rectangle
        jsr_far GRAPH_draw_rect
        rts
.endproc

.proc do_ring
        jsr read_box
        clc
        bra draw_oval
.endproc

.proc do_oval
        jsr read_box
        sec
        ; falls through
.endproc

.proc draw_oval
        jsr_far GRAPH_draw_oval
        rts
.endproc

; CHAR x,y,color,text. Each one starts in the plain style.
.proc do_char
        ink      = locals + POINT_SIZE
        position = ink
        jsr read_first_point
        jsr read_next_byte
        sta ink
        jsr expect_comma
        jsr read_string
        ldx #POINT_SIZE
        jsr pass_points
        lda ink
        ldx #TEXT_FILL
        ldy #TEXT_BACKGROUND
        jsr_far GRAPH_set_colors

        stz position
        lda #CODE_REVERSE_OFF
next:   jsr_far GRAPH_put_char
        ldy position
        cpy string_length
        beq done
        inc position
        lda (string),y
        bra next
done:   rts
.endproc

; Out: r0, r1 = the top left corner; r2, r3 = the size.
.proc read_box
        jsr read_two_points
        ldx #r0
        jsr measure
        ldx #r1
        ; falls through
.endproc

; Turns two coordinates, either way round, into the lesser and a length. In: X = r0 or r1.
.proc measure
        first  = 0
        second = POINT_SIZE
        lda second,x
        cmp first,x
        lda second+1,x
        sbc first+1,x
        bcs ordered
  .repeat 2, part
        lda first+part,x
        ldy second+part,x
        sta second+part,x
        sty first+part,x
  .endrepeat
        sec
ordered:
  .repeat 2, part
        lda second+part,x
        sbc first+part,x
        sta second+part,x
  .endrepeat
        inc second,x
        bne done
        inc second+1,x
done:   rts
.endproc

; Reads the colour too, and sets it. Out: r0 to r3.
.proc read_two_points
        jsr read_first_point
        jsr expect_comma
        ldx #POINT_SIZE
        jsr read_point
        jsr read_optional_color
        tax
        ldy #DEFAULT_COLOR
        jsr_far GRAPH_set_colors
        ldx #2 * POINT_SIZE
        ; falls through
.endproc

; Copies X bytes from `locals` to r0 and on.
.proc pass_points
next:   lda locals-1,x
        sta r0-1,x
        dex
        bne next
        rts
.endproc

; Out: A.
.proc read_optional_color
        jsr accept_comma
        lda #DEFAULT_COLOR
        bcc done
        jmp read_byte
done:   rts
.endproc

; As read_point, once it has made sure that there is a bitmap.
.proc read_first_point
        bit current_mode
        bpl text_only
        ldx #0
        bra read_point
text_only:
        raise NOT_GRAPHICS_MODE
.endproc

; Reads a point, which must be on the bitmap. In: X = its place in `locals`.
.proc read_point
        phx
        jsr read_word
        cpx #<BITMAP_WIDTH
        tya
        sbc #>BITMAP_WIDTH
        bcs outside
        txa
        plx
        sta locals,x
        sty locals+1,x
        phx
        read_next_limited BITMAP_HEIGHT, ILLEGAL_QUANTITY
        plx
        sta locals+2,x
        stz locals+3,x
        rts
outside:
        jmp illegal_quantity
.endproc
