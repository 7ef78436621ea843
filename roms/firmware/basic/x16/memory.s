; PEEK, POKE and WAIT, and BANK, which chooses the banks that PEEK, POKE and SYS reach.
;
; BASIC cannot map the chosen ROM bank, being in ROM itself. It maps the chosen RAM bank at the
; prompt, but a program may change that with POKE 0, and only WAIT takes any notice.
; A PEEK or POKE from $C000 up leaves the chosen RAM bank mapped, as on the official ROM.

.include "basic/basic.inc"

.import fetch, write_cartridge
.export do_bank, fn_peek, do_poke, do_wait

FIRST_FREE_BANK = 1

.segment "BASIC_BSS"

chosen_ram_bank:    .res 1
chosen_rom_bank:    .res 1

.segment "BASIC"

; Makes the choices of a cold start.
.proc init_banks
        stz chosen_rom_bank
        lda #FIRST_FREE_BANK
        ; falls through
.endproc

.proc choose_ram_bank
        sta chosen_ram_bank
        sta RAM_BANK
        rts
.endproc

; BANK ram[,rom]
.proc do_bank
        jsr read_byte
        jsr choose_ram_bank
        jsr accept_comma
        bcc done
        jsr read_byte
        sta chosen_rom_bank
done:   rts
.endproc

; PEEK(address)
.proc fn_peek
        jsr read_bracketed_number
        jsr float_to_unsigned
        stx pointer
        sty pointer+1
        cpy #>BANKED_ROM
        bcs in_rom
        ldx RAM_BANK
        jsr map_for_page
        lda (pointer)
        stx RAM_BANK
        jmp return_byte

in_rom: jsr map_for_page
        lda #pointer
        ldx chosen_rom_bank
        ldy #0
        jsr_far fetch
        jmp return_byte
.endproc

; POKE address,value
.proc do_poke
        address = locals
        jsr read_address_and_byte
        ldy address+1
        cpy #>BANKED_RAM
        bcs banked
        sta (address)
        rts

banked: ldx RAM_BANK
        pha
        jsr map_for_page
        cpy #>BANKED_ROM
        bcs in_rom
        pla
        sta (address)
        stx RAM_BANK
        rts

in_rom: copy16 address, pointer
        pla
        ldx chosen_rom_bank
        jsr_far write_cartridge
        rts
.endproc

; WAIT address,mask[,flips] waits until a bit of the mask is set, once those in `flips` are inverted.
.proc do_wait
        address = locals
        mask    = locals + 2
        flips   = locals + 3
        jsr read_address_and_byte
        sta mask
        stz flips
        jsr accept_comma
        bcc look
        jsr read_byte
        sta flips
look:   lda (address)
        eor flips
        and mask
        beq look
        rts
.endproc

; Out: the address in the first two `locals`, and A = the byte after it.
.proc read_address_and_byte
        jsr read_word
        stx locals
        sty locals+1
        jmp read_next_byte
.endproc

; Maps the chosen RAM bank if page Y is banked. Keeps X and Y.
.proc map_for_page
        cpy #>BANKED_RAM
        bcc done
        lda chosen_ram_bank
        sta RAM_BANK
done:   rts
.endproc
