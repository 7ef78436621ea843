; Tables that lead from a token to its routine, made from the list in keywords.inc.

.include "basic/basic.inc"

.export statements, escaped_statements, functions, escaped_functions, takes_one_number
.exportzp STATEMENT_COUNT, ESCAPED_STATEMENT_COUNT, FUNCTION_COUNT, ESCAPED_FUNCTION_COUNT

; Each table has an entry for the tokens from `first` to `last`.
.macro entry token, routine, is_math
  .if token >= first .and token <= last
    .if listing_routines
        .global routine
        .addr routine
    .else
        .byte is_math
    .endif
  .endif
.endmacro

.macro statement token, name, routine
        entry token, routine, 0
.endmacro

.macro function token, name, routine
        entry token, routine, 0
.endmacro

.macro math token, name, routine
        entry token, routine, 1
.endmacro

.macro word token, name
.endmacro

ESCAPED = TOKEN_ESCAPE << 8

.segment "BASIC"

listing_routines .set 1

first .set TOKEN_FIRST
last  .set TOKEN_TAB - 1
statements:
        .include "basic/keywords.inc"
STATEMENT_COUNT = <((* - statements) / 2)

first .set ESCAPED + TOKEN_FIRST
last  .set ESCAPED + ESCAPED_FUNCTIONS - 1
escaped_statements:
        .include "basic/keywords.inc"
ESCAPED_STATEMENT_COUNT = <((* - escaped_statements) / 2)

first .set ESCAPED + ESCAPED_FUNCTIONS
last  .set ESCAPED + $FF
escaped_functions:
        .include "basic/keywords.inc"
ESCAPED_FUNCTION_COUNT = <((* - escaped_functions) / 2)

first .set TOKEN_SGN
last  .set TOKEN_GO - 1
functions:
        .include "basic/keywords.inc"
FUNCTION_COUNT = <((* - functions) / 2)

listing_routines .set 0

takes_one_number:
        .include "basic/keywords.inc"
