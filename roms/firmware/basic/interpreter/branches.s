; Statements that choose what runs next: GOTO, GOSUB, RETURN, IF and ON, with REM and DATA.

.include "basic/basic.inc"
.include "stack.inc"

.import skip_line, find_line_from_cursor
.export do_goto, do_gosub, do_return, do_if, do_on, do_rem, do_data

do_rem  = skip_line
do_data = skip_statement                ; READ finds it when it needs it

.segment "BASIC"

; Lines have no index, so GOTO walks along them. A jump well ahead can start from here.
.proc do_goto
        jsr read_line_number
        cpy current_line+1
        beq from_start
        bcs from_here
from_start:
        jsr find_line
        bra found
from_here:
        phy
        jsr skip_line
        ply
        copy16 text, cursor
        inc16 cursor
        jsr find_line_from_cursor
found:  bcc missing
        copy16 cursor, text
        dec16 text
        rts
missing:
        raise UNDEFINED_STATEMENT
.endproc

; Its own return address stays on the stack as the last part of the frame, for RETURN to use.
.proc do_gosub
        check_stack GOSUB_FLOOR
        push16 text
        push16 current_line
        lda #TOKEN_GOSUB
        pha
        jsr do_goto
        jmp next_statement
.endproc

; Takes frames off the stack down to a GOSUB's, which ends any loop that the subroutine left open.
.proc do_return
        bne done
        drop_return_address
frame:  tsx
        cpx #STACK_TOP
        bcs stray
        pla
        cmp #TOKEN_GOSUB
        beq found
        cmp #TOKEN_FOR
        bne stray
        move_stack .sizeof(ForFrame) - 1
        bra frame
found:  pull16 current_line
        pull16 text
        jmp skip_statement
done:   rts
stray:  raise RETURN_WITHOUT_GOSUB
.endproc

; IF condition THEN statement, THEN line, or GOTO line. Zero and the empty string are false.
.proc do_if
        jsr evaluate
        ldx fac + Float::exponent
        bit value_type
        bpl known
        jsr take_string
        tax
known:  jsr this_char
        cmp #TOKEN_GOTO
        beq decide
        expect TOKEN_THEN
decide: txa
        beq false
        jsr this_char
        bcs statement
        jmp do_goto
statement:
        jmp run_statement
false:  jmp skip_line
.endproc

; ON n GOTO line, line, ... or the same with GOSUB. With no nth line, it does nothing.
.proc do_on
        count = locals
        token = locals+1
        jsr read_byte
        sta count
        jsr this_char
        sta token
        cmp #TOKEN_GOTO
        beq next
        cmp #TOKEN_GOSUB
        beq next
        jmp syntax_error
next:   dec count
        beq chosen
        jsr next_char
        jsr read_line_number
        jsr this_char
        cmp #','
        beq next
        rts
chosen: lda token                       ; as if it stood where this comma does
        jmp run_statement
.endproc
