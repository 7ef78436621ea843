; The errors, by the numbers that a handler on IERROR is given in X. The first nine are the KERNAL's.

.enum Error
TOO_MANY_FILES = 1
FILE_OPEN
FILE_NOT_OPEN
FILE_NOT_FOUND
DEVICE_NOT_PRESENT
NOT_INPUT_FILE
NOT_OUTPUT_FILE
MISSING_FILE_NAME
ILLEGAL_DEVICE_NUMBER
NEXT_WITHOUT_FOR
SYNTAX
RETURN_WITHOUT_GOSUB
OUT_OF_DATA
ILLEGAL_QUANTITY
OVERFLOW
OUT_OF_MEMORY
UNDEFINED_STATEMENT
BAD_SUBSCRIPT
REDIMENSIONED_ARRAY
DIVISION_BY_ZERO
ILLEGAL_DIRECT
TYPE_MISMATCH
STRING_TOO_LONG
FILE_DATA
FORMULA_TOO_COMPLEX
CANT_CONTINUE
UNDEFINED_FUNCTION
VERIFY
LOAD
BREAK
NOT_GRAPHICS_MODE
CHANNEL
INSTRUMENT
OCTAVE
VOLUME
DRUM
DEPTH
FREQUENCY
PAN
MACHINE_CAPABILITY
LINE_TOO_LONG                           ; ours alone
.endenum

; Reports the error in X, and goes to the prompt. The others are the commonest cases of it.
.global raise_error, syntax_error, illegal_quantity, type_mismatch, out_of_memory

; For code in bank 4, as in `raise SYNTAX`.
.macro raise name
        ldx #Error::name
        jmp raise_error
.endmacro

; For code in the annex.
.macro raise_far name
        ldx #Error::name
        jsr_far raise_error
.endmacro
