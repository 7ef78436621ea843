; The X16's registers, by the names in its reference manual.

RAM_BANK = $00
ROM_BANK = $01

STACK      = $0100
IO_PAGE    = $9F00
BANKED_RAM = $A000
BANKED_ROM = $C000

BANK_KERNAL    = 0
BANK_KEYMAP    = 1
BANK_BASIC     = 4                      ; programs find it mapped at their start
BANK_CHARSET   = 6
BANK_GRAPH     = 8
BANK_AUDIO     = 10
BANK_ANNEX     = 12                     ; the parts of BASIC that need not be quick
BANK_CARTRIDGE = 32

; The API's 16-bit registers: r0, r0L, r0H and so on to r15.
.repeat 16, n
  .ident(.sprintf("r%d", n))  = $02 + 2 * n
  .ident(.sprintf("r%dL", n)) = $02 + 2 * n
  .ident(.sprintf("r%dH", n)) = $03 + 2 * n
.endrepeat

VIA1_PB   = $9F00
VIA1_PA   = $9F01
VIA1_DDRB = $9F02
VIA1_DDRA = $9F03
VIA1_T1CL = $9F04
VIA1_T1CH = $9F05
VIA1_ACR  = $9F0B
VIA1_IER  = $9F0E
VIA2_IER  = $9F1E

PA_I2C_DATA  = $01
PA_I2C_CLOCK = $02
PA_PAD_LATCH = $04
PA_PAD_CLOCK = $08
PA_OUTPUTS   = PA_PAD_LATCH | PA_PAD_CLOCK

VERA_ADDR_L       = $9F20
VERA_ADDR_M       = $9F21
VERA_ADDR_H       = $9F22
VERA_DATA0        = $9F23
VERA_DATA1        = $9F24
VERA_CTRL         = $9F25
VERA_IEN          = $9F26
VERA_ISR          = $9F27
VERA_DC_VIDEO     = $9F29               ; DCSEL = 0
VERA_DC_HSCALE    = $9F2A
VERA_DC_VSCALE    = $9F2B
VERA_DC_BORDER    = $9F2C
VERA_DC_HSTART    = $9F29               ; DCSEL = 1
VERA_DC_HSTOP     = $9F2A
VERA_DC_VSTART    = $9F2B
VERA_DC_VSTOP     = $9F2C
VERA_FX_CTRL      = $9F29               ; DCSEL = 2
VERA_FX_MULT      = $9F2C
VERA_L0_CONFIG    = $9F2D
VERA_L0_MAPBASE   = $9F2E
VERA_L0_TILEBASE  = $9F2F
VERA_L0_HSCROLL_L = $9F30
VERA_L0_HSCROLL_H = $9F31
VERA_L0_VSCROLL_L = $9F32
VERA_L0_VSCROLL_H = $9F33
VERA_L1_CONFIG    = $9F34
VERA_L1_MAPBASE   = $9F35
VERA_L1_TILEBASE  = $9F36
VERA_L1_HSCROLL_L = $9F37
VERA_L1_HSCROLL_H = $9F38
VERA_L1_VSCROLL_L = $9F39
VERA_L1_VSCROLL_H = $9F3A

CTRL_ADDRSEL  = $01
CTRL_DCSEL_1  = 1 << 1
CTRL_DCSEL_2  = 2 << 1
ADDR_STEP_1   = $10
IRQ_VSYNC     = $01
VIDEO_VGA     = $01
VIDEO_240P    = $08
VIDEO_LAYER0  = $10
VIDEO_LAYER1  = $20
VIDEO_SPRITES = $40

VRAM_SPRITE_IMAGES = $13000
VRAM_TEXT          = $1B000
VRAM_CHARSET       = $1F000
VRAM_PSG           = $1F9C0
VRAM_PALETTE       = $1FA00
VRAM_SPRITES       = $1FC00

YM_ADDRESS = $9F40
YM_DATA    = $9F41

EMULATOR_ECHO    = $9FB3                ; not 0 while the host copies CHROUT to its console
EMULATOR_CONSOLE = $9FBB                ; a byte written here goes to the host

I2C_SMC = $42
I2C_RTC = $6F

WHEEL_MOUSE       = 3                   ; PS/2 IDs of the mice whose packets have a fourth byte
FIVE_BUTTON_MOUSE = 4

; Points the selected data port at a constant address, stepping by 1. Clobbers A.
.macro vera_seek address
        lda #<(address)
        sta VERA_ADDR_L
        lda #>(address)
        sta VERA_ADDR_M
        lda #^(address) | ADDR_STEP_1
        sta VERA_ADDR_H
.endmacro

; Selects data port 0, keeping the interrupted program's choice and address on the stack.
; Clobbers A, as does pull_vera_port.
.macro push_vera_port
        lda VERA_CTRL
        pha
        stz VERA_CTRL
        lda VERA_ADDR_L
        pha
        lda VERA_ADDR_M
        pha
        lda VERA_ADDR_H
        pha
.endmacro

.macro pull_vera_port
        pla
        sta VERA_ADDR_H
        pla
        sta VERA_ADDR_M
        pla
        sta VERA_ADDR_L
        pla
        sta VERA_CTRL
.endmacro
