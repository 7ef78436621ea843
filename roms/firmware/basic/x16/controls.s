; What the user works with: the mouse, the joysticks and the keyboard's layout.

.include "x16.inc"

.import screen_mode, mouse_config, mouse_get, joystick_get, load_us_keymap
.export do_mouse, fn_mx, fn_my, fn_mb, fn_mwheel, fn_joy, do_keymap

JOYSTICK_COUNT = 5                      ; the keyboard, and four pads

pointer_x = temp
pointer_y = temp + 2

.segment "BASIC"

; MOUSE mode. The pointer's range is the screen's, as it is now.
.proc do_mouse
        jsr read_mode
        pha
        sec
        jsr_far screen_mode
        pla
        jsr_far mouse_config
        rts
.endproc

.proc fn_mx
        jsr read_mouse
        ldx pointer_x
        ldy pointer_x+1
        jmp return_signed
.endproc

.proc fn_my
        jsr read_mouse
        ldx pointer_y
        ldy pointer_y+1
        jmp return_signed
.endproc

.proc fn_mb
        jsr read_mouse
        jmp return_byte
.endproc

.proc fn_mwheel
        jsr read_mouse
        txa
        jmp return_signed_byte
.endproc

; Out: pointer_x and pointer_y; A = the buttons, and X = the wheel.
.proc read_mouse
        ldx #pointer_x
        jsr_far mouse_get
        rts
.endproc

; JOY(number): a bit for each button that is down, or -1 if nothing is plugged in.
.proc fn_joy
        jsr expect_open
        read_limited JOYSTICK_COUNT, ILLEGAL_QUANTITY
        jsr expect_close
        txa
        jsr_far joystick_get
        cpy #0
        bne absent
        eor #$FF                        ; the KERNAL has a 0 for a button that is down
        pha
        txa
        eor #$FF
        lsr
        lsr
        lsr
        lsr
        tay
        plx
        jmp return_signed
absent: ldx #$FF
        jmp return_signed
.endproc

; KEYMAP name. The host translates what is typed on any layout into the US one, so that one does
; for them all.
.proc do_keymap
        jsr read_string
        jsr_far find_layout
        bcc unknown
        jsr_far load_us_keymap
        rts
unknown:
        jmp illegal_quantity
.endproc

.segment "ANNEX"

; Out: C = 1 if `string` names one of the layouts in chapter 3 of the Reference.
.proc find_layout
        ldx #0
next:   ldy #0
letter: lda names,x
        beq name_ended
        cpy string_length
        beq skip
        cmp (string),y
        bne skip
        inx
        iny
        bra letter
name_ended:
        cpy string_length
        beq done
skip:   inx
        lda names-1,x
        bne skip
        cpx #NAMES_SIZE
        bcc next
        clc
done:   rts

names:  .byte "ABC/X16", 0, "EN-US/INT", 0, "EN-GB", 0, "SV-SE", 0, "DE-DE", 0, "DA-DK", 0
        .byte "IT-IT", 0, "PL-PL", 0, "NB-NO", 0, "HU-HU", 0, "ES-ES", 0, "FI-FI", 0, "PT-BR", 0
        .byte "CS-CZ", 0, "JA-JP", 0, "FR-FR", 0, "DE-CH", 0, "EN-US/DVO", 0, "ET-EE", 0
        .byte "FR-BE", 0, "EN-CA", 0, "IS-IS", 0, "PT-PT", 0, "HR-HR", 0, "SK-SK", 0, "SL-SI", 0
        .byte "LV-LV", 0, "LT-LT", 0
NAMES_SIZE = * - names
.endproc
