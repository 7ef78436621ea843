; OPEN and CLOSE, and what all statements that use the KERNAL's files share.

.include "basic/basic.inc"
.include "io.inc"

.import empty_string
.export do_open, do_close

NO_SECONDARY = $FF

name = locals                           ; the address of the file name's descriptor

.segment "BASIC_BSS"

default_drive:      .res 1              ; counted from DEFAULT_DRIVE, so that a reset makes it that one

.segment "BASIC"

; OPEN file [,device [,secondary address [,name]]]
.proc do_open
        jsr read_open_arguments
        jsr OPEN
        ; falls through
.endproc

; In: C and A as a KERNAL call left them. Returns unless it failed. Keeps A, X and Y.
.proc check_call
        bcs failed
        rts
failed: tax
        bne report
        ldx #Error::BREAK
report: jmp raise_error
.endproc

; CLOSE file, which may be followed by OPEN's other arguments.
.proc do_close
        jsr read_open_arguments
        lda file_number
        jsr CLOSE
        bra check_call
.endproc

; Passes them on to SETLFS and SETNAM.
.proc read_open_arguments
        number = locals
        unit   = locals+1
        second = locals+2
        lda #0
        jsr SETNAM
        jsr read_byte
        sta number
        jsr get_default_drive
        stx unit
        stz second
        jsr accept_comma
        bcc done
        jsr read_byte
        sta unit
        cmp #DEVICE_SCREEN
        bcc secondary_address
        lda #NO_SECONDARY
        sta second
secondary_address:
        jsr accept_comma
        bcc done
        jsr read_byte
        sta second
        jsr accept_comma
        bcc done
        jsr read_string
        jsr SETNAM
done:   lda number
        ldx unit
        ldy second
        jmp SETLFS
.endproc

; Out: X = the device to use where none is given. Keeps Y.
.proc get_default_drive
        lda default_drive
        clc
        adc #DEFAULT_DRIVE
        tax
        rts
.endproc

; Reads the name that LOAD and SAVE start with, if there is one. It is not used up until name_file,
; so that the other arguments cannot make strings over it. Uses the first two `locals`.
.proc read_file_name
        jsr empty_string
        jsr this_char
        beq keep
        jsr evaluate
        jsr require_string
keep:   copy16 descriptor, name
        rts
.endproc

; Passes the name from read_file_name to SETNAM.
.proc name_file
        copy16 name, descriptor
        jsr take_string
        jmp SETNAM
.endproc

; Reads a file's number and a comma, and takes input from that file until reset_io.
.proc take_input_from
        jsr read_byte
        jsr expect_comma
        stx channel
        jsr CHKIN
        jmp check_call
.endproc

; Goes back to the keyboard and the screen.
.proc reset_io
        stz channel
        jmp CLRCHN
.endproc
