; The keyboard: turns key numbers into characters through the layout in RAM, and queues them.

.include "firmware.inc"

.import take_key, joystick_key, kbd_leds, load_us_keymap, kbdbuf_put, kbdbuf_clear
.export init_keyboard, kbd_scan, default_key_handler, keymap, check_stop, kbdbuf_get_modifiers
.export stop_pressed

KEY_CAPS_LOCK = 30
KEY_RELEASED  = $80
LED_NUM_LOCK  = $02
LED_CAPS_LOCK = $04

; A table's first byte says when it applies: these bits, and Shift, Alt and Ctrl as in `modifiers`.
TABLE_ISO        = $80
TABLE_EITHER_ALT = $40 | MODIFIER_CTRL | MODIFIER_ALT
TABLE_MODIFIERS  = MODIFIER_SHIFT | MODIFIER_ALT | MODIFIER_CTRL
END_OF_DEAD_KEYS = $FF
DEAD_KEY_HEADER  = 3                    ; table, key and length; then pairs of characters

.segment "BANKED_BSS"

stop_pressed:   .res 1                  ; bit 7: the last key typed was STOP
dead_key:       .res 1                  ; offset of the waiting dead key's pairs, or 0
table_id:       .res 1

.rodata

; Left and right Shift, Ctrl and logo; Alt; AltGr.
modifier_keys:  .byte 44, 57, 58, 64, 59, 63, 60, 62
modifier_bits:  .byte MODIFIER_SHIFT, MODIFIER_SHIFT, MODIFIER_CTRL, MODIFIER_CTRL
                .byte MODIFIER_LOGO, MODIFIER_LOGO, MODIFIER_ALT, MODIFIER_ALT | MODIFIER_CTRL
MODIFIER_KEY_COUNT = * - modifier_bits

layout_name:    .asciiz "ABC/X16"

.code

.proc init_keyboard
        jsr_far load_us_keymap
        ldx #LED_NUM_LOCK
        clc
        jmp kbd_leds
.endproc

; Gets (C = 1) or sets (C = 0) the layout, by the name at X/Y, which is in RAM bank 0 when got.
; Out: C = 1 for any name but the US layout's. Clobbers A.
.proc keymap
        bcc set
        ldx #<keymap_name
        ldy #>keymap_name
        rts
set:    stx pointer
        sty pointer+1
        ldy #$FF
next:   iny
        lda (pointer),y
        cmp layout_name,y
        sec
        bne done
        tax
        bne next
        jsr_far load_us_keymap
        clc
done:   rts
.endproc

; SCNKEY: handles one press or release. Clobbers A, X and Y.
.proc kbd_scan
        php
        sei
        push_ram_bank
        jsr take_key
        beq done
        jsr call_key_handler
        ora #0
        beq done
        jsr joystick_key
        jsr handle_key
done:   pull_ram_bank
        plp
        rts
.endproc

.proc call_key_handler
        jmp (IKEY)
.endproc

.proc default_key_handler
        rts
.endproc

; In: A = key, with bit 7 for a release.
.proc handle_key
        tay
        and #<~KEY_RELEASED
        ldx #MODIFIER_KEY_COUNT - 1
search: cmp modifier_keys,x
        beq modifier
        dex
        bpl search
        cpy #KEY_RELEASED
        bcs done
        cpy #KEY_CAPS_LOCK
        beq caps_lock

        jsr translate
        beq done
        stz stop_pressed
        cmp #CODE_STOP
        bne queue
        ror stop_pressed
queue:  jmp kbdbuf_put

modifier:
        lda modifier_bits,x
        tsb modifiers
        cpy #KEY_RELEASED
        bcc done
        trb modifiers
done:   rts

caps_lock:
        lda modifiers
        eor #MODIFIER_CAPS
        sta modifiers
        ldx #LED_NUM_LOCK
        and #MODIFIER_CAPS
        beq lamps
        ldx #LED_NUM_LOCK | LED_CAPS_LOCK
lamps:  clc
        jmp kbd_leds
.endproc

; In: Y = key. Out: A = its character, or Z = 1 if it has none yet.
.proc translate
        jsr choose_table
        lda pointer                     ; this runs in an interrupt
        pha
        lda pointer+1
        pha
        jsr look_up
        plx
        stx pointer+1
        plx
        stx pointer
        ora #0
        beq none
        ldx dead_key
        beq plain
        jmp combine
plain:  ora #0
        rts
none:   jmp find_dead_key
.endproc

; Sets table_id from the editor's mode and the modifiers. In: Y = key, which is kept.
.proc choose_table
        lda modifiers
        and #TABLE_MODIFIERS
        bit editor_mode
        bvc encoded
        ora #TABLE_ISO
encoded:
        sta table_id
        lda modifiers
        and #MODIFIER_CAPS | MODIFIER_ALT | MODIFIER_CTRL
        cmp #MODIFIER_CAPS
        bne done

        tya
        lsr
        lsr
        lsr
        tax
        tya
        and #7
        phy
        tay
        lda keymap_caps,x
shift:  asl
        dey
        bpl shift
        ply
        bcc done
        lda table_id
        eor #MODIFIER_SHIFT             ; with Caps Lock, Shift gives the plain letter
        sta table_id
done:   rts
.endproc

; Out: A = key Y's entry in the table for table_id, or 0. Keeps Y.
.proc look_up
        jsr search
        bcc found
        lda table_id
        bit #MODIFIER_ALT
        beq none
        ora #TABLE_EITHER_ALT
        sta table_id
        jsr search
        bcs none
found:  lda (pointer),y
        rts
none:   lda #0
        rts

search: set16 pointer, keymap_tables
        ldx #KEYMAP_TABLE_COUNT
next:   lda (pointer)
        eor table_id
        clc
        beq return
        lda pointer
        adc #KEYMAP_TABLE_SIZE
        sta pointer
        bcc stepped
        inc pointer+1
stepped:
        dex
        bne next
        sec
return: rts
.endproc

; Notes key Y as waiting for the next one, if it is a dead key. Out: A = 0, Z = 1.
.proc find_dead_key
        ldx #0
next:   lda keymap_dead_keys,x
        cmp #END_OF_DEAD_KEYS
        beq done
        cmp table_id
        bne skip
        tya
        cmp keymap_dead_keys+1,x
        beq found
skip:   lda keymap_dead_keys+2,x
        beq done
        txa
        clc
        adc keymap_dead_keys+2,x
        tax
        bcc next
        bra done
found:  txa
        clc
        adc #DEAD_KEY_HEADER
        sta dead_key
done:   lda #0
        rts
.endproc

; In: A = the character after a dead key, X = dead_key. Out: A = the two combined, or Z = 1.
.proc combine
        stz dead_key
        pha
        lda keymap_dead_keys-1,x
        lsr                             ; one more than the number of pairs
        tay
        pla
next:   dey
        beq none
        cmp keymap_dead_keys,x
        beq found
        inx
        inx
        bra next
found:  lda keymap_dead_keys+1,x
        rts
none:   lda #0
        rts
.endproc

; Out: A = modifiers, with Z. Keeps X and Y.
.proc kbdbuf_get_modifiers
        phx
        push_ram_bank
        lda modifiers
        pull_ram_bank
        plx
        ora #0
        rts
.endproc

; STOP. Out: Z = 1 if the last key typed was STOP, which also resets the channels and empties
; the queue. Clobbers A and X.
.proc check_stop
        push_ram_bank
        lda stop_pressed
        pull_ram_bank
        eor #$FF
        bmi done
        jsr CLRCHN
        jsr kbdbuf_clear
        lda #0
done:   rts
.endproc
