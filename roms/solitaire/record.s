; What is kept from one start to the next: the options, the games won and the best scores.
;
; The file is read again before each change. An emulator may have taken this machine back in time, or
; be running another on the same drive, and then the file knows more than memory does.

.include "solitaire.inc"

.export record, refresh_record, record_options, note_deal, record_win, record_score
.export best_score, is_new_best

MOST_WINS = 9999                ; all that the plaque has room for

.bss
record:         .tag Record
is_unsaved:     .res 1          ; not 0 if the drive refused the last change
deal_id:        .res DEAL_ID_SIZE
opening_score:  .res 2
is_new_best:    .res 1          ; not 0 if this game has beaten the best score
sum:            .res 2

.code

; Reads the file. One that is missing or is not a sound record counts as a blank one.
.proc refresh_record
        lda is_unsaved
        bne done
        jsr read_record
        bcs blank_record
        jsr check_record
        bne blank_record
done:   rts
.endproc

.proc blank_record
        ldx #.sizeof(Record)
clear:  stz record-1,x
        dex
        bne clear
        ldx #Record::wins - 1
copy:   lda blank_heading,x
        sta record,x
        dex
        bpl copy
        rts
.endproc

; Out: Z set if the signature, each option and the checksum are right.
.proc check_record
        ldx #Record::settings
signature:
        lda record-1,x
        cmp blank_heading-1,x
        bne done
        dex
        bne signature

        ldx #.sizeof(Options)
option: lda last_choices-1,x
        cmp record + Record::settings - 1,x
        bcc done
        dex
        bne option

        jsr sum_record
        cmp record + Record::checksum
        bne done
        cpx record + Record::checksum + 1
done:   rts
.endproc

; Out: A = the sum of the bytes before the checksum, X = the sum of those running sums.
.proc sum_record
        stz sum
        stz sum+1
        ldx #0
next:   clc
        lda record,x
        adc sum
        sta sum
        clc
        adc sum+1
        sta sum+1
        inx
        cpx #Record::checksum
        bne next
        lda sum
        ldx sum+1
        rts
.endproc

.proc store_record
        jsr sum_record
        stax record + Record::checksum
        jsr write_record
        stz is_unsaved
        rol is_unsaved
        rts
.endproc

; Keeps `options` for the next start.
.proc record_options
        jsr refresh_record
        copy_options options, record + Record::settings
        bra store_record
.endproc

; Call once the deck is shuffled. The wins are part of the id because a machine whose clock always
; starts at the same time deals the same cards, and winning those again is another win.
.proc note_deal
        stz is_new_best
        lda score
        ldx score+1
        stax opening_score
        .repeat 2, index
        lda random_state+index
        eor record + Record::wins + index
        sta deal_id+index
        lda random_state+2+index
        sta deal_id+2+index
        .endrepeat
        rts
.endproc

; Counts the game as won, unless it has been counted before, and offers its score.
.proc record_win
        jsr refresh_record
        jsr raise_best
        jsr find_deal
        beq store_record
        jsr remember_deal
        lda record + Record::wins
        cmp #<MOST_WINS
        lda record + Record::wins + 1
        sbc #>MOST_WINS
        bcs store_record
        inc record + Record::wins
        bne store_record
        inc record + Record::wins + 1
        bra store_record
.endproc

; Offers the score of a game that is being left. One that scored nothing sets no record.
.proc record_score
        jsr refresh_record
        lda score
        cmp opening_score
        bne offer
        lda score+1
        cmp opening_score+1
        beq done
offer:  jsr raise_best
        bcc done
        jmp store_record
done:   rts
.endproc

; Out: Z set if this deal is among the last ones won.
.proc find_deal
        ldx #RECENT_WINS * DEAL_ID_SIZE
next:   .repeat ::DEAL_ID_SIZE
        dex
        .endrepeat
        bmi done
        .repeat ::DEAL_ID_SIZE, index
        lda record + Record::won_deals + index,x
        cmp deal_id+index
        bne next
        .endrepeat
done:   rts
.endproc

.proc remember_deal
        ldx #(RECENT_WINS - 1) * DEAL_ID_SIZE - 1
shift:  lda record + Record::won_deals,x
        sta record + Record::won_deals + DEAL_ID_SIZE,x
        dex
        bpl shift
        ldx #DEAL_ID_SIZE - 1
copy:   lda deal_id,x
        sta record + Record::won_deals,x
        dex
        bpl copy
        rts
.endproc

; Out: carry set if `score` beat the best for these rules, and has taken its place.
.proc raise_best
        jsr index_rules
        lda score+1
        eor #>SCORE_BIAS
        tax
        lda record + Record::bests,y
        cmp score
        txa
        eor #$FF
        adc record + Record::bests + 1,y        ; carry is set if the best is as high
        bcs lower
        lda score
        sta record + Record::bests,y
        txa
        sta record + Record::bests + 1,y
        inc is_new_best
        sec
        rts
lower:  clc
        rts
.endproc

; Out: carry set and A/X = the best score for the rules in `options`; carry clear if there is none.
.proc best_score
        jsr index_rules
        lda record + Record::bests + 1,y
        cmp #1
        eor #>SCORE_BIAS
        tax
        lda record + Record::bests,y
        rts
.endproc

; Every rule changes what can be scored, so each set has a best of its own. Out: Y = its offset.
.proc index_rules
        lda options + Options::difficulty
        asl
        ora options + Options::shuffle
        asl
        ora options + Options::timed
        asl
        ora options + Options::scoring
        asl
        ora options + Options::draw
        asl
        tay
        rts
.endproc

.rodata
blank_heading:
        .byte "SOL", 1
default_options:
        .byte DRAW_ONE, STANDARD, ON, MEDIUM, FULL_SHUFFLE, 0, ON
        .assert * - blank_heading = Record::wins, error, "the heading is all that precedes the wins"
last_choices:
        .byte DRAW_THREE, LAS_VEGAS, ON, HARD, FULL_SHUFFLE, BACK_COUNT - 1, ON
