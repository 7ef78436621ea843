; The title and "game over", drawn with the playfield in place of the field's top four rows.

BANNER_HEIGHT   = 11
BANNER_WIDTH    = 4             ; bytes: PF1, PF2, and both again in the mirrored half
BANNER_BYTES    = BANNER_HEIGHT * BANNER_WIDTH
BAND_LINES      = 5

; A row of a banner. The playfield shows its second and fourth bytes from bit 0 up.
.macro banner_row picture
        pixels picture, 0, 1
        pixels picture, 15, -1
        pixels picture, 16, 1
        pixels picture, 31, -1
.endmacro

.segment "KERNEL"

.proc draw_banner
        band = row_offset       ; free until the rows begin

        ldx #0
        lda mode
        .assert MODE_TITLE = 0, error, "the title is tested by Z"
        beq :+
        ldx #BANNER_BYTES
:       ldy #BANNER_ROWS * ROW_LINES - BANNER_HEIGHT * BAND_LINES - 1
margin: sta WSYNC
        dey
        bne margin
        lda #BANNER_HEIGHT
        sta band

next_band:
        ldy #BAND_LINES
line:   sta WSYNC
        lda banner_colours - 1,y
        sta COLUPF              ; 7
        lda banners,x
        sta PF1                 ; 14
        lda banners + 1,x
        sta PF2                 ; 21
        jmp :+
:       nop
        nop
        nop
        nop
        nop                     ; 34
        lda banners + 3,x
        sta PF1                 ; 41
        lda banners + 2,x
        sta PF2                 ; 48: the one cycle between the two halves
        dey
        bne line
        txa
        axs #<-BANNER_WIDTH
        dec band
        bne next_band

        sta WSYNC
        sty PF1
        sty PF2
        ldx #BANNER_ROWS * ROW_BYTES
        jmp draw_rows
.endproc

.segment "BANNERS"

banner_colours:
        .byte $24, $28, $2A, $1A, $1E

banners:
        banner_row "...#######...######...#######..."
        banner_row "...##....##....##....##........."
        banner_row "...#######.....##....##..####..."
        banner_row "...##....##....##....##....##..."
        banner_row "...#######...######...######...."
        banner_row "................................"
        banner_row "...#######...######...#######..."
        banner_row "...##....##....##....##........."
        banner_row "...##....##....##....##..####..."
        banner_row "...##....##....##....##....##..."
        banner_row "...#######...######...######...."

        banner_row "..#####...####...##...##.######."
        banner_row ".##......##..##..###.###.##....."
        banner_row ".##.###..######..##.#.##.#####.."
        banner_row ".##..##..##..##..##...##.##....."
        banner_row "..####...##..##..##...##.######."
        banner_row "................................"
        banner_row "..####...##..##..######..#####.."
        banner_row ".##..##..##..##..##......##..##."
        banner_row ".##..##..##..##..#####...#####.."
        banner_row ".##..##...####...##......##.##.."
        banner_row "..####.....##....######..##..##."
        same_page banner_colours
