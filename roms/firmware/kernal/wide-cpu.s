; Tells whether a program that has crashed was written for the 65C816.
;
; Such a program starts with CLC, XCE, and widens its registers with REP. The 65C02 takes XCE and REP
; for NOPs, and so reads a 16-bit operand's second byte as an instruction. Nothing is left to show
; for that but the crash, so this looks through the program for the switch. One that tests the
; processor first has chosen its 65C02 code, and its crash has some other cause.

.include "firmware.inc"

.import variables_start
.export is_for_65c816

FIRST_USER_BYTE = $0400
FIRST_PRG_BYTE  = $0801
LOOK_AHEAD      = 32

OPCODE_CLC = $18
OPCODE_BVC = $50
OPCODE_BVS = $70
OPCODE_BCC = $90
OPCODE_BCS = $B0
OPCODE_CLV = $B8
OPCODE_REP = $C2
OPCODE_SEP = $E2
OPCODE_XCE = $FB

FLAGS_WIDTH = $30

switches = scratch                      ; bit 7: a switch has been found

.segment "ANNEX"

branches:
        .byte OPCODE_BCC, OPCODE_BCS, OPCODE_BVC, OPCODE_BVS
BRANCH_COUNT = * - branches

; In: end_address = where the crash was. Out: C = 1 if the program switches and never tests.
; The RAM below a PRG holds noise unless the crash was there, and is then searched as far as that.
.proc is_for_65c816
        stz switches
        set16 pointer, FIRST_PRG_BYTE
        lda end_address+1
        cmp #>FIRST_USER_BYTE
        bcc next
        cmp #>FIRST_PRG_BYTE
        bcs next
        set16 pointer, FIRST_USER_BYTE
next:   lda pointer+1
        cmp #>FIRST_PRG_BYTE
        bcs look
        cmp end_address+1
        bne look
        lda pointer
        cmp end_address
        beq done
look:   ldy #1
        lda (pointer)
        cmp #OPCODE_CLC
        beq cleared
        cmp #OPCODE_CLV
        bne step
cleared:
        lda (pointer),y
        cmp #OPCODE_SEP
        beq sets_flag
        cmp #OPCODE_XCE
        bne step
        jsr follow_switch
        bra judge
sets_flag:
        jsr follow_sep
judge:  bcs tests

step:   inc16 pointer
        lda pointer+1
        cmp #>IO_PAGE - 1
        bcs done
        cmp variables_start+1
        bcc next
        bne done
        lda pointer
        cmp variables_start
        bcc next
done:   asl switches
        rts
tests:  clc
        rts
.endproc

; In: (pointer),Y at an XCE. Out: C = 1 if what follows asks whether it worked, or switches straight back.
.proc follow_switch
next:   iny
        lda (pointer),y
        jsr is_branch
        bcs done
        cmp #OPCODE_XCE
        beq done
        cmp #OPCODE_REP
        bne other
        iny
        lda (pointer),y
        dey
        bit #FLAGS_WIDTH
        bne found
other:  tya                             ; or has the crash come this soon?
        clc
        adc pointer
        tax
        lda pointer+1
        adc #0
        cpx end_address
        bne step
        cmp end_address+1
        beq found
step:   cpy #LOOK_AHEAD
        bne next
        clc
done:   rts

found:  lda #$80
        sta switches
        clc
        rts
.endproc

; The usual test clears a flag, has SEP set it, and branches.
; In: (pointer),Y at that SEP. Out: C = 1 if the branch follows.
.proc follow_sep
        iny
        iny
        lda (pointer),y
        ; falls through
.endproc

; Out: C = 1 if opcode A branches on the carry or on overflow. Keeps A and Y.
.proc is_branch
        ldx #BRANCH_COUNT - 1
next:   cmp branches,x
        beq done
        dex
        bpl next
        clc
done:   rts
.endproc
