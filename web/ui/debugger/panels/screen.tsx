/** The machine's picture, with a way to point at a pixel of it. */

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { counted } from "../../../emulator/english.ts";
import { MACHINES } from "../../../emulator/machines.ts";
import { pixelUnder } from "../../../runtime/input/pointer.ts";
import { Icon } from "../../icons.tsx";
import { attempt } from "../../messages.tsx";
import { player } from "../../state.ts";
import { paused, subject, tell } from "../link.ts";
import { lastPick, picking, pickPixel } from "../navigation.ts";
import { classes, cssColour, Strip } from "../parts.tsx";
import { useView } from "../views.ts";

const { display } = player.emulator;
const objectColours = signal(false);

/** The machine stops, or its own pointer would follow the mouse and cover the pixel. */
function togglePicking(): void {
  picking.value = !picking.value;
  if (picking.value) player.emulator.tell("setPaused", true);
}

/** This comes before the machine sees the click, which in the past would start a new future. */
function interceptClick(event: PointerEvent): void {
  if (!picking.value || event.target !== display.canvas) return;
  event.stopPropagation();
  const { x, y } = pixelUnder(event, display);
  attempt(pickPixel(x, y));
}

export function ScreenPanel({ children }: { children: ComponentChildren }): JSX.Element {
  const { legend, machine } = subject.value ?? {};
  const picked = pickedPlace();
  const coloured = legend && objectColours.value;
  useEffect(() => legend && tell("showObjectColours", objectColours.value), [objectColours.value]);
  return (
    <>
      <div
        class={classes({ monitor: true, picking: picking.value, picked: !!picked })}
        style={picked}
        onPointerDownCapture={interceptClick}
      >
        {children}
      </div>
      {coloured && (
        <ul class="legend">
          {legend.map(({ name, rgb }) => (
            <li key={name}>
              <span class="swatch" style={{ background: cssColour(rgb) }} /> {name}
            </li>
          ))}
        </ul>
      )}
      <Strip>
        <button
          class="quiet hands-back"
          title="Click a pixel to see what drew it"
          aria-pressed={picking.value}
          onClick={togglePicking}
        >
          <Icon name="pick" /> Pick a pixel
        </button>
        {legend && (
          <button
            class="quiet hands-back"
            aria-pressed={coloured}
            onClick={() => (objectColours.value = !coloured)}
          >
            Colour by object
          </button>
        )}
        {machine && MACHINES[machine.id].racesTheBeam && <LineCount />}
      </Strip>
    </>
  );
}

function LineCount(): JSX.Element | null {
  const lines = useView("lines");
  if (!lines) return null;
  return (
    <output class="line-count" aria-label="Scanlines" title="In the last finished frame">
      {counted(lines, "line")}
    </output>
  );
}

/** Where the style sheet should ring the pixel that was picked, if one was. */
function pickedPlace(): Record<string, string> | undefined {
  const pick = lastPick.value;
  if (!pick || !paused.value) return undefined;
  const { width, height } = display.size.value;
  const percent = (at: number, size: number): string => `${((at + 0.5) / size) * 100}%`;
  return { "--picked-x": percent(pick.x, width), "--picked-y": percent(pick.y, height) };
}
