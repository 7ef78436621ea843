; The 163 instruments: General MIDI's 128, then the sounds of the drum kit. patch-format.inc
; explains the columns.

.include "audio/audio.inc"
.include "audio/patch-format.inc"

.export patch_low, patch_high

.segment "AUDIO"

patch_low:
        .repeat PATCH_COUNT, number
        .lobytes patches + number * PATCH_SIZE
        .endrepeat
patch_high:
        .repeat PATCH_COUNT, number
        .hibytes patches + number * PATCH_SIZE
        .endrepeat

;     joined FB LFO  M1                  C1                  M2                  C2
patches:
; Pianos
patch PAIRS, 5, DRY, 1,     31, MELLOW,  1,     11, PIANO,   3+UP,  42, BITE,    1+DN,  13, PIANO   ; 0 Acoustic Grand Piano
patch PAIRS, 6, DRY, 1,     27, MELLOW,  1,     11, PIANO,   4+UP,  36, BITE,    1+DN,  13, PIANO   ; 1 Bright Acoustic Piano
patch MERGE, 4, DRY, 5,     44, BITE,    1,     33, MELLOW,  3+UP,  38, MELLOW,  1,      6, PIANO   ; 2 Electric Grand Piano
patch PAIRS, 5, DRY, 1+UP,  28, MELLOW,  1+UP,  12, PIANO,   3+DN,  34, BITE,    1+DN,  12, PIANO   ; 3 Honky-tonk Piano
patch PAIRS, 3, DRY, 1,     35, MELLOW,  1,      9, PIANO,   9,     52, TAP,     1+UP,  16, PLUCK   ; 4 Electric Piano 1
patch PAIRS, 4, DRY, 1+DN,  32, MELLOW,  1+DN,  11, PIANO,   14,    42, DAMP,    1+UP,  13, PIANO   ; 5 Electric Piano 2
patch PAIRS, 6, DRY, 3,     24, EVEN,    1,     13, PLUCK,   5,     28, EVEN,    2+UP,  15, PLUCK   ; 6 Harpsichord
patch SIDE,  6, DRY, 1,     26, BITE,    7,     36, SNAP,    3,     30, MELLOW,  1,      7, BASS    ; 7 Clavinet

; Tuned percussion
patch PAIRS, 0, DRY, 7,     48, TAP,     1,      9, DAMP,    1,     60, EVEN,    4,     26, KNOCK   ; 8 Celesta
patch SINES, 0, DRY, 1,     10, CHIME,   2+R2,  22, DAMP,    4+R2,  24, KNOCK,   9,     26, TAP     ; 9 Glockenspiel
patch PAIRS, 0, DRY, 5+R2,  42, KNOCK,   1,     10, CHIME,   9,     46, TICK,    2+UP,  22, DAMP    ; 10 Music Box
patch TRIO,  0, TREM, 10,    50, TAP,     1,      9, RING+AM, 4,     24, DAMP+AM, 1+UP,  24, RING    ; 11 Vibraphone
patch TRIO,  0, DRY, 3,     40, TICK,    1,      6, DAMP,    4,     22, TAP,     10,    32, CLICK   ; 12 Marimba
patch TRIO,  0, DRY, 5,     36, CLICK,   1,      7, KNOCK,   3,     16, TAP,     7,     26, TICK    ; 13 Xylophone
patch PAIRS, 0, DRY, 2+R3,  31, CHIME,   1,     12, CHIME,   5+R2,  38, DAMP,    2+DN,  15, CHIME   ; 14 Tubular Bells
patch PAIRS, 4, DRY, 3+UP,  30, BITE,    1+UP,  12, PLUCK,   2+DN,  29, BITE,    1+DN,  12, CHIME   ; 15 Dulcimer

