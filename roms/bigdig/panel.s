; The panel under the field: a bar for the time, the score, and then depth and lives.

TEXT_LEFT       = 56
BAR_LINES       = 4
BAR_COLOUR      = $C8
BAR_ALARM       = $46
SCORE_COLOUR    = $1C
STATUS_COLOUR   = $0C

.code

; Clobbers A, X, Y.
.proc draw_panel
        ldx #0
        stx PF0
        stx PF1
        stx REFP0
        lda #TEXT_LEFT
        jsr place_player
        inx
        lda #TEXT_LEFT + 8
        jsr place_player
        sta WSYNC
        sta HMOVE
        jsr draw_time_bar

        lda #THREE_COPIES       ; bit 0 turns the vertical delays on too
        sta NUSIZ0
        sta NUSIZ1
        sta VDELP0
        sta VDELP1
        lda #>font
    .repeat 6, place
        sta glyphs + 2 * place + 1
    .endrepeat
        ldx #0
        lda score
        jsr spell_digits
        lda score + 1
        jsr spell_digits
        lda score + 2
        jsr spell_digits
        lda #SCORE_COLOUR
        jsr draw_text

        ldx #0                  ; "123m", a heart, and the lives
        lda depth
        jsr spell_digit
        lda depth + 1
        jsr spell_digits
        lda #GLYPH_METRES << 4 | GLYPH_HEART
        jsr spell_digits
        lda lives
        jsr spell_digit
        lda #STATUS_COLOUR
        jmp draw_text
.endproc

; The bar shrinks from both ends, by a playfield pixel for every four units. Clobbers A, X, Y.
.proc draw_time_bar
        ldx #BAR_COLOUR
        lda time_left
        cmp #SHORT_OF_TIME + 1
        bcs :+
        ldx #BAR_ALARM
:       stx COLUPF
        clc
        adc #3
        lsr
        lsr
        tay
        sta WSYNC
        lda bar_outer,y
        sta PF1
        lda bar_inner,y
        sta PF2
        ldx #BAR_LINES
line:   sta WSYNC
        dex
        bne line
        stx PF1
        stx PF2
        rts
.endproc

; In: A = two glyph numbers, X = offset into `glyphs`. Out: X = the next offset. Clobbers A, Y.
.proc spell_digits
        pha
        lsr
        lsr
        lsr
        lsr
        jsr spell_digit
        pla
        ; falls through
.endproc

; The same for the low nybble of A alone.
.proc spell_digit
        and #$0F
        tay
        lda glyph_addresses,y
        sta glyphs,x
        inx
        inx
        rts
.endproc

.segment "KERNEL"

; Six glyphs from three copies of each player. The vertical delay registers hold the first three,
; and A, X and Y the rest. In: A = colour. Clobbers A, X, Y.
.proc draw_text
        sta COLUP0
        sta COLUP1
        lda #GLYPH_LINES - 1
        sta glyph_line
line:   ldy glyph_line
        lda (glyphs),y
        sta GRP0
        sta WSYNC
        lda (glyphs + 2),y
        sta GRP1
        lda (glyphs + 4),y
        sta GRP0
        lda (glyphs + 6),y
        sta glyph_spare
        lax (glyphs + 8),y
        lda (glyphs + 10),y
        tay
        lda glyph_spare
        nop
        sta GRP1                ; 44
        stx GRP0
        sty GRP1
        sta GRP0
        dec glyph_line
        bpl line

        lda #0
        sta GRP0
        sta GRP1
        sta GRP0
        rts
.endproc

.rodata

glyph_addresses:
    .repeat GLYPH_HEART + 1, glyph
        .byte <(font + glyph * GLYPH_LINES)
    .endrepeat

; PF1 and PF2 for each length of the bar's half.
bar_outer:
        .byte $00, $00, $00, $00, $00, $00, $00, $00, $00, $01, $03, $07, $0F, $1F, $3F, $7F, $FF
bar_inner:
        .byte $00, $80, $C0, $E0, $F0, $F8, $FC, $FE, $FF, $FF, $FF, $FF, $FF, $FF, $FF, $FF, $FF
