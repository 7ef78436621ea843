; Making an array, for DIM or at its first use.

.include "basic/basic.inc"
.include "variables.inc"
.include "arrays.inc"

DEFAULT_BOUND = 10                      ; for an array that is used without a DIM

.segment "BASIC"

; Makes an array at `array`, which is arrays_end, with every element zero or empty.
; In: C = 1 if the subscripts are its bounds, and C = 0 to use the default.
.proc add_array
        php
        lda subscript_count
        asl
        adc #Array::extents
        pha                             ; the header's size
        ldy array+1
        adc array
        tax
        bcc roomy
        iny
roomy:  jsr make_room
        pla
        plp
        pha
        jsr write_header
        ply
        jsr total_to_address
        jsr make_room
        stx arrays_end
        sty arrays_end+1

        txa
        sec
        sbc array
        ldy #Array::size
        sta (array),y
        lda arrays_end+1
        sbc array+1
        iny
        sta (array),y
        ; falls through
.endproc

; Zeros all from the end of `array`'s header to arrays_end.
.proc clear_elements
        copy16 array, cursor
        lda subscript_count
        asl
        adc #Array::extents
        add_a_to cursor
        ldy cursor
        stz cursor
next:   lda #0
        sta (cursor),y
        iny
        bne same_page
        inc cursor+1
same_page:
        cpy arrays_end
        bne next
        lda cursor+1
        cmp arrays_end+1
        bne next
        rts
.endproc

; Writes all but the size. In: C as for add_array. Out: total = the number of elements.
.proc write_header
        ldy #Array::name + 1
        lda variable_name
        sta (array)
        lda variable_name+1
        sta (array),y
        ldy #Array::dimensions
        lda subscript_count
        sta (array),y
        set16 total, 1
        ldx subscripts
        lda subscript_count
next:   pha
        php
        set16 extent, DEFAULT_BOUND
        bcc bounded
        lda STACK+1,x
        sta extent
        lda STACK+2,x
        sta extent+1
bounded:
        inc16 extent                    ; subscripts start at 0
        iny
        lda extent+1
        sta (array),y
        iny
        lda extent
        sta (array),y
        jsr multiply_total
        inx
        inx
        plp
        pla
        dec
        bne next
        rts
.endproc