; Organs
patch SINES, 0, VIB, 0,     19, HOLD,    1,     16, HOLD,    2+UP,  20, HOLD,    3,     22, HOLD    ; 16 Drawbar Organ
patch SINES, 0, VIB, 0,     19, HOLD,    1,     15, HOLD,    2+DN,  24, HOLD,    3,     14, KNOCK   ; 17 Percussive Organ
patch TRIO,  6, VIB, 1,     30, EVEN,    1+UP,  15, HOLD,    0,     17, HOLD,    3+DN,  19, HOLD    ; 18 Rock Organ
patch FAN,   4, DRY, 2,     38, EVEN,    0,     18, BOW,     1+UP,  16, REED,    4+DN,  20, REED    ; 19 Church Organ
patch PAIRS, 5, DRY, 1,     31, EVEN,    1,     12, BOW,     2,     36, EVEN,    2+UP,  19, BOW     ; 20 Reed Organ
patch PAIRS, 6, DRY, 1+UP,  28, EVEN,    2+UP,  14, REED,    1+DN,  27, EVEN,    1+DN,  14, BOW     ; 21 Accordion
patch MERGE, 6, DRY, 1,     32, EVEN,    2,     34, REED,    1,     30, LIP,     2,      8, BLOW    ; 22 Harmonica
patch PAIRS, 6, DRY, 0,     30, EVEN,    1,     14, REED,    3,     31, EVEN,    1+UP,  14, BLOW    ; 23 Bandoneon

; Guitars
patch MERGE, 3, DRY, 4,     44, TAP,     1,     35, BITE,    3,     46, DAMP,    1,      6, PLUCK   ; 24 Nylon Guitar
patch MERGE, 5, DRY, 7,     40, DAMP,    1,     31, BITE,    3+UP,  35, MELLOW,  1,      6, PLUCK   ; 25 Steel Guitar
patch PAIRS, 2, DRY, 1,     36, BITE,    1,      8, PLUCK,   3,     42, TAP,     2,     22, DAMP    ; 26 Jazz Guitar
patch SIDE,  5, DRY, 1,     33, MELLOW,  5,     40, BITE,    3,     36, MELLOW,  1,      6, PIANO   ; 27 Clean Guitar
patch PAIRS, 5, DRY, 1,     27, TAP,     1,      7, KNOCK,   3,     34, CLICK,   1,     16, TAP     ; 28 Muted Guitar
patch MERGE, 6, DRY, 1,     28, EVEN,    2,     30, MELLOW,  3,     31, EVEN,    1,      9, BASS    ; 29 Overdriven Guitar
patch CHAIN, 6, DRY, 3,     30, EVEN,    1+UP,  28, EVEN,    1,     22, EVEN,    1,     10, BASS    ; 30 Distortion Guitar
patch PAIRS, 3, DRY, 2,     40, BITE,    2,      9, PIANO,   4,     44, DAMP,    4+UP,  22, PLUCK   ; 31 Guitar Harmonics

; Basses
patch PAIRS, 2, DRY, 1,     33, BITE,    1,      7, BASS,    2,     38, TICK,    1,     18, DAMP    ; 32 Acoustic Bass
patch MERGE, 4, DRY, 3,     42, TAP,     1,     31, BITE,    1,     38, MELLOW,  1,      5, BASS    ; 33 Fingered Bass
patch MERGE, 5, DRY, 7,     34, TICK,    1,     28, BITE,    2,     37, MELLOW,  1,      5, BASS    ; 34 Picked Bass
patch PAIRS, 4, DRY, 1,     32, LIP,     1,      9, BASS,    1+UP,  37, SWEEP,   2,     20, BASS    ; 35 Fretless Bass
patch SIDE,  5, DRY, 1,     28, BITE,    9,     31, TICK,    1,     29, SNAP,    1,      5, BASS    ; 36 Slap Bass 1
patch SIDE,  6, DRY, 1,     27, SNAP,    12,    30, TAP,     3,     31, SNAP,    1,      5, BASS    ; 37 Slap Bass 2
patch PAIRS, 7, DRY, 1,     24, BITE,    1,      9, BASS,    1,     26, SNAP,    1+UP,  15, BASS    ; 38 Synth Bass 1
patch PAIRS, 6, DRY, 2,     24, SNAP,    1,      9, HOLD,    1,     30, BITE,    0,     15, BASS    ; 39 Synth Bass 2

