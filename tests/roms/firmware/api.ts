/** The documented addresses that the tests use, copied from the reference manual and not from our build. */

export const API = {
  extapi16: 0xfea8,
  extapi: 0xfeab,
  MCIOUT: 0xfeb1,
  i2c_batch_read: 0xfeb4,
  i2c_batch_write: 0xfeb7,
  BSAVE: 0xfeba,
  kbdbuf_peek: 0xfebd,
  kbdbuf_get_modifiers: 0xfec0,
  kbdbuf_put: 0xfec3,
  i2c_read_byte: 0xfec6,
  i2c_write_byte: 0xfec9,
  monitor: 0xfecc,
  entropy_get: 0xfecf,
  keymap: 0xfed2,
  memory_fill: 0xfee4,
  memory_copy: 0xfee7,
  memory_crc: 0xfeea,
  memory_decompress: 0xfeed,
  MACPTR: 0xff44,
  enter_basic: 0xff47,
  CLOSE_ALL: 0xff4a,
  clock_set_date_time: 0xff4d,
  clock_get_date_time: 0xff50,
  joystick_scan: 0xff53,
  joystick_get: 0xff56,
  LKUPLA: 0xff59,
  LKUPSA: 0xff5c,
  screen_mode: 0xff5f,
  screen_set_charset: 0xff62,
  mouse_config: 0xff68,
  mouse_get: 0xff6b,
  JSRFAR: 0xff6e,
  mouse_scan: 0xff71,
  fetch: 0xff74,
  stash: 0xff77,
  PRIMM: 0xff7d,
  CINT: 0xff81,
  IOINIT: 0xff84,
  RAMTAS: 0xff87,
  RESTOR: 0xff8a,
  VECTOR: 0xff8d,
  SETMSG: 0xff90,
  SECOND: 0xff93,
  TKSA: 0xff96,
  MEMTOP: 0xff99,
  MEMBOT: 0xff9c,
  SCNKEY: 0xff9f,
  SETTMO: 0xffa2,
  ACPTR: 0xffa5,
  CIOUT: 0xffa8,
  UNTLK: 0xffab,
  UNLSN: 0xffae,
  LISTEN: 0xffb1,
  TALK: 0xffb4,
  READST: 0xffb7,
  SETLFS: 0xffba,
  SETNAM: 0xffbd,
  OPEN: 0xffc0,
  CLOSE: 0xffc3,
  CHKIN: 0xffc6,
  CHKOUT: 0xffc9,
  CLRCHN: 0xffcc,
  CHRIN: 0xffcf,
  CHROUT: 0xffd2,
  LOAD: 0xffd5,
  SAVE: 0xffd8,
  SETTIM: 0xffdb,
  RDTIM: 0xffde,
  STOP: 0xffe1,
  GETIN: 0xffe4,
  CLALL: 0xffe7,
  UDTIM: 0xffea,
  SCREEN: 0xffed,
  PLOT: 0xfff0,
  IOBASE: 0xfff3,
};

export const EXTAPI = {
  clear_status: 1,
  getlfs: 2,
  mouse_sprite_offset: 3,
  joystick_ps2_keycodes: 4,
  iso_cursor_char: 5,
  ps2kbd_typematic: 6,
  pfkey: 7,
  ps2data_fetch: 8,
  ps2data_raw: 9,
  cursor_blink: 10,
  led_update: 11,
  mouse_set_position: 12,
  scnsiz: 13,
  kbd_leds: 14,
  memory_decompress_from_func: 15,
  default_palette: 16,
  has_machine_property: 17,
  kbdbuf_get: 18,
  kbdbuf_clear: 19,
  blink_enable: 20,
};

export const RAM_BANK = 0;
export const ROM_BANK = 1;
export const VECTOR = {
  CINV: 0x314,
  CBINV: 0x316,
  NMINV: 0x318,
  IBSOUT: 0x326,
  KEY: 0x32e,
  ILOAD: 0x330,
};
export const VERA = {
  ADDR: 0x9f20,
  DATA0: 0x9f23,
  DATA1: 0x9f24,
  CTRL: 0x9f25,
  IEN: 0x9f26,
  DC_VIDEO: 0x9f29,
};
export const VRAM = {
  POINTER: 0x13000,
  TEXT: 0x1b000,
  CHARSET: 0x1f000,
  PSG: 0x1f9c0,
  PALETTE: 0x1fa00,
  SPRITES: 0x1fc00,
};

/** The few opcodes that the tests' own routines need. */
export const OP = {
  BRK: 0x00,
  CLC: 0x18,
  JSR: 0x20,
  SEC: 0x38,
  RTI: 0x40,
  JMP: 0x4c,
  RTS: 0x60,
  PLA: 0x68,
  PLY: 0x7a,
  BRA: 0x80,
  STA_ZP: 0x85,
  STX_ZP: 0x86,
  LDA_ZP: 0xa5,
  LDX_ZP: 0xa6,
  LDA: 0xa9,
  LDA_INDIRECT: 0xb2,
  TSX: 0xba,
  BNE: 0xd0,
  INC_ZP: 0xe6,
  PLX: 0xfa,
  STA: 0x8d,
  INC_A: 0x1a,
  BCS: 0xb0,
};

export const word = (value: number) => [value & 0xff, value >> 8];
export const bytesOf = (text: string) => [...text].map((letter) => letter.charCodeAt(0));
export const pattern = (length: number) =>
  Array.from({ length }, (_, i) => (i * 7 + (i >> 8)) & 0xff);

/** A routine that prints HI! */
export const SAY_HI = [OP.JSR, ...word(API.PRIMM), ...bytesOf("HI!\0"), OP.RTS];

/** A program that is one line of BASIC tokens for each argument, with `code` after them. */
export function basicProgram(lines: string[], code: number[] = []) {
  const bytes = word(0x801);
  lines.forEach((line, i) => {
    const next = 0x801 + bytes.length - 2 + line.length + 5;
    bytes.push(...word(next), ...word(10 * (i + 1)), ...bytesOf(line), 0);
  });
  return Uint8Array.from([...bytes, 0, 0, ...code]);
}
