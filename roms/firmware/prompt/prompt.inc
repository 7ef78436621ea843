; Shared by the prompt's files.

LINE_BUFFER   = $0200                   ; C programs look here for their arguments
LINE_SIZE     = 88
PROGRAM_START = $0801
PROGRAM_END   = $03E1                   ; a word, where BASIC keeps it
DEFAULT_DRIVE = 8

; BASIC's tokens, as far as a SYS stub uses them.
TOKEN_END   = $80
TOKEN_REM   = $8F
TOKEN_SYS   = $9E
TOKEN_NEW   = $A2
TOKEN_PLUS  = $AA
TOKEN_MINUS = $AB
TOKEN_TIMES = $AC

.globalzp text, number
.global peek_text, next_text, read_number, read_name, print_decimal
