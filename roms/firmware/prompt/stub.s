; RUN. A machine-code program starts with a line of BASIC, such as 10 SYS 2061, and this follows
; just enough of the language for that: SYS, REM, END and NEW.
;
; A line is the address of the next one (0 after the last), its number, its text and a zero.

.include "firmware.inc"
.include "far-call.inc"
.include "prompt.inc"

.import prompt_warm, need_basic
.export run_program, is_machine_code, call_number, keep_registers

LINE_HEADER = 4
USER_BANK   = 1

.segment "PROMPT"

.proc run_program
        lda #0
        jsr SETMSG
        jsr CLALL
        jsr first_statement
obey:   cmp #TOKEN_SYS
        beq sys
        cmp #TOKEN_END
        beq done
        cmp #TOKEN_NEW
        beq new
basic:  jsr_far need_basic

new:    stz PROGRAM_START+1
done:   jmp prompt_warm

sys:    lda text                        ; the program may use the zero page, or overwrite its stub
        pha
        lda text+1
        pha
        jsr read_sys_address
        bcs basic
        jsr call_number
        jsr keep_registers
        pla
        sta text+1
        pla
        sta text
        lda (text)
        cmp #TOKEN_SYS
        bne done
        jsr read_sys_address
        jsr next_statement
        bra obey
.endproc

; Out: Z = 1 if the loaded program starts with SYS.
.proc is_machine_code
        jsr first_statement
        cmp #TOKEN_SYS
        rts
.endproc

; In: text at a SYS token. Out: number, or C = 1 if more than a constant follows.
.proc read_sys_address
        jsr next_text
        jmp read_number
.endproc

; Out: A = the token of the first statement that does something, with text on it.
.proc first_statement
        set16 text, PROGRAM_START
        lda PROGRAM_START+1
        bne enter_line
        bra no_more
.endproc

; As first_statement, from text on. The end of the program counts as END.
.proc next_statement
        jsr peek_text
        beq next_line
        cmp #':'
        beq colon
        cmp #TOKEN_REM
        beq remark
        rts
colon:  jsr next_text
        bra next_statement
remark: jsr next_text
        bne remark
        bra check_link

next_line:
        jsr next_text
check_link:
        ldy #1                          ; stubs often run straight into code, with no closing zeros:
        lda (text),y                    ; a real line's link points just ahead
        sec
        sbc text+1
        cmp #2
        bcs no_more
        ; falls through
.endproc

.proc enter_line
        lda text
        clc
        adc #LINE_HEADER
        sta text
        bcc next_statement
        inc text+1
        bra next_statement
.endproc

.proc no_more
        lda #TOKEN_END
        rts
.endproc

; SYS: calls `number` with the registers in sys_a to sys_p, which
; keep_registers fills again. Bank 4 is mapped again afterwards, whatever the program left.
.proc call_number
        sei
        lda #USER_BANK
        sta RAM_BANK
        copy16 number, far_target
        lda #BANK_PROMPT
        sta far_bank
        copy16 sys_a, far_a             ; and X
        lda sys_p
        sta far_p
        ldy sys_y
        ldx #ROM_BANK
        jmp far_call
.endproc

.proc keep_registers
        php
        cld
        sta sys_a
        stx sys_x
        sty sys_y
        pla
        sta sys_p
        rts
.endproc
