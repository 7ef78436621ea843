; VERA's default palette, as its reference gives it: 16 classic colours, 16 greys, then 8 hues
; at 4 saturations, each in 7 steps of brightness. An entry is $RGB.

.include "firmware.inc"

.export palette, upload_palette

.segment "CHARSET"

palette:
        .word $000, $FFF, $800, $AFE, $C4C, $0C5, $00A, $EE7
        .word $D85, $640, $F77, $333, $777, $AF6, $08F, $BBB
        .word $000, $111, $222, $333, $444, $555, $666, $777
        .word $888, $999, $AAA, $BBB, $CCC, $DDD, $EEE, $FFF
        .word $211, $433, $644, $866, $A88, $C99, $FBB
        .word $211, $422, $633, $844, $A55, $C66, $F77
        .word $200, $411, $611, $822, $A22, $C33, $F33
        .word $200, $400, $600, $800, $A00, $C00, $F00
        .word $221, $443, $664, $886, $AA8, $CC9, $FEB
        .word $211, $432, $653, $874, $A95, $CB6, $FD7
        .word $210, $431, $651, $862, $A82, $CA3, $FC3
        .word $210, $430, $640, $860, $A80, $C90, $FB0
        .word $121, $343, $564, $786, $9A8, $BC9, $DFB
        .word $121, $342, $463, $684, $8A5, $9C6, $BF7
        .word $120, $241, $461, $582, $6A2, $8C3, $9F3
        .word $120, $240, $360, $480, $5A0, $6C0, $7F0
        .word $121, $343, $465, $686, $8A8, $9CA, $BFC
        .word $121, $242, $364, $485, $5A6, $6C8, $7F9
        .word $020, $141, $162, $283, $2A4, $3C5, $3F6
        .word $020, $041, $061, $082, $0A2, $0C3, $0F3
        .word $122, $344, $466, $688, $8AA, $9CC, $BFF
        .word $122, $244, $366, $488, $5AA, $6CC, $7FF
        .word $022, $144, $166, $288, $2AA, $3CC, $3FF
        .word $022, $044, $066, $088, $0AA, $0CC, $0FF
        .word $112, $334, $456, $668, $88A, $9AC, $BCF
        .word $112, $224, $346, $458, $56A, $68C, $79F
        .word $002, $114, $126, $238, $24A, $35C, $36F
        .word $002, $014, $016, $028, $02A, $03C, $03F
        .word $112, $334, $546, $768, $98A, $B9C, $DBF
        .word $112, $324, $436, $648, $85A, $96C, $B7F
        .word $102, $214, $416, $528, $62A, $83C, $93F
        .word $102, $204, $306, $408, $50A, $60C, $70F
        .word $212, $434, $646, $868, $A8A, $C9C, $FBE
        .word $211, $423, $635, $847, $A59, $C6B, $F7D
        .word $201, $413, $615, $826, $A28, $C3A, $F3C
        .word $201, $403, $604, $806, $A08, $C09, $F0B

; Clobbers A and X.
.proc upload_palette
        stz VERA_CTRL
        vera_seek VRAM_PALETTE
        ldx #0
first:  lda palette,x
        sta VERA_DATA0
        inx
        bne first
second: lda palette+$100,x
        sta VERA_DATA0
        inx
        bne second
        rts
.endproc
