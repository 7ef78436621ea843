; Conversions among the three ways of naming a note, by way of the MIDI number.
;
;   MIDI    60 is middle C
;   BASIC   the octave in the high nibble, and 1 to 12 for C to B in the low: $41
;   FM      the YM2151's KC, whose octaves start at C sharp and skip every fourth code: $3E
;
; Each takes the note in X and gives it in X, keeps Y and clobbers A. A note that does not exist in
; the form wanted gives the carry set, and zero in X and Y.

.include "audio/audio.inc"

.export notecon_bas2midi, notecon_midi2bas, notecon_fm2midi, notecon_midi2fm
.export notecon_bas2fm, notecon_fm2bas, no_such_note

OCTAVE       = 12
OCTAVE_COUNT = 8
LOWEST_BASIC = 12       ; C0
LOWEST_FM    = 13       ; C sharp 0

.segment "AUDIO"

.proc notecon_bas2midi
        txa
        and #$0F
        beq no_such_note
        cmp #OCTAVE + 1
        bcs no_such_note
        txa
        and #$7F
        tax
        lda basic_to_midi,x
        tax
        rts
.endproc

.proc notecon_fm2bas
        jsr notecon_fm2midi
        .assert * = notecon_midi2bas, error, "must fall through"
.endproc

.proc notecon_midi2bas
        cpx #LOWEST_BASIC
        bcc no_such_note
        cpx #LOWEST_BASIC + OCTAVE * OCTAVE_COUNT
        bcs no_such_note
        lda midi_to_basic-LOWEST_BASIC,x
        tax
        rts
.endproc

.proc notecon_fm2midi
        txa
        and #$7F
        tax
        lda fm_to_midi,x
        tax
        clc
        rts
.endproc

.proc notecon_bas2fm
        jsr notecon_bas2midi
        .assert * = notecon_midi2fm, error, "must fall through"     ; which also refuses note 0
.endproc

.proc notecon_midi2fm
        txa
        and #$7F
        tax
        cpx #LOWEST_FM
        bcc no_such_note
        cpx #LOWEST_FM + OCTAVE * OCTAVE_COUNT
        bcs no_such_note
        lda midi_to_fm-LOWEST_FM,x
        tax
        rts
.endproc

; How every conversion fails.
.proc no_such_note
        ldx #0
        ldy #0
        sec
        rts
.endproc

basic_to_midi:
        .repeat OCTAVE_COUNT * 16, note
        .byte LOWEST_BASIC + note / 16 * OCTAVE + note .mod 16 - 1
        .endrepeat

midi_to_basic:
        .repeat OCTAVE_COUNT * OCTAVE, step
        .byte step / OCTAVE * 16 + step .mod OCTAVE + 1
        .endrepeat

; A skipped code is taken as the one before it.
fm_to_midi:
        .repeat OCTAVE_COUNT * 16, code
        .byte LOWEST_FM + code - (code + 1) / 4
        .endrepeat

midi_to_fm:
        .repeat OCTAVE_COUNT * OCTAVE, step
        .byte step + step / 3
        .endrepeat
