; The extended API: one jump table entry for many calls, picked by A.

.include "firmware.inc"

.import clear_status, get_file, mouse_sprite_offset, joystick_ps2_keycodes, iso_cursor_char
.import ps2kbd_typematic, pfkey, ps2data_fetch, ps2data_raw, cursor_blink, led_update
.import mouse_set_position, scnsiz, kbd_leds, memory_decompress_from_func, default_palette
.import kbdbuf_get, kbdbuf_clear, blink_enable, need_unlisted_call
.export extapi

PROPERTY_BANK_MIRROR = 4

.rodata

calls:  .addr no_call                   ; 0
        .addr clear_status
        .addr get_file
        .addr mouse_sprite_offset
        .addr joystick_ps2_keycodes
        .addr iso_cursor_char           ; 5
        .addr ps2kbd_typematic
        .addr pfkey
        .addr ps2data_fetch
        .addr ps2data_raw
        .addr cursor_blink              ; 10
        .addr led_update
        .addr mouse_set_position
        .addr scnsiz
        .addr kbd_leds
        .addr memory_decompress_from_func ; 15
        .addr default_palette
        .addr has_machine_property
        .addr kbdbuf_get
        .addr kbdbuf_clear
        .addr blink_enable              ; 20
CALL_COUNT = (* - calls) / 2

.code

; In: A = call number. X, Y and the flags go to the call.
.proc extapi
        pha                             ; room for the call's address
        pha
        php
        phx
        phy
        cmp #CALL_COUNT
        bcs unknown
        asl
        tay
        tsx
        lda calls,y
        sta STACK+4,x
        lda calls+1,y
        sta STACK+5,x
        ply
        plx
        rti
unknown:
        jmp need_unlisted_call
.endproc

; In: X = property. Out: C = 1 if the machine has it. All the others belong to a 65C816.
.proc has_machine_property
        lda #0
        cpx #PROPERTY_BANK_MIRROR
        bne answer
        lda ram_mirrors
answer: asl
        rts
.endproc

.proc no_call
        sec
        rts
.endproc
