; Filling, copying and checksumming. An address in the I/O page is a port, so it never advances.

.include "firmware.inc"

.export memory_fill, memory_copy, memory_crc

CRC_POLYNOMIAL = $1021                  ; CRC-16/IBM-3740

source = pointer
target = scratch

; Advances a pointer unless it is in the I/O page. Clobbers X.
.macro advance address
        .local done
        ldx address+1
        cpx #>IO_PAGE
        beq done
        inc16 address
done:
.endmacro

; Counts a 16-bit number down, or branches if it is already zero. Clobbers X.
.macro count_down count, if_zero
        .local low
        ldx count
        bne low
        ldx count+1
        beq if_zero
        dec count+1
low:    dec count
.endmacro

.code

; In: r0 = address, r1 = length, A = value. Clobbers r1, X and Y.
.proc memory_fill
        ldx r0L
        stx target
        ldx r0H
        stx target+1
        ldy #0
        cpx #>IO_PAGE
        beq port

        ldx r1H
        beq rest
page:   sta (target),y
        iny
        bne page
        inc target+1
        dex
        bne page
rest:   cpy r1L
        beq done
        sta (target),y
        iny
        bra rest

port:   ldx r1H
        ldy r1L
        beq whole
byte:   sta (target)
        dey
        bne byte
whole:  dex
        cpx #$FF
        bne byte
done:   rts
.endproc

; In: r0 = source, r1 = target, r2 = length. The two may overlap. Clobbers A, X and Y.
.proc memory_copy
        copy16 r0, source
        copy16 r1, target
        ldx r2H
        ldy #0
        lda #>IO_PAGE
        cmp r0H
        beq from_port
        cmp r1H
        beq to_port
        lda r0L
        cmp r1L
        lda r0H
        sbc r1H
        bcs upwards
        jmp copy_downwards

; Copies X pages and then r2L bytes, with the given load, store and steps to the next page.
.macro copy_loop load, store, step_1, step_2
        .local page, rest, done
        txa
        beq rest
page:   load
        store
        iny
        bne page
        step_1
        step_2
        dex
        bne page
rest:   cpy r2L
        beq done
        load
        store
        iny
        bra rest
done:   rts
.endmacro

upwards:
        copy_loop {lda (source),y}, {sta (target),y}, inc source+1, inc target+1
to_port:
        copy_loop {lda (source),y}, sta (target), inc source+1
from_port:
        cmp r1H
        beq between_ports
        copy_loop lda (source), {sta (target),y}, inc target+1
between_ports:
        copy_loop lda (source), sta (target)
.endproc

; Copies the last byte first, for a target above the source. In: X = r2H.
.proc copy_downwards
        txa
        clc
        adc source+1
        sta source+1
        txa
        clc
        adc target+1
        sta target+1
        ldy r2L
        beq page
byte:   dey
        lda (source),y
        sta (target),y
        tya
        bne byte
page:   dec source+1
        dec target+1
        dex
        cpx #$FF
        bne byte
        rts
.endproc

; In: r0 = address, r1 = length. Out: r2 = CRC. Clobbers r1, A, X and Y.
.proc memory_crc
        copy16 r0, source
        lda #$FF
        sta r2L
        sta r2H
byte:   count_down r1, done
        lda (source)
        eor r2H
        ldy #8
shift:  asl r2L
        rol
        bcc shifted
        eor #>CRC_POLYNOMIAL
        tax
        lda r2L
        eor #<CRC_POLYNOMIAL
        sta r2L
        txa
shifted:
        dey
        bne shift
        sta r2H
        advance source
        bra byte
done:   rts
.endproc
