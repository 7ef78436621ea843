; The player of FMPLAY's and PSGPLAY's strings, such as "T90 O3 L8 CEG >C4.". This file acts on the
; tokens; player-text.s reads them, player-voice.s sounds the notes and player-time.s measures them.

.include "audio/audio.inc"
.include "audio/player.inc"

.export bas_fmplaystring, bas_psgplaystring, bas_fmchordstring, bas_psgchordstring
.export bas_playstringvoice, reset_player

DEFAULT_TEMPO   = 120
DEFAULT_OCTAVE  = 4
DEFAULT_SPACING = 1
HIGHEST_OCTAVE  = 7
WIDEST_SPACING  = 7

.segment "BANKED_BSS"

play_mode:      .res 1
play_voice:     .res 1
play_tempo:     .res 1
play_spacing:   .res 1  ; eighths of each note that are silent
play_tied:      .res 1  ; 1 if the next note goes on from the last without an attack
octave:         .res 1
default_length: .res 2

.segment "AUDIO"

; Restores T120, O4, L4 and S1. Clobbers A.
.proc reset_player
        atomic
        lda #DEFAULT_TEMPO
        sta play_tempo
        lda #DEFAULT_OCTAVE
        sta octave
        lda #DEFAULT_SPACING
        sta play_spacing
        lda #<(WHOLE_NOTE / 4)
        sta default_length
        lda #>(WHOLE_NOTE / 4)
        sta default_length+1
        jmp end_atomic_ok
.endproc

; Chooses where the next string plays. In: A = channel or voice. Keeps A, X and Y.
.proc bas_playstringvoice
        atomic
        sta play_voice
        jmp end_atomic_ok
.endproc

; The four ways to play a string. A chord starts each note on the next voice, and does not wait.
; In: A = length, X/Y = address in low RAM. Clobbers A, X, Y.
.macro string_call name, string_mode
.proc name
        pha
        lda #string_mode
        bra play_string
.endproc
.endmacro

string_call bas_fmplaystring, 0
string_call bas_psgplaystring, MODE_PSG
string_call bas_fmchordstring, MODE_CHORD
string_call bas_psgchordstring, MODE_PSG | MODE_CHORD

; In: A = mode, X/Y = address, with the length on the stack.
.proc play_string
        stx audio_pointer
        sty audio_pointer+1
        ply
        push_ram_bank
        sta play_mode
        sty music_length
        stz play_position
        stz play_tied
        stz spare_time

next:   jsr peek_character
        bcs finished
        inc play_position
        jsr run_token
        bra next

finished:
        bit play_mode
        bvs done
        jsr release_voice
done:   pull_ram_bank
        clc
        rts
.endproc

; Acts on a token, and ignores any other character. In: A = its first character.
.proc run_token
        cmp #'A'
        bcc search
        cmp #'G' + 1
        bcc play_note
search: ldx #token_handlers - token_names - 1
next:   cmp token_names,x
        beq found
        dex
        bpl next
        rts
found:  txa
        asl
        tax
        jmp (token_handlers,x)

token_names:
        .byte "RLKSO<>TVPI"
token_handlers:
        .addr play_rest, set_length, break_tie, set_spacing, set_octave, octave_down, octave_up
        .addr set_tempo, set_volume, set_panning, set_instrument
.endproc

; <A-G>[+|#|-][length][dots]. In: A = the letter.
.proc play_note
        tax
        ldy octave
        lda semitones-'A',x
        clc
        adc octave_starts,y
        tax
        jsr peek_character
        cmp #'+'
        beq sharp
        cmp #'#'
        beq sharp
        cmp #'-'
        bne sound
        dex
        bra accidental
sharp:  inx
accidental:
        inc play_position
sound:  jsr start_note
        bra hold

semitones:
        .byte 9, 11, 0, 2, 4, 5, 7
octave_starts:
        .repeat ::HIGHEST_OCTAVE + 1, index
        .byte (index + 1) * 12
        .endrepeat
.endproc

; R[length][dots]
.proc play_rest
        jsr release_voice
        .assert * = hold, error, "must fall through"
.endproc

; Reads the length of a note or rest, and lets it pass. In a chord, moves to the next voice instead.
.proc hold
        jsr read_length
        bit play_mode
        bvc wait
        inc play_voice
        stz play_tied
        rts
wait:   jsr wait_for_note
        bcc done
        stz music_length       ; STOP was pressed
done:   rts
.endproc

; L[length][dots]
.proc set_length
        jsr read_length
        stx default_length
        sty default_length+1
        rts
.endproc

; K
.proc break_tie
        stz play_tied
        rts
.endproc

; S<0-7>
.proc set_spacing
        lda #WIDEST_SPACING
        jsr read_decimal_up_to
        bcc done
        sta play_spacing
done:   rts
.endproc

; O<0-7>
.proc set_octave
        lda #HIGHEST_OCTAVE
        jsr read_decimal_up_to
        bcc done
        sta octave
done:   rts
.endproc

; <
.proc octave_down
        lda octave
        beq done
        dec octave
done:   rts
.endproc

; >
.proc octave_up
        lda octave
        cmp #HIGHEST_OCTAVE
        bcs done
        inc octave
done:   rts
.endproc

; T<1-255>
.proc set_tempo
        jsr read_decimal
        beq done
        sta play_tempo
done:   rts
.endproc

; V<0-63>
.proc set_volume
        lda #FULL_VOLUME
        jsr read_decimal_up_to
        bcc done
        jmp set_voice_volume
done:   rts
.endproc

; P<1-3>
.proc set_panning
        jsr read_decimal
        beq done
        jmp set_voice_panning
done:   rts
.endproc

; I<0-255>
.proc set_instrument
        jsr read_decimal
        bcc done
        jmp set_voice_instrument
done:   rts
.endproc
