; Drawing the field: ten rows, each of 3 dark lines and 13 lines of blocks.
;
; A block is the background colour, changed every five cycles. Only an immediate load is that
; quick, so the heart of the line runs from RAM, and the dark lines write the next row's colours
; into its operands. The stores are SAX, which writes A AND X: a mask in X shades all eight
; blocks at no cost. The playfield makes the walls, player 0 the hero and player 1 the treasure.
;
;       lda shape,y             ; the treasure, or nothing
;       sta GRP1
;       lda #colour             ; \ eight times
;       sax COLUBK              ; /
;       jmp line_done

ROW_LINES       = 16
FIELD_LEFT      = 19
BLOCK_WIDTH     = 15
BANNER_ROWS     = 4

OP_JMP          = $4C
OP_STA_ZP       = $85
OP_SAX_ZP       = $87
OP_LDA_IMM      = $A9
OP_LDA_ABS_Y    = $B9

treasure_shape  = line_routine + 1
block_code      = line_routine + 5
block_colours   = block_code + 1
BLOCK_CODE_SIZE = 4
closing_jump    = block_code + COLUMNS * BLOCK_CODE_SIZE

; Puts a row's colours into the line routine. In: X = the row's offset. Clobbers A, Y.
.macro patch_colours palette
    .repeat ::ROW_BYTES, pair
        lda board + pair,x
        lsr
        lsr
        lsr
        lsr
        tay
        lda palette,y
        sta block_colours + 2 * pair * BLOCK_CODE_SIZE
        lda board + pair,x
        and #$0F
        tay
        lda palette,y
        sta block_colours + (2 * pair + 1) * BLOCK_CODE_SIZE
    .endrepeat
.endmacro

; Out: Z set if the cell is in the row at `row_offset`. Clobbers A.
.macro is_in_row cell
        lda cell
        alr #<-COLUMNS          ; AND, then LSR: from a cell to its row's offset
        cmp row_offset
.endmacro

.segment "KERNEL"

; In: X = the offset in `board` of the first row to draw, V set for the sunken palette.
; Starts early in a line.
.proc draw_rows
        stx row_offset
        ldy level
        ldx wall_colours,y
        txs                     ; the stack pointer is the only register to spare
        sta WSYNC
        lda #0
        sta COLUPF
        lda #$F0
        sta PF0
        lda #$80
        sta PF1
        ldx row_offset
        jmp start_row

; A line takes exactly 76 cycles. The figures give the cycle on which an instruction ends.
line_done:                      ; 67
        dey
        bmi row_done            ; 71
        ldx shading,y
        lda (hero_shape),y
        sta GRP0                ; 7
        lda hero_colours,y
        sta COLUP0
        jmp line_routine        ; 17; the colours change on 29, 34, ... 64

row_done:
        same_page line_done
        lda #0
        sta COLUBK
        sta COLUPF
        sta GRP0
        sta GRP1
        lax row_offset
        axs #<-ROW_BYTES
        cpx #BOARD_BYTES
        bne next_row
        jmp finish_frame

next_row:
        stx row_offset
start_row:
        bvs sunken              ; there is no RAM for a pointer to the palette
        patch_colours risen_palette
        bvc shapes              ; always
sunken: patch_colours sunken_palette

shapes: ldy #<no_shape
        is_in_row hero_cell
        bne :+
        ldy hero_pose
:       sty hero_shape
        ldy #<no_shape
        is_in_row treasure_cell
        bne :+
        ldy #<chalice
:       sty treasure_shape
        ldy #SHAPE_LINES - 1
        cpx #BOARD_BYTES - ROW_BYTES
        bne :+
        ldy last_row_top

:       tsx
        lda (hero_shape),y
        sta WSYNC
        sta GRP0
        stx COLUPF
        ldx shading,y
        lda hero_colours,y
        sta COLUP0
        nop
        nop
        jmp block_code          ; 24; the treasure's top line is blank
.endproc

.code

; Places the players and builds the line routine, then waits for the top of the picture.
.proc prepare_field
        lda hero_x
        ldx #REFLECT_PF
        stx CTRLPF
        ldx #0
        stx NUSIZ0
        stx NUSIZ1
        stx VDELP0
        stx VDELP1
        jsr place_player
        lda treasure_cell
        and #COLUMNS - 1
        tay
        lda column_x,y
        inx
        jsr place_player
        sta WSYNC
        sta HMOVE

        ; From here on the stack is in use as FIELD.
        lda #OP_LDA_IMM
        ldx #OP_SAX_ZP
        ldy #COLUBK
    .repeat ::COLUMNS, column
        sta block_code + column * BLOCK_CODE_SIZE
        stx block_code + column * BLOCK_CODE_SIZE + 2
        sty block_code + column * BLOCK_CODE_SIZE + 3
    .endrepeat
        lda #OP_LDA_ABS_Y
        sta line_routine
        lda #OP_STA_ZP
        sta line_routine + 3
        lda #GRP1
        sta line_routine + 4
        lda #OP_JMP
        sta closing_jump
        lda #<draw_rows::line_done
        sta closing_jump + 1
        lda #>draw_rows::line_done
        sta closing_jump + 2
        lda #>no_shape
        sta treasure_shape + 1
        sta hero_shape + 1
        ; falls through
.endproc

; Chooses this frame's colours. Out: V set for the sunken palette; nothing changes it until the panel.
.proc dress_field
        lda hero_facing
        sta REFP0
        lda frame
        and #%100
        adc #$80 - %100

        lda frame
        alr #%1100
        ora #GOLD
        sta COLUP1
        ; falls through
.endproc

; After a scroll the field starts lower and its last row is cut short, so it glides into place.
.proc start_picture
wait:   lda INTIM
        bne wait
        sta VBLANK
        ldx last_row_top
lag:    cpx #SHAPE_LINES - 1
        beq placed
        sta WSYNC
        inx
        bne lag                 ; always
placed: ldx #0
        lda mode
        cmp #MODE_READY
        bcc :+
        jmp draw_rows
:       jmp draw_banner
.endproc

.segment "KERNEL"

; Takes a line, and needs an HMOVE after it. In: A = pixel, X = player. Clobbers A.
.proc place_player
        sec
        sta WSYNC
divide: sbc #15
        bcs divide
        same_page divide
        eor #7
        asl
        asl
        asl
        asl
        sta a:HMP0,x
        sta RESP0,x
        rts
.endproc

.rodata

; Where a player stands in each column.
column_x:
    .repeat COLUMNS, column
        .byte FIELD_LEFT + 4 + column * BLOCK_WIDTH
    .endrepeat

; By level.
wall_colours:
        .byte $02, $B0, $90, $70, $50, $30, $D0, $04
