/** x16emu's flags, which build scripts rely on, as beam65's own options. */

import { InputError } from "../../web/emulator/errors.ts";
import { ECHO_MODES } from "../../web/emulator/x16/setup.ts";

const WITH_VALUE = [
  "-prg",
  "-bas",
  "-rom",
  "-cart",
  "-sdcard",
  "-fsroot",
  "-ram",
  "-mhz",
  "-keymap",
  "-scale",
];
const COMMANDS = ["run", "bench", "debug", "serve", "testbench", "dap", "help"];
/** Flags that speak of a window, and mean nothing without one. */
const FOR_THE_PAGE = ["-warp", "-debug", "-scale"];

/** x16emu spells its flags with one dash; beam65's short options have one letter. */
function isX16emuFlag(word: string | undefined): boolean {
  return /^-[a-z][\w-]+$/i.test(word ?? "");
}

/**
 * With no command, x16emu's flags open the app, as x16emu opens its window. `-echo` and
 * `-testbench` are for talking to a terminal, so they run without it.
 */
export function translateX16emuFlags(args: readonly string[]): string[] {
  if (!args.some(isX16emuFlag)) return [...args];
  const words = [...args];
  const given = COMMANDS.includes(words[0]) ? words.shift() : undefined;
  const command = args.includes("-testbench")
    ? "testbench"
    : (given ?? (args.includes("-echo") ? "run" : "serve"));
  const translated = [command];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const options = isX16emuFlag(word) ? translate(word, words) : [word];
    if (command === "serve" || !FOR_THE_PAGE.includes(word)) translated.push(...options);
  }
  const loads = args.includes("-prg") || args.includes("-bas");
  if (loads && !args.includes("-run")) translated.push("--no-run");
  // x16emu's drive is the current folder, wherever the program lies.
  const hasDrive = args.some((word) => /^--?(fsroot|sdcard)$/.test(word));
  if (loads && !hasDrive) translated.push("--fsroot", ".");
  return translated;
}

/** Takes the flag's value from `rest`. */
function translate(flag: string, rest: string[]): string[] {
  const optional = (pattern: RegExp): string | undefined =>
    pattern.test(rest[0] ?? "") ? rest.shift() : undefined;
  if (WITH_VALUE.includes(flag)) {
    const value = rest.shift();
    if (value === undefined) throw new InputError(`${flag} needs a value`);
    if (flag !== "-prg") return [`-${flag}`, value];
    const [, file, address] = /^(.*?)(?:,((?:\$|0x)?[\da-f]{1,4}))?$/is.exec(value)!;
    return address ? [file, "--address", address] : [file];
  }
  switch (flag) {
    case "-run":
    case "-testbench":
      return [];
    case "-warp":
    case "-zeroram":
    case "-help":
    case "-version":
      return [`-${flag}`];
    case "-echo":
      return [`--echo=${optional(new RegExp(`^(${ECHO_MODES.join("|")})$`)) ?? "cooked"}`];
    case "-debug": {
      const address = optional(/^(\$|0x)?[\da-f]{1,4}$/i);
      return address ? ["--debug", "--break", address] : ["--debug"];
    }
    default:
      throw new InputError(`${flag}: beam65 does not have this x16emu flag`);
  }
}
