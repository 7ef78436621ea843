; Bank 6: the character sets, each kept as two halves of 128 glyphs so that sets can share them.
; The build packs the drawings in this folder. Programs read the first 4 KB directly.

.include "firmware.inc"

.export upload_charset

HALF_SIZE = 128 * 8

.macro half name, drawing
name:   .incbin .concat("../../build/firmware/", drawing, ".bin")
        .assert * - name = HALF_SIZE, error, "a half has 128 glyphs"
.endmacro

.segment "GLYPHS"

        fixed_at $C000
        half upper,         "petscii-upper"
        half lower,         "petscii-lower"
        half ascii,         "ascii"
        half western,       "iso-8859-15"
        half upper_thin,    "petscii-upper-thin"
        half lower_thin,    "petscii-lower-thin"
        half ascii_thin,    "ascii-thin"
        half western_thin,  "iso-8859-15-thin"
        half cp437_low,     "cp437-low"
        half cp437_high,    "cp437-high"
        half cyrillic,      "iso-8859-5"
        half cyrillic_thin, "iso-8859-5-thin"
        half eastern,       "iso-8859-16"
        half eastern_thin,  "iso-8859-16-thin"
        half katakana,      "katakana"

.segment "CHARSET"

; Sets 1 to 12. One that names the same half twice gets the second copy reversed.
first_halves:
        .hibytes ascii, upper, lower, upper_thin, lower_thin, ascii_thin
        .hibytes cp437_low, ascii, ascii_thin, ascii, ascii_thin, ascii_thin
second_halves:
        .hibytes western, upper, lower, upper_thin, lower_thin, western_thin
        .hibytes cp437_high, cyrillic, cyrillic_thin, eastern, eastern_thin, katakana

; In: A = a set, or 0 for the 2 KB at X/Y. Clobbers A, X and Y.
.proc upload_charset
        stx pointer
        sty pointer+1
        tax
        stz VERA_CTRL
        vera_seek VRAM_CHARSET
        stz scratch
        txa
        bne built_in
        jsr upload_half
        bra upload_half

built_in:
        stz pointer
        lda first_halves-1,x
        sta pointer+1
        jsr upload_half
        lda second_halves-1,x
        sta pointer+1
        cmp first_halves-1,x
        bne upload_half
        dec scratch
        ; falls through
.endproc

; Sends 128 glyphs from pointer on, each byte EORed with scratch. Keeps X.
.proc upload_half
        phx
        ldx #>HALF_SIZE
        ldy #0
next:   lda (pointer),y
        eor scratch
        sta VERA_DATA0
        iny
        bne next
        inc pointer+1
        dex
        bne next
        plx
        rts
.endproc
