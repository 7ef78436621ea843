/**
 * `time-wait.ts CHECKOUT WAIT PROGRAM` prints how many milliseconds one wait takes in a built checkout.
 * It uses only what every release exports, and fails if the work does not give the right answer.
 */

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Beam65 from "../../node/api/index.ts";

export type Wait = keyof typeof WAITS;

const MINUTE_FRAMES = 3600;
const LOADS = 20;
const CALLS = 0x10000;
/** A slow release would need minutes for all of them. */
const MAX_CALLING_MILLISECONDS = 10_000;
/** The C program leaves these alone, but each shares a page with bytes that it uses all the time. */
const NEVER_RUN = "$0801";
const NEVER_WRITTEN = 0x0150;

const [checkout, wait, path] = process.argv.slice(2);
const entry = pathToFileURL(join(checkout, "dist", "index.js")).href;
const { createMachine, finish, load, packageAssets }: typeof Beam65 = await import(entry);

async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function setBreakpoints({ debug }: Beam65.Program): void {
  debug.breakpoints.add({ on: "execute", at: NEVER_RUN });
  debug.breakpoints.add({ on: "write", at: String(NEVER_WRITTEN) });
}

function runMinute({ debug }: Beam65.Program): void {
  assert.equal(finish(debug.stepFrame(MINUTE_FRAMES)).reason, "done");
}

const WAITS = {
  async plain({ machine: { setup, frames } }): Promise<number> {
    const machine = await createMachine(setup, packageAssets);
    machine.runFrames(frames);
    return milliseconds(() => machine.runFrames(MINUTE_FRAMES));
  },

  recorded(program): Promise<number> {
    return milliseconds(() => runMinute(program));
  },

  breakpoints(program): Promise<number> {
    setBreakpoints(program);
    return milliseconds(() => runMinute(program));
  },

  reverse(program): Promise<number> {
    runMinute(program);
    setBreakpoints(program);
    return milliseconds(() => assert.equal(finish(program.debug.reverse()).reason, "history"));
  },

  who(program): Promise<number> {
    runMinute(program);
    const place = { space: "cpu", address: NEVER_WRITTEN, bank: -1 };
    return milliseconds(() => assert.equal(finish(program.debug.lastWrite(place)), undefined));
  },

  async load(first): Promise<number> {
    const time = await milliseconds(async () => {
      for (let i = 0; i < LOADS; i++)
        assert.deepEqual((await load(path)).registers, first.registers);
    });
    return time / LOADS;
  },

  async call(program): Promise<number> {
    const start = performance.now();
    let calls = 0;
    for (; calls < CALLS && performance.now() - start < MAX_CALLING_MILLISECONDS; calls++) {
      const inputs = { a: calls & 0xff, x: calls >> 8 };
      const { a, x } = program.call("multiply", inputs);
      assert.equal(a + 256 * x, inputs.a * inputs.x);
    }
    return (performance.now() - start) / calls;
  },
} satisfies Record<string, (program: Beam65.Program) => Promise<number>>;

console.log(await WAITS[wait as Wait](await load(path)));
