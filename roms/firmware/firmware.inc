; What every source file starts from: the hardware, the shared variables and the classic calls.

.setcpu "65C02"

.include "hardware.inc"
.include "petscii.inc"
.include "variables.inc"

KERNAL_VERSION = 49                     ; the official release whose API we follow

; Jump table entries, the same in banks 0, 4, 10 and 12. Calling through them lets RAM vectors,
; and a host that serves the drive, step in.
.global MCIOUT, MACPTR, JSRFAR, PRIMM, CINT, IOINIT, RESTOR, SETMSG, SECOND, TKSA, MEMTOP
.global ACPTR, CIOUT, UNTLK, UNLSN, LISTEN, TALK, READST, SETLFS, SETNAM, OPEN, CLOSE
.global CHKIN, CHKOUT, CLRCHN, CHRIN, CHROUT, LOAD, SAVE, STOP, GETIN, CLALL

; Calls a routine in the ROM bank that the linker gave it. Works from any bank with a jump table.
.macro jsr_far routine
        jsr JSRFAR
        .word routine
        .byte <.bank(routine)
.endmacro

; Prints the text that is its argument. Keeps A, X and Y.
.macro print text
        jsr PRIMM
        .byte text, 0
.endmacro

; Maps RAM bank 0, the firmware's own, keeping the caller's bank on the stack. Both clobber X.
.macro push_ram_bank
        ldx RAM_BANK
        phx
        stz RAM_BANK
.endmacro

.macro pull_ram_bank
        plx
        stx RAM_BANK
.endmacro

.macro inc16 word
        .local done
        inc word
        bne done
        inc word+1
done:
.endmacro

; Clobbers A.
.macro dec16 word
        .local low
        lda word
        bne low
        dec word+1
low:    dec word
.endmacro

; Clobbers A.
.macro copy16 from, to
        lda from
        sta to
        lda from+1
        sta to+1
.endmacro

; Clobbers A.
.macro set16 word, value
        lda #<(value)
        sta word
        lda #>(value)
        sta word+1
.endmacro

; Adds A to a word, with the carry. Clobbers A.
.macro adc_to word
        .local done
        adc word
        sta word
        bcc done
        inc word+1
done:
.endmacro

; The same, without the carry.
.macro add_a_to word
        clc
        adc_to word
.endmacro

; These three clobber A.
.macro add16 left, right, sum
        clc
        lda left
        adc right
        sta sum
        lda left+1
        adc right+1
        sta sum+1
.endmacro

; Leaves C and N as the difference sets them.
.macro sub16 left, right, difference
        sec
        lda left
        sbc right
        sta difference
        lda left+1
        sbc right+1
        sta difference+1
.endmacro

; C = 1 if left >= right, unsigned; N = 1 if left < right, signed.
.macro compare16 left, right
        lda left
        cmp right
        lda left+1
        sbc right+1
.endmacro

; Fails the link unless the next byte lies at an address that programs rely on.
.macro fixed_at address
        .assert * = address, lderror, .sprintf("expected to be at $%04X", address)
.endmacro
