; The best score, and its copy on a SaveKey in the right port, if there is one.
;
; The two are compared every 16 frames, and the lower is raised to the higher. So a record is safe
; if the power goes in mid-game, and an emulator's old state never writes over a better score.
; A round is too long for one blanking period, so it takes a step in each of up to four frames.
; Each step leaves the bus open if the next is to run, which saves a byte of RAM.

ROUND_FRAMES    = 16

; In the scratchpad, which any game may use. So the game writes only over its own record or none.
RECORD_ADDRESS  = $3B40
.define SIGNATURE "DIG"

.code

; Runs in the blanking period above the picture. Clobbers A, X, Y.
.proc keep_best
        ldx #score
        jsr raise_best
        lda frame
        and #ROUND_FRAMES - 1
        tax
        dex
        beq begin_read
        lda SWACNT
        beq done
        dex
        beq compare_record
        dex
        beq send_address
        dex
        bne done
        jmp write_record
done:   rts
.endproc

; In: X = the address of a score. Out: C clear if `best` is higher, and so stays. Clobbers A.
.proc raise_best
        lda 2,x
        cmp best + 2
        lda 1,x
        sbc best + 1
        lda 0,x
        sbc best
        bcc done
    .repeat 3, place
        lda place,x
        sta best + place
    .endrepeat
done:   rts
.endproc

; Step 1. Nothing answers if there is no SaveKey.
.proc begin_read
        jsr bus_start
        jsr send_address
        jsr bus_start
        lda #EEPROM_READ
        jsr bus_send
        beq keep_best::done
        jmp bus_stop
.endproc

; Step 3, and part of step 1.
.proc send_address
        lda #EEPROM_WRITE
        jsr bus_send
        lda #>RECORD_ADDRESS
        jsr bus_send
        lda #<RECORD_ADDRESS
        jmp bus_send
.endproc

; Step 2. Starts a write if the SaveKey is behind.
.proc compare_record
        jsr bus_receive_record
        lda record
    .repeat ::RECORD_BYTES - 1, place
        and record + 1 + place
    .endrepeat
        eor #ERASED
        bne signed
        sta record_score
        sta record_score + 1
        sta record_score + 2
        beq compare             ; always

signed:
    .repeat .strlen(SIGNATURE), place
        lda record + place
        cmp #.strat(SIGNATURE, place)
        bne done
    .endrepeat
compare:
        ldx #record_score
        jsr raise_best
        bcs done
        jmp bus_start
done:   rts
.endproc

; Step 4.
.proc write_record
    .repeat .strlen(SIGNATURE), place
        lda #.strat(SIGNATURE, place)
        jsr bus_send
    .endrepeat
    .repeat 3, place
        lda best + place
        jsr bus_send
    .endrepeat
        jmp bus_stop
.endproc