; Strings
patch SIDE,  7, VIB, 1,     28, EVEN,    5,     50, EVEN,    3,     42, EVEN,    1,      8, BOW     ; 40 Violin
patch SIDE,  7, VIB, 1,     30, EVEN,    4,     48, EVEN,    2,     42, EVEN,    1,      8, BOW     ; 41 Viola
patch SIDE,  7, VIB, 1,     29, REED,    3,     44, EVEN,    1,     40, LIP,     1,      7, BOW     ; 42 Cello
patch SIDE,  6, VIB, 1,     27, REED,    2,     42, EVEN,    1,     36, LIP,     1,      6, BOW     ; 43 Contrabass
patch PAIRS, 7, VIB+TREM, 1+UP,  28, EVEN,    1+UP,  12, BOW+AM,  1+DN,  30, EVEN,    1+DN,  13, BOW+AM  ; 44 Tremolo Strings
patch PAIRS, 5, DRY, 1,     30, TAP,     1+UP,  10, KNOCK,   2,     38, TICK,    1+DN,  12, KNOCK   ; 45 Pizzicato Strings
patch PAIRS, 2, DRY, 1,     38, DAMP,    1,      9, CHIME,   2,     40, TAP,     1+UP,  17, PLUCK   ; 46 Orchestral Harp
patch TRIO,  6, DRY, 0+R2,  24, TAP,     1,      8, DAMP,    1+R25, 22, DAMP,    0+R3,  20, KNOCK   ; 47 Timpani

; Ensembles
patch PAIRS, 7, VIB, 1+UP,  27, EVEN,    1+UP,  12, BOW,     1+DN,  29, EVEN,    1+DN,  14, BOW     ; 48 String Ensemble 1
patch PAIRS, 7, VIB, 1+UP,  29, EVEN,    1+UP,  12, SWELL,   1+DN,  32, EVEN,    1+DN,  14, SWELL   ; 49 String Ensemble 2
patch FAN,   7, VIB, 1,     27, EVEN,    1+UP,  16, BOW,     1+DN,  17, SWELL,   2,     24, SWELL   ; 50 Synth Strings 1
patch FAN,   6, VIB, 1,     31, SWELL,   1+UP,  16, SWELL,   1+DN,  17, SWELL,   2+UP,  22, DRIFT   ; 51 Synth Strings 2
patch FAN,   3, VIB, 1,     42, EVEN,    1+DN,  13, BOW,     2+UP,  19, BOW,     3,     22, SWELL   ; 52 Choir Aahs
patch TRIO,  2, DRY, 1,     36, SNAP,    1,     10, BLOW,    2+UP,  24, BLOW,    3,     38, PUFF    ; 53 Voice Doos
patch PAIRS, 3, VIB, 2,     43, EVEN,    1+UP,  11, BOW,     1,     44, EVEN,    3+DN,  23, BOW     ; 54 Synth Voice
patch FAN,   7, DRY, 0,     21, MELLOW,  1+UP,  13, DAMP,    2+DN,  15, DAMP,    3,     17, KNOCK   ; 55 Orchestra Hit

