; Panels, which lie over the table. A menu is one that takes every click until it closes.

.include "solitaire.inc"

.export open_panel, run_menu, close_menu

.bss
menu_open:      .res 1
on_press:       .res 2

.code

; Draws a panel on layer 0 and clears the cards that would cover it.
; In: `column`, `row`, `width`, `height`.
.proc open_panel
        ldx row
        lda height
        pha
        pen CARD_LAYER, 0
        jsr clear_area
        pla
        sta height
        stx row
        pen TABLE_LAYER, PALETTE_LABEL
        ldax panel_frame
        jmp draw_frame
.endproc

; Returns once close_menu has been called. The clock stands still meanwhile.
; In: A/X = the routine that answers a press.
.proc run_menu
        stax on_press
        lda clock_running
        pha
        stz clock_running
        inc menu_open
next:   jsr wait_event
        cmp #LEFT_PRESS
        bne next
        jsr answer
        lda menu_open
        bne next
        pla
        sta clock_running
        rts
answer: jmp (on_press)
.endproc

.proc close_menu
        stz menu_open
        rts
.endproc
