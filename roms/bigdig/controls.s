; What the player asks for, with the stick, the button and the Reset switch.
;
; The stick works as a key of a keyboard does. A press is one order, which waits in `order` until
; the hero is free, however short the press was. It repeats only once it has been held for a while.

REPEAT_FRAMES   = 15            ; longer than any press that is meant as a single one
PATIENCE_FRAMES = 40            ; an order that is still waiting then would come as a surprise
RESTART_FRAMES  = 120

.code

; Brings `order` up to date. Clobbers A, X.
.proc read_stick
        lda #0
        bit SWCHA
        .assert STICK_RIGHT = $80 && STICK_LEFT = $40, error, "BIT reads them into N and V"
        bpl pushed
        lda #FACES_LEFT
        bvc pushed
        and order
        sta temp
        lda SWCHA
        eor #$FF
        and #STICK_DOWN | STICK_UP
        beq centred
        ora temp

pushed: ora #STICK_HELD | MOVE_DUE
        tax
        eor order
        and #WAY | STICK_HELD
        beq held
        stx order
        lda #0
        sta held_frames
held:   lda held_frames
        cmp #REPEAT_FRAMES
        bcs button
        inc held_frames

button: lda order
        bit INPT4
        bmi button_up
        and #FIRE_HELD
        bne done
        lda order
        ora #FIRE_HELD | DIG_DUE
        bne store               ; always
button_up:
        and #<~FIRE_HELD
store:  sta order
done:   rts

centred:
        lda order
        and #<~(STICK_HELD | FIRE_HELD)
        inc held_frames
        ldx held_frames
        cpx #PATIENCE_FRAMES
        bcc store
        and #FACES_LEFT
        bcs store               ; always
.endproc

; Out: `due` = `order`, with MOVE_DUE and DIG_DUE also set by a repeat. Clobbers A, X.
.proc find_due
        lda #0
        ldx held_frames
        cpx #REPEAT_FRAMES
        bcc :+
        .assert MOVE_DUE = STICK_HELD << 6 && DIG_DUE = FIRE_HELD << 6, error, "rotated into place"
        lda order
        lsr
        ror
        ror
        and #MOVE_DUE | DIG_DUE
:       ora order
        sta due
        rts
.endproc

; Clobbers A.
.proc finish_order
        lda order
        and #<~(MOVE_DUE | DIG_DUE)
        sta order
        rts
.endproc

; Out: A = `order`.
.proc forget_order
        lda order
        and #FACES_LEFT
        sta order
        rts
.endproc

; Reset starts a game at once only if there is none to lose. During one it pauses, and must be
; held to start another. Out: C set if the game is to run in this frame. Clobbers A, X, Y.
.proc read_reset
        lda order
        and #PAUSED
        tax
        .assert SWITCH_RESET = 1, error, "LSR reads it into C"
        lda SWCHB
        lsr
        bcc pressed
        txa
        bne while_paused
        rts

pressed:
        lda mode
        cmp #MODE_PLAY
        bcc restart
        txa
        bne count
        stx held_frames
        jsr forget_order
        ora #PAUSED | JUST_PAUSED | STICK_HELD
        sta order
count:  inc held_frames
        lda held_frames
        cmp #RESTART_FRAMES
        bcc done
restart:
        jsr start_game
        clc
done:   rts
.endproc

; With Reset up. The game goes on after a second press of it, or a fresh one of anything else.
; Out: C set if it does. Clobbers A, X.
.proc while_paused
        ldx held_frames
        beq others
        ldx #0
        stx held_frames
        lda order
        and #JUST_PAUSED
        beq resume
        eor order
        bne stay                ; always

others: lda SWCHB
        and #SWITCH_SELECT
        beq touched
        bit INPT4
        bpl touched
        lda SWCHA
        cmp #STICK_RIGHT | STICK_LEFT | STICK_DOWN | STICK_UP
        bcc touched
        lda order
        and #<~STICK_HELD
stay:   sta order
wait:   clc
        rts

touched:
        lda order
        and #STICK_HELD
        bne wait
resume: jsr forget_order
        sec
        rts
.endproc
