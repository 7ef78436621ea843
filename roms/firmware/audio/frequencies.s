; Conversions among notes, hertz and the PSG's frequency unit, which is 48828.125 / 2^17 Hz.
;
; A frequency is in X (low) and Y (high). A note is in X, with a fraction of a semitone in the top
; six bits of Y. Each routine clobbers A, and fails with the carry set and zero in X and Y.

.include "audio/audio.inc"

.export notecon_midi2psg, notecon_bas2psg, notecon_fm2psg, notecon_freq2psg
.export notecon_psg2midi, notecon_psg2bas, notecon_psg2fm
.export notecon_freq2midi, notecon_freq2bas, notecon_freq2fm
.import notecon_bas2midi, notecon_fm2midi, notecon_midi2bas, notecon_midi2fm, no_such_note

NOTE_COUNT    = 128
FRACTION_BITS = $FC

; A hertz is 2749/1024 of the PSG's units, to 0.14 of a cent.
UNITS_PER_HERTZ = 2749
UNIT_SHIFT      = 10
HIGHEST_HERTZ   = 24411

.segment "BANKED_BSS"

value:    .res 2
step:     .res 2
fraction: .res 1

.segment "AUDIO"

.proc notecon_bas2psg
        jsr notecon_bas2midi
        bcc notecon_midi2psg
        rts
.endproc

.proc notecon_fm2psg
        jsr notecon_fm2midi
        .assert * = notecon_midi2psg, error, "must fall through"
.endproc

; The fraction's bits add a half, a quarter and so on of the distance to the next note.
.proc notecon_midi2psg
        atomic
        tya
        and #FRACTION_BITS
        sta fraction
        txa
        and #NOTE_COUNT - 1
        tax
        jsr load_step
        ldy note_high,x
        lda note_low,x
        tax

next:   lsr step+1
        ror step
        asl fraction
        bcc skip
        clc
        txa
        adc step
        tax
        tya
        adc step+1
        tay
skip:   lda fraction
        bne next
        jmp end_atomic_ok
.endproc

.proc notecon_freq2psg
        cpx #<(HIGHEST_HERTZ + 1)
        tya
        sbc #>(HIGHEST_HERTZ + 1)
        bcc multiply
        jmp no_such_note

        ; The constant's whole part is 2. Each set bit of its fraction adds a half, a quarter and so
        ; on of the frequency, which the bit just shifted out rounds.
multiply:
        atomic
        stx step
        sty step+1
        txa
        asl
        sta value
        tya
        rol
        sta value+1
        ldx #UNIT_SHIFT - 1
next:   lsr step+1
        ror step
        lda multiplier_bits,x
        beq skip
        lda value
        adc step
        sta value
        lda value+1
        adc step+1
        sta value+1
skip:   dex
        bpl next
        ldx value
        ldy value+1
        jmp end_atomic_ok

multiplier_bits:
        .repeat ::UNIT_SHIFT, place
        .byte UNITS_PER_HERTZ >> place & 1
        .endrepeat
.endproc

; The next five need no test between their steps, as each step refuses the zero of a failure.
.proc notecon_freq2fm
        jsr notecon_freq2psg
        .assert * = notecon_psg2fm, error, "must fall through"
.endproc

.proc notecon_psg2fm
        jsr notecon_psg2midi
        jmp notecon_midi2fm
.endproc

.proc notecon_freq2bas
        jsr notecon_freq2psg
        .assert * = notecon_psg2bas, error, "must fall through"
.endproc

.proc notecon_psg2bas
        jsr notecon_psg2midi
        jmp notecon_midi2bas
.endproc

.proc notecon_freq2midi
        jsr notecon_freq2psg
        .assert * = notecon_psg2midi, error, "must fall through"
.endproc

.proc notecon_psg2midi
        atomic
        stx value
        sty value+1
        jsr find_note
        sec
        lda value
        sbc note_low,x
        sta value
        lda value+1
        sbc note_high,x
        sta value+1
        bcc out_of_range
        cpx #NOTE_COUNT - 1
        bne in_range
        ora value
        bne out_of_range
in_range:
        jsr find_fraction
        jmp end_atomic_ok
out_of_range:
        jsr no_such_note
        jmp end_atomic
.endproc

; A binary search. Out: X = the highest note that is not above `value`, or 0. Clobbers A, Y.
.proc find_note
        ldx #0
        lda #NOTE_COUNT / 2
        sta step
next:   txa
        ora step
        tay
        lda value
        cmp note_low,y
        lda value+1
        sbc note_high,y
        bcc too_high
        tya
        tax
too_high:
        lsr step
        bne next
        rts
.endproc

; In: X = note, `value` = how far above it the frequency lies. Out: Y = the fraction. Clobbers A.
.proc find_fraction
        jsr load_step
        stz fraction
        lda #$80
next:   pha
        lsr step+1
        ror step
        lda step
        ora step+1
        cmp #1
        bcc skip                ; low notes are too close together for the last bits
        lda value
        sbc step
        tay
        lda value+1
        sbc step+1
        bcc skip
        sty value
        sta value+1
skip:   pla
        bcc unused
        tsb fraction
unused: lsr
        and #FRACTION_BITS
        bne next
        ldy fraction
        rts
.endproc

; In: X = note. Out: `step` = the distance to the next. Clobbers A.
.proc load_step
        lda step_low,x
        sta step
        lda step_high,x
        sta step+1
        rts
.endproc

; Notes 120 to 131 in equal temperament from A = 440 Hz, and the distance from each to the next.
.define TOP_NOTES 22473, 23809, 25225, 26725, 28314, 29998, 31782, 33672, 35674, 37795, 40043, 42424
.define TOP_STEPS 1336, 1415, 1499, 1589, 1683, 1783, 1889, 2002, 2121, 2247, 2381, 2522

; A table of one byte of each note's value: that of the top octave, halved for each octave below.
.macro note_table byte_shift, top_octave
        .repeat NOTE_COUNT, note
        .byte <(.mid(note .mod 12 * 2, 1, {top_octave}) >> (10 - note / 12 + byte_shift))
        .endrepeat
.endmacro

note_low:  note_table 0, {TOP_NOTES}
note_high: note_table 8, {TOP_NOTES}
step_low:  note_table 0, {TOP_STEPS}
step_high: note_table 8, {TOP_STEPS}
