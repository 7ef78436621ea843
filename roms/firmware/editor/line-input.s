; Line input. The user edits anywhere on the screen; RETURN picks the logical line under the
; cursor, which is then read back from the screen a character for each call.

.include "firmware.inc"
.include "far-call.inc"
.include "files/files.inc"

.import kbdbuf_get, kbdbuf_put, kbdbuf_clear, kbdbuf_get_modifiers, blink_enable, stop_pressed
.import print_character, toggle_quote, toggle_case, seek_column, find_text_end
.export init_line_input, editor_read_keyboard, editor_read_screen, pfkey

MACRO_COUNT = 9
MACRO_SIZE  = KEY_QUEUE_SIZE + 1        ; with its closing zero
CASE_CHORD  = MODIFIER_SHIFT | MODIFIER_ALT
SHIFTED_C   = $C3
SHIFTED_PI  = $DE

.segment "BANKED_BSS"

macros: .res MACRO_COUNT * MACRO_SIZE

.rodata

macro_keys:
        .byte CODE_F1, CODE_F2, CODE_F3, CODE_F4, CODE_F5, CODE_F6, CODE_F7, CODE_F8, CODE_RUN

.macro key_macro text
        .local start
start:  .byte text
        .res MACRO_SIZE - (* - start)
.endmacro

; A colon at the end keeps what is already on the screen's line out of the command.
default_macros:
        key_macro {"LIST:", CODE_RETURN}
        key_macro {"SAVE", QUOTE, "@:"}
        key_macro {"LOAD ", QUOTE}
        key_macro {"S", SHIFTED_C, "-1:REM"} ; SCREEN, abbreviated
        key_macro {"RUN:", CODE_RETURN}
        key_macro {"MONITOR:", CODE_RETURN}
        key_macro {"DOS", QUOTE, "$", CODE_RETURN}
        key_macro {"DOS", QUOTE}
        key_macro {"LOAD", CODE_RETURN, "RUN:", CODE_RETURN}

; What to add to each run of 32 screen codes to get its PETSCII codes.
petscii_offsets: .byte $40, $00, $80, $40

.code

.proc init_line_input
        lda #1
        sta cursor_off
        stz cursor_shown
        stz line_pending
        stz typing
        push_ram_bank
        stz editor_hook+1
        ldx #MACRO_COUNT * MACRO_SIZE - 1
next:   lda default_macros,x
        sta macros,x
        dex
        bpl next
        pull_ram_bank
        rts
.endproc

; CHRIN from the keyboard. Out: A = the line's next character, ending with RETURN. Keeps X and Y.
.proc editor_read_keyboard
        phx
        phy
        lda line_pending
        bne hand_out
        jsr edit_line
        bra hand_out
.endproc

; CHRIN from the screen: the cursor's line, up to its last column. Out: A. Keeps X and Y.
.proc editor_read_screen
        phx
        phy
        lda line_pending
        bne hand_out
        lda line_last
        sta input_end
        ; falls through
.endproc

.proc hand_out
        ldy cursor_column
        cpy input_end
        bcs end
        lda #1
        sta line_pending
        jsr seek_column
        inc cursor_column
        lda VERA_DATA0
        bit editor_mode
        bvs decoded
        jsr to_petscii
decoded:
        jsr toggle_quote
        bra done

end:    lsr line_pending
        bcc ended
        inc cursor_column               ; the official editor counts the RETURN as a column
ended:  lda input_device
        bne new_line
        lda output_device               ; the caller echoes a typed RETURN, unless it prints elsewhere
        cmp #DEVICE_SCREEN
        beq return
new_line:
        lda #CODE_RETURN
        jsr print_character
return: lda #CODE_RETURN
done:   ply
        plx
        ora #0
        clc
        rts
.endproc

; Converts screen code A. A reversed letter inside quotes stands for a control code.
.proc to_petscii
        tay
        and #$7F
        pha
  .repeat 5
        lsr
  .endrepeat
        tax
        pla
        clc
        adc petscii_offsets,x
        cpy #REVERSED
        bcc plain
        ldx quote_mode
        beq plain
        bit #$20
        bne plain
        and #<~$40
