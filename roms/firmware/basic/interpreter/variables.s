; Names, and the plain variables. These are a list in the order in which they were first set, and
; are searched from its start, which is why programs set their busiest variables first.

.include "basic/basic.inc"
.include "variables.inc"

.import is_letter, find_element, find_built_in, read_built_in, check_writable, empty_string
.export read_name, note_type, read_variable, read_plain_target, find_or_add_variable, read_place

.segment "BASIC"

; Reads a name. Out: variable_name, variable_type, and A = the character after it.
.proc read_name
        jsr this_char
        jsr is_letter
        bcc bad
        sta variable_name
        stz variable_name+1
        jsr next_in_name
        bcc suffix
        sta variable_name+1
skip:   jsr next_in_name
        bcs skip

suffix: cmp #'$'
        beq string
        cmp #'%'
        beq integer
        stz variable_type
        rts
integer:
        lda #KIND_BIT
        tsb variable_name
string: lda #KIND_BIT
        tsb variable_name+1
        jsr note_type
        jmp next_char
bad:    jmp syntax_error
.endproc

; Out: A = the next character, with C = 1 if it is a letter or a digit.
.proc next_in_name
        jsr next_char
        bcc digit
        jmp is_letter
digit:  sec
        rts
.endproc

; Sets variable_type from variable_name.
.proc note_type
        lda #TYPE_FLOAT
        bit variable_name+1
        bpl known
        lda #TYPE_STRING
        bit variable_name
        bpl known
        lda #TYPE_INTEGER
known:  sta variable_type
        rts
.endproc

; A variable as an operand. One that has never been set is zero or empty, and stays unmade.
.proc read_variable
        jsr read_name
        cmp #'('
        beq element
        jsr find_variable
        bcs load_variable
        jsr find_built_in
        bcs built_in
        bit variable_type
        bmi empty
        jsr float_zero
        jmp return_number
empty:  jmp empty_string
built_in:
        jmp read_built_in
element:
        jsr find_element
        ; falls through
.endproc

; Makes what is at `variable` the value.
.proc load_variable
        bit variable_type
        bmi string
        bvs integer
        stz value_type
        lda variable
        ldy variable+1
        jmp float_load
integer:
        ldy #1
        lda (variable),y
        tax
        lda (variable)
        tay
        jmp return_signed
string: copy16 variable, descriptor
        lda #TYPE_STRING
        sta value_type
        rts
.endproc

; Reads a variable or an element for `assign` to store into, and makes it if need be.
; Out: target and target_type, which expressions leave alone; and the same as from read_place.
.proc read_target
        jsr read_place
        ; falls through
.endproc

; Makes the variable last found the target.
.proc note_target
        copy16 variable, target
        lda variable_type
        sta target_type
        rts
.endproc

; As read_target, for FOR, which takes neither an element nor an integer.
.proc read_plain_target
        jsr read_name
        bit variable_type
        bvs integer
        jsr find_or_add_variable
        bra note_target
integer:
        jmp syntax_error
.endproc

; Reads a variable or an element, and makes it if need be. Out: variable and variable_type.
.proc read_place
        jsr read_name
        cmp #'('
        bne find_or_add_variable
        jmp find_element
.endproc

; In: variable_name. Out: variable. For a built-in one, its high byte is 0 and its low byte says which.
.proc find_or_add_variable
        jsr find_variable
        bcs done
        jsr find_built_in
        bcc add_variable
        jsr check_writable
        stx variable
        stz variable+1
done:   rts
.endproc

; In: variable_name. Out: C = 1 and `variable`; or C = 0, with `variable` at the end of the list.
.proc find_variable
        ldy #Variable::name + 1
        lda variables_start
        ldx variables_start+1
page:   stx variable+1
next:   sta variable
        cpx arrays_start+1
        bcc compare
        cmp arrays_start
        bcs missing
compare:
        lda (variable)
        cmp variable_name
        bne skip
        lda (variable),y
        cmp variable_name+1
        beq point_at_value
skip:   lda variable
        clc
        adc #.sizeof(Variable)
        bcc next
        inx
        bra page
missing:
        clc
        rts
.endproc

; Moves `variable` past the name. Out: C = 1.
.proc point_at_value
        lda #Variable::value
        add_a_to variable
        sec
        rts
.endproc

; Adds variable_name to the end of the list, with a value of all zeros. Out: variable.
.proc add_variable
        lda arrays_end
        clc
        adc #.sizeof(Variable)
        tax
        lda arrays_end+1
        adc #0
        tay
        jsr make_room
        copy16 arrays_end, cursor
        stx arrays_end
        sty arrays_end+1
        jsr move_arrays_up
        compare16 target, arrays_start  ; in A(1)=POINTER(B), the element has been found already
        bcc moved
        lda #.sizeof(Variable)
        add_a_to target
moved:  copy16 arrays_start, variable
        lda #.sizeof(Variable)
        add_a_to arrays_start

        ldy #.sizeof(Variable) - 1
        lda #0
clear:  sta (variable),y
        dey
        bne clear
        lda variable_name
        sta (variable)
        iny
        lda variable_name+1
        sta (variable),y
        bra point_at_value
.endproc

; Moves all from arrays_start to `cursor` up by one variable's size, last byte first.
.proc move_arrays_up
        from = cursor
        to   = limit
        sec
        lda from
        sbc arrays_start
        tay                             ; the odd bytes, and then X whole pages
        lda from+1
        sbc arrays_start+1
        tax
        clc
        adc arrays_start+1
        sta from+1
        sta to+1
        lda arrays_start
        sta from
        sta to
        lda #.sizeof(Variable)
        add_a_to to
        tya
        beq page
next:   dey
        lda (from),y
        sta (to),y
        tya
        bne next
page:   dec from+1
        dec to+1
        dex
        cpx #$FF
        bne next
        rts
.endproc
