; What the files of the audio bank share.

.include "firmware.inc"

YM_CHANNELS = 8
PSG_VOICES  = 16

; The YM2151's registers. A channel adds its number to those from $20 up.
YM_TEST          = $01
YM_KON           = $08
YM_TIMER_CONTROL = $14
YM_LFRQ          = $18
YM_PMD_AMD       = $19
YM_CT_W          = $1B
YM_RL_FB_CON     = $20
YM_KC            = $28
YM_KF            = $30
YM_PMS_AMS       = $38
YM_TL            = $60
YM_D1L_RR        = $E0

YM_PMD_SELECT = $80     ; sends a write to YM_PMD_AMD to PMD
YM_MUTE       = $7F

; A PSG voice has four bytes, of which the first two are its frequency.
PSG_VOLUME   = 2
PSG_WAVEFORM = 3

PSG_FULL_VOLUME = $3F

; Both chips keep left and right in the top two bits of a register.
PAN_BITS = $C0

PATCH_SIZE   = 26
PATCH_COUNT  = 163
SILENT_PATCH = 128

; Starts a routine that uses the bank's variables: see atomic.s. It must leave by `end_atomic`.
.macro atomic
        php
        jsr begin_atomic
.endmacro

.global begin_atomic, end_atomic, end_atomic_ok, pan_to_bits, bits_to_pan
.globalzp audio_pointer
