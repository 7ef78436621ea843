; The FM and PSG statements. They check their arguments, and leave the rest to the audio API in bank 10.

.include "x16.inc"

.import bas_fmnote, bas_fmfreq, bas_fmvib, bas_fmplaystring, bas_fmchordstring, bas_playstringvoice
.import bas_psgnote, bas_psgfreq, bas_psgwav, bas_psgplaystring, bas_psgchordstring
.import ym_init, ym_loaddefpatches, ym_loadpatch, ym_playdrum, ym_setatten, ym_setpan, ym_write
.import psg_init, psg_setatten, psg_setpan
.export do_fminit, do_fmnote, do_fmdrum, do_fminst, do_fmvib, do_fmfreq, do_fmvol, do_fmpan
.export do_fmplay, do_fmchord, do_fmpoke
.export do_psginit, do_psgnote, do_psgvol, do_psgwav, do_psgfreq, do_psgpan, do_psgplay, do_psgchord

FM_CHANNELS      = 8
PSG_VOICES       = 16
INSTRUMENT_COUNT = 163
FIRST_DRUM       = 25
LAST_DRUM        = 87
DEPTH_LIMIT      = 128
FULL_VOLUME      = 63
FM_SILENT        = $7F
PAN_BOTH         = 3
FM_LOWEST_HERTZ  = 17
FM_HERTZ_LIMIT   = 4435
PSG_HERTZ_LIMIT  = 24320

voice = locals                          ; or the FM channel

; Ends a statement with a call that takes the voice in A. Keeps X, Y and the carry for it.
.macro finish_with routine
        lda voice
        jsr_far routine
        rts
.endmacro

.segment "BASIC"

.proc do_fminit
        jsr_far ym_init
        jsr_far ym_loaddefpatches
        rts
.endproc

.proc do_psginit
        jsr_far psg_init
        rts
.endproc

; FMNOTE channel,note
.proc do_fmnote
        jsr read_channel
        jsr read_note
        finish_with bas_fmnote
.endproc

; PSGNOTE voice,note
.proc do_psgnote
        jsr read_voice
        jsr read_note
        finish_with bas_psgnote
.endproc

; A note has its octave in the high nibble. Out: X = the note, Y = 0, and C = 1 if it was negative,
; which asks for no new attack.
.proc read_note
        jsr read_number
        lda fac + Float::sign
        asl
        php
        jsr float_abs
        jsr number_to_byte
        bmi too_high
        ldy #0
        plp
        rts
too_high:
        raise OCTAVE
.endproc

; FMFREQ channel,hertz, where 0 releases the note.
.proc do_fmfreq
        jsr read_channel
        jsr read_word
        tya
        bne high
        txa
        beq play
        cpx #FM_LOWEST_HERTZ
        bcc bad_frequency
high:   cpx #<FM_HERTZ_LIMIT
        tya
        sbc #>FM_HERTZ_LIMIT
        bcs bad_frequency
play:   clc
        finish_with bas_fmfreq
.endproc

; PSGFREQ voice,hertz
.proc do_psgfreq
        jsr read_voice
        jsr read_word
        cpy #>PSG_HERTZ_LIMIT
        .assert <PSG_HERTZ_LIMIT = 0, error
        bcs bad_frequency
        finish_with bas_psgfreq
.endproc

.proc bad_frequency
        raise FREQUENCY
.endproc

; FMDRUM channel,drum, where 0 silences the channel.
.proc do_fmdrum
        jsr read_channel
        read_limited LAST_DRUM + 1, DRUM
        txa
        beq play
        cpx #FIRST_DRUM
        bcc unknown
play:   finish_with ym_playdrum
unknown:
        raise DRUM
.endproc

; FMINST channel,instrument
.proc do_fminst
        jsr read_channel
        read_limited INSTRUMENT_COUNT, INSTRUMENT
        sec
        finish_with ym_loadpatch
.endproc

; FMVIB speed,depth
.proc do_fmvib
        jsr read_byte
        pha
        read_next_limited DEPTH_LIMIT, DEPTH
        pla
        jsr_far bas_fmvib
        rts
.endproc

; FMPOKE register,value
.proc do_fmpoke
        jsr read_byte
        pha
        jsr read_next_byte
        plx
        jsr_far ym_write
        rts
.endproc

; PSGWAV voice,waveform
.proc do_psgwav
        jsr read_voice
        jsr read_byte
        finish_with bas_psgwav
.endproc

; FMVOL channel,volume. The chip is still heard at 63 steps down, so 0 goes all the way.
.proc do_fmvol
        jsr read_channel
        jsr read_attenuation
        cpx #FULL_VOLUME
        bne set
        ldx #FM_SILENT
set:    finish_with ym_setatten
.endproc

; PSGVOL voice,volume
.proc do_psgvol
        jsr read_voice
        jsr read_attenuation
        finish_with psg_setatten
.endproc

; Out: X = how far the volume is below full.
.proc read_attenuation
        read_limited FULL_VOLUME + 1, VOLUME
        eor #FULL_VOLUME
        tax
        rts
.endproc

; FMPAN channel,sides
.proc do_fmpan
        jsr read_channel
        jsr read_pan
        finish_with ym_setpan
.endproc

; PSGPAN voice,sides
.proc do_psgpan
        jsr read_voice
        jsr read_pan
        finish_with psg_setpan
.endproc

; Out: X = 1 for left, 2 for right or 3 for both.
.proc read_pan
        read_limited PAN_BOTH + 1, PAN
        txa
        beq neither
        rts
neither:
        raise PAN
.endproc

; FMPLAY channel,music, and the three like it.
.macro music_statement name, read_first, routine
.proc name
        jsr read_first
        jsr read_music
        jsr_far routine
        rts
.endproc
.endmacro

music_statement do_fmplay,   read_channel, bas_fmplaystring
music_statement do_fmchord,  read_channel, bas_fmchordstring
music_statement do_psgplay,  read_voice,   bas_psgplaystring
music_statement do_psgchord, read_voice,   bas_psgchordstring

; Also tells the player the voice. Out: as from take_string.
.proc read_music
        lda voice
        jsr_far bas_playstringvoice
        jmp read_string
.endproc

; These two read the first argument into `voice`, and the comma after it.
.proc read_channel
        lda #FM_CHANNELS
        bra read_voice_below
.endproc

.proc read_voice
        lda #PSG_VOICES
        ; falls through
.endproc

.proc read_voice_below
        ldx #Error::CHANNEL
        jsr read_below
        sta voice
        jmp expect_comma
.endproc
