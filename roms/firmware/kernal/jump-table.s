; Bank 0's two fixed ends: the header that the host reads, and the documented jump table.

.include "firmware.inc"

.import mouse_x, mouse_y, nmi_stub, reset, irq_stub
.export FB_init, FB_get_info, FB_set_palette, FB_cursor_position
.export FB_cursor_next_line, FB_get_pixel, FB_get_pixels, FB_set_pixel
.export FB_set_pixels, FB_set_8_pixels, FB_set_8_pixels_opaque, FB_fill_pixels
.export FB_filter_pixels, FB_move_pixels

.macro entry address, routine
        .import routine
        fixed_at address
        jmp routine
.endmacro

.macro vectored address, vector
        fixed_at address
        jmp (vector)
.endmacro

.segment "HEADER"

        .byte "BEAM65"
        .addr mouse_x, mouse_y          ; lets the host steer the pointer to an exact place

.segment "JUMP_TABLE"

        entry $FEA8, need_65c816
        entry $FEAB, extapi
        entry $FEAE, need_unlisted_call
MCIOUT: entry $FEB1, bus_no_block
        entry $FEB4, i2c_batch_read
        entry $FEB7, i2c_batch_write
        entry $FEBA, save_headerless
        entry $FEBD, kbdbuf_peek
        entry $FEC0, kbdbuf_get_modifiers
        entry $FEC3, kbdbuf_put
        entry $FEC6, i2c_read_byte
        entry $FEC9, i2c_write_byte
        entry $FECC, need_monitor
        entry $FECF, entropy_get
        entry $FED2, keymap
        entry $FED5, console_set_paging_message
        entry $FED8, console_put_image
        entry $FEDB, console_init
        entry $FEDE, console_put_char
        entry $FEE1, console_get_char
        entry $FEE4, memory_fill
        entry $FEE7, memory_copy
        entry $FEEA, memory_crc
        entry $FEED, memory_decompress
        entry $FEF0, sprite_set_image
        entry $FEF3, sprite_set_position

FB_init:                vectored $FEF6, fb_vectors+0
FB_get_info:            vectored $FEF9, fb_vectors+2
FB_set_palette:         vectored $FEFC, fb_vectors+4
FB_cursor_position:     vectored $FEFF, fb_vectors+6
FB_cursor_next_line:    vectored $FF02, fb_vectors+8
FB_get_pixel:           vectored $FF05, fb_vectors+10
FB_get_pixels:          vectored $FF08, fb_vectors+12
FB_set_pixel:           vectored $FF0B, fb_vectors+14
FB_set_pixels:          vectored $FF0E, fb_vectors+16
FB_set_8_pixels:        vectored $FF11, fb_vectors+18
FB_set_8_pixels_opaque: vectored $FF14, fb_vectors+20
FB_fill_pixels:         vectored $FF17, fb_vectors+22
FB_filter_pixels:       vectored $FF1A, fb_vectors+24
FB_move_pixels:         vectored $FF1D, fb_vectors+26

        entry $FF20, GRAPH_init
        entry $FF23, GRAPH_clear
        entry $FF26, GRAPH_set_window
        entry $FF29, GRAPH_set_colors
        entry $FF2C, GRAPH_draw_line
        entry $FF2F, GRAPH_draw_rect
        entry $FF32, GRAPH_move_rect
        entry $FF35, GRAPH_draw_oval
        entry $FF38, GRAPH_draw_image
        entry $FF3B, GRAPH_set_font
        entry $FF3E, GRAPH_get_char_size
        entry $FF41, GRAPH_put_char
MACPTR: entry $FF44, bus_no_block
        entry $FF47, enter_basic
        entry $FF4A, close_device
        entry $FF4D, clock_set_date_time
        entry $FF50, clock_get_date_time
        entry $FF53, joystick_scan
        entry $FF56, joystick_get
LKUPLA: entry $FF59, look_up_number
LKUPSA: entry $FF5C, look_up_secondary
        entry $FF5F, screen_mode
        entry $FF62, screen_set_charset
        entry $FF65, need_unlisted_call
        entry $FF68, mouse_config
        entry $FF6B, mouse_get
JSRFAR: entry $FF6E, jsrfar
        entry $FF71, mouse_scan
        entry $FF74, fetch
        entry $FF77, stash
        entry $FF7A, need_unlisted_call
PRIMM:  entry $FF7D, print_immediate

        fixed_at $FF80
        .byte KERNAL_VERSION

CINT:   entry $FF81, init_editor
IOINIT: entry $FF84, init_hardware
RAMTAS: entry $FF87, init_memory
RESTOR: entry $FF8A, restore_vectors
VECTOR: entry $FF8D, copy_vectors
SETMSG: entry $FF90, set_messages
SECOND: entry $FF93, bus_no_device
TKSA:   entry $FF96, bus_no_device
MEMTOP: entry $FF99, access_memory_top
MEMBOT: entry $FF9C, access_memory_bottom
SCNKEY: entry $FF9F, kbd_scan
SETTMO: entry $FFA2, bus_ignore
ACPTR:  entry $FFA5, bus_no_byte
CIOUT:  entry $FFA8, bus_no_device
UNTLK:  entry $FFAB, bus_ignore
UNLSN:  entry $FFAE, bus_ignore
LISTEN: entry $FFB1, bus_no_device
TALK:   entry $FFB4, bus_no_device
READST: entry $FFB7, read_status
SETLFS: entry $FFBA, set_file
SETNAM: entry $FFBD, set_name
OPEN:   vectored $FFC0, IOPEN
CLOSE:  vectored $FFC3, ICLOSE
CHKIN:  vectored $FFC6, ICHKIN
CHKOUT: vectored $FFC9, ICKOUT
CLRCHN: vectored $FFCC, ICLRCH
CHRIN:  vectored $FFCF, IBASIN
CHROUT: vectored $FFD2, IBSOUT
LOAD:   entry $FFD5, load_entry
SAVE:   entry $FFD8, save_entry
SETTIM: entry $FFDB, set_jiffies
RDTIM:  entry $FFDE, read_jiffies
STOP:   vectored $FFE1, ISTOP
GETIN:  vectored $FFE4, IGETIN
CLALL:  vectored $FFE7, ICLALL
UDTIM:  entry $FFEA, count_jiffy
SCREEN: entry $FFED, screen_size
PLOT:   entry $FFF0, plot
IOBASE: entry $FFF3, io_base

        fixed_at $FFF6
        .byte "MIST"                    ; x16emu serves its drive only to a bank with this mark
        .addr nmi_stub, reset, irq_stub
