; The three ways in which the KERNAL starts BASIC. None of them returns.

.include "prompt.inc"

.import default_error, default_main, default_tokeniser, default_token_printer
.import forget_program, print_banner, stop_script, try_autoboot, init_usr

.segment "BASIC"

; Power-on: a cold start, and then AUTOBOOT.X16 if the drive has it.
.proc prompt_boot
        empty_stack
        jsr_far start_afresh
        jsr_far try_autoboot
        jmp prompt_ready
.endproc

; Shows the banner, and forgets the program.
.proc prompt_cold
        empty_stack
        jsr_far start_afresh
        jmp prompt_ready
.endproc

; Keeps the program and its variables.
.proc prompt_warm
        empty_stack
        jsr_far take_over
        jmp prompt_ready
.endproc

.segment "ANNEX"

; All that a cold start does before the prompt.
.proc start_afresh
        jsr take_over
        jsr_far init_random
        jsr_far init_banks
        jsr_far init_usr
        stz PROGRAM_START-1             ; every line comes after a zero
        jsr forget_program
        jmp print_banner
.endproc

; Sets up all that a machine-code program may have overwritten, and leaves `text` at an empty line.
.proc take_over
        cld
        cli
        set16 IERROR, default_error
        set16 IMAIN, default_main
        set16 ICRNCH, default_tokeniser
        set16 IQPLOP, default_token_printer
        jsr_far init_interpreter
        jsr_far reset_io
        lda #DIRECT_MODE
        sta current_line+1
        stz break_text+1                ; the stack that CONT would need is gone
        stz LINE_BUFFER
        set16 text, LINE_BUFFER
        jmp stop_script
.endproc
