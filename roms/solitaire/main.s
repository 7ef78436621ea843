; Klondike solitaire for the Commander X16, after Dusan Strakl's design for Crazy Solitaire.
; This file starts the program and hands each mouse event to the part that deals with it.

.include "solitaire.inc"

.import __BSS_RUN__, __BSS_SIZE__

HEADERLESS      = 2             ; SETLFS: the file starts with no address
INTO_VRAM       = 2             ; LOAD: to VRAM's first 64 KB

.segment "LOADADDR"
        .addr basic_line

.segment "STARTUP"
basic_line:                     ; 10 SYS2061
        .addr basic_end
        .word 10
        .byte $9E, "2061", 0
basic_end:
        .addr 0

; Returns to BASIC only if a tile sheet is missing.
.proc start
        .assert start = 2061, lderror, "SYS must lead here"
        jsr load_sheets
        bcc loaded
        jmp report_missing_sheet
loaded: stz ROM_BANK            ; KERNAL calls and interrupts are quicker from its own bank
        jsr clear_variables
        jsr refresh_record
        jsr reset_options
        jsr start_video
        jsr start_input
        jsr new_game
        jmp main_loop
.endproc

.code

.proc main_loop
        jsr wait_event
        ldx game_won
        bne won
        jsr handle_play
        jsr finish_if_decided
        bra main_loop
won:    jsr handle_result
        bra main_loop
.endproc

; In: A = the kind of event, during a game.
.proc handle_play
        cmp #LEFT_PRESS
        beq left
        cmp #RIGHT_PRESS
        bne done
        jsr right_click_table
        bra acted
left:   jsr find_card           ; a long pile ends within the buttons' reach
        bcs table
        jsr try_bar_buttons
        bcs acted
table:  jsr press_table
acted:  jmp draw_bar_buttons
done:   rts
.endproc

; In: A = the kind of event, after a win. Only the buttons answer.
.proc handle_result
        cmp #LEFT_PRESS
        bne done
        ldax result_buttons
        jsr try_buttons
        bcs done
        jsr try_bar_buttons
        bcc done
        jsr draw_bar_buttons
        lda game_won
        beq done
        jmp draw_result         ; the menu may have been over it
done:   rts
.endproc

; Zeroes the BSS segment, in whole pages: nothing lies after it.
.proc clear_variables
        ldax __BSS_RUN__
        stax r0
        ldx #>(__BSS_SIZE__ + 255)
        lda #0
        tay
next:   sta (r0),y
        iny
        bne next
        inc r0+1
        dex
        bne next
        rts
.endproc

; Out: carry set if a sheet did not load, with `text` at its name.
.proc load_sheets
        ldax card_sheet_name
        ldy #>VRAM_CARD_TILES
        jsr load_sheet
        bcs done
        ldax table_sheet_name
        ldy #>VRAM_TABLE_TILES
        jsr load_sheet
done:   rts
.endproc

; In: A/X = file name, Y = VRAM page. Out: carry set on failure.
.proc load_sheet
        phy
        ldy #HEADERLESS
        jsr name_file
        lda #INTO_VRAM
        ldx #0
        ply
        jmp LOAD
.endproc

; In: `text` = the file's name.
.proc report_missing_sheet
        lda #RETURN
        jsr CHROUT
        jsr print_text
        ldax missing_message
        stax text
        jmp print_text
.endproc

; Prints `text` on the KERNAL's screen.
.proc print_text
        ldy #0
next:   lda (text),y
        beq done
        jsr CHROUT
        iny
        bra next
done:   rts
.endproc

.rodata
card_sheet_name:  .asciiz "TILES.BIN"
table_sheet_name: .asciiz "BTILES.BIN"
missing_message:  .byte " DID NOT LOAD: KEEP IT BESIDE SOLITAIRE.PRG", RETURN, 0