; Brass
patch SIDE,  7, VIB, 1,     25, BLOW,    2,     50, PUFF,    1,     38, LIP,     1,      7, BLOW    ; 56 Trumpet
patch PAIRS, 6, DRY, 1,     25, LIP,     1,      9, BLOW,    1,     31, LIP,     1+UP,  19, BLOW    ; 57 Trombone
patch PAIRS, 5, DRY, 1,     30, LIP,     1,      7, BLOW,    2,     42, PUFF,    1,     20, BLOW    ; 58 Tuba
patch PAIRS, 6, VIB, 1,     27, BLOW,    3,     13, BLOW,    1,     26, LIP,     2,     17, BLOW    ; 59 Muted Trumpet
patch PAIRS, 4, DRY, 1,     33, LIP,     1+UP,  11, BOW,     1,     38, LIP,     1+DN,  14, BLOW    ; 60 French Horn
patch FAN,   7, DRY, 1,     24, LIP,     1+UP,  15, BLOW,    1+DN,  15, BLOW,    2,     24, BLOW    ; 61 Brass Section
patch PAIRS, 7, DRY, 1+UP,  23, LIP,     1+UP,  12, REED,    1+DN,  25, LIP,     1+DN,  13, REED    ; 62 Synth Brass 1
patch PAIRS, 6, DRY, 1+UP,  28, BLOW,    1+UP,  12, REED,    1+DN,  28, SWELL,   1+DN,  13, BOW     ; 63 Synth Brass 2

; Reeds
patch SIDE,  5, VIB, 1,     33, BLOW,    1,     42, EVEN,    2,     38, REED,    1,      7, BLOW    ; 64 Soprano Sax
patch SIDE,  6, VIB, 1,     30, BLOW,    1,     36, EVEN,    3,     38, REED,    1,      7, BLOW    ; 65 Alto Sax
patch SIDE,  6, VIB, 1,     27, BLOW,    1,     33, EVEN,    4,     39, LIP,     1,      7, BLOW    ; 66 Tenor Sax
patch SIDE,  7, DRY, 1,     26, BLOW,    2,     34, EVEN,    3,     34, LIP,     1,      7, BLOW    ; 67 Baritone Sax
patch PAIRS, 3, VIB, 1,     35, EVEN,    3,     15, REED,    1,     36, EVEN,    1,     14, REED    ; 68 Oboe
patch PAIRS, 3, VIB, 1,     36, EVEN,    2,     13, BLOW,    1,     38, EVEN,    1,     15, BLOW    ; 69 English Horn
patch PAIRS, 4, DRY, 1,     31, EVEN,    4,     17, BLOW,    1,     35, REED,    2,     11, BLOW    ; 70 Bassoon
patch MERGE, 4, VIB, 2,     44, EVEN,    2,     35, REED,    4,     50, REED,    1,      7, BLOW    ; 71 Clarinet

; Pipes
patch TRIO,  3, DRY, 1,     48, EVEN,    1,      8, BLOW,    2,     36, BLOW,    3,     40, PUFF    ; 72 Piccolo
patch TRIO,  5, VIB, 1,     41, BLOW,    1,      8, BOW,     2+UP,  30, BLOW,    3,     36, PUFF    ; 73 Flute
patch PAIRS, 2, DRY, 2,     48, EVEN,    1,      8, REED,    3,     40, TICK,    2,     32, PUFF    ; 74 Recorder
patch PAIRS, 7, DRY, 9,      0, EVEN,    3,     34, PUFF,    2,     43, BLOW,    1,      8, BLOW    ; 75 Pan Flute
patch PAIRS, 7, DRY, 7,      0, EVEN,    1,     42, BLOW,    2,     52, LIP,     1,      7, BOW     ; 76 Blown Bottle
patch PAIRS, 7, DRY, 11,     0, EVEN,    2,     33, STROKE,  1,     39, SWELL,   1,      8, BOW     ; 77 Shakuhachi
patch SINES, 0, VIB, 1,    OFF, HOLD,    1,    OFF, HOLD,    2,     50, BOW,     1,      7, BOW     ; 78 Whistle
patch PAIRS, 0, DRY, 2,     54, REED,    1,      7, REED,    1,    OFF, HOLD,    3,     42, PUFF    ; 79 Ocarina

