/** The commands that change the machine. In the past, each starts a new future. */

import { InputError } from "../../emulator/errors.ts";
import type { InputEvent } from "../../emulator/events.ts";
import { parseInputScript } from "../../emulator/input-script.ts";
import type { Debugger } from "../debugger.ts";
import { assembleOver, edit } from "../edits.ts";
import { dollar, hexBytes, quote } from "../format.ts";
import { addressText, FLAG_BITS, REGISTER_NAMES } from "../names.ts";
import { type Command, firstWord, type Reply, withRemark, words } from "./command.ts";
import { standing } from "./text.ts";

function set(debug: Debugger, args: string): Reply {
  const [written, expression] = firstWord(args.replace(/^([\w.]+)\s*=(?!=)/, "$1 "));
  const name = written.toLowerCase();
  const register = REGISTER_NAMES.find((candidate) => candidate === name);
  const flag = FLAG_BITS.get(name);
  if (!register && !flag)
    throw new InputError(
      `${quote(written)} is no register; var changes a variable, and poke changes memory`,
    );
  const value = debug.inspect.evaluate(expression);
  const { p } = debug.machine.cpu;
  if (register) debug.setRegister(register, value);
  else debug.setRegister("p", value ? p | flag! : p & ~flag!);
  return standing(debug);
}

function poke(debug: Debugger, args: string): Reply {
  const [where, ...expressions] = words(args, 2, Infinity);
  const { space, address, bank } = debug.values.range(where);
  const bytes = expressions.map((expression) => {
    const value = debug.inspect.evaluate(expression);
    if (value < -0x80 || value > 0xff)
      throw new InputError(`${dollar(value)} does not fit in a byte`);
    return value & 0xff;
  });
  const place = { space, address, bank };
  const remark = edit(debug, place, bytes);
  const now = [...debug.inspect.read(place, bytes.length)];
  const text = `${addressText(place)}  ${hexBytes(now)}`;
  return withRemark({ text, data: { ...place, bytes: now } }, remark);
}

function assemble(debug: Debugger, args: string): Reply {
  const [where, instruction] = firstWord(args);
  const at = debug.names.codeAddress(where);
  const { bytes, remark } = assembleOver(debug, at, instruction);
  const next = addressText({ ...at, address: at.address + bytes.length });
  const text = `${addressText(at)}  ${hexBytes(bytes)}  (next: ${next})`;
  return withRemark({ text, data: { ...at, bytes } }, remark);
}

/** An action is a line of an input script without its frame number. */
function parseAction(action: string, { machine }: Debugger): InputEvent {
  try {
    return parseInputScript(`0 ${action}`, machine.description)[0].event;
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.message.replace(/^line 1: /, ""))
      : error;
  }
}

function input(name: string, usage: string, summary: string): Command {
  function run(debug: Debugger, args: string): Reply {
    const event = parseAction(`${name} ${args.replace(/\s/g, " ")}`, debug);
    debug.send(event);
    return { text: "", data: { event } };
  }
  return { names: [name], usage, summary, run };
}

export const CHANGING: Command[] = [
  {
    names: ["set"],
    usage: "REGISTER EXPR",
    summary: "Sets a register, or a flag such as p.c",
    run: set,
  },
  { names: ["poke"], usage: "PLACE BYTE...", summary: "Writes bytes", run: poke },
  { names: ["asm", "a"], usage: "CODE INSTRUCTION", summary: "Assembles in place", run: assemble },
  input("down", "NAME", "Presses a key or button, named as in an input script"),
  input("up", "NAME", "Releases it"),
  input("mouse", "X Y", "Puts the pointer at a pixel"),
  input("type", "TEXT", "Types text, with \\n for Return"),
];
