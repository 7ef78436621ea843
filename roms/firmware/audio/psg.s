; VERA's PSG. A copy of each voice's volume byte is kept as it was given; VERA gets it with the
; voice's attenuation taken off.

.include "audio/audio.inc"

.export psg_write, psg_write_fast, psg_read, psg_setfreq, psg_playfreq, psg_setvol
.export psg_setatten, psg_getatten, psg_setpan, psg_getpan, bas_psgwav

.segment "BANKED_BSS"

volumes:       .res PSG_VOICES
attenuation:   .res PSG_VOICES
saved_control: .res 1
saved_address: .res 3

.segment "AUDIO"

; Writes one of the PSG's 64 bytes. In: A = value, X = offset. Clobbers Y.
.proc psg_write
        atomic
        pha
        jsr borrow_port
        jsr write_register
        jsr return_port
        pla
        jmp end_atomic_ok
.endproc

; As psg_write, for a caller that has pointed VERA's port 0 at page $1F9 and left it selected.
.proc psg_write_fast
        atomic
        pha
        jsr write_register
        pla
        jmp end_atomic_ok
.endproc

; Reads one of the PSG's 64 bytes.
; In: X = offset; carry set for a volume as VERA got it. Out: A = value. Clobbers Y.
.proc psg_read
        atomic
        bcs from_vera
        jsr find_volume
        bne from_vera
        lda volumes,y
        jmp end_atomic_ok

from_vera:
        jsr borrow_port
        jsr select_register
        lda VERA_DATA0
        jsr return_port
        jmp end_atomic_ok
.endproc

; Sets a voice's frequency and turns it up to full volume.
; In: A = voice, X/Y = frequency in the PSG's units. Clobbers A, X, Y.
.proc psg_playfreq
        pha
        jsr psg_setfreq
        pla
        ldx #PSG_FULL_VOLUME
        .assert * = psg_setvol, error, "must fall through"
.endproc

; In: A = voice, X = volume from 0 to $3F. Clobbers A, X, Y.
.proc psg_setvol
        atomic
        and #PSG_VOICES - 1
        tay
        txa
        eor volumes,y
        and #PSG_FULL_VOLUME
        bra change_volume
.endproc

; In: A = voice, X = 0 for off, 1 left, 2 right, 3 both. Clobbers A, X, Y.
.proc psg_setpan
        atomic
        and #PSG_VOICES - 1
        tay
        txa
        jsr pan_to_bits
        eor volumes,y
        and #PAN_BITS
        bra change_volume
.endproc

; Sets how much is taken off a voice's volume. In: A = voice, X = 0 to $3F. Clobbers A, X, Y.
.proc psg_setatten
        atomic
        and #PSG_VOICES - 1
        tay
        txa
        sta attenuation,y
        lda #0
        .assert * = change_volume, error, "must fall through"
.endproc

; The end of the three routines above. In: Y = voice, A = the bits of its volume byte to flip.
.proc change_volume
        eor volumes,y
        pha
        tya
        asl
        asl
        ora #PSG_VOLUME
        tax
        pla
        jsr borrow_port
        jsr write_register
        jsr return_port
        jmp end_atomic_ok
.endproc

; In: A = voice. Out: X = its attenuation. Keeps A and Y.
.proc psg_getatten
        atomic
        pha
        and #PSG_VOICES - 1
        tax
        lda attenuation,x
        tax
        pla
        jmp end_atomic_ok
.endproc

; In: A = voice. Out: X = its panning, as psg_setpan takes it. Keeps A and Y.
.proc psg_getpan
        atomic
        pha
        and #PSG_VOICES - 1
        tax
        lda volumes,x
        jsr bits_to_pan
        tax
        pla
        jmp end_atomic_ok
.endproc

; In: A = voice, X/Y = frequency in the PSG's units. Clobbers A, X, Y.
.proc psg_setfreq
        phy
        phx
        asl
        asl
        tax
        pla
        jsr psg_write
        inx
        pla
        jmp psg_write
.endproc

; In: A = voice, X = the waveform in the top two bits, above the pulse width. Clobbers A, X, Y.
.proc bas_psgwav
        phx
        asl
        asl
        ora #PSG_WAVEFORM
        tax
        pla
        jmp psg_write
.endproc

; Writes through port 0, which must be at the PSG's page. In: A = value, X = offset. Clobbers A, Y.
.proc write_register
        pha
        jsr select_register
        jsr find_volume
        beq volume
        pla
        sta VERA_DATA0
        rts

volume: pla
        sta volumes,y
        and #PSG_FULL_VOLUME
        sec
        sbc attenuation,y
        bcs audible
        lda #0
audible:
        eor volumes,y
        and #PSG_FULL_VOLUME
        eor volumes,y
        sta VERA_DATA0
        rts
.endproc

; In: X = offset. Out: Y = its voice; the zero flag set if it is a volume byte. Clobbers A.
.proc find_volume
        txa
        lsr
        lsr
        and #PSG_VOICES - 1
        tay
        txa
        and #3
        cmp #PSG_VOLUME
        rts
.endproc

; In: X = offset. Clobbers A.
.proc select_register
        txa
        ora #<VRAM_PSG
        sta VERA_ADDR_L
        rts
.endproc

; Saves port 0's address and points it at the PSG's page. Clobbers Y.
.proc borrow_port
        ldy VERA_CTRL
        sty saved_control
        stz VERA_CTRL
        ldy VERA_ADDR_L
        sty saved_address
        ldy VERA_ADDR_M
        sty saved_address+1
        ldy VERA_ADDR_H
        sty saved_address+2
        ldy #>VRAM_PSG
        sty VERA_ADDR_M
        ldy #^VRAM_PSG
        sty VERA_ADDR_H
        rts
.endproc

; Undoes borrow_port. Clobbers Y.
.proc return_port
        ldy saved_address
        sty VERA_ADDR_L
        ldy saved_address+1
        sty VERA_ADDR_M
        ldy saved_address+2
        sty VERA_ADDR_H
        ldy saved_control
        sty VERA_CTRL
        rts
.endproc
