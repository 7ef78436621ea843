; The math library's zero page. Programs read and write fac and arg, so those have their official addresses.

.include "firmware.inc"
.include "math/math.inc"

.segment "MATH_ZP": zeropage

function_scratch:   .res 12             ; the arithmetic leaves these alone, for those who call it
                    .res 10
        fixed_at $C3
fac:                .tag Float
                    .res 2
        fixed_at $CB
arg:                .tag Float
                    .res 1
fac_extra:          .res 1
