; The text screen as VERA shows it: layer 1, with 256 bytes to a row and a code and a colour to a cell.

.include "firmware.inc"
.include "files/files.inc"

.import GRAPH_init, init_keyboard, init_line_input, clear_screen, upload_charset
.import upload_palette, palette
.export init_editor, screen_mode, screen_size, scnsiz, screen_set_charset, default_palette
.export seek_row, blank_row, copy_row

MODE_BITMAP     = $80
WHITE_ON_BLUE   = $61
BITMAP_TEXT     = $0E                   ; light blue, on a background that lets the bitmap through
MAP_128_BY_64   = $60
SCALE_1         = 128
MIN_COLUMNS     = 20
MAX_COLUMNS     = 80
MIN_ROWS        = 4
MAX_ROWS        = 60

.rodata

;                    0    1    2    3    4    5    6    7    8    9   10   11  $80
mode_columns: .byte  80,  80,  40,  40,  40,  20,  20,  22,  64,  64,  32,  32,  40
mode_rows:    .byte  60,  30,  60,  30,  15,  30,  15,  23,  50,  25,  50,  25,  30
mode_hscale:  .byte 128, 128,  64,  64,  64,  32,  32,  64, 128, 128,  64,  64,  64
mode_vscale:  .byte 128,  64, 128,  64,  32,  64,  32,  64, 128,  64, 128,  64,  64
mode_hborder: .byte   0,   0,   0,   0,   0,   0,   0,  36,  16,  16,  16,  16,   0
mode_vborder: .byte   0,   0,   0,   0,   0,   0,   0,  28,  20,  20,  20,  20,   0
BITMAP_ENTRY = * - mode_vborder - 1

.code

; CINT: resets VERA, the channels, the keyboard layout and the editor. Clobbers A, X and Y.
.proc init_editor
        lda #DEVICE_SCREEN
        sta output_device
        stz input_device
        lda #IRQ_VSYNC
        sta VERA_IEN
        lda #CTRL_DCSEL_2
        sta VERA_CTRL
        stz VERA_FX_CTRL
        stz VERA_FX_MULT
        stz VERA_CTRL
        lda #VIDEO_VGA | VIDEO_LAYER1
        sta VERA_DC_VIDEO
        stz VERA_DC_BORDER
        lda #MAP_128_BY_64
        sta VERA_L1_CONFIG
        lda #VRAM_TEXT >> 9
        sta VERA_L1_MAPBASE
        lda #VRAM_CHARSET >> 9
        sta VERA_L1_TILEBASE
        stz VERA_L1_HSCROLL_L
        stz VERA_L1_HSCROLL_H
        stz VERA_L1_VSCROLL_L
        stz VERA_L1_VSCROLL_H

        jsr_far upload_palette
        vera_seek VRAM_SPRITES
        ldx #0
sprites:
  .repeat 4
        stz VERA_DATA0
  .endrepeat
        inx
        bne sprites

        lda #WHITE_ON_BLUE
        sta color
        stz reverse
        stz verbatim
        stz quote_mode
        stz insert_count
        jsr init_line_input
        jsr init_keyboard
        lda #CHARSET_UPPER
        sta editor_mode
        jsr screen_set_charset
        lda #0
        clc
        ; falls through
.endproc

; Gets (C = 1) the mode in A and its size in X and Y, or sets (C = 0) mode A and clears the screen.
; Out: C = 1 if there is no such mode.
.proc screen_mode
        bcc set
        lda current_mode
        jsr find_mode
        ldy mode_rows,x
        lda mode_columns,x
        tax
        lda current_mode
done:   rts

set:    jsr find_mode
        bcs done
        jsr change_mode
        phx
        jsr set_up_bitmap
        plx
        jsr set_up_composer
        ldy mode_rows,x
        lda mode_columns,x
        tax
        ; falls through
.endproc

