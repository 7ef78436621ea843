; Variables that several files share. kernal/variables.s lays them out and describes them.

.globalzp pointer, scratch, end_address, file_name
.globalzp far_target, far_a, far_x, far_p, far_bank

.global memory_bottom, memory_top, ram_banks, ram_mirrors, jiffies, drive_flags
.global file_numbers, file_devices, file_secondaries, file_count, status, load_mode
.global input_device, output_device, message_flags, name_length, file_number, secondary, device

.global basic_vectors, IERROR, IMAIN, ICRNCH, IQPLOP, IGONE, IEVAL, usr_jump
.global fb_vectors, sys_a, sys_x, sys_y, sys_p, kernal_vectors
.global CINV, CBINV, NMINV, IOPEN, ICLOSE, ICHKIN, ICKOUT, ICLRCH, IBASIN, IBSOUT, ISTOP
.global IGETIN, ICLALL, IKEY, ILOAD, ISAVE, stash_vector

.global current_mode, line_starts, editor_mode, color_under_cursor, typing, verbatim, color, reverse
.global input_end, input_top, input_column, cursor_off, blink_countdown, code_under_cursor
.global cursor_shown, line_pending, cursor_column, quote_mode, line_last, cursor_row, line_top
.global insert_count, columns, rows, rows_plus_one, last_row, iso_cursor

.global keymap_tables, keymap_caps, keymap_dead_keys, keymap_name, key_queue, key_count
.global modifiers, editor_hook, editor_hook_bank

MAX_FILES       = 10
FB_VECTOR_COUNT = 14
KEY_QUEUE_SIZE  = 10

KEYMAP_TABLE_SIZE  = 128
KEYMAP_TABLE_COUNT = 11
KEYMAP_SIZE        = $0680

; status
STATUS_TIMEOUT    = $02
STATUS_MISMATCH   = $10
STATUS_END        = $40
STATUS_NO_DEVICE  = $80

; message_flags
MESSAGES_PROGRESS = $80

; editor_mode
MODE_CHARSET      = $0F
MODE_ISO          = $40
MODE_CASE_LOCKED  = $80

; modifiers
MODIFIER_SHIFT    = $01
MODIFIER_ALT      = $02
MODIFIER_CTRL     = $04
MODIFIER_LOGO     = $08
MODIFIER_CAPS     = $10

; The sets of screen_set_charset. Bit 0 picks lower case and bit 2 the thin face.
CHARSET_ISO        = 1
CHARSET_UPPER      = 2
CHARSET_UPPER_THIN = 4
CHARSET_ISO_THIN   = 6
CHARSET_COUNT      = 13

ISO_CURSOR = $9F                        ; the glyph that blinks in ISO mode, unless a program sets another
