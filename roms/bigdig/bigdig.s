; Big Dig, for the Atari 2600 (NTSC, 4K), after a design by Christopher Tumber.
;
; This file is the frame. The RIOT's timer measures both stretches in which the beam is off, and
; the blocks get whatever time the rest leaves over, so a frame has 262 lines on any board:
;
;     3  vertical sync
;    37  the best score; blocks; then making ready for the field
;   160  the field
;    62  the panel; then sound, the player, and blocks again

.include "vcs.inc"
.include "memory.inc"
.include "shapes.s"
.include "sound.s"
.include "field.s"
.include "banner.s"
.include "messages.s"
.include "panel.s"
.include "board.s"
.include "fill.s"
.include "gravity.s"
.include "rows.s"
.include "controls.s"
.include "hero.s"
.include "game.s"
.include "savekey.s"
.include "best.s"

; Times are in the timer's ticks of 64 cycles. Both long ones run out in the middle of a line.
TOP_TICKS       = 44
BOTTOM_TICKS    = 73
STEP_TICKS      = 15            ; enough for the longest step of run_gravity, and its return
PREPARE_TICKS   = 9             ; enough for prepare_field

.code

.proc reset
        cld
        ldx #0
        txa
clear:  dex                     ; the stack page mirrors both the TIA and RAM
        txs
        pha
        bne clear
        dex
        txs
        stx random
        lda #MODE_TITLE
        jsr new_game
        ; falls through
.endproc

.proc next_frame
        lda #BEAM_OFF
        sta WSYNC
        sta VSYNC
        sta VBLANK
        inc frame
        jsr next_random
        sta WSYNC
        jsr play_background
        sta WSYNC
        lda #0
        ldx #TOP_TICKS
        sta WSYNC
        sta VSYNC
        stx TIM64T

        jsr keep_best
        lda #STEP_TICKS + PREPARE_TICKS
        jsr run_gravity
        jmp prepare_field       ; the field has no stack, so it ends by jumping to finish_frame
.endproc

.proc finish_frame
        lda #BOTTOM_TICKS
        sta WSYNC
        sta TIM64T
        ldx #$FF
        txs
        jsr draw_panel
        lda #BEAM_OFF
        sta VBLANK

        jsr play_effect
        jsr run_game
        lda #STEP_TICKS
        jsr run_gravity
wait:   lda INTIM
        bne wait
        beq next_frame
.endproc

.segment "VECTORS"
        .addr reset, reset
