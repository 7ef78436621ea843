; The prompt that stands where BASIC would: it loads and starts programs, and talks to the drive.

.include "firmware.inc"
.include "prompt.inc"
.include "files/files.inc"

.import run_program, is_machine_code, call_number, keep_registers
.import need_basic, list_directory, drive_command, clear_drive_status
.export prompt_boot, prompt_cold, prompt_warm

; The stack pointer at the prompt, chosen so that a program starts with the official $F6.
STACK_TOP     = $FE
UPPER_CASE    = %01011111
TO_BASIC_AREA = 0                       ; a secondary address for LOAD

.segment "PROMPT"

; Runs AUTOBOOT.X16, if the drive has one that we can run.
.proc prompt_boot
        ldx #STACK_TOP
        txs
        jsr start_afresh
        lda #AUTOBOOT_LENGTH
        ldx #<LINE_BUFFER
        ldy #>LINE_BUFFER
        jsr SETNAM
        tax
copy:   lda autoboot-1,x                ; the file calls cannot see this bank
        sta LINE_BUFFER-1,x
        dex
        bne copy
        ldx #DEFAULT_DRIVE
        ldy #TO_BASIC_AREA
        jsr load_program
        bcs none
        jsr is_machine_code
        bne prompt_warm
        jmp run_program
none:   jsr clear_drive_status
        bra prompt_warm

autoboot:
        .byte "AUTOBOOT.X16"
AUTOBOOT_LENGTH = * - autoboot
.endproc

.proc prompt_cold
        jsr start_afresh
        ; falls through
.endproc

.proc prompt_warm
        ldx #STACK_TOP
        txs
        cld
        jsr CLRCHN
        print {CODE_RETURN, "READY.", CODE_RETURN}
next:   lda #MESSAGES_PROGRESS
        jsr SETMSG
        jsr read_line
        jsr peek_text
        beq next
        eor #'0'
        cmp #10
        bcc numbered
        jsr find_command
        bcs help
        jmp (commands,x)
numbered:                               ; a line of a BASIC listing
        jsr_far need_basic
.endproc

.proc help
        jsr PRIMM
        .byte CODE_RETURN
        .byte "DIR          LIST THE DRIVE", CODE_RETURN
        .byte "RUN ", QUOTE, "NAME", QUOTE, "   LOAD AND START", CODE_RETURN
        .byte "LOAD ", QUOTE, "NAME", QUOTE, "  LOAD; THEN TYPE RUN", CODE_RETURN
        .byte "SYS $1234    CALL AN ADDRESS", CODE_RETURN
        .byte "DOS ", QUOTE, "CD:A", QUOTE, "   COMMAND THE DRIVE", CODE_RETURN
        .byte "BASIC NEEDS THE OFFICIAL ROM.", CODE_RETURN, 0
        jmp prompt_warm
.endproc

; Shows the banner and forgets any program. The banner is as tall as the official one, so that
; programs which do not clear the screen print in the same place.
.proc start_afresh
        cli
        stz PROGRAM_START-1
        stz PROGRAM_START
        stz PROGRAM_START+1
        lda #DEFAULT_DRIVE
        sta device
        jsr PRIMM
        .byte CODE_CLEAR, CODE_RETURN
        .byte CODE_CYAN, " BEAM65 OPEN FIRMWARE", CODE_WHITE, CODE_RETURN, CODE_RETURN, " ", 0
        sec
        jsr MEMTOP
        dec                             ; 0 stands for 256
        sta number
        stz number+1
        inc16 number
        ldx #3                          ; 8 KB to a bank
double: asl number
        rol number+1
        dex
        bne double
        jsr print_decimal
        print {"K HIGH RAM", CODE_RETURN, CODE_RETURN}
        print {" TYPE DIR FOR FILES, OR HELP", CODE_RETURN, CODE_RETURN}
        rts
.endproc

; Reads a line into LINE_BUFFER, and points `text` at it.
.proc read_line
        ldx #0
