; Power-on, and the calls that put parts of the machine back as it left them.

.include "firmware.inc"

.import __FAR_STUBS_LOAD__, __FAR_STUBS_RUN__, __FAR_STUBS_SIZE__
.import __IRQ_STUBS_LOAD__, __IRQ_STUBS_RUN__, __IRQ_STUBS_SIZE__
.import default_irq, default_break, default_nmi, default_key_handler
.import open_file, close_file, select_input, select_output, reset_channels, forget_files
.import read_character, write_character, check_stop, get_character, load_file, save_file
.import init_editor, init_graphics, init_joysticks, init_mouse, audio_init, fetch
.import prompt_boot, prompt_cold, prompt_warm
.export reset, enter_basic, init_hardware, init_memory, restore_vectors, copy_vectors
.export access_memory_top, access_memory_bottom, io_base

PROGRAM_AREA    = $0800
CARTRIDGE_START = $C004
VECTOR_BYTES    = 32

ALL_VIA_INTERRUPTS = $7F
ACR_T1_FREE_RUN    = $40
PB_SERIAL_OUTPUTS  = $38
PB_SERIAL_IDLE     = $D0
YM_TIMER_CONTROL   = $14
YM_CLEAR_TIMERS    = $30

.code

.proc reset
        sei
        cld
        ldx #$FF
        txs
        stz ROM_BANK                    ; the latch is clear, but the RAM that reads it back is not
        jsr init_hardware
        jsr init_memory
        jsr restore_vectors
        jsr init_graphics
        jsr init_joysticks
        jsr init_mouse
        jsr_far audio_init
        jsr init_editor
        jsr find_cartridge
        bne no_cartridge
        jsr JSRFAR
        .word CARTRIDGE_START
        .byte BANK_CARTRIDGE
no_cartridge:
        jsr_far prompt_boot
.endproc

; Leaves the program for the prompt. In: C = 1 to show the banner and forget the program.
.proc enter_basic
        bcc warm
        jsr_far prompt_cold
warm:   jsr_far prompt_warm
.endproc

; Out: Z = 1 if the first cartridge bank starts with the boot signature.
.proc find_cartridge
        set16 pointer, BANKED_ROM
        ldy #3
next:   lda #pointer
        ldx #BANK_CARTRIDGE
        jsr fetch
        cmp signature,y
        bne done
        dey
        bpl next
        iny
done:   rts

signature:
        .byte "CX16"
.endproc

; IOINIT: silences every interrupt but VSYNC and sets up the VIA's pins. Clobbers A and X.
.proc init_hardware
wait:   lda #$A5                        ; VERA ignores writes until its FPGA has loaded
        sta VERA_ADDR_L
        cmp VERA_ADDR_L
        bne wait

        lda #ALL_VIA_INTERRUPTS
        sta VIA1_IER
        sta VIA2_IER
        lda #PA_PAD_CLOCK
        sta VIA1_PA
        lda #PA_OUTPUTS
        sta VIA1_DDRA
        lda #PB_SERIAL_IDLE
        sta VIA1_PB
        lda #PB_SERIAL_OUTPUTS
        sta VIA1_DDRB
        lda #ACR_T1_FREE_RUN            ; entropy_get reads this timer
        sta VIA1_ACR
        lda #$FF
        sta VIA1_T1CL
        sta VIA1_T1CH

        ldx #0
busy:   bit YM_DATA
        bpl ready
        dex
        bne busy
ready:  lda #YM_TIMER_CONTROL
        sta YM_ADDRESS
        lda #IRQ_VSYNC                  ; this also gives the YM2151 time to latch the address
        sta VERA_IEN
        lda #YM_CLEAR_TIMERS
        sta YM_DATA
        rts
.endproc

; RAMTAS: clears the firmware's RAM, installs the stubs, counts the banks and maps bank 1.
; Clobbers A, X and Y.
.proc init_memory
        ldx #0
low:    stz $0200,x
        stz $0300,x
        cpx #r0
        bcc kept
        stz 0,x
kept:   inx
        bne low

        stz RAM_BANK
banked:
  .repeat 32, page
        stz BANKED_RAM + page * $100,x
  .endrepeat
        inx
        bne banked

        ldx #<__FAR_STUBS_SIZE__
far:    lda __FAR_STUBS_LOAD__-1,x
        sta __FAR_STUBS_RUN__-1,x
        dex
        bne far
        ldx #<__IRQ_STUBS_SIZE__
irq:    lda __IRQ_STUBS_LOAD__-1,x
        sta __IRQ_STUBS_RUN__-1,x
        dex
        bne irq

        set16 memory_bottom, PROGRAM_AREA
        set16 memory_top, IO_PAGE
        jsr count_banks
        lda #1
        sta RAM_BANK
        rts
.endproc

; Finds the first RAM bank that is missing, or is bank 0 over again, leaving the others as they were.
; In: the first byte of bank 0 is zero.
.proc count_banks
        ldx #1
next:   stx RAM_BANK
        ldy BANKED_RAM
        lda #$5A
        sta BANKED_RAM
        stz RAM_BANK
        cmp BANKED_RAM
        beq mirrored
        stx RAM_BANK
        cmp BANKED_RAM
        bne done
        sty BANKED_RAM
        inx
        bne next
done:   stx ram_banks
        rts

mirrored:
        sty BANKED_RAM
        dec ram_mirrors
        bra done
.endproc

; RESTOR: points the RAM vectors back at the firmware. Clobbers A, X and Y.
.proc restore_vectors
        ldx #<default_vectors
        ldy #>default_vectors
        clc
        ; falls through
.endproc

; VECTOR: copies the RAM vectors to (C = 1) or from (C = 0) the table at X/Y. Clobbers A and Y.
.proc copy_vectors
        php
        sei
        stx pointer
        sty pointer+1
        ldy #VECTOR_BYTES - 1
next:   bcs read
        lda (pointer),y
        sta kernal_vectors,y
        bra step
read:   lda kernal_vectors,y
        sta (pointer),y
step:   dey
        bpl next
        plp
        rts
.endproc

; MEMTOP: gets (C = 1) or sets (C = 0) the end of free RAM in X/Y and the number of banks in A.
.proc access_memory_top
        bcs get
        sta ram_banks
        stx memory_top
        sty memory_top+1
get:    lda ram_banks
        ldx memory_top
        ldy memory_top+1
        rts
.endproc

; MEMBOT: gets (C = 1) or sets (C = 0) the start of free RAM in X/Y.
.proc access_memory_bottom
        bcs get
        stx memory_bottom
        sty memory_bottom+1
get:    ldx memory_bottom
        ldy memory_bottom+1
        rts
.endproc

; IOBASE. Out: X/Y = the first I/O address.
.proc io_base
        ldx #<IO_PAGE
        ldy #>IO_PAGE
        rts
.endproc

.rodata

default_vectors:
        .addr default_irq, default_break, default_nmi
        .addr open_file, close_file, select_input, select_output, reset_channels
        .addr read_character, write_character, check_stop, get_character, forget_files
        .addr default_key_handler, load_file, save_file
        .assert * - default_vectors = VECTOR_BYTES, error, "a default is missing"
