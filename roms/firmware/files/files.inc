; Constants of channel I/O and the peripheral bus.

DEVICE_KEYBOARD = 0
DEVICE_SCREEN   = 3                     ; higher numbers are on the bus

; A secondary address is one of these commands plus a channel.
BUS_DATA  = $60
BUS_CLOSE = $E0
BUS_OPEN  = $F0

CHANNEL_LOAD    = 0
CHANNEL_SAVE    = 1
CHANNEL_COMMAND = 15

; LOAD's secondary address
USE_HEADER = $01
NO_HEADER  = $02

; load_mode
MODE_VERIFY = 1
MODE_VRAM   = 2                         ; and 3, for the upper 64 KB

ERROR_STOPPED        = 0
ERROR_TOO_MANY_FILES = 1
ERROR_FILE_OPEN      = 2
ERROR_FILE_NOT_OPEN  = 3
ERROR_FILE_NOT_FOUND = 4
ERROR_NO_DEVICE      = 5
ERROR_NOT_INPUT      = 6
ERROR_NOT_OUTPUT     = 7
ERROR_NO_NAME        = 8
ERROR_BAD_DEVICE     = 9
ERROR_OUT_OF_MEMORY  = 16
