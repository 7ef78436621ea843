; DIM, and finding an array's element. The arrays follow the plain variables, one after another.

.include "basic/basic.inc"
.include "variables.inc"
.include "arrays.inc"

.import read_name, note_type, find_or_add_variable
.export do_dim, find_element

.segment "BASIC_BSS"

subscript_count:    .res 1
subscripts:         .res 1              ; the stack pointer that has them on top, the last one first

.segment "BASIC"

; DIM name(bound, ...), ... A plain variable may be named too, which fixes its place in the list.
.proc do_dim
next:   jsr read_name
        cmp #'('
        beq bounds
        jsr find_or_add_variable
        bra more
bounds: sec
        jsr read_subscripts
more:   jsr this_char
        beq done
        jsr expect_comma
        bra next
done:   rts
.endproc

; In: variable_name, and `text` at the bracket. Out: variable and variable_type.
.proc find_element
        clc
        ; falls through
.endproc

; Finds the element (C = 0), or makes the array (C = 1). A subscript may itself use an array, so
; all that is known so far waits on the stack.
.proc read_subscripts
        php
        push16 variable_name
        lda #0                          ; how many have been read
next:   pha
        jsr next_char
        jsr read_number
        jsr float_sign
        bmi negative
        jsr float_to_signed
        pla
        phy
        phx
        inc
        tay
        jsr this_char
        tax
        tya
        cpx #','
        beq next
        sta subscript_count
        jsr expect_close

        tsx
        stx subscripts
        txa
        clc
        adc subscript_count
        adc subscript_count
        tax                             ; under the subscripts lie the name, and then the flags
        lda STACK+1,x
        sta variable_name
        lda STACK+2,x
        sta variable_name+1
        inx
        inx
        inx
        phx                             ; the stack pointer to return with
        lda STACK,x
        lsr                             ; the caller's carry
        jsr use_subscripts
        plx
        txs
        rts
negative:
        jmp illegal_quantity
.endproc

; In: C as for read_subscripts; variable_name, subscripts and subscript_count.
.proc use_subscripts
        bcs dimension
        jsr find_array
        bcs locate_element
        jsr add_array                   ; with C = 0
        bra locate_element
dimension:
        jsr find_array
        bcs again
        sec
        jmp add_array
again:  raise REDIMENSIONED_ARRAY
.endproc

; In: variable_name. Out: C = 1 and `array`; or C = 0, with `array` at arrays_end.
.proc find_array
        lda arrays_start
        ldx arrays_start+1
next:   sta array
        stx array+1
        cmp arrays_end
        txa
        sbc arrays_end+1
        bcs missing
        ldy #Array::name + 1
        lda (array)
        cmp variable_name
        bne skip
        lda (array),y
        cmp variable_name+1
        beq done
skip:   ldy #Array::size
        lda (array),y
        clc
        adc array
        pha
        iny
        lda (array),y
        adc array+1
        tax
        pla
        bra next
missing:
        clc
done:   rts
.endproc

; Moves `array` on to the element that the subscripts name. With extents X and Y, that of A(I,J,K)
; is number (K * Y + J) * X + I.
.proc locate_element
        ldy #Array::dimensions
        lda (array),y
        cmp subscript_count
        bne bad
        stz total
        stz total+1
        ldx subscripts
next:   iny
        lda (array),y
        sta extent+1
        iny
        lda (array),y
        sta extent
        lda STACK+1,x
        cmp extent
        lda STACK+2,x
        sbc extent+1
        bcs bad
        jsr multiply_total
        lda STACK+1,x
        add_a_to total
        lda STACK+2,x
        clc
        adc total+1
        sta total+1
        inx
        inx
        dec subscript_count
        bne next

        iny
        jsr total_to_address
        stx variable
        sty variable+1
        rts
bad:    raise BAD_SUBSCRIPT
.endproc

; In: total = an element's number, and Y = the size of `array`'s header. Out: X/Y = its address.
.proc total_to_address
        jsr note_type
        lda #.sizeof(Descriptor)
        bit variable_type
        bmi sized
        lda #INTEGER_SIZE
        bvs sized
        lda #PACKED_SIZE
sized:  sta extent
        stz extent+1
        jsr multiply_total
        tya
        clc
        adc array
        ldy array+1
        bcc add
        iny
        clc
add:    adc total
        tax
        tya
        adc total+1
        tay
        bcs too_big
        rts
.endproc

; total *= extent, which it clobbers. Keeps X and Y.
.proc multiply_total
        addend = temp
        copy16 total, addend
        ora total                       ; A has the high byte
        beq done
        stz total
        stz total+1
next:   lsr extent+1
        ror extent
        bcc double
        add16 total, addend, total
        bcs too_big
double: lda extent
        ora extent+1
        beq done
        asl addend
        rol addend+1
        bcc next
        bra too_big
done:   rts
.endproc

.proc too_big
        jmp out_of_memory
.endproc
