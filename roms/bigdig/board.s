; Reading and writing the board's nybbles.

.code

; In: X = cell. Out: A = its nybble, with Z to match. Clobbers Y.
.proc get_cell
        txa
        lsr
        tay
        lda board,y
        bcs odd
        lsr
        lsr
        lsr
        lsr
        rts
odd:    and #$0F
        rts
.endproc

; Turns a cell into a new space. In: X = cell. Clobbers A, Y.
.proc clear_cell
        cpx treasure_cell
        bne :+
        lda #NO_CELL
        sta treasure_cell
:       lda #NEW_SPACE
        ; falls through
.endproc

; In: X = cell, A = nybble. Clobbers A, Y.
.proc set_cell
        sta leaf_temp
        txa
        lsr
        tay
        lda leaf_temp
        bcs odd
        asl
        asl
        asl
        asl
        eor board,y
        and #$F0
        bcc merge               ; always: a nybble shifts no bit out
odd:    eor board,y
        and #$0F
merge:  eor board,y
        sta board,y
        rts
.endproc

; Calls every empty cell a new space, so that the next cycle tests the whole board. Adding 7 to a
; colour carries into the flag's bit unless it is 0, which tests two cells at once.
; Clobbers A, X.
.proc flag_all_spaces
        BOTH_COLOURS = COLOUR_MASK << 4 | COLOUR_MASK
        ldx #BOARD_BYTES - 1
        clc
next:   lda board,x
        and #BOTH_COLOURS
        adc #BOTH_COLOURS
        and #BOTH_FLAGS
        eor #BOTH_FLAGS
        ora board,x
        sta board,x
        dex
        bpl next
        rts
.endproc

; Moves `scan` down the board by one cell, or past a run of bytes without a flag.
; Out: C set at the end of the board. Otherwise X = a cell and A = its nybble, or A = 0 after a
; run. Clobbers Y.
.proc scan_for_flag
        lax scan
        bmi finished
        lsr
        tay
        lda #BOTH_FLAGS
        and board,y
        beq skip
        dec scan
        jsr get_cell
        clc
        rts

skip:   dey
        bmi finished
        lda board,y
        and #BOTH_FLAGS
        beq skip
        tya
        sec
        rol                     ; the byte's odd cell; this clears C too
        sta scan
        lda #0
        rts

finished:
        sec
        rts
.endproc
