/** Instructions as memory now has them. Enter or a double click assembles over one. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hexBytes } from "../../../debugger/format.ts";
import type { Breakpoint, CodeAddress, DisassembledLine } from "../../../debugger/index.ts";
import { addressText } from "../../../debugger/names.ts";
import { banksAgree } from "../../../debugger/place.ts";
import { MACHINES } from "../../../emulator/machines.ts";
import { change } from "../editing.ts";
import { ask, paused, subject, tell } from "../link.ts";
import { cursor, disassemblies, shownCode } from "../navigation.ts";
import { classes, Entry, lineText, ROW_HEIGHT, Strip, useSize } from "../parts.tsx";
import { Instruction, LastRunNote, TimingNote } from "../syntax.tsx";
import { useView } from "../views.ts";

export function dotClass({ enabled, condition, after, log }: Breakpoint): string {
  return classes({ dot: true, set: true, off: !enabled, special: condition || after || log });
}

/** Whether code is shown with the cycles of the scanline on which it last ran. */
export function racesTheBeam(): boolean {
  return subject.value !== undefined && MACHINES[subject.value.machine.id].racesTheBeam;
}

export function GoToCode(): JSX.Element {
  const go = async (text: string): Promise<unknown> =>
    (shownCode.value = await ask("findCode", text));
  const placeholder = subject.value?.listing ? "Go to line or symbol" : "Go to symbol or file:line";
  return <Entry label="Go to code" placeholder={placeholder} onEnter={go} />;
}

export function Disassembly(): JSX.Element {
  useLayoutEffect(() => {
    disassemblies.value++;
    return () => void disassemblies.value--;
  }, []);
  return (
    <>
      <Strip>
        <GoToCode />
        <small>Double-click an instruction to assemble over it</small>
      </Strip>
      <Listing />
    </>
  );
}

function isAt(one: CodeAddress, other: CodeAddress | undefined): boolean {
  return one.address === other?.address && banksAgree(one.bank, other.bank);
}

function anchorAt({ address, bank }: CodeAddress, before: number): [CodeAddress, number] {
  return [{ address, bank }, before];
}

/** Code cannot be measured without reading it, so this scrolls by moving an anchor. */
export function Listing(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const rows = Math.floor(useSize(element).height / ROW_HEIGHT);
  const anchor = useSignal(anchorAt(shownCode.value ?? { address: 0, bank: -1 }, 0));
  const editing = useSignal<string | undefined>(undefined);
  const wheel = useRef(0);
  const timed = racesTheBeam();
  const view = timed ? "timedDisassembly" : "disassembly";
  const lines = useView(view, anchor.value[0], rows + 1, anchor.value[1]) ?? [];
  const breakpoints = useView("breakpoints") ?? [];
  const here = useView("status")?.location;

  useLayoutEffect(() => {
    const wanted = shownCode.value;
    if (!wanted) return;
    const shown = lines.slice(0, rows - 1).find((line) => isAt(line, wanted));
    // Lines that were asked for before the panel had its size leave out the code that leads here.
    if (!shown || lines.length < rows) anchor.value = anchorAt(wanted, Math.floor(rows / 3));
    cursor.value = addressText(shown ?? wanted);
  }, [shownCode.value, rows > 0]);

  const isChosen = (line: CodeAddress): boolean =>
    [line, { ...line, bank: -1 }].some((at) => addressText(at) === cursor.value);

  function scroll(count: number): void {
    const line = lines[Math.max(0, Math.min(count, lines.length - 1))];
    if (line && count !== 0) anchor.value = anchorAt(line, Math.max(-count, 0));
  }

  function onWheel({ deltaY, deltaMode }: WheelEvent): void {
    wheel.current += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY / ROW_HEIGHT : deltaY;
    scroll(Math.trunc(wheel.current));
    wheel.current %= 1;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const index = lines.findIndex(isChosen);
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -rows, PageDown: rows }[event.key];
    if (event.key === "Enter" && index >= 0) editing.value = addressText(lines[index]);
    else if (step === undefined) return;
    else if (index + step < 0 || index + step >= rows || !lines[index + step]) scroll(step);
    else cursor.value = addressText(lines[index + step]);
    event.preventDefault();
  }

  function stopEditing(): void {
    editing.value = undefined;
    if (element.current?.contains(document.activeElement)) element.current.focus();
  }

  return (
    <div
      class={classes({ instructions: true, timed })}
      ref={element}
      tabIndex={0}
      {...{ onWheel, onKeyDown }}
    >
      {lines.map((line) => {
        const address = addressText(line);
        const current = paused.value && isAt(line, here);
        return (
          <div
            key={address}
            class={classes({ row: true, current, chosen: isChosen(line) })}
            onClick={() => (cursor.value = address)}
            onDblClick={() => (editing.value = address)}
          >
            <Gutter line={line} breakpoints={breakpoints} />
            <span class="address">{address}</span>
            <span class="bytes">{hexBytes(line.bytes)}</span>
            <span class="label syntax-label" title={line.label}>
              {line.label?.split("::").at(-1)}
            </span>
            <span class="instruction">
              {editing.value === address ? (
                <Entry
                  label="Assemble"
                  initial={line.text}
                  onEnter={(text) => change("assemble", line, text)}
                  onClose={stopEditing}
                />
              ) : (
                <Instruction text={line.text} />
              )}
            </span>
            <TimingNote timing={line.timing} />
            <LastRunNote run={line.lastRun} />
            <small>{lineText(line)}</small>
          </div>
        );
      })}
    </div>
  );
}

function Gutter({
  line,
  breakpoints,
}: {
  line: DisassembledLine;
  breakpoints: Breakpoint[];
}): JSX.Element {
  const address = addressText(line);
  const breakpoint = breakpoints.find(
    ({ on, ranges }) => on === "execute" && ranges.some((range) => isAt(line, range)),
  );
  return (
    <button
      class={breakpoint ? dotClass(breakpoint) : "dot"}
      tabIndex={-1}
      aria-label={`Breakpoint at ${address}`}
      aria-pressed={breakpoint !== undefined}
      onClick={() => tell("toggleBreakpoint", address)}
      onDblClick={(event) => event.stopPropagation()}
    />
  );
}
