; Scoring, and the clock that costs points.

.include "solitaire.inc"

.export score, reset_score, add_score, score_move, score_turn, take_back_score
.export tick_clock, clock_running, minutes, seconds

TO_FOUNDATION           = 10
WASTE_TO_TABLEAU        = 5
CARD_TURNED             = 5
FOUNDATION_TO_TABLEAU   = -15
RECYCLE_DRAW_ONE        = -150
RECYCLE_DRAW_THREE      = -20
TIME_PENALTY            = -2
PENALTY_SECONDS         = 10

VEGAS_STAKE             = -52
VEGAS_CARD              = 5

HALF_FRAMES_PER_SECOND  = 119   ; VERA shows 59.5 frames a second
LAST_MINUTE             = 99

.bss
score:          .res 2          ; signed: points, or dollars
clock_running:  .res 1
half_frames:    .res 1
seconds:        .res 1
minutes:        .res 1
penalty_due_in: .res 1          ; seconds

.code

; Sets the score and the clock for a new game. The clock waits for the first move.
.proc reset_score
        stz clock_running
        stz half_frames
        stz seconds
        stz minutes
        lda #PENALTY_SECONDS
        sta penalty_due_in
        ldax 0
        ldy options + Options::scoring
        beq store
        ldax VEGAS_STAKE
store:  stax score
        rts
.endproc

; Every change of the score during a game comes through here. A standard score stops at 0.
; In: A/X = points, signed.
.proc add_score
        clc
        adc score
        tay
        txa
        adc score+1
        bpl store
        ldx options + Options::scoring
        bne store
        lda #0
        tay
store:  sty score
        sta score+1
        rts
.endproc

; In: A/X = points that were added, signed.
.proc take_back_score
        eor #$FF
        tay
        txa
        eor #$FF
        tax
        iny
        bne negated
        inx
negated:
        tya
        bra add_score
.endproc

; Scores the move from `move_from` to `move_to`.
.proc score_move
        ldy options + Options::scoring
        bne score_vegas_move
        ldy move_to
        beq recycled
        cpy #WASTE
        beq nothing
        ldax TO_FOUNDATION
        cpy #TABLEAU
        bcc add_score
        ldy move_from
        ldax WASTE_TO_TABLEAU
        cpy #WASTE
        beq add_score
        ldax FOUNDATION_TO_TABLEAU
        cpy #TABLEAU
        bcc add_score
nothing:
        rts
recycled:
        ldax RECYCLE_DRAW_ONE
        ldy options + Options::draw
        beq add_score
        ldax RECYCLE_DRAW_THREE
        bra add_score
.endproc

; Las Vegas pays for a card that reaches a foundation, and takes the money back if it leaves.
.proc score_vegas_move
        lda move_to
        jsr is_foundation
        ldax VEGAS_CARD
        bcs pay
        lda move_from
        jsr is_foundation
        ldax -VEGAS_CARD
        bcs pay
        rts
pay:    jmp add_score
.endproc

; In: A = pile. Out: carry set if it is a foundation.
.proc is_foundation
        cmp #TABLEAU
        bcs no
        cmp #FOUNDATION
        rts
no:     clc
        rts
.endproc

; Scores a tableau card turned over.
.proc score_turn
        ldax CARD_TURNED
        bra add_standard_score
.endproc

; As add_score, for points that Las Vegas does not count.
.proc add_standard_score
        ldy options + Options::scoring
        bne done
        jmp add_score
done:   rts
.endproc

; Called once a frame.
.proc tick_clock
        lda clock_running
        and options + Options::timed
        beq done
        lda half_frames
        inc
        inc
        sta half_frames
        sec
        sbc #HALF_FRAMES_PER_SECOND
        bcc done
        sta half_frames
        jsr count_second
        dec penalty_due_in
        bne show
        lda #PENALTY_SECONDS
        sta penalty_due_in
        ldax TIME_PENALTY
        jsr add_standard_score
show:   jmp draw_status
done:   rts
.endproc

; The clock's face stops at 99:59.
.proc count_second
        lda seconds
        cmp #59
        beq new_minute
        inc seconds
        rts
new_minute:
        lda minutes
        cmp #LAST_MINUTE
        beq done
        inc minutes
        stz seconds
done:   rts
.endproc
