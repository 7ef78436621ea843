/**
 * Assembles ARMv4T's Thumb code, in the GNU assembler's unified syntax.
 *
 * Statements end at a `;` or a new line, and `@` starts a comment. A value is a sum of numbers and
 * labels. Besides instructions there are `.word`, `.hword`, `.byte`, `.align` (to a word) and `.pool`,
 * which places the constants of `ldr r0, =value`. Any that are left come at the end.
 */

const ALU = "ands eors lsls lsrs asrs adcs sbcs rors tst negs cmp cmn orrs muls bics mvns";
const TRANSFERS = "str strh strb ldrsb ldr ldrh ldrb ldrsh";
const CONDITIONS = "beq bne bcs bcc bmi bpl bvs bvc bhi bls bge blt bgt ble";
const ALIASES = { bhs: "bcs", blo: "bcc", ldm: "ldmia", stm: "stmia", svc: "swi" };

const numbered = (names, bits, form) =>
  names.split(" ").map((name, i) => form(name, i.toString(2).padStart(bits, "0")));

/**
 * Each form's syntax and its bits; the first that fits is used. D, S and N are registers, I is a
 * number, T is a target and L is a list. A third column gives the unit of I or T.
 */
// prettier-ignore
const FORMS = [
  ["movs D,S",       "0000000000SSSDDD"],
  ["lsls D,S,#I",    "00000IIIIISSSDDD"],
  ["lsrs D,S,#32",   "0000100000SSSDDD"],
  ["lsrs D,S,#I",    "00001IIIIISSSDDD"],
  ["asrs D,S,#32",   "0001000000SSSDDD"],
  ["asrs D,S,#I",    "00010IIIIISSSDDD"],
  ["adds D,S,N",     "0001100NNNSSSDDD"],
  ["subs D,S,N",     "0001101NNNSSSDDD"],
  ["adds D,S,#I",    "0001110IIISSSDDD"],
  ["subs D,S,#I",    "0001111IIISSSDDD"],
  ["movs D,#I",      "00100DDDIIIIIIII"],
  ["cmp D,#I",       "00101DDDIIIIIIII"],
  ["adds D,#I",      "00110DDDIIIIIIII"],
  ["subs D,#I",      "00111DDDIIIIIIII"],
  ...numbered(ALU, 4, (name, op) => [`${name} D,S`, `010000${op}SSSDDD`]),
  ["add D,S",        "01000100DSSSSDDD"],
  ["cmp D,S",        "01000101DSSSSDDD"],
  ["mov D,S",        "01000110DSSSSDDD"],
  ["nop ",           "0100011011000000"],
  ["bx S",           "010001110SSSS000"],
  ["ldr D,[pc,#I]",  "01001DDDIIIIIIII", 4],
  ["ldr D,T",        "01001DDDTTTTTTTT", 4],
  ...numbered(TRANSFERS, 3, (name, op) => [`${name} D,[S,N]`, `0101${op}NNNSSSDDD`]),
  ["str D,[S,#I]",   "01100IIIIISSSDDD", 4],
  ["ldr D,[S,#I]",   "01101IIIIISSSDDD", 4],
  ["strb D,[S,#I]",  "01110IIIIISSSDDD"],
  ["ldrb D,[S,#I]",  "01111IIIIISSSDDD"],
  ["strh D,[S,#I]",  "10000IIIIISSSDDD", 2],
  ["ldrh D,[S,#I]",  "10001IIIIISSSDDD", 2],
  ["str D,[sp,#I]",  "10010DDDIIIIIIII", 4],
  ["ldr D,[sp,#I]",  "10011DDDIIIIIIII", 4],
  ["add D,pc,#I",    "10100DDDIIIIIIII", 4],
  ["adr D,T",        "10100DDDTTTTTTTT", 4],
  ["add D,sp,#I",    "10101DDDIIIIIIII", 4],
  ["add sp,#I",      "101100000IIIIIII", 4],
  ["sub sp,#I",      "101100001IIIIIII", 4],
  ["push {L}",       "1011010LLLLLLLLL"],
  ["pop {L}",        "1011110LLLLLLLLL"],
  ["bkpt #I",        "10111110IIIIIIII"],
  ["stmia S!,{L}",   "11000SSSLLLLLLLL"],
  ["ldmia S!,{L}",   "11001SSSLLLLLLLL"],
  ...numbered(CONDITIONS, 4, (name, condition) => [`${name} T`, `1101${condition}TTTTTTTT`, 2]),
  ["swi #I",         "11011111IIIIIIII"],
  ["b T",            "11100TTTTTTTTTTT", 2],
  ["bl T",           "11110TTTTTTTTTTT11111TTTTTTTTTTT", 2],
].map(([syntax, bits, unit = 1]) => ({ pattern: patternOf(syntax), bits, unit }));

const DATA_SIZES = { ".byte": 1, ".hword": 2, ".word": 4 };

