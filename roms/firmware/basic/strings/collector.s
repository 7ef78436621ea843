; The collector closes the gaps between the live strings, and keeps them in their order.
;
; Only the descriptors know which strings are alive, and the strings must be moved highest first.
; Searching all descriptors for each string would take minutes once there are thousands. So one
; search notes the owner of every string in a window of several pages, in a table that has a place
; for each address. Reading the table backwards then gives those strings in order.

.include "basic/basic.inc"
.include "basic/interpreter/variables.inc"
.include "strings.inc"

WINDOW_PAGES = 6
NO_OWNER     = $FF                      ; as the high byte of a descriptor's address
SCRATCH_SIZE = 8

owner = cursor                          ; a descriptor
entry = limit                           ; a page's part of the table
from  = temp
to    = temp+2

.segment "BANKED_BSS"

; For each page, from the window's top down: 256 high bytes, and then 256 low bytes.
owners:         .res WINDOW_PAGES * $200
page_is_used:   .res WINDOW_PAGES       ; an unused page's part of the table is not even cleared
top_page:       .res 1
next_top_page:  .res 1                  ; the highest page below the window that has a string, or 0
array_end:      .res 2
saved_scratch:  .res SCRATCH_SIZE

.segment "ANNEX"

; Keeps the scratch, so that no routine need think of the collector unless it holds a string's address.
.proc collect_strings
        push_ram_bank
        ldx #SCRATCH_SIZE - 1
save:   lda cursor,x
        sta saved_scratch,x
        dex
        bpl save

        copy16 memory_top, strings_end
        copy16 strings_end, to
        lda strings_end+1
window: sta top_page
        stz next_top_page
        ldx #WINDOW_PAGES - 1
clear:  stz page_is_used,x
        dex
        bpl clear
        jsr note_temporaries
        jsr note_variables
        jsr note_arrays
        jsr move_window
        lda next_top_page
        bne window
        copy16 to, strings_start

        ldx #SCRATCH_SIZE - 1
restore:
        lda saved_scratch,x
        sta cursor,x
        dex
        bpl restore
        pull_ram_bank
        rts
.endproc

; This, note_variables and note_arrays call note_string for each descriptor that they have.
.proc note_temporaries
        set16 owner, temporaries
next:   lda owner
        cmp temporary_end
        bcs done
        jsr note_string
        lda #.sizeof(Descriptor)
        add_a_to owner
        bra next
done:   rts
.endproc

.proc note_variables
        copy16 variables_start, owner
next:   compare16 owner, arrays_start
        bcs done
        jsr holds_strings
        php
        lda #Variable::value
        add_a_to owner
        plp
        bpl skip
        jsr note_string
skip:   lda #PACKED_SIZE
        add_a_to owner
        bra next
done:   rts
.endproc

.proc note_arrays
        copy16 arrays_start, owner
array:  compare16 owner, arrays_end
        bcs done
        ldy #Array::size
        lda (owner),y
        clc
        adc owner
        sta array_end
        iny
        lda (owner),y
        adc owner+1
        sta array_end+1
        jsr holds_strings
        bpl skip
        ldy #Array::dimensions
        lda (owner),y
        asl
        adc #Array::extents
element:
        add_a_to owner
        compare16 owner, array_end
        bcs skip
        jsr note_string
        lda #.sizeof(Descriptor)
        bra element
skip:   copy16 array_end, owner
        bra array
done:   rts
.endproc

; Out: N = 1 if the name at `owner` is a string's.
.proc holds_strings
        ldy #1
        lda (owner)
        eor #KIND_BIT
        and (owner),y
        rts
.endproc

; Enters the descriptor at `owner` in the table, if its string starts in the window.
.proc note_string
        lda (owner)
        beq done
        ldy #Descriptor::body + 1
        lda top_page
        sec
        sbc (owner),y
        bcc done                        ; an earlier window has moved it
        tax
        lda (owner),y
        sta from+1
        dey
        lda (owner),y
        tay
        cmp strings_start
        lda from+1
        sbc strings_start+1
        bcc done                        ; it is in the program
        cpx #WINDOW_PAGES
        bcs below
        cpy strings_end
        lda from+1
        sbc strings_end+1
        bcs done                        ; a program has pointed it at memory of its own

        jsr point_at_page
        lda page_is_used,x
        bne enter
        jsr clear_page
enter:  lda owner+1
        sta (entry),y
        inc entry+1
        lda owner
        sta (entry),y
done:   rts

below:  lda from+1
        cmp next_top_page
        bcc done
        sta next_top_page
        rts
.endproc

; Points `entry` at the high bytes for the page that is X below top_page. Keeps X and Y.
.proc point_at_page
        lda #<owners
        sta entry
        txa
        asl
        adc #>owners
        sta entry+1
        rts
.endproc

; Keeps X and Y.
.proc clear_page
        inc page_is_used,x
        phy
        lda #NO_OWNER
        ldy #0
next:   sta (entry),y
        iny
        bne next
        ply
        rts
.endproc

; Moves each string that is in the table, highest first.
.proc move_window
        ldx #0
page:   lda page_is_used,x
        beq skip
        jsr point_at_page
        ldy #0
next:   dey
        lda (entry),y
        inc
        .assert NO_OWNER = $FF, error
        beq step
        jsr move_string
step:   tya
        bne next
skip:   inx
        cpx #WINDOW_PAGES
        bne page
        rts
.endproc

; Moves the string whose owner is at (entry),Y up against `to`, which it lowers. Keeps X and Y.
.proc move_string
        phy
        lda (entry),y
        sta owner+1
        inc entry+1
        lda (entry),y
        sta owner
        dec entry+1

        ldy #Descriptor::body
        lda (owner),y
        sta from
        lda to
        sec
        sbc (owner)
        sta to
        sta (owner),y
        iny
        lda (owner),y
        sta from+1
        lda to+1
        sbc #0
        sta to+1
        sta (owner),y

        lda (owner)
        tay
next:   dey                             ; last byte first, since the two may overlap
        lda (from),y
        sta (to),y
        tya
        bne next
        ply
        rts
.endproc
