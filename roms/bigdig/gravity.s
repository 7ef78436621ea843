; What the blocks do by themselves. One cycle moves every loose group down a row:
;
;   SEEK  fills the group above each new space, and flags it (LOOSEN) if it has no anchor
;   WAIT  lets the flagged groups wobble
;   FALL  moves them, leaving new spaces behind
;   LAND  fills each of them again: it may VANISH, STOP, or keep its flags and fall on
;
; A cycle that finds nothing to move ends in REST. Each phase is cut into steps of a few hundred
; cycles, and the outcome does not depend on how many of them fit in a frame.

FALL_FRAMES     = 5
WOBBLE_FRAMES   = 44            ; less two for each level
SMALLEST_MATCH  = 3             ; one more on difficulty A
LONGEST_CHAIN   = 5
DIG_POINTS      = $10

.code

; Runs steps while there is time. In: A = the timer ticks to leave. Clobbers A, X, Y.
.proc run_gravity
        sta deadline
        lda order
        and #PAUSED
        bne done
        sta work_count
next:   lda INTIM
        cmp deadline
        bcc out_of_time
        ldx phase
        cpx #FIRST_BUSY_PHASE
        bcs step
        ldy request
        iny
        bne done                ; hold still for serve_request
step:   jsr dispatch
        jmp next

out_of_time:
        jmp drop_work_list

dispatch:
        lda steps_high,x
        pha
        lda steps_low,x
        pha
done:   rts
.endproc

; PHASE_WAIT. The delay is counted down by run_game.
.proc step_wait
        lda fall_delay
        bne step_rest
        lda #PHASE_FALL
        bne start_scan          ; always
.endproc

; PHASE_BEGIN
.proc step_begin
        lda #PHASE_SEEK
        ; falls through
.endproc

; In: A = a phase that goes through the board from the bottom. Clobbers A.
.proc start_scan
        sta phase
        lda #CELLS - 1
        sta scan
        ; falls through
.endproc

; PHASE_REST
.proc step_rest
        rts
.endproc

; PHASE_SEEK
.proc step_seek
        jsr scan_for_flag
        bcs finished
        cmp #NEW_SPACE
        bne done
        lda #EMPTY
        jsr set_cell
        txa
        axs #COLUMNS
        bcc done
        jsr get_cell
        beq done
        cmp #FLAG
        bcs done
        lda #PHASE_SEEK
        jmp start_fill

finished:
        ldx #PHASE_WAIT
        lda fall_delay
        bne :+
        sta chain
        ldx #PHASE_REST
:       stx phase
done:   rts
.endproc

; PHASE_FALL. Going from the bottom up, each block finds the cell below it already empty.
.proc step_fall
        jsr scan_for_flag
        bcs finished
        cmp #NEW_SPACE + 1
        bcc done
        pha
        lda #NEW_SPACE
        jsr set_cell
        txa
        axs #<-COLUMNS
        pla
        cmp #FLAG | TREASURE
        bne :+
        stx treasure_cell
:       jmp set_cell

finished:
        lda #PHASE_LAND
        bne start_scan          ; always
done:   rts
.endproc

; PHASE_LAND
.proc step_land
        jsr scan_for_flag
        bcs step_begin
        cmp #NEW_SPACE + 1
        bcc done

        ; The scan has been below and to the right. If this group is there too, it was judged then.
        sta temp
        stx centre
        inx
        txa
        and #COLUMNS - 1
        beq below
        jsr get_cell
        cmp temp
        beq done
below:  lax centre
        cpx #BOTTOM_ROW
        bcs fill
        axs #<-COLUMNS
        jsr get_cell
        cmp temp
        beq done

fill:   ldx centre
        lda #PHASE_LAND
        jmp start_fill
done:   rts
.endproc

; Decides what becomes of the group that a fill has found. Clobbers A, X, Y.
.proc judge_group
        ldx #PHASE_DIG
        lda return_phase
        cmp #PHASE_LAND
        beq landed
        cmp #PHASE_SEEK
        bne decided

        lda #WOBBLE_FRAMES      ; the fill would have stopped at an anchor
        sbc level
        sbc level
        sta fall_delay
        ldx #PHASE_LOOSEN
decided:
        stx phase
        rts

landed: bit group_traits
        bvs merged
        bmi stop
        lda #FALL_FRAMES
        sta fall_delay
        ldx #PHASE_LAND
        bne decided             ; always

merged: ldx #SMALLEST_MATCH - 1
        .assert SWITCH_LEFT_A = %01000000, error, "BIT reads the switch into V"
        bit SWCHB
        bvc :+
        inx
:       cpx group_size
        bcs stop
        lda chain
        cmp #LONGEST_CHAIN
        bcs :+
        inc chain
:       ldx #PHASE_VANISH
        bne decided             ; always

stop:   lda #SOUND_THUD
        jsr start_effect
        ldx #PHASE_STOP
        bne decided             ; always
.endproc

; PHASE_LOOSEN and PHASE_STOP: sets or clears the flag of one block of the group.
.proc step_mark
        jsr take_from_group
        bmi done
        lda group_colour
        ldy phase
        cpy #PHASE_STOP
        beq :+
        ora #FLAG
:       jmp set_cell
done:   rts
.endproc

; PHASE_DIG: removes one block of the group.
.proc step_dig
        jsr take_from_group
        bmi done
        jsr clear_cell
        lda group_colour
        cmp #TREASURE
        bne :+
        jmp award_treasure
:       lda #DIG_POINTS
        ldx #0
        jmp add_score
done:   rts
.endproc

; PHASE_VANISH: removes a block or two in every other frame, so that the eye can follow.
.proc step_vanish
        lda frame
        lsr
        bcs done
        lda #$FF                ; no more steps until the next call of run_gravity
        sta deadline
        jsr take_from_group
        bmi done
        jsr clear_cell
        lda #SOUND_MATCH
        jsr start_effect
        ldy chain
        lda chain_points_low - 1,y
        ldx chain_points_high - 1,y
        jmp add_score
done:   rts
.endproc

.rodata

; By phase. RTS goes to the byte after the address it pulls.
.linecont +
.define STEPS step_rest - 1, step_wait - 1, step_begin - 1, step_seek - 1, step_fall - 1, \
        step_land - 1, step_fill - 1, step_mark - 1, step_mark - 1, step_dig - 1, step_vanish - 1
steps_low:      .lobytes STEPS
steps_high:     .hibytes STEPS

; For each block, by the group's place in the chain.
.define CHAIN_POINTS $0020, $0040, $0080, $0160, $0320
chain_points_low:  .lobytes CHAIN_POINTS
chain_points_high: .hibytes CHAIN_POINTS
