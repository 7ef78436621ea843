/** The source of the code on show, or its disassembly where there is none. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SourceLine } from "../../../debugger/index.ts";
import { ANY_BANK } from "../../../debugger/place.ts";
import type { SourceText } from "../../../debugger/session/commands.ts";
import { readUserFiles, type UserFile } from "../../../runtime/sources/user-files.ts";
import { pick } from "../../file-transfer.ts";
import { attempt } from "../../messages.tsx";
import { explain } from "../explain.ts";
import { ask, paused, subject, tell } from "../link.ts";
import { cursor, shownCode } from "../navigation.ts";
import { Strip } from "../parts.tsx";
import { useView } from "../views.ts";
import { dotClass, GoToCode, Listing } from "./disassembly.tsx";
import { Editor } from "./editor.ts";

export async function addSymbols(files: UserFile[]): Promise<void> {
  await ask("addSymbols", await readUserFiles(files, () => {}));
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
        <button
          class="quiet"
          title="Open a .dbg, .lst, .sym or label file, with its sources"
          onClick={() => pick("files", addSymbols)}
        >
          Add symbols…
        </button>
      </Strip>
      {source ? <SourceFile key={source.file} source={source} /> : <Listing />}
    </>
  );
}

function SourceFile({ source }: { source: SourceLine }): JSX.Element {
  const { file } = source;
  const parent = useRef<HTMLDivElement>(null);
  const opened = useSignal<{ editor: Editor; text: SourceText } | undefined>(undefined);
  useEffect(() => {
    let closed = false;
    const open = (text: SourceText): void => {
      if (closed) return;
      const editor = new Editor(parent.current!, file, text.lines, {
        onGutterClick: (line) => tell("toggleBreakpoint", `${file}:${line}`),
        onCursor: (line) => (cursor.value = `${file}:${line}`),
        explain: (expression, line) => explain(expression, { file, line }),
      });
      opened.value = { editor, text };
    };
    attempt(ask("source", file).then(open));
    return () => {
      closed = true;
      opened.value?.editor.destroy();
      opened.value = undefined;
    };
  }, [subject.value]);

  const breakpoints = useView("breakpoints");
  const here = useView("status")?.location.source;
  const current = paused.value && here?.file === file ? here.line : undefined;
  const { editor, text } = opened.value ?? {};
  useLayoutEffect(() => {
    const dots = new Map(text?.codeLines.map((line) => [line, "dot"]));
    for (const breakpoint of breakpoints ?? []) {
      if (breakpoint.source?.file === file) dots.set(breakpoint.source.line, dotClass(breakpoint));
    }
    editor?.mark({ dots, current });
  }, [editor, breakpoints, current]);
  useLayoutEffect(() => editor?.reveal(source.line), [editor, shownCode.value]);
  return <div class="editor" ref={parent} />;
}
