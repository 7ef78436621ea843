; SYS and USR, which call machine code.
;
; Every machine-code program starts from a line such as 10 SYS 2061, and many take no care of BASIC:
; they use its zero page, overwrite that line, or leave another ROM bank mapped. So the way back
; starts in RAM, and trusts nothing until it has checked it. Programs also count on the depth of the
; stack, which is why SYS keeps nothing there but one return address.

.include "basic/basic.inc"
.include "far-call.inc"

.import text_before_sys, start_before_sys
.import far_enter, far_return, need_rom_routine, reset, install_chrget
.export do_sys, fn_usr, init_usr

OPCODE_JMP     = $4C
LOWEST_PROGRAM = $0400
JUMP_SIZE      = 3
LINK_REACH     = 3                      ; pages: no line ends this far beyond the one before it
EMULATOR_EXIT  = $FFFF                  ; a program that jumps here ends the emulator

; A run of entries in a jump table.
.struct Entries
bank            .byte
first           .addr
size            .byte                   ; in bytes
.endstruct

.segment "BASIC"

; Makes USR an error, until a program says where its routine is.
.proc init_usr
        lda #OPCODE_JMP
        sta usr_jump
        set16 usr_jump+1, illegal_quantity
        rts
.endproc

; USR(value). The routine finds a number in fac, and leaves its result there.
.proc fn_usr
        jsr read_bracketed
        jsr usr_jump
        jmp require_number
.endproc

; SYS address. The routine has its registers from sys_a to sys_p, and may read more of the statement.
.proc do_sys
        copy16 text, text_before_sys
        copy16 program_start, start_before_sys
        jsr read_word
        cpy #>BANKED_ROM
        bcc allowed
        jsr_far check_rom_entry
allowed:
        sei
        stx far_target
        sty far_target+1
        lda chosen_ram_bank
        sta RAM_BANK
        lda #>(sys_return - 1)
        pha
        lda #<(sys_return - 1)
        pha
        lda sys_a
        sta far_a
        lda sys_x
        sta far_x
        lda sys_p
        sta far_p
        cpy #>BANKED_ROM
        ldy sys_y
        bcs in_rom
        jmp far_enter

in_rom: lda chosen_rom_bank
        sta far_bank
        ldx #ROM_BANK
        jmp far_call
.endproc

.segment "IRQ_STUBS"

.proc sys_return
        stz ROM_BANK
        jmp keep_registers
.endproc

.code

; Goes on to after_sys, with BASIC's bank mapped.
.proc keep_registers
        php
        sta sys_a
        stx sys_x
        sty sys_y
        pla
        sta sys_p
        lda #>(after_sys - 1)
        pha
        lda #<(after_sys - 1)
        pha
        lda #BANK_BASIC
        pha
        cld
        far_save_registers
        ldx #ROM_BANK
        jmp far_return
.endproc

.segment "BASIC"

; The end of SYS. Its return address, on top of the stack, is the main loop's.
.proc after_sys
        lda chosen_ram_bank
        sta RAM_BANK
        lda #temporaries
        sta temporary_end
        jsr_far check_place
        php
        jsr install_chrget
        plp
        bcc ended
        rts
ended:  stz break_text+1
        jmp prompt_afresh
.endproc

.segment "ANNEX"

; Puts back what the routine wrecked, but keeps what it meant to change: it may have read arguments,
; or moved the program. Out: C = 1 if there is a program to go on with.
.proc check_place
        lda chrget+1                    ; this code lies just below `text`, and shares its fate
        cmp #<next_char
        bne wrecked
        lda chrget+2
        cmp #>next_char
        bne wrecked
        jsr start_is_sound
        bcs check_text
        copy16 start_before_sys, program_start
check_text:
        jsr text_is_sound
        bcs check_token
wrecked:
        copy16 start_before_sys, program_start
        copy16 text_before_sys, text
        jsr find_token
        bne gone
        jsr_far skip_statement
        bra check_link

