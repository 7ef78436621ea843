import { createContext, runInContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { packageAssets } from "../../../../node/common/assets.ts";
import { InputError } from "../../../../web/emulator/errors.ts";
import { checkRanges } from "../../../../web/emulator/formats/ranges.ts";
import { restoreState, resume, stateOf } from "../../../../web/emulator/formats/saved-state.ts";
import { busyVcs, busyX16 } from "../../../support/busy-machines.ts";
import { runCycles } from "../../../support/machines.ts";
import { FITTED } from "./fitted.ts";

/** Breaks into an endless loop in a core, which would otherwise stop the whole run. */
const HANG_MS = 20_000;

const MACHINES = [
  ["an X16", () => busyX16(1, { ramKb: 8 }), 700_001],
  ["a 2600", () => busyVcs(1, "DPC"), 50_021],
  ...Object.entries(FITTED).map(([name, boot]) => [`a 2600 with ${name}`, boot, 0]),
];

/** The ends of a field's type, and values that lie a little outside most counters. */
function wildValues(type, value) {
  if (type === "bool") return [1 - value];
  const bits = Number(type.slice(1));
  const fitted = type.startsWith("u") ? BigInt.asUintN : BigInt.asIntN;
  if (bits < 32) return [Number(fitted(bits, -1n))];
  if (bits === 32)
    return [-1, 300, 2 ** 31 - 1, -(2 ** 31)].map((it) => Number(fitted(32, BigInt(it))));
  return [-30_000n, 30_000n, -(2n ** 62n), 2n ** 62n].map((step) =>
    String(fitted(64, BigInt(value) + step)),
  );
}

describe.each(MACHINES)("the state of %s", (_name, boot, cycles) => {
  test("is accepted at every true instant", async () => {
    const machine = await boot();
    for (let step = 0; step < 1000; step++) {
      expect(() =>
        checkRanges(machine.state, machine.board.stateRanges(machine.state)),
      ).not.toThrow();
      runCycles(machine, 1 + ((step * step) % 4099));
    }
  });

  test("runs on, or is refused, whichever field is damaged", async () => {
    const original = await boot();
    runCycles(original, cycles);
    const state = stateOf(original, { name: "test" });
    const machine = await resume(state, packageAssets);
    // What a stray write hits depends on all of memory, such as which frame buffer is being drawn.
    const fresh = machine.core.bytes.slice();
    const context = createContext({ machine });
    const failures = [];
    for (const block of machine.state.blocks.keys()) {
      for (const [field, type, , mark] of machine.state.markedFields(block)) {
        if (mark === "derived") continue;
        const struct = state.chips[block].at(-1);
        const sound = struct[field];
        for (struct[field] of wildValues(type, sound)) {
          try {
            machine.core.bytes.set(fresh);
            restoreState(machine, state);
            runInContext("machine.runFrame()", context, { timeout: HANG_MS });
          } catch (error) {
            if (!(error instanceof InputError))
              failures.push(`${block}.${field} = ${struct[field]}: ${error.message}`);
          }
        }
        struct[field] = sound;
      }
    }
    expect(failures).toEqual([]);
  }, 120_000);
});

test.each([
  ["vera.beam", "renderLine", -1, () => busyX16(1)],
  ["vera.port1", "address", 0x20000, () => busyX16(1)],
  ["tv", "line", 262, () => busyVcs(1)],
  ["frames", "count", -1, () => busyVcs(1)],
  ["ball", "position", -1, () => busyVcs(1)],
  ["beam", "lineEnd", String(2 ** 50), () => busyVcs(1)],
])("%s.%s cannot be %s", async (block, field, value, boot) => {
  const state = stateOf(await boot(), { name: "test" });
  state.chips[block][0][field] = value;
  await expect(resume(state, packageAssets)).rejects.toThrow(
    `the state is damaged: ${block}.${field} cannot be ${value}`,
  );
});
