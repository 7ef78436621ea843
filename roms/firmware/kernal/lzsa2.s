; Decompresses a raw block of Emmanuel Marty's LZSA2 format.
;
; A block is a run of commands, each some literal bytes and then a match: a copy of earlier output.
; A command starts with the token XYZLLMMM. LL and MMM begin the two lengths, XYZ gives the form
; of the match's offset, and whatever does not fit follows in nibbles and bytes.

.include "firmware.inc"

.export memory_decompress, memory_decompress_from_func

input  = r0
output = r1

LONG_LITERALS = 3
LONG_MATCH    = 7
LONG_NIBBLE   = 15
MIN_MATCH     = 2

.zeropage

; These are apart from the shared scratch because a program's reader may call the KERNAL.
length: .res 2
offset: .res 2                          ; negative: from the output back to the match

.bss

reader: .res 2
token:  .res 1
nibble: .res 1                          ; bit 7: the low four bits are still to be used

.code

; In: r0 = block, r1 = output, which may be a VERA data port. Out: r1 = the end of the output,
; and r0 = the end of the block, where programs keep their next data. Clobbers A, X and Y.
.proc memory_decompress
        set16 reader, read_memory
        bra decompress
.endproc

; As memory_decompress, but the routine at r4 returns each byte of the block in A.
.proc memory_decompress_from_func
        copy16 r4, reader
        ; falls through
.endproc

.proc decompress
        stz nibble
command:
        jsr read_byte
        sta token
        lsr
        lsr
        lsr
        and #LONG_LITERALS
        ldx #LONG_LITERALS
        jsr read_length
        jsr copy_literals

        jsr read_offset
        lda token
        and #LONG_MATCH
        clc
        adc #MIN_MATCH
        ldx #LONG_MATCH + MIN_MATCH
        jsr read_length
        bcs done
        jsr copy_match
        bra command
done:   rts
.endproc

; Completes a length. In: A = its part in the token, X = the value that means more follows.
; Out: length, or C = 1 at the end of the block.
.proc read_length
        stz length+1
        sta length
        cpx length
        bne done
        jsr read_nibble
        tax
        clc
        adc length
        sta length
        cpx #LONG_NIBBLE
        bne done
        jsr read_byte
        clc
        adc length
        sta length
        bcc done
        beq return                      ; a sum of 256 ends the block, and 257 means a word follows
        jsr read_byte
        sta length
        jsr read_byte
        sta length+1
done:   clc
return: rts
.endproc

; Reads the match's offset, in the form that the token gives. Z is stored inverted.
.proc read_offset
        lda token
        asl
        bcs long
        bmi nine_bits
        jsr read_nibble_and_z           ; 00Z
        ldx #$FF
        bra store

nine_bits:                              ; 01Z
        asl
        asl
        lda #$FF
        rol
        eor #1
        bra low_byte

long:   bmi sixteen_bits
        jsr read_nibble_and_z           ; 10Z: 13 bits, starting where 9 bits end
        dec
        dec
        bra low_byte

sixteen_bits:
        asl
        bmi done                        ; 111 repeats the last offset
        jsr read_byte                   ; 110
low_byte:
        pha
        jsr read_byte
        plx
store:  sta offset
        stx offset+1
done:   rts
.endproc

; Out: A = 111NNNNz, from the next nibble and the token's Z inverted.
.proc read_nibble_and_z
        jsr read_nibble
        tax
        lda token
        asl
        asl
        asl
        txa
        rol
        eor #%11100001
        rts
.endproc

.proc copy_literals
next:   lda length
        ora length+1
        beq done
        jsr read_byte
        jsr write_byte
        bra next
done:   rts
.endproc

.proc copy_match
        lda output+1
        cmp #>IO_PAGE
        beq copy_match_in_vram
        clc
        lda output
        adc offset
        sta pointer
        lda output+1
        adc offset+1
        sta pointer+1
next:   lda length
        ora length+1
        beq done
        lda (pointer)
        inc16 pointer
        jsr write_byte
        bra next
done:   rts
.endproc

; The output is one of VERA's data ports, so the other port reads the match back.
.proc copy_match_in_vram
        lda VERA_CTRL
        pha
        lda output
        sec
        sbc #<VERA_DATA0
        and #CTRL_ADDRSEL
        sta VERA_CTRL
        eor #CTRL_ADDRSEL
        tax                             ; the reading port
        clc
        lda VERA_ADDR_L
        adc offset
        sta pointer
        lda VERA_ADDR_M
        adc offset+1
        sta pointer+1
        lda VERA_ADDR_H
        adc #$FF
        and #1
        tay

        lda offset                      ; a port reads ahead, so one byte behind the output it
        and offset+1                    ; would see stale data: it stays on that byte instead
        inc
        beq seek
        tya
        ora #ADDR_STEP_1
        tay
seek:   stx VERA_CTRL
        copy16 pointer, VERA_ADDR_L
        sty VERA_ADDR_H
        pla
        sta VERA_CTRL

next:   lda length
        ora length+1
        beq done
        lda VERA_DATA0,x
        jsr write_byte
        bra next
done:   rts
.endproc

; Writes A to the output and counts it off length. Keeps X and Y.
.proc write_byte
        sta (output)
        lda output+1
        cmp #>IO_PAGE
        beq count
        inc16 output
count:  dec16 length
        rts
.endproc

; Out: A = the next nibble. A byte's high nibble comes first.
.proc read_nibble
        lda nibble
        bpl fresh
        stz nibble
        and #$0F
        rts
fresh:  jsr read_byte
        pha
        ora #$80
        sta nibble
        pla
        lsr
        lsr
        lsr
        lsr
        rts
.endproc

.proc read_byte
        jmp (reader)
.endproc

.proc read_memory
        lda (input)
        inc16 input
        rts
.endproc
