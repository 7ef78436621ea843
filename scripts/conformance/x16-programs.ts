/** Public X16 programs, against x16emu's frame 600 of each on the official ROM. */

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeFileAtomically } from "../../node/common/atomic-file.ts";
import { readUserFile } from "../../node/common/files.ts";
import { openMachine } from "../../node/common/open-machine.ts";
import {
  countDifferences,
  decodePng,
  encodePng,
  type Picture,
  rawPicture,
} from "../../web/emulator/picture.ts";
import { ROOT } from "../paths.ts";
import { type Folders, type Result, shortfall, type Suite } from "./suite.ts";

const PROGRAMS = 19;
const FRAMES = 600;
const SCREENSHOTS = join("build", "x16-programs");
/** A blinking cursor may be caught in its other phase. */
const CURSOR_PIXELS = 8 * 8 * 4;
/** A character's size in the 40-column modes. */
const CELL = 16;

interface Trial {
  suite: string;
  /** Without it, our firmware. */
  rom?: string;
  /** Takes only the programs that are written with this. */
  toolchain?: string;
  /** What is counted, and how. */
  unit: string;
  compare(picture: Picture, reference: Picture): number;
}

export const x16ProgramSuites: Suite = async (folders) => {
  const suite = "X16 programs";
  const [table, rom] = [folders.find("programs.tsv"), folders.find("rom.bin")];
  if (!table) return [{ suite, notRun: "programs.tsv was not found" }];
  mkdirSync(join(ROOT, SCREENSHOTS), { recursive: true });
  return [
    rom
      ? await run({ suite, rom, unit: "pixels", compare: countDifferences }, table, folders)
      : { suite, notRun: "rom.bin was not found" },
    await run(
      {
        suite: "BASIC programs on the built-in firmware",
        toolchain: "BASIC",
        unit: "cells",
        compare: countOtherCells,
      },
      table,
      folders,
    ),
  ];
};

async function run(trial: Trial, table: string, folders: Folders): Promise<Result> {
  const { suite, rom, unit } = trial;
  const rows = readFileSync(table, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
  const notes = [`Moving screens are only checked for a crash: look at them in ${SCREENSHOTS}`];
  const failures: string[] = [];
  const missing = shortfall(rows.length, PROGRAMS, "rows of programs.tsv");
  let total = 0;
  for (const [name, , , file, toolchain, , screen] of rows) {
    if (trial.toolchain && toolchain !== trial.toolchain) continue;
    const path = folders.find(file);
    const reference = join(dirname(table), `${name}.png`);
    if (!path || !existsSync(reference)) {
      missing.push(path ? `${name}.png` : file);
      continue;
    }
    total++;
    const { machine } = await openMachine(path, { rom });
    machine.runFrames(FRAMES);
    const picture = rawPicture(machine.frame());
    const screenshot = `${name}${rom ? "" : "-firmware"}.png`;
    writeFileAtomically(join(ROOT, SCREENSHOTS, screenshot), encodePng(picture));
    const differing = trial.compare(picture, decodePng(readUserFile(reference)));
    const allowed = screen === "static" ? 0 : screen === "blinks" ? CURSOR_PIXELS : Infinity;
    const crash = machine.crashed ? "crashed" : machine.board.finishedCommand?.error;
    const line = `${name} (${screen}): ${crash ?? `${differing} ${unit} differ`}`;
    if (crash || differing > allowed) failures.push(line);
    else if (differing > 0) notes.push(line);
  }
  if (total === 0) return { suite, notRun: "none of the programs was found" };
  return { suite, passed: total - failures.length, total, failures, missing, notes };
}

/** Our glyphs have other shapes, so this compares only which colours each character's cell has. */
function countOtherCells(picture: Picture, reference: Picture): number {
  const [ours, theirs] = [picture, reference].map(coloursOfCells);
  return theirs.filter((colours, cell) => colours !== ours[cell]).length;
}

function coloursOfCells({ width, height, data }: Picture): string[] {
  const cells: Set<string>[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = (y * width + x) * 3;
      const cell = Math.floor(y / CELL) * Math.ceil(width / CELL) + Math.floor(x / CELL);
      (cells[cell] ??= new Set()).add(data.subarray(at, at + 3).join());
    }
  }
  return cells.map((colours) => [...colours].sort().join(" "));
}
