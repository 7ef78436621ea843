; The system management controller, which queues the PS/2 keyboard's keys and the mouse's packets.
;
; A read that names no register gives a key and, once the mouse is on, a packet after it, so the
; usual interrupt costs one short transfer. Zero stands for no key, or for no packet.

.include "firmware.inc"

.import i2c_read_byte, i2c_write_byte, i2c_begin_read, i2c_begin_write, i2c_select, i2c_send
.import i2c_receive, i2c_acknowledge, i2c_end_read, i2c_stop
.export ps2data_fetch, ps2data_raw, ps2kbd_typematic, kbd_leds, led_update
.export smc_use_mouse, take_key, take_packet, packet, mouse_id

SMC_ACTIVITY_LED  = $05
SMC_KEY           = $07
SMC_KEYBOARD_SEND = $1A
SMC_PACKET        = $21
SMC_MOUSE_ID      = $22
SMC_DEFAULT_READ  = $40
READ_KEY          = $41
READ_KEY_PACKET   = $43

PS2_SET_LEDS      = $ED
PS2_SET_TYPEMATIC = $F3
EXTENDED_KEY      = $7F                 ; the real code follows

DRIVE_BUSY  = $10
DRIVE_ERROR = $20

.segment "BANKED_BSS"

key:            .res 1
extended_key:   .res 1
key_waiting:    .res 1                  ; bit 7: fetched, but not yet taken
packet:         .res 4
packet_length:  .res 1                  ; 0 if the last read found none
packet_waiting: .res 1
packet_size:    .res 1                  ; 0 while the mouse is off
mouse_id:       .res 1
keyboard_leds:  .res 1

.bss

activity_led:   .res 1

.code

; Starts (A is not 0) or stops reading the mouse. In: RAM bank 0, interrupts masked.
; Clobbers A, X and Y.
.proc smc_use_mouse
        stz packet_size
        stz packet_length
        ldx #I2C_SMC
        tay
        beq off
        ldy #SMC_MOUSE_ID
        jsr i2c_read_byte
        sta mouse_id
        ldy #3
        cmp #WHEEL_MOUSE
        bcc sized
        iny
sized:  sty packet_size
        lda #READ_KEY_PACKET
        bra set
off:    lda #READ_KEY
set:    ldy #SMC_DEFAULT_READ
        jmp i2c_write_byte
.endproc

; Fetches a key and a packet, for kbd_scan, mouse_scan and ps2data_raw. Clobbers A, X and Y.
.proc ps2data_fetch
        php
        sei
        push_ram_bank
        lda #$80
        sta key_waiting
        sta packet_waiting
        stz key
        stz packet_length
        ldx #I2C_SMC
        jsr i2c_begin_read
        bcs end
        jsr i2c_receive
        sta key
        lda packet_size
        beq end
        jsr i2c_acknowledge
        jsr receive_packet
end:    jsr i2c_end_read
        jsr fetch_extended_key
        pull_ram_bank
        plp
        rts
.endproc

.proc fetch_extended_key
        lda key
        and #$7F
        cmp #EXTENDED_KEY
        bne done
        jsr read_key
        sta extended_key
done:   rts
.endproc

.proc read_key
        ldx #I2C_SMC
        ldy #SMC_KEY
        jsr i2c_read_byte
        bcc done
        lda #0
done:   rts
.endproc

; Reads a packet, if there is one, in the middle of a transfer.
.proc receive_packet
        jsr i2c_receive
        beq done
        ldy #0
next:   sta packet,y
        iny
        cpy packet_size
        beq whole
        jsr i2c_acknowledge
        jsr i2c_receive
        bra next
whole:  sty packet_length
done:   rts
.endproc

; Out: A = the fetched key or, if that has been taken, a fresh one; Z = 1 if there is none.
; In: RAM bank 0, interrupts masked. Clobbers X and Y.
.proc take_key
        asl key_waiting
        bcs done
        jsr read_key
        sta key
        jsr fetch_extended_key
done:   lda key
        rts
.endproc

; As take_key, for `packet`. Out: Z = 1 if there is none. Clobbers A, X and Y.
.proc take_packet
        asl packet_waiting
        bcs fetched
        lda packet_size
        beq done
        lda packet_length               ; ps2data_raw still reports the last real packet
        pha
        stz packet_length
        ldx #I2C_SMC
        ldy #SMC_PACKET
        jsr i2c_select
        jsr i2c_begin_read
        bcs end
        jsr receive_packet
end:    jsr i2c_end_read
        pla
        ldx packet_length
        bne done
        sta packet_length
        txa
done:   rts
fetched:
        lda packet_length
        rts
.endproc

; Out: A = the last key, Y = its extended code, X = the last packet's length, r0L... = its bytes,
; Z = 1 if there was neither.
.proc ps2data_raw
        php
        sei
        push_ram_bank
        ldx packet_length
        beq copied
next:   lda packet-1,x
        sta r0-1,x
        dex
        bne next
copied: lda packet_length
        sta scratch
        lda key
        ldy extended_key
        pull_ram_bank
        plp
        ldx scratch
        bne done
        ora #0
done:   rts
.endproc

; Gets (C = 1) or sets (C = 0) the keyboard's lamps in X. Clobbers A and Y.
.proc kbd_leds
        ldy RAM_BANK
        stz RAM_BANK
        bcs get
        stx keyboard_leds
get:    ldx keyboard_leds
        sty RAM_BANK
        lda #PS2_SET_LEDS
        bcc send_to_keyboard
        rts
.endproc

; In: X = the keyboard's repeat delay and rate. Clobbers A, X and Y.
.proc ps2kbd_typematic
        lda #PS2_SET_TYPEMATIC
        ; falls through
.endproc

; In: A = PS/2 command, X = its argument.
.proc send_to_keyboard
        php
        sei
        phx
        tay
        ldx #I2C_SMC
        jsr i2c_begin_write
        lda #SMC_KEYBOARD_SEND
        jsr i2c_send
        tya
        jsr i2c_send
        pla
        jsr i2c_send
        jsr i2c_stop
        plp
        clc
        rts
.endproc

; Lights the activity LED while the drive is busy, and flashes it after an error.
; Clobbers A, X and Y.
.proc led_update
        lda jiffies
        and #DRIVE_ERROR                ; the same bit of the count sets the pace of the flashing
        ora #DRIVE_BUSY
        and drive_flags
        beq compare
        lda #$FF
compare:
        cmp activity_led
        beq done
        sta activity_led
        ldx #I2C_SMC
        ldy #SMC_ACTIVITY_LED
        jmp i2c_write_byte
done:   rts
.endproc
