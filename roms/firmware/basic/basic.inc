; What BASIC's files share. README.md, beside this file, tells how the interpreter works.
;
; A routine clobbers A, X and Y unless it says otherwise. A byte is passed in A, and a word in X/Y,
; low byte first. All that is declared here is in bank 4, so the annex calls it with jsr_far.

.include "firmware.inc"
.include "math/math.inc"
.include "basic/errors.inc"
.include "basic/tokens.inc"

LINE_BUFFER   = $0200                   ; C programs look here for their arguments
PROGRAM_START = $0801
DIRECT_MODE   = $FF                     ; current_line+1, while a typed line runs
STACK_TOP     = $FA                     ; the stack pointer between statements, outside all FORs and GOSUBs
DEFAULT_DRIVE = 8
SHIFTED       = $80                     ; what Shift adds to a letter in PETSCII

LINE_LIMIT      = 80                    ; the characters in a line that is typed, or that INPUT# reads
FIRST_BAD_LINE  = 64000
END_MARK_SIZE   = 2                     ; a program ends with a link alone
LONGEST_STRING  = 255
TEMPORARY_COUNT = 3                     ; how many strings an expression can hold that are in no variable

.struct Line
next            .addr                   ; the next line; the high byte is 0 where the program ends
number          .word
text            .byte                   ; as many as it takes, and then a zero
.endstruct

; What a string variable holds.
.struct Descriptor
length          .byte
body            .addr
.endstruct

; Bit 7 tells a string from a number.
TYPE_FLOAT   = $00
TYPE_INTEGER = $40                      ; only of variables, since values are floats or strings
TYPE_STRING  = $80

; workspace.s lays these out and describes them.
.globalzp text, program_start, value_type, descriptor, string, string_length
.globalzp variable, variable_name, cursor, limit, temp, locals, temporaries, temporary_end, chrget
.global variables_start, arrays_start, arrays_end, strings_start, strings_end
.global current_line, break_line, break_text, data_line, data_text
.global channel, variable_type, target, target_type

; interpreter/text.s: reading the program. this_char and next_char skip spaces and give A, with Z set
; at the end of a statement and C clear on a digit. They, and the expect routines, keep X and Y.
.global this_char, next_char, expect_char, expect_comma, expect_open, expect_close, accept_comma
.global skip_statement, advance_text, read_line_number

; interpreter/expressions.s and arguments.s
.global evaluate, evaluate_operand, require_number, require_string
.global read_number, read_byte, read_word, read_signed, read_string, number_to_byte
.global read_next_byte, read_next_word, read_next_signed
.global read_bracketed, read_bracketed_number, read_bracketed_string, read_unused_argument
.global return_byte, return_signed_byte, return_word, return_signed, return_number

; interpreter/variables.s and assignment.s
.global read_target, assign

; interpreter/statements.s and program.s
.global init_interpreter, run_typed_line, next_statement, run_statement, check_stop_key
.global find_line, rewind_text, clear_variables, run_program, require_program
.global make_room

; strings/
.global new_string, copy_string, take_string

; prompt/
.global prompt_boot, prompt_cold, prompt_warm, prompt_ready, prompt_afresh, give_up_line
.global report_no_error, report_break, read_line, relink_program, print_unsigned

; io/
.global print_string, reset_io, try_wedge, load_named

; x16/memory.s: the banks that BANK chose
.global chosen_ram_bank, chosen_rom_bank, init_banks

; Steps past a token or a character, which must be there. Out: as from next_char.
.macro expect character
        lda #character
        jsr expect_char
.endmacro

; Forgets every FOR and GOSUB, and every return address. Clobbers X.
.macro empty_stack
        ldx #STACK_TOP
        txs
.endmacro

; Drops a statement's way back to the main loop, so that the stack has only FORs and GOSUBs, as
; next_statement and the prompt need it to. Clobbers A, and keeps C.
.macro drop_return_address
        pla
        pla
.endmacro

; The way into a statement that is carried out in the annex, and then goes on at `next` if given.
.macro annex_statement name, routine, next
  .pushseg
  .segment "BASIC"
  .export name
  .proc name
        jsr_far routine
    .ifblank next
        rts
    .else
        jmp next
    .endif
  .endproc
  .popseg
.endmacro

; Both clobber A.
.macro push16 word
        lda word+1
        pha
        lda word
        pha
.endmacro

.macro pull16 word
        pla
        sta word
        pla
        sta word+1
.endmacro
