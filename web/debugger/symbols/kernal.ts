/**
 * The names that the X16's KERNAL documents, which hold for any ROM that has one.
 *
 * Sources: chapters 5, 6, 8 and 11 of the X16 Programmer's Reference (X16Community/x16-docs).
 */

import { FIRST_CARTRIDGE_BANK, ROM_BANK_SIZE, ROM_WINDOW } from "../../../abi/x16.ts";
import { ContentCache } from "../../emulator/content-cache.ts";
import type { LoadedSymbols } from "./load.ts";
import type { FileSymbol } from "./symbol-file.ts";

const Bank = { Kernal: 0, Basic: 4, Audio: 10 } as const;
const ENTRY_SIZE = 3;
/** Every KERNAL has the C64's calls, though some are no plain jump, being the 65C816's vectors too. */
const OLDEST_CALLS = 0xff81;
const JUMPS = [0x20, 0x4c, 0x6c];
/** A bank that has a jump at each of these has a copy of the KERNAL's table. */
const WITNESSES = [0xffcf, 0xffd2, 0xffe4];

// In each run of names, `-` is an entry with none, and `/` comes before a second name.

const JUMP_TABLE = {
  0xfea8: `extapi16 extapi - MCIOUT i2c_batch_read i2c_batch_write BSAVE kbdbuf_peek
    kbdbuf_get_modifiers kbdbuf_put i2c_read_byte i2c_write_byte monitor entropy_get keymap
    console_set_paging_message console_put_image console_init console_put_char console_get_char
    memory_fill memory_copy memory_crc memory_decompress sprite_set_image sprite_set_position`,
  0xfef6: `FB_init FB_get_info FB_set_palette FB_cursor_position FB_cursor_next_line FB_get_pixel
    FB_get_pixels FB_set_pixel FB_set_pixels FB_set_8_pixels FB_set_8_pixels_opaque FB_fill_pixels
    FB_filter_pixels FB_move_pixels`,
  0xff20: `GRAPH_init GRAPH_clear GRAPH_set_window GRAPH_set_colors GRAPH_draw_line GRAPH_draw_rect
    GRAPH_move_rect GRAPH_draw_oval GRAPH_draw_image GRAPH_set_font GRAPH_get_char_size
    GRAPH_put_char`,
  0xff44: `MACPTR enter_basic CLOSE_ALL clock_set_date_time clock_get_date_time joystick_scan
    joystick_get LKUPLA LKUPSA screen_mode screen_set_charset - mouse_config mouse_get JSRFAR
    mouse_scan fetch stash - PRIMM`,
  0xff81: `CINT IOINIT RAMTAS RESTOR VECTOR SETMSG SECOND TKSA MEMTOP MEMBOT SCNKEY/kbd_scan SETTMO
    ACPTR CIOUT UNTLK UNLSN LISTEN TALK READST SETLFS SETNAM OPEN CLOSE CHKIN CHKOUT CLRCHN
    CHRIN/BASIN CHROUT/BSOUT LOAD SAVE SETTIM RDTIM STOP GETIN CLALL UDTIM SCREEN PLOT IOBASE`,
};

const MATH_LIBRARY = {
  0xfe00: `AYINT GIVAYF FOUT VAL_1 GETADR FLOATC FSUB FSUBT FADD FADDT FMULT FMULTT FDIV FDIVT LOG
    INT SQR NEGOP FPWR FPWRT EXP COS SIN TAN ATN ROUND ABS SIGN FCOMP RND_0 CONUPK ROMUPK MOVFRM
    MOVFM MOVMF MOVFA MOVAF FADDH ZEROFC NORMAL NEGFAC MUL10 DIV10 MOVEF SGN FLOAT FLOATS QINT
    FINLOG FOUTC POLYX POLY`,
};

