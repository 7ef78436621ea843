; What each control code does. Every routine here clobbers A, X and Y.

.include "firmware.inc"

.import place_cursor, split_column, seek_column, move_to_column, next_line, enter_row
.import extend_line, open_row, clear_screen, home, find_text_end, screen_set_charset
.export obey_control, toggle_case, color_codes

LOWER_CASE = $01                        ; bits of a character set's number
THIN       = $04

BELL_PITCH = 2362                       ; 880 Hz
BELL_VOICE = VRAM_PSG
BELL_WAVE  = $80                        ; triangle
BOTH_SIDES = $C0
LOUDEST    = $3F

.rodata

color_codes:
        .byte CODE_BLACK, CODE_WHITE, CODE_RED, CODE_CYAN
        .byte CODE_PURPLE, CODE_GREEN, CODE_BLUE, CODE_YELLOW
        .byte CODE_ORANGE, CODE_BROWN, CODE_LIGHT_RED, CODE_DARK_GRAY
        .byte CODE_GRAY, CODE_LIGHT_GREEN, CODE_LIGHT_BLUE, CODE_LIGHT_GRAY

controls:
        on_code CODE_RETURN,       return
        on_code CODE_RIGHT,        cursor_right
        on_code CODE_LEFT,         cursor_left
        on_code CODE_DOWN,         cursor_down
        on_code CODE_UP,           cursor_up
        on_code CODE_REVERSE_ON,   reverse_on
        on_code CODE_REVERSE_OFF,  reverse_off
        on_code CODE_HOME,         home
        on_code CODE_CLEAR,        clear_screen
        on_code CODE_SHIFT_RETURN, return
        on_code CODE_END,          end_of_line
        on_code CODE_HELP,         bottom_row
        on_code CODE_BACKSPACE,    backspace
        on_code CODE_DELETE,       delete
        on_code CODE_INSERT,       insert
        on_code CODE_SWAP_COLORS,  swap_colors
        on_code CODE_VERBATIM,     show_next
        on_code CODE_LOWER_CASE,   lower_case
        on_code CODE_UPPER_CASE,   upper_case
        on_code CODE_LOCK_CASE,    lock_case
        on_code CODE_UNLOCK_CASE,  unlock_case
        on_code CODE_ISO_ON,       iso_on
        on_code CODE_ISO_OFF,      iso_off
        on_code CODE_BELL,         bell
CONTROL_BYTES = * - controls

.code

; In: A = a control code. One with no meaning on the screen does nothing.
.proc obey_control
        ldx #0
next:   cmp controls,x
        beq found
        inx
        inx
        inx
        cpx #CONTROL_BYTES
        bne next

        ldx #15
colors: cmp color_codes,x
        beq set_color
        dex
        bpl colors
        rts
found:  jmp (controls+1,x)
set_color:
        lda #$0F
        trb color
        txa
        tsb color
        rts
.endproc

.proc return
        stz reverse
        stz quote_mode
        stz insert_count
        jmp next_line
.endproc

.proc cursor_right
        lda cursor_column
        cmp line_last
        bcs wrap
        inc
        jmp move_to_column
wrap:   jmp next_line
.endproc

; Out: C = 1 if the cursor is home and cannot move.
.proc cursor_left
        lda cursor_column
        bne step
        ldx cursor_row
        sec
        beq done
        dex
        ldy columns
        dey
        jsr place_cursor
        clc
        rts
step:   dec
        jsr move_to_column
        clc
done:   rts
.endproc

.proc cursor_down
        lda cursor_column
        jsr split_column
        pha
        ldx cursor_row
        inx
        jsr enter_row
        ply
        jmp place_cursor
.endproc

.proc cursor_up
        lda cursor_column
        jsr split_column
        pha
        ldx cursor_row
        bne step
        inc input_top
        jsr open_row
        inx
step:   dex
        ply
        jmp place_cursor
.endproc

.proc end_of_line
        jsr find_text_end
        tya
        cmp line_last
        bcc move
        lda line_last
