/** The machine's own viewers, as text. Their pictures are left out. */

import { hex } from "../../emulator/bytes.ts";
import { InputError } from "../../emulator/errors.ts";
import type { Debugger } from "../debugger.ts";
import { quote } from "../format.ts";
import { viewersOf } from "../views/machines.ts";
import type { Section, Value } from "../views/viewer.ts";
import type { Reply } from "./command.ts";
import { table } from "./text.ts";

/** A light that is off is in brackets. */
export function valueText(value: Value): string | number {
  if (typeof value !== "object") return value;
  if ("bits" in value) return value.bits.replaceAll("0", ".").replaceAll("1", "#");
  if ("flag" in value) return value.flag ? value.text : `(${value.text})`;
  return "colour" in value ? value.text || `#${hex(value.colour, 6)}` : value.text;
}

function sectionText({ title, columns, rows }: Section): string {
  const lines = rows.map(([name, ...values]) => {
    const cells = values.map(valueText);
    return ["", name, ...(columns ? cells : [cells.join(" ")])];
  });
  return `${title}\n${table(columns ? [["", ...columns], ...lines] : lines)}`;
}

export function view({ machine }: Debugger, name: string): Reply {
  const { viewers } = viewersOf(machine);
  const names = viewers.map(({ title }) => title.toLowerCase());
  if (name === "") return { text: names.join(" "), data: { viewers: names } };
  const viewer = viewers[names.indexOf(name.toLowerCase())];
  if (!viewer) {
    throw new InputError(`there is no viewer ${quote(name)} here; choose from ${names.join(" ")}`);
  }
  const { sections } = viewer.make(machine, { chosen: {} });
  return { text: sections.map(sectionText).join("\n\n"), data: { sections } };
}
