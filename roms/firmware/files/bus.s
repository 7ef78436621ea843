; The peripheral bus, with nothing on it.
;
; The host serves drive 8 by stepping in when the processor reaches LISTEN, TALK and their
; companions in bank 0's jump table. These routines run only for calls that it lets through.

.include "firmware.inc"
.include "files.inc"

.export bus_no_device, bus_no_byte, bus_no_block, bus_ignore, read_status, clear_status
.export open_channel, close_channel

.code

; ACPTR. x16emu takes the address of drive_flags from the first instruction.
.proc bus_no_byte
        bit drive_flags
        lda #STATUS_END | STATUS_TIMEOUT
        tsb status
        lda #0
        clc
        rts
.endproc

; LISTEN, TALK, SECOND, TKSA and CIOUT. Keeps A, X and Y.
.proc bus_no_device
        pha
        lda #STATUS_NO_DEVICE
        tsb status
        pla
        clc
        rts
.endproc

; MACPTR and MCIOUT. Out: C = 1, which tells the caller to go byte by byte.
.proc bus_no_block
        sec
        rts
.endproc

; UNLSN, UNTLK and SETTMO.
.proc bus_ignore
        rts
.endproc

; READST. Out: A = status. x16emu finds the variable by matching these three instructions.
.proc read_status
        lda status
        ora status
        sta status
        rts
.endproc

.proc clear_status
        stz status
        rts
.endproc

; Opens channel `secondary` on `device`, sending the file's name.
; Out: C = 1 if no device answered. Clobbers A and Y.
.proc open_channel
        stz status
        lda device
        jsr LISTEN
        lda secondary
        ora #BUS_OPEN
        jsr SECOND
        lda status
        asl
        bcs done
        ldy #0
next:   lda (file_name),y
        jsr CIOUT
        iny
        cpy name_length
        bne next
        jsr UNLSN
        clc
done:   rts
.endproc

; Closes channel `secondary` on `device`. Clobbers A.
.proc close_channel
        lda device
        jsr LISTEN
        lda secondary
        and #$0F
        ora #BUS_CLOSE
        jsr SECOND
        jmp UNLSN
.endproc
