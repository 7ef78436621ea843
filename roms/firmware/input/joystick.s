; Joysticks: four SNES pads, read together through the VIA, and a fifth played on the keyboard.
; A pad is a shift register. A pressed button reads as 0, and so does every bit after the sixteenth.

.include "firmware.inc"

.export init_joysticks, joystick_scan, joystick_get, joystick_ps2_keycodes, joystick_key

JOYSTICKS = 5
KEY_COUNT = 14

.segment "BANKED_BSS"

buttons:  .res 2 * JOYSTICKS            ; B Y Select Start Up Down Left Right, then A X L R 1 1 1 1
absent:   .res 1                        ; bits 7 to 4 for pads 1 to 4
keys:     .res KEY_COUNT

.rodata

;                    Right Left Down Up Start Select Y  B    B    R    L    X    A    A
default_keys:  .byte $59, $4F, $54, $53, $2B, $2C, $1F, $2E, $3C, $30, $21, $20, $2F, $3A
key_bits:      .byte $01, $02, $04, $08, $10, $20, $40, $80, $80, $10, $20, $40, $80, $80
key_bytes:     .byte   0,   0,   0,   0,   0,   0,   0,   0,   0,   1,   1,   1,   1,   1

pad_bits:      .byte $00, $80, $40, $20, $10

.code

.proc init_joysticks
        push_ram_bank
        ldx #KEY_COUNT - 1
next:   lda default_keys,x
        sta keys,x
        dex
        bpl next
        stx buttons
        stx buttons+1
        pull_ram_bank
        ; falls through
.endproc

; Reads the four pads. Clobbers A, X and Y.
.proc joystick_scan
        php
        sei
        push_ram_bank
        lda #PA_OUTPUTS
        sta VIA1_DDRA
        lda #PA_PAD_LATCH
        sta VIA1_PA
        ldx #0
byte:   ldy #8
next:   stz VIA1_PA
        lda VIA1_PA
  .repeat 4, pad
        asl
        rol buttons + 2 * (pad + 1),x
  .endrepeat
        lda #PA_PAD_CLOCK
        sta VIA1_PA
        dey
        bne next
        inx
        cpx #2
        bne byte
        lda VIA1_PA
        sta absent
        pull_ram_bank
        plp
        rts
.endproc

; In: A = 0 for the keyboard, or pad 1 to 4. Out: A, X = buttons; Y = 0 if present, or else $FF.
.proc joystick_get
        cmp #JOYSTICKS
        bcs no_such_joystick
        tay
        asl
        tax
        lda RAM_BANK
        stz RAM_BANK
        pha
        lda pad_bits,y
        and absent
        beq present
        lda #$FF
present:
        ldy buttons,x
        phy
        ldy buttons+1,x
        phy
        tay
        tsx
        lda STACK+3,x
        sta RAM_BANK
        lda STACK+2,x
        sta STACK+3,x                   ; the first byte takes the bank's place
        plx
        pla
        pla
        cpy #0
        rts

no_such_joystick:
        lda #$FF
        tax
        tay
        rts
.endproc

; Gets (C = 1) or sets (C = 0) the keyboard joystick's keys, in r0L to r6H. Clobbers A, X and Y.
.proc joystick_ps2_keycodes
        push_ram_bank
        ldx #KEY_COUNT - 1
next:   bcs get
        lda r0,x
        sta keys,x
get:    lda keys,x
        sta r0,x
        dex
        bpl next
        pull_ram_bank
        rts
.endproc

; Works the keyboard joystick. In: A = key, with bit 7 for a release; RAM bank 0. Keeps A.
.proc joystick_key
        ldy #KEY_COUNT - 1
next:   pha
        eor keys,y
        asl                             ; C = released, Z = this key
        bne skip
        ldx key_bytes,y
        lda buttons,x
        ora key_bits,y
        bcs store
        eor key_bits,y
store:  sta buttons,x
skip:   pla
        dey
        bpl next
        rts
.endproc
