; The US layout, in the loadable format of the reference manual's chapter 3.
;
; Each table has its ID and then a code for keys 1 to 127, a line for each row of the keyboard:
;   ` 1 2 3 4 5 6 7 8 9 0 - =     then a gap, Backspace and Tab
;   Q W E R T Y U I O P [ ] \     then Caps Lock
;   A S D F G H J K L ; '         then a gap, Return, Shift and the 102nd key
;   Z X C V B N M , . /           then the other keys

.include "firmware.inc"

.export load_us_keymap

PETSCII    = $00
ISO        = $80
EITHER_ALT = $46                        ; Alt or AltGr
UNUSED     = $FF
NAME_SIZE  = 16
ALT        = ISO | EITHER_ALT
SHIFT_ALT  = ISO | EITHER_ALT | MODIFIER_SHIFT

; Keys 56 to 127: the space bar, the editing keys, the keypad and the function keys.
.macro other_keys space, home, end, stop
        .byte 0, 0, 0, 0, 0, space, 0, 0, 0, $06
        .res 9
        .byte CODE_INSERT, CODE_DELETE, 0, 0, CODE_LEFT, home, end, 0
        .byte CODE_UP, CODE_DOWN, $82, $02, 0, 0, CODE_RIGHT, 0
        .byte "741", 0, "/8520*963.-+", 0, CODE_RETURN, 0, $1B, 0
        .byte CODE_F1, CODE_F2, CODE_F3, CODE_F4, CODE_F5, CODE_F6, CODE_F7, CODE_F8
        .byte $10, $15, $16, $17, 0, 0, stop, 0
        .assert (* - layout) .mod KEYMAP_TABLE_SIZE = 0, error, "a row has the wrong length"
.endmacro

; Ctrl gives the same codes in both encodings.
.macro control_codes
        .byte   0, $90, $05, $1C, $9F, $9C, $1E, $1F, $9E, $12, $92,   0,   0
        .byte 0, 0, 0
        .byte $11, $17, $05, $12, $14, $19, $15, $09, $0F, $10, $1B, $1D, $1C
        .byte 0
        .byte $01, $13, $04, $06, $07, $08, $0A, $0B, $0C,   0,   0
        .byte 0, 0, 0, $1C
        .byte $1A, $18, $03, $16, $02, $0E, $0D,   0,   0,   0
        other_keys ' ', 0, 0, CODE_STOP
.endmacro

; A key that changes the next one. Its pairs are a character and what that becomes, in ISO-8859-15.
.macro dead_key table, key, pairs
        .byte table, key, 3 + (.tcount({pairs}) + 1) / 2, pairs
.endmacro

.segment "KEYMAP"

layout:
; PETSCII
        .byte PETSCII
        .byte "_1234567890-="
        .byte 0, CODE_BACKSPACE, $09
        .byte "QWERTYUIOP[]\"
        .byte 0
        .byte "ASDFGHJKL;'"
        .byte 0, CODE_RETURN, 0, 0
        .byte "ZXCVBNM,./"
        other_keys ' ', CODE_HOME, CODE_END, CODE_STOP

; PETSCII with Shift
        .byte PETSCII | MODIFIER_SHIFT
        .byte $DE, "!@#$%^&*()", $DD, "+"
        .byte 0, CODE_INSERT, $18
        .byte $D1, $D7, $C5, $D2, $D4, $D9, $D5, $C9, $CF, $D0, $BA, $C0, $A9
        .byte 0
        .byte $C1, $D3, $C4, $C6, $C7, $C8, $CA, $CB, $CC, ":", QUOTE
        .byte 0, CODE_SHIFT_RETURN, 0, 0
        .byte $DA, $D8, $C3, $D6, $C2, $CE, $CD, "<>?"
        other_keys $A0, CODE_CLEAR, CODE_HELP, CODE_RUN

; PETSCII with Alt: colours and graphics
        .byte PETSCII | MODIFIER_ALT
        .byte $DB, $81, $95, $96, $97, $98, $99, $9A, $9B,   0,   0, $DC, $A6
        .byte 0, 0, 0
        .byte $AB, $B3, $B1, $B2, $A3, $B7, $B8, $A2, $B9, $AF, $A4, $DF, $A8
        .byte 0
        .byte $B0, $AE, $AC, $BB, $A5, $B4, $B5, $A1, $B6,   0,   0
        .byte 0, 0, 0, 0
        .byte $AD, $BD, $BC, $BE, $BF, $AA, $A7,   0,   0,   0
        other_keys 0, 0, 0, CODE_STOP

; PETSCII with Ctrl: colours and control codes
        .byte PETSCII | MODIFIER_CTRL
        control_codes

; ISO
        .byte ISO
        .byte "`1234567890-="
        .byte 0, CODE_BACKSPACE, $09
        .byte "qwertyuiop[]\"
        .byte 0
        .byte "asdfghjkl;'"
        .byte 0, CODE_RETURN, 0, "\"
        .byte "zxcvbnm,./"
        other_keys ' ', CODE_HOME, CODE_END, CODE_STOP

