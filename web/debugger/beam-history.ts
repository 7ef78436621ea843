/** Where the beam was at a recent cycle. A target knows that only for lines of the full length. */

import { MACHINES } from "../emulator/machines.ts";
import type { Driver } from "./driver.ts";
import type { BeamPosition } from "./targets/target.ts";

/** A line that the 2600's RSYNC ended early. */
interface ShortLine {
  /** The start of the last step to begin before it ended. */
  until: number;
  missingCycles: number;
}

/** Each step of the trace tells when its line began, and only a short line upsets their spacing. */
function shortLines({ machine, target, probe }: Driver): ShortLine[] {
  if (!MACHINES[machine.description.id].racesTheBeam) return [];
  const { cyclesPerLine } = target.beam();
  const found: ShortLine[] = [];
  let laterStart = target.lineStart(0);
  for (const { cycle, dueAt } of probe.stepRecords()) {
    const start = cycle - dueAt;
    const length = (laterStart - start) % cyclesPerLine;
    if (length > 0) found.push({ until: cycle, missingCycles: cyclesPerLine - length });
    laterStart = start;
  }
  return found;
}

/** As `Target.beamHistory`, for the cycles that the logs cover. */
export function beamHistory(driver: Driver): (cycle: number, frameStart: number) => BeamPosition {
  const beamAt = driver.target.beamHistory();
  const lines = shortLines(driver);
  const asIfWhole = (cycle: number): number =>
    lines.reduce(
      (at, { until, missingCycles }) => (cycle <= until ? at - missingCycles : at),
      cycle,
    );
  return (cycle, frameStart) => beamAt(asIfWhole(cycle), asIfWhole(frameStart));
}
