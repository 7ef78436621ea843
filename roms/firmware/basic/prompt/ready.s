; The prompt: read a line, and then store it if it starts with a number, or else run it.

.include "prompt.inc"

.import tokenise, store_line, is_script_playing, script_character, stop_script, ran_over
.export default_main, default_tokeniser

.segment "BASIC"

; Ends a statement at the prompt, without a look at the rest of the line.
.proc give_up_line
        drop_return_address
        bra prompt_ready
.endproc

; For when the program that the FORs and GOSUBs pointed into is gone.
.proc prompt_afresh
        empty_stack
        ; falls through
.endproc

; Leaves the stack alone, since CONT needs the FORs and GOSUBs that are on it.
.proc prompt_ready
        print {CODE_RETURN, "READY.", CODE_RETURN}
        lda #MESSAGES_PROGRESS
        jsr SETMSG
        lda chosen_ram_bank
        sta RAM_BANK
        ; falls through
.endproc

; Waits for a line, without a READY.
.proc next_command
        jmp (IMAIN)
.endproc

; Where IMAIN leads.
.proc default_main
        lda #DIRECT_MODE
        sta current_line+1
        jsr_far read_command
        set16 text, LINE_BUFFER
        jsr this_char
        bcc numbered
        tax
        beq next_command
        jsr_far expand_dir
        jsr try_wedge
        bcs prompt_ready
        jsr call_tokeniser
        jmp run_typed_line

numbered:
        jsr read_line_number
        phx
        phy
        jsr call_tokeniser
        ply
        plx
        jsr_far store_line
        empty_stack                     ; the FORs and GOSUBs pointed into the program as it was
        bra next_command
.endproc

.proc call_tokeniser
        jmp (ICRNCH)
.endproc

; Where ICRNCH leads.
.proc default_tokeniser
        jsr_far tokenise
        rts
.endproc

; Reads a line from the current input into LINE_BUFFER, with a zero after it. Out: X = its length.
.proc read_line
        jsr_far read_input_line
        rts
.endproc

.segment "ANNEX"

; As read_line, but takes the line from EXEC's script while that lasts.
.proc read_command
        jsr is_script_playing
        beq typed
        ldx #0
next:   jsr script_character
        jsr add_character
        bcc next
        rts

typed:  ldx #0
        jsr CHRIN
        bit ran_over                    ; then this is only the tail of what was meant as one line
        bpl read_input_line_from
        print CODE_RETURN
        raise_far LINE_TOO_LONG
.endproc

; As read_line.
.proc read_input_line
        ldx #0
        jsr CHRIN
        ; falls through
.endproc

; In: A = the line's first character, and X = 0.
.proc read_input_line_from
next:   jsr add_character
        bcs done
        jsr CHRIN
        bra next
done:   rts
.endproc

; Puts A at LINE_BUFFER,X, and moves X on. Out: C = 1 if it was the RETURN that ends the line.
.proc add_character
        cmp #CODE_RETURN
        beq ended
        cpx #LINE_LIMIT
        bcs too_long
        sta LINE_BUFFER,x
        inx
        rts
ended:  stz LINE_BUFFER,x
        ldy channel
        bne done
        jsr CHROUT
done:   sec
        rts
too_long:
        jsr stop_script
        raise_far STRING_TOO_LONG
.endproc

; Turns the command DIR into DOS"$". It is no keyword, so that DIR=5 still sets a variable.
.proc expand_dir
        ldy #0
letter: lda (text),y
        eor name,y
        and #<~(SHIFTED | 'a' - 'A')
        bne done
        iny
        cpy #NAME_SIZE
        bcc letter
rest:   lda (text),y
        iny
        cmp #'='
        beq done
        tax
        bne rest

        ldy #COMMAND_SIZE - 1
copy:   lda command,y
        sta (text),y
        dey
        bpl copy
done:   rts

name:   .byte "DIR"
NAME_SIZE = * - name
command:
        .byte "DOS", QUOTE, "$", 0
COMMAND_SIZE = * - command
.endproc
