/** How one panel sends the user to another, and what they then share. */

import { signal } from "@preact/signals";
import type {
  CodePoint,
  PixelSource,
  PixelStory,
  Place,
  SourceLine,
} from "../../debugger/index.ts";
import type { Range } from "../../debugger/language/expression.ts";
import { addressText } from "../../debugger/names.ts";
import type { Moment, Writer } from "../../debugger/session/writer.ts";
import { armAddress } from "../../emulator/vcs/arm-fault.ts";
import { attempt, inform } from "../messages.tsx";
import { ask, pauseReason, tell } from "./link.ts";
import { setWatches, watches } from "./notes.ts";

/** A panel to bring to the front. Each request is a new object, so asking again counts. */
export const wantedPanel = signal<{ title: string } | undefined>(undefined);

/** The code on show: where the machine stopped, or where the user has gone since. */
export const shownCode = signal<CodePoint | undefined>(undefined);

/** The line to mark as the machine's own, while it is stopped. */
export const stoppedLine = signal<SourceLine | undefined>(undefined);

/** What F9 and "run to cursor" act on: an address or `FILE:LINE`. */
export const cursor = signal<string | undefined>(undefined);

/** How many disassemblies are on show. While any is, steps are instructions and not lines. */
export const disassemblies = signal(0);

/** The hex editor's selection. */
export const chosenBytes = signal({ space: "cpu", address: 0, length: 1 });

/** The next click on the screen asks about a pixel. */
export const picking = signal(false);

export interface PickedPixel {
  x: number;
  y: number;
  story: PixelStory & Pick<Moment, "revision">;
  /** For the first of the story's sources. */
  writer?: Writer;
}

export const lastPick = signal<PickedPixel | undefined>(undefined);

export function showPanel(title: string): void {
  wantedPanel.value = { title };
}

export function showCode(point: CodePoint): void {
  shownCode.value = { ...point };
  if (disassemblies.value === 0) showPanel("Source");
}

export async function showMemory(place: Place, length: number = 1): Promise<void> {
  const { space, address } = await ask("findPlace", addressText(place));
  chosenBytes.value = { space, address, length };
  showPanel("Memory");
}

export function addWatch(expression: string): void {
  setWatches([...watches.value, expression]);
  showPanel("Watches");
}

export function breakOnWrite(at: string): void {
  tell("addBreakpoint", { on: "write", at });
  showPanel("Breakpoints");
}

/** Goes to just before the last write, or the last before some other moment. */
export async function goToWriter(place: Place, length: number, before?: Moment): Promise<void> {
  await goTo(await ask("findWriter", place, length, before), place);
}

/** The same for what a watch shows. */
export async function goToValueWriter(text: string, range: Range): Promise<void> {
  await goTo(await ask("findValueWriter", text, range), range, text);
}

async function goTo(writer: Writer | undefined, place: Place, variable?: string): Promise<void> {
  if (!writer) return;
  if (writer.cycle === undefined)
    return inform(`Nothing in the history wrote ${addressText(place)}.`);
  await ask("seek", writer.cycle);
  const name = addressText({ ...place, address: writer.address });
  const { by, arm, from } = writer;
  if (from && "number" in from) {
    pauseReason.value = `About to write ${variable ?? name}, in ${from.label}`;
    return showCode(from);
  }
  const caller = from?.source ? `, for ${from.source.file}:${from.source.line}` : "";
  const deed =
    arm === undefined
      ? `About to write ${name}`
      : `The ARM is about to write ${name}, at ${armAddress(arm)}`;
  pauseReason.value = by ? deed + caller : `${name} was edited here`;
  if (by) showCode({ ...by, source: by.source ?? from?.source });
}

export function goToSourceWriter(source: PixelSource, revision: number): void {
  attempt(goToWriter(source, source.length, { cycle: source.cycle, revision }));
}

/** Says what drew a pixel, and shows the code that wrote that. The machine stays in the present. */
export async function pickPixel(x: number, y: number): Promise<void> {
  picking.value = false;
  const story = await ask("explainPixel", x, y);
  if (!story) return;
  lastPick.value = { x, y, story };
  showPanel("Pixel");
  const [first] = story.sources;
  const writer = await ask("findWriter", first, first.length, {
    cycle: first.cycle,
    revision: story.revision,
  });
  if (!writer) return;
  lastPick.value = { x, y, story, writer };
  if (writer.cycle !== undefined && writer.by) showCode(writer.from ?? writer.by);
}
