; EXEC, which has the prompt take its lines from text in memory, as if they were typed.

.include "prompt.inc"

.export is_script_playing, script_character, stop_script

.segment "BANKED_BSS"

playing:        .res 1
script:         .res 2                  ; its next character
script_bank:    .res 1

        annex_statement do_exec, start_script

.segment "ANNEX"

; EXEC address [, bank]
.proc start_script
        address = locals
        jsr_far read_word
        stx address
        sty address+1
        cpy #>BANKED_ROM
        bcs in_rom
        jsr_far accept_comma
        lda chosen_ram_bank
        bcc start
        jsr_far read_byte
start:  push_ram_bank
        sta script_bank
        copy16 address, script
        lda #1
        sta playing
        pull_ram_bank
        rts
in_rom: raise_far ILLEGAL_QUANTITY
.endproc

; Keeps A and Y.
.proc stop_script
        push_ram_bank
        stz playing
        pull_ram_bank
        rts
.endproc

; Out: Z = 0 if it is.
.proc is_script_playing
        push_ram_bank
        lda playing
        pull_ram_bank
        tax
        rts
.endproc

; Takes the script's next character, and shows it. Out: A, which is RETURN at the end of a line,
; and for the zero that ends the script. Keeps X.
.proc script_character
        phx
        push_ram_bank
        copy16 script, cursor
        ldy script_bank
        inc16 script
        lda script+1
        cmp #>BANKED_ROM
        bcc read
        lda #>BANKED_RAM
        sta script+1
        inc script_bank
read:   sty RAM_BANK
        lda (cursor)
        pull_ram_bank
        tax
        bne more
        jsr stop_script
        bra line_end
more:   cmp #CODE_LINE_FEED
        beq line_end
        cmp #CODE_RETURN
        beq line_end
        jsr CHROUT
        plx
        rts
line_end:
        lda #CODE_RETURN
        plx
        rts
.endproc
