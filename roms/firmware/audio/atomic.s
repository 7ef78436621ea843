; Programs call this bank with any RAM bank mapped, and from interrupt handlers too. So a routine
; that needs the variables in RAM bank 0 is short and runs with interrupts off. The long ones, which
; load instruments or play strings, leave interrupts alone and are built from the short ones.

.include "audio/audio.inc"

.zeropage

audio_pointer: .res 2

.segment "BANKED_BSS"

caller_bank: .res 1

.segment "AUDIO"

; Turns interrupts off and maps RAM bank 0. The `atomic` macro has pushed the caller's flags.
; Keeps A, X, Y and the carry.
.proc begin_atomic
        sei
        cld
        pha
        lda RAM_BANK
        stz RAM_BANK
        sta caller_bank
        pla
        rts
.endproc

; Returns from an atomic routine with the carry clear. Keeps A, X and Y.
.proc end_atomic_ok
        clc
        .assert * = end_atomic, error, "must fall through"
.endproc

; Returns from an atomic routine. Keeps A, X, Y and the carry.
.proc end_atomic
        pha
        lda caller_bank
        sta RAM_BANK
        pla
        bcs failed
        plp
        clc
        rts
failed: plp
        sec
        rts
.endproc
