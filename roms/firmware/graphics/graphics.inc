; What the graphics files share. All but the sprites is drawn through the FB_* vectors, so it works
; with any driver. A routine may clobber A, X and Y unless it says otherwise.

.include "firmware.inc"

.global FB_init, FB_get_info, FB_cursor_position, FB_cursor_next_line, FB_set_pixel, FB_set_pixels
.global FB_set_8_pixels, FB_set_8_pixels_opaque, FB_fill_pixels, FB_move_pixels
.global GRAPH_clear, GRAPH_set_window, GRAPH_move_rect, GRAPH_draw_image
.global GRAPH_set_font, GRAPH_get_char_size, GRAPH_put_char

.global window_left, window_top, window_right, window_bottom
.global stroke_color, fill_color, background_color
.global font_baseline, font_height, font_stride, font_bitmap, text_style
.global fill_box, measure_window
.globalzp work

WORK_SIZE = 12

; Colours of the default palette.
BLACK        = $00
WHITE        = $01
LIGHT_RED    = $0A
OPAQUE_BLACK = $10                      ; in a sprite, colour 0 is transparent

SPRITE_8BPP     = $80
SPRITE_16_BY_16 = $50

; Bits of text_style, and of the format that GRAPH_get_char_size takes.
STYLE_UNDERLINE = $80
STYLE_BOLD      = $40
STYLE_REVERSE   = $20
STYLE_ITALIC    = $10
STYLE_OUTLINE   = $08

OUTLINE_GROWTH = 2                      ; a pixel on each side

; Control codes that only graphics text has.
CODE_UNDERLINE = $04
CODE_BOLD      = $06
CODE_ASCII_BS  = $08
CODE_ITALIC    = $0B
CODE_OUTLINE   = $0C

PRINTABLE_BITS = $60                    ; a control code has neither of these

; Keeps the registers from `first` to `last` on the stack. Both clobber X and Y, and keep A and C.
.macro push_registers first, last
        .local next
        ldx #last + 1 - first
next:   ldy first,x
        phy
        dex
        bpl next
.endmacro

.macro pull_registers first, last
        .local next
        ldx #<(first - last - 2)        ; counts up to 0: zero page indexing wraps
next:   ply
        sty last+2,x
        inx
        bne next
.endmacro

; The rest clobber A.

; Subtracts a byte from a word.
.macro sub8 left, byte, difference
        sec
        lda left
        sbc byte
        sta difference
        lda left+1
        sbc #0
        sta difference+1
.endmacro

; Z = 1 if the word is 0.
.macro test16 word
        lda word
        ora word+1
.endmacro
