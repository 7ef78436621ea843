; Starting and stopping notes on the YM2151.

.include "audio/audio.inc"

.export ym_setnote, ym_playnote, ym_trigger, ym_release
.import ym_write

ALL_OPERATORS = $78

.segment "AUDIO"

; Sets a channel's pitch.
; In: A = channel, X = KC, Y = KF. Out: carry set on error. Clobbers A, X, Y.
.proc ym_setnote
        phx
        and #YM_CHANNELS - 1
        ora #YM_KF
        tax
        tya
        jsr ym_write
        txa
        eor #YM_KF ^ YM_KC
        tax
        pla
        bcs done
        jmp ym_write
done:   rts
.endproc

; Sets a channel's pitch and presses its key.
; In: A = channel, X = KC, Y = KF; carry set to let a note that is playing go on at the new pitch.
; Out: carry set on error. Clobbers A, X, Y.
.proc ym_playnote
        php
        pha
        jsr ym_setnote
        pla
        bcs failed
        plp
        bra ym_trigger
failed: plp
        sec
        rts
.endproc

; Presses a channel's key.
; In: A = channel; carry clear to release it first. Out: carry set on error. Clobbers A, X, Y.
.proc ym_trigger
        bcs press
        jsr ym_release
        bcc press
        rts
press:  and #YM_CHANNELS - 1
        ora #ALL_OPERATORS
        ldx #YM_KON
        jmp ym_write
.endproc

; Releases a channel's key. In: A = channel. Out: A = channel; carry set on error. Clobbers X, Y.
.proc ym_release
        and #YM_CHANNELS - 1
        ldx #YM_KON
        jmp ym_write
.endproc
