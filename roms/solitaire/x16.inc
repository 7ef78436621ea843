; The parts of the Commander X16 that the game uses, named as in the Programmer's Reference Guide.

r0                  = $02       ; the KERNAL's 16-bit argument registers start here
ROM_BANK            = $01
VIA1_TIMER2         = $9F08

entropy_get         = $FECF
clock_get_date_time = $FF50
mouse_config        = $FF68
mouse_get           = $FF6B
READST              = $FFB7
SETLFS              = $FFBA
SETNAM              = $FFBD
OPEN                = $FFC0
CLOSE               = $FFC3
CHKIN               = $FFC6
CHKOUT              = $FFC9
CLRCHN              = $FFCC
CHRIN               = $FFCF
CHROUT              = $FFD2
LOAD                = $FFD5
RDTIM               = $FFDE

DRIVE               = 8
RETURN              = $0D

VERA_ADDR_L         = $9F20
VERA_ADDR_M         = $9F21
VERA_ADDR_H         = $9F22
VERA_DATA0          = $9F23
VERA_DATA1          = $9F24
VERA_CTRL           = $9F25
VERA_DC_VIDEO       = $9F29
VERA_DC_HSCALE      = $9F2A
VERA_DC_VSCALE      = $9F2B
VERA_L0_CONFIG      = $9F2D     ; the first of fourteen layer registers

; ADDR_H
STEP_1              = $10
STEP_4              = $30
STEP_32             = $60
STEP_BACKWARDS      = $08

; DC_VIDEO
LAYER0_ENABLE       = $10
LAYER1_ENABLE       = $20
SPRITES_ENABLE      = $40

; The high byte of a map entry
TILE_H_FLIP         = $04
TILE_V_FLIP         = $08

VRAM_PSG            = $1F9C0
VRAM_PALETTE        = $1FA00
VRAM_SPRITE_ATTRS   = $1FC00

; Points the selected data port at a VRAM address, stepping by one. Clobbers A.
.macro vera_seek address
        lda #<(address)
        sta VERA_ADDR_L
        lda #>(address)
        sta VERA_ADDR_M
        lda #^(address) | STEP_1
        sta VERA_ADDR_H
.endmacro
