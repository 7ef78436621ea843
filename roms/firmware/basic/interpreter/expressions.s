; Expressions, by precedence climbing. To evaluate 1+2*3-4: take the operand 1. The + binds tighter
; than nothing, so put 1 on the stack, and evaluate as much as binds tighter than +, which is 2*3.
; Add, and carry on with the -.
;
; A value is left in fac or `descriptor`, and value_type tells which.

.include "basic/basic.inc"
.include "stack.inc"

.import concatenate, compare_strings
.export negate_operand, invert_operand

.enum Precedence
NONE
EITHER                                  ; OR
BOTH                                    ; AND
NOT
COMPARISON
SUM
PRODUCT
NEGATION
POWER
.endenum

; A comparison is the set of outcomes that make it true, so <= is LESS | EQUAL.
GREATER = %001
EQUAL   = %010
LESS    = %100

.segment "BASIC"

; In the order of their tokens: + - * / ^ AND OR > = <
precedences:
        .byte Precedence::SUM, Precedence::SUM, Precedence::PRODUCT, Precedence::PRODUCT
        .byte Precedence::POWER, Precedence::BOTH, Precedence::EITHER
        .byte Precedence::COMPARISON, Precedence::COMPARISON, Precedence::COMPARISON
OPERATOR_COUNT = * - precedences

operations:
        .addr float_add, float_subtract, float_multiply, float_divide
        .addr float_power, bitwise_and, bitwise_or
FIRST_COMPARISON = (* - operations) / 2

outcomes:
        .byte GREATER, EQUAL, LESS

; Evaluates the expression at `text`. Out: the value, and `text` at what follows it.
.proc evaluate
        lda #Precedence::NONE
        ; falls through
.endproc

; Evaluates up to the first operator that binds no tighter than the precedence in A.
.proc evaluate_above
        check_stack EXPRESSION_FLOOR
        pha
        jsr evaluate_operand
next:   jsr this_char
        sec
        sbc #TOKEN_PLUS
        tay
        pla
        cpy #OPERATOR_COUNT
        bcs done
        cmp precedences,y
        bcs done
        pha
        jsr apply_operator
        bra next
done:   rts
.endproc

; In: the left side's value, `text` on the operator, and Y = its place in `precedences`.
.proc apply_operator
        cpy #FIRST_COMPARISON
        bcs apply_comparison
        bit value_type
        bmi on_string
        phy
        push_packed_fac
        jsr next_char
        tsx
        ldy STACK+1 + PACKED_SIZE,x
        lda precedences,y
        jsr number_above
        point_at_stack 0
        jsr float_load_arg
        move_stack PACKED_SIZE
        pla
        asl
        tax
        jmp (operations,x)

on_string:
        tya                             ; + comes first
        bne mismatch
        jmp concatenate
mismatch:
        jmp type_mismatch
.endproc

; Gives -1 for true and 0 for false.
.proc apply_comparison
        jsr read_comparison
        pha
        bit value_type
        bmi strings
        push_packed_fac
        lda #Precedence::COMPARISON
        jsr number_above
        point_at_stack 0
        jsr float_compare
        tay
        move_stack PACKED_SIZE
        bra judge

strings:
        push16 descriptor
        lda #Precedence::COMPARISON
        jsr evaluate_above
        jsr require_string
        plx
        ply
        jsr compare_strings
        tay

judge:  iny                             ; the right side was -1, 0 or 1: below, equal or above the left
        pla
        and outcomes,y
        beq false
        lda #$FF
false:  tax
        tay
        jmp return_signed
.endproc

; Reads any of >, = and <, in any order, but each only once. Out: A = their outcomes.
.proc read_comparison
        stz temp
        jsr this_char
next:   sec
        sbc #TOKEN_GREATER
        cmp #TOKEN_LESS + 1 - TOKEN_GREATER
        bcs done
        tax
        lda outcomes,x
        tsb temp
        bne twice
        jsr next_char
        bra next
done:   lda temp
        rts
twice:  jmp syntax_error
.endproc

; As evaluate_above, for what must be a number.
.proc number_above
        jsr evaluate_above
        jmp require_number
.endproc

; The two operators that come before their operand. In: `text` after the token.
.proc negate_operand
        lda #Precedence::NEGATION
        jsr number_above
        jmp float_negate
.endproc

.proc invert_operand
        lda #Precedence::NOT
        jsr number_above
        jsr float_to_signed
        txa
        eor #$FF
        tax
        tya
        eor #$FF
        tay
        jmp float_from_signed
.endproc

.macro bitwise instruction
        jsr both_to_words
        txa
        instruction temp
        tax
        tya
        instruction temp+1
        tay
        jmp float_from_signed
.endmacro

; These two combine arg and fac, as signed words.
.proc bitwise_and
        bitwise and
.endproc

.proc bitwise_or
        bitwise ora
.endproc

; Out: `temp` = fac, and X/Y = arg, as signed words.
.proc both_to_words
        jsr float_to_signed
        stx temp
        sty temp+1
        jsr float_copy_from_arg
        jmp float_to_signed
.endproc
