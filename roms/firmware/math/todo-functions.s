; Routines still to be written.

.segment "MATH"

.export float_sqr
float_sqr: brk
.export float_log
float_log: brk
.export float_exp
float_exp: brk
.export float_cos
float_cos: brk
.export float_sin
float_sin: brk
.export float_tan
float_tan: brk
.export float_atn
float_atn: brk
.export float_power
float_power: brk
.export float_power_memory
float_power_memory: brk
.export float_polynomial
float_polynomial: brk
.export float_odd_polynomial
float_odd_polynomial: brk
