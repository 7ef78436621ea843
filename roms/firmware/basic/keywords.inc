; Every keyword, with its token and the routine that carries it out. A file that needs a table of
; them defines these four macros, and includes this list.
;
;   statement   starts a statement
;   function    is an operand, and reads its own arguments
;   math        is a function of one number, which the math library computes
;   word        is an operator, or a part of some statement
;
; The order is that of the tokens, and is also the order in which typed text is matched.

        statement $80, "END",         do_end
        statement $81, "FOR",         do_for
        statement $82, "NEXT",        do_next
        statement $83, "DATA",        do_data
        statement $84, "INPUT#",      do_input_file
        statement $85, "INPUT",       do_input
        statement $86, "DIM",         do_dim
        statement $87, "READ",        do_read
        statement $88, "LET",         do_let
        statement $89, "GOTO",        do_goto
        statement $8A, "RUN",         do_run
        statement $8B, "IF",          do_if
        statement $8C, "RESTORE",     do_restore
        statement $8D, "GOSUB",       do_gosub
        statement $8E, "RETURN",      do_return
        statement $8F, "REM",         do_rem
        statement $90, "STOP",        do_stop
        statement $91, "ON",          do_on
        statement $92, "WAIT",        do_wait
        statement $93, "LOAD",        do_load
        statement $94, "SAVE",        do_save
        statement $95, "VERIFY",      do_verify
        statement $96, "DEF",         do_def
        statement $97, "POKE",        do_poke
        statement $98, "PRINT#",      do_print_file
        statement $99, "PRINT",       do_print
        statement $9A, "CONT",        do_cont
        statement $9B, "LIST",        do_list
        statement $9C, "CLR",         do_clr
        statement $9D, "CMD",         do_cmd
        statement $9E, "SYS",         do_sys
        statement $9F, "OPEN",        do_open
        statement $A0, "CLOSE",       do_close
        statement $A1, "GET",         do_get
        statement $A2, "NEW",         do_new

        word      $A3, "TAB("
        word      $A4, "TO"
        word      $A5, "FN"
        word      $A6, "SPC("
        word      $A7, "THEN"
        word      $A8, "NOT"
        word      $A9, "STEP"
        word      $AA, "+"
        word      $AB, "-"
        word      $AC, "*"
        word      $AD, "/"
        word      $AE, "^"
        word      $AF, "AND"
        word      $B0, "OR"
        word      $B1, ">"
        word      $B2, "="
        word      $B3, "<"

        math      $B4, "SGN",         float_sgn
        math      $B5, "INT",         float_int
        math      $B6, "ABS",         float_abs
        function  $B7, "USR",         fn_usr
        function  $B8, "FRE",         fn_fre
        function  $B9, "POS",         fn_pos
        math      $BA, "SQR",         float_sqr
        math      $BB, "RND",         float_rnd
        math      $BC, "LOG",         float_log
        math      $BD, "EXP",         float_exp
        math      $BE, "COS",         float_cos
        math      $BF, "SIN",         float_sin
        math      $C0, "TAN",         float_tan
        math      $C1, "ATN",         float_atn
        function  $C2, "PEEK",        fn_peek
        function  $C3, "LEN",         fn_len
        function  $C4, "STR$",        fn_str
        function  $C5, "VAL",         fn_val
        function  $C6, "ASC",         fn_asc
        function  $C7, "CHR$",        fn_chr
        function  $C8, "LEFT$",       fn_left
        function  $C9, "RIGHT$",      fn_right
        function  $CA, "MID$",        fn_mid
        word      $CB, "GO"

