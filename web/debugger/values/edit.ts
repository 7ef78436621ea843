/** The bytes that give a variable a new value. */

import { counted } from "../../emulator/english.ts";
import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";
import { expressionSyntax } from "../language/syntax.ts";
import { bytesOfLiteral } from "./characters.ts";
import { type Environment, operandBeside } from "./evaluate.ts";
import { type Format, WIDEST_NUMBER } from "./formats.ts";
import { bytesIn, extentOf, numberIn, numberOf, type Operand, wrap } from "./operand.ts";
import { type CharacterSet, sizeOf } from "./types.ts";

const LITERAL = /^"(.*)"$|^'(\\x..|\\?.)'$/su;
/** A number in one of these is a pattern of bits, so `$FF` fits a signed byte. */
const BIT_PATTERN = /^(?:\$|0x|%|0b)\w+$/i;

/** `text` is an expression, a "string", or where the bytes are shown as a list, a list of them. */
export function bytesFor(
  target: Operand,
  text: string,
  format: Format | undefined,
  environment: Environment,
): number[] {
  const { type } = target;
  const extent = extentOf(target);
  if (!extent) throw new InputError("its size is not known; poke changes single bytes");
  const [, string, character] = LITERAL.exec(text) ?? [];
  const set = characterSetOf(target, format) ?? environment.characters;
  if (string !== undefined) {
    if (!holdsText(target, format)) throw new InputError(`${type.name} cannot hold a string`);
    return stringBytes(bytesOfLiteral(string, set), extent);
  }
  if (character !== undefined)
    return numberBytes(target, bytesOfLiteral(character, set)[0], true, environment);

  const isScalar = type.kind === "integer" || type.kind === "pointer";
  const isPlain = type.kind === "unknown" || (type.kind === "array" && !target.typed);
  if (format === "bytes" || (isPlain && !(format && extent <= WIDEST_NUMBER)))
    return listedBytes(text, extent);
  if (!isScalar && !isPlain) throw new InputError(`${type.name} is changed one part at a time`);
  const syntax = expressionSyntax(text, environment.addresses);
  const value = numberOf(operandBeside(target, syntax, environment), environment.store)();
  const isLoose = !target.typed || format !== undefined || BIT_PATTERN.test(text);
  return numberBytes(target, value, isLoose, environment);
}

function characterSetOf({ type }: Operand, format: Format | undefined): CharacterSet | undefined {
  if (format === "ascii" || format === "petscii") return format;
  const single = type.kind === "array" ? type.element : type;
  return single.kind === "integer" ? single.character : undefined;
}

function holdsText({ type, typed }: Operand, format: Format | undefined): boolean {
  if (type.kind === "pointer") return false;
  if (!typed || format === "ascii" || format === "petscii") return true;
  return type.kind === "array" && sizeOf(type.element) === 1;
}

/** As in C, the zero at its end is left out if there is no room for that alone. */
function stringBytes(bytes: number[], extent: number): number[] {
  if (bytes.length > extent)
    throw new InputError(`there is room for only ${counted(extent, "character")}`);
  return [...bytes, 0].slice(0, extent);
}

function listedBytes(text: string, extent: number): number[] {
  const items = text.split(/[\s,]+/);
  const wrong = items.find((item) => !/^\$?[0-9a-f]{1,2}$/i.test(item));
  if (wrong !== undefined) throw new InputError(`expected a byte in hex, not ${quote(wrong)}`);
  if (items.length > extent)
    throw new InputError(
      `there ${extent === 1 ? "is" : "are"} only ${counted(extent, "byte")} there`,
    );
  return items.map((item) => parseInt(item.replace("$", ""), 16));
}

/** `eitherSign` lets the number be read as signed or as unsigned, whichever it fits. */
function numberBytes(
  target: Operand,
  value: number,
  eitherSign: boolean,
  { store }: Environment,
): number[] {
  const { type, bits } = target;
  const extent = extentOf(target)!;
  const { shift, width } = bits ?? { shift: 0, width: 8 * extent };
  const signed = type.kind === "integer" && type.signed;
  const lowest = signed || eitherSign ? -(2 ** (width - 1)) : 0;
  const highest = 2 ** (signed && !eitherSign ? width - 1 : width) - 1;
  if (value < lowest || value > highest) {
    throw new InputError(`${value} does not fit: that holds ${lowest} to ${highest}`);
  }
  const old = BigInt(bits ? numberIn(target.storage(), extent, store) : 0);
  const others = old & ~(BigInt(2 ** width - 1) << BigInt(shift));
  const whole = Number(others) + wrap(value, width, false) * 2 ** shift;
  return bytesIn({ in: "nothing", value: whole }, extent, store);
}
