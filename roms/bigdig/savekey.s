; The SaveKey's I2C bus, on two pins of the right port. SWCHA drives the clock. The data line is
; held low by making its pin an output, and is otherwise free for the EEPROM to pull down.
; SWACNT is 0 only while the bus is closed. A byte takes about 250 cycles.

SDA             = %0100
SCL             = %1000

EEPROM_WRITE    = $A0
EEPROM_READ     = $A1
ERASED          = $FF

.code

; Also starts again on a bus that is open. Clobbers A, X.
.proc bus_start
        ldx #0
        stx SWCHA
        ldx #SCL
        stx SWACNT
        lda #SCL                ; Stella plugs in a SaveKey when it finds these four instructions
        sta SWCHA
        lda #SCL | SDA
        sta SWACNT
        rts
.endproc

; In: A = byte. Out: Z set if the EEPROM acknowledged it. Clobbers A, X, Y.
.proc bus_send
        ldx #0
        ldy #SCL
        sec                     ; this bit follows the byte out, and marks its end
        rol
        sta temp
next:   stx SWCHA
        tya
        bcs :+
        lda #SCL | SDA
:       sta SWACNT
        sty SWCHA
        asl temp
        bne next

        stx SWCHA
        sty SWACNT
        sty SWCHA
        lda SWCHA
        and #SDA
        rts
.endproc

; Reads `record`, and closes the bus. Clobbers A, X, Y.
.proc bus_receive_record
        ldy #SCL
        ldx #<-RECORD_BYTES
next_byte:
        stx centre
        ldx #0
        stx SWCHA
        sty SWACNT
        lda #1                  ; this bit leads the byte in, and marks its end
        sta temp
next:   stx SWCHA
        sty SWCHA
        lda SWCHA
        and #SDA
        cmp #SDA
        rol temp
        bcc next

        stx SWCHA
        ldx centre
        lda temp
        sta z:record + RECORD_BYTES,x   ; zero-page indexing wraps, so X counts up to 0
        inx
        beq last
        lda #SCL | SDA          ; acknowledging a byte asks for another
        sta SWACNT
        sty SWCHA
        bne next_byte           ; always
last:   sty SWCHA
        ; falls through
.endproc

; Clobbers A, X.
.proc bus_stop
        ldx #0
        stx SWCHA
        lda #SCL | SDA
        sta SWACNT
        lda #SCL
        sta SWCHA
        stx SWACNT
        rts
.endproc
