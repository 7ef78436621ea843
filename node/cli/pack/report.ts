/** What `beam65 pack` prints about the files. */

import { counted, grouped, inBytes } from "../../../web/emulator/english.ts";
import type { Verdict } from "../../../web/emulator/publishing/choose.ts";

/** Of those that are left out for one reason. */
const MOST_NAMED = 12;

export function listFiles(verdicts: readonly Verdict[]): string[] {
  const shown = verdicts.map((it) => ({ ...it, path: it.path.replace(/\p{Cc}/gu, "?") }));
  return [
    ...listTaken(shown.filter(({ isTaken }) => isTaken)),
    ...listLeftOut(shown.filter(({ isTaken }) => !isTaken)),
  ];
}

function listTaken(taken: readonly Verdict[]): string[] {
  const total = taken.reduce((sum, { size }) => sum + size, 0);
  const pathWidth = Math.min(40, Math.max(...taken.map(({ path }) => path.length)));
  const rows = taken.map(({ path, size, reason, mayBeSave }) => {
    const note = mayBeSave ? `${reason}; may be a save` : reason;
    return `  ${path.padEnd(pathWidth)}  ${grouped(size).padStart(grouped(total).length)}  ${note}`;
  });
  const files = taken.filter(({ path }) => !path.endsWith("/"));
  return [`Taken along: ${counted(files.length, "file")}, ${inBytes(total)}`, ...rows];
}

function listLeftOut(left: readonly Verdict[]): string[] {
  if (left.length === 0) return [];
  const reasons = [...new Set(left.map(({ reason }) => reason))];
  const rows = reasons.map((reason) => {
    const paths = left.filter((it) => it.reason === reason).map(({ path }) => path);
    const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "";
    return `  ${paths.slice(0, MOST_NAMED).join(", ")}${more}: ${reason}`;
  });
  const hint = left.some(({ isFixed }) => !isFixed) ? " (--include takes one along)" : "";
  return [`Left out${hint}:`, ...rows];
}
