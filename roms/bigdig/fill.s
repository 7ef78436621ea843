; The seed fill, which finds a group one cell at a time and can stop between any two.
;
; `visited` holds the group so far. Cells whose neighbours are still to be looked at wait in the
; work list, but the list is short, and the display overwrites it. So a cell that loses its place
; pulls `fill_cursor` back to itself, and when the list is empty the fill sweeps `visited` from
; the cursor. Looking at a cell twice does no harm.

.code

; In: X = a cell with a block, A = the phase to go back to. Clobbers A, Y.
.proc start_fill
        sta return_phase
        lda #PHASE_FILL
        sta phase
        lda #CELLS
        sta fill_cursor
        lda #0
        sta work_count
        sta group_size
        sta group_traits
    .repeat ::ROWS, row
        sta visited + row
    .endrepeat
        jsr get_cell
        and #COLOUR_MASK
        sta group_colour
        ; falls through
.endproc

; Adds a cell to the group, if it belongs there and is new.
; In: X = cell. Out: Z clear if it holds another colour. Clobbers A, Y.
.proc visit
        jsr get_cell
        sta temp
        and #COLOUR_MASK
        cmp group_colour
        beq member
        cmp #EMPTY
        rts

member: jsr locate_bit
        ora visited,y
        cmp visited,y
        beq done
        sta visited,y
        inc group_size
        lda temp
        and #FLAG
        bne list
        lda #MERGED
        ora group_traits
        sta group_traits

list:   ldy work_count
        cpy #WORK_LIST_SIZE
        bcs full
        stx work_list,y
        inc work_count
        bne listed              ; always
full:   cpx fill_cursor
        bcs listed
        stx fill_cursor
listed: lda #0
done:   rts
.endproc

; PHASE_FILL: looks around one cell of the group. Clobbers A, X, Y.
.proc step_fill
        ldy work_count
        beq sweep
        dec work_count
        ldx work_list - 1,y
        bpl visit_neighbours    ; always

sweep:  ldx fill_cursor
        cpx #CELLS
        bcc :+
        jmp judge_group
:       inc fill_cursor
        jsr locate_bit
        and visited,y
        bne visit_neighbours
        lda visited,y
        bne done
        txa                     ; nothing in this row
        ora #COLUMNS - 1
        tax
        inx
        stx fill_cursor
done:   rts
.endproc

; In: X = a cell of the group. Clobbers A, X, Y.
.proc visit_neighbours
        stx centre
        cpx #BOTTOM_ROW
        bcs anchored
        txa
        axs #<-COLUMNS
        jsr visit
        beq above

anchored:
        lda #ANCHORED
        ora group_traits
        sta group_traits
        lda return_phase
        cmp #PHASE_SEEK
        bne above
        sta phase               ; one anchor is all that the search wanted to know
        rts

above:  lax centre
        axs #COLUMNS
        bcc left
        jsr visit

left:   lax centre
        and #COLUMNS - 1
        beq right
        dex
        jsr visit

right:  ldx centre
        inx
        txa
        and #COLUMNS - 1
        bne visit_right
        rts
visit_right:
        jmp visit
.endproc

; Gives up the work list, leaving its cells to the sweep. Clobbers A, X.
.proc drop_work_list
        ldx work_count
        beq done
        lda fill_cursor
next:   cmp work_list - 1,x
        bcc :+
        lda work_list - 1,x
:       dex
        bne next
        sta fill_cursor
done:   rts
.endproc

; Takes one cell out of `visited`. When none is left, it goes back to the phase that asked.
; Out: X = the cell, or N set if there was none. Clobbers A, Y.
.proc take_from_group
        ldy #ROWS - 1
row:    lda visited,y
        bne found
        dey
        bpl row
        lda return_phase
        sta phase
        tya
        rts

found:  ldx #COLUMNS
column: dex
        lsr
        bcc column
        lda column_bits,x
        eor visited,y
        sta visited,y
        stx temp
        tya
        asl
        asl
        asl
        ora temp
        tax
        rts
.endproc

; In: X = cell. Out: Y = its row, A = its bit in that byte of `visited`.
.proc locate_bit
        txa
        lsr
        lsr
        lsr
        tay
        txa
        and #COLUMNS - 1
        stx leaf_temp
        tax
        lda column_bits,x
        ldx leaf_temp
        rts
.endproc

.rodata

column_bits:
        .byte $80, $40, $20, $10, $08, $04, $02, $01