; Synthesizer leads
patch PAIRS, 6, VIB, 2,     28, EVEN,    1,      9, HOLD,    2,     36, EVEN,    1+UP,  22, HOLD    ; 80 Square
patch PAIRS, 7, VIB, 1,     25, EVEN,    1,      9, HOLD,    1,     30, EVEN,    1+UP,  22, HOLD    ; 81 Sawtooth
patch SINES, 0, VIB, 7,     52, HOLD,    5,     44, HOLD,    3,     32, HOLD,    1,      7, HOLD    ; 82 Triangle
patch PAIRS, 7, VIB, 8,      0, EVEN,    4,     22, TICK,    1,    OFF, HOLD,    1,      7, REED    ; 83 Chiff and Sine
patch MERGE, 6, VIB, 1,     29, MELLOW,  3,     29, EVEN,    2+UP,  31, BITE,    1,      8, HOLD    ; 84 Charang
patch FAN,   4, VIB, 1,     39, EVEN,    1,     13, REED,    3+UP,  22, BLOW,    4+DN,  28, BLOW    ; 85 Voice Lead
patch PAIRS, 6, VIB, 1,     27, EVEN,    1,     12, HOLD,    3,     31, EVEN,    3+UP,  17, HOLD    ; 86 Fifths
patch PAIRS, 7, VIB, 1,     25, MELLOW,  1+UP,  12, HOLD,    0,     28, BITE,    0,     13, HOLD    ; 87 Solo

; Pads
patch PAIRS, 5, VIB, 1+DN,  34, SWELL,   1+DN,  12, SWELL,   5,     38, CHIME,   2+UP,  14, CHIME   ; 88 Fantasia
patch PAIRS, 4, VIB, 1+UP,  37, DRIFT,   1+UP,  12, SWELL,   1+DN,  39, EVEN,    1+DN,  13, SWELL   ; 89 Warm
patch PAIRS, 7, VIB, 1+UP,  26, MELLOW,  1+UP,  12, REED,    2+DN,  31, MELLOW,  1+DN,  14, REED    ; 90 Polysynth
patch FAN,   2, VIB, 1,     44, SWELL,   1+UP,  13, SWELL,   2+DN,  20, DRIFT,   4,     28, DRIFT   ; 91 Choir
patch PAIRS, 0, DRY, 4,     44, DRIFT,   1+UP,  11, SWELL,   3,     46, SWEEP,   2+DN,  19, DRIFT   ; 92 Bowed
patch PAIRS, 4, DRY, 2+R3,  35, SWEEP,   1,     12, SWELL,   5+UP,  36, DRIFT,   1+DN,  14, SWELL   ; 93 Metallic
patch FAN,   5, VIB, 2,     38, DRIFT,   1+DN,  14, SWELL,   3+UP,  22, DRIFT,   5,     28, DRIFT   ; 94 Halo
patch PAIRS, 7, VIB, 1+UP,  23, SWEEP,   1+UP,  12, SWELL,   2+DN,  27, SWEEP,   1+DN,  14, SWELL   ; 95 Sweep

; Synthesizer effects
patch PAIRS, 0, DRY, 6+R2,  32, TICK,    2,     12, DAMP,    3,     42, DAMP,    1+UP,  13, CHIME   ; 96 Raindrop
patch PAIRS, 6, VIB, 1,     29, SWEEP,   1+UP,  12, DRIFT,   3,     36, DRIFT,   3+DN,  19, DRIFT   ; 97 Soundtrack
patch PAIRS, 0, DRY, 7+R2,  38, DAMP,    2+UP,  14, CHIME,   11,    42, CHIME,   1+DN,  12, CHIME   ; 98 Crystal
patch PAIRS, 5, VIB, 1,     30, BITE,    1+UP,  11, PLUCK,   2,     39, SWELL,   1+DN,  15, SWELL   ; 99 Atmosphere
patch PAIRS, 6, VIB, 2,     28, MELLOW,  1+UP,  12, CHIME,   7,     37, MELLOW,  2+DN,  16, RING    ; 100 Brightness
patch CHAIN, 4, DRY, 0+R2,  36, SWEEP,   3,     38, DRIFT,   1+UP,  32, SWEEP,   1,      7, DRIFT   ; 101 Goblin
patch FAN,   3, DRY, 2,     37, BITE,    1,     11, DAMP,    1+UP,  17, STROKE,  1+DN,  19, WAVE    ; 102 Echo
patch MERGE, 5, VIB, 5+R25, 38, SWEEP,   1,     31, MELLOW,  4+DN,  37, DRIFT,   1,      8, REED    ; 103 Sci-Fi