plain:  cmp #SHIFTED_PI
        bne done
        lda #PETSCII_PI
done:   rts
.endproc

; Lets the user edit until RETURN, then leaves the cursor on the first character to hand out.
.proc edit_line
        lda line_top
        sta input_top
        lda cursor_column
        sta input_column
next:   jsr wait_for_key
        jsr offer_to_hook
        beq next
        cmp #CODE_RETURN
        beq entered
        jsr expand_macro
        bcs next
        dec typing
        jsr print_character
        stz typing
        bra next

entered:
        push_ram_bank
        stz editor_hook+1               ; a hook lasts for one line
        stz stop_pressed                ; a line that was put in the queue came with no key to end STOP
        pull_ram_bank
        stz quote_mode
        jsr find_text_end
        tya
        bne measured
        iny                             ; the official editor reads a blank line as one space
measured:
        sty input_end
        stz cursor_column
        lda line_top
        cmp input_top
        bne done
        lda input_column                ; on the line where input began, skip the program's prompt
        sta cursor_column
done:   rts
.endproc

; Out: A = a typed character.
.proc wait_for_key
        cli
        jsr kbdbuf_get
        bne done
        ldx #0
        jsr blink_enable
wait:   jsr kbdbuf_get_modifiers
        pha
        wai
        pla
        jsr check_case_chord
        jsr kbdbuf_get
        beq wait
        pha
        ldx #1
        jsr blink_enable
        pla
done:   rts
.endproc

; Swaps upper and lower case when Shift and Alt come to be held together. In: A = earlier modifiers.
.proc check_case_chord
        cmp #CASE_CHORD
        beq done
        jsr kbdbuf_get_modifiers
        cmp #CASE_CHORD
        bne done
        bit editor_mode
        bmi done
        jmp toggle_case
done:   rts
.endproc

; Shows character A to the program's hook, with C = 1. If that returns C = 0 it is called again,
; with C = 0, and returns a replacement. Out: A, with Z.
.proc offer_to_hook
        push_ram_bank
        ldy editor_hook+1
        pull_ram_bank
        cpy #0
        beq done
        pha
        sec
        jsr call_hook
        pla
        bcs done
        jsr call_hook
done:   ora #0
        rts
.endproc

.proc call_hook
        far_save_registers
        push_ram_bank
        copy16 editor_hook, far_target
        lda editor_hook_bank
        sta far_bank
        pull_ram_bank
        lda far_target+1
        cmp #>BANKED_RAM
        bcs banked
        stx far_bank                    ; a hook in fixed RAM keeps the program's bank
banked: cmp #>BANKED_ROM
        lda #0
        rol
        tax
        jmp far_call
.endproc

; If character A is a function key with a macro, queues that. Out: C = 1 if it did; else A is kept.
.proc expand_macro
        ldx #MACRO_COUNT - 1
search: cmp macro_keys,x
        beq found
        dex
        bpl search
        clc
        rts

found:  jsr locate_macro
        jsr kbdbuf_clear
        push_ram_bank
next:   lda macros,y
        beq done
        jsr kbdbuf_put
        iny
        bra next
done:   pull_ram_bank
        sec
        rts
.endproc

; Out: Y = the offset of macro X, counting from 0. Clobbers A and X.
.proc locate_macro
        lda #<-MACRO_SIZE
next:   clc
        adc #MACRO_SIZE
        dex
        bpl next
        tay
        rts
.endproc

; Sets a macro. In: X = 1 to 8 for F1 to F8 or 9 for RUN, r0 = text, Y = length.
; Out: C = 1 if either number is out of range. Clobbers A, X and Y.
.proc pfkey
        dex
        cpx #MACRO_COUNT
        bcs done
        cpy #MACRO_SIZE
        bcs done
        sty scratch
        jsr locate_macro
        sty scratch+1
        ldy #0
next:   lda #0
        cpy scratch
        beq store
        lda (r0),y
store:  push_ram_bank
        ldx scratch+1
        sta macros,x
        pull_ram_bank
        inc scratch+1
        cpy scratch
        iny
        bcc next
        clc
done:   rts
.endproc
