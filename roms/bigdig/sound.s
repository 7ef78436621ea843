; Channel 0 plays effects. Channel 1 has the title's tune, the rumble of loose blocks and the
; warning that time is short, all worked out from the frame counter.

; Values of AUDC.
BUZZ            = 3
TONE            = 4
BASS            = 6
NOISE           = 8
LOW_TONE        = 12

SHORT_OF_TIME   = 12

; Four frames of an effect.
.macro note waveform, divider, volume
        .byte waveform << 4 | volume, divider
.endmacro

; Begins an effect, and ends the one before it.
.macro effect name
        .byte 0
        name = <(* - effects)
.endmacro

.rodata

; From the least important to the most: an effect never interrupts one further down.
effects:
    effect SOUND_STEP
        note NOISE, 6, 2
    effect SOUND_THUD
        note BASS, 24, 10
        note NOISE, 31, 6
        note NOISE, 31, 2
    effect SOUND_DIG
        note NOISE, 8, 9
        note NOISE, 16, 6
        note NOISE, 24, 3
    effect SOUND_CLANG
        note TONE, 7, 8
        note TONE, 7, 3
    effect SOUND_MATCH
        note TONE, 23, 8
        note TONE, 17, 8
        note TONE, 14, 5
    effect SOUND_LEVEL
        note LOW_TONE, 19, 9
        note LOW_TONE, 15, 9
        note LOW_TONE, 12, 9
        note TONE, 29, 9
        note TONE, 29, 6
        note TONE, 29, 3
    effect SOUND_TREASURE
        note TONE, 19, 9
        note TONE, 15, 9
        note TONE, 12, 9
        note TONE, 9, 9
        note TONE, 12, 5
        note TONE, 9, 5
        note TONE, 9, 2
    effect SOUND_HURT
        note NOISE, 20, 15
    .repeat 7, fall
        note LOW_TONE, 10 + 3 * fall, 12 - fall
    .endrepeat
    effect SOUND_OVER
    .repeat 4, fall
        note LOW_TONE, 19 + 4 * fall, 10
        note LOW_TONE, 19 + 4 * fall, 8
        note LOW_TONE, 19 + 4 * fall, 5
        note LOW_TONE, 19 + 4 * fall, 2
    .endrepeat
        .byte 0

; Sixteen notes in A minor, as dividers of LOW_TONE.
tune:   .byte 23, 23, 19, 15, 17, 19, 20, 26, 23, 23, 19, 15, 11, 12, 15, 20

.code

; In: A = a SOUND_ value.
.proc start_effect
        cmp sound_step
        bcc done
        sta sound_step
done:   rts
.endproc

; Clobbers A, X.
.proc play_effect
        lda frame
        and #3
        bne done
        ldx sound_step
        lda effects,x
        sta AUDV0
        beq finished
        lsr
        lsr
        lsr
        lsr
        sta AUDC0
        lda effects + 1,x
        sta AUDF0
        inx
        inx
        txa
finished:
        sta sound_step
done:   rts
.endproc

; Takes less than a line. Clobbers A, X, Y.
.proc play_background
        lda mode
        .assert MODE_TITLE = 0, error, "the title is tested by Z"
        beq title
        cmp #MODE_PLAY
        bne silence
        lda order
        and #PAUSED
        bne silence

        lda time_left
        cmp #SHORT_OF_TIME + 1
        bcs rumble
        lda frame
        and #%11100
        bne rumble
        ldx #TONE
        ldy #11
        lda #6
        bne play                ; always

rumble: lda fall_delay
        cmp #FALL_FRAMES + 1
        bcc silence
        ldx #BUZZ
        ldy #20
        lda #3
        bne play                ; always

title:  lda frame
        lsr
        lsr
        lsr
        lsr
        tax
        ldy tune,x
        ldx #LOW_TONE
        lda frame
        and #$0F
        eor #$0F                ; each note dies away
        lsr
play:   stx AUDC1
        sty AUDF1
        sta AUDV1
        rts

silence:
        lda #0
        sta AUDV1
        rts
.endproc
