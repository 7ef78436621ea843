; IRQ, BRK and NMI. Each maps bank 0 and leaves the stack as programs expect to find it.
;
; A handler on CINV or CBINV ends with PLY, PLX, PLA, RTI. Its stack holds, from the top:
;   Y, X, A, P, PC    a frame whose RTI goes to irq_return
;   ROM bank, A       which irq_return restores
;   P, PC             pushed by the CPU
; A handler on NMINV has only the last two rows, and restores the bank and A itself.
;
; The default IRQ handler leaves the zero page as it was, as some programs claim all of it.

.include "firmware.inc"

.import ps2data_fetch, mouse_scan, joystick_scan, kbd_scan, count_jiffy, cursor_blink, led_update
.import need_rom_routine, need_65c816, is_for_65c816, print_hex_word, prompt_warm
.export irq_stub, nmi_stub, default_irq, default_break, default_nmi, restart_system

FRAME_BANK = STACK + 7                  ; offsets from the stack pointer in a handler
FRAME_P    = STACK + 9
FRAME_PC   = STACK + 10
FLAG_BREAK = $10

.segment "IRQ_STUBS"

.proc irq_stub
        pha
        lda ROM_BANK
        pha
        stz ROM_BANK
        jmp dispatch_irq
.endproc

.proc irq_return
        pla
        sta ROM_BANK
        pla
        rti
.endproc

.proc nmi_stub
        pha
        lda ROM_BANK
        pha
        stz ROM_BANK
        jmp (NMINV)
.endproc

.code

.proc dispatch_irq
        lda #>irq_return
        pha
        lda #<irq_return
        pha
        php
        pha
        phx
        phy
        tsx
        lda FRAME_P,x
        and #FLAG_BREAK
        bne dispatch_break
        jmp (CINV)
.endproc

; A BRK in system ROM is a call into empty space, which no program's handler could explain.
.proc dispatch_break
        lda FRAME_PC+1,x
        cmp #>BANKED_ROM
        bcc in_program
        lda FRAME_BANK,x
        cmp #BANK_CARTRIDGE
        bcs in_program
        lda FRAME_BANK,x
        pha
        jsr locate_break
        pla
        jmp need_rom_routine
in_program:
        jmp (CBINV)
.endproc

; In: X = a handler's stack pointer. Out: end_address = the address of the BRK.
; Does not return if that came of running a 65C816's code.
.proc locate_break
        lda FRAME_PC,x
        sec
        sbc #2                          ; BRK pushes its own address plus 2
        sta end_address
        lda FRAME_PC+1,x
        sbc #0
        sta end_address+1
        jsr_far is_for_65c816
        bcs wrong_processor
        rts
wrong_processor:
        jmp need_65c816
.endproc

.proc default_irq
        jsr ps2data_fetch
        jsr mouse_scan
        jsr joystick_scan
        jsr count_jiffy
        jsr cursor_blink
        jsr kbd_scan
        jsr led_update
        lda #IRQ_VSYNC
        sta VERA_ISR
        ply
        plx
        pla
        rti
.endproc

.proc default_break
        tsx
        jsr locate_break
        jsr restart_system
        print "BREAK AT "
        ldx end_address
        ldy end_address+1
        jsr print_hex_word
        jsr_far prompt_warm
.endproc

.proc default_nmi
        jsr restart_system
        jsr_far prompt_warm
.endproc

; Takes the vectors, interrupts and screen back from a program. Clobbers A, X and Y.
.proc restart_system
        jsr RESTOR
        jsr IOINIT
        jmp CINT
.endproc
