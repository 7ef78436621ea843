; ROM bank 10, the audio API: its jump table, as chapter 11 of the X16's reference guide gives it.

.include "audio/audio.inc"

.macro entry address, routine
        .import routine
        fixed_at address
        jmp routine
.endmacro

.segment "AUDIO_TABLE"

        entry $C000, bas_fmfreq
        entry $C003, bas_fmnote
        entry $C006, bas_fmplaystring
        entry $C009, bas_fmvib
        entry $C00C, bas_playstringvoice
        entry $C00F, bas_psgfreq
        entry $C012, bas_psgnote
        entry $C015, bas_psgwav
        entry $C018, bas_psgplaystring
        entry $C01B, notecon_bas2fm
        entry $C01E, notecon_bas2midi
        entry $C021, notecon_bas2psg
        entry $C024, notecon_fm2bas
        entry $C027, notecon_fm2midi
        entry $C02A, notecon_fm2psg
        entry $C02D, notecon_freq2bas
        entry $C030, notecon_freq2fm
        entry $C033, notecon_freq2midi
        entry $C036, notecon_freq2psg
        entry $C039, notecon_midi2bas
        entry $C03C, notecon_midi2fm
        entry $C03F, notecon_midi2psg
        entry $C042, notecon_psg2bas
        entry $C045, notecon_psg2fm
        entry $C048, notecon_psg2midi
        entry $C04B, psg_init
        entry $C04E, psg_playfreq
        entry $C051, psg_read
        entry $C054, psg_setatten
        entry $C057, psg_setfreq
        entry $C05A, psg_setpan
        entry $C05D, psg_setvol
        entry $C060, psg_write
        entry $C063, ym_init
        entry $C066, ym_loaddefpatches
        entry $C069, ym_loadpatch
        entry $C06C, ym_loadpatchlfn
        entry $C06F, ym_playdrum
        entry $C072, ym_playnote
        entry $C075, ym_setatten
        entry $C078, ym_setdrum
        entry $C07B, ym_setnote
        entry $C07E, ym_setpan
        entry $C081, ym_read
        entry $C084, ym_release
        entry $C087, ym_trigger
        entry $C08A, ym_write
        entry $C08D, bas_fmchordstring
        entry $C090, bas_psgchordstring
        entry $C093, psg_getatten
        entry $C096, psg_getpan
        entry $C099, ym_getatten
        entry $C09C, ym_getpan
        entry $C09F, audio_init
        entry $C0A2, psg_write_fast
        entry $C0A5, ym_get_chip_type   ; not in the guide, but in compilers' libraries
