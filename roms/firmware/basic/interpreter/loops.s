; FOR and NEXT. FOR leaves a frame on the stack, and NEXT goes back to where that frame says.
; The test comes at the end, so a loop always runs once.

.include "basic/basic.inc"
.include "stack.inc"

.import read_plain_target, assign_expression
.export do_for, do_next, find_for_frame

ANY_VARIABLE = 0                        ; as the high byte of `variable`

.segment "BASIC"

; FOR variable = first TO last [STEP step]
.proc do_for
        jsr read_plain_target
        jsr assign_expression
        copy16 target, variable
        beq no_variable                 ; one of the clocks
        jsr find_for_frame
        bne new_loop
        txa                             ; a loop that starts again replaces itself, and those within it
        clc
        adc #.sizeof(ForFrame) - 2
        tax
        txs
new_loop:
        check_stack CONTROL_FLOOR
        push16 current_line             ; the return address makes room for the frame's `text`

        expect TOKEN_TO
        jsr require_number
        jsr read_number
        push_fac
        jsr read_step
        jsr float_sign
        pha
        push_fac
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

; Out: fac.
.proc read_step
        jsr this_char
        cmp #TOKEN_STEP
        bne one
        jsr next_char
        jmp read_number
one:    lda #<float_one
        ldy #>float_one
        jmp float_load
.endproc

; NEXT [variable, ...]
.proc do_next
        bne named
        stz variable+1
        .assert ANY_VARIABLE = 0, error
        bra find
named:  jsr read_target
find:   jsr find_for_frame
        bne stray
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
        jsr named                       ; as a statement is called, though neither call returns
stray:  raise NEXT_WITHOUT_FOR
.endproc

; Looks outwards through the loops of this subroutine for the one that counts `variable`. It is for
; a statement's routine to call. Out: Z = 1 and X = the stack pointer that has that frame on top;
; or else Z = 0, and X and A = the same for whatever lies beyond the loops, and its first byte.
.proc find_for_frame
        tsx
        txa
        clc
        adc #4                          ; two return addresses
next:   tax
        cpx #STACK_TOP
        bcs nothing
        lda STACK+1 + ForFrame::token,x
        cmp #TOKEN_FOR
        bne done
        lda variable+1
        beq done
        cmp STACK+2 + ForFrame::variable,x
        bne skip
        lda variable
        cmp STACK+1 + ForFrame::variable,x
        beq done
skip:   txa
        clc
        adc #.sizeof(ForFrame)
        bcc next
nothing:
        lda #$FF
done:   rts
.endproc
