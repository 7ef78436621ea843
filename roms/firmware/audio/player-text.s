; Reads characters, numbers and lengths from the string that is playing.

.include "audio/audio.inc"
.include "audio/player.inc"

.segment "BANKED_BSS"

play_position:  .res 1
music_length:  .res 1
number:         .res 1

.segment "AUDIO"

; Reads [length][dots]. Each dot adds half of what was added last. Out: X/Y = length. Clobbers A.
.proc read_length
        jsr read_decimal
        beq default
        jsr note_length
        bra dots
default:
        ldx default_length
        ldy default_length+1
dots:   jsr begin_dots
next:   jsr peek_character
        cmp #'.'
        bne done
        inc play_position
        jsr add_dot
        bra next
done:   rts
.endproc

; As read_decimal, but no higher than A.
.proc read_decimal_up_to
        pha
        jsr read_decimal
        plx
        bcc done
        cpx number
        bcs done
        txa
        sec
done:   rts
.endproc

; Reads a decimal number, and takes any above 255 as 255.
; Out: carry set if there was one; A = its value or else 0, with the zero flag to match.
; Clobbers X, Y.
.proc read_decimal
        stz number
        ldy play_position
next:   jsr peek_character
        eor #'0'
        cmp #10
        bcs done
        inc play_position
        ldx #10
times_ten:
        adc number
        bcs too_large
        dex
        bne times_ten
        bra keep
too_large:
        lda #$FF
keep:   sta number
        bra next

done:   cpy play_position
        clc
        beq none
        sec
none:   lda number
        rts
.endproc

; Out: A = the next character; at the end of the string, 0 with the carry set. Keeps X and Y.
.proc peek_character
        phy
        lda #0
        ldy play_position
        cpy music_length
        bcs done
        lda (audio_pointer),y
done:   ply
        rts
.endproc
