/** The debugger's results, in words. */

import { hex } from "../../emulator/bytes.ts";
import { armAddress } from "../../emulator/vcs/arm-fault.ts";
import { type Breakpoint, isInterpreted } from "../breakpoints.ts";
import type { Debugger } from "../debugger.ts";
import { dollar, flagLetters, hexBytes } from "../format.ts";
import type { DisassembledLine, Status } from "../inspector.ts";
import type { LinePoint } from "../interpreter.ts";
import { timingWords } from "../language/timing.ts";
import type { LastRun } from "../last-runs.ts";
import { addressText, type CodePoint, rangeText } from "../names.ts";
import type { Pause } from "../pause.ts";
import { type Hit, interruptName } from "../probe/records.ts";
import type { Reply } from "./command.ts";

/** Pads rows into columns. Numbers go to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, String(cell).length)));
  }
  const pad = (cell: string | number, i: number): string =>
    typeof cell === "number" ? String(cell).padStart(widths[i]) : cell.padEnd(widths[i]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** A BASIC line's address is of no use to the reader. */
export function pointText(point: CodePoint | LinePoint): string {
  const { label, source } = point;
  const parts = [
    !("number" in point) && addressText(point),
    label,
    source && `(${source.file}:${source.line})`,
  ];
  return parts.filter(Boolean).join(" ");
}

export function registersText({
  a,
  x,
  y,
  sp,
  p,
}: Record<"a" | "x" | "y" | "sp" | "p", number>): string {
  return `A=${hex(a, 2)} X=${hex(x, 2)} Y=${hex(y, 2)} SP=${hex(sp, 2)} ${flagLetters(p)}`;
}

/** Goes before the CPU's instruction, where it was a cartridge's ARM that did something. */
export function armText(arm: number | undefined): string {
  return arm === undefined ? "" : `the ARM at ${armAddress(arm)}, called at `;
}

export function statusText({ registers, cycles, frames, beam, cpu, arm, inPast }: Status): string {
  const state = arm === undefined ? cpu : `waiting for the ARM at ${armAddress(arm)}`;
  const when = `cycle ${cycles}, frame ${frames}, scanline ${beam.line}+${beam.cycle}`;
  const notes = [when, cpu !== "running" && state, inPast && "in the past"].filter(Boolean);
  return `PC=${hex(registers.pc, 4)} ${registersText(registers)}  ${notes.join(", ")}`;
}

export function disassemblyText(lines: DisassembledLine[], pc: number): string {
  const rows = table(
    lines.map((line) => [
      `${line.address === pc ? ">" : " "} ${addressText(line)}  ${hexBytes(line.bytes).padEnd(8)}  ${line.text}`,
      line.timing ? `; ${timingWords(line.timing)}` : "",
      line.lastRun ? lastRunText(line.lastRun) : "",
    ]),
  ).split("\n");
  return lines.flatMap(({ label }, i) => (label ? [`${label}:`, rows[i]] : rows[i])).join("\n");
}

export function lastRunText({ from, to, framesAgo }: LastRun): string {
  return `@${from}-${to}${framesAgo > 0 ? " (last frame)" : ""}`;
}

export function breakpointText(breakpoint: Breakpoint): string {
  const { id, on, at, ranges, condition, after, log, dummy, enabled, problem, hits } = breakpoint;
  const where = ranges.map(rangeText).join(", ");
  const parts = [
    `${id}: ${on}`,
    at,
    where && where !== at && `(${where})`,
    dummy && "dummy",
    condition && `if ${condition}`,
    after && `after ${after}`,
    breakpoint.until !== undefined && `until ${breakpoint.until}`,
    breakpoint.every && `every ${breakpoint.every}`,
    log && `log ${log}`,
    hits > 0 && `[hits: ${hits}]`,
    !enabled && "[disabled]",
    problem && `[${problem}]`,
  ];
  return parts.filter(Boolean).join(" ");
}

function hitText({ kind, space, address, bank, value, by, arm }: Hit): string {
  if (kind === "interrupt") return `: ${interruptName(address).toUpperCase()}`;
  if (kind === "scanline") return `: scanline ${address}`;
  if (kind === "execute" || kind === "opcode") return "";
  const where = addressText({ address, bank, space });
  const access = space ? kind.replace("video-", "") : kind.replace("-", " ");
  return `: ${access} of ${dollar(value, 2)} at ${where}, by ${armText(arm)}${addressText(by)}`;
}

const REASONS = {
  done: "",
  halted: "The CPU has stopped",
  exit: "The program has exited",
  ended: "The program has ended",
  limit: "The frame limit ran out",
  history: "History goes no further",
};

/** Empty if the machine simply did what was asked. */
export function pauseText(pause: Pause): string {
  if (pause.reason === "halted" && pause.fault) return `${REASONS.halted}: ${pause.fault}`;
  if (pause.reason !== "breakpoint") return REASONS[pause.reason];
  const { id, doubt, cause } = pause.breakpoint;
  if (pause.problem)
    return `Breakpoint ${id}: ${pause.problem.kind} at ${pointText(pause.problem)}: ${cause}`;
  const event = cause ? `: ${cause}` : isInterpreted(pause.breakpoint) ? "" : hitText(pause.hit);
  return `Breakpoint ${id}${event}${doubt ? ` (its condition failed: ${doubt})` : ""}`;
}

function programLineText({ symbols, interpreter }: Debugger, line: LinePoint): string {
  const text = symbols.source(line.source!.file)![line.source!.line - 1];
  return `${interpreter!.isBetweenStatements ? "at" : "in"} ${pointText(line)}\n    ${text.trim()}`;
}

/** Where the machine stands: the reply to every command that moves it. */
export function standing(debug: Debugger, pause?: Pause): Reply {
  const status = debug.inspect.status();
  const { location } = status;
  const { fault } = debug.machine.board;
  const [{ text: instruction }] = debug.inspect.disassemble(location, 1);
  const from = debug.inspect.callingLine();
  const program = debug.inspect.programPlace();
  const { source } = from ?? location;
  const sourceText = source && debug.symbols.source(source.file)?.[source.line - 1];
  const machineCode = [
    `${pointText(location)}: ${instruction}`,
    from && `called from ${pointText(from)}`,
    sourceText && `    ${sourceText.trim()}`,
  ];
  const lines = [
    pause && pauseText(pause),
    fault && pause?.reason !== "halted" && pauseText({ reason: "halted", fault }),
    statusText(status),
    ...(program?.isInFront ? [] : machineCode),
    ...(program ? [programLineText(debug, program.line)] : []),
  ];
  const data = {
    ...pause,
    ...status,
    instruction,
    ...(fault && { fault }),
    ...(from && { from }),
    ...(program && { line: program.line }),
  };
  return { text: lines.filter(Boolean).join("\n"), data };
}
