; The console's input: one line at a time, typed at the pen, with sprite 1 as the caret.

.include "graphics.inc"

.import kbdbuf_get, begin_sprite_image, sprite_set_position
.import load_pen, store_pen, flush_word, end_line, erase_to_pen
.export console_get_char, reset_console_input

LINE_SIZE    = 256                      ; with its RETURN
CARET_SPRITE = 1
CARET_SIDE   = 16

.segment "BANKED_BSS"

line:           .res LINE_SIZE
next_to_read:   .res 1                  ; 0 when a new line must be typed

line_length = r5L

.code

.proc reset_console_input
        push_ram_bank
        stz next_to_read
        pull_ram_bank
        rts
.endproc

; Out: A = the next character of the line, whose last is CODE_RETURN. The first waits for the line.
.proc console_get_char
        push_ram_bank
        lda next_to_read
        pull_ram_bank
        tay
        bne typed
        push_registers r0, r5
        jsr type_line
        pull_registers r0, r5
        ldy #0

typed:  push_ram_bank
        lda line,y
        iny
        cmp #CODE_RETURN
        bne more
        ldy #0
more:   sty next_to_read
        pull_ram_bank
        cmp #0
        rts
.endproc

.proc type_line
        jsr load_pen
        jsr flush_word
        jsr draw_caret
        stz line_length
next:   jsr place_caret
wait:   jsr kbdbuf_get
        tax
        beq wait
        cmp #CODE_RETURN
        beq done
        jsr edit
        bra next

done:   jsr append
        push_registers r0, r0
        lda #$FF
        sta r0H
        lda #CARET_SPRITE
        jsr sprite_set_position
        pull_registers r0, r0
        lda #CODE_RETURN
        jsr end_line
        jmp store_pen
.endproc

; In: A = a key. Control codes are ignored, as is what does not fit on the line.
.proc edit
        cmp #CODE_BACKSPACE
        beq rub_out
        cmp #CODE_ASCII_BS
        beq rub_out
        bit #PRINTABLE_BITS
        beq done
        ldy line_length
        cpy #LINE_SIZE - 1
        beq done
        pha
        jsr GRAPH_put_char
        pla
        bcc append
done:   rts
.endproc

.proc append
        ldy line_length
        push_ram_bank
        sta line,y
        pull_ram_bank
        inc line_length
        rts
.endproc

.proc rub_out
        ldy line_length
        beq done
        dec line_length
        push_ram_bank
        lda line-1,y
        pull_ram_bank
        ldx text_style
        jsr GRAPH_get_char_size
        stx scratch
        copy16 r0, r2
        sub8 r0, scratch, r0
        jmp erase_to_pen
done:   rts
.endproc

; The caret is a bar as tall as a line, down the sprite's left side.
.proc draw_caret
        lda #CARET_SPRITE
        ldx #SPRITE_16_BY_16
        ldy #SPRITE_8BPP
        jsr begin_sprite_image
        ldy #0
row:    lda #0
        cpy font_height
        beq bar
        bcs store
bar:    lda #OPAQUE_BLACK
store:  sta VERA_DATA0
        ldx #CARET_SIDE - 1
blank:  stz VERA_DATA0
        dex
        bne blank
        iny
        cpy #CARET_SIDE
        bne row
        rts
.endproc

.proc place_caret
        push_registers r0, r1
        inc16 r0
        sub8 r1, font_baseline, r1
        lda #CARET_SPRITE
        jsr sprite_set_position
        pull_registers r0, r1
        rts
.endproc
