/** An instruction and the notes on its timing, as several panels show them. */

import type { JSX } from "preact";
import { type Timing, timingText, timingWords } from "../../debugger/language/timing.ts";
import type { LastRun } from "../../debugger/last-runs.ts";
import { classes } from "./parts.tsx";

/** A disassembled instruction. */
export function Instruction({ text }: { text: string }): JSX.Element {
  const [, mnemonic, operand] = /^(\S*)(.*)$/s.exec(text)!;
  return (
    <>
      <span class="syntax-keyword">{mnemonic}</span>
      <span class={/^ [#($]+[\dA-F]/.test(operand) ? "syntax-number" : undefined}>{operand}</span>
    </>
  );
}

export function TimingNote({ timing }: { timing: Timing | undefined }): JSX.Element {
  return (
    <span
      class={classes({ timing: true, crossing: timing?.pageCrossing })}
      title={timing && timingWords(timing)}
    >
      {timing && timingText(timing)}
    </span>
  );
}

export function LastRunNote({ run }: { run: LastRun | undefined }): JSX.Element {
  if (!run) return <span />;
  const { from, to, framesAgo } = run;
  const frame = framesAgo === 0 ? "this frame" : "the frame before this";
  return (
    <span
      class={classes({ "last-run": true, earlier: framesAgo > 0 })}
      title={`Last ran from cycle ${from} to cycle ${to} of a scanline, in ${frame}`}
    >
      {String(from).padStart(2)}–<b>{String(to).padEnd(2)}</b>
    </span>
  );
}
