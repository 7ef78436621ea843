; What BASIC says about itself: the banner, HELP, and the commands that need the official ROM.
; No line is longer than 39 characters, so that all of it fits a screen of 40 columns.

.include "prompt.inc"

.import print_decimal
.export print_banner, do_geos, do_codex

BANK_KB_BITS = 3                        ; a bank has 8 KB

; The official ROM still has tokens for these two, but no longer the programs.
do_geos  = syntax_error
do_codex = syntax_error

        annex_statement do_help,    print_help
        annex_statement do_banner,  print_banner
        annex_statement do_mon,     lack_monitor, give_up_line
        annex_statement do_edit,    lack_editor,  give_up_line
        annex_statement do_basload, lack_basload, give_up_line
        annex_statement do_menu,    lack_menu,    give_up_line
        annex_statement do_test,    lack_test,    give_up_line

.segment "ANNEX"

; It is as tall as the official banner, so that a program which does not clear the screen prints in
; the same place.
.proc print_banner
        size = locals
        jsr PRIMM
        .byte CODE_CLEAR, CODE_RETURN
        .byte CODE_CYAN, " BEAM65 BASIC", CODE_WHITE, CODE_RETURN, CODE_RETURN, " ", 0
        sec
        jsr MEMTOP
        stz size+1
        cmp #0
        bne counted
        inc size+1                      ; 0 stands for 256
counted:
  .repeat ::BANK_KB_BITS
        asl
        rol size+1
  .endrepeat
        tax
        ldy size+1
        jsr print_decimal
        print "K HIGH RAM, "
        sub16 strings_end, program_start, size
        ldx size
        ldy size+1
        jsr print_decimal
        jsr PRIMM
        .byte " BYTES FREE", CODE_RETURN, CODE_RETURN
        .byte " NEW HERE? TYPE HELP AND PRESS RETURN", CODE_RETURN, CODE_RETURN, 0
        rts
.endproc

.proc print_help
        jsr PRIMM
        .byte CODE_RETURN
        .byte "TRY PRINT 2+2. A LINE THAT STARTS WITH", CODE_RETURN
        .byte "A NUMBER GOES INTO YOUR PROGRAM:", CODE_RETURN, CODE_RETURN
        .byte "  10 PRINT ", QUOTE, "HELLO", QUOTE, CODE_RETURN
        .byte "  20 GOTO 10", CODE_RETURN, CODE_RETURN
        .byte "RUN          START IT; CTRL+C STOPS IT", CODE_RETURN
        .byte "LIST         SHOW IT", CODE_RETURN
        .byte "NEW          FORGET IT", CODE_RETURN
        .byte "SAVE ", QUOTE, "NAME", QUOTE, "  KEEP IT ON THE DRIVE", CODE_RETURN
        .byte "LOAD ", QUOTE, "NAME", QUOTE, "  GET IT BACK", CODE_RETURN
        .byte "RUN ", QUOTE, "NAME", QUOTE, "   LOAD AND START", CODE_RETURN
        .byte "DIR          LIST THE DRIVE", CODE_RETURN
        .byte "DOS ", QUOTE, "CD:A", QUOTE, "   COMMAND THE DRIVE", CODE_RETURN
        .byte "SYS $1234    CALL AN ADDRESS", CODE_RETURN, 0
        rts
.endproc

.proc lack_monitor
        print {CODE_RETURN, "THE MONITOR"}
        bra need_official_rom
.endproc

.proc lack_editor
        print {CODE_RETURN, "X16 EDIT"}
        bra need_official_rom
.endproc

.proc lack_basload
        print {CODE_RETURN, "BASLOAD"}
        bra need_official_rom
.endproc

.proc lack_menu
        print {CODE_RETURN, "THE MENU"}
        bra need_official_rom
.endproc

.proc lack_test
        print {CODE_RETURN, "TEST"}
        ; falls through
.endproc

.proc need_official_rom
        jsr PRIMM
        .byte " NEEDS THE OFFICIAL X16 ROM.", CODE_RETURN
        .byte "DROP ITS ROM.BIN ON THE PAGE, OR START", CODE_RETURN
        .byte "BEAM65 WITH --ROM ROM.BIN.", CODE_RETURN, 0
        rts
.endproc
