; Access to the YM2151's registers. The chip cannot be read, so a copy of every write is kept. The
; copy holds each level as it was given; the chip gets it with the channel's attenuation added, if
; the operator is a carrier.

.include "audio/audio.inc"

.export ym_write, ym_read, ym_setatten, ym_getatten, ym_setpan, ym_getpan

PMD_COPY        = $1A   ; PMD shares its address with AMD, so its copy lies at an unused one
CONNECTION_BITS = $07

.segment "BANKED_BSS"

registers:   .res 256
attenuation: .res YM_CHANNELS

.segment "AUDIO"

; Writes a register. In: A = value, X = register. Out: carry set if the chip stays busy. Clobbers Y.
.proc ym_write
        atomic
        pha
        phx
        jsr write_register
        plx
        pla
        jmp end_atomic
.endproc

; Gives what was last written to a register.
; In: X = register; carry set for a level as the chip got it. Out: A = value. Clobbers Y.
.proc ym_read
        atomic
        lda registers,x
        bcc done
        jsr chip_value
done:   jmp end_atomic_ok
.endproc

; Sets how much quieter than its instrument a channel plays.
; In: A = channel, X = 0 to $7F. Out: carry set on error. Clobbers Y.
.proc ym_setatten
        atomic
        pha
        phx
        and #YM_CHANNELS - 1
        tay
        txa
        eor attenuation,y
        clc
        beq done
        txa
        sta attenuation,y
        tya
        jsr send_levels
done:   plx
        pla
        jmp end_atomic
.endproc

; In: A = channel. Out: X = its attenuation. Keeps A and Y.
.proc ym_getatten
        atomic
        pha
        and #YM_CHANNELS - 1
        tax
        lda attenuation,x
        tax
        pla
        jmp end_atomic_ok
.endproc

; In: A = channel, X = 0 for off, 1 left, 2 right, 3 both.
; Out: carry set on error. Clobbers A, X, Y.
.proc ym_setpan
        atomic
        and #YM_CHANNELS - 1
        ora #YM_RL_FB_CON
        phx
        tax
        pla
        jsr pan_to_bits
        eor registers,x
        and #PAN_BITS
        eor registers,x
        jsr write_register
        jmp end_atomic
.endproc

; In: A = channel. Out: X = its panning, as ym_setpan takes it. Keeps A and Y.
.proc ym_getpan
        atomic
        pha
        and #YM_CHANNELS - 1
        tax
        lda registers+YM_RL_FB_CON,x
        jsr bits_to_pan
        tax
        pla
        jmp end_atomic_ok
.endproc

; In: A = value, X = register. Out: carry set on error. Clobbers A, X, Y.
.proc write_register
        cpx #YM_PMD_AMD
        bne plain
        bit #YM_PMD_SELECT
        beq plain
        sta registers+PMD_COPY
        bra send

plain:  ldy registers,x
        sta registers,x
        cpx #YM_RL_FB_CON
        bcc send
        cpx #YM_KC
        bcs send_copy

        ; A new connection makes carriers of other operators.
        tya
        eor registers,x
        and #CONNECTION_BITS
        beq send_copy
        jsr send_copy
        txa
        bcc send_levels
        rts
.endproc

; Sends a channel's four levels again.
; In: A = the channel, in its low three bits. Out: carry set on error. Clobbers A, X, Y.
.proc send_levels
        and #YM_CHANNELS - 1
        ora #YM_TL
next:   tax
        jsr send_copy
        bcs done
        txa
        adc #YM_CHANNELS
        bpl next
done:   rts
.endproc

; Sends a register from its copy. In: X = register. Out: carry set on error. Clobbers A, Y.
.proc send_copy
        jsr chip_value
        .assert * = send, error, "must fall through"
.endproc

; Writes to the chip once it is free. In: A = value, X = register. Out: carry set if it never is.
; Clobbers Y.
.proc send
        ldy #0
wait:   bit YM_DATA             ; reads as the status, with the busy flag in bit 7
        bpl free
        dey
        bne wait
        sec
        rts

free:   stx YM_ADDRESS
        nop                     ; the chip needs a moment to take the address
        nop
        nop
        sta YM_DATA
        clc
        rts
.endproc

; Gives a register's value for the chip. In: X = register. Out: A = value. Clobbers Y.
.proc chip_value
        txa
        bmi as_given
        cmp #YM_TL
        bcc as_given
        and #YM_CHANNELS - 1
        tay
        lda registers+YM_RL_FB_CON,y
        and #CONNECTION_BITS
        tay
        txa
        cmp first_carrier,y
        bcc as_given

        and #YM_CHANNELS - 1
        tay
        lda registers,x
        and #YM_MUTE
        clc
        adc attenuation,y
        bcs mute
        bmi mute
        rts
mute:   lda #YM_MUTE
        rts

as_given:
        lda registers,x
        rts
.endproc

; In every connection the carriers are the last operators in the order of the registers.
first_carrier:
        .byte YM_TL+24, YM_TL+24, YM_TL+24, YM_TL+24, YM_TL+16, YM_TL+8, YM_TL+8, YM_TL
