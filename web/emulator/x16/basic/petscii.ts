/** How a listing spells the codes that a PC's keyboard lacks. */

/** What the screen editor takes the codes for. A program chooses ISO by printing code 15. */
export type Charset = "petscii" | "iso";

/**
 * The names that go in braces, from VICE's petcat, BASLOAD and the magazines. Case and spaces do
 * not count, and the first is the one that we write.
 */
const NAMES: Readonly<Record<number, string>> = {
  0x01: "swap colors",
  0x03: "stop",
  0x05: "white, wht",
  0x07: "bell",
  0x08: "dish",
  0x09: "tab, ensh",
  0x0a: "lf",
  0x0d: "return, cr",
  0x0e: "lower case, swlc, lower",
  0x0f: "iso on",
  0x11: "down, cursor down, crsr down",
  0x12: "rvs on, rvon, rvs, reverse on",
  0x13: "home",
  0x14: "del, delete",
  0x1b: "esc",
  0x1c: "red",
  0x1d: "right, rght, cursor right, crsr right",
  0x1e: "green, grn",
  0x1f: "blue, blu",
  0x20: "space, spaces",
  0x5c: "pound",
  0x5e: "up arrow, arrow up",
  0x5f: "left arrow, arrow left",
  0x81: "orange, orng",
  0x85: "f1",
  0x86: "f3",
  0x87: "f5",
  0x88: "f7",
  0x89: "f2",
  0x8a: "f4",
  0x8b: "f6",
  0x8c: "f8",
  0x8d: "shift return, sret",
  0x8e: "upper case, swuc, upper",
  0x8f: "iso off",
  0x90: "black, blk",
  0x91: "up, cursor up, crsr up",
  0x92: "rvs off, rvof, off, reverse off",
  0x93: "clr, clear, cls",
  0x94: "inst, insert",
  0x95: "brown, brn",
  0x96: "light red, lred, pink",
  0x97: "dark gray, dark grey, gry1, gray1, grey1",
  0x98: "gray, grey, gry2, gray2, grey2",
  0x99: "light green, lgrn",
  0x9a: "light blue, lblu",
  0x9b: "light gray, light grey, gry3, gray3, grey3",
  0x9c: "purple, pur",
  0x9d: "left, cursor left, crsr left",
  0x9e: "yellow, yel",
  0x9f: "cyan, cyn",
  0xa0: "shift space, sh space",
  0xff: "pi",
};

/** The keys that give the graphics from $A1 on with the Commodore key, and from $C0 on with Shift. */
const COMMODORE_KEYS = "kit@g+m£ nqdzspaerwhjlyuo fcxvb";
const SHIFTED_KEYS = "*abcdefghijklmnopqrstuvwxyz+ -";

const FIRST_GRAPHIC = 0xa0;
/** The codes from $A0 to $DF in Unicode. A space stands for one that Unicode lacks. */
const GRAPHICS = [..." ▌▄▔▁▏▒▕🮏◤🮇├▗└┐▂┌┴┬┤▎▍🮈🮂🮃▃🭿▖▝┘▘▚", ..."─♠🭲🭸🭷🭶🭺🭱🭴╮╰╯🭼╲╱🭽🭾●🭻♥🭰╭╳○♣🭵♦┼🮌│ ◥"];

const squeezed = (name: string): string => name.toLowerCase().replaceAll(" ", "");
const numbered = (keys: Iterable<string>, first: number, prefix = ""): [string, number][] =>
  [...keys].flatMap((key, i): [string, number][] =>
    key === " " ? [] : [[prefix + key, first + i]],
  );

const CODES_BY_NAME: ReadonlyMap<string, number> = new Map([
  ...Object.entries(NAMES).flatMap(([code, names]) =>
    names.split(",").map((name): [string, number] => [squeezed(name), Number(code)]),
  ),
  ...numbered(COMMODORE_KEYS, 0xa1, "cbm-"),
  ...numbered(SHIFTED_KEYS, 0xc0, "shift-"),
  ...numbered("abcdefghijklmnopqrstuvwxyz", 1, "ctrl-"),
  ["cbm--", 0xdc],
  ["cbm-*", 0xdf],
]);

const CODES_BY_GRAPHIC: ReadonlyMap<string, number> = new Map([
  ...numbered(GRAPHICS, FIRST_GRAPHIC),
  ["↑", 0x5e],
  ["←", 0x5f],
  ["•", 0xd1],
  ["π", 0xff],
]);

/** What `{clr}`, `{$93}` or `{147}` stands for, or `{3 down}` or `{down*3}`. `name` has no braces. */
export function codesNamed(name: string): number[] | undefined {
  const single = codeNamed(name);
  if (single !== undefined) return [single];
  const [, before, repeated, after] = /^(?:(\d{1,3}) +)?(.*?)(?:[*:](\d{1,3}))?$/.exec(name)!;
  const code = codeNamed(repeated);
  return code === undefined ? undefined : Array<number>(Number(before ?? after)).fill(code);
}

function codeNamed(name: string): number | undefined {
  if (!/^(\$[\da-f]{2}|\d{3})$/i.test(name)) return CODES_BY_NAME.get(squeezed(name));
  const code = Number(name.replace("$", "0x"));
  return code > 0 && code <= 0xff ? code : undefined;
}

export function nameOfCode(code: number): string | undefined {
  return code in NAMES ? NAMES[code].split(",")[0] : undefined;
}

export function codeOfGraphic(character: string): number | undefined {
  return CODES_BY_GRAPHIC.get(character);
}

/** For a code from $A0 to $DF. */
export function graphicAt(code: number): string {
  return GRAPHICS[code - FIRST_GRAPHIC];
}

/** Only a character that common fonts have. */
export function graphicOfCode(code: number): string | undefined {
  const graphic = GRAPHICS[code - FIRST_GRAPHIC] as string | undefined;
  return graphic?.length === 1 && graphic !== " " ? graphic : undefined;
}

export function isControl(code: number): boolean {
  return (code & 0x7f) < 0x20;
}

/** A listing that turns ISO mode on was written in it. */
export function charsetOf(listing: string): Charset {
  return /\\X0F|\{(iso ?on|\$0f)\}|CHR\$ *\( *(15|\$0?F) *\)/i.test(listing) ? "iso" : "petscii";
}
