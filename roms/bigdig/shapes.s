; Pictures and colours. The display counts its lines down, so each shape is stored bottom first.

SHAPE_LINES     = 13
GLYPH_LINES     = 7
GLYPH_METRES    = 10
GLYPH_HEART     = 11
GOLD            = $18

; Sets pixel_bits from eight characters of a picture, starting at `first` with bit 7.
.macro read_pixels picture, first, direction
        pixel_bits .set 0
    .repeat 8, pixel
        pixel_bits .set (pixel_bits << 1) | (.strat(picture, first + direction * pixel) = '#')
    .endrepeat
.endmacro

; The same, stored as a byte.
.macro pixels picture, first, direction
        read_pixels picture, first, direction
        .byte pixel_bits
.endmacro

; A sheet draws shapes side by side. Its rows wait in symbols until end_sheet stores each shape.
sheet_lines .set 0

.macro sheet_row picture
        spaced_row picture, 9
.endmacro

; The same, with `pitch` characters from one shape to the next.
.macro spaced_row picture, pitch
    .repeat (.strlen(picture) + 1) / pitch, shape
        read_pixels picture, pitch * shape, 1
        .ident(.sprintf("sheet_%d_%d", shape, sheet_lines)) .set pixel_bits
    .endrepeat
        sheet_lines .set sheet_lines + 1
.endmacro

.macro end_sheet shapes
    .repeat shapes, shape
      .repeat sheet_lines, line
        .byte .ident(.sprintf("sheet_%d_%d", shape, sheet_lines - 1 - line))
      .endrepeat
    .endrepeat
        sheet_lines .set 0
.endmacro

.segment "SHAPES"

no_shape:
        .res SHAPE_LINES, 0

hero_standing:
hero_striding     = hero_standing + 1 * SHAPE_LINES
hero_leaning      = hero_standing + 2 * SHAPE_LINES
hero_digging      = hero_standing + 3 * SHAPE_LINES
hero_digging_down = hero_standing + 4 * SHAPE_LINES
hero_reaching     = hero_standing + 5 * SHAPE_LINES
chalice           = hero_standing + 6 * SHAPE_LINES
        sheet_row "..###... ..###... ..###... ..###... ..###... ..###... ........"
        sheet_row "..###... ..###... ..###... ..###... ..###... ..###... ########"
        sheet_row ".######. .######. .######. .######. .######. .######. #.####.#"
        sheet_row "..##.#.. ..##.#.. ..##.#.. ..##.#.. ..##.#.. #.##.#.# #.####.#"
        sheet_row "..#####. ..#####. ..#####. ..####.. ..#####. #.####.# #.####.#"
        sheet_row "..###... ..###... ..###... ..###.#. ..###... #.###..# .######."
        sheet_row ".#####.. .####... ..#####. .####..# .#####.. .######. ..####.."
        sheet_row "#.###.#. #.####.. ..###... .####### .######. ..###... ...##..."
        sheet_row "#.###.#. #.###.#. ..#####. .####..# ..###.#. ..###... ...##..."
        sheet_row "..###... ..###... .####... ..###.#. ..###.#. ..###... ...##..."
        sheet_row "..#.#... .##.##.. .#..#... .##.##.. .##.#.#. .##.##.. ..####.."
        sheet_row "..#.#... .#...#.. #...#... .#...#.. .#.#.#.# .#...#.. .######."
        sheet_row "..##.##. .##..##. ##..##.. .##..##. .##.###. ##...##. ........"
        end_sheet 7

font:
        sheet_row "..####.. ...##... ..####.. ..####.. ....##.. .######."
        sheet_row ".##..##. ..###... .#...##. .#...##. ...###.. .##....."
        sheet_row ".##..##. ...##... .....##. .....##. ..#.##.. .#####.."
        sheet_row ".##..##. ...##... ..####.. ...###.. .#..##.. .....##."
        sheet_row ".##..##. ...##... .##..... .....##. .######. .....##."
        sheet_row ".##..##. ...##... .##..... .#...##. ....##.. .#...##."
        sheet_row "..####.. ..####.. .######. ..####.. ....##.. ..####.."
        end_sheet 6
        sheet_row "..####.. .######. ..####.. ..####.. ........ ........"
        sheet_row ".##..... .....##. .##..##. .##..##. ........ ...##.##"
        sheet_row ".##..... ....##.. .##..##. .##..##. ........ ...#####"
        sheet_row ".#####.. ...##... ..####.. ..#####. ####.... ...#####"
        sheet_row ".##..##. ...##... .##..##. .....##. #.#.#... ....###."
        sheet_row ".##..##. ...##... .##..##. .....##. #.#.#... .....#.."
        sheet_row "..####.. ...##... ..####.. ..####.. #.#.#... ........"
        end_sheet 6

; From his boots to his hat.
hero_colours:
        .byte $26, $98, $98, $24, $EA, $EC, $EC, $3A, $3C, $3C, $28, $26, $2A

; ANDed with the blocks' colours, from the bottom line up. Full luminance gets a bright top and a
; dark foot. Without bit 3 the top goes dark, and without bit 1 the foot, which makes a block seem
; to sink or rise. Brown has so few bits that it comes out in stripes.
shading:
        .byte $F2, $F2, $F4, $F4, $F6, $F4, $F6, $F4, $F6, $F6, $F6, $F8, $FA

; By nybble. The two take turns, and so the flagged blocks wobble.
risen_palette:
        .byte $00, $4E, $CE, $8E, $1E, $6E, $22, $00
        .byte $00, $4C, $CC, $8C, $1C, $6C, $2C, $00
sunken_palette:
        .byte $00, $4E, $CE, $8E, $1E, $6E, $22, $00
        .byte $00, $46, $C6, $86, $16, $66, $22, $00
        same_page no_shape
