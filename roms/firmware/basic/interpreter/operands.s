; What stands between operators: a literal, a variable, a function, or an expression in brackets.
;
; A function's routine starts with `text` after its token, reads its own brackets, and leaves a value.

.include "basic/basic.inc"

.import is_letter, read_variable, negate_operand, invert_operand, call_user_function, read_literal
.import functions, escaped_functions, takes_one_number
.importzp FUNCTION_COUNT, ESCAPED_FUNCTION_COUNT
.export default_operand

.segment "BASIC"

; Evaluates the one operand at `text`. Out: as from evaluate.
.proc evaluate_operand
        dec16 text                      ; where a program's handler on IEVAL expects it
        jmp (IEVAL)
.endproc

; Where IEVAL leads.
.proc default_operand
        jsr next_char
        bcc number
        jsr is_letter
        bcs variable
        tax
        bmi token_operand
        cmp #'.'
        beq number
        cmp #'$'
        beq number
        cmp #'%'
        beq number
        cmp #QUOTE
        beq quoted
        jmp read_bracketed

number: ldx text
        ldy text+1
        lda #LONGEST_STRING
        jsr float_parse
        jsr advance_text
        jmp return_number
variable:
        jmp read_variable
quoted: jmp read_literal
.endproc

; In: X = the token at `text`.
.proc token_operand
        cpx #TOKEN_PLUS
        beq default_operand
        jsr next_char
        cpx #TOKEN_ESCAPE
        beq escaped
        txa
        sec
        sbc #TOKEN_SGN
        cmp #FUNCTION_COUNT
        bcc call_function
        cpx #TOKEN_MINUS
        beq minus
        cpx #TOKEN_NOT
        beq not
        cpx #TOKEN_FN
        beq user_function
        cpx #TOKEN_PI
        bne unknown
        point_at float_pi
        jsr float_load
        jmp return_number

escaped:
        sec
        sbc #ESCAPED_FUNCTIONS
        cmp #ESCAPED_FUNCTION_COUNT
        bcs unknown
        asl
        tax
        jsr next_char
        jmp (escaped_functions,x)

minus:  jmp negate_operand
not:    jmp invert_operand
user_function:
        jmp call_user_function
unknown:
        jmp syntax_error
.endproc

; In: A = its place in `functions`.
.proc call_function
        tay
        asl
        tax
        lda takes_one_number,y
        beq call
        phx
        jsr read_bracketed_number
        plx
call:   jmp (functions,x)
.endproc
