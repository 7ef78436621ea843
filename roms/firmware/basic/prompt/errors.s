; Telling the user why a program stopped: an error, or a break.

.include "prompt.inc"

.import print_decimal
.export default_error

NO_ERROR = $80

.segment "BASIC"

; Goes to the prompt once a program or a command has ended well. A handler on IERROR sees that too.
.proc report_no_error
        ldx #NO_ERROR
        ; falls through
.endproc

; In: X = the error.
.proc raise_error
        jmp (IERROR)
.endproc

; Where IERROR leads. Any number from NO_ERROR up is no error at all.
.proc default_error
        txa
        bmi ready
        empty_stack
        jsr_far print_error
ready:  jmp prompt_ready
.endproc

; Prints BREAK, and goes to the prompt. In: as for next_statement.
.proc report_break
        jsr_far print_break
        jmp prompt_ready
.endproc

.segment "ANNEX"

; Gives up the statement under way, and names error A.
.proc print_error
        pha
        jsr_far reset_io
        lda #temporaries
        sta temporary_end
        stz break_text+1
        print {CODE_RETURN, "?"}
        plx
        jsr print_message
        print " ERROR"
        bra print_place
.endproc

.proc print_break
        print {CODE_RETURN, "BREAK"}
        ; falls through
.endproc

; Names the line that is running, if there is one.
.proc print_place
        ldy current_line+1
        cpy #DIRECT_MODE
        beq done
        print " IN "
        ldx current_line
        jmp print_decimal
done:   rts
.endproc

; Prints the name of error X.
.proc print_message
        set16 cursor, messages
        dex
        cpx #<last_message
        bcc find
        ldx #<last_message
find:   txa
        beq next
skip:   jsr take
        bne skip
        dex
        bra find
next:   jsr take
        beq done
        jsr CHROUT
        bra next
done:   rts

take:   lda (cursor)
        inc16 cursor
        ora #0
        rts
.endproc

count .set 0

.macro message name, words
count .set count + 1
        .assert Error::name = count, error, "the messages are out of order"
        .asciiz words
.endmacro

messages:
        message TOO_MANY_FILES,        "TOO MANY FILES"
        message FILE_OPEN,             "FILE OPEN"
        message FILE_NOT_OPEN,         "FILE NOT OPEN"
        message FILE_NOT_FOUND,        "FILE NOT FOUND"
        message DEVICE_NOT_PRESENT,    "DEVICE NOT PRESENT"
        message NOT_INPUT_FILE,        "NOT INPUT FILE"
        message NOT_OUTPUT_FILE,       "NOT OUTPUT FILE"
        message MISSING_FILE_NAME,     "MISSING FILE NAME"
        message ILLEGAL_DEVICE_NUMBER, "ILLEGAL DEVICE NUMBER"
        message NEXT_WITHOUT_FOR,      "NEXT WITHOUT FOR"
        message SYNTAX,                "SYNTAX"
        message RETURN_WITHOUT_GOSUB,  "RETURN WITHOUT GOSUB"
        message OUT_OF_DATA,           "OUT OF DATA"
        message ILLEGAL_QUANTITY,      "ILLEGAL QUANTITY"
        message OVERFLOW,              "OVERFLOW"
        message OUT_OF_MEMORY,         "OUT OF MEMORY"
        message UNDEFINED_STATEMENT,   "UNDEF'D STATEMENT"
        message BAD_SUBSCRIPT,         "BAD SUBSCRIPT"
        message REDIMENSIONED_ARRAY,   "REDIM'D ARRAY"
        message DIVISION_BY_ZERO,      "DIVISION BY ZERO"
        message ILLEGAL_DIRECT,        "ILLEGAL DIRECT"
        message TYPE_MISMATCH,         "TYPE MISMATCH"
        message STRING_TOO_LONG,       "STRING TOO LONG"
        message FILE_DATA,             "FILE DATA"
        message FORMULA_TOO_COMPLEX,   "FORMULA TOO COMPLEX"
        message CANT_CONTINUE,         "CAN'T CONTINUE"
        message UNDEFINED_FUNCTION,    "UNDEF'D FUNCTION"
        message VERIFY,                "VERIFY"
        message LOAD,                  "LOAD"
        message BREAK,                 "BREAK "
        message NOT_GRAPHICS_MODE,     "NOT GRAPHICS MODE"
        message CHANNEL,               "CHANNEL"
        message INSTRUMENT,            "INSTRUMENT"
        message OCTAVE,                "OCTAVE"
        message VOLUME,                "VOLUME"
        message DRUM,                  "DRUM"
        message DEPTH,                 "DEPTH"
        message FREQUENCY,             "FREQUENCY"
        message PAN,                   "PAN"
        message MACHINE_CAPABILITY,    "MACHINE CAPABILITY"
        message LINE_TOO_LONG,         "LINE TOO LONG"
last_message = count
        .asciiz "UNKNOWN"
