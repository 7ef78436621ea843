; The machine as a whole: waiting for frames, the I2C bus, and the power.

.include "x16.inc"

.import i2c_read_byte, i2c_write_byte, do_stop
.export do_sleep, fn_i2cpeek, do_i2cpoke, do_reset, do_reboot, do_poweroff

SMC_POWER_OFF = 1
SMC_RESET     = 2
RESET_VECTOR  = $FFFC

.segment "BASIC"

; SLEEP [frames] waits for the next frame, and then for that many more.
.proc do_sleep
        frames = locals
        stz frames
        stz frames+1
        beq next
        jsr read_word
        stx frames
        sty frames+1
next:   wai
        jsr STOP
        beq stopped
        lda frames
        ora frames+1
        beq done
        dec16 frames
        bra next
done:   rts
stopped:
        jmp do_stop                     ; with Z set, as at the end of a statement
.endproc

; I2CPEEK(device,register)
.proc fn_i2cpeek
        jsr expect_open
        jsr read_byte
        pha
        jsr read_next_byte
        tay
        jsr expect_close
        plx
        jsr_far i2c_read_byte
        bcs no_answer
        jmp return_byte
.endproc

; I2CPOKE device,register,value
.proc do_i2cpoke
        jsr read_byte
        pha
        jsr read_next_byte
        pha
        jsr read_next_byte
        ply
        plx
        jsr_far i2c_write_byte
        bcs no_answer
        rts
.endproc

.proc no_answer
        raise DEVICE_NOT_PRESENT
.endproc

.proc do_reboot
        jmp (RESET_VECTOR)
.endproc

.proc do_reset
        ldy #SMC_RESET
        bra ask_smc
.endproc

.proc do_poweroff
        ldy #SMC_POWER_OFF
        ; falls through
.endproc

; The system management controller works the power and the reset line. In: Y = its register.
.proc ask_smc
        ldx #I2C_SMC
        lda #0
        jsr_far i2c_write_byte
wait:   bra wait
.endproc
