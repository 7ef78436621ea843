; The shared variables. The reference manual promises only the vectors, but real programs and
; C libraries also use those marked fixed_at, so they lie where the official ROM has them.

.include "firmware.inc"

.segment "FIXED_ZP": zeropage

pointer:            .res 2              ; any call may clobber it; interrupts do not
far_target:         .res 2              ; far_* are live only while interrupts are masked
far_a:              .res 1
far_x:              .res 1
far_p:              .res 1
far_bank:           .res 1
end_address:        .res 2              ; where LOAD has got to, or SAVE must stop
        fixed_at $8A
file_name:          .res 2
scratch:            .res 2              ; as for pointer

.segment "VARIABLES"

memory_bottom:      .res 2
        fixed_at $0259
memory_top:         .res 2
ram_banks:          .res 1              ; 0 means 256
ram_mirrors:        .res 1              ; bit 7: missing banks repeat the first ones
        fixed_at $025D                  ; the debugger shows it as TI
jiffies:            .res 3
drive_flags:        .res 1              ; written by the host: bit 4 busy, bit 5 error
        fixed_at $0261
current_mode:       .res 1
                    .res 1
        fixed_at $0263
line_top:           .res 1              ; first row of the cursor's logical line
                    .res 5
file_numbers:       .res MAX_FILES
file_devices:       .res MAX_FILES
file_secondaries:   .res MAX_FILES
        fixed_at $0287
status:             .res 1
load_mode:          .res 1              ; A as given to LOAD
                    .res 1
file_count:         .res 1
        fixed_at $028B
input_device:       .res 1
output_device:      .res 1
message_flags:      .res 1              ; bit 7: progress messages, bit 6: error messages
                    .res 1
        fixed_at $028F
name_length:        .res 1
file_number:        .res 1
secondary:          .res 1
device:             .res 1

.segment "VECTORS"

        fixed_at $02E4
fb_vectors:         .res 2 * FB_VECTOR_COUNT
        fixed_at $0300
basic_vectors:
IERROR:             .res 2              ; reports the error in X
IMAIN:              .res 2              ; reads a line at the prompt, and obeys it
ICRNCH:             .res 2              ; tokenises the typed line
IQPLOP:             .res 2              ; lists the byte in A
IGONE:              .res 2              ; runs the statement after `text`
IEVAL:              .res 2              ; evaluates the operand after `text`
        fixed_at $030C
sys_a:              .res 1              ; the registers that SYS passes in and out
sys_x:              .res 1
sys_y:              .res 1
sys_p:              .res 1
usr_jump:           .res 3              ; a JMP to the routine that USR calls
                    .res 1
        fixed_at $0314
kernal_vectors:
CINV:               .res 2
CBINV:              .res 2
NMINV:              .res 2
IOPEN:              .res 2
ICLOSE:             .res 2
ICHKIN:             .res 2
ICKOUT:             .res 2
ICLRCH:             .res 2
IBASIN:             .res 2
IBSOUT:             .res 2
ISTOP:              .res 2
IGETIN:             .res 2
ICLALL:             .res 2
IKEY:               .res 2
ILOAD:              .res 2
ISAVE:              .res 2

.segment "EDITOR_BSS"

line_starts:        .res 8              ; a bit for each row, set unless it continues the row above
        fixed_at $0372
editor_mode:        .res 1
color_under_cursor: .res 1
typing:             .res 1              ; bit 7: the character being printed came from the keyboard
verbatim:           .res 1              ; bit 7: show the next code instead of obeying it
        fixed_at $0376
color:              .res 1              ; background in the high nibble
reverse:            .res 1
input_end:          .res 1              ; the column after the line that CHRIN is handing out
input_top:          .res 1              ; line_top and cursor_column when input began
input_column:       .res 1
        fixed_at $037B
cursor_off:         .res 1
blink_countdown:    .res 1
code_under_cursor:  .res 1
cursor_shown:       .res 1
line_pending:       .res 1              ; nonzero while CHRIN has more of a line to hand out
        fixed_at $0380
cursor_column:      .res 1              ; counted from the start of the logical line
quote_mode:         .res 1
line_last:          .res 1              ; last column of the logical line
cursor_row:         .res 1
iso_cursor:         .res 1
insert_count:       .res 1
        fixed_at $0386
columns:            .res 1
rows:               .res 1
rows_plus_one:      .res 1              ; only for programs
        fixed_at $0389
last_row:           .res 1

.segment "STASH_VECTOR"

        fixed_at $03B2
stash_vector:       .res 1

.segment "KEYBOARD_BSS"

keymap_tables:      .res KEYMAP_TABLE_COUNT * KEYMAP_TABLE_SIZE
        fixed_at $A580
keymap_caps:        .res $10
keymap_dead_keys:   .res $E0
keymap_name:        .res $10
                    .res $180
        fixed_at $A800                  ; hosts paste text straight into the queue
key_queue:          .res KEY_QUEUE_SIZE
key_count:          .res 1
                    .res 1
modifiers:          .res 1
                    .res $3F6
        fixed_at $AC03
editor_hook:        .res 2
editor_hook_bank:   .res 1
