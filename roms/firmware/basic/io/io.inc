; What the files for input and output share.

.include "files/files.inc"

; channels.s
.global default_drive, get_default_drive, check_call, take_input_from, read_file_name, name_file

; fields.s
.global read_field
source = locals                         ; the next character of INPUT's line, or of a DATA statement

; load.s and dos.s
.global load_program, load_code, save_program, show_status, drive_command, choose_drive
