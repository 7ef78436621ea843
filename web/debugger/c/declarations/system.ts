/** Facts about cc65 and its library. The app cannot read the compiler's headers, so these stand in for them. */

import type { CharacterSet } from "../../values/types.ts";
import type { UnitOptions } from "../unit.ts";
import { isSystemPath } from "./includes.ts";

const COMMODORES = ["cx16", "c16", "c64", "c128", "cbm510", "cbm610", "pet", "plus4", "vic20"];

export function characterSetOf(target = "none"): CharacterSet {
  return COMMODORES.includes(target) ? "petscii" : "ascii";
}

/** The macros that a file starts with, each as it would follow `#define`. */
export function predefinitions({ target, compiler, macros }: UnitOptions): string {
  return Object.entries({
    // The release gives itself as 2.18, in a form that later versions dropped.
    __CC65__: compiler === "later" ? "0x213" : "0x320",
    __CC65_STD_C89__: "0",
    __CC65_STD_C99__: "1",
    __CC65_STD_CC65__: "2",
    __CC65_STD__: "2",
    __STDC_HOSTED__: "1",
    __DATE__: '"Jan  1 1970"',
    __TIME__: '"00:00:00"',
    ...(target && target !== "none" && { [`__${target.toUpperCase()}__`]: "1" }),
    ...(target && COMMODORES.includes(target) && { __CBM__: "1" }),
    ...macros,
  })
    .map(([name, body]) => `${name} ${body}`)
    .join("\n");
}

const SET_BY_FLAGS = /^__(OPT(_[irs])?|EAGERLY_INLINE_FUNCS|CPU\w*|LINE|FILE|COUNTER)__$/;
const SET_BY_TARGET = /^__(CX16|CBM|C64|ATARI2600)__$/;

/** Whether a macro that nothing defines is surely undefined. Reserved names belong to other compilers and targets. */
export function isNeverDefined(name: string, { target }: UnitOptions): boolean {
  if (SET_BY_FLAGS.test(name) || (target === undefined && SET_BY_TARGET.test(name))) return false;
  return name === "NULL" || (/^_[_A-Z]/.test(name) && !name.includes("DEBUG"));
}

/** The library's names for basic types. Its headers include one another, so these are known everywhere. */
export const LIBRARY_TYPES: Record<string, string> = {
  "signed char": "int8_t int_least8_t int_fast8_t",
  "unsigned char": "uint8_t uint_least8_t uint_fast8_t _Bool clockid_t sig_atomic_t",
  int: "int16_t int_least16_t int_fast16_t intptr_t ptrdiff_t",
  "unsigned int": "uint16_t uint_least16_t uint_fast16_t uintptr_t size_t",
  long: "int32_t int_least32_t int_fast32_t intmax_t off_t",
  "unsigned long": "uint32_t uint_least32_t uint_fast32_t uintmax_t time_t clock_t fpos_t",
};

const defines = (macros: Record<string, string | number>): string =>
  Object.entries(macros)
    .map(([name, body]) => `#define ${name} ${body}\n`)
    .join("");

/** Moves `count` codes from `from` to `to`, or else to codes that are not known. */
const charmaps = (from: number, count: number, to = NaN): string =>
  Array.from({ length: count }, (_, n) => `#pragma charmap(${from + n}, ${to + n})\n`).join("");

const HEADERS = new Map(
  Object.entries({
    "stdbool.h": defines({ bool: "_Bool", false: 0, true: 1 }),
    "stdarg.h": "typedef unsigned char *va_list;",
    "stddef.h": `typedef char wchar_t;
      #define offsetof(record, field) ((size_t) &((record *) 0)->field)`,
    "stdio.h": `typedef struct _FILE FILE;\n${defines({ BUFSIZ: 256, EOF: -1 })}`,
    "stdlib.h": "typedef struct { int rem, quot; } div_t;",
    "setjmp.h": "typedef char jmp_buf[5];",
    "limits.h": defines({
      CHAR_BIT: 8,
      SCHAR_MAX: 127,
      UCHAR_MAX: 255,
      CHAR_MAX: 255,
      INT_MAX: 32767,
      UINT_MAX: "65535U",
    }),
    "time.h": `
      struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };
      struct timespec { time_t tv_sec; long tv_nsec; };`,
    "6502.h": "struct regs { unsigned char a, x, y, flags; unsigned pc; };",
    "cbm.h": "struct cbm_dirent { char name[17]; unsigned size; unsigned char type, access; };",
    "em.h": `struct em_copy {
      void *buf; unsigned char offs; unsigned page, count; unsigned char unused; };`,
    "serial.h":
      "struct ser_params { unsigned char baudrate, databits, stopbits, parity, handshake; };",
    "mouse.h": `
      struct mouse_pos { int x, y; };
      struct mouse_box { int minx, miny, maxx, maxy; };
      struct mouse_info { struct mouse_pos pos; unsigned char buttons; };`,
    "ascii_charmap.h": charmaps(0, 256, 0),
    "cbm_petscii_charmap.h":
      charmaps(1, 255) +
      charmaps(0x20, 33, 0x20) +
      charmaps(0x41, 26, 0xc1) +
      charmaps(0x61, 26, 0x41),
    "cbm_screen_charmap.h": charmaps(0, 256),
  }),
);

/** C that stands in for a header, if it is one of the compiler's. `path` is where the build found it. */
export function standInFor(name: string, angled: boolean, path?: string): string | undefined {
  if (path !== undefined && isSystemPath(path)) return HEADERS.get(name) ?? "";
  if (!angled) return undefined;
  // With `-I`, a program's own headers can be in angle brackets too, but their paths are mostly relative.
  const own = path !== undefined && !/^([\\/]|\w:)/.test(path);
  return HEADERS.get(name) ?? (own ? undefined : "");
}
