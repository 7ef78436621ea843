; The options, and the menu that sets them.
;
; A game is played to its end by the rules that it was dealt with, which are in `options`. New rules
; wait in `preferred` for the next deal.

.include "solitaire.inc"

.export options, preferred, reset_options, show_menu

PANEL_COLUMN    = 11
PANEL_ROW       = 0
PANEL_COLUMNS   = 58
PANEL_ROWS      = SCREEN_ROWS
CAPTION_COLUMN  = PANEL_COLUMN + 3
CHOICE_COLUMN   = 27
CHOICE_COLUMNS  = 13
RADIO_COLUMNS   = 3             ; with the gap before its label
FIRST_LINE      = 3             ; each line is two rows
BACKS_ROW       = 16
BACK_COLUMNS    = 10
BUTTON_ROW      = 25
CANCEL_COLUMN   = 43

.bss
options:        .tag Options
preferred:      .tag Options
options_before: .tag Options
counter:        .res 1

.code

; Takes the options from the record.
.proc reset_options
        copy_options record + Record::settings, options
        copy_options options, preferred
        rts
.endproc

; Returns when the menu has closed, and the player has had any new game that its rules call for.
.proc show_menu
        copy_options options, options_before
        copy_options preferred, options
        jsr draw_menu
        ldax press_menu
        jsr run_menu
        compare_options options, preferred, .sizeof(Options)
        beq kept
        jsr record_options
kept:   compare_rules options, preferred
        php
        copy_options options, preferred
        copy_rules options_before, options
        jsr draw_table
        plp
        beq done
        compare_rules preferred, options
        beq done
        jmp request_new_game
done:   rts
.endproc

.proc press_menu
        ldax choices
        jsr find_control
        bcs take_choice
        ldax menu_buttons
        jmp try_buttons
.endproc

.proc cancel_menu
        copy_options preferred, options
        jmp close_menu
.endproc

; In: `control`. Out: X = its option, A = its number.
.proc read_choice
        ldy #Control::value + 1
        lda (control),y
        tax
        dey
        lda (control),y
        rts
.endproc

; In: `control`.
.proc take_choice
        jsr read_choice
        sta options,x
        ldax sound_click
        jsr play_sound
        jmp draw_choices
.endproc

.proc draw_menu
        locate PANEL_COLUMN, PANEL_ROW
        extent PANEL_COLUMNS, PANEL_ROWS
        jsr open_panel
        ldax captions
        jsr first_control
caption:
        jsr draw_control_label
        jsr next_control
        bne caption
        jsr draw_backs
        ldax menu_buttons
        jsr draw_buttons
        bra draw_choices
.endproc

.proc draw_backs
        pen CARD_LAYER, 0
        locate CHOICE_COLUMN, BACKS_ROW
        stz counter
next:   lda counter
        ldy #0
        jsr select_back
        jsr draw_rows
        lda #BACKS_ROW
        sta row
        clc
        lda column
        adc #BACK_COLUMNS
        sta column
        inc counter
        lda counter
        cmp #BACK_COUNT
        bne next
        rts
.endproc

.proc draw_choices
        ldax choices
        jsr first_control
next:   jsr draw_choice
        jsr next_control
        bne next

        locate CAPTION_COLUMN, BUTTON_ROW
        ldax rules_best_caption
        jsr draw_caption
        jsr put_best
        ldy #CANCEL_COLUMN
        jsr put_spaces_to

        locate CAPTION_COLUMN, BUTTON_ROW + 2
        jsr seek_map
        compare_rules options, options_before
        beq blank
        ldax new_deal_notice
        jsr put_text
blank:  ldy #CANCEL_COLUMN
        jmp put_spaces_to
.endproc

; Draws a radio button and its label in the last two rows of the selected control.
.proc draw_choice
        clc
        lda row
        adc height
        dec
        dec
        sta row
        pen TABLE_LAYER, PALETTE_VALUE
        jsr read_choice
        cmp options,x
        beq chosen
        lda #<PALETTE_QUIET
        sta tint
        ldax radio_off
        bra draw
chosen: ldax radio_on
draw:   jsr draw_picture
        dec row
        clc
        lda column
        adc #RADIO_COLUMNS
        sta column
        jmp draw_control_label
.endproc

.rodata

.macro caption_at top, words
        control_entry CAPTION_COLUMN, top, 0, 0, words, 0
.endmacro

.macro choice line, position, option, setting, words
        .local left, top
        left = CHOICE_COLUMN + position * CHOICE_COLUMNS
        top = FIRST_LINE + 2 * line
        control_entry left, top, CHOICE_COLUMNS, 2, words, Options::option << 8 | setting
.endmacro

.macro back_choice design, words
        .local left
        left = CHOICE_COLUMN + design * BACK_COLUMNS
        control_entry left, BACKS_ROW, BACK_COLUMNS, CARD_ROWS + 2, words, Options::back << 8 | design
.endmacro

captions:
        control_entry 33, PANEL_ROW + 2, 0, 0, "O P T I O N S", 0
        caption_at FIRST_LINE + 1, "DRAW"
        caption_at FIRST_LINE + 3, "SCORING"
        caption_at FIRST_LINE + 5, "TIMED"
        caption_at FIRST_LINE + 7, "DIFFICULTY"
        caption_at FIRST_LINE + 9, "SHUFFLE"
        caption_at FIRST_LINE + 11, "SOUND"
        caption_at BACKS_ROW + 3, "CARD BACK"
        .byte 0

choices:
        choice 0, 0, draw, DRAW_ONE, "ONE"
        choice 0, 1, draw, DRAW_THREE, "THREE"
        choice 1, 0, scoring, STANDARD, "STANDARD"
        choice 1, 1, scoring, LAS_VEGAS, "LAS VEGAS"
        choice 2, 0, timed, ON, "YES"
        choice 2, 1, timed, OFF, "NO"
        choice 3, 0, difficulty, EASY, "EASY"
        choice 3, 1, difficulty, MEDIUM, "MEDIUM"
        choice 3, 2, difficulty, HARD, "HARD"
        choice 4, 0, shuffle, SWAP_SHUFFLE, "LIGHT"
        choice 4, 1, shuffle, FULL_SHUFFLE, "FULL"
        choice 5, 0, sound, ON, "ON"
        choice 5, 1, sound, OFF, "OFF"
        back_choice 0, "ROYAL"
        back_choice 1, "RUBY"
        back_choice 2, "DECO"
        back_choice 3, "DUSK"
        .byte 0

menu_buttons:
        button CANCEL_COLUMN, BUTTON_ROW, " CANCEL ", cancel_menu
        button 56, BUTTON_ROW, "   OK   ", close_menu
        .byte 0

rules_best_caption: .asciiz "BEST BY THESE RULES "
new_deal_notice:    .asciiz "NEW RULES NEED A NEW GAME"