; Instruments of the world
patch SIDE,  5, DRY, 1,     30, MELLOW,  7+UP,  34, LIP,     3,     31, RING,    1,      7, RING    ; 104 Sitar
patch MERGE, 5, DRY, 5,     34, KNOCK,   1,     26, BITE,    3,     31, KNOCK,   1,      6, DAMP    ; 105 Banjo
patch SIDE,  4, DRY, 3,     28, SNAP,    8,     32, TICK,    1,     28, BITE,    1,      6, DAMP    ; 106 Shamisen
patch PAIRS, 3, DRY, 3,     30, SNAP,    1,      9, PLUCK,   5,     36, TICK,    2,     18, DAMP    ; 107 Koto
patch TRIO,  0, DRY, 4+R2,  40, TICK,    1,      6, DAMP,    4+R25, 28, TAP,     2,     34, KNOCK   ; 108 Kalimba
patch PAIRS, 6, DRY, 1,     25, EVEN,    3,     15, REED,    0,     26, EVEN,    1+UP,  15, REED    ; 109 Bagpipe
patch SIDE,  7, VIB, 1,     26, EVEN,    6,     44, PUFF,    4,     40, EVEN,    1,      8, BLOW    ; 110 Fiddle
patch PAIRS, 5, VIB, 1,     27, EVEN,    4,     15, REED,    1,     29, REED,    2,     14, BLOW    ; 111 Shanai

; Percussion
patch SINES, 0, DRY, 2,     12, DAMP,    3+R3,  19, DAMP,    6+R2,  21, KNOCK,   9+R25, 25, KNOCK   ; 112 Tinkle Bell
patch PAIRS, 0, DRY, 2+R2,  34, TAP,     1,      9, KNOCK,   3,     38, TICK,    2+R25, 17, TAP     ; 113 Agogo
patch FAN,   0, DRY, 1+R2,  42, PUFF,    1,     10, DAMP,    2+UP,  16, DAMP,    3+DN,  24, KNOCK   ; 114 Steel Drum
patch PAIRS, 0, DRY, 2+R3,  30, CLICK,   1,      6, TICK,    3,     36, CLICK,   1+R25, 18, CLICK   ; 115 Woodblock
patch PAIRS, 7, DRY, 2,      0, EVEN,    1,     24, TICK,    0+R2,  28, TAP,     0,      4, DAMP    ; 116 Taiko Drum
patch PAIRS, 7, DRY, 4,      0, EVEN,    1,     26, TICK,    0+R3,  32, TICK,    1,      5, KNOCK   ; 117 Melodic Tom
patch PAIRS, 5, DRY, 0,     18, TAP,     1,      7, KNOCK,   1+R2,  30, CLICK,   0,     15, KNOCK   ; 118 Synth Drum
patch PAIRS, 7, DRY, 15,     0, EVEN,    15,    16, RISE,    11+R2, 10, EVEN,    13+R3, 17, RISE    ; 119 Reverse Cymbal

