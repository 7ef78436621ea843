; The I2C bus, worked by hand on two pins of the first VIA.
;
; Both lines are open-collector. Their port bits stay 0, so making a pin an output pulls its line
; low and making it an input lets the line rise. Whoever starts a transfer masks interrupts, as the
; default handler uses the bus too.

.include "firmware.inc"

.export i2c_read_byte, i2c_write_byte, i2c_batch_read, i2c_batch_write
.export i2c_begin_read, i2c_begin_write, i2c_select, i2c_send, i2c_receive, i2c_acknowledge
.export i2c_end_read, i2c_stop

NO_ANSWER = $EE                         ; what a failed read gives on the official ROM

; Values for DDRA
BOTH_HIGH = PA_OUTPUTS
DATA_LOW  = PA_OUTPUTS | PA_I2C_DATA
CLOCK_LOW = PA_OUTPUTS | PA_I2C_CLOCK
BOTH_LOW  = PA_OUTPUTS | PA_I2C_DATA | PA_I2C_CLOCK

; Lets the clock rise, and waits while a slow device holds it down. Clobbers A.
.macro raise_clock
        .local wait
        lda #PA_I2C_CLOCK
        trb VIA1_DDRA
wait:   bit VIA1_PA
        beq wait
.endmacro

.bss

shifter: .res 1

.code

; In: X = device, Y = register. Out: A, or C = 1 if no device answered. Keeps X and Y.
.proc i2c_read_byte
        php
        sei
        jsr i2c_select
        bcs failed
        jsr i2c_begin_read
        bcs failed
        jsr i2c_receive
        pha
        jsr i2c_end_read
        pla
        plp
        ora #0
        clc
        rts
.endproc

; Ends a call that has its caller's flags on the stack.
failed: jsr i2c_stop
        plp
        lda #NO_ANSWER
        sec
        rts

succeeded:
        jsr i2c_stop
        plp
        clc
        rts

; In: X = device, Y = register, A = value. Out: C = 1 if no device answered. Keeps X and Y.
.proc i2c_write_byte
        php
        sei
        pha
        jsr i2c_begin_write
        bcs sent
        tya
        jsr i2c_send
sent:   pla
        bcs failed
        jsr i2c_send
        bcs failed
        bra succeeded
.endproc

; In: X = device, r0 = source, r1 = length, C = 1 if the source is a port.
; Out: r2 = bytes written, C = 1 on failure. Clobbers A and Y.
.proc i2c_batch_write
        php
        sei
        jsr begin_batch
        stz r2L
        stz r2H
        jsr i2c_begin_write
        bcs failed
next:   lda scratch
        ora scratch+1
        beq succeeded
        lda (pointer)
        jsr i2c_send
        bcs failed
        inc16 r2
        jsr step_batch
        bra next
.endproc

; In: X = device, r0 = target, r1 = length, C = 1 if the target is a port.
; Out: C = 1 on failure. Clobbers A and Y.
.proc i2c_batch_read
        php
        sei
        jsr begin_batch
        lda r1L
        ora r1H
        beq done
        jsr i2c_begin_read
        bcs failed
next:   jsr i2c_receive
        sta (pointer)
        jsr step_batch
        lda scratch
        ora scratch+1
        beq last
        jsr i2c_acknowledge
        bra next
last:   jsr i2c_end_read
done:   plp
        clc
        rts
.endproc

; Out: pointer = r0, scratch = r1, Y = the step: 0 if C was 1, or else 1.
.proc begin_batch
        ldy #0
        bcs stepped
        iny
stepped:
        copy16 r0, pointer
        copy16 r1, scratch
        rts
.endproc

.proc step_batch
        tya
        beq count
        inc16 pointer
count:  dec16 scratch
        rts
.endproc

; The routines below keep X and Y and clobber A. Those that send return C = 1 if nothing answered.

; Tells device X that the next read is of register Y.
.proc i2c_select
        jsr i2c_begin_write
        bcs done
        tya
        jsr i2c_send
        bcc i2c_stop
done:   rts
.endproc

; Refuses further bytes, then frees the bus.
.proc i2c_end_read
        raise_clock
        tsb VIA1_DDRA
        ; falls through
.endproc

; Frees the bus: data rises while the clock is high. Keeps C.
.proc i2c_stop
        lda #BOTH_LOW
        sta VIA1_DDRA
        raise_clock
        lda #BOTH_HIGH
        sta VIA1_DDRA
        rts
.endproc

.proc i2c_begin_read
        sec
        bra begin
.endproc

.proc i2c_begin_write
        clc
        ; falls through
.endproc

; Takes the bus (data falls while the clock is high) and addresses device X. In: C = 1 to read.
.proc begin
        lda #PA_I2C_DATA | PA_I2C_CLOCK
        trb VIA1_PA
        lda #DATA_LOW
        sta VIA1_DDRA
        lda #BOTH_LOW
        sta VIA1_DDRA
        txa
        rol
        ; falls through
.endproc

; Sends A, high bit first.
.proc i2c_send
        sec                             ; a marker bit follows the data out
        rol
        sta shifter
next:   lda #BOTH_LOW
        bcc put
        lda #CLOCK_LOW
put:    sta VIA1_DDRA
        raise_clock
        tsb VIA1_DDRA
        asl shifter
        bne next

        lda #CLOCK_LOW
        sta VIA1_DDRA
        raise_clock
        lda VIA1_PA
        lsr
        lda #CLOCK_LOW
        sta VIA1_DDRA
        rts
.endproc

; Out: A = a byte from the device. Follow it with i2c_acknowledge or i2c_end_read.
.proc i2c_receive
        lda #1                          ; a marker bit, which comes out after eight shifts
        sta shifter
next:   raise_clock
        lda VIA1_PA
        lsr
        lda #CLOCK_LOW
        sta VIA1_DDRA
        rol shifter
        bcc next
        lda shifter
        rts
.endproc

; Asks the device for another byte.
.proc i2c_acknowledge
        lda #BOTH_LOW
        sta VIA1_DDRA
        raise_clock
        tsb VIA1_DDRA
        lda #CLOCK_LOW
        sta VIA1_DDRA
        rts
.endproc
