; Reading and writing one small file. Nothing here stops the game, whatever the drive does.

.include "solitaire.inc"

.export name_file, read_record, write_record

FILE            = 2             ; both the logical file and its channel
STATUS_CHANNEL  = 15
END_OF_FILE     = $40           ; READST

.bss
position:   .res 1
outcome:    .res 1              ; READST after the last byte

.code

; Prepares a LOAD or an OPEN on the drive. In: A/X = name, Y = secondary address.
.proc name_file
        stax text
        phy
        ldy #$FF
measure:
        iny
        lda (text),y
        bne measure
        tya
        ldx text
        ldy text+1
        jsr SETNAM
        lda #FILE
        ldx #DRIVE
        ply
        jmp SETLFS
.endproc

; Fills `record` byte by byte, since LOAD would let a longer file run over what follows it.
; Out: carry set unless the file is exactly as long as a record.
.proc read_record
        ldax name_to_read
        ldy #FILE
        jsr open_file
        bcs done
        jsr CHKIN
        bcs done
next:   jsr CHRIN
        ldx position
        sta record,x
        jsr advance
        bcc next
done:   jsr close_file
        lda #END_OF_FILE
        bra check_outcome
.endproc

; Out: carry set if the drive did not take it.
.proc write_record
        ldax name_to_write
        ldy #FILE
        jsr open_file
        bcs done
        jsr CHKOUT
        bcs done
next:   ldx position
        lda record,x
        jsr CHROUT
        jsr advance
        bcc next
done:   jsr close_file
        lda #0
        bcc check_outcome
        rts
.endproc

; In: A = what READST should have said. Out: carry clear if it did, after a whole record.
.proc check_outcome
        cmp outcome
        bne failed
        lda position
        cmp #.sizeof(Record)
        bne failed
        clc
        rts
failed: sec
        rts
.endproc

; In: as name_file. Out: carry set on failure; X = the logical file.
.proc open_file
        stz position
        jsr name_file
        jsr OPEN
        ldx #FILE
        rts
.endproc

; Counts a byte. Out: carry set at the end of the record or the file, or on an error.
.proc advance
        inc position
        jsr READST
        sta outcome
        cmp #1
        bcs done
        lda position
        cmp #.sizeof(Record)
done:   rts
.endproc

; Also reads the drive's status, or its light would blink after an error, such as a missing file.
; Out: carry set if that was not "00, OK".
.proc close_file
        jsr release_file
        ldax no_name
        ldy #STATUS_CHANNEL
        jsr name_file
        jsr OPEN
        bcs done
        ldx #FILE
        jsr CHKIN
        bcs done
        jsr CHRIN
        pha
rest:   jsr READST
        bne read
        jsr CHRIN
        cmp #RETURN
        bne rest
read:   pla
        eor #'0'
        cmp #1
done:   php
        jsr release_file
        jsr forget_missed_frames
        plp
        rts
.endproc

.proc release_file
        jsr CLRCHN
        lda #FILE
        jmp CLOSE
.endproc

.rodata
name_to_read:   .asciiz "SOLITAIRE.DAT,S,R"
name_to_write:  .asciiz "@:SOLITAIRE.DAT,S,W"
no_name:        .byte 0