const AUDIO_CALLS = {
  0xc000: `bas_fmfreq bas_fmnote bas_fmplaystring bas_fmvib bas_playstringvoice bas_psgfreq
    bas_psgnote bas_psgwav bas_psgplaystring`,
  0xc01b: `notecon_bas2fm notecon_bas2midi notecon_bas2psg notecon_fm2bas notecon_fm2midi
    notecon_fm2psg notecon_freq2bas notecon_freq2fm notecon_freq2midi notecon_freq2psg
    notecon_midi2bas notecon_midi2fm notecon_midi2psg notecon_psg2bas notecon_psg2fm
    notecon_psg2midi`,
  0xc04b: `psg_init psg_playfreq psg_read psg_setatten psg_setfreq psg_setpan psg_setvol psg_write
    ym_init ym_loaddefpatches ym_loadpatch ym_loadpatchlfn ym_playdrum ym_playnote ym_setatten
    ym_setdrum ym_setnote ym_setpan ym_read ym_release ym_trigger ym_write`,
  0xc08d: `bas_fmchordstring bas_psgchordstring psg_getatten psg_getpan ym_getatten ym_getpan
    audio_init psg_write_fast`,
};

const VECTORS = {
  0x02e4: JUMP_TABLE[0xfef6].replace(/\S+/g, "I_$&"),
  0x0314: `CINV CBINV NMINV IOPEN ICLOSE ICHKIN ICKOUT ICLRCH IBASIN IBSOUT ISTOP IGETIN ICLALL -
    ILOAD ISAVE IECOP IEABORT INIRQ INBRK INNMI INCOP INABORT`,
};

const FIRST_REGISTER = 0x02;
const REGISTER_COUNT = 16;

function symbolsIn(runs: Record<number, string>, size: number): FileSymbol[] {
  return Object.entries(runs).flatMap(([start, names]) =>
    names.split(/\s+/).flatMap((entry, i): FileSymbol[] => {
      const [name, ...aliases] = entry.split("/");
      const address = Number(start) + i * size;
      return name === "-" ? [] : [{ name, aliases, kind: "label", address, size }];
    }),
  );
}

/** `r0` to `r15`, each with its halves. */
function registers(): FileSymbol[] {
  return Array.from({ length: REGISTER_COUNT }, (_, n): FileSymbol[] => {
    const address = FIRST_REGISTER + n * 2;
    const shared = { aliases: [], kind: "constant" as const, usedAsAddress: true };
    return [
      { ...shared, name: `r${n}`, address, size: 2 },
      { ...shared, name: `r${n}L`, address, size: 1 },
      { ...shared, name: `r${n}H`, address: address + 1, size: 1 },
    ];
  }).flat();
}

/** Each ROM has the one list, so that the tables that are made of it serve again. */
const known = new ContentCache<LoadedSymbols>(2 * FIRST_CARTRIDGE_BANK * ROM_BANK_SIZE);

export function documentedSymbols(rom: Uint8Array): LoadedSymbols {
  return known.get("", rom) ?? known.set("", rom, symbolsOf(rom));
}

/** A newer call is named only if this ROM has a jump there, since older and smaller ones lack some. */
function symbolsOf(rom: Uint8Array): LoadedSymbols {
  const hasJump = (bank: number, address: number): boolean =>
    JUMPS.includes(rom[bank * ROM_BANK_SIZE + address - ROM_WINDOW]);
  const banks = Array.from({ length: rom.length / ROM_BANK_SIZE }, (_, bank) => bank);
  const copies = banks.filter(
    (bank) => bank !== Bank.Kernal && WITNESSES.every((address) => hasJump(bank, address)),
  );
  const calls = (runs: Record<number, string>, bank: number, others: number[] = []): FileSymbol[] =>
    symbolsIn(runs, ENTRY_SIZE)
      .filter(({ address }) => address >= OLDEST_CALLS || hasJump(bank, address))
      .map((call) => ({
        ...call,
        bank,
        otherBanks: others.filter((b) => hasJump(b, call.address)),
      }));
  const symbols = [
    ...calls(JUMP_TABLE, Bank.Kernal, copies),
    ...calls(MATH_LIBRARY, Bank.Basic),
    ...calls(AUDIO_CALLS, Bank.Audio),
    ...symbolsIn(VECTORS, 2),
    ...registers(),
  ].map((symbol) => ({ ...symbol, documented: true }));
  return { path: "KERNAL", system: true, symbols, routines: [], lines: [], sources: {} };
}
