; The functions that tell where things are in memory, and MOD.

.include "basic/basic.inc"

.import read_place, collect_strings
.export fn_fre, fn_pointer, fn_strptr, fn_mod

.segment "BASIC"

; FRE(anything): the bytes between the arrays and the strings, once the dead strings are gone.
.proc fn_fre
        jsr read_unused_argument
        jsr_far collect_strings
        lda strings_start
        sec
        sbc arrays_end
        tax
        lda strings_start+1
        sbc arrays_end+1
        tay
        jmp return_word
.endproc

; POINTER(variable)
.proc fn_pointer
        jsr read_bracketed_place
        ldx variable
        ldy variable+1
        jmp return_word
.endproc

; STRPTR(variable$)
.proc fn_strptr
        jsr read_bracketed_place
        bit variable_type
        bpl mismatch
        ldy #Descriptor::body
        lda (variable),y
        tax
        iny
        lda (variable),y
        tay
        jmp return_word
mismatch:
        jmp type_mismatch
.endproc

; Out: as from read_place.
.proc read_bracketed_place
        jsr expect_open
        jsr read_place
        jmp expect_close
.endproc

; MOD(dividend, divisor), of signed words. The result has the dividend's sign.
.proc fn_mod
        dividend  = cursor
        divisor   = limit
        remainder = temp
        jsr expect_open
        jsr read_signed
        phy
        phx
        jsr read_next_signed
        jsr expect_close
        jsr magnitude
        stx divisor
        sty divisor+1
        tya
        ora divisor
        beq by_zero
        plx
        ply
        php                             ; N = the dividend's sign
        jsr magnitude
        stx dividend
        sty dividend+1

        stz remainder
        stz remainder+1
        ldx #16
next:   asl dividend
        rol dividend+1
        rol remainder
        rol remainder+1
        lda remainder
        sec
        sbc divisor
        tay
        lda remainder+1
        sbc divisor+1
        bcc step
        sty remainder
        sta remainder+1
step:   dex
        bne next

        ldx remainder
        ldy remainder+1
        jsr return_word
        plp
        bpl done
        jmp float_negate
done:   rts
by_zero:
        raise DIVISION_BY_ZERO
.endproc

; Drops the sign of X/Y.
.proc magnitude
        tya
        bpl done
        eor #$FF
        tay
        txa
        eor #$FF
        tax
        inx
        bne done
        iny
done:   rts
.endproc
