; The tokens that code has to look for. keywords.inc lists them all.

TOKEN_FIRST   = $80
TOKEN_FOR     = $81
TOKEN_DATA    = $83
TOKEN_GOTO    = $89
TOKEN_RUN     = $8A
TOKEN_RESTORE = $8C
TOKEN_GOSUB   = $8D
TOKEN_REM     = $8F
TOKEN_DEF     = $96
TOKEN_PRINT   = $99
TOKEN_SYS     = $9E
TOKEN_TAB     = $A3
TOKEN_TO      = $A4
TOKEN_FN      = $A5
TOKEN_SPC     = $A6
TOKEN_THEN    = $A7
TOKEN_NOT     = $A8
TOKEN_STEP    = $A9
TOKEN_PLUS    = $AA
TOKEN_MINUS   = $AB
TOKEN_GREATER = $B1
TOKEN_EQUAL   = $B2
TOKEN_LESS    = $B3
TOKEN_SGN     = $B4
TOKEN_GO      = $CB
TOKEN_ESCAPE  = $CE                     ; comes before the token of each X16 keyword
TOKEN_PI      = $FF

ESCAPED_FUNCTIONS = $D0                 ; after TOKEN_ESCAPE, statements count from $80 and functions from here
