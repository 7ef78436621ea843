; LOAD: a file into RAM, banked RAM or VRAM, or compared with RAM.

.include "firmware.inc"
.include "files.inc"

.import open_channel, close_channel, fail
.import report_searching, report_loading, report_loaded
.export load_entry, load_file

LAST_BLOCK_PAGE = >IO_PAGE - 2          ; a block is up to 512 bytes, and must not reach the I/O page

.code

; In: A = mode, X/Y = address, and SETLFS and SETNAM.
; Out: X/Y = the address after the last byte, or C = 1 and an error number in A.
.proc load_entry
        stx end_address
        sty end_address+1
        jmp (ILOAD)
.endproc

.proc load_file
        sta load_mode
        stz status
        lda device
        cmp #DEVICE_SCREEN + 1
        bcc bad_device
        lda name_length
        bne named
        lda #FIRST_FILE_LENGTH
        ldx #<first_file
        ldy #>first_file
        jsr SETNAM
named:  jsr report_searching

        ldx secondary
        lda #BUS_DATA | CHANNEL_LOAD
        sta secondary
        jsr open_channel
        bcs no_device
        lda device
        jsr TALK
        lda secondary
        jsr TKSA
        jsr read_header
        bcs not_found
        jsr report_loading
        jsr read_body
        bcs unfinished

        jsr UNTLK
        jsr close_channel
        jsr report_loaded
        ldx end_address
        ldy end_address+1
        lda #0
        clc
        rts

bad_device:
        lda #ERROR_BAD_DEVICE
        jmp fail
no_device:
        lda #ERROR_NO_DEVICE
        jmp fail
unfinished:
        cmp #ERROR_FILE_NOT_FOUND
        beq not_found
        pha
        jsr UNTLK
        jsr close_channel
        pla
        bne failed
        sec                             ; the STOP key, which is not reported as an error
        rts
failed: pha
        jsr report_loaded
        pla
        jmp fail
not_found:
        jsr UNTLK
        lda #ERROR_FILE_NOT_FOUND
        jmp fail

first_file:
        .byte ":*"
FIRST_FILE_LENGTH = * - first_file
.endproc

; Reads the file's load address and uses it or not, as the secondary address in X asks.
; Out: C = 1 if the file has none.
.proc read_header
        txa
        and #NO_HEADER
        bne done
        jsr ACPTR
        tay
        jsr check_timeout
        bcs return
        jsr ACPTR
        pha
        txa
        .assert USE_HEADER = 1, error, "the shift tests bit 0"
        lsr
        pla
        bcc done
        sty end_address
        sta end_address+1
done:   clc
return: rts
.endproc

; Reads to the end of the file or the first mismatch, by blocks where it can.
; Out: C = 1 and an error number in A on failure.
.proc read_body
        lda load_mode
        cmp #MODE_VRAM
        bcc next
        and #1
        ora #ADDR_STEP_1
        tax
        stz VERA_CTRL
        copy16 end_address, VERA_ADDR_L
        stx VERA_ADDR_H

next:   lda status
        and #STATUS_END | STATUS_MISMATCH
        bne done
        jsr STOP
        beq stopped
        jsr read_block
        bcc next
        jsr read_byte
        bcc next
        rts
done:   clc
        rts
stopped:
        lda #ERROR_STOPPED
        sec
        rts
.endproc

; Out: C = 1 if the next byte must be read singly.
.proc read_block
        lda load_mode
        cmp #MODE_VERIFY
        beq done
        ldx #<VERA_DATA0
        ldy #>VERA_DATA0
        bcs read                        ; C = 1 asks MACPTR not to advance
        ldx end_address
        ldy end_address+1
        cpy #LAST_BLOCK_PAGE
        bcc read
        cpy #>BANKED_RAM
        bcc singly
        clc
read:   lda #0
        jsr MACPTR
        bcs done
        txa
        adc end_address
        sta end_address
        tya
        adc end_address+1
        sta end_address+1
        jsr wrap_address                ; MACPTR has moved on to the next bank itself
        clc
        rts
singly: sec
done:   rts
.endproc

; Out: C = 1 and an error number in A on failure.
.proc read_byte
        jsr ACPTR
        tax
        jsr check_timeout
        lda #ERROR_FILE_NOT_FOUND
        bcs return
        txa
        ldx load_mode
        beq to_ram
        cpx #MODE_VERIFY
        beq verify
        sta VERA_DATA0
        bra step

verify: cmp (end_address)
        beq step
        lda #STATUS_MISMATCH
        tsb status
        bra step

to_ram: ldx end_address+1
        cpx #>IO_PAGE
        beq full
        sta (end_address)
step:   inc16 end_address
        jsr wrap_address
        bcc return
        inc RAM_BANK
        clc
return: rts

full:   lda #ERROR_OUT_OF_MEMORY
        rts
.endproc

; Brings an address that has just run off the end of banked RAM back to its start.
; Out: C = 1 if it did.
.proc wrap_address
        lda load_mode
        cmp #MODE_VRAM
        bcs no
        lda end_address+1
        sec
        sbc #>BANKED_ROM
        cmp #2
        bcs no
        adc #>BANKED_RAM
        sta end_address+1
        sec
        rts
no:     clc
        rts
.endproc

; Out: C = 1 if the device had no byte to give. Clobbers A.
.proc check_timeout
        lda status
        and #STATUS_TIMEOUT
        cmp #STATUS_TIMEOUT
        rts
.endproc
