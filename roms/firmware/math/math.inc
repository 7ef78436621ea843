; The math library: what BASIC and the library's own files call.
;
; A packed float is five bytes. The first is the exponent plus 128, or 0 for the number zero. The
; other four are the mantissa, a fraction from 1/2 up to 1, highest byte first. Its top bit would
; always be set, so that bit holds the sign instead.
;
; Sums are done in two unpacked registers, `fac` and `arg`. A routine leaves its result in fac, and
; clobbers A, X, Y and arg unless it says otherwise. None touches the zero page outside MATH_ZP.

.struct Float
exponent        .byte
mantissa        .res 4                  ; highest byte first, with its top bit set
sign            .byte                   ; bit 7
.endstruct

PACKED_SIZE = 5
NUMBER_TEXT = $0100                     ; where float_format writes

.globalzp fac, arg
.globalzp function_scratch              ; 12 bytes, for the functions, float_parse and float_format
.globalzp fac_extra                     ; eight more bits of fac's mantissa, until it is rounded

; Moving. An address is in A/Y, but in X/Y for float_store, which rounds fac first.
.global float_load, float_load_arg, float_store, float_round
.global float_copy_to_arg, float_copy_from_arg

; fac = arg + fac, arg - fac, and so on.
.global float_add, float_subtract, float_multiply, float_divide, float_power

; The same, with the packed float at A/Y in place of arg. float_power_memory raises arg to that float.
.global float_add_memory, float_subtract_memory, float_multiply_memory, float_divide_memory
.global float_power_memory

; A = -1, 0 or 1, with N and Z, as fac is below, at or above zero (float_sign), or the packed float
; at A/Y (float_compare). Both keep fac and arg.
.global float_sign, float_compare

; Functions of fac.
.global float_negate, float_abs, float_sgn, float_int, float_zero, float_normalise, float_rnd
.global float_sqr, float_log, float_exp, float_cos, float_sin, float_tan, float_atn
.global float_add_byte, float_polynomial, float_odd_polynomial

; To and from a word in X/Y, low byte first. A number that does not fit is an ILLEGAL QUANTITY.
; float_to_long leaves 32 signed bits in fac's mantissa, and checks nothing. All of these keep arg.
.global float_from_byte                 ; from a signed byte in A
.global float_from_unsigned, float_from_signed, float_to_unsigned, float_to_signed, float_to_long

; float_parse reads the number at X/Y, which ends after A characters at most, and gives Y = how many
; it took, spaces included. float_format writes fac at NUMBER_TEXT, with a zero after it: A = length.
.global float_parse, float_format

.global init_random
.global float_one, float_pi             ; packed constants

; Points A/Y at a packed float.
.macro point_at float
        lda #<(float)
        ldy #>(float)
.endmacro