; ISO with Shift
        .byte ISO | MODIFIER_SHIFT
        .byte "~!@#$%^&*()_+"
        .byte 0, CODE_INSERT, $18
        .byte "QWERTYUIOP{}|"
        .byte 0
        .byte "ASDFGHJKL:", QUOTE
        .byte 0, CODE_SHIFT_RETURN, 0, "|"
        .byte "ZXCVBNM<>?"
        other_keys $A0, CODE_CLEAR, CODE_HELP, CODE_RUN

; ISO with Ctrl
        .byte ISO | MODIFIER_CTRL
        control_codes

; ISO with Alt
        .byte ALT
        .byte   0, $A1,   0, $A3, $A2, $A7,   0, $B6,   0, $AA, $BA,   0,   0
        .byte 0, 0, 0
        .byte $BD,   0,   0, $AE, $FE, $A5,   0,   0, $F8,   0,   0,   0, $AB
        .byte 0
        .byte   0, $DF, $F0,   0, $A9,   0,   0,   0, $AC,   0, $E6
        .byte 0, 0, 0, 0
        .byte   0,   0,   0,   0,   0,   0, $B5,   0,   0, $F7
        other_keys 0, 0, 0, CODE_STOP

; ISO with Shift and Alt
        .byte SHIFT_ALT
        .byte   0,   0, $A4,   0,   0,   0,   0,   0, $B0, $B7,   0, $AD, $B1
        .byte 0, 0, 0
        .byte $BC,   0,   0,   0, $DE,   0,   0,   0, $D8,   0, $B5,   0, $BB
        .byte 0
        .byte $B9,   0, $D0,   0,   0,   0,   0, $AD,   0,   0, $C6
        .byte 0, 0, 0, 0
        .byte   0,   0, $B3,   0, $B2,   0,   0, $A5,   0, $BF
        other_keys 0, 0, 0, CODE_RUN

        .res 2 * KEYMAP_TABLE_SIZE, UNUSED

; A bit for each key that Caps Lock shifts: the letters.
        .assert * - layout = keymap_caps - keymap_tables, lderror, "misplaced Caps Lock bits"
        .byte $00, $00, $7F, $E1, $FF, $03, $F8, $00, $00, $00, $00, $00, $00, $00, $00, $00

        dead_key ALT, 1, {'a',$E0, 'e',$E8, 'i',$EC, 'o',$F2, 'u',$F9, 'A',$C0, 'E',$C8, 'I',$CC, 'O',$D2, 'U',$D9, ' ',$60}
        dead_key ALT, 7, {'a',$E2, 'e',$EA, 'i',$EE, 'o',$F4, 'u',$FB, 'A',$C2, 'E',$CA, 'I',$CE, 'O',$D4, 'U',$DB}
        dead_key ALT, 19, {'a',$E1, 'e',$E9, 'i',$ED, 'o',$F3, 'u',$FA, 'y',$FD, 'A',$C1, 'E',$C9, 'I',$CD, 'O',$D3, 'U',$DA, 'Y',$DD}
        dead_key ALT, 23, {'a',$E4, 'e',$EB, 'i',$EF, 'o',$F6, 'u',$FC, 'y',$FF, 'A',$C4, 'E',$CB, 'I',$CF, 'O',$D6, 'U',$DC, 'Y',$BE}
        dead_key ALT, 26, {' ',$2C}
        dead_key ALT, 31, {' ',$AF}
        dead_key ALT, 38, {'a',$E5, 'A',$C5}
        dead_key ALT, 47, {' ',$2E}
        dead_key ALT, 48, {'c',$E7, 'C',$C7}
        dead_key ALT, 49, {'s',$A8, 'z',$B8, 'S',$A6, 'Z',$B4}
        dead_key ALT, 51, {'a',$E3, 'n',$F1, 'o',$F5, 'A',$C3, 'N',$D1, 'O',$D5}
        dead_key SHIFT_ALT, 32, {' ',$A0}
        dead_key SHIFT_ALT, 40, {'=',$D7}
dead_keys_end:
        .res KEYMAP_SIZE - NAME_SIZE - (dead_keys_end - layout), UNUSED

        .byte "ABC/X16"
        .res NAME_SIZE - .strlen("ABC/X16")

; Copies the layout to RAM bank 0. Clobbers A, X and Y.
.proc load_us_keymap
        php
        sei
        push_ram_bank
        ldx #KEYMAP_TABLE_SIZE - 1
next:
  .repeat ::KEYMAP_SIZE / ::KEYMAP_TABLE_SIZE, n
        lda layout + n * KEYMAP_TABLE_SIZE,x
        sta keymap_tables + n * KEYMAP_TABLE_SIZE,x
  .endrepeat
        dex
        bpl next
        pull_ram_bank
        plp
        rts
.endproc
