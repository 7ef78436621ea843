; Draws one glyph in its style, in slices 8 pixels wide, each from top to bottom.
;
; Bold and outline spread ink to the right, so a row of a slice is read as 16 bits: its own 8 pixels
; in the low byte, and those to their left in the high byte. Nothing is buffered in banked RAM, and
; the font may lie there.

.include "graphics.inc"

.import find_glyph, measure_glyph
.export draw_glyph

SLICE_WIDTH = 8

; For the glyph. Its cell is the glyph as the style has enlarged it.
cell_left   = r2
cell_top    = r3
first_bit   = r4                        ; the glyph's column in the font's bitmap
glyph_width = r5L
cell_width  = r5H
cell_height = r6L
rule_row    = r6H                       ; the underline's

; For the slice.
column      = r7L
bit_shift   = r7H
glyph_mask  = r8                        ; the bits that are not those of a neighbour in the font
cell_mask   = r9L

; For the row.
row         = r9H
source      = work
ink         = work + 2
ink_above   = work + 4                  ; the two rows before, for the outline
ink_above_2 = work + 6
pattern     = work + 8
mask        = work + 9
spread      = work + 10

.rodata

leading_bits:   .byte $00, $80, $C0, $E0, $F0, $F8, $FC, $FE, $FF

.code

; In: A = a printable character; r0, r1 = the pen. Keeps r0 to r15.
.proc draw_glyph
        push_registers r0, r9
        jsr measure_cell
        bit cell_top+1                  ; the official ROM omits what starts above the screen
        bmi done

        stz column
        bit cell_left+1
        bpl next
        sec                             ; it starts left of the screen
        lda window_left
        sbc cell_left
        sta column
        lda window_left+1
        sbc cell_left+1
        bne done

next:   lda column
        cmp cell_width
        bcs done
        jsr start_slice
        jsr draw_slice
        clc
        lda column
        adc #SLICE_WIDTH
        sta column
        bcc next
done:   pull_registers r0, r9
        rts
.endproc

; In: A = the character.
.proc measure_cell
        pha
        jsr find_glyph
        sta glyph_width
        copy16 scratch, first_bit
        pla
        ldx text_style
        jsr measure_glyph
        stx cell_width
        sty cell_height
        sta rule_row
        sub8 r1, rule_row, cell_top
        inc rule_row
        copy16 r0, cell_left
        rts
.endproc

.proc start_slice
        clc
        lda first_bit
        adc column
        sta source
        and #7
        sta bit_shift
        lda first_bit+1
        adc #0
        .repeat 3
        lsr
        ror source
        .endrepeat
        sta source+1
        add16 source, font_bitmap, source
        dec16 source

        lda cell_width
        jsr bits_before
        sta cell_mask
        lda glyph_width
        jsr bits_before
        sta glyph_mask
        lda #SLICE_WIDTH
        jsr bits_before
        eor #$FF
        sta glyph_mask+1
        clc
        lda glyph_width
        adc #SLICE_WIDTH
        jsr bits_before
        and glyph_mask+1
        sta glyph_mask+1

        ldx #3
clear:  stz ink_above,x
        dex
        bpl clear
        rts
.endproc

; In: A = a column of the cell. Out: A = a mask of the slice's pixels to the left of it.
.proc bits_before
        sec
        sbc column
        bcs first_bits
        lda #0
        ; falls through
.endproc

; Out: A = a mask of the first A pixels of a slice.
.proc first_bits
        cmp #SLICE_WIDTH
        bcc few
        lda #SLICE_WIDTH
few:    tax
        lda leading_bits,x
        rts
.endproc

.proc draw_slice
        stz row
        bra test
next:   jsr read_ink
        bit text_style
        bvc weighed
        lda ink+1                       ; bold
        lsr
        tax
        lda ink
        ror
        tsb ink
        txa
        tsb ink+1
weighed:
        ldx ink
        lda text_style
        and #STYLE_OUTLINE
        beq shaped
        jsr trace_outline
shaped: stx pattern
        jsr draw_row
        inc row
test:   lda row
        cmp cell_height
        bcc next
        rts
.endproc

; Sets `ink` from the next row of the font's bitmap. An outline's cell has more rows than that.
.proc read_ink
        stz ink
        stz ink+1
        lda row
        cmp font_height
        bcs done
        lda (source)
        sta ink+1
        ldy #1
        lda (source),y
        sta ink
        iny
        lda (source),y
        ldx bit_shift
        beq aligned
shift:  asl
        rol ink
        rol ink+1
        dex
        bne shift
aligned:
        lda ink
        and glyph_mask
        sta ink
        lda ink+1
        and glyph_mask+1
        sta ink+1
        add16 source, font_stride, source
done:   rts
.endproc

; Out: X = the pixels that touch the glyph and are not part of it, where the glyph has moved one
; pixel down and to the right.
.proc trace_outline
        ldx #1
merge:  lda ink,x
        ora ink_above,x
        ora ink_above_2,x
        sta spread,x
        dex
        bpl merge
        lda spread
        .repeat ::OUTLINE_GROWTH
        lsr spread+1
        ror spread
        ora spread
        .endrepeat
        sta spread

        lda ink_above+1
        sta ink_above_2+1
        lsr
        lda ink_above
        sta ink_above_2
        ror
        trb spread
        copy16 ink, ink_above
        ldx spread
        rts
.endproc

; Draws `pattern`. Reversing puts the fill colour behind it, and the underline's row inverts that.
.proc draw_row
        lda text_style
        bpl ruled
        ldx row
        cpx rule_row
        bne ruled
        eor #STYLE_REVERSE
ruled:  and #STYLE_REVERSE
        bne opaque

        lda pattern
        beq done
        jsr place_row
        and pattern
        beq done
        ldx stroke_color
        jmp FB_set_8_pixels

opaque: jsr place_row
        beq done
        ldx pattern
        stx r0L
        ldx stroke_color
        ldy fill_color
        jmp FB_set_8_pixels_opaque
done:   rts
.endproc

; Moves the cursor to the row. Out: A and Z = which of its pixels are in the cell and the window.
.proc place_row
        clc
        lda cell_top
        adc row
        sta r1L
        lda cell_top+1
        adc #0
        sta r1H
        compare16 r1, window_top
        bcc outside
        compare16 window_bottom, r1
        bcc outside

        lda text_style
        and #STYLE_ITALIC
        beq slanted
        clc                             ; a pixel to the right for each four rows above the last
        lda cell_height
        sbc row
        lsr
        lsr
slanted:
        clc
        adc column
        adc cell_left
        sta r0L
        lda cell_left+1
        adc #0
        sta r0H

        sub16 window_right, r0, scratch
        bcc outside
        lda #$FF
        ldx scratch+1
        bne clipped
        lda scratch
        jsr first_bits
        sec                             ; the window's last column is inside it
        ror
clipped:
        and cell_mask
        sta mask
        jsr FB_cursor_position
        lda mask
        rts
outside:
        lda #0
        rts
.endproc