; Sound effects
patch CHAIN, 6, DRY, 5+R2,  26, EVEN,    3,     30, SCRAPE,  2+R3,  26, PUFF,    4,     10, SCRAPE  ; 120 Fret Noise
patch PAIRS, 7, DRY, 10,     0, EVEN,    2,     16, STROKE,  1,    OFF, HOLD,    1,     26, STROKE  ; 121 Breath Noise
patch PAIRS, 7, TREM, 13,     0, EVEN,    1,     12, WAVE+AM, 1,    OFF, HOLD,    1,    OFF, HOLD    ; 122 Seashore
patch PAIRS, 0, DRY, 0,     36, SCRAPE,  8,     12, PUFF,    0+R2,  40, PUFF,    10,    16, SCRAPE  ; 123 Bird Tweet
patch PAIRS, 0, DRY, 0,     38, EVEN,    3+R25, 14, HOLD,    0+UP,  38, EVEN,    4+R2,  14, HOLD    ; 124 Telephone Ring
patch CHAIN, 7, DRY, 0,      6, EVEN,    0+UP,  30, EVEN,    0+DN,  14, EVEN,    0,      9, SWELL   ; 125 Helicopter
patch PAIRS, 7, TREM, 9,      0, EVEN,    5,     15, SWELL+AM, 7+R3,   2, EVEN,    3+R2,  24, DRIFT   ; 126 Applause
patch PAIRS, 7, DRY, 6,      0, EVEN,    1,      7, DAMP,    0+R2,  14, TAP,     0,     11, KNOCK   ; 127 Gunshot

