; The calls behind BASIC's sound statements, which take notes in BASIC's form or in hertz.
; Each gives the carry set on error, and clobbers A, X and Y.

.include "audio/audio.inc"

.export bas_fmnote, bas_fmfreq, bas_fmvib, bas_psgnote, bas_psgfreq, psg_release
.import notecon_bas2fm, notecon_freq2fm, notecon_bas2psg, notecon_freq2psg
.import ym_write, ym_playnote, ym_release, psg_playfreq, psg_setvol

FIRST_IDLE_NOTE = 13
LFO_TRIANGLE    = 2

.segment "AUDIO"

; Plays a note on the YM2151. Note 0 of an octave releases the channel, and 13 to 15 do nothing.
; In: A = channel, X = note, Y = fraction; carry set to go on without a new attack.
.proc bas_fmnote
        php
        pha
        txa
        and #$0F
        beq release_fm
        cmp #FIRST_IDLE_NOTE
        bcs idle
        jsr notecon_bas2fm
        bra play_fm
idle:   pla
        plp
        clc
        rts
.endproc

; Plays a frequency on the YM2151; zero releases the channel.
; In: A = channel, X/Y = hertz; carry set to go on without a new attack.
.proc bas_fmfreq
        php
        pha
        txa
        bne convert
        tya
        beq release_fm
convert:
        jsr notecon_freq2fm
        .assert * = play_fm, error, "must fall through"
.endproc

; In: the result of a conversion, with the channel and the caller's flags on the stack.
.proc play_fm
        pla
        bcs failed
        plp
        jmp ym_playnote
failed: plp
        sec
        rts
.endproc

; In: the channel and the caller's flags on the stack.
.proc release_fm
        pla
        plp
        jmp ym_release
.endproc

; Sets the LFO to a triangle. In: A = speed, X = depth of both vibrato and tremolo.
.proc bas_fmvib
        phx
        ldx #YM_LFRQ
        jsr ym_write
        pla
        ldx #YM_PMD_AMD
        jsr ym_write
        eor #YM_PMD_SELECT
        jsr ym_write
        lda #LFO_TRIANGLE
        ldx #YM_CT_W
        jmp ym_write
.endproc

; Plays a note on the PSG. Note 0 of an octave silences the voice, and 13 to 15 do nothing.
; In: A = voice, X = note, Y = fraction.
.proc bas_psgnote
        pha
        txa
        and #$0F
        beq release_psg
        cmp #FIRST_IDLE_NOTE
        bcs idle
        jsr notecon_bas2psg
        bra play_psg
idle:   pla
        clc
        rts
.endproc

; Plays a frequency on the PSG; zero silences the voice. In: A = voice, X/Y = hertz.
.proc bas_psgfreq
        pha
        txa
        bne convert
        tya
        beq release_psg
convert:
        jsr notecon_freq2psg
        .assert * = play_psg, error, "must fall through"
.endproc

; In: the result of a conversion, with the voice on the stack.
.proc play_psg
        pla
        bcs failed
        jmp psg_playfreq
failed: rts
.endproc

; In: the voice on the stack.
.proc release_psg
        pla
        .assert * = psg_release, error, "must fall through"
.endproc

; Silences a voice. In: A = voice.
.proc psg_release
        ldx #0
        jmp psg_setvol
.endproc
