; The console's output: text and images that flow through the window, which wraps, scrolls and pages.
; While a call runs, the pen is in r0 and r1, as GRAPH_put_char wants it.

.include "graphics.inc"

.import kbdbuf_get, reset_console_input
.export console_init, console_put_char, console_put_image, console_set_paging_message
.export load_pen, store_pen, flush_word, end_line, erase_to_pen

WORD_SIZE     = 80
SCROLL_MARGIN = 2

.segment "GRAPHICS_BSS"

pen:            .res 4
image_height:   .res 2                  ; of the last image on this line
page_height:    .res 2                  ; pixels gone by since the last pause
paging_message: .res 2
word_length:    .res 1

.segment "BANKED_BSS"

word:           .res WORD_SIZE

.code

; In: r0 to r3 = the window, as for GRAPH_set_window. Ends paging and any style.
; Turns on ISO mode, so that the keyboard gives the codes that fonts use.
.proc console_init
        push_registers r0, r3
        jsr GRAPH_set_window
        ldx #word_length - image_height
clear:  stz image_height,x
        dex
        bpl clear
        stz text_style
        jsr reset_console_input
        lda #CODE_ISO_ON
        jsr CHROUT
        lda #CODE_CLEAR
        jsr GRAPH_put_char
        jsr store_pen
        pull_registers r0, r3
        rts
.endproc

.proc store_pen
        ldx #r1H - r0L
next:   lda r0,x
        sta pen,x
        dex
        bpl next
        rts
.endproc

; Keeps A and C.
.proc load_pen
        ldx #r1H - r0L
next:   ldy pen,x
        sty r0,x
        dex
        bpl next
        rts
.endproc

; In: r0 = a text that ends with 0, or 0 for no paging.
.proc console_set_paging_message
        copy16 r0, paging_message
        stz page_height
        stz page_height+1
        rts
.endproc

; In: A = a character; C = 1 to hold it back until its word ends, so that the word wraps as a whole.
.proc console_put_char
        push_registers r0, r5
        jsr load_pen
        jsr accept
        jsr store_pen
        pull_registers r0, r5
        rts
.endproc

; In: as console_put_char. Clobbers r2 to r5.
.proc accept
        php
        cmp #' '
        beq separator
        cmp #CODE_RETURN
        beq separator
        cmp #CODE_LINE_FEED
        beq separator

        push_ram_bank
        ldy word_length
        sta word,y
        pull_ram_bank
        iny
        sty word_length
        plp
        bcc flush_word
        cpy #WORD_SIZE
        beq flush_word
        rts

separator:
        plp
        pha
        jsr flush_word
        pla
        cmp #' '
        beq put_wrapped
        bra end_line
.endproc

; Prints what has been held back, on a new line if it would reach the window's last column.
.proc flush_word
        jsr measure_word
        compare16 window_right, r2
        bcs print_it
        jsr wrap
print_it:
        ldy #0
        bra test
next:   phy
        jsr read_word
        jsr put_wrapped
        ply
        iny
test:   cpy word_length
        bne next
        stz word_length
        rts
.endproc

; Prints A, on a new line if it does not fit on this one.
.proc put_wrapped
        pha
        jsr GRAPH_put_char
        bcc done
        jsr wrap
        pla
        jmp GRAPH_put_char
done:   pla
        rts
.endproc

.proc wrap
        lda #CODE_LINE_FEED
        ; falls through
.endproc

; In: A = CODE_RETURN, which also ends the style, or CODE_LINE_FEED. Clobbers r2 to r5.
.proc end_line
        pha
        jsr measure_line
        compare16 r2, image_height
        bcs measured
        copy16 image_height, r2
measured:
        stz image_height
        stz image_height+1
        add16 page_height, r2, page_height
        add16 r1, r2, r2
        pla
        jsr GRAPH_put_char
        copy16 r2, r1

        jsr page_if_full
        jsr measure_line
        jmp make_room
