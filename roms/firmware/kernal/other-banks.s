; The jump table as banks 4, 10 and 12 have it. Programs start with bank 4 mapped, music players
; keep bank 10 mapped, and BASIC runs in 4 and 12. Each has entries that cross to the same address in bank 0.

.include "firmware.inc"
.include "far-call.inc"

.import nmi_stub, irq_stub, reset

.macro crossings first, end, routine
        fixed_at first
  .repeat (end - first) / 3
        jsr routine
  .endrepeat
.endmacro

.macro kernal_window code_segment, table_segment
  .segment code_segment

; Each entry is a JSR to here, so the return address tells which one was called.
cross_to_kernal:
        far_save_registers
        pla
        sec
        sbc #2
        sta far_target
        pla
        sbc #0
        sta far_target+1
        stz far_bank
        ldx #ROM_BANK
        jmp far_call

; These two read what follows their caller's JSR, which may be in this bank.
jsrfar: jsrfar_body
print_immediate:
        primm_body

cross_to_reset:
        sei
        jsr_far reset

  .segment table_segment

        crossings $FEA8, $FF6E, cross_to_kernal
        jmp jsrfar
        crossings $FF71, $FF7D, cross_to_kernal
        jmp print_immediate
        .byte $FF                       ; only bank 0 has the version
        crossings $FF81, $FFF6, cross_to_kernal
        .res 4
        .addr nmi_stub, cross_to_reset, irq_stub
.endmacro

.scope basic_bank
        kernal_window "BASIC", "BASIC_WINDOW"
.endscope

.scope annex_bank
        kernal_window "ANNEX", "ANNEX_WINDOW"
.endscope

.scope audio_bank
        kernal_window "AUDIO", "AUDIO_WINDOW"
.endscope
