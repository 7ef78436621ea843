; Proportional fonts, in the format of one point size of a GEOS font. All the glyphs stand side by
; side in one bitmap, and a table gives the column at which each begins.

.include "graphics.inc"

.export find_glyph, measure_glyph, style_of_code

.struct Font
        baseline .byte
        stride   .word                  ; bytes to a row of the bitmap
        height   .byte
        edges    .word                  ; both are offsets from the start of the font
        bitmap   .word
.endstruct

FIRST_GLYPH = ' '
CODE_RUBOUT = $7F

.segment "GRAPHICS_BSS"

font_baseline:  .res 1                  ; a copy of the font's header, with its offsets made addresses
font_stride:    .res 2
font_height:    .res 1
font_edges:     .res 2
font_bitmap:    .res 2
        .assert * - font_baseline = .sizeof(Font), error

.rodata

system_font:    .incbin "../../build/firmware/system-font.bin"

style_codes:    .byte CODE_UNDERLINE, CODE_BOLD, CODE_ITALIC, CODE_OUTLINE
style_bits:     .byte STYLE_UNDERLINE, STYLE_BOLD, STYLE_ITALIC, STYLE_OUTLINE
STYLE_COUNT = * - style_bits

.code

; In: r0 = the font, or 0 for the system's. It must stay where it is while it is in use.
.proc GRAPH_set_font
        copy16 r0, pointer
        ora r0L
        bne chosen
        set16 pointer, system_font
chosen: ldy #.sizeof(Font) - 1
next:   lda (pointer),y
        sta font_baseline,y
        dey
        bpl next
        add16 font_edges, pointer, font_edges
        add16 font_bitmap, pointer, font_bitmap
        rts
.endproc

; In: A = a character, X = a style.
; Out: C = 0, A = its baseline, X = its width, Y = its height; or, for a control code, C = 1 and
; X = the style after it. Reversing changes no size, so it is left out of that style.
.proc GRAPH_get_char_size
        bit #PRINTABLE_BITS
        bne measure_glyph
        phy
        jsr style_of_code
        ply
        sec
        rts
.endproc

; As GRAPH_get_char_size, for what find_glyph takes.
.proc measure_glyph
        phx
        jsr find_glyph
        tax
        pla
        bit #STYLE_BOLD
        beq weighed
        inx
weighed:
        ldy font_height
        and #STYLE_OUTLINE
        beq measured
        .repeat ::OUTLINE_GROWTH
        inx
        iny
        .endrepeat
        lda #OUTLINE_GROWTH
measured:
        clc
        adc font_baseline
        clc
        rts
.endproc

; In: A = a control code, which is kept; X = a style. Out: X = the style after it.
.proc style_of_code
        cmp #CODE_REVERSE_OFF
        bne search
        ldx #0
search: ldy #STYLE_COUNT - 1
next:   cmp style_codes,y
        beq found
        dey
        bpl next
        rts
found:  txa
        ora style_bits,y
        tax
        lda style_codes,y
        rts
.endproc

; In: A = a code from $20 to $80, or from $A0. The latter use the glyphs from $20 again.
; Out: A = the glyph's width, scratch = its first column in the bitmap.
.proc find_glyph
        cmp #CODE_RUBOUT
        beq nothing
        asl
        sec
        sbc #2 * FIRST_GLYPH
        tay
        copy16 font_edges, pointer
        lda (pointer),y
        sta scratch
        iny
        lda (pointer),y
        sta scratch+1
        iny
        lda (pointer),y
        sec
        sbc scratch
        rts
nothing:
        lda #0
        rts
.endproc