.endproc

; Out: r2 = the distance between lines of text.
.proc measure_line
        lda font_height
        inc
        sta r2L
        stz r2H
        rts
.endproc

; Out: r2 = where the pen would be after the word, were it all in the present style.
.proc measure_word
        copy16 r0, r2
        ldy #0
        bra test
next:   phy
        jsr read_word
        ldx text_style
        jsr GRAPH_get_char_size
        bcs counted
        txa
        adc_to r2
counted:
        ply
        iny
test:   cpy word_length
        bne next
        rts
.endproc

; Out: A = the word's character Y.
.proc read_word
        push_ram_bank
        lda word,y
        pull_ram_bank
        rts
.endproc

; Scrolls by r2 pixels and a margin, unless the window has that many from the baseline down.
; Clobbers r2 to r5.
.proc make_room
distance = work + 8
        clc
        lda #SCROLL_MARGIN
        adc_to r2
        copy16 r2, distance
        add16 r1, r2, r2
        dec16 r2
        compare16 window_bottom, r2
        bmi scroll
        rts

scroll: sub16 r1, distance, r1
        push_registers r0, r1
        jsr measure_window
        copy16 r2, r4
        sub16 r3, distance, r5
        bcc blank                       ; nothing stays in the window
        copy16 r0, r2
        copy16 r1, r3
        add16 r1, distance, r1
        jsr GRAPH_move_rect
        jsr measure_window
        add16 r1, r3, r1
        sub16 r1, distance, r1
        copy16 distance, r3
blank:  lda background_color
        jsr fill_box
        pull_registers r0, r1
        rts
.endproc

; Shows the paging message and waits for a key, if a page has gone by. Clobbers r2 to r5.
.proc page_if_full
        test16 paging_message
        beq done
        jsr measure_line                ; a page is four lines less than the window
        .repeat 2
        asl r2L
        rol r2H
        .endrepeat
        sub16 window_bottom, window_top, r3
        sub16 r3, r2, r3
        compare16 page_height, r3
        bcs pause
done:   rts
.endproc

.proc pause
start   = r4
message = r5
        stz page_height
        stz page_height+1
        lda text_style
        pha
        lda stroke_color
        pha
        lda fill_color
        pha
        stz text_style
        copy16 r0, start
        copy16 paging_message, message
next:   lda (message)
        beq wait
        jsr GRAPH_put_char
        inc16 message
        bra next

wait:   jsr kbdbuf_get
        tax
        beq wait
        pla
        sta fill_color
        pla
        sta stroke_color
        pla
        sta text_style
        copy16 r0, r2
        copy16 start, r0
        ; falls through
.endproc

; Blanks the line of text from column r2 back to the pen. Clobbers r2 and r3.
.proc erase_to_pen
        push_registers r1, r1
        sub16 r2, r0, r2
        sub8 r1, font_baseline, r1
        lda font_height
        sta r3L
        stz r3H
        lda background_color
        jsr fill_box
        pull_registers r1, r1
        rts
.endproc

; In: r0 = the pixels; r1, r2 = the size. The image's top is level with the top of the text.
.proc console_put_image
pixels = r6
width  = r7
height = r8
        push_registers r0, r8
        ldx #r2H - r0L
keep:   lda r0,x
        sta pixels,x
        dex
        bpl keep
        jsr load_pen
        lda word_length
        beq placed
        jsr flush_word

placed: add16 r0, width, r2
        dec16 r2
        compare16 window_right, r2
        bpl fits
        lda #CODE_LINE_FEED
        jsr accept
fits:   copy16 height, r2
        jsr make_room
        copy16 height, image_height

        jsr store_pen
        add16 r0, width, pen
        sub8 r1, font_baseline, r1
        ldx #r2H - r0L
pass:   lda pixels,x
        sta r2,x
        dex
        bpl pass
        jsr GRAPH_draw_image
        pull_registers r0, r8
        rts
.endproc
