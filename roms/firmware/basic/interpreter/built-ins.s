; TI, TI$, DA$ and ST look like variables, but belong to the clocks and the KERNAL. They are never in
; the list, so they are looked for only when a search of it has failed.

.include "basic/basic.inc"
.include "variables.inc"

.import get_timer, set_timer, get_time, set_time, get_date, set_date
.export find_built_in, read_built_in, write_built_in, check_writable

.segment "BASIC"

names:  .byte "TI", 'T', 'I' | KIND_BIT, 'D', 'A' | KIND_BIT
status_name:
        .byte "ST"
NAME_BYTES = * - names

; A reader leaves a value, and a writer is given one of the right type.
readers:
        .addr get_timer, get_time, get_date, get_status
writers:
        .addr set_timer, set_time, set_date

; In: variable_name. Out: C = 1 and X = its place in these tables, or C = 0.
.proc find_built_in
        ldx #NAME_BYTES - 2
next:   lda names,x
        cmp variable_name
        bne skip
        lda names+1,x
        cmp variable_name+1
        beq done
skip:   dex
        dex
        bpl next
        clc
done:   rts
.endproc

; These three take X from find_built_in.
.proc read_built_in
        jmp (readers,x)
.endproc

.proc write_built_in
        jmp (writers,x)
.endproc

.proc check_writable
        cpx #status_name - names
        beq read_only
        rts
read_only:
        jmp syntax_error
.endproc

.proc get_status
        jsr READST
        jmp return_signed_byte
.endproc
