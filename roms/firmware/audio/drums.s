; The drum kit: an instrument and a pitch for each of General MIDI's percussion notes.

.include "audio/audio.inc"

.export ym_setdrum, ym_playdrum
.import ym_loadpatch, ym_setnote, ym_trigger

FIRST_DRUM = 25
DRUM_COUNT = 63

.segment "AUDIO"

; Sets a channel up for a drum and strikes it. A note that is no drum silences the channel.
; In: A = channel, X = drum note. Out: carry set on error. Clobbers A, X, Y.
.proc ym_playdrum
        pha
        jsr ym_setdrum
        pla
        bcs done
        jmp ym_trigger
done:   rts
.endproc

; Loads a drum's instrument and sets its pitch.
; In: A = channel, X = drum note. Out: carry set on error. Clobbers A, X, Y.
.proc ym_setdrum
        tay
        txa
        sec
        sbc #FIRST_DRUM
        cmp #DRUM_COUNT
        bcc known
        lda #DRUM_COUNT
known:  asl
        tax
        lda drums+1,x
        pha
        phy
        lda drums,x
        tax
        tya
        sec
        jsr ym_loadpatch
        pla
        plx
        bcs done
        ldy #0
        jmp ym_setnote
done:   rts
.endproc

GLOCKENSPIEL  = 9
TINKLE_BELL   = 112
AGOGO         = 113
WOODBLOCK     = 115
SNARE_ROLL    = 129
SNAP          = 130
HIGH_Q        = 131
SCRATCH       = 132
SQUARE_CLICK  = 133
KICK          = 134
RIM           = 135
SNARE         = 136
CLAP          = 137
TOM           = 138
CLOSED_HI_HAT = 139
PEDAL_HI_HAT  = 140
OPEN_HI_HAT   = 141
CRASH         = 142
RIDE          = 143
SPLASH        = 144
TAMBOURINE    = 145
VIBRASLAP     = 146
BONGO         = 147
MARACAS       = 148
SHORT_WHISTLE = 149
LONG_WHISTLE  = 150
SHORT_GUIRO   = 151
LONG_GUIRO    = 152
MUTE_CUICA    = 153
OPEN_CUICA    = 154
MUTE_TRIANGLE = 155
OPEN_TRIANGLE = 156
JINGLE_BELL   = 157
BELL_TREE     = 158
MUTE_SURDO    = 159
TIMBALE       = 161
OPEN_SURDO    = 162

; Key codes within an octave. The chip's octaves start at C sharp, so C belongs to the one below.
KEY_C = -2
KEY_D = 1
KEY_E = 4
KEY_F = 5
KEY_G = 8
KEY_A = 10
KEY_B = 13

.macro drum instrument, key, octave
        .byte instrument, octave * 16 + key
.endmacro

