; DEF and FN. A function is a variable that points at its body in the program. Its parameter is an
; ordinary variable, whose own value waits on the stack during a call.

.include "basic/basic.inc"
.include "stack.inc"
.include "variables.inc"

.import read_name, find_or_add_variable
.export do_def, call_user_function

.segment "BASIC"

; DEF FN name(parameter) = expression
.proc do_def
        function = locals
        expect TOKEN_FN
        jsr find_function
        copy16 variable, function
        jsr require_program
        jsr expect_open
        jsr read_float_name
        jsr find_or_add_variable
        lda variable+1
        beq malformed                   ; TI
        jsr expect_close
        expect TOKEN_EQUAL

        ldy #UserFunction::first_character
        sta (function),y
        dey
        lda variable+1
        sta (function),y
        dey
        lda variable
        sta (function),y
        dey
        lda text+1
        sta (function),y
        lda text
        sta (function)
        jmp skip_statement
.endproc

; Reads a function's name, and makes its variable if need be. Out: variable.
.proc find_function
        jsr read_float_name
        lda #KIND_BIT
        tsb variable_name
        jmp find_or_add_variable
.endproc

; As read_name, for a function or its parameter, which can only be floats.
.proc read_float_name
        jsr read_name
        bit variable_type
        bvs malformed
        bmi string
        rts
string: jmp type_mismatch
.endproc

.proc malformed
        jmp syntax_error
.endproc

; FN name(argument). In: `text` after FN.
.proc call_user_function
        function = cursor
        jsr find_function
        push16 variable
        jsr read_bracketed_number
        pull16 function

        ldy #UserFunction::parameter
        lda (function),y
        sta variable
        iny
        lda (function),y
        beq undefined
        sta variable+1
        ldy #PACKED_SIZE - 1
save:   lda (variable),y
        pha
        dey
        bpl save
        push16 variable
        push16 text

        ldy #UserFunction::body + 1
        lda (function),y
        sta text+1
        lda (function)
        sta text
        ldx variable
        ldy variable+1
        jsr float_store
        jsr read_number
        jsr this_char
        bne malformed

        pull16 text
        pull16 variable
        ldy #0
restore:
        pla
        sta (variable),y
        iny
        cpy #PACKED_SIZE
        bne restore
        rts
undefined:
        raise UNDEFINED_FUNCTION
.endproc
