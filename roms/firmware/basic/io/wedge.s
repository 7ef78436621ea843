; The DOS wedge: short ways to type the commands for the drive. They work only at the prompt.
;
;   @ or >   DOS                 /   LOAD          ^   LOAD and RUN
;   @#9      DOS 9               %   load code     _   SAVE
;
; The screen shows ^ and _ as arrows. A name needs no quotes here, and takes the rest of the line.

.include "basic/basic.inc"
.include "io.inc"

.import is_letter

.segment "BASIC"

; In: a typed line in LINE_BUFFER, not yet tokenised. Out: C = 1 if it has been carried out.
.proc try_wedge
        jsr_far run_wedge
        rts
.endproc

.segment "ANNEX"

.macro shorthand name, routine
        .asciiz name
        .addr routine
.endmacro

; Each routine is given Y = the place in LINE_BUFFER after its name, and A = the character there.
; If it returns, it gives C as try_wedge does.
shorthands:
        shorthand "@", command
        shorthand ">", command
        shorthand "/", load_basic
        shorthand "%", load_in_place
        shorthand "^", load_and_run
        shorthand "_", save_basic
        shorthand "LOAD", unquoted_load
        shorthand "DOS", unquoted_dos
SHORTHAND_BYTES = * - shorthands

; As try_wedge.
.proc run_wedge
        ldx #0
name:   ldy #0
        jsr skip_spaces
letter: lda shorthands,x
        beq found
        lda LINE_BUFFER,y
        jsr to_capital
        cmp shorthands,x
        bne skip
        inx
        iny
        bra letter
skip:   inx
        lda shorthands-1,x
        bne skip
        inx
        inx
        cpx #SHORTHAND_BYTES
        bcc name
        clc
        rts
found:  jsr skip_spaces
        jmp (shorthands+1,x)
.endproc

; @command, or @#device
.proc command
        cmp #'#'
        bne send_command
        iny
        tya
        tax
        ldy #>LINE_BUFFER
        lda #LINE_LIMIT
        jsr_far float_parse
        jsr_far return_number
        jsr_far number_to_byte
        jsr choose_drive
        sec
        rts
.endproc

.proc send_command
        jsr read_name
        jsr drive_command
        sec
        rts
.endproc

.proc load_and_run
        jsr replace_program
        print CODE_RETURN               ; the KERNAL does not end its message's line
        jsr_far run_program
.endproc

.proc load_basic
        jsr replace_program
        jsr_far prompt_afresh
.endproc

.proc replace_program
        jsr read_name
        jsr_far load_program
        jmp CLALL
.endproc

.proc load_in_place
        jsr read_name
        jsr_far load_code
        sec
        rts
.endproc

.proc save_basic
        jsr read_name
        jsr_far save_program
        sec
        rts
.endproc

; LOAD GAME.PRG and DOS CD:GAMES are taken as they are meant, where as BASIC they could only fail.
.proc unquoted_load
        ldx LINE_BUFFER+1,y
        bne name
        cmp #'$'                        ; the directory
        beq load_basic
name:   cmp #':'
        beq basic
        jsr is_bare_name
        bcs load_basic
basic:  clc
        rts
.endproc

.proc unquoted_dos
        cmp #'$'
        bne name
        ldx LINE_BUFFER+1,y             ; DOS $9 is a number
        beq send
        cpx #':'
        beq send
        cpx #'='
        beq send
name:   ldx arrays_end                  ; and so is DOS D, once there are variables
        cpx variables_start
        bne basic
        ldx arrays_end+1
        cpx variables_start+1
        bne basic
        jsr to_capital
        jsr_far is_letter
        bcc basic
        jsr is_bare_name
        bcs send
basic:  clc
        rts
send:   jmp send_command
.endproc

; Out: C = 1 if the line from Y on is more than a number, and has no sign of a string or a function.
; Keeps Y.
.proc is_bare_name
        not_digits = temp
        stz not_digits
        tya
        tax
next:   lda LINE_BUFFER,x
        beq ended
        inx
        cmp #QUOTE
        beq other
        cmp #'$'
        beq other
        cmp #'('
        beq other
        eor #'0'
        cmp #10
        bcc next
        inc not_digits
        bra next
ended:  lda not_digits
        cmp #1
        rts
other:  clc
        rts
.endproc

; Makes a capital of a letter in A that is in lower case or shifted, and 0 of any other such
; character. Keeps X and Y.
.proc to_capital
        cmp #'a'
        bcc done
        and #<~(SHIFTED | 'a' - 'A')
        jsr_far is_letter
        bcs done
        lda #0
done:   rts
.endproc

; Passes the name at Y to SETNAM. It ends at a quote or with the line.
.proc read_name
        .assert <LINE_BUFFER = 0, error
        lda LINE_BUFFER,y
        cmp #QUOTE
        bne start
        iny
start:  sty temp
        dey
next:   iny
        lda LINE_BUFFER,y
        beq ended
        cmp #QUOTE
        bne next
ended:  tya
        sec
        sbc temp
        ldx temp
        ldy #>LINE_BUFFER
        jmp SETNAM
.endproc

; Moves Y on to a character that is not a space. Out: A = that character.
.proc skip_spaces
        dey
next:   iny
        lda LINE_BUFFER,y
        cmp #' '
        beq next
        rts
.endproc
