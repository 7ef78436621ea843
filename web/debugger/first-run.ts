import type { Driver } from "./driver.ts";
import { banksAgree, type CodeAddress, cpuPlace } from "./place.ts";
import { WatchBuilder } from "./probe/watch-builder.ts";
import type { Task } from "./task.ts";

/** The cycle at which some code was first about to run, between cycle `from` and now. */
export function* findFirstRun(
  driver: Driver,
  { address, bank }: CodeAddress,
  from: number,
): Task<number | undefined> {
  const builder = new WatchBuilder(driver.target);
  builder.addRange("execute", cpuPlace(address), 1);
  let found: number | undefined;
  const replay = driver.scan(from, driver.machine.cycles, builder.build(), ({ hits }) => {
    found ??= hits.find((hit) => hit.kind === "execute" && banksAgree(hit.bank, bank))?.cycle;
  });
  for (const slice of replay) {
    if (found !== undefined) break;
    yield slice;
  }
  return found;
}
