; VERA's memory, by address (VPEEK, VPOKE) or by a cell of layer 1's map (TILE, TDATA, TATTR).
;
; Programs go on from where these leave the address registers, so they are left as on the official
; ROM. Like it, they set the address of whichever port is selected, but always use data port 0.

.include "x16.inc"

.export fn_vpeek, do_vpoke, do_tile, fn_tdata, fn_tattr

CARD_COUNT    = 4
SMALLEST_MAP  = 32                      ; cells, each way
MAP_SIZE_BITS = %11

.segment "BASIC"

; VPEEK(bank,address)
.proc fn_vpeek
        jsr expect_open
        jsr read_byte
        pha
        jsr read_next_word
        jsr expect_close
        pla
        jsr seek_address
        lda VERA_DATA0,x
        jmp return_byte
.endproc

; VPOKE bank,address,value
.proc do_vpoke
        bank    = locals
        address = locals + 1
        jsr read_byte
        sta bank
        jsr read_next_word
        stx address
        sty address+1
        jsr read_next_byte
        pha
        lda bank
        ldx address
        ldy address+1
        jsr seek_address
        pla
        sta VERA_DATA0,x
        rts
.endproc

; Each pair of banks after the first is a VERA on a card. In: A = bank, X/Y = address.
; Out: X = how far that VERA's registers are from the built-in one's.
.proc seek_address
        phx
        pha
        lsr
        cmp #CARD_COUNT
        bcc known
        lda #CARD_COUNT - 1
known:  tax
        lda cards,x
        tax
        pla
        and #1
        sta VERA_ADDR_H,x
        tya
        sta VERA_ADDR_M,x
        pla
        sta VERA_ADDR_L,x
        rts

cards:  .byte 0, $9F60 - VERA_ADDR_L, $9F80 - VERA_ADDR_L, $9FA0 - VERA_ADDR_L
.endproc

; TILE x,y,code[,attribute]
.proc do_tile
        column = locals
        row    = locals + 1
        code   = locals + 2
        jsr read_cell
        stx column
        sty row
        jsr read_next_byte
        sta code
        jsr accept_comma
        bcc write
        jsr read_byte
        pha
        jsr write
        pla
        sta VERA_DATA0
        rts

write:  ldx column
        ldy row
        jsr seek_cell
        lda code
        sta VERA_DATA0
        rts
.endproc

; TATTR(x,y)
.proc fn_tattr
        jsr seek_bracketed_cell
        lda VERA_DATA0
        bra return_data
.endproc

; TDATA(x,y)
.proc fn_tdata
        jsr seek_bracketed_cell
        ; falls through
.endproc

.proc return_data
        lda VERA_DATA0
        jmp return_byte
.endproc

; Out: X = a column and Y = a row.
.proc read_cell
        jsr read_byte
        pha
        jsr read_next_byte
        tay
        plx
        rts
.endproc

.proc seek_bracketed_cell
        jsr expect_open
        jsr read_cell
        jsr expect_close
        ; falls through
.endproc

; Points the port at a cell, which must be on the map. In: X = column, Y = row.
.proc seek_cell
        offset = temp                   ; in cells at first, and then in bytes
        column = temp + 2
        stx column
        lda VERA_L1_CONFIG              ; the height's two bits are at the top, and the width's next
        rol
        rol
        rol
        and #MAP_SIZE_BITS
        tax
        tya
        jsr check_within

        lda VERA_L1_CONFIG
        lsr
        lsr
        lsr
        lsr
        and #MAP_SIZE_BITS
        tax
        lda column
        jsr check_within

        sty offset+1                    ; the row times 256, which is right for the widest map
        lda #0
narrow: cpx #MAP_SIZE_BITS
        beq add_column
        lsr offset+1
        ror
        inx
        bra narrow
add_column:
        ora column
        asl
        sta VERA_ADDR_L
        rol offset+1
        lda #0
        rol
        tay

        lda VERA_L1_MAPBASE             ; which counts in 512 bytes
        asl
        bcc add_base
        iny
add_base:
        clc
        adc offset+1
        sta VERA_ADDR_M
        tya
        adc #0
        and #1
        ora #ADDR_STEP_1
        sta VERA_ADDR_H
        rts
.endproc

; In: A = a column or row, and X = the map's size that way, as VERA has it. Keeps X and Y.
.proc check_within
        cmp last,x
        beq done
        bcc done
        jmp illegal_quantity
done:   rts

last:   .byte SMALLEST_MAP - 1, 2 * SMALLEST_MAP - 1, 4 * SMALLEST_MAP - 1, 8 * SMALLEST_MAP - 1
.endproc
