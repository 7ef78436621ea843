; The game's modes, its clock and score, and the changes that the player makes to the board.

START_LIVES     = 3
START_COLUMN    = 3
FULL_TIME       = 64
CLOCK_MASK      = 63            ; the clock loses a unit in 64 frames
TREASURE_TIME   = 10            ; less one for each level
TREASURE_POINTS = $0500
HURT_FRAMES     = 100
OVER_FRAMES     = 60
GLIDE_LINES     = 2             ; in each frame after a scroll

.code

; One frame of everything but gravity. At most one long job runs in a frame. Clobbers A, X, Y.
.proc run_game
        jsr read_reset
        bcc done
        jsr count_down
        lda mode
        cmp #MODE_PLAY
        bne :+
        jsr read_stick

:       ldx request
        inx
        beq :+
        jmp serve_request

:       lda hero_cell
        cmp #LOWEST_CELL + 1
        bcc by_mode
        lda last_row_top
        cmp #SHAPE_LINES - 1
        bne done
        lda #REQUEST_SCROLL
        sta request
        jmp serve_request

by_mode:
        ldx mode
        cpx #MODE_READY
        bcc await_fire
        beq begin_play
        cpx #MODE_HURT
        beq recover

        lda time_left
        beq lose_life
        lda #SWITCH_SELECT      ; the way out for someone who is walled in
        bit SWCHB
        beq lose_life
        jmp move_hero

begin_play:
        inc mode
done:   rts
.endproc

; On the title and after a game. The button must be up when the pause ends, so that digging to the
; last does not start another game. Clobbers A, X.
.proc await_fire
        bit INPT4
        bmi done
        lda pause
        beq start_game
        lda #OVER_FRAMES / 4
        cmp pause
        bcc done
        sta pause
done:   rts
.endproc

.proc start_game
        lda #MODE_READY
        jsr new_game
        lda #SOUND_LEVEL
        jmp start_effect
.endproc

; Clobbers A, Y.
.proc lose_life
        dec lives
        jsr forget_order
        lda #MODE_HURT
        sta mode
        lda #SOUND_HURT
        jsr start_effect
        lda #<hero_reaching
        ldy #HURT_FRAMES
        jmp hold_pose
.endproc

; MODE_HURT: he blinks, and after the pause comes the next life, or the end. Clobbers A, X.
.proc recover
        ldx #<hero_reaching
        lda pause
        and #%100
        beq :+
        ldx #<no_shape
:       stx hero_pose
        lda pause
        bne done
        lda lives
        beq over
        lda #SWITCH_SELECT      ; if it is still held, it would take the next life too
        bit SWCHB
        beq done
        lda #REQUEST_RESCUE
        sta request
        lda #FULL_TIME
        sta time_left
        dec mode
done:   rts

over:   lda #MODE_OVER
        sta mode
        lda frame               ; the panel shows this game's score first, and then the best
        and #ROUND_FRAMES - 1
        sta frame
        lda #OVER_FRAMES
        sta pause
        lda #SOUND_OVER
        jmp start_effect
.endproc

; Stands the hero at the bottom of an empty board. The scrolling then brings in the ground.
; In: A = mode. Clobbers A, X, Y.
.proc new_game
        tay
        lda #0
        ldx #GAME_BYTES - 1
clear:  sta board,x
        dex
        bpl clear
        sty mode
        .assert NO_CELL = $FF && NO_REQUEST = $FF, error, "both come from X"
        stx treasure_cell
        stx request
        lda #START_LIVES
        sta lives
        lda #FULL_TIME
        sta time_left
        lda #START_COLUMN
        sta shaft
        lda #BOTTOM_ROW + START_COLUMN
        sta hero_cell
        lda column_x + START_COLUMN
        sta hero_x
        lda #SHAPE_LINES - 1
        sta last_row_top
        jmp stand
.endproc

; Runs everything that counts frames. Clobbers A, X.
.proc count_down
        lda pause
        beq :+
        dec pause
:       lax last_row_top
        cpx #SHAPE_LINES - 1
        beq :+
        axs #<-GLIDE_LINES
        stx last_row_top

:       lda phase
        cmp #PHASE_WAIT
        bne clock
        lda fall_delay
        beq clock
        dec fall_delay

clock:  lda frame
        and #CLOCK_MASK
        bne done
        lda mode
        cmp #MODE_PLAY
        bne done
        lda time_left
        beq done
        dec time_left
done:   rts
.endproc

; Carries out `request`, once gravity is between groups. Clobbers A, X, Y.
.proc serve_request
        lda phase
        cmp #FIRST_BUSY_PHASE
        bcs done
        cmp #PHASE_WAIT         ; groups that wobble keep their turn; any other search starts again
        beq :+
        lda #PHASE_BEGIN
        sta phase

:       ldx request
        lda #NO_REQUEST
        sta request
        txa
        bpl dig_cell
        cpx #REQUEST_RESCUE
        beq rescue
        cpx #REQUEST_SCROLL
        bne :+
        jmp scroll
:       cpx #REQUEST_RESCAN
        bne :+
        jmp flag_all_spaces
:       jmp finish_scroll
done:   rts
.endproc

; In: X = cell. Clobbers A, X, Y.
.proc dig_cell
        jsr get_cell
        and #COLOUR_MASK
        beq done
        cmp #BROWN
        beq too_hard
        lda phase
        jsr start_fill
        jsr drop_work_list
        lda #SOUND_DIG
        jmp start_effect
too_hard:
        lda #SOUND_CLANG
        jmp start_effect
done:   rts
.endproc

; Clears the hero's column and its neighbours, from the row under him to the top.
; Clobbers A, X, Y.
.proc rescue
        lda #REQUEST_RESCAN     ; this can cut a group off from its anchor
        sta request
        lax hero_cell
        axs #<-COLUMNS
row:    txa
        and #COLUMNS - 1
        beq middle
        dex
        jsr clear_cell
        inx
middle: jsr clear_cell
        inx
        txa
        and #COLUMNS - 1
        beq :+
        jsr clear_cell
:       txa
        axs #COLUMNS + 1
        bcs row
        rts
.endproc

; Clobbers A, X, Y.
.proc award_treasure
        lda #TREASURE_TIME
        sec
        sbc level
        clc
        adc time_left
        cmp #FULL_TIME
        bcc :+
        lda #FULL_TIME
:       sta time_left
        lda #SOUND_TREASURE
        jsr start_effect
        lda #<TREASURE_POINTS
        ldx #>TREASURE_POINTS
        ; falls through
.endproc

; The score stops at 999999, and when the game is over.
; In: X = hundreds, A = tens and units, in BCD. Clobbers A, Y.
.proc add_score
        ldy mode
        cpy #MODE_PLAY
        bcc done
        sed
        clc
        adc score + 2
        sta score + 2
        txa
        adc score + 1
        sta score + 1
        lda score
        adc #0
        cld
        bcc :+
        lda #$99
        sta score + 2
        sta score + 1
:       sta score
done:   rts
.endproc
