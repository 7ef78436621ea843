; The passing of frames, and the mouse.
;
; Every wait in the game goes through wait_frame, which queues each change of the buttons with the
; place where it happened. So a click made while a card is flying is not lost, and a finger, which
; arrives and presses in one frame, needs no special case.

.include "solitaire.inc"

.export start_input, wait_frame, forget_missed_frames, next_event, wait_event, flush_events
.export event_x, event_y, event_gap
.exportzp mouse_x, mouse_y

LEFT_BUTTON     = $01
RIGHT_BUTTON    = $02
DEFAULT_POINTER = 1
QUEUE_SIZE      = 16

.zeropage
mouse_x:        .res 2          ; mouse_get fills these four bytes
mouse_y:        .res 2

.bss
last_jiffy:     .res 1
buttons:        .res 1
changed:        .res 1
since_press:    .res 1          ; frames, stopping at 255

event_x:        .res 2
event_y:        .res 2
event_gap:      .res 1          ; frames between the previous left press and this event

queue_head:     .res 1
queue_tail:     .res 1
queue_kind:     .res QUEUE_SIZE
queue_x_low:    .res QUEUE_SIZE
queue_x_high:   .res QUEUE_SIZE
queue_y_low:    .res QUEUE_SIZE
queue_y_high:   .res QUEUE_SIZE
queue_gap:      .res QUEUE_SIZE

.code

; Shows the KERNAL's pointer, which is sprite 0.
.proc start_input
        lda #DEFAULT_POINTER
        ldx #SCREEN_COLUMNS
        ldy #SCREEN_ROWS * TILE_HEIGHT / 8
        jsr mouse_config
        bra forget_missed_frames
.endproc

; After a wait for the drive, the next flight would otherwise rush to make up the time.
.proc forget_missed_frames
        jsr RDTIM
        sta last_jiffy
        rts
.endproc

; Sleeps until the KERNAL has counted a new frame, then serves the mouse, the sound and the clock.
; Clobbers the drawing variables, since the clock redraws itself.
.proc wait_frame
check:  jsr RDTIM
        cmp last_jiffy
        bne arrived
        wai
        bra check
arrived:
        inc last_jiffy          ; after a slow frame the next call does not sleep, so time is kept
        jsr poll_mouse
        jsr update_sound
        jmp tick_clock
.endproc

.proc poll_mouse
        inc since_press
        bne read
        dec since_press
read:   ldx #mouse_x
        jsr mouse_get
        tax
        eor buttons
        sta changed
        stx buttons

        and buttons
        and #RIGHT_BUTTON
        beq left
        lda #RIGHT_PRESS
        jsr queue_event
left:   lda changed
        and #LEFT_BUTTON
        beq done
        and buttons
        bne pressed
        lda #LEFT_RELEASE
        jmp queue_event
pressed:
        lda #LEFT_PRESS
        jsr queue_event
        stz since_press
done:   rts
.endproc

; In: A = kind. A full queue loses its oldest event, so every press keeps its release.
.proc queue_event
        ldx queue_tail
        sta queue_kind,x
        lda mouse_x
        sta queue_x_low,x
        lda mouse_x+1
        sta queue_x_high,x
        lda mouse_y
        sta queue_y_low,x
        lda mouse_y+1
        sta queue_y_high,x
        lda since_press
        sta queue_gap,x
        jsr following_slot
        sta queue_tail
        cmp queue_head
        bne done
        tax
        jsr following_slot
        sta queue_head
done:   rts
.endproc

; In: X = slot of the queue. Out: A = the next one. Keeps X.
.proc following_slot
        txa
        inc
        and #QUEUE_SIZE - 1
        rts
.endproc

; Out: A = the oldest event's kind, with event_x, event_y and event_gap; or 0 and Z set if none.
.proc next_event
        lda #0
        ldx queue_head
        cpx queue_tail
        beq done
        jsr following_slot
        sta queue_head
        lda queue_x_low,x
        sta event_x
        lda queue_x_high,x
        sta event_x+1
        lda queue_y_low,x
        sta event_y
        lda queue_y_high,x
        sta event_y+1
        lda queue_gap,x
        sta event_gap
        lda queue_kind,x
done:   rts
.endproc

; As next_event, but waits for one.
.proc wait_event
        jsr next_event
        bne done
        jsr wait_frame
        bra wait_event
done:   rts
.endproc

; Forgets clicks that were aimed at a screen that has gone. Keeps X and Y.
.proc flush_events
        lda queue_tail
        sta queue_head
        rts
.endproc
