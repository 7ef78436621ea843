; The archaeologist. He is always in one cell; only his picture slides between them.

LOWEST_CELL     = 6 * COLUMNS - 1       ; the field scrolls when he is past this
WALK_PIXELS     = 2
DROP_FRAMES     = 4
DIG_FRAMES      = REPEAT_FRAMES - 1     ; so that one press of the button digs once
CLIMB_FRAMES    = 10            ; he leans on a step first, which leaves time to press fire

.code

; One frame of play. Clobbers A, X, Y.
.proc move_hero
        ldx hero_cell
        jsr get_cell
        and #COLOUR_MASK
        beq unhurt
        cmp #TREASURE
        beq collect
        jmp lose_life
collect:
        stx request
        rts

unhurt: jsr slide_hero
        bne done
        lda pause
        beq free
        lda hero_pose
        cmp #<hero_leaning
        bne done

free:   lax hero_cell
        cpx #BOTTOM_ROW
        bcs obey
        axs #<-COLUMNS
        jsr is_open
        bne obey
        stx hero_cell
        lda #<hero_reaching
        ldy #DROP_FRAMES
        bne hold_pose           ; always
done:   rts
.endproc

; Carries out the order that is due, if any is. Clobbers A, X, Y.
.proc obey
        jsr find_due
        and #MOVE_DUE | DIG_DUE
        beq stand
        ldx hero_cell
        lda due
        and #STICK_DOWN | STICK_UP
        beq across
        bit due
        bpl rest
        and #STICK_DOWN
        bne down

        txa
        axs #COLUMNS
        bcc rest
        lda #<hero_reaching
        bne dig                 ; always

down:   txa
        axs #<-COLUMNS
        lda #<hero_digging_down
        bne dig                 ; always

across: lda due
        and #FACES_LEFT
        beq right
        txa
        dex
        jmp sideways
right:  inx
        txa
sideways:
        and #COLUMNS - 1
        bne step_sideways
        ; falls through: he is at the wall
.endproc

; The order has been carried out, or cannot be. Clobbers A, Y.
.proc rest
        jsr finish_order
        ; falls through
.endproc

.proc stand
        lda #<hero_standing
        ldy #0
        ; falls through
.endproc

; In: A = pose, Y = frames for which he can do nothing else.
.proc hold_pose
        sta hero_pose
        sty pause
        rts
.endproc

; Swings the pick. In: X = cell, A = pose. Clobbers A, Y.
.proc dig
        stx request
        ldy #DIG_FRAMES
        jsr hold_pose
        jmp finish_order
.endproc

; Walks into the next cell, digs it, or climbs onto it. In: X = that cell. Clobbers A, X, Y.
.proc step_sideways
        jsr is_open
        bne blocked
        bit due
        bvs go
        bvc rest             ; always
blocked:
        lda #<hero_digging
        bit due
        bmi dig

        lda #<hero_leaning
        ldy #CLIMB_FRAMES
        cmp hero_pose
        bne hold_pose
        lda pause
        bne done
        stx centre
        lax hero_cell
        axs #COLUMNS
        bcc too_high
        jsr is_open
        bne too_high
        lax centre
        axs #COLUMNS
        jsr is_open
        bne too_high

go:     stx hero_cell
        lda #SOUND_STEP
        jsr start_effect
        jmp rest

too_high:
        lda #REPEAT_FRAMES      ; he leans on for as long as the stick is held
        sta held_frames
        jmp finish_order
done:   rts
.endproc

; In: X = cell. Out: Z set if he can enter it. Clobbers A, Y.
.proc is_open
        jsr get_cell
        and #COLOUR_MASK
        beq done
        cmp #TREASURE
done:   rts
.endproc

; Moves his picture towards his cell. Out: Z set if it was there already. Clobbers A, X, Y.
.proc slide_hero
        lda hero_cell
        and #COLUMNS - 1
        tay
        ldx #WALK_PIXELS
pixel:  lda column_x,y
        cmp hero_x
        beq arrived
        inc hero_x
        bcs :+
        dec hero_x
        dec hero_x
:       dex
        bne pixel

        ldx #<hero_standing
        lda hero_x
        and #%1000
        beq :+
        ldx #<hero_striding
:       stx hero_pose
        lda #1
arrived:
        rts
.endproc
