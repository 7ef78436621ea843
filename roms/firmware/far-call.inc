; Calls between banks. A bank that calls out needs the code that reads the call's arguments
; in its own ROM, so that part is a macro. The rest is in RAM: see kernal/far-call.s.

.global far_call

; Sets the caller's A, X and flags aside for far_call, and masks interrupts until it has them back.
.macro far_save_registers
        php
        sei
        cld
        sta far_a
        stx far_x
        pla
        sta far_p
.endmacro

; The body of JSRFAR. After the caller's JSR come an address and a bank: a ROM bank if the
; address is $C000 or more, or else a RAM bank. Registers and flags pass through both ways.
.macro jsrfar_body
        far_save_registers
        pla
        sta far_target
        clc
        adc #3
        tax
        pla
        sta far_target+1
        adc #0
        pha                             ; return past the arguments
        phx
        phy
        ldy #3
        lda (far_target),y
        sta far_bank
        dey
        lda (far_target),y
        tax
        dey
        lda (far_target),y
        ply
        sta far_target
        stx far_target+1
        cpx #>BANKED_ROM
        lda #0
        rol                             ; RAM_BANK or ROM_BANK
        tax
        jmp far_call
.endmacro

; The body of PRIMM: prints the zero-terminated text after the caller's JSR. Keeps A, X and Y.
.macro primm_body
        .local next, read, done
        pha
        phx
        tsx
next:   inc STACK+3,x                   ; the return address walks along the text
        bne read
        inc STACK+4,x
read:   lda STACK+3,x
        sta pointer
        lda STACK+4,x
        sta pointer+1
        lda (pointer)
        beq done
        jsr CHROUT
        bra next
done:   plx
        pla
        rts
.endmacro
