; SAVE and BSAVE: a range of memory to a file, with or without its address in front.

.include "firmware.inc"
.include "files.inc"

.import open_channel, close_channel, fail, report_saving
.export save_entry, save_headerless, save_file

.zeropage

position:   .res 2

.bss

headerless: .res 1                      ; bit 7

.code

; In: A = address of a zero page pointer to the start, X/Y = the address after the end,
; and SETLFS and SETNAM. Out: C = 1 and an error number in A on failure. Clobbers A, X and Y.
.proc save_entry
        clc
        bra begin_save
.endproc

.proc save_headerless
        sec
        ; falls through
.endproc

.proc begin_save
        ror headerless
        stx end_address
        sty end_address+1
        tax
        lda 0,x
        sta position
        lda 1,x
        sta position+1
        jmp (ISAVE)
.endproc

.proc save_file
        lda device
        cmp #DEVICE_SCREEN + 1
        bcc bad_device
        lda name_length
        beq no_name
        lda #BUS_DATA | CHANNEL_SAVE
        sta secondary
        jsr open_channel
        bcs no_device
        jsr report_saving

        lda device
        jsr LISTEN
        lda secondary
        jsr SECOND
        bit headerless
        bmi body
        lda position
        jsr CIOUT
        lda position+1
        jsr CIOUT
body:   jsr write_body
        php
        jsr UNLSN
        jsr close_channel
        lda #ERROR_STOPPED
        plp
        rts

bad_device:
        lda #ERROR_BAD_DEVICE
        jmp fail
no_name:
        lda #ERROR_NO_NAME
        jmp fail
no_device:
        lda #ERROR_NO_DEVICE
        jmp fail
.endproc

; Writes from position to end_address, by blocks where the device takes them.
; Out: C = 1 if the STOP key cut that short.
.proc write_body
next:   sec
        lda end_address
        sbc position
        tax
        lda end_address+1
        sbc position+1
        bcc done
        bne whole
        txa
        bne block
done:   clc
        rts

whole:  lda #0                          ; 256 bytes
block:  ldx position
        ldy position+1
        clc
        jsr MCIOUT
        bcc advance
        lda (position)
        jsr CIOUT
        ldx #1
        ldy #0
advance:
        txa
        clc
        adc position
        sta position
        tya
        adc position+1
        sta position+1
        jsr STOP
        bne next
        sec
        rts
.endproc
