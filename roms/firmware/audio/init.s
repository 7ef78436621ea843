; Putting the sound chips into a known, silent state.

.include "audio/audio.inc"

.export audio_init, ym_init, psg_init, ym_get_chip_type
.import ym_write, ym_release, ym_setatten, ym_loaddefpatches, psg_write, psg_setatten, reset_player

FASTEST_RELEASE   = $0F
CLEAR_TIMER_FLAGS = $30
HOLD_LFO          = $02
SQUARE_WAVE       = $3F
CHIP_YM2151       = 2

.segment "AUDIO"

; Resets both chips and loads the default instruments. Clobbers A, X, Y.
.proc audio_init
        jsr psg_init
        jsr ym_init
        jmp ym_loaddefpatches
.endproc

; Silences the PSG, with every voice a square wave on both sides. Clobbers A, X, Y.
.proc psg_init
        ldx #PSG_VOICES * 4 - 1
register:
        txa
        and #3
        tay
        lda voice_defaults,y
        jsr psg_write
        dex
        bpl register

        lda #PSG_VOICES - 1
voice:  pha
        ldx #0
        jsr psg_setatten
        pla
        dec
        bpl voice
        jmp reset_player

voice_defaults:
        .byte 0, 0, PAN_BITS, SQUARE_WAVE
.endproc

; Silences the YM2151 and clears its registers, with every channel on both sides.
; Out: carry set on error. Clobbers A, X, Y.
.proc ym_init
        jsr reset_player
        jsr fade_out
        bcs done

        lda #YM_CHANNELS - 1
channel:
        ldx #0
        jsr ym_setatten
        dec
        bpl channel

        lda #CLEAR_TIMER_FLAGS
        ldx #YM_TIMER_CONTROL
        jsr ym_write
        lda #YM_PMD_SELECT
        ldx #YM_PMD_AMD
        jsr ym_write
        lda #HOLD_LFO
        ldx #YM_TEST
        jsr ym_write

        ; Once round, so that the last write lets go of the LFO.
register:
        inx
        txa
        and #<~(YM_CHANNELS - 1)
        cmp #YM_RL_FB_CON
        beq both_sides
        lda #0
        bra write
both_sides:
        lda #PAN_BITS
write:  jsr ym_write
        bcs done
        cpx #YM_TEST
        bne register
        clc
done:   rts
.endproc

; Some boards carry the YM2164 instead, but not this one. Out: A = 2, for the YM2151.
.proc ym_get_chip_type
        lda #CHIP_YM2151
        rts
.endproc

; Releases every channel at the fastest rate. Out: carry set on error. Clobbers A, X, Y.
.proc fade_out
        lda #FASTEST_RELEASE
        ldx #YM_D1L_RR
operator:
        jsr ym_write
        bcs done
        inx
        bne operator

        ; Even that takes 7 ms, and the rates are about to be cleared. Going round the channels
        ; eight times passes what the rest of ym_init does not.
        lda #YM_CHANNELS * 8 - 1
channel:
        pha
        jsr ym_release
        pla
        dec
        bpl channel
done:   rts
.endproc
