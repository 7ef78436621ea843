; What the prompt's files share.

.include "basic/basic.inc"

LINE_HEADER = Line::text

; A row of keyword_names. A size of 0 ends the table.
.struct Keyword
size            .byte                   ; of the whole row
escape          .byte                   ; TOKEN_ESCAPE, or 0 for a token of one byte
token           .byte
name            .byte                   ; as many as it takes
.endstruct
