; The interpreter keeps its FORs, its GOSUBs and its half-done sums on the processor's stack.

; Below these, the stack has no room for one more FOR or GOSUB, or for one more pair of brackets.
; What is left is for the KERNAL, interrupts, and the text of a number.
FOR_FLOOR        = $50
GOSUB_FLOOR      = $4A
EXPRESSION_FLOOR = $40

; The frames are laid out for STACK+1,X.
.struct ForFrame
token           .byte
variable        .addr
step            .res ::PACKED_SIZE
direction       .byte                   ; the step's sign: -1, 0 or 1
last            .res ::PACKED_SIZE
line            .word
text            .addr                   ; the end of the FOR statement
.endstruct

.struct GosubFrame
token           .byte
line            .word
text            .addr                   ; somewhere in the calling statement
return          .addr
.endstruct

; Clobbers X.
.macro check_stack floor
        .local room
        tsx
        cpx #floor
        bcs room
        jmp out_of_memory
room:
.endmacro

; Moves the stack pointer by a number of bytes, and leaves it in X too. Clobbers A.
.macro move_stack bytes
        tsx
        txa
        clc
        adc #<(bytes)
        tax
        txs
.endmacro

; Pushes fac, rounded. Clobbers A, X and Y.
.macro push_packed_fac
        move_stack -PACKED_SIZE
        inx
        ldy #>STACK
        jsr float_store
.endmacro

; Points A/Y at what lies `offset` bytes below the top of the stack. Clobbers X.
.macro point_at_stack offset
        tsx
        txa
        clc
        adc #1 + (offset)
        ldy #>STACK
.endmacro
