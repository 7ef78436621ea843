; What the files of the string player share. All of it runs with RAM bank 0 mapped, and a routine
; clobbers A, X and Y unless it says otherwise.

; Bits of `play_mode`, placed for BIT to test.
MODE_PSG   = $80
MODE_CHORD = $40

; Lengths are in frames at a tempo of one beat a minute.
WHOLE_NOTE = 4 * 60 * 60

FULL_VOLUME = 63

.global play_mode, play_voice, play_tempo, play_spacing, play_tied, play_position
.global default_length, music_length, spare_time
.global peek_character, read_decimal, read_decimal_up_to, read_length
.global start_note, release_voice, set_voice_volume, set_voice_panning, set_voice_instrument
.global note_length, begin_dots, add_dot, wait_for_note
