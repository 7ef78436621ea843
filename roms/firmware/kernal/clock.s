; Time: the jiffy count, the MCP7940N real-time clock, and entropy drawn from timing.

.include "firmware.inc"

.import i2c_read_byte, i2c_write_byte
.export count_jiffy, read_jiffies, set_jiffies, clock_get_date_time, clock_set_date_time, entropy_get

RTC_SECONDS    = 0
RTC_HOURS      = 2
RTC_YEAR       = 6
RTC_OSCILLATOR = $80                    ; in the seconds register
RTC_BATTERY    = $08                    ; in the weekday register
RTC_12_HOUR    = $40                    ; in the hours register
RTC_PM         = $20
CENTURY        = 100                    ; the API counts years from 1900, the chip from 2000

.segment "BANKED_BSS"

entropy: .res 3

.rodata

; For each of the chip's registers: the API's field, the bits that hold it, and the bits to set.
fields:      .byte r2H, r2L, r1H, r3H, r1L, r0H, r0L
field_masks: .byte $7F, $7F, $7F, $07, $3F, $1F, $FF
field_flags: .byte RTC_OSCILLATOR, 0, 0, RTC_BATTERY, 0, 0, 0

.code

; UDTIM. Keeps A, X and Y.
.proc count_jiffy
        inc jiffies
        bne done
        inc16 jiffies+1
done:   rts
.endproc

; RDTIM. Out: A, X, Y = jiffies, lowest byte first.
.proc read_jiffies
        php
        sei
        lda jiffies
        ldx jiffies+1
        ldy jiffies+2
        plp
        rts
.endproc

; SETTIM. In: A, X, Y = jiffies, lowest byte first.
.proc set_jiffies
        php
        sei
        sta jiffies
        stx jiffies+1
        sty jiffies+2
        plp
        rts
.endproc

; Out: r0L to r3H = year, month, day, hours, minutes, seconds, 0, weekday. Clobbers A, X and Y.
.proc clock_get_date_time
again:  ldy #RTC_SECONDS
next:   jsr read_field
        ldx fields,y
        sta 0,x
        iny
        cpy #RTC_YEAR + 1
        bne next
        ldy #RTC_SECONDS                ; a tick in between may have carried into any field
        jsr read_field
        cmp r2H
        bne again

        lda r0L
        clc
        adc #CENTURY
        sta r0L
        stz r3L
        rts
.endproc

; Out: A = the value of the chip's register Y, in binary. Keeps Y.
.proc read_field
        ldx #I2C_RTC
        jsr i2c_read_byte
        and field_masks,y
        cpy #RTC_HOURS
        bne from_bcd
        bit #RTC_12_HOUR
        beq from_bcd
        pha
        and #RTC_PM - 1
        jsr from_bcd
        cmp #12
        bne hour
        lda #0
hour:   sta scratch
        pla
        and #RTC_PM
        beq add
        lda #12
add:    clc
        adc scratch
        rts
.endproc

; Converts A from BCD. Keeps Y.
.proc from_bcd
        tax
        and #$0F
        sta scratch
        txa
        and #$F0
        lsr                             ; tens * 8
        sta scratch+1
        lsr
        lsr                             ; tens * 2
        adc scratch+1
        adc scratch
        rts
.endproc

; In: r0L to r3H as clock_get_date_time gives them. Clobbers A, X and Y.
.proc clock_set_date_time
        lda #0                          ; stop the clock, so that nothing carries meanwhile
        ldx #I2C_RTC
        ldy #RTC_SECONDS
        jsr i2c_write_byte

        ldy #RTC_YEAR
next:   ldx fields,y
        lda 0,x
        jsr to_bcd
        ora field_flags,y
        ldx #I2C_RTC
        jsr i2c_write_byte
        dey
        bpl next
        rts
.endproc

; Converts the last two decimal digits of A to BCD. Keeps Y.
.proc to_bcd
        sta scratch
        lda #0
        ldx #8
        sed
next:   asl scratch
        sta scratch+1
        adc scratch+1
        dex
        bne next
        cld
        rts
.endproc

; Out: A, X, Y = 24 bits, stirred with the VIA's free-running timer on every call.
.proc entropy_get
        push_ram_bank
        lda VIA1_T1CL
        adc entropy
        rol
        eor entropy+2
        sta entropy
        eor VIA1_T1CH
        adc entropy+1
        sta entropy+1
        ror
        eor jiffies
        adc entropy+2
        tay
        sta entropy+2
        lda entropy+1
        pull_ram_bank
        tax
        eor VIA1_T1CL
        rts
.endproc
