/** `beam65 pack`: its options. The work is in `publish.ts`, which the other commands need not load. */

import { existsSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../../../web/emulator/errors.ts";
import type { Wish } from "../../../web/emulator/publishing/wishes.ts";
import type { MachineOptions } from "../../common/machine-options.ts";
import { addMachineOptions } from "../machine-flags.ts";
import type { PackOptions } from "./options.ts";

export type { PackOptions };

/** Machine options that a pack has no use for, and why. */
const REFUSED = {
  nvram: "each player has an NVRAM of their own",
  savekey: "each player has a SaveKey of their own",
  echo: "a packed game has no terminal to print to",
  test: "it tests the official ROM, which a pack never takes",
  longpwron: "it starts the official ROM's diagnostics, and a pack never takes that ROM",
} satisfies Partial<Record<keyof MachineOptions, string>>;

/** These are taken so that one list of options can serve every command, and change nothing. */
const IDLE = ["rom", "rtc"];

export function addPackOptions(command: Command): Command {
  // The two options share one list, since their order matters.
  const wishes: Wish[] = [];
  const wishing = (takes: boolean) => (pattern: string) => {
    wishes.push({ pattern, takes });
    return wishes;
  };
  command
    .requiredOption("-o, --out <out>", "one page if it ends in .html, a ZIP if .zip, else a folder")
    .option("--title <text>", "the game's title (default: from its file's or folder's name)")
    .option("--id <name>", "what players' saves are kept under (default: from the title)")
    .option("--help-text <text>", "what the player's Help says about the game")
    .option("--include <pattern>", "take these files too; may repeat", wishing(true))
    .option("--exclude <pattern>", "leave these files out; may repeat", wishing(false))
    .option("--debugger", "take the debugger along")
    .option("--sources", "take the debugger, and the game's symbols and sources");
  for (const option of addMachineOptions(command).options) {
    const name = option.attributeName();
    if (name in REFUSED || IDLE.includes(name)) option.hideHelp();
  }
  return command;
}

export async function packCommand(
  program: string | undefined,
  options: PackOptions,
): Promise<void> {
  for (const [name, reason] of Object.entries(REFUSED))
    if (name in options) throw new InputError(`--${name} cannot go into a pack: ${reason}`);
  const { publish } = await import("./publish.ts");
  await publish(program, options);
}

/** With no program and no output after it, `pack` is a file or folder to open, if there is one. */
export function withPackAsPath(args: readonly string[]): readonly string[] {
  const [first, ...rest] = args;
  const isCommand =
    rest.at(0)?.startsWith("-") === false ||
    rest.some((word) => /^(-o(?!pacity$)|--out(=|$)|-h$|--help$)/.test(word));
  return first === "pack" && !isCommand && existsSync(first) ? ["./pack", ...rest] : args;
}
