; The string player's arithmetic of lengths, and its waiting, which counts interrupts as frames.

.include "audio/audio.inc"
.include "audio/player.inc"

.segment "BANKED_BSS"

spare_time: .res 1      ; the part of a frame that the notes so far have left over
dot:        .res 2
quotient:   .res 2
divisor:    .res 1
frames:     .res 2
gap:        .res 2

.segment "AUDIO"

; In: A = how many of the note make a whole note. Out: X/Y = its length.
.proc note_length
        ldx #<WHOLE_NOTE
        ldy #>WHOLE_NOTE
        .assert * = divide, error, "must fall through"
.endproc

; In: X/Y = dividend, A = divisor. Out: X/Y = quotient, A = remainder.
.proc divide
        sta divisor
        stx quotient
        sty quotient+1
        lda #0
        ldx #16
next:   asl quotient
        rol quotient+1
        rol
        bcs subtract
        cmp divisor
        bcc skip
subtract:
        sbc divisor
        inc quotient
skip:   dex
        bne next
        ldx quotient
        ldy quotient+1
        rts
.endproc

; In: X/Y = a length that dots may follow. Keeps X and Y.
.proc begin_dots
        stx dot
        sty dot+1
        rts
.endproc

; In: X/Y = length. Out: X/Y = the length with one more dot.
.proc add_dot
        lsr dot+1
        ror dot
        clc
        txa
        adc dot
        tax
        tya
        adc dot+1
        tay
        rts
.endproc

; Lets a note's time pass, and releases the voice for the last `play_spacing` eighths of it.
; In: X/Y = length. Out: carry set if STOP was pressed.
.proc wait_for_note
        clc
        txa
        adc spare_time
        tax
        bcc in_frames
        iny
in_frames:
        lda play_tempo
        jsr divide
        sta spare_time
        stx frames
        sty frames+1
        lda play_spacing
        beq wait_frames

        jsr split_off_gap
        jsr wait_frames
        bcs done
        jsr release_voice
        copy16 gap, frames
        bra wait_frames
done:   rts
.endproc

; Counts `frames` down. Out: carry set if STOP was pressed.
.proc wait_frames
next:   lda frames
        bne wait
        clc
        lda frames+1
        beq done
        dec frames+1
wait:   dec frames
        wai
        jsr STOP
        bne next
        sec
done:   rts
.endproc

; Moves `play_spacing` eighths of `frames`, rounded up, into `gap`.
.proc split_off_gap
        lda #7
        sta gap
        stz gap+1
        ldy #0                  ; the product's third byte
        ldx play_spacing
multiply:
        clc
        lda gap
        adc frames
        sta gap
        lda gap+1
        adc frames+1
        sta gap+1
        bcc added
        iny
added:  dex
        bne multiply

        tya
        .repeat 3
        lsr
        ror gap+1
        ror gap
        .endrepeat

        sec
        lda frames
        sbc gap
        sta frames
        lda frames+1
        sbc gap+1
        sta frames+1
        rts
.endproc
