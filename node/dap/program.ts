/** Opens what `launch` names: the machine, its history, and the symbols and sources on disk. */

import { dirname, relative, resolve } from "node:path";
import type { FoundSymbols, ReadFile } from "../../web/debugger/symbols/load.ts";
import { inFile } from "../../web/emulator/errors.ts";
import { isBuiltInGame } from "../../web/emulator/files/built-in.ts";
import { Timeline } from "../../web/emulator/timeline/index.ts";
import { PACKAGE_ROOT } from "../common/assets.ts";
import type { MachineOptions } from "../common/machine-options.ts";
import { type OpenedMachine, openMachine } from "../common/open-machine.ts";
import { isSymbolFileOf, portable, readIfFile, readSymbols } from "../common/symbols.ts";
import type { LaunchOptions } from "./launch-options.ts";

export interface Program extends Pick<OpenedMachine, "name" | "replay" | "store"> {
  timeline: Timeline;
  symbols: FoundSymbols;
  /** The file that may hold its BASIC listing. */
  listingPath?: string;
  /** Where on disk the file is that the debugger read by this path. */
  locate(path: string): string;
}

export async function openProgram(options: LaunchOptions): Promise<Program> {
  const { program, echo = true, symbols: named = [], sourceFolders = [] } = options;
  const mode = typeof echo === "string" ? echo : undefined;
  const opened = await openMachine(program, { ...options, echo: mode } as MachineOptions);
  const { machine, replay } = opened;
  try {
    if (machine.board.transcript) machine.board.transcript.isOn = echo === true;
    const timeline = new Timeline(machine);
    if (replay) inFile(program!, () => timeline.play(replay.events));
    const given = opened.file ?? (program && !isBuiltInGame(program) ? program : undefined);
    const [file, listingPath] = [given, options.bas ?? given].map((path) => path && resolve(path));
    const symbolFiles = named.map((path) => resolve(path));
    const { read, locate } = readerFor(symbolFiles[0] ?? file ?? "", sourceFolders);
    const symbols = await readSymbols(machine, file, symbolFiles, read);
    const programPath = listingPath && portable(listingPath);
    return { ...opened, timeline, symbols: { ...symbols, programPath }, listingPath, locate };
  } catch (error) {
    await opened.store();
    throw error;
  }
}

/** A source that is not where it is expected beside `home` may be in one of `folders`. */
function readerFor(home: string, folders: string[]): { read: ReadFile } & Pick<Program, "locate"> {
  const elsewhere = new Map<string, string>();
  const read: ReadFile = async (path) => {
    const name = relative(dirname(home), path);
    const others = isSymbolFileOf(home, name) ? [] : folders.map((folder) => resolve(folder, name));
    for (const place of [path, ...others]) {
      const data = await readIfFile(place);
      if (!data) continue;
      elsewhere.set(path, place);
      return data;
    }
    return undefined;
  };
  // Only the paths of the firmware and the built-in games are relative.
  return { read, locate: (path) => resolve(PACKAGE_ROOT, elsewhere.get(path) ?? path) };
}
