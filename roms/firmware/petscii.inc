; Control codes, which are the same in PETSCII and ISO modes.

CODE_SWAP_COLORS    = $01
CODE_STOP           = $03
CODE_END            = $04
CODE_WHITE          = $05
CODE_BELL           = $07
CODE_LOCK_CASE      = $08
CODE_UNLOCK_CASE    = $09
CODE_LINE_FEED      = $0A
CODE_RETURN         = $0D
CODE_LOWER_CASE     = $0E
CODE_ISO_ON         = $0F
CODE_DOWN           = $11
CODE_REVERSE_ON     = $12
CODE_HOME           = $13
CODE_BACKSPACE      = $14
CODE_DELETE         = $19
CODE_RED            = $1C
CODE_RIGHT          = $1D
CODE_GREEN          = $1E
CODE_BLUE           = $1F
CODE_VERBATIM       = $80
CODE_ORANGE         = $81
CODE_RUN            = $83
CODE_HELP           = $84
CODE_F1             = $85
CODE_F3             = $86
CODE_F5             = $87
CODE_F7             = $88
CODE_F2             = $89
CODE_F4             = $8A
CODE_F6             = $8B
CODE_F8             = $8C
CODE_SHIFT_RETURN   = $8D
CODE_UPPER_CASE     = $8E
CODE_ISO_OFF        = $8F
CODE_BLACK          = $90
CODE_UP             = $91
CODE_REVERSE_OFF    = $92
CODE_CLEAR          = $93
CODE_INSERT         = $94
CODE_BROWN          = $95
CODE_LIGHT_RED      = $96
CODE_DARK_GRAY      = $97
CODE_GRAY           = $98
CODE_LIGHT_GREEN    = $99
CODE_LIGHT_BLUE     = $9A
CODE_LIGHT_GRAY     = $9B
CODE_PURPLE         = $9C
CODE_LEFT           = $9D
CODE_YELLOW         = $9E
CODE_CYAN           = $9F

QUOTE      = $22
PETSCII_PI = $FF

REVERSED   = $80                        ; in a screen code

; One row of a table that maps control codes to routines.
.macro on_code code, routine
        .byte code
        .addr routine
.endmacro
