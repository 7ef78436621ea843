; A square that the joystick moves about an NTSC screen. It counts its moves in decimal.

        processor 6502

VSYNC   = $00
VBLANK  = $01
WSYNC   = $02
COLUP0  = $06
COLUBK  = $09
RESP0   = $10
GRP0    = $1B
HMP0    = $20
HMOVE   = $2A
SWCHA   = $280
INTIM   = $284
TIM64T  = $296

BLUE    = $82
YELLOW  = $1E

LINES   = 192
WIDTH   = 8
HEIGHT  = 14
LAST_X  = 160 - WIDTH
LAST_Y  = LINES - HEIGHT

; In 64s of cycles. With the three lines of sync, they make a frame of 262 lines.
BLANK_TIME    = 43
OVERSCAN_TIME = 34

        seg.u variables
        org $80

square_x ds 1
square_y ds 1
moves    ds 2                   ; in BCD, the low byte first

        seg code
        org $F000

reset   subroutine
        cld
        ldx #$FF
        txs
        lda #0
.clear  sta 0,x                 ; the RAM and the TIA
        dex
        bne .clear
        lda #LAST_X / 2
        sta square_x
        lda #LAST_Y / 2
        sta square_y
        lda #BLUE
        sta COLUBK
        lda #YELLOW
        sta COLUP0

frame   subroutine
        lda #%1110              ; each set bit gives a line of sync
.sync   sta WSYNC
        sta VSYNC
        lsr
        bne .sync

        lda #BLANK_TIME
        sta TIM64T
        lda SWCHA
        jsr steer
        jsr place_square
        jsr wait_for_timer
        sta VBLANK

        jsr draw

        lda #2
        sta VBLANK
        lda #OVERSCAN_TIME
        sta TIM64T
        jsr wait_for_timer
        jmp frame

; Returns at the start of a line, with A = 0.
wait_for_timer subroutine
        lda INTIM
        bne wait_for_timer
        sta WSYNC
        rts

; In: A = the joysticks, as SWCHA gives them. Clobbers A, X and Y.
steer   subroutine
        ldx square_x
        ldy square_y
        asl
        bcs .left
        inx
.left   asl
        bcs .down
        dex
.down   asl
        bcs .up
        iny
.up     asl
        bcs .limit
        dey
.limit  cpx #LAST_X + 1
        bcs .done
        cpy #LAST_Y + 1
        bcs .done
        cpx square_x
        bne .move
        cpy square_y
        beq .done
.move   stx square_x
        sty square_y
        jmp count_move
.done   rts

; Clobbers A.
count_move subroutine
        sed
        clc
        lda moves
        adc #1
        sta moves
        lda moves+1
        adc #0
        sta moves+1
        cld
        rts

; Takes two lines. Clobbers A.
place_square subroutine
        lda square_x
        sta WSYNC
        sec
.wait   sbc #15                 ; each turn takes the beam 15 pixels on
        bcs .wait
        eor #7                  ; what is left becomes the fine movement
        asl
        asl
        asl
        asl
        sta.w HMP0              ; the long form takes the cycle that puts 0 at the edge
        sta RESP0
        sta WSYNC
        sta HMOVE
        rts

; Clobbers A, X and Y.
draw    subroutine
        ldy #0
.line   ldx #0
        tya
        sec
        sbc square_y
        cmp #HEIGHT
        bcs .show
        dex
.show   sta WSYNC
        stx GRP0
        iny
        cpy #LINES
        bne .line
        sta WSYNC
        lda #0
        sta GRP0
        rts

        org $FFFC
        .word reset, reset
