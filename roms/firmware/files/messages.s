; What file calls print when SETMSG asks them to. Each report keeps X and clobbers A and Y.

.include "firmware.inc"
.include "files.inc"

.export set_messages, report_searching, report_loading, report_loaded, report_saving, report_error
.export print_hex_word, print_hex_byte

.code

; SETMSG. In: A = bit 7 for progress messages, bit 6 for error messages.
.proc set_messages
        sta message_flags
        jmp READST
.endproc

.proc report_searching
        bit message_flags
        bpl quiet
        print {CODE_RETURN, "SEARCHING FOR "}
        bra print_name
.endproc

.proc report_saving
        bit message_flags
        bpl quiet
        print {CODE_RETURN, "SAVING "}
        ; falls through
.endproc

.proc print_name
        ldy #0
next:   lda (file_name),y
        jsr CHROUT
        iny
        cpy name_length
        bne next
.endproc
quiet:  rts

.proc report_loading
        bit message_flags
        bpl quiet
        lda load_mode
        cmp #MODE_VERIFY
        beq verifying
        print {CODE_RETURN, "LOADING FROM "}
        bra print_end_address
verifying:
        print {CODE_RETURN, "VERIFYING"}
        rts
.endproc

.proc report_loaded
        bit message_flags
        bpl quiet
        lda load_mode
        cmp #MODE_VERIFY
        beq quiet
        print " TO "
        ; falls through
.endproc

.proc print_end_address
        print "$"
        lda load_mode
        cmp #MODE_VRAM
        bcs address
        lda end_address+1
        cmp #>BANKED_RAM
        bcc address
        cmp #>BANKED_ROM
        bcs address
        lda RAM_BANK
        jsr print_hex_byte
        print ":"
address:
        lda end_address+1
        jsr print_hex_byte
        lda end_address
        bra print_hex_byte
.endproc

; In: A = error number, which is kept.
.proc report_error
        bit message_flags
        bvc done
        print {CODE_RETURN, "I/O ERROR #"}
        pha
        ora #'0'
        jsr CHROUT
        pla
done:   rts
.endproc

; Prints X/Y as $ and four digits. Clobbers A.
.proc print_hex_word
        print "$"
        tya
        jsr print_hex_byte
        txa
        ; falls through
.endproc

; Prints A as two digits. Clobbers A.
.proc print_hex_byte
        pha
        lsr
        lsr
        lsr
        lsr
        jsr digit
        pla
        and #$0F
digit:  cmp #10
        bcc decimal
        adc #'A' - '0' - 10 - 1
decimal:
        adc #'0'
        jmp CHROUT
.endproc