; Makes the editor X columns by Y rows, and clears them. Out: C = 1 if it cannot be that size.
.proc scnsiz
        cpx #MIN_COLUMNS
        bcc refuse
        cpx #MAX_COLUMNS + 1
        bcs refuse
        cpy #MIN_ROWS
        bcc refuse
        cpy #MAX_ROWS + 1
        bcs refuse
        stx columns
        sty rows
        sty rows_plus_one
        inc rows_plus_one
        dey
        sty last_row
        jsr clear_screen
        clc
        rts
refuse: sec
        rts
.endproc

; Out: X = mode A's place in the tables, or C = 1 if it has none. Keeps A.
.proc find_mode
        tax
        cpx #MODE_BITMAP
        bne text
        ldx #BITMAP_ENTRY
        clc
        rts
text:   cpx #BITMAP_ENTRY
        rts
.endproc

; Makes A the current mode. The text changes colour only on its way to or from the bitmap. Keeps X.
.proc change_mode
        tay
        eor current_mode
        sty current_mode
        bpl done
        lda #WHITE_ON_BLUE
        cpy #MODE_BITMAP
        bne colored
        lda #BITMAP_TEXT
colored:
        sta color
done:   rts
.endproc

; Shows the bitmap or not, as current_mode asks.
.proc set_up_bitmap
        stz VERA_CTRL
        lda #VIDEO_LAYER0 | VIDEO_240P
        trb VERA_DC_VIDEO
        bit current_mode
        bpl done
        stz r0L
        stz r0H
        jmp GRAPH_init
done:   rts
.endproc

; In: X = the mode's place in the tables, which is kept.
.proc set_up_composer
        lda #CTRL_DCSEL_1
        sta VERA_CTRL
        lda mode_hborder,x
        sta VERA_DC_HSTART
        lda #640 / 4
        sec
        sbc mode_hborder,x
        sta VERA_DC_HSTOP
        lda mode_vborder,x
        sta VERA_DC_VSTART
        lda #480 / 2
        sbc mode_vborder,x
        sta VERA_DC_VSTOP
        stz VERA_CTRL
        lda mode_hscale,x
        sta VERA_DC_HSCALE
        lda mode_vscale,x
        sta VERA_DC_VSCALE
        cmp #SCALE_1
        beq done
        lda #VIDEO_240P                 ; with lines doubled, a television need not interlace
        tsb VERA_DC_VIDEO
done:   rts
.endproc

; SCREEN. Out: X = columns, Y = rows.
.proc screen_size
        ldx columns
        ldy rows
        rts
.endproc

; In: A = a built-in set, or 0 for the 2 KB at X/Y. Clobbers A, X and Y.
.proc screen_set_charset
        cmp #CHARSET_COUNT
        bcs done
        pha
        jsr_far upload_charset
        pla
        beq done
        eor editor_mode
        and #MODE_CHARSET
        eor editor_mode
        sta editor_mode
done:   rts
.endproc

; Uploads the default palette (C = 0), or gives its ROM bank in A and address in X/Y (C = 1).
.proc default_palette
        bcs locate
        jsr_far upload_palette
locate: lda #<.bank(palette)
        ldx #<palette
        ldy #>palette
        rts
.endproc

; Points the selected data port at byte A of row X. Keeps X and Y.
.proc seek_row
        sta VERA_ADDR_L
        txa
        clc
        adc #>VRAM_TEXT
        sta VERA_ADDR_M
        lda #^VRAM_TEXT | ADDR_STEP_1
        sta VERA_ADDR_H
        rts
.endproc

; Fills row X with spaces in the current colour. Keeps X.
.proc blank_row
        lda #0
        jsr seek_row
        phx
        ldx columns
        lda #' '
        ldy color
next:   sta VERA_DATA0
        sty VERA_DATA0
        dex
        bne next
        plx
        rts
.endproc

; Copies row Y to row X. Keeps X.
.proc copy_row
        lda #CTRL_ADDRSEL
        sta VERA_CTRL
        phx
        tya
        tax
        lda #0
        jsr seek_row
        plx
        lda #0
        sta VERA_CTRL
        jsr seek_row
        ldy columns
next:   lda VERA_DATA1
        sta VERA_DATA0
        lda VERA_DATA1
        sta VERA_DATA0
        dey
        bne next
        rts
.endproc
