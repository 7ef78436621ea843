; The interpreter's main loop: find the next statement, and call the routine for its token.
;
; A statement's routine starts with `text` after its token, and with A and the flags as from
; this_char. It returns with `text` at the statement's end; anything left over is a syntax error.

.include "basic/basic.inc"

.import statements, escaped_statements, do_let, do_goto, default_operand, install_chrget, end_program
.importzp STATEMENT_COUNT, ESCAPED_STATEMENT_COUNT

.segment "BASIC"

; Sets up the interpreter's zero page and vectors. Keeps the program and its variables.
.proc init_interpreter
        set16 IGONE, default_statement
        set16 IEVAL, default_operand
        set16 program_start, PROGRAM_START
        lda #temporaries
        sta temporary_end
        jmp install_chrget
.endproc

; Runs the tokenised line in LINE_BUFFER, and goes on to the prompt.
.proc run_typed_line
        lda #DIRECT_MODE
        sta current_line+1
        set16 text, LINE_BUFFER - 1
        jmp (IGONE)
.endproc

; Where IGONE leads. In: `text` just before a statement.
.proc default_statement
        jsr next_char
        jsr run_statement
        ; falls through
.endproc

; In: `text` at the end of a statement, and nothing on the stack but FORs and GOSUBs.
.proc next_statement
        jsr check_stop_key
        lda (text)
        beq next_line
        cmp #':'
        bne left_over
        jmp (IGONE)
left_over:
        jmp syntax_error
.endproc

; In: `text` at the zero before a line.
.proc next_line
        lda text+1
        cmp #>LINE_BUFFER
        beq ended
        ldy #1 + Line::next + 1
        lda (text),y
        beq ended
        iny
        lda (text),y
        sta current_line
        iny
        lda (text),y
        sta current_line+1
        jsr advance_text
        jmp (IGONE)
ended:  jmp end_program
.endproc

; Runs one statement. In: A and the flags as from this_char, on its first character.
.proc run_statement
        beq empty
        cmp #TOKEN_FIRST
        bcc assignment
        cmp #TOKEN_FIRST + STATEMENT_COUNT
        bcs other
        asl                             ; which also drops TOKEN_FIRST
        tax
        jsr next_char
        jmp (statements,x)
empty:  rts
assignment:
        jmp do_let

other:  cmp #TOKEN_GO
        beq go_to
        expect TOKEN_ESCAPE
        eor #TOKEN_FIRST
        cmp #ESCAPED_STATEMENT_COUNT
        bcs unknown
        asl
        tax
        jsr next_char
        jmp (escaped_statements,x)
unknown:
        jmp syntax_error

go_to:  jsr next_char
        expect TOKEN_TO
        jmp do_goto
.endproc