next:   jsr CHRIN
        cmp #CODE_RETURN
        beq done
        cpx #LINE_SIZE - 2
        bcs next
        sta LINE_BUFFER,x
        inx
        bra next
done:   stz LINE_BUFFER,x
        jsr CHROUT
        set16 text, LINE_BUFFER
        rts
.endproc

; Reads a command's name, in either case. Out: X = its place in `commands`, or C = 1.
.proc find_command
        ldx #0
name:   ldy #0
letter: lda commands,x
        beq found
        eor (text),y
        and #UPPER_CASE
        bne skip
        inx
        iny
        bra letter
skip:   inx
        lda commands-1,x
        bne skip
        inx
        inx
        cpx #COMMAND_BYTES
        bcc name
        rts
found:  inx
        tya
        clc
        adc text                        ; the buffer lies within one page
        sta text
        rts
.endproc

.macro command name, routine
        .asciiz name
        .addr routine
.endmacro

commands:
        command "LOAD", load_command
        command "RUN", run_command
        command "SYS", sys_command
        command "DIR", list_directory
        command "DOS", drive_command
        command "@", drive_command
COMMAND_BYTES = * - commands

; LOAD "NAME" [,device [,1]] or LOAD "NAME",device,bank,address
.proc load_command
        jsr load_named
        jmp prompt_warm
.endproc

; RUN, or RUN "NAME". C programs take arguments from RUN:REM ARGUMENTS, and look for the token.
.proc run_command
        jsr peek_text
        cmp #QUOTE
        bne arguments
        jsr load_named
        lda #CODE_RETURN
        jsr CHROUT
arguments:
        jsr next_text
        cmp #':'
        bne run
        jsr peek_text
        ldy #2
compare:
        lda (text),y
        eor rem,y
        and #UPPER_CASE
        bne run
        dey
        bpl compare
        ldy #2
        lda #TOKEN_REM
        sta (text),y
run:    jmp run_program

rem:    .byte "REM"
.endproc

.proc sys_command
        jsr read_number
        bcs bad
        lda #0
        jsr SETMSG
        jsr call_number
        jsr keep_registers
        jmp prompt_warm
bad:    jmp help
.endproc

; Reads LOAD's arguments and loads the file. Goes back to the prompt if that fails.
.proc load_named
        jsr read_name
        lda #DEFAULT_DRIVE
        jsr read_argument
        pha
        lda #TO_BASIC_AREA
        jsr read_argument
        pha
        jsr read_argument
        ply
        plx
        bcc to_address
        jsr load_program
        bra loaded
to_address:
        sty RAM_BANK
        ldy #TO_BASIC_AREA
        jsr load_at_number
loaded: bcs failed
        rts

failed: cmp #ERROR_FILE_NOT_FOUND
        beq not_found
        cmp #ERROR_OUT_OF_MEMORY
        beq too_big
        print {CODE_RETURN, "?DEVICE NOT PRESENT"}
        jmp prompt_warm
too_big:
        print {CODE_RETURN, "?OUT OF MEMORY"}
        jmp prompt_warm
not_found:
        print {CODE_RETURN, "?FILE NOT FOUND"}
        jmp prompt_warm
.endproc

; Reads a comma and a number. Out: A = its low byte; or A kept and C = 1 if the line has no more.
.proc read_argument
        pha
        jsr peek_text
        cmp #','
        sec
        bne done
        jsr next_text
        jsr read_number
        bcs done
        pla
        lda number
        rts
done:   pla
        rts
.endproc

; In: X = device, Y = secondary address, and SETNAM. Out: C and A as from LOAD.
.proc load_program
        set16 number, PROGRAM_START
        ; falls through
.endproc

.proc load_at_number
        lda #1
        jsr SETLFS
        lda #0
        ldx number
        ldy number+1
        jsr LOAD
        bcs done
        stx PROGRAM_END
        sty PROGRAM_END+1
        stx sys_x
        sty sys_y
done:   rts
.endproc
