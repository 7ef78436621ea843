; The math library's jump table, as chapter 6 of the X16's reference guide gives it, and the few
; routines that fit the library's own registers to the ones that programs use.

.include "math/internal.inc"

.macro entry address, routine
        fixed_at address
        jmp routine
.endmacro

.segment "MATH_TABLE"

        entry $FE00, float_to_signed            ; AYINT
        entry $FE03, givayf                     ; GIVAYF
        entry $FE06, fout                       ; FOUT
        entry $FE09, float_parse                ; VAL_1
        entry $FE0C, getadr                     ; GETADR
        entry $FE0F, floatc                     ; FLOATC
        entry $FE12, float_subtract_memory      ; FSUB
        entry $FE15, float_subtract             ; FSUBT
        entry $FE18, float_add_memory           ; FADD
        entry $FE1B, float_add                  ; FADDT
        entry $FE1E, float_multiply_memory      ; FMULT
        entry $FE21, float_multiply             ; FMULTT
        entry $FE24, float_divide_memory        ; FDIV
        entry $FE27, float_divide               ; FDIVT
        entry $FE2A, float_log                  ; LOG
        entry $FE2D, float_int                  ; INT
        entry $FE30, float_sqr                  ; SQR
        entry $FE33, float_negate               ; NEGOP
        entry $FE36, float_power_memory         ; FPWR
        entry $FE39, float_power                ; FPWRT
        entry $FE3C, float_exp                  ; EXP
        entry $FE3F, float_cos                  ; COS
        entry $FE42, float_sin                  ; SIN
        entry $FE45, float_tan                  ; TAN
        entry $FE48, float_atn                  ; ATN
        entry $FE4B, float_round                ; ROUND
        entry $FE4E, float_abs                  ; ABS
        entry $FE51, float_sign                 ; SIGN
        entry $FE54, float_compare              ; FCOMP
        entry $FE57, rnd_0                      ; RND_0
        entry $FE5A, float_load_arg             ; CONUPK
        entry $FE5D, float_load_arg             ; ROMUPK
        entry $FE60, float_load                 ; MOVFRM
        entry $FE63, float_load                 ; MOVFM
        entry $FE66, float_store                ; MOVMF
        entry $FE69, float_copy_from_arg        ; MOVFA
        entry $FE6C, float_copy_to_arg          ; MOVAF
        entry $FE6F, float_add_half             ; FADDH
        entry $FE72, float_zero                 ; ZEROFC
        entry $FE75, float_normalise            ; NORMAL
        entry $FE78, negate_mantissa            ; NEGFAC
        entry $FE7B, float_times_ten            ; MUL10
        entry $FE7E, float_divide_by_ten        ; DIV10
        entry $FE81, copy_unrounded_to_arg      ; MOVEF
        entry $FE84, float_sgn                  ; SGN
        entry $FE87, float_from_byte            ; FLOAT
        entry $FE8A, floats                     ; FLOATS
        entry $FE8D, float_to_long              ; QINT
        entry $FE90, float_add_byte             ; FINLOG
        entry $FE93, foutc                      ; FOUTC
        entry $FE96, float_odd_polynomial       ; POLYX
        entry $FE99, float_polynomial           ; POLY

.segment "MATH"

; fac = the signed word in Y/A.
.proc givayf
        phy
        plx
        tay
        jmp float_from_signed
.endproc

; Out: Y/A = fac, as an unsigned word.
.proc getadr
        jsr float_to_unsigned
        tya
        ldy fac_mantissa+3
        rts
.endproc

; fac = the first two bytes of its mantissa, with the exponent in X. In: C clear if they are negative.
.proc floatc
        rol
        eor #1
        lsr
        ; falls through
.endproc

.proc from_high_word
        stz fac_mantissa+2
        stz fac_mantissa+3
        txa
        jmp float_from_mantissa
.endproc

; The same, but the top bit of the two bytes is their sign.
.proc floats
        lda fac_mantissa
        asl
        bra from_high_word
.endproc

; Writes fac at NUMBER_TEXT. Out: A/Y = NUMBER_TEXT.
.proc fout
        ldy #1
        ; falls through
.endproc

; The same, but at NUMBER_TEXT - 1 + Y.
.proc foutc
        dey
        jsr float_format_at
        point_at NUMBER_TEXT
        rts
.endproc

; RND, chosen by the flags: N starts a sequence from fac, and Z from the entropy in A, X and Y.
.proc rnd_0
        bmi from_fac
        beq from_bytes
        jmp random_next
from_fac:
        jmp random_from_fac
from_bytes:
        jmp random_from_bytes
.endproc