check_token:
        compare16 text, text_before_sys ; a routine that goes to another program has no more use for its line
        bcc goes_on
        jsr find_token
        bne gone

check_link:
        lda (text)
        bne goes_on
        lda text+1
        cmp #>LINE_BUFFER
        beq goes_on
        ldy #1 + Line::next + 1         ; a line may run straight into code, with no end marks:
        lda (text),y                    ; a real line's link points just ahead
        sec
        sbc text+1
        cmp #LINK_REACH
        bcs gone
goes_on:
        sec
        rts
gone:   clc
        rts
.endproc

; Out: Z = 1 if the SYS is still where it was.
.proc find_token
        copy16 text_before_sys, cursor
back:   dec16 cursor
        lda (cursor)
        cmp #' '
        beq back
        cmp #TOKEN_SYS
        rts
.endproc

; Out: C = 1 if a program could start at program_start.
.proc start_is_sound
        lda program_start+1
        cmp #>LOWEST_PROGRAM
        bcc done
        compare16 variables_start, program_start
        bcc done
        copy16 program_start, cursor
        dec16 cursor
        lda #0
        cmp (cursor)
done:   rts
.endproc

; Out: C = 1 if `text` is in the program, or still in the page of a typed line.
.proc text_is_sound
        lda text+1
        cmp text_before_sys+1
        beq done
        cmp program_start+1
        bcc done
        lda variables_start+1
        cmp text+1
done:   rts
.endproc

; Only the documented entries of the system ROM are where the official ROM has them. Any other
; address would run whatever we have there, so this stops and names it. In: X/Y, which are kept.
.proc check_rom_entry
        stx end_address
        sty end_address+1
        lda chosen_rom_bank
        cmp #BANK_CARTRIDGE
        bcs allowed
        ldx #0
next:   lda entries + Entries::bank,x
        cmp chosen_rom_bank
        bne skip
        jsr is_among_entries
        bcs allowed
skip:   txa
        clc
        adc #.sizeof(Entries)
        tax
        cpx #<ENTRIES_SIZE
        bcc next
        lda chosen_rom_bank
        jsr_far need_rom_routine
allowed:
        ldx end_address
        ldy end_address+1
        rts
.endproc

; In: X = a row of `entries`, which is kept. Out: C = 1 if end_address is one of that row's.
.proc is_among_entries
        lda end_address
        sec
        sbc entries + Entries::first,x
        tay
        lda end_address+1
        sbc entries + Entries::first + 1,x
        bne outside
        tya
        cmp entries + Entries::size,x
        bcs outside
        sec
next:   sbc #JUMP_SIZE
        bcs next
        cmp #<-JUMP_SIZE                ; nothing was left over
        beq done
outside:
        clc
done:   rts
.endproc

.macro jumps bank, first, last
        .byte bank
        .addr first
        .byte <((last) - (first) + JUMP_SIZE)
.endmacro

entries:
        jumps BANK_KERNAL, $FEA8, $FF7D
        jumps BANK_KERNAL, $FF81, $FFF3
        jumps BANK_KERNAL, reset, reset  ; which a program can find through the CPU's vector
        jumps BANK_KERNAL, EMULATOR_EXIT, EMULATOR_EXIT
        jumps BANK_KERNAL, $FFFD, $FFFD  ; where an emulator's testbench takes over
        jumps BANK_BASIC,  $FE00, $FE99  ; the math library
        jumps BANK_BASIC,  $FEA8, $FF7D
        jumps BANK_BASIC,  $FF81, $FFF3
        jumps BANK_BASIC,  EMULATOR_EXIT, EMULATOR_EXIT
        jumps BANK_AUDIO,  $C000, $C0A5
        jumps BANK_AUDIO,  $FEA8, $FF7D
        jumps BANK_AUDIO,  $FF81, $FFF3
ENTRIES_SIZE = * - entries
