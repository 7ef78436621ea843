/** The source of the code on show, or its disassembly where there is none. */

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SourceLine } from "../../../debugger/index.ts";
import { ANY_BANK } from "../../../debugger/place.ts";
import type { SourceText } from "../../../debugger/session/commands.ts";
import { counted } from "../../../emulator/english.ts";
import { attempt, inform } from "../../messages.tsx";
import { AddSymbols } from "../added-files.tsx";
import { explain } from "../explain.ts";
import { ask, paused, subject, tell } from "../link.ts";
import { cursor, shownCode, stoppedLine } from "../navigation.ts";
import { Strip } from "../parts.tsx";
import { percent, profileLatest, shownResult, span } from "../profiling.ts";
import { useView } from "../views.ts";
import { dotClass, GoToCode, Listing, racesTheBeam } from "./disassembly.tsx";
import { Editor } from "./editor.ts";
import { FindBar, FindButton } from "./find-bar.tsx";
import type { Matches } from "./finder.ts";
import type { LineCost } from "./gutters.ts";

interface Opened {
  editor: Editor;
  codeLines: number[];
}

async function openFile(file: string): Promise<void> {
  const source = { file, line: 1 };
  const first = await ask("findCode", `${file}:1`).catch(() => ({ address: 0, bank: ANY_BANK }));
  shownCode.value = { ...first, source };
}

export function Source(): JSX.Element {
  const files = subject.value?.files ?? [];
  const wanted = shownCode.value?.source;
  const source = wanted && files.includes(wanted.file) ? wanted : undefined;
  const opened = useSignal<Opened | undefined>(undefined);
  const matches = useSignal({ count: 0, selected: 0 });
  const editor = opened.value?.editor;
  const options = useMemo(
    () =>
      files.map((file) => (
        <option key={file} value={file}>
          {file}
        </option>
      )),
    [files],
  );
  return (
    <>
      <Strip>
        <select
          aria-label="Source file"
          value={source?.file ?? ""}
          onChange={({ currentTarget }) => attempt(openFile(currentTarget.value))}
        >
          <option hidden value="">
            {files.length > 0 ? "No source here" : "No source"}
          </option>
          {options}
        </select>
        <GoToCode />
        <FindButton editor={editor} />
        {source && source.file === subject.value?.listing?.file ? <CountCycles /> : <AddSymbols />}
      </Strip>
      <FindBar editor={editor} matches={matches} />
      {source ? <SourceFile key={source.file} {...{ source, opened, matches }} /> : <Listing />}
    </>
  );
}

interface SourceFileProps {
  source: SourceLine;
  /** Where it keeps its editor, once the text has come. */
  opened: Signal<Opened | undefined>;
  matches: Signal<Matches>;
}

function SourceFile({ source, opened, matches }: SourceFileProps): JSX.Element {
  const { file } = source;
  const parent = useRef<HTMLDivElement>(null);
  const timed = racesTheBeam();
  const isListing = file === subject.value?.listing?.file;
  // A new subject comes with each change of symbols, which may have changed the text.
  useLayoutEffect(() => {
    let closed = false;
    const open = ({ lines, codeLines }: SourceText): void => {
      if (closed) return;
      const editor = new Editor(parent.current!, {
        ...{ file, lines, timed, isListing },
        onGutterClick: (line) => tell("toggleBreakpoint", `${file}:${line}`),
        onCursor: (line) => (cursor.value = `${file}:${line}`),
        onMatches: (found) => (matches.value = found),
        explain: (expression, line) => explain(expression, { file, line }),
      });
      opened.value = { editor, codeLines };
    };
    attempt(ask("source", file).then(open));
    return () => {
      closed = true;
      opened.value?.editor.destroy();
      opened.value = undefined;
    };
  }, [subject.value]);

  const breakpoints = useView("breakpoints");
  const status = useView("status");
  const here = stoppedLine.value;
  const current = here?.file === file ? here.line : undefined;
  const { editor, codeLines } = opened.value ?? {};
  useLayoutEffect(() => {
    const dots = new Map(codeLines?.map((line) => [line, "dot"]));
    for (const breakpoint of breakpoints ?? []) {
      if (breakpoint.source?.file === file) dots.set(breakpoint.source.line, dotClass(breakpoint));
    }
    editor?.mark({ dots, current });
  }, [editor, breakpoints, current]);
  useLayoutEffect(() => editor?.reveal(source.line), [editor, shownCode.value]);
  useLayoutEffect(() => editor?.closeTip(), [paused.value && status?.cycles]);
  return (
    <>
      <div class="editor" ref={parent} />
      {timed && editor && <LastRuns editor={editor} file={file} />}
      {isListing && editor && <LineCosts editor={editor} />}
    </>
  );
}

/** It is a component of its own so that the other machines do not keep a trace for it. */
function LastRuns({ editor, file }: { editor: Editor; file: string }): null {
  const lastRuns = useView("lastRuns", file);
  useLayoutEffect(() => editor.mark({ lastRuns }), [editor, lastRuns]);
  return null;
}

function CountCycles(): JSX.Element {
  async function count(): Promise<void> {
    await profileLatest();
    if (!shownResult.value?.whole.lines?.length)
      inform("No line has run lately. Type RUN, and count again.");
  }
  return (
    <button
      class="quiet"
      title={`Show what each line took in the last ${counted(span.value, "frame")}`}
      onClick={() => attempt(count())}
    >
      Count cycles
    </button>
  );
}

function LineCosts({ editor }: { editor: Editor }): null {
  const profile = shownResult.value?.part ?? shownResult.value?.whole;
  useLayoutEffect(() => {
    const costs = new Map<number, LineCost>();
    for (const { source, self, runs } of profile?.lines ?? []) {
      const [text, share] = [
        self.toLocaleString("en"),
        percent(self, profile!.busy + profile!.idle),
      ];
      const title = `${text} cycles, ${share} of the time. Runs: ${runs.toLocaleString("en")}`;
      if (source) costs.set(source.line, { text, title, share });
    }
    editor.mark({ costs });
  }, [editor, profile]);
  return null;
}
