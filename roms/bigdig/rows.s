; Scrolling, and the rule for new rows.
;
; A shaft wanders down through the rows, a column to either side at most. Each new row is free of
; brown both under the shaft and where the shaft goes next, so there is always a way to dig down.
; Each level brings more brown, and some bring another colour, which makes the groups smaller.

LAST_LEVEL      = 7
ROW_POINTS      = $10
DEEPEST         = $0999
MOST_LIVES      = 9

.code

; Moves everything up a row. Clobbers A, X, Y.
.proc scroll
        ldx #<-(BOARD_BYTES - ROW_BYTES)
shift:  lda z:board + BOARD_BYTES,x     ; zero-page indexing wraps, so X counts up to 0
        sta z:board + BOARD_BYTES - ROW_BYTES,x
        inx
        bne shift

        stx last_row_top
        lax hero_cell
        axs #COLUMNS
        stx hero_cell
        lax treasure_cell
        bmi :+
        axs #COLUMNS
        bcs :+
        ldx #NO_CELL
:       stx treasure_cell

        jsr move_shaft
        jsr make_row
        lda #REQUEST_FINISH_SCROLL
        sta request
        rts
.endproc

; The rest of a scroll, in the next frame. The row that left may have held a group's only anchor.
; Clobbers A, X, Y.
.proc finish_scroll
        lda mode
        cmp #MODE_PLAY
        bcc :+
        jsr bury_treasure
        jsr count_row
:       jmp flag_all_spaces
.endproc

; Clobbers A, X.
.proc move_shaft
        ldx shaft
        stx old_shaft
        jsr next_random
        bmi left
        inx
        bpl moved               ; always
left:   dex
moved:  cpx #COLUMNS
        bcs done
        stx shaft
done:   rts
.endproc

; Fills the bottom row. Clobbers A, X, Y.
.proc make_row
        ldx #ROW_BYTES - 1
next:   txa
        sec
        rol
        jsr choose_block
        sta temp
        txa
        asl
        jsr choose_block
        asl
        asl
        asl
        asl
        ora temp
        sta board + BOARD_BYTES - ROW_BYTES,x
        dex
        bpl next
        rts
.endproc

; In: A = column. Out: A = a colour for it. Clobbers Y.
.proc choose_block
        tay
        jsr next_random
        cpy shaft
        beq plain
        cpy old_shaft
        beq plain
        ldy level
        cmp brown_odds,y
        bcs plain
        lda #BROWN
        rts

plain:  and #$0F
        ldy level
        ora colour_sets,y
        tay
        lda colour_draws,y
        rts
.endproc

; When the field has no treasure, one new row in four gets one. Clobbers A, X, Y.
.proc bury_treasure
        bit treasure_cell
        bpl done
        jsr next_random
        cmp #256 / 4
        bcs done
        and #COLUMNS - 1
        ora #BOTTOM_ROW
        sta treasure_cell
        tax
        lda #TREASURE
        jmp set_cell
done:   rts
.endproc

; Adds a row to the depth and the score, a level for each twenty and a life for each hundred.
; Clobbers A, X, Y.
.proc count_row
        lda depth + 1
        cmp #<DEEPEST
        lda depth
        sbc #>DEEPEST
        bcs points
        sed
        lda depth + 1
        adc #1
        sta depth + 1
        lda depth
        adc #0
        sta depth
        cld

        lda depth + 1
        bne :+
        ldx lives
        cpx #MOST_LIVES
        bcs :+
        inc lives
:       and #$1F                ; an even tens digit and no units
        bne points
        lda #SOUND_LEVEL
        jsr start_effect
        lda level
        cmp #LAST_LEVEL
        bcs points
        inc level
points: lda #ROW_POINTS
        ldx #0
        jmp add_score
.endproc

; A 16-bit xorshift generator, with shifts of 7, 9 and 8.
; Out: A = a random byte, with N to match.
.proc next_random
        lda random + 1
        lsr
        lda random
        ror
        eor random + 1
        sta random + 1
        ror
        eor random
        sta random
        eor random + 1
        sta random + 1
        rts
.endproc

.rodata

; By level: the chance of brown in 256, and the part of colour_draws to use.
brown_odds:     .byte 24, 36, 48, 60, 72, 84, 96, 112
colour_sets:    .byte 0, 16, 16, 16, 32, 32, 32, 32

colour_draws:
        .byte 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1
        .byte 1, 2, 3, 4, 2, 1, 4, 3, 3, 4, 1, 2, 4, 3, 2, 1
        .byte 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 2
