; LOAD, VERIFY and SAVE, and their relatives for files with no address in front, and for VRAM.

.include "basic/basic.inc"
.include "io.inc"

.import abandon_loops, forget_variables, mend_links, save_headerless
.export do_load, do_verify, do_save, do_bload, do_bverify, do_bsave, do_vload, do_bvload, do_hbload
.export adopt_program

; The first two `locals` are read_file_name's.
unit    = locals+2
option  = locals+3                      ; the secondary address
bank    = locals+4
address = locals+5
mode    = locals+7                      ; as the KERNAL's LOAD takes it

.segment "BASIC"

; LOAD [name [,device [,secondary address]]] replaces the program, and a running one goes on with
; the new one. LOAD name,device,bank,address only loads.
.proc do_load
        jsr read_load_arguments
        bcs load_to_bank
        jsr load_as_program
        lda current_line+1
        cmp #DIRECT_MODE
        beq typed
        jsr rewind_text
        jmp abandon_loops
typed:  jsr CLALL
        jmp prompt_afresh
.endproc

; For RUN "NAME", which takes the same arguments.
.proc load_named
        jsr read_load_arguments
        bcs load_to_bank
        jsr load_as_program
        bit message_flags               ; the KERNAL does not end its message's line
        bpl done
        print CODE_RETURN
done:   rts
.endproc

; In: SETNAM, and the arguments in `locals`.
.proc load_as_program
        jsr call_load
        jsr note_end
        lda option
        ; falls through
.endproc

; Makes what was loaded the program, with no variables. In: X/Y = its end, A = the secondary address.
.proc adopt_program
        sta option
        cpy #>IO_PAGE                   ; variables cannot follow a file that lies outside BASIC's RAM
        bcs above
        cpx program_start
        tya
        sbc program_start+1
        bcc forget
        stx variables_start
        sty variables_start+1
        lda option
        jsr_far mend_links
forget: jmp forget_variables
above:  rts                             ; so that IF A=0 THEN A=1:LOAD "CODE",8,1 loads only once
.endproc

; Loads as LOAD does, and returns. In: SETNAM.
.proc load_program
        jsr use_defaults
        bra load_as_program
.endproc

; Loads a file at its own address, and leaves the program and its variables alone. In: SETNAM.
.proc load_code
        jsr use_defaults
        lda #USE_HEADER
        sta option
        jmp call_load
.endproc

; BLOAD name,device,bank,address
.proc do_bload
        jsr read_binary_arguments
        ; falls through
.endproc

.proc load_to_bank
        jsr call_load
        ; falls through
.endproc

; Tells the program where a load stopped. In: X/Y, which are kept.
.proc note_end
        stx sys_x
        sty sys_y
        lda RAM_BANK
        sta chosen_ram_bank
        rts
.endproc

; VERIFY, with the arguments of LOAD.
.proc do_verify
        jsr read_load_arguments
        bra verify
.endproc

; BVERIFY name,device,bank,address
.proc do_bverify
        jsr read_binary_arguments
        ; falls through
.endproc

.proc verify
        lda #MODE_VERIFY
        sta mode
        jsr call_load
        lda status
        and #STATUS_MISMATCH
        bne differs
        jsr note_end
        print {CODE_RETURN, "OK", CODE_RETURN}
        rts
differs:
        raise VERIFY
.endproc

; VLOAD name,device,VRAM bank,address
.proc do_vload
        jsr read_place_arguments
        bra load_to_vram
.endproc

; BVLOAD, with the same arguments.
.proc do_bvload
        jsr read_place_arguments
        lda #NO_HEADER
        sta option
        ; falls through
.endproc

.proc load_to_vram
        lda bank
        and #1
        ora #MODE_VRAM
        sta mode
        jsr call_load
        stx sys_x
        sty sys_y
        rts
.endproc

; Out: X/Y = the address after the last byte.
.proc call_load
        jsr select_drive
        lda mode
        ldx address
        ldy address+1
        jsr LOAD
        jmp check_call
.endproc

; HBLOAD name,device,bank,address is for RAM beyond 64 KB, which only a 65C816 can reach.
.proc do_hbload
        jsr read_place_arguments
        raise MACHINE_CAPABILITY
.endproc

; SAVE [name [,device [,secondary address]]]
.proc do_save
        jsr read_name_and_device
        jsr accept_comma
        bcc ended
        jsr read_byte
        sta option
ended:  jsr name_file
        jsr this_char
        beq save
        jmp syntax_error
.endproc

; Saves as SAVE does. In: SETNAM.
.proc save_program
        jsr use_defaults
        ; falls through
.endproc

; The KERNAL does not learn of a failure such as FILE EXISTS, so a typed SAVE shows the drive's status.
.proc save
        jsr select_drive
        lda #program_start
        ldx variables_start
        ldy variables_start+1
        jsr SAVE
        jsr check_call
        lda current_line+1
        cmp #DIRECT_MODE
        bne done
        print CODE_RETURN
        jsr_far show_status
done:   rts
.endproc

; BSAVE name,device,bank,start,end
.proc do_bsave
        jsr read_name_and_device
        jsr read_bank_and_address
        jsr read_next_word
        phx
        phy
        jsr name_file
        jsr select_drive
        jsr select_bank
        ply
        plx
        lda #address
        jsr_far save_headerless
        jmp check_call
.endproc

; Reads either form of LOAD's arguments. Out: C = 1 for the one with a bank and an address.
.proc read_load_arguments
        jsr read_name_and_device
        jsr accept_comma
        bcc plain
        jsr read_byte
        sta bank
        jsr accept_comma
        bcs placed
        lda bank
        sta option
plain:  jsr name_file
        clc
        rts
placed: jsr read_address
        jsr name_file
        sec
        bra select_bank
.endproc

; As read_place_arguments, for a file with no address in front. Maps the bank.
.proc read_binary_arguments
        jsr read_place_arguments
        lda #NO_HEADER
        sta option
        ; falls through
.endproc

; Keeps C.
.proc select_bank
        lda bank
        sta RAM_BANK
        rts
.endproc

; Reads name,device,bank,address.
.proc read_place_arguments
        jsr read_name_and_device
        jsr read_bank_and_address
        jmp name_file
.endproc

.proc read_bank_and_address
        jsr read_next_byte
        sta bank
        jsr expect_comma
        ; falls through
.endproc

.proc read_address
        jsr read_word
        stx address
        sty address+1
        rts
.endproc

; Reads [name [,device]]. The caller goes on to name_file.
.proc read_name_and_device
        jsr use_defaults
        jsr read_file_name
        jsr accept_comma
        bcc done
        jsr read_byte
        sta unit
done:   rts
.endproc

; Sets the arguments for a plain LOAD or SAVE of the program.
.proc use_defaults
        jsr get_default_drive
        stx unit
        stz option
        stz mode
        copy16 program_start, address
        rts
.endproc

; Passes `unit` and `option` to SETLFS.
.proc select_drive
        lda #0
        ldx unit
        ldy option
        jmp SETLFS
.endproc
