; The game's constants, and all 128 bytes of RAM.

; A cell's number is row * 8 + column, counted from the top left.
COLUMNS         = 8
ROWS            = 10
CELLS           = COLUMNS * ROWS
ROW_BYTES       = COLUMNS / 2
BOARD_BYTES     = CELLS / 2
BOTTOM_ROW      = CELLS - COLUMNS
NO_CELL         = $FF

; A cell is a nybble: a colour and a flag. Colours 1 to 5 are the plain blocks.
COLOUR_MASK     = %0111
EMPTY           = 0
BROWN           = 6
TREASURE        = 7
FLAG            = %1000         ; on a colour, its group is falling
NEW_SPACE       = FLAG | EMPTY
BOTH_FLAGS      = FLAG << 4 | FLAG

WORK_LIST_SIZE  = 4             ; a blanking period is too short to make use of many more

; Values of `mode`.
MODE_TITLE      = 0
MODE_OVER       = 1
MODE_READY      = 2             ; the ground is rising into view
MODE_PLAY       = 3
MODE_HURT       = 4

; Values of `phase`. Below FIRST_BUSY_PHASE no group is half moved or half searched.
PHASE_REST      = 0
PHASE_WAIT      = 1
PHASE_BEGIN     = 2
PHASE_SEEK      = 3
PHASE_FALL      = 4
PHASE_LAND      = 5
PHASE_FILL      = 6
PHASE_LOOSEN    = 7
PHASE_STOP      = 8
PHASE_DIG       = 9
PHASE_VANISH    = 10
FIRST_BUSY_PHASE = PHASE_FALL

; Values of `request`. A cell's number asks to dig there.
REQUEST_SCROLL  = $80
REQUEST_RESCUE  = $81
REQUEST_RESCAN  = $82
REQUEST_FINISH_SCROLL = $83
NO_REQUEST      = $FF

; Bits of `group_traits`, placed for BIT.
ANCHORED        = %10000000
MERGED          = %01000000     ; it has a block that did not just fall

; Bits of `order`. With neither STICK_UP nor STICK_DOWN, it is for the way that he faces.
DIG_DUE         = %10000000     ; a press of the button is waiting
MOVE_DUE        = %01000000     ; a press of the stick is waiting
FACES_LEFT      = REFLECT_PLAYER
WAY             = STICK_DOWN | STICK_UP | FACES_LEFT
PAUSED          = %00000100
FIRE_HELD       = %00000010
STICK_HELD      = %00000001
JUST_PAUSED     = FIRE_HELD     ; with PAUSED: the press of Reset that paused is not yet over

RECORD_BYTES    = 6             ; on the SaveKey: three letters, then the best score

.zeropage

board:          .res BOARD_BYTES ; the even column is in the high nybble
visited:        .res ROWS       ; the group being filled: a byte a row, column 0 in bit 7
score:          .res 3          ; BCD, highest digits first
depth:          .res 2          ; BCD, highest digits first
level:          .res 1
lives:          .res 1
time_left:      .res 1
mode:           .res 1
pause:          .res 1          ; frames until the hero, or the mode, moves on

hero_cell:      .res 1
hero_x:         .res 1          ; in pixels; it trails hero_cell while he walks
hero_pose:      .res 1          ; low byte of his shape's address
hero_facing:                    ; for REFP0, which heeds only the FACES_LEFT of
order:          .res 1          ; what the player wants of him
request:        .res 1          ; a change to the board that waits for a safe phase

treasure_cell:  .res 1
shaft:          .res 1          ; the column in which the way down leaves the bottom row
last_row_top:   .res 1          ; the bottom row's height less one: it grows after a scroll

phase:          .res 1
return_phase:   .res 1          ; the phase that asked for the fill
scan:           .res 1          ; the next cell that a phase will look at, counting down
fall_delay:     .res 1          ; frames until the flagged groups fall; 0 if there are none
chain:          .res 1          ; groups that have vanished since the board was at rest
fill_cursor:    .res 1          ; visited cells from here on may have unvisited neighbours
group_colour:   .res 1
group_size:     .res 1
group_traits:   .res 1

sound_step:     .res 1          ; offset into `effects`; 0 is silence
held_frames:    .res 1          ; since the stick was pushed; while paused, since Reset was
GAME_BYTES = * - board          ; a new game clears everything above

frame:          .res 1
random:         .res 2
best:           .res 3          ; like `score`

; The other 43 bytes have three lives in each frame, and keep nothing from one to the next.

.segment "LOGIC": zeropage      ; while the beam is off

work_list:      .res WORK_LIST_SIZE
work_count:     .res 1
centre:         .res 1          ; the cell whose neighbours are being looked at
leaf_temp:      .res 1          ; for routines that call no other
temp:           .res 1
old_shaft:      .res 1
deadline:       .res 1          ; gravity stops when the timer is below this
due:            .res 1          ; like `order`
record:         .res RECORD_BYTES
record_score = record + 3

.segment "FIELD": zeropage      ; while the field is drawn; this one covers the stack too

line_routine:   .res 40
hero_shape:     .res 2
row_offset:     .res 1          ; rows are named by their offset into `board`

.segment "PANEL": zeropage      ; while the panel is drawn

glyphs:         .res 6 * 2
glyph_line:     .res 1
glyph_spare:    .res 1
