; Code that changes the ROM bank cannot itself be in ROM, so reset copies these stubs to RAM.
; All of a far call's state is on the stack by the time it runs, so calls nest, even from interrupts.

.include "firmware.inc"
.include "far-call.inc"

.export jsrfar, print_immediate, fetch, stash, write_cartridge, far_enter, far_return

; Keeps a callee's A, X and flags for far_return, and masks interrupts.
.macro set_results_aside
        php
        sei
        sta far_a
        stx far_x
        pla
        sta far_p
.endmacro

.segment "FAR_STUBS"

; Calls far_target with far_bank mapped, then maps the old bank again.
; In: X = RAM_BANK or ROM_BANK; the callee's registers in far_a, far_x, far_p and Y; interrupts masked.
.proc far_call
        lda 0,x
        pha
        phx
        lda far_bank
        sta 0,x
        jsr far_enter

        set_results_aside
        plx
        ; falls through
.endproc

; Maps the bank on top of the stack, and returns to the address under it. In: as for far_call.
.proc far_return
        pla
        sta 0,x
        lda far_p
        pha
        ldx far_x
        lda far_a
        plp
        rts
.endproc

; Jumps to far_target with the banks as they are. In: as for far_call.
.proc far_enter
        lda far_target+1
        pha
        lda far_target
        pha
        lda far_p
        pha
        ldx far_x
        lda far_a
        rti                             ; takes the flags and the address in one step
.endproc

; Code in a cartridge cannot reach JSRFAR, so it brings its own, which ends by jumping here.
; In: A = the ROM bank to map; far_jump aimed at the routine; and on the stack, from the top, the
; routine's A and P, the ROM bank to map afterwards, and the return address.
        fixed_at $02C4
.proc call_rom_bank
        sta ROM_BANK
        pla
        plp
        jsr far_jump
        set_results_aside
        ldx #ROM_BANK
        bra far_return
.endproc

; In: X = ROM bank. Out: A = (far_target),Y from that bank.
.proc read_rom_bank
        stx ROM_BANK
        lda (far_target),y
        stz ROM_BANK
        rts
.endproc

; Whoever calls through this fills in its operand. The firmware never does, so interrupts leave it alone.
        fixed_at $02DF
far_jump:
        jmp a:0

.segment "IRQ_STUBS"

; Writes A to (pointer) in ROM bank X.
.proc write_rom_bank
        stx ROM_BANK
        sta (pointer)
        stz ROM_BANK
        rts
.endproc

.code

; Writes A to (pointer) in ROM bank X, which may be a cartridge's RAM, and so have no IRQ vector.
.proc write_cartridge
        php
        sei
        jsr write_rom_bank
        plp
        rts
.endproc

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
