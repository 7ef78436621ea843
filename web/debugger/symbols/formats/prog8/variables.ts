/** The sizes and types of Prog8's variables, from their lines of assembly and their declarations. */

import { integer, type IntegerType, type ValueType } from "../../../values/types.ts";
import type { FileSymbol } from "../../symbol-file.ts";
import { literalValue } from "../assembly.ts";
import { typeFilling } from "../data-types.ts";
import type { Declaration } from "./declarations.ts";

const INTEGERS = new Map(
  [
    integer("bool", 1),
    integer("ubyte", 1),
    integer("byte", 1, true),
    integer("uword", 2),
    integer("word", 2, true),
    integer("long", 4, true),
  ].map((type) => [type.name, type]),
);
const FLOAT_SIZE = 5;
const ZERO_PAGE = /;\s*zp (\S+)/;
const STRING = /^\S+\s+; (\w+):"/;
/** The directives with which the compiler makes room for each type. */
const DECLARED_AS: Record<string, string | undefined> = {
  ".char": "byte",
  ".word": "uword",
  ".sint": "word",
  ".dint": "long",
};
/** These are declared in the compiler's own library, which is not to hand, but their names tell. */
const VIRTUAL_REGISTERS: [RegExp, string][] = [
  [/^cx16\.r\d+$/, "uword"],
  [/^cx16\.r\d+s$/, "word"],
  [/^cx16\.r\d+[LH]$/, "ubyte"],
  [/^cx16\.r\d+s[LH]$/, "byte"],
  [/^cx16\.r\d+b[LH]$/, "bool"],
  [/^cx16\.r\d+r\d+sl$/, "long"],
];

/** By its name in the source, in either case. A pointer is shown as the address that it holds. */
function integerCalled(name = ""): IntegerType | undefined {
  return name.startsWith("^^") ? integer(name, 2) : INTEGERS.get(name.toLowerCase());
}

function registerCalled(name: string): Declaration | undefined {
  const type = VIRTUAL_REGISTERS.find(([pattern]) => pattern.test(name))?.[1];
  return type === undefined ? undefined : { type, mapped: true };
}

function stringType(size: number, encoding: string): ValueType {
  const character = encoding === "PETSCII" ? "petscii" : encoding === "ISO" ? "ascii" : undefined;
  const element: IntegerType = { ...integer("ubyte", 1), character };
  return { kind: "array", name: "str", element, length: size };
}

/** `definition` is the line of assembly that defines the symbol. */
export function withType(
  symbol: FileSymbol,
  definition: string,
  declared: Declaration | undefined = registerCalled(symbol.name),
): FileSymbol {
  const encoding = STRING.exec(definition)?.[1];
  if (encoding && symbol.size) return { ...symbol, type: stringType(symbol.size, encoding) };
  const inZeroPage = ZERO_PAGE.exec(definition)?.[1];
  if (symbol.kind === "constant" && !inZeroPage && !declared?.mapped) return symbol;

  const kind = symbol.kind === "constant" ? "label" : symbol.kind;
  const directive = /\s(\.\w+)/.exec(definition)?.[1] ?? "";
  const stated = inZeroPage ?? (symbol.size ? DECLARED_AS[directive] : undefined);
  const length = declared?.length === undefined ? 1 : literalValue(declared.length.trim());
  if ([stated, declared?.type].some((name) => name?.toLowerCase() === "float")) {
    const size = symbol.size ?? (length && FLOAT_SIZE * length);
    const type = { kind: "unknown", name: "float", why: "floats are not decoded", size } as const;
    return { ...symbol, kind, size, type };
  }
  const element = integerCalled(stated) ?? integerCalled(declared?.type);
  const size = symbol.size ?? (element && length && element.size * length);
  const type = element && size ? typeFilling(size, element) : symbol.type;
  return { ...symbol, kind, size, type };
}

/**
 * The compiler keeps an array of words as `name_lsb` and `name_msb`, and gives the whole no symbol.
 * Here it is an array that steps through the first, with a field that reaches into the second.
 */
export function splitArraysIn(
  symbols: readonly FileSymbol[],
  declarations: ReadonlyMap<string, Declaration>,
): FileSymbol[] {
  const byName = new Map(symbols.map((symbol) => [symbol.name, symbol]));
  return [...declarations].flatMap(([name, declared]) => {
    const [low, high] = [byName.get(`${name}_lsb`), byName.get(`${name}_msb`)];
    if (!low || !high || declared.length === undefined || byName.has(name)) return [];
    const offset = high.address - low.address;
    const fields = [
      { name: "low", type: integer("ubyte", 1), offset: 0 },
      { name: "high", type: INTEGERS.get(declared.type === "word" ? "byte" : "ubyte")!, offset },
    ];
    const length = low.size ?? offset;
    const element = { kind: "record", name: declared.type, size: 1, fields } as const;
    const type = { kind: "array", name: `${declared.type}[${length}]`, element, length } as const;
    return [{ ...low, name, aliases: [], size: length, type }];
  });
}