drums:
        drum SNARE_ROLL,    KEY_G, 3    ; 25 Snare Roll
        drum SNAP,          KEY_A, 5    ; 26 Finger Snap
        drum HIGH_Q,        KEY_E, 4    ; 27 High Q
        drum SNAP,          KEY_C, 4    ; 28 Slap
        drum SCRATCH,       KEY_A, 3    ; 29 Scratch Pull
        drum SCRATCH,       KEY_D, 3    ; 30 Scratch Push
        drum WOODBLOCK,     KEY_B, 6    ; 31 Sticks
        drum SQUARE_CLICK,  KEY_C, 6    ; 32 Square Click
        drum GLOCKENSPIEL,  KEY_C, 7    ; 33 Metronome Bell
        drum WOODBLOCK,     KEY_G, 5    ; 34 Metronome Click
        drum KICK,          KEY_G, 1    ; 35 Acoustic Bass Drum
        drum KICK,          KEY_B, 1    ; 36 Electric Bass Drum
        drum RIM,           KEY_A, 4    ; 37 Side Stick
        drum SNARE,         KEY_F, 3    ; 38 Acoustic Snare
        drum CLAP,          KEY_C, 4    ; 39 Hand Clap
        drum SNARE,         KEY_A, 3    ; 40 Electric Snare
        drum TOM,           KEY_D, 2    ; 41 Low Floor Tom
        drum CLOSED_HI_HAT, KEY_A, 4    ; 42 Closed Hi-Hat
        drum TOM,           KEY_F, 2    ; 43 High Floor Tom
        drum PEDAL_HI_HAT,  KEY_G, 4    ; 44 Pedal Hi-Hat
        drum TOM,           KEY_A, 2    ; 45 Low Tom
        drum OPEN_HI_HAT,   KEY_A, 4    ; 46 Open Hi-Hat
        drum TOM,           KEY_C, 3    ; 47 Low-Mid Tom
        drum TOM,           KEY_E, 3    ; 48 High-Mid Tom
        drum CRASH,         KEY_F, 4    ; 49 Crash Cymbal 1
        drum TOM,           KEY_G, 3    ; 50 High Tom
        drum RIDE,          KEY_G, 4    ; 51 Ride Cymbal 1
        drum CRASH,         KEY_A, 3    ; 52 Chinese Cymbal
        drum TINKLE_BELL,   KEY_E, 5    ; 53 Ride Bell
        drum TAMBOURINE,    KEY_C, 5    ; 54 Tambourine
        drum SPLASH,        KEY_B, 4    ; 55 Splash Cymbal
        drum AGOGO,         KEY_C, 5    ; 56 Cowbell
        drum CRASH,         KEY_A, 4    ; 57 Crash Cymbal 2
        drum VIBRASLAP,     KEY_D, 2    ; 58 Vibraslap
        drum RIDE,          KEY_E, 4    ; 59 Ride Cymbal 2
        drum BONGO,         KEY_B, 4    ; 60 High Bongo
        drum BONGO,         KEY_F, 4    ; 61 Low Bongo
        drum MUTE_SURDO,    KEY_E, 4    ; 62 Mute High Conga
        drum BONGO,         KEY_D, 4    ; 63 Open High Conga
        drum BONGO,         KEY_G, 3    ; 64 Low Conga
        drum TIMBALE,       KEY_G, 4    ; 65 High Timbale
        drum TIMBALE,       KEY_C, 4    ; 66 Low Timbale
        drum AGOGO,         KEY_A, 5    ; 67 High Agogo
        drum AGOGO,         KEY_E, 5    ; 68 Low Agogo
        drum PEDAL_HI_HAT,  KEY_D, 5    ; 69 Cabasa
        drum MARACAS,       KEY_A, 4    ; 70 Maracas
        drum SHORT_WHISTLE, KEY_E, 5    ; 71 Short Whistle
        drum LONG_WHISTLE,  KEY_C, 5    ; 72 Long Whistle
        drum SHORT_GUIRO,   KEY_G, 2    ; 73 Short Guiro
        drum LONG_GUIRO,    KEY_D, 2    ; 74 Long Guiro
        drum WOODBLOCK,     KEY_D, 7    ; 75 Claves
        drum WOODBLOCK,     KEY_B, 5    ; 76 High Woodblock
        drum WOODBLOCK,     KEY_E, 5    ; 77 Low Woodblock
        drum MUTE_CUICA,    KEY_E, 5    ; 78 Mute Cuica
        drum OPEN_CUICA,    KEY_G, 4    ; 79 Open Cuica
        drum MUTE_TRIANGLE, KEY_D, 6    ; 80 Mute Triangle
        drum OPEN_TRIANGLE, KEY_D, 6    ; 81 Open Triangle
        drum PEDAL_HI_HAT,  KEY_A, 5    ; 82 Shaker
        drum JINGLE_BELL,   KEY_E, 5    ; 83 Jingle Bell
        drum BELL_TREE,     KEY_A, 5    ; 84 Bell Tree
        drum RIM,           KEY_F, 6    ; 85 Castanets
        drum MUTE_SURDO,    KEY_E, 2    ; 86 Mute Surdo
        drum OPEN_SURDO,    KEY_D, 2    ; 87 Open Surdo
        drum SILENT_PATCH,  KEY_D, 0    ; any other note
