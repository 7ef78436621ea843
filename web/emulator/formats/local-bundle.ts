/** How `beam65 PROGRAM` hands a program to the app. Both ends are the same release, so it has no version. */

import { bareX16 } from "../files/built-in.ts";
import type { ProgramHelp } from "../files/help.ts";
import { type Opened, openFiles, type OpenOptions } from "../files/open.ts";
import type { NamedFile } from "../named-file.ts";
import type { RecorderSettings, Take } from "../recorders.ts";
import type { Setup } from "../setup.ts";
import { readPack, writePack } from "./pack.ts";

/** How the app should show the program. */
export interface LocalView {
  watch?: boolean;
  debug?: boolean;
  /** False lets the program run on when the debugger opens. */
  stops?: boolean;
  /** Where to set a breakpoint, as the debugger spells it. */
  breakAt?: string;
  /** Switches the debugger's checks on. */
  checks?: boolean;
  warp?: boolean;
  /** The picture's size, as a multiple of the machine's. */
  scale?: number;
  /** The ports that the gamepads take, in order. */
  ports?: number[];
  /** What the command keeps in files, and so must be sent. */
  kept?: { recorders: RecorderSettings; hasNvram: boolean };
}

export const FILES_SOCKET = "local/files";

/** What the app sends back there, as packs. */
export interface FromPage {
  take?: Take;
  nvram?: Uint8Array;
  hasExited?: boolean;
}

export interface LocalBundle {
  /** None for a machine with no program. */
  files: NamedFile[];
  options: OpenOptions;
  /** More files for the debugger: symbols, and sources under the names that those give them. */
  sources: NamedFile[];
  /** What the command line says, over what the files say. */
  setup: Partial<Setup>;
  view: LocalView;
  /** That of a built-in game. */
  help?: ProgramHelp;
  /** Stands for the program's folder, so that the app keeps two projects' `main.prg` apart. */
  project: string;
  /** An image of a SaveKey, for the app to take into its own. */
  saveKey?: NamedFile;
}

export function writeLocalBundle(bundle: LocalBundle): Uint8Array {
  return writePack(bundle, 0);
}

/** `rom` is the one given on the command line, which a state may need. */
export async function openLocalBundle(data: Uint8Array): Promise<{
  opened: Opened;
  view: LocalView;
  project: string;
  rom?: Uint8Array;
  saveKey?: NamedFile;
}> {
  const { files, options, sources, setup, help, view, project, saveKey } = readPack(
    data,
  ) as LocalBundle;
  const opened: Opened = files.length > 0 ? await openFiles(files, options) : bareX16();
  if (opened.kind === "program") {
    opened.setup = { ...opened.setup, ...setup } as Setup;
    opened.help = help;
    opened.files.push(...sources);
  }
  return { opened, view, project, saveKey, rom: "rom" in setup ? setup.rom : undefined };
}
