; Leaving a game for a new one. If that would lose a move, the player is asked first.

.include "solitaire.inc"

.export request_new_game

PANEL_COLUMN    = 17
PANEL_ROW       = 9
PANEL_COLUMNS   = 46
PANEL_ROWS      = 10
BUTTON_ROW      = PANEL_ROW + 6

.bss
gives_up:   .res 1

.code

; The only way to a new game after the first, so nothing can lose one unasked.
.proc request_new_game
        jsr has_moves
        beq leave
        jsr ask
        bne leave
        jmp draw_table
leave:  jsr record_score
        copy_rules preferred, options
        jmp new_game
.endproc

; Out: Z clear if the player gives the game up.
.proc ask
        stz gives_up
        locate PANEL_COLUMN, PANEL_ROW
        extent PANEL_COLUMNS, PANEL_ROWS
        jsr open_panel
        locate PANEL_COLUMN + 14, PANEL_ROW + 2
        ldax question
        jsr draw_caption
        compare_rules preferred, options
        beq buttons
        locate PANEL_COLUMN + 4, PANEL_ROW + 4
        ldax waiting_rules_notice
        jsr draw_text
buttons:
        ldax answers
        jsr draw_buttons
        jsr flush_events
        ldax try_answers
        jsr run_menu
        lda gives_up
        rts
.endproc

.proc try_answers
        ldax answers
        jmp try_buttons
.endproc

.proc give_up
        inc gives_up
        jmp close_menu
.endproc

.rodata
question:               .asciiz "GIVE UP THIS GAME?"
waiting_rules_notice:   .asciiz "THE NEW RULES START WITH THE NEXT DEAL"
answers:
        button PANEL_COLUMN + 3, BUTTON_ROW, " KEEP PLAYING ", close_menu
        button PANEL_COLUMN + 27, BUTTON_ROW, "   NEW GAME   ", give_up
        .byte 0