function patternOf(syntax) {
  const operands = { I: "[\\w+-]+", T: "[\\w.+-]+", L: "[\\w,-]*" };
  const source = syntax
    .replace(/[[\]{}]/g, "\\$&")
    .replace(/[DSNITL]/g, (field) => `(?<${field}>${operands[field] ?? "r\\d+|sp|lr|pc"})`);
  return new RegExp(`^${source}$`);
}

const registerOf = (name) => ({ sp: 13, lr: 14, pc: 15 })[name] ?? Number(name.slice(1));

/** LR in a PUSH and PC in a POP are bit 8. */
function listOf(text) {
  let list = 0;
  for (const range of text.split(",").filter(Boolean)) {
    const [first, last = first] = range.split("-").map(registerOf);
    for (let register = first; register <= last; register++) list |= 1 << Math.min(register, 8);
  }
  return list;
}

/** `.` is the statement's own address. */
function valueOf(text, labels, address) {
  let sum = 0;
  for (const [, sign, term] of text.matchAll(/([+-]?)([^+-]+)/g)) {
    const value = term === "." ? address : (labels.get(term) ?? Number(term));
    if (Number.isNaN(value)) throw new Error(`No label is called ${term}`);
    sum += sign === "-" ? -value : value;
  }
  return sum;
}

/** The form's bits with its fields filled in, or undefined if the statement does not fit it. */
function fill({ pattern, bits, unit }, statement, labels, address) {
  const match = pattern.exec(statement);
  if (!match) return undefined;
  for (const [field, text] of Object.entries(match.groups ?? {})) {
    const width = bits.split(field).length - 1;
    // A branch goes either way from R15, and a load or an ADR forwards from the word that holds it.
    const isBranch = field === "T" && unit === 2;
    let value;
    if (field === "I") value = valueOf(text, labels, address) / unit;
    else if (field === "T")
      value = (valueOf(text, labels, address) - alignDown(address + 4, unit)) / unit;
    else value = field === "L" ? listOf(text) : registerOf(text);
    const lowest = isBranch ? -(2 ** (width - 1)) : 0;
    if (!Number.isInteger(value) || value < lowest || value >= lowest + 2 ** width)
      return undefined;
    let bit = width;
    bits = bits.replaceAll(field, () => (value >> --bit) & 1);
  }
  return bits;
}

const alignDown = (address, unit) => address - (address % unit);
const bytesOf = (value, size) => Array.from({ length: size }, (_, i) => (value >> (8 * i)) & 0xff);

function encode([name, operands], labels, address) {
  if (name in DATA_SIZES)
    return operands
      .split(",")
      .flatMap((x) => bytesOf(valueOf(x, labels, address), DATA_SIZES[name]));
  if (name === ".align") return bytesOf(0, -address & 3);
  const statement = `${ALIASES[name] ?? name} ${operands.replace(/\[(\w+)\]/, "[$1,#0]")}`;
  for (const form of FORMS) {
    const halves = fill(form, statement, labels, address)?.match(/.{16}/g);
    if (halves) return halves.flatMap((half) => bytesOf(parseInt(half, 2), 2));
  }
  throw new Error(`Cannot assemble "${statement}"`);
}

function sizeOf([name, operands], address) {
  if (name in DATA_SIZES) return DATA_SIZES[name] * operands.split(",").length;
  if (name === ".align") return -address & 3;
  return name === "bl" ? 4 : 2;
}

/** Labels and statements, as [name, operands], with each `=value` moved to its pool. */
function parse(source) {
  const items = [];
  let pool = [];
  const text = `${source}\n.pool`.replace(/@.*/g, "").replaceAll(":", ":\n");
  for (const line of text.split(/[;\n]/)) {
    const [name, ...rest] = line.trim().split(/\s+/);
    const [operands, constant] = rest.join("").split("=");
    if (name === ".pool") {
      if (pool.length > 0) items.push([".align", ""], ...pool);
      pool = [];
    } else if (constant) {
      const label = `constant_${items.length}`;
      pool.push([`${label}:`], [".word", constant]);
      items.push([name, operands + label]);
    } else if (name) items.push([name, operands]);
  }
  return items;
}

/** The bytes of `source` placed at `origin`, and its labels' addresses. */
export function assembleThumb(source, origin = 0) {
  const labels = new Map();
  const placed = [];
  let address = origin;
  for (const item of parse(source)) {
    if (item[0].endsWith(":")) labels.set(item[0].slice(0, -1), address);
    else {
      placed.push([item, address]);
      address += sizeOf(item, address);
    }
  }
  const bytes = Uint8Array.from(placed.flatMap(([item, at]) => encode(item, labels, at)));
  return { bytes, labels: Object.fromEntries(labels) };
}

export const thumb = (source, origin = 0) => assembleThumb(source, origin).bytes;
