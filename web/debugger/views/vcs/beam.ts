/** The frame as far as the beam has drawn it, over a dimmed copy of the last. Blanking is included. */

import {
  CLOCKS_PER_CYCLE,
  HBLANK_CLOCKS,
  LINE_CLOCKS,
  LINE_PIXELS,
  type VcsFields,
} from "../../../../abi/vcs.ts";
import { counted } from "../../../emulator/english.ts";
import type { Machine } from "../../../emulator/machine.ts";
import { blankPicture, type Field, type Sheet, type Viewer } from "../viewer.ts";

const OPAQUE = 0xff000000;

/** A quarter as bright, over a grey that shows where a black picture has still to be drawn. */
function dimmed(pixel: number): number {
  return OPAQUE | (((pixel >> 2) & 0x3f3f3f) + 0x181818);
}

function wordsOf({ buffer, byteOffset, length }: Uint8Array): Uint32Array {
  return new Uint32Array(buffer, byteOffset, length / 4);
}

export const BEAM: Viewer = {
  title: "Beam",
  make(machine: Machine): Sheet {
    const { line } = machine.state.struct<VcsFields["Tv"]>("tv");
    const cycle = machine.cycles - machine.state.struct<VcsFields["Beam"]>("beam").lineStart;
    const clock = cycle * CLOCKS_PER_CYCLE;
    const last = machine.peekFrame();
    const [fresh, stale] = [machine.frameReader.partDrawn(), last.pixels].map(wordsOf);
    const [picture, words] = blankPicture(LINE_CLOCKS, Math.max(last.height, line + 1));
    for (let y = 0; y < picture.height; y++) {
      const row = (y < line ? fresh : stale).subarray(y * LINE_PIXELS, (y + 1) * LINE_PIXELS);
      words.set(y < line ? row : row.map(dimmed), y * LINE_CLOCKS + HBLANK_CLOCKS);
    }
    picture.pixelAspect = last.pixelAspect || 1;
    picture.marks.push({ kind: "beam", x: 0, y: line, width: clock, height: 1 });
    const rows: Field[] = [
      ["Scanline", line],
      ["Cycle", cycle],
      ["Colour clock", clock],
      ["Pixel", clock < HBLANK_CLOCKS ? "blanking" : clock - HBLANK_CLOCKS],
      ["Last frame", counted(last.lines, "line")],
    ];
    return { picture, sections: [{ title: "Beam", rows }] };
  },
};
