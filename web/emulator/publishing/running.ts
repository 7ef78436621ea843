/** Makes a `Project` of a program that is running, whose drive and memory may hold its author's newer work. */

import { bytesOfWord, concatBytes, isSameBytes } from "../bytes.ts";
import type { OpenedProgram } from "../files/open.ts";
import { definitionOf, has, withSettings } from "../machines.ts";
import type { Setup } from "../setup.ts";
import { BASIC_START, linesIn, linesOfPrg, prgOf } from "../x16/basic/lines.ts";
import { parseListing } from "../x16/basic/listing.ts";
import { type Changes, DriveFiles } from "../x16/drive/drive-files.ts";
import { runsBasic } from "../x16/prg.ts";
import { SdImage, type SdState } from "../x16/sd-image.ts";
import { partsOfOpened } from "./opened.ts";
import { driveOf, type Project } from "./plan.ts";
import { autobootOn, programsOn } from "./starts.ts";

export interface Running extends Pick<OpenedProgram, "setup" | "path" | "files"> {
  /** What has been written to its drive or its card. */
  written: { files?: Changes; sectors?: SdState };
  /** RAM, from where a BASIC program starts. */
  basicMemory?: Uint8Array;
}

/** Something that the pack could start. */
export interface Start {
  label: string;
  /** Its path on the drive, unless it is what the machine itself starts. */
  path?: string;
  /** Whether it was written since the program was opened, and so needs the drive as it now is. */
  isWritten: boolean;
}

/** What the BASIC program in memory is called on the pack's drive, if it has not been saved. */
const UNSAVED = "PROGRAM.PRG";

/** The parts of a setup that say what starts. */
const STARTING = ["program", "basic", "cartridge", "address", "run"];

export class RunningGame {
  /** The likeliest comes first. */
  readonly starts: Start[];
  /** The paths of the files that are new or changed. */
  readonly written: string[];
  private readonly now: DriveFiles;

  constructor(private readonly running: Running) {
    const { setup, written } = running;
    const card = has(setup, "drive") && setup.sdCard && written.sectors?.length;
    const sdCard = card ? new SdImage(setup.sdCard!).contents(written.sectors) : undefined;
    const first = driveOf(setup);
    this.now = new DriveFiles(sdCard ? driveOf(withSettings(setup, { sdCard })) : first);
    this.now.changes = written.files ?? [];
    const before = new Map(new DriveFiles(first).all().map(({ path, data }) => [path, data]));
    this.written = this.now
      .all()
      .filter(({ path, data }) => !isSameBytes(data, before.get(path)))
      .map(({ path }) => path);
    this.starts = this.findStarts();
  }

  project(start: Start, takesWritten: boolean): Project {
    const { programs, listed } = partsOfOpened(this.running);
    let { setup } = this.running;
    if (takesWritten || start.isWritten)
      setup = {
        ...withSettings(setup, { sdCard: undefined, files: [] }),
        folder: this.now,
      } as Setup;
    if (start.path === undefined) return { setup, programs, listed };
    const nothing = Object.fromEntries(STARTING.map((name) => [name, undefined]));
    return { setup: withSettings(setup, nothing), programs: [], start: start.path };
  }

  private findStarts(): Start[] {
    const { setup } = this.running;
    const hasOwn = definitionOf(setup).mainFile(withSettings(setup, { sdCard: undefined }));
    const own = hasOwn !== undefined || autobootOn(driveOf(setup));
    const saved = programsOn(this.now).filter(({ path }) => !own || this.written.includes(path));
    const starts: Start[] = [
      ...(own ? [{ label: "The program as it was opened", isWritten: false }] : []),
      ...saved.map(({ path }) => ({ label: path, path, isWritten: this.written.includes(path) })),
    ];
    const current = this.currentBasic();
    if (!current) return starts;
    const twin = programsOn(this.now).find(({ data }) => isSameBytes(basicOf(data), current));
    if (twin) return starts.sort((a, b) => +(b.path === twin.path) - +(a.path === twin.path));
    this.now.put(UNSAVED, current);
    return [{ label: "The BASIC program in memory", path: UNSAVED, isWritten: true }, ...starts];
  }

  /** The BASIC program in memory, unless that is the one that was opened. */
  private currentBasic(): Uint8Array | undefined {
    const { setup, basicMemory } = this.running;
    if (!basicMemory || !has(setup, "drive")) return undefined;
    const lines = linesIn(basicMemory);
    const program = prgOf(lines);
    const inMemory = concatBytes([bytesOfWord(BASIC_START), basicMemory]);
    // Machine code and its data may lie there too, and have no links from one line to the next.
    const isWhole = lines.length > 0 && isSameBytes(program, inMemory.subarray(0, program.length));
    if (!isWhole || !runsBasic({ machine: "x16", program })) return undefined;
    if (setup.program && !runsBasic(setup)) return undefined;
    const opened = setup.program
      ? basicOf(setup.program)
      : prgOf(parseListing(setup.basic ?? "").lines);
    return isSameBytes(program, opened) ? undefined : program;
  }
}

function basicOf(prg: Uint8Array): Uint8Array {
  return prgOf(linesOfPrg(prg));
}