; The X16's own keywords take two bytes. HBLOAD, BANNER, GEOS, TEST and CODEX are not in the Reference.
        statement $CE80, "MON",       do_mon
        statement $CE81, "DOS",       do_dos
        statement $CE82, "OLD",       do_old
        statement $CE83, "GEOS",      do_geos
        statement $CE84, "VPOKE",     do_vpoke
        statement $CE85, "VLOAD",     do_vload
        statement $CE86, "SCREEN",    do_screen
        statement $CE87, "PSET",      do_pset
        statement $CE88, "LINE",      do_line
        statement $CE89, "FRAME",     do_frame
        statement $CE8A, "RECT",      do_rect
        statement $CE8B, "CHAR",      do_char
        statement $CE8C, "MOUSE",     do_mouse
        statement $CE8D, "COLOR",     do_color
        statement $CE8E, "TEST",      do_test
        statement $CE8F, "RESET",     do_reset
        statement $CE90, "CLS",       do_cls
        statement $CE91, "CODEX",     do_codex
        statement $CE92, "LOCATE",    do_locate
        statement $CE93, "BOOT",      do_boot
        statement $CE94, "KEYMAP",    do_keymap
        statement $CE95, "BLOAD",     do_bload
        statement $CE96, "BVLOAD",    do_bvload
        statement $CE97, "BVERIFY",   do_bverify
        statement $CE98, "BANK",      do_bank
        statement $CE99, "FMINIT",    do_fminit
        statement $CE9A, "FMNOTE",    do_fmnote
        statement $CE9B, "FMDRUM",    do_fmdrum
        statement $CE9C, "FMINST",    do_fminst
        statement $CE9D, "FMVIB",     do_fmvib
        statement $CE9E, "FMFREQ",    do_fmfreq
        statement $CE9F, "FMVOL",     do_fmvol
        statement $CEA0, "FMPAN",     do_fmpan
        statement $CEA1, "FMPLAY",    do_fmplay
        statement $CEA2, "FMCHORD",   do_fmchord
        statement $CEA3, "FMPOKE",    do_fmpoke
        statement $CEA4, "PSGINIT",   do_psginit
        statement $CEA5, "PSGNOTE",   do_psgnote
        statement $CEA6, "PSGVOL",    do_psgvol
        statement $CEA7, "PSGWAV",    do_psgwav
        statement $CEA8, "PSGFREQ",   do_psgfreq
        statement $CEA9, "PSGPAN",    do_psgpan
        statement $CEAA, "PSGPLAY",   do_psgplay
        statement $CEAB, "PSGCHORD",  do_psgchord
        statement $CEAC, "REBOOT",    do_reboot
        statement $CEAD, "POWEROFF",  do_poweroff
        statement $CEAE, "I2CPOKE",   do_i2cpoke
        statement $CEAF, "SLEEP",     do_sleep
        statement $CEB0, "BSAVE",     do_bsave
        statement $CEB1, "MENU",      do_menu
        statement $CEB2, "REN",       do_ren
        statement $CEB3, "LINPUT#",   do_linput_file
        statement $CEB4, "LINPUT",    do_linput
        statement $CEB5, "BINPUT#",   do_binput_file
        statement $CEB6, "HELP",      do_help
        statement $CEB7, "BANNER",    do_banner
        statement $CEB8, "EXEC",      do_exec
        statement $CEB9, "TILE",      do_tile
        statement $CEBA, "EDIT",      do_edit
        statement $CEBB, "SPRITE",    do_sprite
        statement $CEBC, "SPRMEM",    do_sprmem
        statement $CEBD, "MOVSPR",    do_movspr
        statement $CEBE, "BASLOAD",   do_basload
        statement $CEBF, "OVAL",      do_oval
        statement $CEC0, "RING",      do_ring
        statement $CEC1, "HBLOAD",    do_hbload

        function  $CED0, "VPEEK",     fn_vpeek
        function  $CED1, "MX",        fn_mx
        function  $CED2, "MY",        fn_my
        function  $CED3, "MB",        fn_mb
        function  $CED4, "JOY",       fn_joy
        function  $CED5, "HEX$",      fn_hex
        function  $CED6, "BIN$",      fn_bin
        function  $CED7, "I2CPEEK",   fn_i2cpeek
        function  $CED8, "POINTER",   fn_pointer
        function  $CED9, "STRPTR",    fn_strptr
        function  $CEDA, "RPT$",      fn_rpt
        function  $CEDB, "MWHEEL",    fn_mwheel
        function  $CEDC, "TDATA",     fn_tdata
        function  $CEDD, "TATTR",     fn_tattr
        function  $CEDE, "MOD",       fn_mod
