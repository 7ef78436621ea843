; How variables lie in memory.
;
; Only the first two characters of a name count, and a name of one has a zero for its second. Their
; top bits give the kind:
;
;   neither   a float: five bytes, packed
;   second    a string: a Descriptor
;   both      an integer: two bytes, high byte first
;   first     a function made by DEF: a UserFunction

KIND_BIT     = $80
INTEGER_SIZE = 2

.struct Variable
name            .res 2
value           .res ::PACKED_SIZE      ; whatever its kind, so that a search can take equal steps
.endstruct

.struct Array
name            .res 2
size            .word                   ; of the whole array, and so the way to the next
dimensions      .byte
extents         .word                   ; one for each dimension, last first, and each high byte first
.endstruct                              ; then the elements, with the first subscript changing fastest

.struct UserFunction
body            .addr                   ; in the program
parameter       .addr                   ; an ordinary variable's value
first_character .byte                   ; of the body: never used, but the official ROM leaves it there
.endstruct
