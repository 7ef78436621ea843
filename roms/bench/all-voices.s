; A benchmark that keeps all of the X16's sound busy: 8 FM channels with vibrato and tremolo, in all
; 8 connections; 16 PSG voices in all 4 waveforms; and 16-bit stereo PCM at the full rate.
; It makes no firmware call, so it does the same work under any ROM.

VERA_ADDR_L = $9F20
VERA_ADDR_M = $9F21
VERA_ADDR_H = $9F22
VERA_DATA0  = $9F23
VERA_CTRL   = $9F25
VERA_IEN    = $9F26
VERA_ISR    = $9F27
AUDIO_CTRL  = $9F3B
AUDIO_RATE  = $9F3C
AUDIO_DATA  = $9F3D
YM_ADDRESS  = $9F40
YM_DATA     = $9F41

VRAM_PSG      = $1F9C0
ADDR_STEP_1   = $10
IRQ_VSYNC     = $01
PCM_FORMAT    = $B6     ; reset the FIFO; 16 bits, stereo, volume 6
PCM_FULL_RATE = 128
PSG_VOICES    = 16
PSG_VOLUME    = $C0 | 28

YM_CHANNELS      = 8
YM_KON           = $08
YM_RL_FB_CON     = $20
YM_KC            = $28
YM_PMS_AMS       = $38
YM_BOTH_SIDES    = $C0
YM_FEEDBACK      = 5 << 3
YM_ALL_OPERATORS = $78

.include "basic-stub.inc"

.proc main
        sei                             ; WAI still ends at each vertical blank
        stz VERA_CTRL
        lda #IRQ_VSYNC
        sta VERA_IEN
        jsr start_fm
        lda #PCM_FORMAT
        sta AUDIO_CTRL
        jsr fill_fifo
        lda #PCM_FULL_RATE
        sta AUDIO_RATE

next:   jsr fill_fifo
        jsr update_psg
        jsr strike_next_channel
        inc frame
        wai
        lda #IRQ_VSYNC
        sta VERA_ISR
        bra next
.endproc

; Sets the LFO going, gives every channel an instrument and strikes them all. Clobbers A, X, Y.
.proc start_fm
        ldy #0
setting:
        ldx lfo_settings,y
        lda lfo_settings+1,y
        jsr write_ym
        iny
        iny
        cpy #instrument - lfo_settings
        bne setting

        ldx #YM_PMS_AMS
register:
        txa
        lsr
        lsr
        lsr
        tay
        lda instrument - YM_PMS_AMS / YM_CHANNELS,y
        jsr write_ym
        inx
        bne register

channel:
        lda frame
        ora #YM_RL_FB_CON
        tax
        eor #YM_RL_FB_CON ^ (YM_BOTH_SIDES | YM_FEEDBACK)
        jsr write_ym                    ; the channel's number is also its connection
        jsr strike_next_channel
        inc frame
        lda frame
        cmp #YM_CHANNELS
        bne channel
        rts
.endproc

; Starts a note on the channel that the frame count picks. Clobbers A, X, Y.
.proc strike_next_channel
        lda frame
        and #YM_CHANNELS - 1
        tay
        ora #YM_KC
        tax
        lda chord,y
        jsr write_ym
        ldx #YM_KON
        tya
        jsr write_ym
        ora #YM_ALL_OPERATORS
        jmp write_ym
.endproc

; In: A = value, X = register. Keeps all registers.
.proc write_ym
wait:   bit YM_DATA
        bmi wait
        stx YM_ADDRESS
        nop
        nop
        nop
        sta YM_DATA
        rts
.endproc

; Writes all of the PSG's registers, as a music player would, with a pulse width that moves.
; Clobbers A, X.
.proc update_psg
        lda #<VRAM_PSG
        sta VERA_ADDR_L
        lda #>VRAM_PSG
        sta VERA_ADDR_M
        lda #^VRAM_PSG | ADDR_STEP_1
        sta VERA_ADDR_H
        ldx #0
voice:  lda harmonics,x
        sta VERA_DATA0
        lda harmonics+1,x
        sta VERA_DATA0
        lda #PSG_VOLUME
        sta VERA_DATA0
        lda frame
        and #$3F
        ora harmonics+2,x
        sta VERA_DATA0
        inx
        inx
        inx
        cpx #PSG_VOICES * 3
        bne voice
        rts
.endproc

; Tops the FIFO up from the wave. Clobbers A, X.
.proc fill_fifo
        ldx wave_position
        bra test
next:   lda wave,x
        sta AUDIO_DATA
        inx
test:   bit AUDIO_CTRL
        bpl next
        stx wave_position
        rts
.endproc

frame:         .byte 0
wave_position: .byte 0

; Register and value: LFRQ of about 5 Hz, AMD, PMD, and the triangle wave.
lfo_settings:
        .byte $18, $C8, $19, $10, $19, $80 | $10, $1B, $02

; A value for each eight registers from $38 up. No envelope fades out.
instrument:
        .byte $51                       ; PMS, AMS
        .byte $01, $33, $72, $01        ; DT1, MUL
        .byte 30, 34, 32, 26            ; TL
        .byte 28, 26, 27, 25            ; KS, AR
        .byte $8C, $8A, $8B, $89        ; AMS-EN, D1R
        .byte 2, 2, 2, 2                ; DT2, D2R
        .byte $27, $37, $27, $17        ; D1L, RR

; A major, from A2 up.
chord:  .byte $2A, $34, $3A, $40, $44, $4A, $50, $54

; For each PSG voice, a harmonic of 110 Hz and a waveform.
harmonics:
        .repeat PSG_VOICES, voice
        .word 295 * (voice + 1)
        .byte (voice & 3) << 6
        .endrepeat

; 64 frames of a sawtooth that rises on the left and falls on the right.
wave:
        .repeat 64, step
        .word (step * $400) ^ $8000, (step * $400) ^ $7FFF
        .endrepeat
