/** Holds a frame to a picture that is kept with the tests. */

import { existsSync, rmSync } from "node:fs";
import { counted } from "../../web/emulator/english.ts";
import { inFile } from "../../web/emulator/errors.ts";
import {
  countDifferences,
  decodePng,
  encodePng,
  type Picture,
} from "../../web/emulator/picture.ts";
import { makeFolderFor, onDisk, readUserFile } from "../common/files.ts";
import { checkOutput, writeOutput } from "../common/output-file.ts";

/** The options of `Program.expectFrame`. */
export interface FrameOptions {
  /** Makes the frame the reference. The default is whether `BEAM65_UPDATE_FRAMES` is `1`. */
  update?: boolean;
  /** How many pixels may differ. The default is 0. */
  tolerance?: number;
}

const GAP = 8;
const BACKGROUND = 0x80;
const MARK = [0xff, 0x00, 0xff];
const DIMMING = 4;

export function readPicture(path: string): Picture {
  const png = readUserFile(path);
  return inFile(path, () => decodePng(png));
}

export function expectFrame(
  frame: Picture,
  path: string,
  options: FrameOptions,
  inUse: readonly string[],
): void {
  const { update = /^(?:1|true)$/i.test(process.env.BEAM65_UPDATE_FRAMES ?? ""), tolerance = 0 } =
    options;
  const differencePath = `${path.replace(/\.png$/i, "")}.diff.png`;
  const taken = [...inUse, path];
  const reference = existsSync(path) ? readPicture(path) : undefined;
  const complaint = reference && describeDifference(frame, reference, update ? 0 : tolerance);
  if (update && (complaint || !reference)) {
    makeFolderFor(path);
    writeOutput(path, encodePng(frame), inUse);
  } else if (!reference) {
    throw new Error(
      `${path}: there is no such reference; run with BEAM65_UPDATE_FRAMES=1 to make it`,
    );
  } else if (complaint) {
    writeOutput(differencePath, encodePng(pictureOfDifference(reference, frame)), taken);
    throw new Error(
      `${path}: ${complaint}; see ${differencePath}, and if the frame is right, run with BEAM65_UPDATE_FRAMES=1`,
    );
  }
  if (!existsSync(differencePath)) return;
  checkOutput(differencePath, taken);
  onDisk(differencePath, () => rmSync(differencePath));
}

function describeDifference(
  frame: Picture,
  reference: Picture,
  tolerance: number,
): string | undefined {
  const [size, wanted] = [frame, reference].map(({ width, height }) => `${width}×${height}`);
  if (size !== wanted) return `it is ${wanted}, but the frame is ${size}`;
  const count = countDifferences(frame, reference);
  return count <= tolerance ? undefined : `the frame differs from it in ${counted(count, "pixel")}`;
}

/** From left to right: the reference, the frame, and the frame dimmed with each difference marked. */
function pictureOfDifference(reference: Picture, frame: Picture): Picture {
  const panel = Math.max(reference.width, frame.width);
  const [width, height] = [3 * panel + 2 * GAP, Math.max(reference.height, frame.height)];
  const data = new Uint8Array(width * height * 3).fill(BACKGROUND);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < panel; x++) {
      const [wanted, got] = [pixelAt(reference, x, y), pixelAt(frame, x, y)];
      const isSame = wanted && got?.every((level, i) => level === wanted[i]);
      const difference = isSame ? wanted.map((level) => level / DIMMING) : (wanted ?? got) && MARK;
      [wanted, got, difference].forEach((pixel, i) =>
        data.set(pixel ?? [], (y * width + i * (panel + GAP) + x) * 3),
      );
    }
  }
  return { width, height, data };
}

function pixelAt({ width, height, data }: Picture, x: number, y: number): Uint8Array | undefined {
  const at = (y * width + x) * 3;
  return x < width && y < height ? data.subarray(at, at + 3) : undefined;
}
