; The TIA and RIOT registers that the game uses.

VSYNC   = $00
VBLANK  = $01
WSYNC   = $02
NUSIZ0  = $04
NUSIZ1  = $05
COLUP0  = $06
COLUP1  = $07
COLUPF  = $08
COLUBK  = $09
CTRLPF  = $0A
REFP0   = $0B
INPT4   = $0C                   ; read: bit 7 is low while fire is held
PF0     = $0D
PF1     = $0E
PF2     = $0F
RESP0   = $10
AUDC0   = $15
AUDC1   = $16
AUDF0   = $17
AUDF1   = $18
AUDV0   = $19
AUDV1   = $1A
GRP0    = $1B
GRP1    = $1C
HMP0    = $20
VDELP0  = $25
VDELP1  = $26
HMOVE   = $2A

SWCHA   = $0280
SWACNT  = $0281
SWCHB   = $0282
INTIM   = $0284
TIM64T  = $0296

BEAM_OFF        = %00000010     ; VSYNC and VBLANK
REFLECT_PF      = %00000001     ; CTRLPF
REFLECT_PLAYER  = %00001000     ; REFP0
THREE_COPIES    = %00000011     ; NUSIZ0 and NUSIZ1

STICK_RIGHT     = %10000000     ; SWCHA, low when pushed
STICK_LEFT      = %01000000
STICK_DOWN      = %00100000
STICK_UP        = %00010000

SWITCH_RESET    = %00000001     ; SWCHB, low when pressed
SWITCH_SELECT   = %00000010
SWITCH_LEFT_A   = %01000000     ; high on A

; Fails the build if the bytes from `start` to here cross a page, which would cost a cycle.
.macro same_page start
        .assert >(start) = >(* - 1), lderror, "timed code or data crosses a page"
.endmacro
