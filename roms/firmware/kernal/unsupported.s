; Stops a program that needs something that this firmware or this machine lacks, and says what that was.

.include "firmware.inc"

.import restart_system, screen_mode, print_hex_byte, print_hex_word, editor_print
.export need_monitor, need_65c816, need_unlisted_call, need_rom_routine

MODE_40_BY_30 = 3
NAMED_BANKS   = 16

.code

.proc need_monitor
        jsr begin_message
        print "the machine language monitor."
        jmp end_message
.endproc

.proc need_65c816
        jsr begin_message
        jsr PRIMM
        .byte "a 65C816 processor.", CODE_WHITE, CODE_RETURN, CODE_RETURN
        .byte " This X16 has the standard 65C02.", 0
        jmp halt
.endproc

.proc need_unlisted_call
        jsr begin_message
        print "an undocumented KERNAL call."
        jmp end_message
.endproc

; In: A = ROM bank, end_address = the address that was called.
.proc need_rom_routine
        pha
        jsr begin_message
        pla
        pha
        jsr print_bank_name
        print {CODE_RETURN, " (ROM bank $"}
        pla
        jsr print_hex_byte
        print ", address "
        ldx end_address
        ldy end_address+1
        jsr print_hex_word
        print ")."
        jmp end_message
.endproc

; Prints what the official ROM keeps in bank A.
.proc print_bank_name
        ldx #internal - names
        cmp #NAMED_BANKS
        bcs next
        tay
        ldx name_offsets,y
next:   lda names,x
        beq done
        jsr CHROUT
        inx
        bra next
done:   rts

name_offsets:
        .byte internal - names, internal - names, dos - names, dos - names
        .byte basic - names, monitor - names, internal - names, utility - names
        .byte internal - names, utility - names, internal - names, utility - names
        .byte basic - names, editor - names, editor - names, basload - names

names:
internal: .asciiz "an undocumented ROM routine"
dos:      .asciiz "the SD card's DOS"
basic:    .asciiz "a routine inside the official BASIC"
monitor:  .asciiz "the machine language monitor"
utility:  .asciiz "a built-in utility"
editor:   .asciiz "the X16 Edit text editor"
basload:  .asciiz "BASLOAD"
.endproc

.proc begin_message
        sei
        cld
        jsr restart_system
        lda #MODE_40_BY_30
        clc
        jsr screen_mode
        lda EMULATOR_ECHO               ; an echo would give the host the message in pieces
        beq quiet
        stz EMULATOR_ECHO
        lda #CODE_LINE_FEED
        sta EMULATOR_CONSOLE
quiet:  print {CODE_ISO_ON, CODE_RETURN, " "}
        set16 IBSOUT, print_and_report
        print {"This program needs", CODE_RETURN, " ", CODE_YELLOW}
        rts
.endproc

; Stands in for CHROUT, so that the host can show the message too. Without its control codes it
; reads as one line, as each row starts with a space.
.proc print_and_report
        bit #%01100000
        beq show
        sta EMULATOR_CONSOLE
show:   jmp editor_print
.endproc

.proc end_message
        jsr PRIMM
        .byte CODE_WHITE, CODE_RETURN, CODE_RETURN
        .byte " The open firmware does not have that.", CODE_RETURN, CODE_RETURN
        .byte " To add the official X16 ROM, drop its", CODE_RETURN
        .byte " rom.bin on the page, or start beam65", CODE_RETURN
        .byte " with --rom rom.bin.", 0
        ; falls through
.endproc

; Waits for the message to reach the display, then stops the processor.
.proc halt
        lda #CODE_LINE_FEED
        sta EMULATOR_CONSOLE
        wai
        wai
        wai
        stp
.endproc
