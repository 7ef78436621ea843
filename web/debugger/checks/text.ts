import { addressText } from "../names.ts";
import type { Problem } from "./index.ts";

export function timesText(count: number): string {
  return count === 1 ? "once" : `${count} times`;
}

/** In a compiler's form, so that an editor can go to the line. */
export function problemText(problem: Problem): string {
  const { kind, message, label, source, frame, count } = problem;
  const code = [addressText(problem), label].filter(Boolean).join(" ");
  const facts = [source && code, `first in frame ${frame}`, timesText(count)].filter(Boolean);
  const where = source ? `${source.file}:${source.line}` : code;
  return `${where}: ${kind}: ${message} (${facts.join(", ")})`;
}
