/** Calls a C function as cc65's own code would, from any instruction of the program. */

import type { Callee, Callees } from "../../../web/debugger/c/callees.ts";
import type { CLanguage } from "../../../web/debugger/c/language.ts";
import { SREG_OFFSET } from "../../../web/debugger/c/program.ts";
import { cpuPlace, type Debugger, dollar } from "../../../web/debugger/index.ts";
import { ADDRESS_SPACE } from "../../../web/debugger/place.ts";
import { textOfBytes } from "../../../web/debugger/values/characters.ts";
import { computed, inMemory } from "../../../web/debugger/values/operand.ts";
import { describe } from "../../../web/debugger/values/text.ts";
import { sizeOf, type ValueType } from "../../../web/debugger/values/types.ts";
import { bytesOfNumber, wordAt } from "../../../web/emulator/bytes.ts";
import { counted } from "../../../web/emulator/english.ts";
import { inFile, InputError } from "../../../web/emulator/errors.ts";
import type { Runner } from "../runner.ts";
import { Arguments, type CArgument, type CValue, decode } from "./c-values.ts";
import { callRoutine, wakeCpu } from "./routine.ts";
import type { StartUp } from "./start-up.ts";

/** What a C function returned. */
export interface FunctionResult {
  /** A number, a pointer's address, or a struct's fields. A `void` function gives none. */
  value?: CValue;
  /** What a `char *` points to, unless it is null. */
  string?: string;
  /** As the debugger shows it, as with an enum's name. */
  text: string;
  /** As the source spells it. */
  type: string;
  /** From the function's first instruction to its return, with any interrupts. */
  cycles: number;
}

const PAGE = 0x100;

export function callFunction(
  runner: Runner,
  startUp: StartUp,
  text: string,
  given: CArgument[],
): FunctionResult {
  const { debug } = runner;
  const { c } = debug.values;
  if (!c)
    throw new InputError(
      `${runner.name} has no C in its symbols: build it with -g and -Wl --dbgfile,FILE.dbg`,
    );
  startUp.finishBefore(text, c.callees.locate(text));
  wakeCpu(runner);
  const { callees } = c;
  const callee = callees.find(text);
  checkCount(callee, given);
  const pointer = callees.stackPointer;
  if (pointer === undefined)
    throw new InputError(`the symbols do not show where C's stack pointer is, so use call()`);
  const stackPointer = (): number => wordAt(debug.machine.read(pointer, 2), 0);

  const { args, base, last } = layOut(debug, c, callee, given, stackPointer());
  const restore = keepTemporaries(debug, callees);
  const [a = 0, x = 0, ...high] = last;
  const y = callee.variadic ? base - args.bottom : 0;
  const routine = { name: callee.name, code: callee.code, isCompiled: true };
  const { cycles, ...registers } = callRoutine(runner, routine, { a, x, y }, () => {
    debug.write(cpuPlace(args.bottom), args.stack);
    debug.write(cpuPlace(pointer), bytesOfNumber(args.bottom, 2));
    if (high.length > 0) debug.write(cpuPlace(pointer + SREG_OFFSET), high);
  });
  const bytes = [registers.a, registers.x, ...debug.machine.read(pointer + SREG_OFFSET, 2)];
  const end = stackPointer();
  restore();
  if (end !== base) {
    throw new Error(
      `${runner.name}: ${callee.name} left C's stack pointer at ${dollar(end)} and not ${dollar(base)}, so its code does not match its prototype`,
    );
  }
  args.copyBack();
  return { ...resultOf(debug, callee.result, bytes, base), cycles };
}

/** The arguments lie below `base`, and what they point to above it. `last` is for the registers. */
function layOut(
  debug: Debugger,
  c: CLanguage,
  callee: Callee,
  given: CArgument[],
  top: number,
): { args: Arguments; base: number; last: number[] } {
  const floor = c.callees.stackFloor(top);
  // The runtime moves the pointer a byte at a time, so within it the pointer may be a page too high.
  const mayBeTorn = top - floor >= 2 * PAGE && c.functionAt(debug.names.here) === undefined;
  const args = new Arguments(debug, mayBeTorn ? top - PAGE : top, c.type("char", undefined)!);
  const encoded = given.map((value, i) => {
    const { name = i + 1, type = args.typeOf(value) } = callee.parameters[i] ?? {};
    return inFile(`${callee.name}, argument ${name}`, () => args.encode(value, type));
  });
  const last = callee.convention === "fastcall" ? encoded.pop()! : [];
  const base = args.bottom;
  for (const bytes of encoded) args.push(bytes);
  if (args.stack.length > 0 && args.bottom < floor)
    throw new InputError(
      `${callee.name}: C's stack has no room for ${counted(args.stack.length, "byte")} of arguments; pass the address of a variable`,
    );
  if (callee.variadic && base - args.bottom >= PAGE)
    throw new InputError(`${callee.name}: cc65 passes at most ${PAGE - 1} bytes of arguments`);
  return { args, base, last };
}

function checkCount({ name, parameters, variadic }: Callee, { length }: CArgument[]): void {
  if (length === parameters.length || (variadic && length > parameters.length)) return;
  const list = [...parameters.map(({ type }) => type.name), ...(variadic ? ["..."] : [])];
  const count = `${variadic ? "at least " : ""}${counted(parameters.length, "argument")}`;
  throw new InputError(
    `${name}(${list.join(", ") || "void"}) takes ${count}, but was given ${length}`,
  );
}

/** Returns what puts them back. */
function keepTemporaries(debug: Debugger, { temporaries }: Callees): () => void {
  const kept = temporaries.map((range) => ({
    range,
    bytes: debug.inspect.read(range, range.length),
  }));
  return () => {
    for (const { range, bytes } of kept) {
      const now = debug.inspect.read(range, range.length);
      bytes.forEach((byte, i) => {
        if (byte !== now[i]) debug.write({ ...range, address: range.address + i }, [byte]);
      });
    }
  };
}

/** `registers` has A, X and `sreg`. The stack is free below `free`. */
function resultOf(
  debug: Debugger,
  type: ValueType,
  registers: number[],
  free: number,
): Omit<FunctionResult, "cycles"> {
  if (type.kind === "void") return { text: "", type: type.name };
  const bytes = registers.slice(0, sizeOf(type));
  const value = decode(bytes, type);
  // The debugger shows a struct only where it lies in memory.
  const place = cpuPlace(free - bytes.length);
  if (typeof value !== "number") debug.write(place, bytes);
  const operand =
    typeof value === "number"
      ? computed(() => value, true, type)
      : inMemory(() => place, type, true);
  const result = { value, text: describe(operand, debug.names).text, type: type.name };
  const set = type.kind === "pointer" && type.to.kind === "integer" && type.to.character;
  return set && value
    ? { ...result, string: textOfBytes(stringAt(debug, Number(value)), set) }
    : result;
}

function stringAt({ machine }: Debugger, start: number): number[] {
  const bytes: number[] = [];
  for (let at = start; at < ADDRESS_SPACE && machine.peek(at) !== 0; at++)
    bytes.push(machine.peek(at));
  return bytes;
}
