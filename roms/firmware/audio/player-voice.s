; What the string player does to its voice, on whichever chip it is playing.

.include "audio/audio.inc"
.include "audio/player.inc"

.import notecon_midi2fm, ym_playnote, ym_release, ym_setatten, ym_setpan, ym_loadpatch
.import notecon_midi2psg, psg_playfreq, psg_release, psg_setatten, psg_setpan, bas_psgwav

; Goes on to one routine or the other, with the voice in A. Keeps X, Y and the carry.
.macro on_voice fm_routine, psg_routine
        lda play_voice
        bit play_mode
        bmi :+
        jmp fm_routine
:       jmp psg_routine
.endmacro

.segment "AUDIO"

; In: X = MIDI note.
.proc start_note
        ldy #0
        on_voice fm, psg

fm:     jsr notecon_midi2fm
        lsr play_tied
        inc play_tied
        lda play_voice
        jmp ym_playnote

psg:    jsr notecon_midi2psg
        lda play_voice
        jmp psg_playfreq
.endproc

.proc release_voice
        stz play_tied
        on_voice ym_release, psg_release
.endproc

; In: A = 0 to 63. The YM2151 would still be heard 63 steps down, so 0 mutes it outright.
.proc set_voice_volume
        ldx #YM_MUTE
        eor #FULL_VOLUME
        cmp #FULL_VOLUME
        bne audible
        bit play_mode
        bpl set
audible:
        tax
set:    on_voice ym_setatten, psg_setatten
.endproc

; In: A = 1 to 3.
.proc set_voice_panning
        tax
        on_voice ym_setpan, psg_setpan
.endproc

; In: A = an instrument's number, or the PSG's waveform byte.
.proc set_voice_instrument
        tax
        sec
        on_voice ym_loadpatch, bas_psgwav
.endproc
