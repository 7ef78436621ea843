; DOS, which sends the drive a command or shows its status or directory; and BOOT.
;
; These talk on the bus directly, so they take no file number and leave a program's files open.

.include "basic/basic.inc"
.include "io.inc"

.import open_channel, close_channel, adopt_program
.export do_dos, try_autoboot

LAST_DRIVE = 31

.segment "BASIC"

; DOS [command], or DOS device
.proc do_dos
        beq nothing
        jsr evaluate
        bit value_type
        bmi command
        jsr number_to_byte
        jsr_far choose_drive
        rts
command:
        jsr take_string
        bra send
nothing:
        lda #0
send:   jsr SETNAM
        jsr_far drive_command
        rts
.endproc

        annex_statement do_boot, try_autoboot, give_up_line

.segment "ANNEX"

; BOOT runs AUTOBOOT.X16. Returns, with the drive's error cleared, if there is none.
.proc try_autoboot
        ldx #NAME_LENGTH
copy:   lda name-1,x                    ; the KERNAL cannot see this bank
        sta LINE_BUFFER-1,x
        dex
        bne copy
        lda #NAME_LENGTH
        ldx #<LINE_BUFFER
        ldy #>LINE_BUFFER
        jsr SETNAM
        lda #0
        jsr SETMSG
        jsr_far get_default_drive
        ldy #0
        jsr SETLFS
        lda #0
        ldx program_start
        ldy program_start+1
        jsr LOAD
        bcs clear_drive_status
        lda #0
        jsr_far adopt_program
        print CODE_RETURN
        jsr_far run_program

name:   .byte "AUTOBOOT.X16"
NAME_LENGTH = * - name
.endproc

; Reads the status of `device` and drops it.
.proc clear_drive_status
        jsr ask_for_status
next:   jsr read_from_drive
        bcc next
        jmp UNTLK
.endproc

; Makes device A the default.
.proc choose_drive
        sec
        sbc #DEFAULT_DRIVE
        cmp #LAST_DRIVE + 1 - DEFAULT_DRIVE
        bcs bad
        sta default_drive
        rts
bad:    raise_far ILLEGAL_QUANTITY
.endproc

; Does what DOS does with the text from SETNAM. A program sees the status only if it asks.
.proc drive_command
        jsr_far get_default_drive
        stx device
        lda name_length
        beq show_status
        lda (file_name)
        cmp #'$'
        beq show_listing
        eor #'0'
        cmp #8
        beq choose_drive
        cmp #9
        beq choose_drive
        lda #CHANNEL_COMMAND
        jsr send_name
        lda current_line+1
        cmp #DIRECT_MODE
        beq show_status
        rts
.endproc

; Prints the status of `device`.
.proc show_status
        jsr ask_for_status
        bit status
        bmi no_device
next:   jsr read_from_drive
        bcs done
        jsr CHROUT
        bra next
done:   jmp UNTLK
.endproc

; Opens channel A with the name from SETNAM.
.proc send_name
        sta secondary
        jsr_far open_channel
        bcs no_device
        rts
.endproc

.proc no_device
        raise_far DEVICE_NOT_PRESENT
.endproc

; A directory comes as a BASIC program, whose line numbers are the files' sizes.
.proc show_listing
        lda #CHANNEL_LOAD
        jsr send_name
        lda #BUS_DATA | CHANNEL_LOAD
        jsr start_reading
        print CODE_RETURN
        jsr read_pair                   ; the load address
line:   jsr read_pair                   ; the link
        jsr read_pair
        bcs done
        jsr_far print_unsigned
        print " "
next:   jsr read_from_drive
        bcs ended
        beq ended
        jsr CHROUT
        bra next
ended:  print CODE_RETURN
        jsr STOP
        bne line
done:   jsr UNTLK
        lda status
        pha
        jsr_far close_channel
        pla
        sta status
        rts
.endproc

.proc ask_for_status
        lda #BUS_DATA | CHANNEL_COMMAND
        ; falls through
.endproc

; Tells `device` to talk. In: A = the secondary address.
.proc start_reading
        pha
        stz status
        lda device
        jsr TALK
        pla
        jmp TKSA
.endproc

; Out: X/Y, or C = 1 if the drive had no more.
.proc read_pair
        jsr read_from_drive
        tax
        jsr read_from_drive
        tay
        rts
.endproc

; Out: A, with Z; or C = 1 if the drive had no more. Keeps X and Y.
.proc read_from_drive
        lda status
        cmp #1
        bcs done
        jsr ACPTR
        ora #0
        clc
done:   rts
.endproc
