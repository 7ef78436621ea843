; The queue of typed characters, in RAM bank 0.

.include "firmware.inc"

.export kbdbuf_put, kbdbuf_get, kbdbuf_peek, kbdbuf_clear

.code

; Adds A to the queue, unless that is full. Keeps A, X and Y.
.proc kbdbuf_put
        php
        sei
        phx
        push_ram_bank
        ldx key_count
        cpx #KEY_QUEUE_SIZE
        bcs done
        sta key_queue,x
        inc key_count
done:   pull_ram_bank
        plx
        plp
        rts
.endproc

; Out: A = the oldest character, or 0, with N and Z; C = 0. Keeps X and Y.
.proc kbdbuf_get
        php
        sei
        phx
        push_ram_bank
        lda key_count
        beq done
        lda key_queue
        pha
        ldx #0
shift:  lda key_queue+1,x
        sta key_queue,x
        inx
        cpx #KEY_QUEUE_SIZE - 1
        bne shift
        dec key_count
        pla
done:   pull_ram_bank
        plx
        plp
        ora #0
        clc
        rts
.endproc

; Out: A = the oldest character, X = the queue's length, with Z. Keeps Y.
.proc kbdbuf_peek
        phy
        ldy RAM_BANK
        stz RAM_BANK
        ldx key_count
        lda key_queue
        sty RAM_BANK
        ply
        cpx #0
        rts
.endproc

; Clobbers A.
.proc kbdbuf_clear
        lda RAM_BANK
        stz RAM_BANK
        stz key_count
        sta RAM_BANK
        rts
.endproc
