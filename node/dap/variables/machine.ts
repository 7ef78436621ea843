/** The rows for the machine itself: the CPU's registers, the chips' viewers, and BASIC's loops. */

import { valueText } from "../../../web/debugger/console/sheets.ts";
import { type Debugger, dollar, flagLetters } from "../../../web/debugger/index.ts";
import { FLAG_BITS, REGISTER_NAMES } from "../../../web/debugger/names.ts";
import { viewersOf } from "../../../web/debugger/views/machines.ts";
import type { Field, Section, Value } from "../../../web/debugger/views/viewer.ts";
import type { RegisterName } from "../../../web/emulator/events.ts";
import type { Group, Row } from "./references.ts";

function registerRow(debug: Debugger, name: RegisterName): Row {
  const number = debug.machine.cpu[name];
  const value = dollar(number, name === "pc" ? 4 : 2);
  const isFlags = name === "p";
  return {
    name: name.toUpperCase(),
    value: isFlags ? `${value} ${flagLetters(number)}` : value,
    type: name === "pc" ? "word" : "byte",
    expression: `@${name}`,
    members: isFlags
      ? { rows: () => [...FLAG_BITS].map((flag) => flagRow(debug, flag)) }
      : undefined,
    set(entry: string): Row {
      debug.setRegister(name, debug.inspect.evaluate(entry));
      return registerRow(debug, name);
    },
  };
}

function flagRow(debug: Debugger, [expression, bit]: [string, number]): Row {
  const { p } = debug.machine.cpu;
  return {
    name: expression.slice(-1).toUpperCase(),
    value: p & bit ? "1" : "0",
    expression,
    set(entry: string): Row {
      debug.setRegister("p", debug.inspect.evaluate(entry) ? p | bit : p & ~bit);
      return flagRow(debug, [expression, bit]);
    },
  };
}

export function registers(debug: Debugger): Group {
  const reading = (name: string): Row => {
    const expression = `@${name}`;
    return { name, expression, value: String(debug.inspect.evaluate(expression)) };
  };
  return {
    rows: () => [
      ...REGISTER_NAMES.map((name) => registerRow(debug, name)),
      ...["cycle", "frame", "scanline", "linecycle"].map(reading),
    ],
  };
}

function cellsRow(name: string, cells: Value[]): Row {
  const [bytes] = cells.flatMap((cell) =>
    typeof cell === "object" && "place" in cell ? cell : [],
  );
  const range = bytes && { ...bytes.place, length: bytes.length, explicit: true };
  return { name, value: cells.map(valueText).join(" "), range };
}

/** A table's row opens to show which column each of its cells is in. */
function fieldRow([name, ...cells]: Field, columns: string[] | undefined): Row {
  const rows = (): Row[] => cells.map((cell, i) => cellsRow(columns![i + 1], [cell]));
  return { ...cellsRow(name, cells), members: columns && { rows } };
}

function sectionRow({ title, columns, rows }: Section): Row {
  const members = { rows: () => rows.map((field) => fieldRow(field, columns)) };
  return { name: title, value: "", members };
}

export function chips({ machine }: Debugger): Group {
  const rows = (): Row[] =>
    viewersOf(machine).viewers.map((viewer) => ({
      name: viewer.title,
      value: "",
      members: { rows: () => viewer.make(machine, { chosen: {} }).sections.map(sectionRow) },
    }));
  return { rows };
}

/** The FOR loops that are in progress, the innermost first. */
export function loops({ inspect }: Debugger): Row[] {
  const frames = inspect.programPlace()?.frames ?? [];
  return frames.flatMap(({ loop, text }) => (loop ? { name: loop.variable, value: text } : []));
}
