; The prompt's commands for the drive.

.include "firmware.inc"
.include "prompt.inc"
.include "files/files.inc"

.import prompt_warm
.export list_directory, drive_command, clear_drive_status

PROMPT_FILE = 127

.segment "PROMPT"

; DIR
.proc list_directory
        lda #'$'
        sta LINE_BUFFER
        lda #1
        ldx #<LINE_BUFFER
        ldy #>LINE_BUFFER
        jsr SETNAM
        bra show_listing
.endproc

; DOS "COMMAND" sends a command and shows the drive's answer. One that starts with $ lists files.
.proc drive_command
        jsr read_name
        lda name_length
        beq command
        lda (file_name)
        cmp #'$'
        beq show_listing
command:
        ldy #CHANNEL_COMMAND
        jsr open_for_input
        bcs finish
next:   jsr read_byte
        bcs finish
        jsr CHROUT
        bra next
.endproc

; A listing comes as a BASIC program, whose line numbers are the files' sizes.
.proc show_listing
        ldy #CHANNEL_LOAD
        jsr open_for_input
        bcs finish
        jsr read_word                   ; the load address
line:   jsr read_word                   ; the link
        jsr read_word
        bcs finish
        jsr print_decimal
        print " "
next:   jsr read_byte
        bcs ended
        beq ended
        jsr CHROUT
        bra next
ended:  print CODE_RETURN
        bra line
.endproc

.proc finish
        jsr close_drive
        jmp prompt_warm
.endproc

; Reads the drive's status and drops it, which clears its error.
.proc clear_drive_status
        lda #0
        jsr SETNAM
        ldy #CHANNEL_COMMAND
        jsr open_for_input
        bcs close_drive
next:   jsr read_byte
        bcc next
        ; falls through
.endproc

.proc close_drive
        jsr CLRCHN
        lda #PROMPT_FILE
        jmp CLOSE
.endproc

; In: Y = channel, and SETNAM. Out: C = 1 on failure.
.proc open_for_input
        jsr CLALL
        lda #PROMPT_FILE
        ldx #DEFAULT_DRIVE
        jsr SETLFS
        jsr OPEN
        bcs done
        ldx #PROMPT_FILE
        jmp CHKIN
done:   rts
.endproc

; Out: number, or C = 1 at the end of the file.
.proc read_word
        jsr read_byte
        sta number
        jsr read_byte
        sta number+1
        rts
.endproc

; Out: A, with Z; or C = 1 at the end of the file.
.proc read_byte
        lda status
        cmp #1
        bcs done
        jsr CHRIN
        ora #0
done:   rts
.endproc
