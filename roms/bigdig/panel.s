; The panel under the field: a bar for the time, the score, and then depth and lives.
; While no game is running, a message takes the bar's place, and the best score gets a turn.

TEXT_LEFT       = 56
BAR_LINES       = 4
BAR_COLOUR      = $C8
BAR_ALARM       = $46
SCORE_COLOUR    = $1C
STATUS_COLOUR   = $0C
MESSAGE_COLOUR  = $0E
BEST_COLOUR     = $AC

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
        lda #THREE_COPIES       ; bit 0 turns the vertical delays on too
        sta NUSIZ0
        sta NUSIZ1
        sta VDELP0
        sta VDELP1

        lda mode
        cmp #MODE_READY
        bcc idle
        lda order
        and #PAUSED
        bne paused
        jsr draw_time_bar
        jmp draw_game_figures

paused: lda #<paused_message
        ldx held_frames
        beq message
        lda #<hold_message
        bne message             ; always
idle:   lda #<press_fire_message
message:
        ldy #MESSAGE_COLOUR
        jsr draw_message
        lda mode
        .assert MODE_TITLE = 0, error, "the title is tested by Z"
        beq draw_best
        bit frame
        bpl draw_game_figures
        ; falls through
.endproc

; Clobbers A, X, Y.
.proc draw_best
        lda #<best_message
        ldy #BEST_COLOUR
        jsr draw_message
        ldx #best
        jsr spell_score
        lda #BEST_COLOUR
        jmp draw_text
.endproc

; Clobbers A, X, Y.
.proc draw_game_figures
        ldx #score
        jsr spell_score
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

; In: A = the low byte of its address, Y = colour. Clobbers A, X, Y.
.proc draw_message
        ldx #>messages
        clc
    .repeat 6, place
        sta glyphs + 2 * place
        stx glyphs + 2 * place + 1
        adc #MESSAGE_LINES
    .endrepeat
        tya
        ldy #MESSAGE_LINES - 1
        jmp draw_glyphs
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

; In: X = the address of a score. Clobbers A, X, Y.
.proc spell_score
        lda #>font
    .repeat 6, place
        sta glyphs + 2 * place + 1
    .endrepeat
        lda 2,x
        pha
        lda 1,x
        pha
        lda 0,x
        ldx #0
        jsr spell_digits
        pla
        jsr spell_digits
        pla
        ; falls through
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

; In: A = colour. Clobbers A, X, Y.
.proc draw_text
        ldy #GLYPH_LINES - 1
        ; falls through
.endproc

; Six glyphs from three copies of each player. The vertical delay registers hold the first three,
; and A, X and Y the rest. In: A = colour, Y = their height less one. Clobbers A, X, Y.
.proc draw_glyphs
        sta COLUP0
        sta COLUP1
        sty glyph_line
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
