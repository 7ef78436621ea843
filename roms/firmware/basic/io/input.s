; INPUT and GET, from the keyboard or a file. Both put what they read in LINE_BUFFER, where a typed
; statement would be, so only a program may use them.

.include "basic/basic.inc"
.include "io.inc"

.export do_input, do_input_file, do_get

retry = locals+2                        ; where INPUT starts again after a bad answer

.segment "BASIC"

; INPUT# file, variable [,variable ...]
.proc do_input_file
        jsr take_input_from
        jsr input_list
        jmp reset_io
.endproc

; INPUT ["prompt";] variable [,variable ...]
.proc do_input
        copy16 text, retry
        lda (text)
        cmp #QUOTE
        bne input_list
        jsr evaluate_operand
        expect ';'
        jsr print_string
        ; falls through
.endproc

; Reads a field for each variable that is named at `text`, and asks for lines as it needs them.
.proc input_list
        jsr require_program
first:  jsr ask
        lda LINE_BUFFER
        bne next
        lda channel                     ; an empty answer changes nothing; a file's empty line is passed over
        beq unchanged
        lda status
        beq first
        jsr reset_io
unchanged:
        jmp skip_statement

next:   jsr read_target
field:  jsr read_field
        bcs bad
        jsr accept_comma
        bcc check_leftovers
        jsr read_target
        lda (source)
        inc source
        cmp #','
        beq field
        jsr print_question_mark
        jsr ask
        bra field

bad:    lda channel
        bne bad_file
        print {"?REDO FROM START", CODE_RETURN}
        copy16 retry, text
        jmp do_input
bad_file:
        raise FILE_DATA
.endproc

; Tells the user if more was typed than was asked for.
.proc check_leftovers
        lda channel
        bne done
        lda (source)
        beq done
        print {"?EXTRA IGNORED", CODE_RETURN}
done:   rts
.endproc

; Reads a line into LINE_BUFFER, with a zero after it, and points `source` there.
.proc ask
        set16 source, LINE_BUFFER
        lda channel
        bne file
        jsr print_question_mark
        print CODE_RIGHT
        jmp read_line

file:   ldx #0
next:   jsr CHRIN
        cmp #CODE_RETURN
        beq done
        sta LINE_BUFFER,x
        inx
        cpx #LINE_LIMIT + 1
        bcc next
        raise STRING_TOO_LONG
done:   stz LINE_BUFFER,x
        rts
.endproc

; Prints it only where someone is there to be asked.
.proc print_question_mark
        lda channel
        bne done
        print "?"
done:   rts
.endproc

; GET [#file,] variable [,variable ...] reads one character for each, and does not wait for a key.
.proc do_get
        jsr require_program
        cmp #'#'
        bne next
        jsr next_char
        jsr take_input_from
next:   jsr read_target
        jsr GETIN
        sta LINE_BUFFER
        stz LINE_BUFFER+1
        bit target_type
        bpl number
        cmp #1                          ; a zero gives the empty string
        lda #0
        rol
        ldx #<LINE_BUFFER
        ldy #>LINE_BUFFER
        jsr copy_string
        jsr assign
        jsr accept_comma
        bcs next
        bra done

number: set16 source, LINE_BUFFER
        jsr read_field
        bcs bad
        jsr accept_comma
        bcs next
        jsr check_leftovers
done:   lda channel
        beq return
        jmp reset_io
return: rts

bad:    lda #DIRECT_MODE                ; the mistake is in no line of the program
        sta current_line+1
        jmp syntax_error
.endproc
