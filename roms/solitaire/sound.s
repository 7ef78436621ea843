; Sound effects on VERA's PSG.
;
; An effect is a list of notes. Each note takes the next of four voices and then fades by itself, so
; the notes of a chime, or of two quick moves, ring over one another.

.include "solitaire.inc"

.export play_sound, play_chime, update_sound
.export sound_lift, sound_place, sound_draw, sound_deal, sound_recycle
.export sound_refuse, sound_undo, sound_click, sound_win

VOICE_COUNT     = 4
VOICE_BYTES     = 4
VOLUME_REGISTER = 2
BOTH_SIDES      = $C0

SQUARE          = $3F           ; a pulse at half width
TRIANGLE        = $BF
NOISE           = $FF

CHIME_VOLUME    = 58
CHIME_FADE      = 2

.struct Note
        volume      .byte       ; 0-63
        fade        .byte       ; volume lost each frame
        waveform    .byte
        frequency   .word
        frames      .byte       ; until the next note; 0 in an effect's last
.endstruct

.define frequency_word(hertz) ((hertz) * 131072 / 48828)

.macro note hertz, waveform, volume, fade, frames
        .byte volume, fade, waveform
        .word frequency_word(hertz)
        .byte frames
.endmacro

.zeropage
next_note:  .res 2

.bss
frames_to_note: .res 1          ; 0 while no effect is playing
last_voice:     .res 1
volumes:        .res VOICE_COUNT
fades:          .res VOICE_COUNT
chime:          .tag Note

.code

; In: A/X = effect.
.proc play_sound
        ldy options + Options::sound
        beq done
        stax next_note
        bra start_note
done:   rts
.endproc

; In: A = rank, which climbs a major scale.
.proc play_chime
        asl
        tax
        lda scale-2,x
        sta chime + Note::frequency
        lda scale-1,x
        sta chime + Note::frequency + 1
        lda #CHIME_VOLUME
        sta chime + Note::volume
        lda #CHIME_FADE
        sta chime + Note::fade
        lda #TRIANGLE
        sta chime + Note::waveform
        ldax chime
        bra play_sound
.endproc

; Starts the note at `next_note`.
.proc start_note
        lda last_voice
        inc
        and #VOICE_COUNT - 1
        sta last_voice
        tax
        lda #0
        jsr seek_voice
        ldy #Note::frequency
        lda (next_note),y
        sta VERA_DATA0
        iny
        lda (next_note),y
        sta VERA_DATA0
        lda (next_note)
        sta volumes,x
        ora #BOTH_SIDES
        sta VERA_DATA0
        ldy #Note::waveform
        lda (next_note),y
        sta VERA_DATA0
        ldy #Note::fade
        lda (next_note),y
        sta fades,x
        ldy #Note::frames
        lda (next_note),y
        sta frames_to_note

        clc
        lda next_note
        adc #.sizeof(Note)
        sta next_note
        bcc done
        inc next_note+1
done:   rts
.endproc

; Called once a frame.
.proc update_sound
        ldx #VOICE_COUNT - 1
voice:  lda volumes,x
        beq quiet
        sec
        sbc fades,x
        bcs faded
        lda #0
faded:  sta volumes,x
        lda #VOLUME_REGISTER
        jsr seek_voice
        lda volumes,x
        ora #BOTH_SIDES
        sta VERA_DATA0
quiet:  dex
        bpl voice

        lda frames_to_note
        beq done
        dec frames_to_note
        beq start_note
done:   rts
.endproc

; Points data port 0 at a voice's register. In: X = voice, A = register. Keeps X.
.proc seek_voice
        ora voice_addresses,x
        sta VERA_ADDR_L
        lda #>VRAM_PSG
        sta VERA_ADDR_M
        lda #^VRAM_PSG | STEP_1
        sta VERA_ADDR_H
        rts
.endproc

.rodata
voice_addresses:
        .repeat VOICE_COUNT, index
        .byte <VRAM_PSG + index * VOICE_BYTES
        .endrepeat

.macro pitches first, second, third, fourth, fifth, sixth, seventh
        .ifnblank first
        .word frequency_word(first)
        pitches second, third, fourth, fifth, sixth, seventh
        .endif
.endmacro

scale:  pitches 523, 587, 659, 698, 784, 880, 988       ; from the C above middle C
        pitches 1047, 1175, 1319, 1397, 1568, 1760

;                    hertz  wave      volume fade frames
sound_lift:     note 9000,  NOISE,    38,    10,  0
sound_place:    note 2500,  NOISE,    48,    12,  1
                note 165,   TRIANGLE, 60,    8,   0
sound_draw:     note 12000, NOISE,    44,    6,   0
sound_deal:     note 7000,  NOISE,    44,    14,  0
sound_recycle:  note 5000,  NOISE,    44,    9,   3
                note 7000,  NOISE,    44,    9,   3
                note 9000,  NOISE,    44,    9,   3
                note 12000, NOISE,    44,    6,   0
sound_refuse:   note 196,   TRIANGLE, 60,    6,   5
                note 147,   TRIANGLE, 60,    4,   0
sound_undo:     note 659,   TRIANGLE, 52,    5,   4
                note 494,   TRIANGLE, 52,    4,   0
sound_click:    note 1319,  SQUARE,   36,    12,  0
sound_win:      note 523,   SQUARE,   46,    2,   8
                note 659,   SQUARE,   46,    2,   8
                note 784,   SQUARE,   46,    2,   8
                note 1047,  SQUARE,   48,    2,   16
                note 880,   SQUARE,   46,    2,   8
                note 988,   SQUARE,   46,    2,   8
                note 1047,  SQUARE,   48,    1,   1
                note 784,   TRIANGLE, 56,    1,   1
                note 659,   TRIANGLE, 56,    1,   1
                note 262,   TRIANGLE, 60,    1,   0
