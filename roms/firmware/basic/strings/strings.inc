; What the string files share. A string is made in three steps: `reserve` finds room for it,
; `copy_part` fills that, and `finish_string` makes it the value.

.global reserve, copy_part, finish_string, collect_strings

new_body   = limit
new_length = temp
