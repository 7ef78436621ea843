; FOR and NEXT. FOR leaves a frame on the stack, and NEXT goes back to where that frame says.
; The test comes at the end, so a loop always runs once.

.include "basic/basic.inc"
.include "stack.inc"

.import read_plain_target, assign_expression
.export do_for, do_next

ANY_VARIABLE = 0                        ; as the high byte of `variable`

.segment "BASIC"

; FOR variable = first TO last [STEP step]
.proc do_for
        jsr read_plain_target
        jsr assign_expression
        copy16 target, variable
        beq no_variable                 ; a high byte of 0 is one of the clocks
        drop_return_address
        jsr find_for_frame
        bcc new_loop
        txs                             ; a loop that starts again replaces itself, and those within it
        move_stack .sizeof(ForFrame)
new_loop:
        push16 text                     ; only to keep its place, until the statement's end is known
        check_stack FOR_FLOOR
        push16 current_line

        expect TOKEN_TO
        jsr require_number              ; of the first value, which is still the last one evaluated
        jsr read_number
        push_packed_fac
        jsr read_step
        jsr float_sign
        pha
        push_packed_fac
        push16 target
        lda #TOKEN_FOR
        pha
        tsx
        lda text
        sta STACK+1 + ForFrame::text,x
        lda text+1
        sta STACK+2 + ForFrame::text,x
        jmp next_statement
no_variable:
        jmp syntax_error
.endproc

; Reads [STEP step]. Out: fac = the step, which is 1 if there is none.
.proc read_step
        jsr this_char
        cmp #TOKEN_STEP
        bne one
        jsr next_char
        jmp read_number
one:    point_at float_one
        jmp float_load
.endproc

; NEXT [variable, ...]
.proc do_next
        bne first_name
        drop_return_address
        stz variable+1
        .assert ANY_VARIABLE = 0, error
        bra find
stray:  raise NEXT_WITHOUT_FOR
first_name:
        drop_return_address
named:  jsr read_target
find:   jsr find_for_frame
        bcc stray
        txs                             ; which ends any loops within this one
        lda STACK+1 + ForFrame::variable,x
        sta variable
        lda STACK+2 + ForFrame::variable,x
        sta variable+1

        point_at_stack ForFrame::step
        jsr float_load
        lda variable
        ldy variable+1
        jsr float_add_memory
        ldx variable
        ldy variable+1
        jsr float_store
        point_at_stack ForFrame::last
        jsr float_compare
        tsx
        cmp STACK+1 + ForFrame::direction,x
        beq finished

        lda STACK+1 + ForFrame::line,x
        sta current_line
        lda STACK+2 + ForFrame::line,x
        sta current_line+1
        lda STACK+1 + ForFrame::text,x
        sta text
        lda STACK+2 + ForFrame::text,x
        sta text+1
go_on:  jmp next_statement

finished:
        move_stack .sizeof(ForFrame)
        jsr accept_comma
        bcc go_on
        jmp named
.endproc

; Looks outwards through the loops of this subroutine for the one that counts `variable`.
; In: only frames on the stack. Out: C = 1 and X = the stack pointer that has its frame on top, or C = 0.
.proc find_for_frame
        tsx
        inx                             ; past the way back from here
        inx
next:   cpx #STACK_TOP
        bcs none
        lda STACK+1 + ForFrame::token,x
        cmp #TOKEN_FOR
        bne none
        lda variable+1
        beq found
        eor STACK+2 + ForFrame::variable,x
        bne outer
        lda variable
        eor STACK+1 + ForFrame::variable,x
        beq found
outer:  txa
        clc
        adc #.sizeof(ForFrame)
        tax
        bcc next
none:   clc
found:  rts
.endproc
