/** Register writes and interrupts, plotted where the beam was. A click goes back to one. */

import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dollar } from "../../../debugger/format.ts";
import { EventField, type EventsView } from "../../../debugger/views/events.ts";
import { counted } from "../../../emulator/english.ts";
import { player } from "../../state.ts";
import { tell } from "../link.ts";
import { Strip, useSize } from "../parts.tsx";
import { useView } from "../views.ts";

const COLOURS = [
  "#ff7b72",
  "#79c0ff",
  "#7ee787",
  "#ffb547",
  "#d2a8ff",
  "#56d4dd",
  "#f0f3fa",
  "#ff8fd0",
  "#e3e35a",
];
const PICTURE_OPACITY = 0.3;
/** In CSS pixels. */
const DOT = 3;
const REACH = 12;

const hiddenGroups = signal<readonly string[]>([]);

interface Size {
  width: number;
  height: number;
}

/** The records of the events in the groups that are on show. */
function* shownEvents({ records, names, groups }: EventsView): Generator<Int32Array> {
  const numbers = new Int32Array(records.buffer);
  const hidden = names.map(({ group }) => hiddenGroups.value.includes(groups[group]));
  for (let at = 0; at < numbers.length; at += EventField.Count) {
    if (!hidden[numbers[at + EventField.Name]]) yield numbers.subarray(at, at + EventField.Count);
  }
}

function scaleOf({ beam }: EventsView, { width, height }: Size): [x: number, y: number] {
  return [width / beam.cyclesPerLine, height / beam.lines];
}

function draw(context: CanvasRenderingContext2D, view: EventsView, size: Size): void {
  const { picture, beam, names } = view;
  const [sx, sy] = scaleOf(view, size);
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.globalAlpha = PICTURE_OPACITY;
  const { canvas: screen } = player.emulator.display;
  context.drawImage(
    screen,
    picture.x * sx,
    picture.y * sy,
    picture.width * sx,
    picture.height * sy,
  );
  context.fillStyle = "#fff";
  context.fillRect(0, beam.line * sy, size.width, 1);
  context.globalAlpha = 1;
  context.fillRect(beam.cycle * sx - 1, beam.line * sy - 4, 2, 9);
  for (const event of shownEvents(view)) {
    context.fillStyle = COLOURS[names[event[EventField.Name]].group];
    const [x, y] = [event[EventField.Cycle] * sx, event[EventField.Line] * sy];
    context.fillRect(Math.round(x), Math.round(y), DOT, DOT - 1);
  }
}

function nearest(
  view: EventsView,
  size: Size,
  { offsetX, offsetY }: MouseEvent,
): Int32Array | undefined {
  const [sx, sy] = scaleOf(view, size);
  let [best, least]: [Int32Array | undefined, number] = [undefined, REACH];
  for (const event of shownEvents(view)) {
    const [x, y] = [event[EventField.Cycle] * sx, event[EventField.Line] * sy];
    const distance = Math.hypot(x - offsetX, y - offsetY);
    if (distance < least) [best, least] = [event, distance];
  }
  return best;
}

function describe({ names }: EventsView, event: Int32Array): string {
  const { name, isWrite } = names[event[EventField.Name]];
  const what = isWrite ? `${name} ← ${dollar(event[EventField.Value], 2)}` : name;
  const when = `line ${event[EventField.Line]}, cycle ${event[EventField.Cycle]}`;
  return `${what} on ${when}, at ${dollar(event[EventField.Pc])}`;
}

export function Events(): JSX.Element {
  const view = useView("events");
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const hovered = useSignal("");
  const hidden = hiddenGroups.value;
  useLayoutEffect(
    () => view && draw(canvas.current!.getContext("2d")!, view, size),
    [view, size, hidden],
  );

  function onMouseMove(mouse: MouseEvent): void {
    const event = view && nearest(view, size, mouse);
    hovered.value = event ? describe(view, event) : "";
  }

  function onClick(mouse: MouseEvent): void {
    const event = view && nearest(view, size, mouse);
    if (event) tell("seek", view.cycles - event[EventField.Age]);
  }

  const toggle = (group: string): unknown =>
    (hiddenGroups.value = hidden.includes(group)
      ? hidden.filter((g) => g !== group)
      : [...hidden, group]);
  const count = (view?.records.length ?? 0) / (EventField.Count * Int32Array.BYTES_PER_ELEMENT);
  return (
    <>
      <div class="legend">
        {view?.groups.map((group, i) => (
          <button key={group} aria-pressed={!hidden.includes(group)} onClick={() => toggle(group)}>
            <span class="swatch" style={{ background: COLOURS[i] }} /> {group}
          </button>
        ))}
      </div>
      <div class="plot">
        <canvas
          ref={canvas}
          width={Math.round(size.width * devicePixelRatio)}
          height={Math.round(size.height * devicePixelRatio)}
          {...{ onMouseMove, onClick }}
          onMouseLeave={() => (hovered.value = "")}
        />
      </div>
      <Strip>
        <output class="name" aria-label="Event">
          {hovered.value || (
            <small>
              {counted(count, "event")}. Across: cycles. Down: scanlines. Click one to go back to
              it.
            </small>
          )}
        </output>
      </Strip>
    </>
  );
}
