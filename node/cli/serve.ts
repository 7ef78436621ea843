/** `beam65 [PROGRAM]`: serves the app, and hands it the program. */

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../web/emulator/errors.ts";
import {
  type LocalBundle,
  type LocalView,
  writeLocalBundle,
} from "../../web/emulator/formats/local-bundle.ts";
import { NVRAM, SAVE_KEY } from "../../web/emulator/kept-memory.ts";
import { has } from "../../web/emulator/machines.ts";
import { PACKAGE_ROOT } from "../common/assets.ts";
import { DiskFolder, folderOf } from "../common/disk-folder.ts";
import { driveSettings, hasCard } from "../common/drive-settings.ts";
import { findProgram } from "../common/find-program.ts";
import { gatherFolder } from "../common/gather.ts";
import { inputsOf } from "../common/inputs.ts";
import { checkChoice, readImage } from "../common/kept-file.ts";
import { type MachineOptions, X16_OPTIONS } from "../common/machine-options.ts";
import { openBrowser } from "../common/open-browser.ts";
import { BAD_INPUT, complain } from "../common/standard-streams.ts";
import { hexPlace, wholeNumber } from "./machine-flags.ts";
import { recorderSettings, type RecordingOptions, Recordings } from "./recording/index.ts";
import type { PageFiles } from "./recording/page-files.ts";
import { servedSources } from "./served-sources.ts";
import { untilStopped } from "./stopping.ts";
import type { WarningOptions } from "./warnings.ts";
import { whenRebuilt } from "./watch.ts";

export interface ServeOptions extends MachineOptions, RecordingOptions, WarningOptions {
  port?: number;
  /** The default is to open a browser if the command has a terminal. */
  open?: boolean;
  watch?: boolean;
  debug?: boolean;
  stop?: boolean;
  break?: string;
  warp?: boolean;
  scale?: number;
}

const VIEW_OPTIONS = ["debug", "break", "warp", "scale", "wav", "gif", "dump", "wuninit"] as const;

export function addServeOptions(command: Command): Command {
  return command
    .option("--watch", "reload the program when it is rebuilt")
    .option("--debug", "open the debugger at the program's entry")
    .option("--no-stop", "with --debug, let the program run")
    .option(
      "--break <hex>",
      "open the debugger with a breakpoint here, such as 80D or 1:A000",
      hexPlace,
    )
    .option("--warp", "start in fast-forward, at up to five times the speed")
    .option("--scale <n>", "show the picture at n times its size", wholeNumber)
    .option("--port <n>", "the port on 127.0.0.1 (default: 6502, or a free one)", wholeNumber)
    .option("--open", "open a browser even without a terminal")
    .option("--no-open", "do not open a browser");
}

export async function serveCommand(
  program: string | undefined,
  options: ServeOptions,
): Promise<number> {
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
  const files = isKeeping(options) ? await keepFiles(program, options) : undefined;
  // Its libraries are slow to load, and cannot be loaded in a folder that has been deleted.
  const { startServer } = await import("../common/server.ts");
  const server = await startServer({
    site,
    port: options.port,
    program: () => bundle,
    upgrade: files?.upgrade,
  });
  let watch: NodeJS.Timeout | undefined;
  if (options.watch) {
    const { loose } = await findProgram(program, options);
    watch = whenRebuilt([program!, loose?.file ?? program!], async () => {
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
  if (options.open ?? process.stdout.isTTY) openBrowser(url);
  if (!files) return 0;
  return untilStopped(async (stopping) => {
    stopping.needsOutput = false;
    await new Promise<unknown>((end) => {
      stopping.signal.onabort = end;
      // The script that asked for a recording goes on from here, as it does after x16emu.
      if (!watch && (options.wav ?? options.gif ?? options.dump)) files.onExit = () => end(0);
    });
    clearInterval(watch);
    const isWritten = await files.finish();
    server.close();
    return isWritten ? 0 : BAD_INPUT;
  });
}

function isKeeping({ wav, wavStart, gif, gifStart, dump, nvram }: ServeOptions): boolean {
  return (wav ?? wavStart ?? gif ?? gifStart ?? dump ?? nvram) !== undefined;
}

async function keepFiles(program: string | undefined, options: ServeOptions): Promise<PageFiles> {
  const { nvram } = options;
  const found = await findProgram(program, options, true);
  if (nvram !== undefined) {
    checkChoice(NVRAM, nvram, found.loose?.file);
    readImage(NVRAM, nvram);
  }
  const inputs = inputsOf(program, options, found, [nvram, options.savekey]);
  const { PageFiles } = await import("./recording/page-files.ts");
  const drive = namedDrive(program, options) ?? found.loose?.folder;
  const filesRead = new Set<string>();
  const inUse = (): string[] =>
    drive === undefined ? inputs : [...inputs, ...[...filesRead].map((path) => join(drive, path))];
  return new PageFiles(new Recordings(options, inUse), nvram, filesRead);
}

export async function makeBundle(
  program: string | undefined,
  options: ServeOptions,
): Promise<Uint8Array> {
  const found = await findProgram(program, options);
  const { opened, settings, files, openOptions, loose } = found;
  const home = resolve(loose?.folder ?? program ?? ".");
  const project = createHash("sha256").update(home).digest("hex").slice(0, 16);
  const bundle: LocalBundle = {
    files,
    options: openOptions,
    sources: [],
    setup: settings,
    view: viewFor(options),
    project,
    ...(options.savekey !== undefined && { saveKey: readSaveKey(options.savekey) }),
  };
  let root: string | undefined;
  if (loose && opened.kind === "program") {
    const { file } = loose;
    const beside = gather(folderOf(file));
    bundle.sources = await servedSources(file, beside);
    root = loose.folder;
    if (has(opened.setup, "drive") && !opened.setup.sdCard && files.length === 1)
      bundle.setup = { files: beside, ...settings };
  }
  const drive = namedDrive(program, options);
  if (drive) bundle.setup = { ...settings, files: gather(new DiskFolder(drive)) };
  if (opened.kind === "program") {
    bundle.help = opened.help;
    const withCard = hasCard(found, options);
    const folder = withCard && !("driveUnit" in settings) ? undefined : (drive ?? root);
    bundle.setup = { ...bundle.setup, ...driveSettings(options, folder, withCard) };
  }
  return writeLocalBundle(bundle);
}

/** The folder that is the drive, unless that is the program's own. */
function namedDrive(
  program: string | undefined,
  { fsroot, bas }: ServeOptions,
): string | undefined {
  return fsroot ?? (program === undefined && bas ? dirname(bas) : undefined);
}

function viewFor(options: ServeOptions): LocalView {
  const { watch, warp, scale, break: breakAt, wuninit: checks, joy, nvram } = options;
  return {
    ...{ watch, warp, scale, breakAt, checks },
    debug: options.debug || checks || breakAt !== undefined,
    stops: options.debug === true && options.stop !== false,
    ports: joy && [...new Set(joy)].sort(),
    kept: isKeeping(options)
      ? { recorders: recorderSettings(options), hasNvram: nvram !== undefined }
      : undefined,
  };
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
