; Code that changes the ROM bank cannot itself be in ROM, so reset copies these stubs to RAM.
; All of a far call's state is on the stack by the time it runs, so calls nest, even from interrupts.

.include "firmware.inc"
.include "far-call.inc"

.export jsrfar, print_immediate, fetch, stash

.segment "FAR_STUBS"

; Calls far_target with far_bank mapped, then maps the old bank again.
; In: X = RAM_BANK or ROM_BANK; the callee's registers in far_a, far_x, far_p and Y; interrupts masked.
.proc far_call
        lda 0,x
        pha
        phx
        lda far_bank
        sta 0,x
        jsr enter

        php
        sei
        sta far_a
        stx far_x
        pla
        sta far_p
        plx
        pla
        sta 0,x
        lda far_p
        pha
        ldx far_x
        lda far_a
        plp
        rts

enter:  lda far_target+1
        pha
        lda far_target
        pha
        lda far_p
        pha
        ldx far_x
        lda far_a
        rti                             ; takes the flags and the address in one step
.endproc

; In: X = ROM bank. Out: A = (far_target),Y from that bank.
.proc read_rom_bank
        stx ROM_BANK
        lda (far_target),y
        stz ROM_BANK
        rts
.endproc

.code

.proc jsrfar
        jsrfar_body
.endproc

.proc print_immediate
        primm_body
.endproc

; Reads a byte from any bank. In: A = address of a zero page pointer, X = bank, Y = offset.
; Out: A, with N and Z. Clobbers X.
.proc fetch
        php
        sei
        jsr aim
        lda RAM_BANK
        pha
        stx RAM_BANK
        jsr read_rom_bank
        pull_ram_bank
        plp
        ora #0
        rts
.endproc

; Writes A to any RAM bank. In: stash_vector = address of a zero page pointer, X = bank, Y = offset.
; Clobbers X.
.proc stash
        php
        sei
        sta far_a
        lda stash_vector
        jsr aim
        lda RAM_BANK
        pha
        stx RAM_BANK
        lda far_a
        sta (far_target),y
        pull_ram_bank
        plp
        rts
.endproc

; Copies the zero page pointer at A to far_target. Keeps X and Y.
.proc aim
        phx
        tax
        lda 0,x
        sta far_target
        lda 1,x
        sta far_target+1
        plx
        rts
.endproc
