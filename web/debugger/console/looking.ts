/** The commands that look at the present. */

import { InputError } from "../../emulator/errors.ts";
import type { Debugger } from "../debugger.ts";
import { dollar, hexBytes } from "../format.ts";
import type { TraceLine } from "../inspector.ts";
import { addressText } from "../names.ts";
import type { SourceLine } from "../symbols/symbols.ts";
import { type Command, count, type Reply, words } from "./command.ts";
import { view } from "./sheets.ts";
import { disassemblyText, lastRunText, pointText, registersText, standing, table } from "./text.ts";
import { print } from "./variables.ts";

const ROW_BYTES = 16;
const DEFAULT_BYTES = 64;
const DEFAULT_LINES = 16;
const LINES_BEFORE = 4;
const MAX_SYMBOLS = 200;

function memory(debug: Debugger, args: string): Reply {
  const [where, asked] = words(args, 1, 2);
  const { explicit, length: known, ...place } = debug.values.range(where);
  const { size } = debug.machine.description.spaces.find(({ name }) => name === place.space)!;
  const length = count(asked, explicit || known > 1 ? known : DEFAULT_BYTES);
  const bytes = [...debug.inspect.read(place, Math.min(length, size - place.address))];
  const rows = Array.from({ length: Math.ceil(bytes.length / ROW_BYTES) }, (_, i) => {
    const row = bytes.slice(i * ROW_BYTES, (i + 1) * ROW_BYTES);
    const letters = String.fromCharCode(...row).replace(/[^ -~]/g, ".");
    return [
      addressText({ ...place, address: place.address + i * ROW_BYTES }),
      hexBytes(row),
      letters,
    ];
  });
  return { text: table(rows), data: { ...place, bytes } };
}

function disassembly({ inspect, names, machine }: Debugger, args: string): Reply {
  const [where, asked] = words(args, 0, 2);
  const from = where ? names.codeAddress(where) : names.here;
  const lines = inspect.timedDisassembly(
    from,
    count(asked, DEFAULT_LINES),
    where ? 0 : LINES_BEFORE,
  );
  return { text: disassemblyText(lines, machine.cpu.pc), data: { lines } };
}

function sourceNamed({ inspect, names, symbols }: Debugger, where: string): SourceLine | undefined {
  const { source } = inspect.lineNamed(where) ?? names.code(where);
  return source ?? symbols.lineAt(names.codeAddress(where));
}

/** A BASIC program that is not running is shown from its top. */
function sourceHere({ inspect, names, symbols, interpreter }: Debugger): SourceLine | undefined {
  const place = inspect.programPlace();
  if (place?.isInFront) return place.line.source;
  const listing = !place && interpreter?.hasProgram ? interpreter.listing() : undefined;
  return listing ? { file: listing.file, line: listing.codeLines[0] } : symbols.lineAt(names.here);
}

function list(debug: Debugger, where: string): Reply {
  const { inspect, symbols } = debug;
  const centre = where ? sourceNamed(debug, where) : sourceHere(debug);
  const source = centre && symbols.source(centre.file);
  if (!source)
    throw new InputError(centre ? `${centre.file} was not found` : "no source covers that");
  const first = Math.max(centre.line - LINES_BEFORE, 1);
  const lines = source.slice(first - 1, first - 1 + DEFAULT_LINES);
  const runs = inspect.lastRuns(centre.file);
  const lastRuns = lines.map((_, i) => runs[first + i] ?? null);
  const hasRuns = lastRuns.some(Boolean);
  const rows = lines.map((text, i) => [
    first + i === centre.line ? ">" : "",
    first + i,
    ...(hasRuns ? [lastRuns[i] ? lastRunText(lastRuns[i]) : ""] : []),
    text,
  ]);
  return {
    text: `${centre.file}\n${table(rows)}`,
    data: { ...centre, first, lines, ...(hasRuns && { lastRuns }) },
  };
}

function stack({ inspect, names }: Debugger): Reply {
  const callers = inspect.callStack();
  const rows = callers.map((caller, i) => [
    caller.kind + (caller.guessed ? "?" : ""),
    pointText(caller),
    `#${i + 1}`,
  ]);
  const calls = table([["at", pointText(names.point(names.here)), "#0"], ...rows]);
  const place = inspect.programPlace();
  if (!place) return { text: calls, data: { callers } };
  const { line, frames, isInFront } = place;
  const program = table([
    [isInFront ? "at" : "in", pointText(line)],
    ...frames.map((frame) => [frame.text, pointText(frame)]),
  ]);
  return { text: isInFront ? program : `${calls}\n${program}`, data: { callers, line, frames } };
}

function traceRow(step: TraceLine): (string | number)[] {
  const { cycle, label = "", text, access } = step;
  const effect =
    access &&
    `${dollar(access.address)} ${access.writing ? "<-" : "->"} ${dollar(access.value, 2)}`;
  return [cycle, addressText(step), label, text, registersText(step), effect ?? ""];
}

function trace({ inspect }: Debugger, args: string): Reply {
  const steps = inspect.trace(count(args, DEFAULT_LINES));
  return { text: table(steps.map(traceRow)), data: { steps } };
}

function events({ inspect, names }: Debugger, args: string): Reply {
  const events = inspect.events(count(args, DEFAULT_LINES));
  const rows = events.map(({ kind, beam, name, address, value, by }) => [
    `${beam.line}+${beam.cycle}`,
    name || dollar(address),
    kind === "write" ? dollar(value, 2) : "",
    pointText(names.point(by)),
  ]);
  return { text: table(rows), data: { events } };
}

function searchSymbols(debug: Debugger, part: string): Reply {
  const symbols = debug.symbols.all.filter(({ name }) =>
    name.toLowerCase().includes(part.toLowerCase()),
  );
  const rows = symbols.slice(0, MAX_SYMBOLS).map((symbol) => [addressText(symbol), symbol.name]);
  if (symbols.length > MAX_SYMBOLS) rows.push(["", `and ${symbols.length - MAX_SYMBOLS} more`]);
  return { text: table(rows) || "No symbols", data: { symbols } };
}

export const LOOKING: Command[] = [
  {
    names: ["regs", "r"],
    usage: "",
    summary: "Shows the registers, the cycle and the beam",
    run: (debug) => standing(debug),
  },
  { names: ["print", "p"], usage: "EXPR", summary: "Works out an expression", run: print },
  { names: ["mem", "m"], usage: "RANGE [N]", summary: "Shows memory", run: memory },
  { names: ["disasm", "d"], usage: "[CODE] [N]", summary: "Disassembles", run: disassembly },
  { names: ["list", "l"], usage: "[CODE]", summary: "Shows source", run: list },
  { names: ["stack", "bt"], usage: "", summary: "Shows the calls in progress", run: stack },
  { names: ["trace"], usage: "[N]", summary: "Shows the last N instructions", run: trace },
  {
    names: ["events"],
    usage: "[N]",
    summary: "Shows the last N register writes and interrupts",
    run: events,
  },
  {
    names: ["view"],
    usage: "[NAME]",
    summary: "Shows a chip or the cartridge, or lists what there is to show",
    run: view,
  },
  {
    names: ["symbols"],
    usage: "[TEXT]",
    summary: "Lists the symbols that contain some text",
    run: searchSymbols,
  },
];
