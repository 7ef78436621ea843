; Loading instruments into the YM2151's channels, from this bank, from memory or from a file.

.include "audio/audio.inc"

.export ym_loadpatch, ym_loadpatchlfn, ym_loaddefpatches
.import ym_read, ym_write, patch_low, patch_high

CHIP_ERROR = 0

.segment "AUDIO"

; Loads an instrument, and leaves the channel's panning as it is.
; In: A = channel; carry set and X = an instrument's number, or carry clear and X/Y = its address.
; Out: carry set on error. Clobbers A, X, Y.
.proc ym_loadpatch
        pha
        bcc load
        cpx #PATCH_COUNT
        bcc known
        ldx #SILENT_PATCH
known:  ldy patch_high,x
        lda patch_low,x
        tax

        ; This call may have interrupted another that uses the pointer.
load:   lda audio_pointer
        pha
        lda audio_pointer+1
        pha
        stx audio_pointer
        sty audio_pointer+1
        tsx
        lda STACK+3,x
        jsr first_register

        ldy #0
next:   lda (audio_pointer),y
        phy
        jsr write_patch_byte
        ply
        bcs done
        iny
        cpx #YM_CHANNELS        ; the register wraps after the last byte
        bcs next

done:   pla
        sta audio_pointer+1
        pla
        sta audio_pointer
        pla
        rts
.endproc

; Loads an instrument from the next 26 bytes of an open file, which stays open.
; In: A = channel, X = logical file number.
; Out: carry set on error, with A = CHKIN's error, the file's status, or 0 for the chip. A file
; that ends with the last byte loads whole, but gives its status too. Clobbers A, X, Y.
.proc ym_loadpatchlfn
        pha
        jsr CHKIN
        plx
        bcs done
        txa
        jsr first_register

next:   phx
        jsr CHRIN
        plx
        jsr write_patch_byte
        lda #CHIP_ERROR
        bcs finish
        phx
        jsr READST
        plx
        cmp #1
        bcs finish
        cpx #YM_CHANNELS
        bcs next

finish: php
        pha
        jsr CLRCHN
        pla
        plp
done:   rts
.endproc

; Gives each channel the instrument that it has after a reset.
; Out: carry set on error. Clobbers A, X, Y.
.proc ym_loaddefpatches
        ldy #YM_CHANNELS - 1
next:   phy
        ldx defaults,y
        tya
        sec
        jsr ym_loadpatch
        ply
        bcs done
        dey
        bpl next
done:   rts

; Piano, electric piano, vibraphone, fretless bass, violin, trumpet, blown bottle, fantasia.
defaults:
        .byte 0, 5, 11, 35, 40, 56, 76, 88
.endproc

; In: A = channel. Out: X = the register for an instrument's first byte. Clobbers A.
.proc first_register
        and #YM_CHANNELS - 1
        ora #YM_RL_FB_CON
        tax
        rts
.endproc

; Writes one byte of an instrument.
; In: A = the byte, X = its register. Out: X = the next byte's; carry set on error. Clobbers A, Y.
.proc write_patch_byte
        cpx #YM_PMS_AMS
        bcs plain

        and #<~PAN_BITS
        pha
        jsr ym_read
        and #PAN_BITS
        phx
        tsx
        ora STACK+2,x
        plx
        ply
        jsr ym_write
        txa
        ora #YM_PMS_AMS         ; past the pitch, which is no part of an instrument
        tax
        rts

plain:  jsr ym_write
        bcs done
        txa
        adc #YM_CHANNELS
        tax
        clc
done:   rts
.endproc
