; Text, numbers and buttons, all on layer 0.
;
; Letters hang from the top of their row, and a button has a row above its label and a row below.

.include "solitaire.inc"

.export draw_text, put_text, put_char, put_number, put_spaces_to
.export first_control, next_control, find_control, draw_control_label
.export draw_button, draw_buttons, try_buttons

BUTTON_REACH = 1                ; rows above and below a button where a finger still presses it

.zeropage
text:       .res 2
control:    .res 2
number:     .res 2

.bss
routine:    .res 2
reach:      .res 1

.code

; In: A/X = text, ended by 0; `column`, `row`, `tint`. Moves `column` past it, as all put_ routines do.
.proc draw_text
        pha
        lda #TABLE_LAYER
        sta layer
        jsr seek_map
        pla
        bra put_text
.endproc

; Goes on from the last text drawn. In: A/X = text.
.proc put_text
        stax text
        ldy #0
next:   lda (text),y
        beq done
        jsr put_char
        iny
        bra next
done:   rts
.endproc

; In: A = character. Keeps Y.
.proc put_char
        asl
        tax
        lda font - 2 * ' ',x
        sta VERA_DATA0
        lda font - 2 * ' ' + 1,x
        ora tint
        sta VERA_DATA0
        inc column
        rts
.endproc

; In: Y = the column to stop at.
.proc put_spaces_to
next:   cpy column
        beq done
        bcc done
        lda #' '
        jsr put_char
        bra next
done:   rts
.endproc

; In: A/X = number, unsigned.
.proc put_number
        stax number
        ldy #0
divide: jsr divide_by_ten
        pha
        iny
        lda number
        ora number+1
        bne divide
digit:  pla
        ora #'0'
        jsr put_char
        dey
        bne digit
        rts
.endproc

; Divides `number`. Out: A = remainder. Keeps Y.
.proc divide_by_ten
        lda #0
        ldx #16
next:   asl number
        rol number+1
        rol
        cmp #10
        bcc small
        sbc #10
        inc number
small:  dex
        bne next
        rts
.endproc

; In: A/X = a list of controls. Out: as select_control.
.proc first_control
        stax control
        bra select_control
.endproc

; Out: as select_control.
.proc next_control
        clc
        lda control
        adc #.sizeof(Control)
        sta control
        bcc select_control
        inc control+1
        bra select_control
.endproc

; Out: `column`, `row`, `width` and `height` of `control`; Z set at the end of the list.
.proc select_control
        .assert row = column + 1 && height = column + Control::height, lderror, "copied as a block"
        ldy #Control::height
copy:   lda (control),y
        sta a:column,y
        dey
        bpl copy
        lda column
        rts
.endproc

; In: A/X = a list of controls. Out: carry set and `control`, if the last event points at one.
.proc find_control
        stz reach
        bra find_within_reach
.endproc

; As find_control. In: `reach`.
.proc find_within_reach
        pha
        jsr locate_event
        pla
        jsr first_control
check:  clc
        beq done
        jsr reaches_event
        bcs done
        jsr next_control
        bra check
done:   rts
.endproc

; Out: carry set if the selected control, with `reach` more rows at each end, covers the event.
.proc reaches_event
        sec
        lda row
        sbc reach
        sta row
        lda reach
        asl
        adc height
        sta height
        jmp area_covers_event
.endproc

; In: `control`, A = palette.
.proc draw_button
        sta tint
        lda #TABLE_LAYER
        sta layer
        jsr select_control
        ldax button_frame
        ldy row
        cpy #BAR_BUTTON_ROW
        bne frame
        ldax bar_button_frame
frame:  jsr draw_frame
        dec row
        dec row
        inc column
        bra draw_control_label
.endproc

; In: `control`, `column`, `row`, `tint`.
.proc draw_control_label
        ldy #Control::label + 1
        lda (control),y
        tax
        dey
        lda (control),y
        jmp draw_text
.endproc

; In: A/X = a list of buttons.
.proc draw_buttons
        jsr first_control
next:   lda #<PALETTE_BUTTON
        jsr draw_button
        jsr next_control
        bne next
        rts
.endproc

; If the last event pressed one of the buttons, holds it down until the release, and calls its
; routine if that is on the button too. In: A/X = a list of buttons. Out: carry set if one was pressed.
.proc try_buttons
        ldy #BUTTON_REACH
        sty reach
        jsr find_within_reach
        bcc done
        lda #<PALETTE_PRESSED
        jsr draw_button
hold:   jsr wait_event
        cmp #LEFT_RELEASE
        bne hold
        lda #<PALETTE_BUTTON
        jsr draw_button
        jsr select_control
        jsr locate_event
        jsr reaches_event
        bcc pressed
        jsr call_button
pressed:
        sec
done:   rts
.endproc

.proc call_button
        ldy #Control::value
        lda (control),y
        sta routine
        iny
        lda (control),y
        sta routine+1
        ldax sound_click
        jsr play_sound
        jmp (routine)
.endproc
