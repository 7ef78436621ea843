; What the files of SQR, LOG, EXP, ^ and the trigonometric functions share.

; These belong to polynomial.s while a polynomial is being worked out.
variable     = function_scratch
odd_variable = variable + PACKED_SIZE
coefficient  = odd_variable + PACKED_SIZE

; Rounds fac, and packs it at an address.
.macro store_fac address
        ldx #<(address)
        ldy #>(address)
        jsr float_store
.endmacro

; Rounds fac, and pushes it, so that it outlasts a polynomial. Keeps Y and arg.
.macro push_fac
        .local next
        jsr float_round
        stz fac_extra
        ldx #.sizeof(Float) - 1
next:   lda fac,x
        pha
        dex
        bpl next
.endmacro

; Pulls what push_fac pushed into arg. Keeps Y and fac.
.macro pull_arg
        .local next
        ldx #0
next:   pla
        sta arg,x
        inx
        cpx #.sizeof(Float)
        bne next
.endmacro
