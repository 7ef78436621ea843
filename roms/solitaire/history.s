; Undo. The last 255 moves are kept in a ring, as an array for each field.

.include "solitaire.inc"

.export clear_history, open_record, close_record, undo_move, has_moves, history_length

RING_SIZE = 256

.bss
history_length:     .res 1
moves_forgotten:    .res 1      ; not 0 once the ring has overflowed
history_next:       .res 1
score_before:       .res 2

record_from:        .res RING_SIZE
record_to:          .res RING_SIZE
record_count:       .res RING_SIZE
record_turned:      .res RING_SIZE
record_fan_start:   .res RING_SIZE
record_points_low:  .res RING_SIZE      ; what the move really scored, after stopping at 0
record_points_high: .res RING_SIZE

.code

.proc clear_history
        stz history_length
        stz moves_forgotten
        rts
.endproc

; Out: Z clear if a game is under way: it is neither as it was dealt, nor won.
.proc has_moves
        lda history_length
        ora moves_forgotten
        rts
.endproc

; Call before a move is scored.
.proc open_record
        stz move_turned
        lda score
        ldx score+1
        stax score_before
        rts
.endproc

; Call once it is scored, with no frame waited since open_record. In: the move_ variables.
.proc close_record
        ldx history_next
        lda move_from
        sta record_from,x
        lda move_to
        sta record_to,x
        lda move_count
        sta record_count,x
        lda move_turned
        sta record_turned,x
        lda fan_start
        sta record_fan_start,x
        sec
        lda score
        sbc score_before
        sta record_points_low,x
        lda score+1
        sbc score_before+1
        sta record_points_high,x
        inc history_next
        inc history_length
        bne done
        dec history_length
        lda #1
        sta moves_forgotten
done:   rts
.endproc

; Takes back the last move and its points. Time, and what it has cost, stay spent.
.proc undo_move
        lda history_length
        beq done
        jsr take_record
        ldax sound_undo
        jsr play_sound
        jsr reverse_move
        jmp draw_status
done:   rts
.endproc

; Moves the newest record into the move_ variables, and restores the fan and the score.
.proc take_record
        dec history_length
        dec history_next
        ldy history_next
        lda record_from,y
        sta move_from
        lda record_to,y
        sta move_to
        lda record_count,y
        sta move_count
        lda record_turned,y
        sta move_turned
        lda record_fan_start,y
        sta fan_start
        lda record_points_low,y
        ldx record_points_high,y
        jmp take_back_score
.endproc

.proc reverse_move
        ldy move_from
        ldx move_to
        beq unrecycle
        cpx #WASTE
        beq turn_back

        lda move_turned
        beq fly_back
        ldx move_from
        jsr turn_top_card
        jsr draw_pile
fly_back:
        ldx move_to
        lda move_count
        jsr lift_cards
        ldx move_from
        lda #PACE_GLIDE
        jsr fly_to_pile
        ldx move_from
        jmp land_hand

unrecycle:
        dec pass
turn_back:
        jmp turn_cards
.endproc
