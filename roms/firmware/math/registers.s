; The math library's zero page. Programs read and write fac and arg, so those have their official addresses.

.include "math/internal.inc"

.segment "MATH_ZP": zeropage

function_scratch:   .res 12             ; the arithmetic leaves these alone, for those who call it
                    .res 1
        fixed_at $BA
                    .res 4              ; stays 0: C64 code takes $BA for the last drive used, and 0 for 8
partial:            .res 5              ; a product or a quotient, as it grows
        fixed_at $C3
fac:                .tag Float
product_guard:      .res 1              ; a product's sixth byte
        fixed_at $CA
arg:                .tag Float
arg_extra:          .res 1              ; what arg loses when it is shifted to line up with fac
        fixed_at $D1
fac_extra:          .res 1
float_pointer:      .res 2              ; the packed float, or the text, that is being read or written