move:   jmp move_to_column
.endproc

.proc bottom_row
        ldx last_row
        ldy #0
        jmp place_cursor
.endproc

.proc backspace
        jsr cursor_left
        bcc delete
        rts
.endproc

; Closes the line up over the character at the cursor.
.proc delete
        ldy cursor_column
next:   cpy line_last
        bcs blank_cell
        iny
        jsr read_cell
        dey
        jsr write_cell
        iny
        bra next
.endproc

; Opens a gap at the cursor, if the line has room or can be given more.
.proc insert
        jsr find_text_end
        tya
        beq empty
        dey
empty:  cpy line_last
        beq extend
        lda cursor_column
        cmp line_last
        bne shift
extend: sec
        jsr extend_line
        bcc shift
        rts

shift:  inc insert_count
        ldy line_last
next:   cpy cursor_column
        beq blank_cell
        bcc blank_cell
        dey
        jsr read_cell
        iny
        jsr write_cell
        dey
        bra next
.endproc

; These three work on column Y of the cursor's line, which they keep. A cell travels in scratch.
.proc blank_cell
        lda #' '
        sta scratch
        lda color
        sta scratch+1
        ; falls through
.endproc

.proc write_cell
        jsr seek_column
        lda scratch
        sta VERA_DATA0
        lda scratch+1
        sta VERA_DATA0
        rts
.endproc

.proc read_cell
        jsr seek_column
        lda VERA_DATA0
        sta scratch
        lda VERA_DATA0
        sta scratch+1
        rts
.endproc

; The ISO sets have no reversed glyphs.
.proc reverse_on
        bit editor_mode
        bvs done
        sta reverse
done:   rts
.endproc

.proc reverse_off
        stz reverse
        rts
.endproc

.proc swap_colors
        lda color
  .repeat 4
        cmp #$80
        rol
  .endrepeat
        sta color
        rts
.endproc

.proc show_next
        sta verbatim
        rts
.endproc

.proc lock_case
        lda #MODE_CASE_LOCKED
        tsb editor_mode
        rts
.endproc

.proc unlock_case
        lda #MODE_CASE_LOCKED
        trb editor_mode
        rts
.endproc

.proc toggle_case
        lda editor_mode
        eor #LOWER_CASE
        bra set_case
.endproc

.proc lower_case
        lda editor_mode
        ora #LOWER_CASE
        bra set_case
.endproc

.proc upper_case
        lda editor_mode
        and #<~LOWER_CASE
        ; falls through
.endproc

; In: A = the new editor_mode. ISO mode has both cases already.
.proc set_case
        bit #MODE_ISO
        bne done
        and #MODE_CHARSET
        beq done
        jmp screen_set_charset
done:   rts
.endproc

.proc iso_on
        lda #ISO_CURSOR
        sta iso_cursor
        lda #MODE_ISO
        tsb editor_mode
        ldx #CHARSET_ISO
        ldy #CHARSET_ISO_THIN
        bra change_encoding
.endproc

.proc iso_off
        lda #MODE_ISO
        trb editor_mode
        ldx #CHARSET_UPPER
        ldy #CHARSET_UPPER_THIN
        ; falls through
.endproc

; Loads set X, or set Y if the present one is thin, and clears the screen.
.proc change_encoding
        lda editor_mode
        and #THIN
        bne thin
        txa
        tay
thin:   tya
        jsr screen_set_charset
        jmp clear_screen
.endproc

; A beep that fades over a tenth of a second, on the PSG's first voice.
.proc bell
        stz VERA_CTRL
        ldx #LOUDEST
fade:   vera_seek BELL_VOICE
        lda #<BELL_PITCH
        sta VERA_DATA0
        lda #>BELL_PITCH
        sta VERA_DATA0
        txa
        ora #BOTH_SIDES
        sta VERA_DATA0
        lda #BELL_WAVE
        sta VERA_DATA0
        lda #10
hold:   dey
        bne hold
        dec
        bne hold
        dex
        bpl fade
        rts
.endproc
