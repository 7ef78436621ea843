/** What drew a pixel on the 2600: the core draws the frame again with a colour for each object. */

import {
  CELL_PIXELS,
  CLOCKS_PER_CYCLE,
  HBLANK_CLOCKS,
  LINE_PIXELS,
  OBJECT_WRITE_DELAY,
  PLAYFIELD_WRITE_DELAY,
  SourceColour,
  type VcsFields,
} from "../../../abi/vcs.ts";
import type { VcsBoard } from "../../emulator/vcs/index.ts";
import { ANY_BANK } from "../place.ts";
import type { Hit } from "../probe/records.ts";
import type { Task } from "../task.ts";
import type { PixelSource, PixelStory, Replayer } from "./target.ts";

/** The colours of `showSources`, and the registers that shape each object. */
export const TIA_OBJECTS = [
  { name: "blanking", rgb: SourceColour.Blank, registers: "VBLANK HMOVE" },
  { name: "background", rgb: SourceColour.Background, registers: "COLUBK" },
  { name: "playfield", rgb: SourceColour.Playfield, registers: "COLUPF CTRLPF" },
  { name: "ball", rgb: SourceColour.Ball, registers: "ENABL COLUPF CTRLPF RESBL HMBL" },
  { name: "player 0", rgb: SourceColour.Player0, registers: "GRP0 COLUP0 NUSIZ0 REFP0 RESP0 HMP0" },
  { name: "missile 0", rgb: SourceColour.Missile0, registers: "ENAM0 COLUP0 NUSIZ0 RESM0 HMM0" },
  { name: "player 1", rgb: SourceColour.Player1, registers: "GRP1 COLUP1 NUSIZ1 REFP1 RESP1 HMP1" },
  { name: "missile 1", rgb: SourceColour.Missile1, registers: "ENAM1 COLUP1 NUSIZ1 RESM1 HMM1" },
] as const;

/** With vertical delay, an object shows its register as it was at the last write to another. */
const DELAYS: Record<string, { block: string; until: string }> = {
  GRP0: { block: "player0", until: "GRP1" },
  GRP1: { block: "player1", until: "GRP0" },
  ENABL: { block: "ball", until: "GRP1" },
};

const HALF_LINE = LINE_PIXELS / 2;

function playfieldRegister(x: number, reflected: boolean): string {
  const inHalf = x >= HALF_LINE && reflected ? 2 * HALF_LINE - 1 - x : x % HALF_LINE;
  const bit = Math.floor(inHalf / CELL_PIXELS);
  return bit < 4 ? "PF0" : bit < 12 ? "PF1" : "PF2";
}

/** The last column at which a write to a register could still change the pixel at `x`. */
function deadline(register: string, x: number): number {
  if (register.startsWith("PF")) return x - (x % CELL_PIXELS) - PLAYFIELD_WRITE_DELAY;
  return register.startsWith("COLU") ? x : x - OBJECT_WRITE_DELAY;
}

function* objectAt(
  { machine, timeline }: Replayer,
  board: VcsBoard,
  [start, end]: [number, number],
  x: number,
  y: number,
): Task<(typeof TIA_OBJECTS)[number]> {
  timeline.moveTo(start);
  yield "search";
  board.showSources(true);
  timeline.replay(end);
  board.showSources(false);
  const { pixels, width } = machine.peekFrame();
  const [red, green, blue] = pixels.subarray((y * width + x) * 4);
  return TIA_OBJECTS.find(({ rgb }) => rgb === ((red << 16) | (green << 8) | blue))!;
}

function registerSource(
  { machine, target, probe }: Replayer,
  name: string,
  at: number,
): PixelSource {
  const addressOf = (wanted: string): number =>
    target.registers.find((register) => register.name === wanted)!.address;
  function lastWrite(register: number, before: number): Hit | undefined {
    for (const event of probe.events()) {
      if (event.cycle < before && target.fold(event.address, true) === register) return event;
    }
    return undefined;
  }
  const delay = DELAYS[name];
  const delayed =
    delay &&
    machine.state.struct<VcsFields["Player"] & VcsFields["Ball"]>(delay.block).verticalDelay;
  const cycle = delayed ? (lastWrite(addressOf(delay.until), at)?.cycle ?? at) : at;
  const address = addressOf(name);
  const write = lastWrite(address, cycle);
  const bytes = write ? [write.value] : [];
  return { label: name, space: "cpu", address, bank: ANY_BANK, length: 1, bytes, cycle };
}

export function* explainTiaPixel(
  driver: Replayer,
  board: VcsBoard,
  frame: [number, number],
  x: number,
  y: number,
): Task<PixelStory> {
  const { machine, timeline, target } = driver;
  const { name, registers } = yield* objectAt(driver, board, frame, x, y);
  timeline.moveTo(frame[0]);
  const lineStart = target.lineStart(y);
  const cycleAt = (column: number): number =>
    Math.min(lineStart + Math.floor((HBLANK_CLOCKS + column) / CLOCKS_PER_CYCLE), frame[1]);
  yield* driver.replay(timeline.pictureStart(frame[0]), cycleAt(x), driver.plainWatch);

  const names = registers.split(" ");
  if (name === "playfield") {
    names.unshift(
      playfieldRegister(x, machine.state.struct<VcsFields["Playfield"]>("playfield").reflect !== 0),
    );
  }
  const sources = names.map((register) =>
    registerSource(driver, register, cycleAt(deadline(register, x))),
  );
  return { object: name, detail: `line ${y}, colour clock ${HBLANK_CLOCKS + x}`, sources };
}
