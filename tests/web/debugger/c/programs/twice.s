.export _twice, _from_assembly
.import pushax, tosaddax

.data
_from_assembly: .byte 90

.code
_twice: jsr pushax
        jmp tosaddax
