/** `beam65 [PROGRAM]`: serves the app, and hands it the program. */

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../web/emulator/errors.ts";
import { type LocalBundle, writeLocalBundle } from "../../web/emulator/formats/local-bundle.ts";
import { SAVE_KEY } from "../../web/emulator/kept-memory.ts";
import { has } from "../../web/emulator/machines.ts";
import { PACKAGE_ROOT } from "../common/assets.ts";
import { DiskFolder, folderOf } from "../common/disk-folder.ts";
import { findProgram } from "../common/find-program.ts";
import { gatherFolder } from "../common/gather.ts";
import { readImage } from "../common/kept-file.ts";
import { type MachineOptions, X16_OPTIONS } from "../common/machine-options.ts";
import { openBrowser } from "../common/open-browser.ts";
import { complain } from "../common/standard-streams.ts";
import { hexAddress, wholeNumber } from "./machine-flags.ts";
import { servedSources } from "./served-sources.ts";
import { whenRebuilt } from "./watch.ts";

export interface ServeOptions extends MachineOptions {
  port?: number;
  open: boolean;
  watch?: boolean;
  debug?: boolean;
  break?: number;
  warp?: boolean;
  scale?: number;
}

const VIEW_OPTIONS = ["debug", "break", "warp", "scale"] as const;

export function addServeOptions(command: Command): Command {
  return command
    .option("--watch", "reload the program when it is rebuilt")
    .option("--debug", "open the debugger at the program's entry")
    .option("--break <hex>", "open the debugger with a breakpoint here", hexAddress)
    .option("--warp", "start at full speed")
    .option("--scale <n>", "show the picture at n times its size", wholeNumber)
    .option("--port <n>", "the port on 127.0.0.1 (default: 6502, or a free one)", wholeNumber)
    .option("--no-open", "do not open a browser");
}

export async function serveCommand(
  program: string | undefined,
  options: ServeOptions,
): Promise<void> {
  const site = join(PACKAGE_ROOT, "dist", "site");
  const hasMachine =
    program !== undefined ||
    [...X16_OPTIONS, ...VIEW_OPTIONS].some((name) => options[name] !== undefined);
  if (options.savekey !== undefined && program === undefined)
    throw new InputError("--savekey needs a 2600 cartridge to go with it");
  if (options.watch && (program === undefined || !existsSync(program)))
    throw new InputError("--watch needs a program file to watch");

  let bundle = hasMachine ? await makeBundle(program, options) : undefined;
  if (options.savekey !== undefined)
    complain(`${options.savekey}: only read; to keep new scores in it, export them in Settings`);
  if (!existsSync(site)) throw new InputError("the app has not been built; run npm run build");
  // Its libraries are slow to load, and cannot be loaded in a folder that has been deleted.
  const { startServer } = await import("../common/server.ts");
  const server = await startServer({ site, port: options.port, program: () => bundle });
  if (options.watch) {
    const { loose } = await findProgram(program, options);
    whenRebuilt([program!, loose?.file ?? program!], async () => {
      try {
        bundle = await makeBundle(program, options);
        server.announceChange();
        console.log(`Reloaded ${program}`);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        complain(error.message);
      }
    });
  }
  const url = hasMachine ? `${server.url}?local` : server.url;
  console.log(`beam65 is at ${url}`);
  if (options.open && process.stdout.isTTY) openBrowser(url);
}

export async function makeBundle(
  program: string | undefined,
  options: ServeOptions,
): Promise<Uint8Array> {
  const { opened, settings, files, openOptions, loose } = await findProgram(program, options);
  const { watch, warp, scale, break: breakAt } = options;
  const view = { watch, warp, scale, breakAt, debug: options.debug || breakAt !== undefined };
  const home = resolve(loose?.folder ?? program ?? ".");
  const project = createHash("sha256").update(home).digest("hex").slice(0, 16);
  const bundle: LocalBundle = {
    files,
    options: openOptions,
    sources: [],
    setup: settings,
    view,
    project,
    ...(options.savekey !== undefined && { saveKey: readSaveKey(options.savekey) }),
  };
  if (loose && opened.kind === "program") {
    const { file } = loose;
    const beside = gather(folderOf(file));
    bundle.sources = await servedSources(file, beside);
    if (has(opened.setup, "drive") && !opened.setup.sdCard && files.length === 1)
      bundle.setup = { files: beside, ...settings };
  }
  const drive = options.fsroot ?? (program === undefined && options.bas && dirname(options.bas));
  if (drive) bundle.setup = { ...settings, files: gather(new DiskFolder(drive)) };
  return writeLocalBundle(bundle);
}

function readSaveKey(path: string): LocalBundle["saveKey"] {
  const data = readImage(SAVE_KEY, path);
  if (!data) throw new InputError(`${path}: no such file; the app reads a SaveKey, but makes none`);
  return { path: basename(path), data };
}

function gather(folder: DiskFolder): LocalBundle["files"] {
  const { files, warning } = gatherFolder(folder);
  if (warning) complain(`${folder.path}: ${warning}`);
  return files;
}