; The drum kit's sounds, each meant for the pitch that drums.s gives it
patch SINES, 0, DRY, 1,    OFF, CLICK,   1,    OFF, CLICK,   1,    OFF, CLICK,   1,    OFF, CLICK   ; 128 Silent
patch PAIRS, 7, DRY, 12,     0, EVEN,    5,     16, BLOW,    0+R2,  30, EVEN,    1,     26, BLOW    ; 129 Snare Roll
patch PAIRS, 7, DRY, 9,      0, EVEN,    3,     14, TICK,    1+R3,  28, CLICK,   2,     12, CLICK   ; 130 Snap
patch CHAIN, 0, DRY, 1,    OFF, HOLD,    5,     20, CLICK,   2+R2,  12, CLICK,   1,      5, TICK    ; 131 High Q
patch CHAIN, 7, DRY, 3,     14, EVEN,    1+R2,  26, SCRAPE,  0,     20, PUFF,    2,      8, SCRAPE  ; 132 Scratch
patch PAIRS, 6, DRY, 2,     24, EVEN,    1,      6, CLICK,   1,    OFF, HOLD,    1,    OFF, HOLD    ; 133 Square Click
patch PAIRS, 4, DRY, 1,     24, CLICK,   1,      2, KNOCK,   3+R2,  26, CLICK,   2,     16, CLICK   ; 134 Kick
patch PAIRS, 6, DRY, 3+R3,  18, CLICK,   1,      8, TICK,    5+R2,  26, CLICK,   3+R25, 14, CLICK   ; 135 Rim
patch PAIRS, 7, DRY, 14,     0, EVEN,    7,     11, KNOCK,   1+R25, 34, TICK,    1,      8, TAP     ; 136 Snare
patch FAN,   7, DRY, 8,      0, EVEN,    3,     12, CLICK,   4,     14, PUFF,    5,     22, TAP     ; 137 Clap
patch PAIRS, 7, DRY, 6,      0, EVEN,    2,     27, TICK,    1+R25, 36, TAP,     1,      4, KNOCK   ; 138 Tom
patch PAIRS, 7, DRY, 15,     0, EVEN,    15,    18, TICK,    7+R2,  16, EVEN,    10+R3, 20, TICK    ; 139 Closed Hi-Hat
patch PAIRS, 7, DRY, 15,     0, EVEN,    13,    23, PUFF,    7+R2,  18, EVEN,    9+R3,  21, TICK    ; 140 Pedal Hi-Hat
patch PAIRS, 7, DRY, 15,     0, EVEN,    15,    19, DAMP,    7+R2,  16, EVEN,    10+R3, 20, DAMP    ; 141 Open Hi-Hat
patch PAIRS, 7, DRY, 13,     0, EVEN,    11,    13, CHIME,   5+R25, 10, EVEN,    7+R2,  16, DAMP    ; 142 Crash
patch PAIRS, 7, DRY, 15,     0, EVEN,    12,    29, DAMP,    5+R3,  20, MELLOW,  7+R25, 17, CHIME   ; 143 Ride Cymbal
patch PAIRS, 7, DRY, 14,     0, EVEN,    13,    14, DAMP,    6+R2,  13, EVEN,    9+R25, 18, KNOCK   ; 144 Splash Cymbal
patch PAIRS, 7, DRY, 11,     0, EVEN,    14,    21, TAP,     3+R25, 27, EVEN,    9+R2,  15, KNOCK   ; 145 Tambourine
patch CHAIN, 5, DRY, 0,     20, EVEN,    0+UP,  22, EVEN,    7+R2,  22, EVEN,    13,    11, DAMP    ; 146 Vibraslap
patch TRIO,  3, DRY, 2+R2,  32, CLICK,   1,      5, TAP,     1+R25, 22, TICK,    2+R2,  28, CLICK   ; 147 Bongo
patch PAIRS, 7, DRY, 15,     0, EVEN,    12,    15, TICK,    1,    OFF, HOLD,    1,    OFF, HOLD    ; 148 Maracas
patch PAIRS, 0, DRY, 0,     46, EVEN,    4,     10, PUFF,    1,    OFF, HOLD,    4+UP,  20, PUFF    ; 149 Short Whistle
patch PAIRS, 0, DRY, 0,     46, EVEN,    4,     10, STROKE,  1,    OFF, HOLD,    4+UP,  20, STROKE  ; 150 Long Whistle
patch CHAIN, 7, DRY, 0,     20, EVEN,    0,     18, EVEN,    9+R2,  24, EVEN,    15,    10, SCRAPE  ; 151 Short Guiro
patch CHAIN, 7, DRY, 0,     20, EVEN,    0,     18, EVEN,    9+R2,  24, EVEN,    15,    10, STROKE  ; 152 Long Guiro
patch PAIRS, 3, DRY, 1,     34, SCRAPE,  1,      8, PUFF,    1,    OFF, HOLD,    2+UP,  24, PUFF    ; 153 Mute Cuica
patch PAIRS, 4, DRY, 1,     31, STROKE,  1,      8, STROKE,  1,    OFF, HOLD,    2+UP,  22, PUFF    ; 154 Open Cuica
patch SINES, 0, DRY, 2,     19, TAP,     3+R3,  21, TAP,     5+R25, 21, TICK,    7+R2,  24, TICK    ; 155 Mute Triangle
patch SINES, 0, DRY, 2,     19, CHIME,   3+R3,  21, CHIME,   5+R25, 21, CHIME,   7+R2,  24, DAMP    ; 156 Open Triangle
patch PAIRS, 6, DRY, 3+R2,  28, EVEN,    4,     17, KNOCK,   2+R25, 31, EVEN,    5+R3,  18, STROKE  ; 157 Jingle Bell
patch SINES, 0, DRY, 7+R2,  19, DAMP,    5+R25, 19, PUFF,    3+R3,  19, STROKE,  4,     21, CHIME   ; 158 Bell Tree
patch PAIRS, 3, DRY, 1+R2,  30, CLICK,   1,      3, TAP,     1,    OFF, HOLD,    2+R25, 26, CLICK   ; 159 Mute Surdo
patch SINES, 0, DRY, 1,    OFF, HOLD,    1,    OFF, HOLD,    1,    OFF, HOLD,    1,      4, HOLD    ; 160 Pure Sine
patch PAIRS, 5, DRY, 2+R3,  28, TAP,     1,      8, KNOCK,   4+R2,  28, TICK,    2+R25, 17, TAP     ; 161 Timbale
patch PAIRS, 3, DRY, 1+R2,  33, TICK,    1,      3, DAMP,    1,    OFF, HOLD,    1+R25, 24, KNOCK   ; 162 Open Surdo

.assert * - patches = PATCH_COUNT * PATCH_SIZE, error, "an instrument is missing"
