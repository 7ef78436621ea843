; READ and RESTORE. data_text is just after the last field that was read, and data_line is its line.

.include "basic/basic.inc"
.include "io.inc"

.export do_read, do_restore

.segment "BASIC"

; READ variable [,variable ...]
.proc do_read
        copy16 data_text, source
next:   jsr read_target
        lda (source)
        cmp #','
        beq field
        jsr find_data
field:  inc16 source
        jsr read_field
        bcs bad
        jsr accept_comma
        bcs next
        copy16 source, data_text
        rts

bad:    copy16 data_line, current_line  ; which is where the mistake is
        jmp syntax_error
.endproc

; Moves `source` from the end of a statement to the next DATA token.
.proc find_data
        push16 text
        copy16 source, text
next:   lda (text)
        bne statement
        ldy #1 + Line::next + 1
        lda (text),y
        beq none
        iny
        lda (text),y
        sta data_line
        iny
        lda (text),y
        sta data_line+1
        jsr advance_text
statement:
        jsr next_char
        cmp #TOKEN_DATA
        beq found
        jsr skip_statement
        bra next

found:  copy16 text, source
        pull16 text
        rts
none:   pull16 text
        raise OUT_OF_DATA
.endproc

; RESTORE [line]
.proc do_restore
        bne numbered
        ldx program_start
        lda program_start+1
        bra set
numbered:
        jsr read_line_number
        jsr find_line
        bcc missing
        ldx cursor
        lda cursor+1
set:    stx data_text
        sta data_text+1
        dec16 data_text                 ; to the zero before the line
        rts
missing:
        raise UNDEFINED_STATEMENT
.endproc
