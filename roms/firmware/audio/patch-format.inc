; How an instrument is written in patches.s, and the 26 bytes that it becomes: the values of a
; channel's registers $20 and $38, then of $40, $48 and so on up to $F8.

; The eight ways to join the operators. A modulator colours the sound; a carrier is heard.
CHAIN = 0       ; M1 > C1 > M2 > C2
FORK  = 1       ; (M1 + C1) > M2 > C2
SIDE  = 2       ; (M1 + (C1 > M2)) > C2
MERGE = 3       ; ((M1 > C1) + M2) > C2
PAIRS = 4       ; (M1 > C1) + (M2 > C2)
FAN   = 5       ; M1 > (C1 + M2 + C2)
TRIO  = 6       ; (M1 > C1) + M2 + C2
SINES = 7       ; M1 + C1 + M2 + C2

; What the LFO does to the channel. Tremolo reaches the operators whose envelope has AM added.
DRY  = $00
VIB  = $50
TREM = $02
AM   = $80 << 16

; An operator's ratio is its multiple of the note's frequency (0 for a half), plus any of these.
UP  = $030      ; a little sharp
DN  = $070      ; a little flat
R2  = $100      ; times 1.41
R25 = $200      ; times 1.57
R3  = $300      ; times 1.73

; Levels are attenuations, in steps of 0.75 dB.
OFF = 127

; Packs an operator's four envelope registers into one number.
.macro envelope name, key_scale, attack, first_decay, first_level, second_decay, release
        .local rates
        rates = second_decay << 16 | first_decay << 8 | key_scale << 6 | attack
        name = rates << 8 | first_level << 4 | release
.endmacro

;                 KS  AR D1R D1L D2R  RR
; Sounds that last as long as the key is down:
envelope HOLD,     0, 31,  0,  0,  0,  9
envelope EVEN,     0, 31,  0,  0,  0,  4        ; a modulator's: it outlasts the release
envelope REED,     0, 20,  0,  0,  0,  9
envelope BLOW,     0, 18,  8,  1,  0,  9
envelope LIP,      0, 15,  9,  1,  0,  7
envelope BOW,      0, 15,  0,  0,  0,  8
envelope SWELL,    0, 12,  0,  0,  0,  6
envelope DRIFT,    0,  9,  0,  0,  0,  5
envelope SWEEP,    0,  8,  7,  6,  0,  4
; Sounds that fade, from the longest to the shortest:
envelope RING,     1, 31,  7, 15,  0,  7
envelope PIANO,    1, 31, 10,  3,  7,  8
envelope BASS,     0, 31,  9,  2,  7, 10
envelope CHIME,    0, 31, 10, 15,  0,  5
envelope PLUCK,    1, 31, 10, 15,  0,  8
envelope DAMP,     0, 31, 13, 15,  0,  6
envelope KNOCK,    0, 31, 16, 15,  0,  8
envelope TAP,      0, 31, 18, 15,  0,  9
envelope TICK,     0, 31, 20, 15,  0, 10
envelope CLICK,    0, 31, 23, 15,  0, 12
; Modulators that start bright and settle:
envelope MELLOW,   1, 31,  8,  4,  4,  5
envelope BITE,     1, 31, 14,  3,  5,  5
envelope SNAP,     0, 31, 18,  4,  6,  6
; Sounds that come and go by themselves:
envelope PUFF,     0, 19, 17, 15,  0,  9
envelope SCRAPE,   0, 14, 19, 15,  0, 10
envelope STROKE,   0, 13, 14, 15,  0,  8
envelope WAVE,     0,  8,  8, 15,  0,  5
envelope RISE,     0,  7, 24, 15,  0, 12

; Operators come in the order of the signal (M1, C1, M2, C2), each as a ratio, a level and an
; envelope. The registers want them as M1, M2, C1, C2.
.macro patch connection, feedback, lfo, r1, l1, e1, r2, l2, e2, r3, l3, e3, r4, l4, e4
        .byte $C0 | feedback << 3 | connection, lfo
        .lobytes (r1), (r3), (r2), (r4)
        .byte l1, l3, l2, l4
        .hibytes (e1), (e3), (e2), (e4)
        .bankbytes (e1), (e3), (e2), (e4)
        .byte >(r1) << 6 | (e1) >> 24, >(r3) << 6 | (e3) >> 24
        .byte >(r2) << 6 | (e2) >> 24, >(r4) << 6 | (e4) >> 24
        .lobytes (e1), (e3), (e2), (e4)
.endmacro
