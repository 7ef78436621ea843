/** A hex editor over any memory space. Only the rows in view exist. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addressText } from "../../../debugger/names.ts";
import { ANY_BANK, type Place } from "../../../debugger/place.ts";
import type { MemoryView } from "../../../debugger/views/index.ts";
import type { MemorySpace } from "../../../emulator/board.ts";
import { hex } from "../../../emulator/bytes.ts";
import { attempt } from "../../messages.tsx";
import { change } from "../editing.ts";
import { ask, subject } from "../link.ts";
import { addWatch, breakOnWrite, chosenBytes, goToWriter } from "../navigation.ts";
import { classes, Entry, ROW_HEIGHT, Strip, useSize } from "../parts.tsx";
import { useView } from "../views.ts";

/** Narrower than this, a row has eight bytes. */
const SIXTEEN_BYTES_WIDTH = 540;

function choose(space: string, address: number): void {
  chosenBytes.value = { space, address, length: 1 };
}

function chosenPlace(): Place {
  const { space, address } = chosenBytes.value;
  return { space, address, bank: ANY_BANK };
}

async function goTo(text: string): Promise<void> {
  chosenBytes.value = await ask("findPlace", text, chosenBytes.value.space);
}

export function Memory(): JSX.Element | null {
  const spaces = subject.value?.machine.spaces.filter(({ size }) => size > 0) ?? [];
  const space = spaces.find(({ name }) => name === chosenBytes.value.space);
  return (
    <>
      <Strip>
        <select
          aria-label="Memory space"
          value={space?.name}
          onChange={({ currentTarget }) => choose(currentTarget.value, 0)}
        >
          {spaces.map(({ name, label }) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
        <Entry label="Go to memory" placeholder="Go to symbol or address" onEnter={goTo} />
      </Strip>
      {space && <Grid key={space.name} space={space} />}
      {space && <Selection />}
    </>
  );
}

function Selection(): JSX.Element {
  const place = chosenPlace();
  const { length } = chosenBytes.value;
  const last = length > 1 ? `..$${hex(place.address + length - 1, 4)}` : "";
  const range = addressText(place) + last;
  return (
    <Strip>
      <span class="name">
        {range} <span class="syntax-label">{useView("name", place)}</span>
      </span>
      <button class="quiet" onClick={() => attempt(goToWriter(place, length))}>
        Who wrote this?
      </button>
      <button class="quiet" onClick={() => breakOnWrite(range)}>
        Break on write
      </button>
      <button class="quiet" onClick={() => addWatch(range)}>
        Watch
      </button>
    </Strip>
  );
}

/** The addresses whose bytes changed when the machine last moved, or have been edited since. */
function useChanges(view: MemoryView | undefined): ReadonlySet<number> {
  const kept = useRef({ view, changes: new Set<number>() });
  const { view: old, changes } = kept.current;
  if (view && old && view !== old) {
    if (view.cycles !== old.cycles) changes.clear();
    view.bytes.forEach((byte, i) => {
      const before: number | undefined = old.bytes[view.start + i - old.start];
      if (before !== undefined && before !== byte) changes.add(view.start + i);
    });
  }
  kept.current.view = view;
  return changes;
}

function Grid({ space: { name, size } }: { space: MemorySpace }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(element);
  const columns = width < SIXTEEN_BYTES_WIDTH ? 8 : 16;
  const rows = Math.floor(height / ROW_HEIGHT);
  const firstRow = useSignal(0);
  /** The first digit of a byte that is being typed. */
  const typed = useSignal("");
  const view = useView("memory", name, firstRow.value * columns, (rows + 2) * columns);
  const changes = useChanges(view);
  const { address, length } = chosenBytes.value;

  useLayoutEffect(() => {
    const box = element.current!;
    const top = Math.floor(address / columns) * ROW_HEIGHT;
    const lowest = top + ROW_HEIGHT - height;
    const isFar = top < box.scrollTop - height || lowest > box.scrollTop + ROW_HEIGHT;
    box.scrollTop = isFar ? top : Math.min(top, Math.max(box.scrollTop, lowest));
    typed.value = "";
  }, [chosenBytes.value, columns, height > 0]);

  function onKeyDown(event: KeyboardEvent): void {
    const page = rows * columns;
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const step = { ...steps, PageUp: -page, PageDown: page }[event.key];
    const moveBy = (count: number): void =>
      choose(name, Math.max(0, Math.min(chosenBytes.value.address + count, size - 1)));
    if (step !== undefined) {
      moveBy(step);
    } else if (event.ctrlKey || event.metaKey || !/^[\da-f]$/i.test(event.key)) {
      if (event.key === "Escape") typed.value = "";
      return;
    } else if (typed.value === "") {
      typed.value = event.key.toUpperCase();
    } else {
      attempt(change("write", chosenPlace(), [parseInt(typed.value + event.key, 16)]));
      typed.value = "";
      moveBy(1);
    }
    event.preventDefault();
  }

  function cell(byte: number, at: number): JSX.Element {
    const chosen = at >= address && at < address + length;
    return (
      <span
        class={classes({ chosen, changed: changes.has(at), zero: byte === 0 })}
        data-address={at}
        onMouseDown={({ shiftKey }) => {
          if (!shiftKey || at < address) choose(name, at);
          else chosenBytes.value = { space: name, address, length: at - address + 1 };
        }}
      >
        {at === address && typed.value ? `${typed.value}_` : hex(byte, 2)}
      </span>
    );
  }

  function row(start: number, bytes: number[]): JSX.Element {
    return (
      <div class="row" key={start} style={{ top: `${Math.floor(start / columns) * ROW_HEIGHT}px` }}>
        <span class="address">{hex(start, Math.max(hex(size - 1, 1).length, 4))}</span>
        <span class="cells">{bytes.map((byte, i) => cell(byte, start + i))}</span>
        <span class="letters">{bytes.map(letter).join("")}</span>
      </div>
    );
  }

  return (
    <div
      class="scroll hex"
      ref={element}
      tabIndex={0}
      aria-label="Bytes. Type hex digits to change them."
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) =>
        (firstRow.value = Math.floor(currentTarget.scrollTop / ROW_HEIGHT))
      }
    >
      <div style={{ height: `${Math.ceil(size / columns) * ROW_HEIGHT}px` }}>
        {view &&
          Array.from({ length: Math.ceil(view.bytes.length / columns) }, (_, i) =>
            row(view.start + i * columns, [...view.bytes.subarray(i * columns, (i + 1) * columns)]),
          )}
      </div>
    </div>
  );
}

function letter(byte: number): string {
  return byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : "·";
}
