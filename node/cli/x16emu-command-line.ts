/** Turns a command line that was written for x16emu into beam65's own. */

import { InputError } from "../../web/emulator/errors.ts";
import { pathWithin } from "../common/drive-settings.ts";
import { complain } from "../common/standard-streams.ts";
import { type CommandName, COMMANDS, type Flag, X16EMU_FLAGS } from "./x16emu-flags.ts";

/** Each flag with its value. As in x16emu, the last of a name is the one that counts. */
type Given = Map<string, string | undefined>;

export function translateX16emuFlags(args: readonly string[]): string[] {
  if (!args.some(isX16emuFlag)) return [...args];
  const named = COMMANDS.find((name) => name === args[0]);
  const { given, own } = split(args.slice(named ? 1 : 0));
  const command = commandFor(given, named);
  const flags = [...given].map(([name, value]) => ({ name, value, ...X16EMU_FLAGS[name] }));
  const refused = flags.find(({ refusal }) => refusal);
  if (refused) throw new InputError(`${refused.name}: ${refused.refusal}`);
  for (const { name, value, unmet } of flags) {
    const notice = unmet?.(value, command);
    if (notice) complain(`${name}: ${notice}`);
  }
  const options = flags.flatMap(({ value, means }) => means?.(value, command) ?? []);
  // x16emu opens its window even for a launcher that gives it no terminal. A line that has any of
  // beam65's own words is no such launcher's, and may come from a test that brings its own browser.
  if (command === "serve" && !named && own.length === 0) options.push("--open");
  return [command, ...defaults(given, own), ...options, ...own];
}

/** x16emu spells its flags with one dash; beam65's short options have one letter. */
function isX16emuFlag(word: string): boolean {
  return /^-[a-z][\w-]+$/i.test(word);
}

function split(words: string[]): { given: Given; own: string[] } {
  const given: Given = new Map();
  const own: string[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (!isX16emuFlag(word)) {
      own.push(word);
      continue;
    }
    const flag = X16EMU_FLAGS[word];
    if (!flag)
      throw new InputError(`${word}: beam65 does not have this flag, and nor does x16emu r49`);
    for (const earlier of flag.overrides ?? []) given.delete(earlier);
    given.set(word, takeValue(word, flag, words));
  }
  return { given, own };
}

function takeValue(name: string, { takes }: Flag, rest: string[]): string | undefined {
  const next = rest.at(0) ?? "-";
  if (takes !== "required") return takes?.test(next) ? rest.shift() : undefined;
  if (next.startsWith("-")) throw new InputError(`${name} needs a value`);
  return rest.shift();
}

/**
 * With no command, x16emu's flags open the app, as x16emu opens its window. `-echo` and
 * `-testbench` are for talking to a terminal, so they run without it.
 */
function commandFor(given: Given, named: CommandName | undefined): CommandName {
  if (given.has("-testbench")) return "testbench";
  return named ?? (given.has("-echo") ? "run" : "serve");
}

/** Where x16emu does otherwise than beam65 if it is not told. Any later option goes over these. */
function defaults(given: Given, own: string[]): string[] {
  const has = (name: string): boolean =>
    given.has(name) || own.some((word) => word.split("=")[0] === `-${name}`);
  const options: string[] = [];
  const loads = given.has("-prg") || given.has("-bas");
  if (loads && !given.has("-run")) options.push("--no-run");
  // Its drive is the current folder, wherever the program lies.
  const usesFolder = !has("-sdcard") || has("-hostfsdev");
  const needsFolder = loads || given.has("-startin") || given.has("-hostfsdev");
  if (usesFolder && needsFolder && !has("-fsroot")) options.push("--fsroot=.");
  // The drive starts in the current folder, if it holds that.
  const root = given.get("-fsroot");
  if (usesFolder && root !== undefined && pathWithin(root, ".")) options.push("--startin=.");
  return options;
}
