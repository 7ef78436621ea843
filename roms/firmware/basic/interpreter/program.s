; Starting, stopping and going on with a program: RUN, CLR, END, STOP and CONT.

.include "basic/basic.inc"

.import do_goto
.export forget_variables, abandon_loops
.export do_run, do_clr, do_end, do_stop, do_cont, end_program, find_line_from_cursor

.segment "BASIC"

; RUN [line], or RUN "NAME", which loads the program first.
.proc do_run
        beq run_program
        cmp #QUOTE
        beq named
        jsr begin_run
        empty_stack
        jsr do_goto
        jmp next_statement
named:  jsr load_named
        ; falls through
.endproc

; Runs the program from its first line, with no variables.
.proc run_program
        jsr begin_run
        jsr rewind_text
        bra abandon_loops
.endproc

; CLR
.proc do_clr
        bne done                        ; which leaves the syntax error to the main loop
        jsr clear_variables
        bra abandon_loops
done:   rts
.endproc

; Goes on to the next statement, with no FOR or GOSUB open.
.proc abandon_loops
        empty_stack
        jmp next_statement
.endproc

; As clear_variables. A running program does not show the KERNAL's messages, such as LOADING.
.proc begin_run
        lda #0
        jsr SETMSG
        ; falls through
.endproc

; Forgets all variables and open files, and where READ and CONT had got to. Leaves the stack alone.
.proc clear_variables
        jsr CLALL
        ; falls through
.endproc

; The same, but files stay open, as they do for a program that loads the next.
.proc forget_variables
        copy16 memory_top, strings_end  ; which a program may have lowered with MEMTOP
        copy16 strings_end, strings_start
        copy16 variables_start, arrays_start
        copy16 variables_start, arrays_end
        lda #temporaries
        sta temporary_end
        stz break_text+1
        jsr before_first_line
        stx data_text
        sty data_text+1
        rts
.endproc

; Puts `text` where next_statement will go on to the first line.
.proc rewind_text
        jsr before_first_line
        stx text
        sty text+1
        rts
.endproc

; Out: X/Y = the zero that comes before the program, as one comes before every other line.
.proc before_first_line
        ldy program_start+1
        ldx program_start
        bne low
        dey
low:    dex
        rts
.endproc

; In: X/Y = a line number. Out: `cursor` at that line, with C = 1; or else C = 0, and `cursor` at
; the first line after it or at the program's end. Keeps X and Y.
.proc find_line
        copy16 program_start, cursor
        ; falls through
.endproc

; As find_line, but starts at the line at `cursor`.
.proc find_line_from_cursor
        wanted = limit
        stx wanted
        sty wanted+1
next:   ldy #Line::next + 1
        lda (cursor),y
        beq missing
        tax
        ldy #Line::number + 1
        lda (cursor),y
        cmp wanted+1
        bne differs
        dey
        lda (cursor),y
        cmp wanted
        beq done
differs:
        bcs missing
        lda (cursor)
        sta cursor
        stx cursor+1
        bra next
missing:
        clc
done:   ldx wanted
        ldy wanted+1
        rts
.endproc

; For statements that cannot be typed at the prompt. Keeps A and Y.
.proc require_program
        ldx current_line+1
        inx
        .assert DIRECT_MODE = $FF, error
        beq direct
        rts
direct: raise ILLEGAL_DIRECT
.endproc

; Returns unless the STOP key has been pressed. It is for the main loop, between statements.
.proc check_stop_key
        jsr STOP
        ; falls through
.endproc

; STOP. In: Z = 1, or else it does nothing.
.proc do_stop
        bne done
        drop_return_address
        jsr note_break
        jmp report_break
done:   rts
.endproc

; END
.proc do_end
        beq end
        rts
end:    drop_return_address
        ; falls through
.endproc

; Goes to the prompt. In: as for next_statement.
.proc end_program
        jsr note_break
        jmp report_no_error
.endproc

; Remembers the place for CONT. A typed line leaves the program's place as it was.
.proc note_break
        lda text+1
        cmp #>LINE_BUFFER
        beq done
        copy16 text, break_text
        copy16 current_line, break_line
done:   rts
.endproc

; CONT
.proc do_cont
        bne done
        lda break_text+1
        beq cannot
        copy16 break_text, text
        copy16 break_line, current_line
done:   rts
cannot: raise CANT_CONTINUE
.endproc
