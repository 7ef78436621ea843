; Channel I/O: a table of open logical files, and one current input and output among them.
; A call that fails returns C = 1 and an error number in A.

.include "firmware.inc"
.include "files.inc"

.import open_channel, close_channel, report_error
.import editor_print, editor_read_keyboard, editor_read_screen, kbdbuf_get
.export set_file, get_file, set_name, open_file, close_file, close_device, forget_files
.export select_input, select_output, reset_channels, look_up_number, look_up_secondary
.export read_character, get_character, write_character, fail

.code

; SETLFS. In: A = logical file number, X = device, Y = secondary address.
.proc set_file
        sta file_number
        stx device
        sty secondary
        rts
.endproc

; Out: A, X and Y as for SETLFS.
.proc get_file
        lda file_number
        ldx device
        ldy secondary
        rts
.endproc

; SETNAM. In: A = length, X/Y = address.
.proc set_name
        sta name_length
        stx file_name
        sty file_name+1
        rts
.endproc

; OPEN: opens the file that SETLFS and SETNAM described. Clobbers A, X and Y.
.proc open_file
        stz status
        lda file_number
        beq not_input
        jsr find_file
        bpl already_open
        ldx file_count
        cpx #MAX_FILES
        bcs too_many

        inc file_count
        sta file_numbers,x
        lda secondary
        ora #BUS_DATA
        sta secondary
        sta file_secondaries,x
        lda device
        sta file_devices,x
        beq done
        cmp #DEVICE_SCREEN
        beq done
        bcc bad_device
        lda secondary                   ; with no secondary address or no name, there is
        bmi done                        ; nothing to tell the device yet
        lda name_length
        beq done
        jsr open_channel
        bcs no_device
done:   clc
        rts

already_open:
        lda #ERROR_FILE_OPEN
        bra fail
too_many:
        lda #ERROR_TOO_MANY_FILES
        bra fail
bad_device:
        lda #ERROR_BAD_DEVICE
        bra fail
.endproc

not_input:
        lda #ERROR_NOT_INPUT
        bra fail
not_output:
        lda #ERROR_NOT_OUTPUT
        bra fail
not_open:
        lda #ERROR_FILE_NOT_OPEN
        bra fail
no_device:
        lda #ERROR_NO_DEVICE
        ; falls through

; Ends a call with the error number in A.
.proc fail
        pha
        jsr CLRCHN
        pla
        jsr report_error
        sec
        rts
.endproc

; CHKIN: takes input from logical file X. Clobbers A and X.
.proc select_input
        jsr select_file
        bcs not_open
        cmp #DEVICE_SCREEN + 1
        bcc done
        jsr TALK
        lda secondary
        bmi sent
        jsr TKSA
sent:   bit status
        bmi no_device
        lda device
done:   sta input_device
        clc
        rts
.endproc

; CHKOUT: sends output to logical file X. Clobbers A and X.
.proc select_output
        jsr select_file
        bcs not_open
        cmp #DEVICE_SCREEN
        beq done
        bcc not_output
        jsr LISTEN
        lda secondary
        bmi sent
        jsr SECOND
sent:   bit status
        bmi no_device
        lda device
done:   sta output_device
        clc
        rts
.endproc

; Makes logical file X the current one. Out: A = its device, or C = 1 if it is not open.
.proc select_file
        stz status
        txa
        jsr find_file
        sec
        bmi done
        jsr recall_file
        clc
done:   rts
.endproc

; CLOSE: closes logical file A, if it is open. Clobbers A, X and Y.
.proc close_file
        jsr find_file
        bmi done
        jsr recall_file
        cmp #DEVICE_SCREEN + 1
        bcc remove
        bit secondary
        bmi remove
        jsr close_channel
remove: dec file_count                  ; the last entry fills the gap
        ldy file_count
        lda file_numbers,y
        sta file_numbers,x
        lda file_devices,y
        sta file_devices,x
        lda file_secondaries,y
        sta file_secondaries,x
done:   clc
        rts
.endproc

; CLOSE_ALL: closes every file on device A. Clobbers A, X and Y.
.proc close_device
        cmp output_device
        beq release
        cmp input_device
        bne search
release:
        pha
        jsr CLRCHN
        pla
search: ldx file_count
next:   dex
        bmi done
        cmp file_devices,x
        bne next
        pha
        lda file_numbers,x
        jsr CLOSE
        pla
        bra search
done:   rts
.endproc

; CLALL: empties the table of files, without telling their devices. Clobbers A and X.
.proc forget_files
        stz file_count
        ; falls through
.endproc

; CLRCHN: goes back to the keyboard and the screen. Clobbers A and X.
.proc reset_channels
        ldx #DEVICE_SCREEN
        cpx output_device
        bcs input
        jsr UNLSN
input:  cpx input_device
        bcs done
        jsr UNTLK
done:   stx output_device
        lda #DEVICE_KEYBOARD
        sta input_device
        rts
.endproc

; LKUPLA. In: A = logical file number. Out: A, X and Y as for SETLFS, or C = 1 if it is not open.
.proc look_up_number
        jsr find_file
        bra look_up_result
.endproc

; LKUPSA: as LKUPLA, for the secondary address in Y.
.proc look_up_secondary
        tya
        ldx file_count
next:   dex
        bmi look_up_result
        cmp file_secondaries,x
        bne next
        ; falls through
.endproc

; In: X = table entry, with N = 1 if there is none.
.proc look_up_result
        sec
        bmi done
        jsr recall_file
        jsr get_file
        clc
done:   rts
.endproc

; Out: X = the table entry of logical file A, or N = 1 if there is none. Keeps A and Y.
.proc find_file
        ldx file_count
next:   dex
        bmi done
        cmp file_numbers,x
        bne next
done:   rts
.endproc

; Makes table entry X the current file. Out: A = its device.
.proc recall_file
        lda file_numbers,x
        sta file_number
        lda file_secondaries,x
        sta secondary
        lda file_devices,x
        sta device
        rts
.endproc

; GETIN: as CHRIN, but the keyboard gives one key at once, or 0. Out: A. Keeps X and Y.
.proc get_character
        lda input_device
        bne read_character
        jmp kbdbuf_get
.endproc

; CHRIN. Out: A = the next byte of input. Keeps X and Y.
.proc read_character
        lda input_device
        beq keyboard
        cmp #DEVICE_SCREEN
        beq screen
        lda status
        bne exhausted
        jmp ACPTR
exhausted:
        lda #CODE_RETURN
        clc
        rts
keyboard:
        jmp editor_read_keyboard
screen: jmp editor_read_screen
.endproc

; CHROUT: writes A to the output. Keeps A, X and Y.
.proc write_character
        pha
        lda output_device
        cmp #DEVICE_SCREEN + 1
        pla
        bcs bus
        jmp editor_print
bus:    jmp CIOUT
.endproc
