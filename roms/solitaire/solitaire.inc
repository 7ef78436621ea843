; What every file of the game shares: cards, piles, options, the screen's layout and VRAM's.
;
; A routine may clobber A, X and Y unless its comment says that it keeps them.

.autoimport +

.include "x16.inc"

; ---- Cards: %HSSSRRRR, and 0 for no card ----

RANK_MASK       = $0F
SUIT_MASK       = $70
HIDDEN          = $80
SUIT_STEP       = $10           ; 1 hearts, 2 spades, 3 diamonds, 4 clubs
RED             = $10           ; so the odd suits are the red ones
ACE             = 1
KING            = 13
SUIT_COUNT      = 4
DECK_SIZE       = 52
STOCK_SIZE      = 24

; ---- Piles: a count, then the cards from the bottom up. Places in a pile count from 1. ----

PILE_SIZE       = 1 + DECK_SIZE
STOCK           = 0
WASTE           = 1
FOUNDATION      = 2             ; the first of four
TABLEAU         = 6             ; the first of seven
HAND            = 13            ; the cards in the air; also the number of piles on the table
TABLEAU_COUNT   = HAND - TABLEAU

; ---- Options: a byte each, holding the number of the choice ----

.struct Options
        draw        .byte
        scoring     .byte
        timed       .byte
        difficulty  .byte
        shuffle     .byte
        back        .byte       ; from here on, a change needs no new deal
        sound       .byte
.endstruct

DRAW_ONE        = 0
DRAW_THREE      = 1
STANDARD        = 0
LAS_VEGAS       = 1
EASY            = 0
MEDIUM          = 1
HARD            = 2
SWAP_SHUFFLE    = 0
FULL_SHUFFLE    = 1
OFF             = 0
ON              = 1
BACK_COUNT      = 4
RULE_OPTIONS    = Options::back ; those before it

; Copies the first options, or all of them. Clobbers A and X.
.macro copy_options source, destination, count
        .local next
        .ifblank count
        ldx #.sizeof(Options)
        .else
        ldx #count
        .endif
next:   lda source-1,x
        sta destination-1,x
        dex
        bne next
.endmacro

.macro copy_rules source, destination
        copy_options source, destination, RULE_OPTIONS
.endmacro

; Sets Z if the first `count` options are the same in both. Clobbers A and X.
.macro compare_options first, second, count
        .local next, done
        ldx #count
next:   lda first-1,x
        cmp second-1,x
        bne done
        dex
        bne next
done:
.endmacro

.macro compare_rules first, second
        compare_options first, second, RULE_OPTIONS
.endmacro

; ---- The record, which is the whole of SOLITAIRE.DAT ----

RULE_SETS       = 2 * 2 * 2 * 3 * 2
SCORE_BIAS      = $8000         ; added to each best score, so that 0 can mean none
RECENT_WINS     = 16
DEAL_ID_SIZE    = 4

.struct Record
        signature   .byte 4
        settings    .tag Options
        wins        .word
        bests       .word ::RULE_SETS
        won_deals   .byte ::RECENT_WINS * ::DEAL_ID_SIZE        ; the latest first
        checksum    .word
.endstruct

; ---- Mouse events ----

LEFT_PRESS      = 1
LEFT_RELEASE    = 2
RIGHT_PRESS     = 3

; ---- Paces: a flight takes FLIGHT_LENGTH / pace frames ----

FLIGHT_LENGTH   = 48
PACE_GLIDE      = 4
PACE_BRISK      = 6
PACE_FLICK      = 8
PACE_SNAP       = 12
PACE_SLIDE      = 24

; ---- The screen, in tiles of 8x16 pixels ----

TILE_WIDTH      = 8
TILE_HEIGHT     = 16
SCREEN_COLUMNS  = 80
SCREEN_ROWS     = 30
CARD_COLUMNS    = 8
CARD_ROWS       = 6
CARD_WIDTH      = CARD_COLUMNS * TILE_WIDTH
CARD_HEIGHT     = CARD_ROWS * TILE_HEIGHT
FIRST_COLUMN    = 3
PILE_PITCH      = 11
TOP_ROW         = 1             ; of the stock, the waste and the foundations
TABLEAU_ROW     = 8
BAR_ROW         = 28
BUTTON_ROWS     = 3
BAR_BUTTON_ROW  = SCREEN_ROWS - BUTTON_ROWS ; they stand a row taller than the bar
FAN_COLUMNS     = 3             ; between the cards of a draw of three

; ---- VRAM ----

VRAM_CARD_TILES  = $00000       ; TILES.BIN
VRAM_TABLE_TILES = $08000       ; BTILES.BIN
VRAM_TABLE_MAP   = $0A000       ; layer 0; a row of 128 entries is one page
VRAM_CARD_MAP    = $0C000       ; layer 1
VRAM_HAND        = $10000       ; the images of sprites 1-5

TABLE_LAYER     = >VRAM_TABLE_MAP
CARD_LAYER      = >VRAM_CARD_MAP

; ---- Controls: a rectangle of tiles that answers to the mouse. A zero ends a list of them. ----

.struct Control
        column  .byte
        row     .byte
        width   .byte
        height  .byte
        label   .addr
        value   .word           ; a button's routine, or a choice's option and number
.endstruct

.macro control_entry left, top, columns, rows, caption, meaning
        .local caption_text
        .byte left, top, columns, rows
        .addr caption_text
        .word meaning
        .pushseg
        .segment "LABELS"
caption_text:
        .asciiz caption
        .popseg
.endmacro

.macro button left, top, caption, routine
        control_entry left, top, .strlen(caption) + 2, BUTTON_ROWS, caption, routine
.endmacro

; ---- Shorthands ----

.globalzp pile, picture, text, control, number, column, row, width, height, layer, tint

; Puts a 16-bit constant in A (low) and X (high).
.macro ldax value
        lda #<(value)
        ldx #>(value)
.endmacro

; Stores A (low) and X (high).
.macro stax address
        sta address
        stx address+1
.endmacro

; Sets `column` and `row`. Clobbers A.
.macro locate left, top
        lda #left
        sta column
        lda #top
        sta row
.endmacro

; Sets `width` and `height`. Clobbers A.
.macro extent columns, rows
        lda #columns
        sta width
        lda #rows
        sta height
.endmacro

; Chooses the layer to draw on, and what to add to each entry's palette. Clobbers A.
.macro pen map_page, palette
        lda #map_page
        sta layer
        lda #<(palette)
        sta tint
.endmacro
