; Whether a file that has just been loaded needs its lines linked again.
;
; Each line starts with the address of the next, so a program that was saved from another address
; needs new links. But many files are machine code, with one SYS line in front or none, and what
; seems to be a link there is an instruction.

.include "basic/basic.inc"
.include "io.inc"

.export mend_links

.segment "ANNEX"

; In: A = the secondary address of the load, and variables_start at the file's end.
.proc mend_links
        and #USE_HEADER
        bne in_place
        copy16 program_start, cursor
        jsr pass_line
        lda (program_start)
        cmp cursor
        bne relink
        ldy #Line::next + 1
        lda (program_start),y
        cmp cursor+1
        bne relink

in_place:
        ldy #Line::text
        lda (program_start),y
        cmp #TOKEN_SYS
        beq done
        jsr is_all_lines
        bne done
relink: jsr_far relink_program
done:   rts
.endproc

; Out: Z = 1 if the file is nothing but lines and the mark that ends them.
.proc is_all_lines
        copy16 program_start, cursor
next:   ldy #Line::next + 1
        lda (cursor),y
        beq ended
        jsr pass_line
        bcc next
        lda #1
        rts
ended:  lda #END_MARK_SIZE
        add_a_to cursor
        ; falls through
.endproc

; Compares `cursor` with the file's end. Out: Z and C.
.proc compare_with_end
        lda cursor+1
        cmp variables_start+1
        bne done
        lda cursor
        cmp variables_start
done:   rts
.endproc

; Moves `cursor` past its line. Out: C = 1 if that reached the file's end.
.proc pass_line
        lda #Line::text
        add_a_to cursor
next:   jsr compare_with_end
        bcs done
        lda (cursor)
        inc16 cursor
        tax
        bne next
done:   rts
.endproc
