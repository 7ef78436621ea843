; What the math library's own files share, beyond math.inc.

.include "firmware.inc"
.include "math/math.inc"
.include "basic/errors.inc"

; A register's bytes by name. Byte 0 of a mantissa is its highest.
.define fac_exponent fac + Float::exponent
.define fac_mantissa fac + Float::mantissa
.define fac_sign     fac + Float::sign
.define arg_exponent arg + Float::exponent
.define arg_mantissa arg + Float::mantissa
.define arg_sign     arg + Float::sign

EXPONENT_BIAS = 128
TOP_BIT       = $80

.globalzp arg_extra, partial, product_guard, float_pointer

.global float_overflow, shift_right, shift_bytes_right, shift_in_carry, negate_mantissa
.global copy_unrounded_to_arg, clear_mantissa
.global float_from_mantissa, float_add_half, float_times_ten, float_divide_by_ten
.global float_format_at, random_from_fac, random_from_bytes, random_next
