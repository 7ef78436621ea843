import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { packageAssets } from "../../../../node/common/assets.ts";
import { finish } from "../../../../web/debugger/index.ts";
import { readSavedState, resume, saveState } from "../../../../web/emulator/formats/saved-state.ts";
import { armDelay } from "../../../support/harmony.ts";
import { runCycles } from "../../../support/machines.ts";
import { LINE } from "../../../support/vcs.ts";
import { boot, bootHarmony, frames, inFrame, lines } from "./rig.ts";

const END = 24 * 262 * LINE;
const WAIT = "wait: lda INTIM | bne wait";
const PAUSE = `ldy #6 | again: ${lines(200, "pause")} | dey | bne again`;

const PROGRAMS = {
  "a Superchip": {
    kinds: ["frame-length", "rom-write", "stack-overlap", "timer-overrun", "write-port-read"],
    start() {
      const body = `lda #20 | sta TIM64T | ${inFrame(6, lines(30, "work"))} | ${WAIT}
        ${inFrame(7, "sta $fe | jsr sub | lda $fe | sta $f900 | ldy #$20 | lda $f0f0,y")}
        ${inFrame(9, "sta RSYNC | sta WSYNC")} | ${inFrame(12, PAUSE)}`;
      return boot(frames(body, 246, "sub: rts"), { scheme: "F8SC" });
    },
  },
  "an ARM": {
    kinds: ["arm-overrun", "frame-length"],
    start() {
      const call = "ldx #255 | stx CALL";
      const body = `ldx #20 | stx TIM64T | ${inFrame(6, call)} | ${WAIT} | ${inFrame(9, call)}`;
      return bootHarmony("CDFJ", frames(body, 246), `${armDelay(200_000)} bx lr`);
    },
  },
};

const runTo = (machine, cycle: number) => runCycles(machine, cycle - machine.cycles);
const instants = fc.noBias(fc.integer({ min: 100, max: END }));

describe.each(Object.entries(PROGRAMS))("the checks of %s", async (_, { kinds, start }) => {
  const debug = await start();
  const { machine } = debug;
  const beginning = machine.snapshot();
  runTo(machine, END);
  const [problems, faults] = [debug.checks.list(), machine.checker.faults()];
  const knowledge = () => Buffer.from(machine.checker.memory).toString("latin1");
  const known = knowledge();

  it("find its faults", () => {
    expect([...new Set(problems.map(({ kind }) => kind))].sort()).toEqual(kinds);
  });

  it("find the same after steps back", () => {
    const property = fc.property(instants, fc.integer({ min: 1, max: 9 }), (cycle, steps) => {
      debug.seek(cycle);
      finish(debug.back(steps));
      runTo(machine, END);
      expect(debug.checks.list()).toEqual(problems);
    });
    fc.assert(property, { numRuns: 5 });
  });

  it("know the same however a run is divided", () => {
    const slices = fc.array(fc.noBias(fc.integer({ min: 1, max: 500 })), { minLength: 3 });
    const property = fc.property(slices, (sizes) => {
      machine.restore(beginning);
      for (let i = 0; machine.cycles < END; i++) {
        machine.run(Math.min(machine.cycles + sizes[i % sizes.length], END));
      }
      expect(knowledge() === known).toBe(true);
    });
    fc.assert(property, { numRuns: 5 });
  });

  it("find the same across a saved state", async () => {
    const property = fc.asyncProperty(instants, async (cycle) => {
      machine.restore(beginning);
      runTo(machine, cycle);
      const state = readSavedState(saveState(machine, { name: "faulty" }));
      const resumed = await resume(state, packageAssets);
      resumed.checker.on = true;
      runTo(resumed, END);
      expect(resumed.checker.faults()).toEqual(faults);
    });
    await fc.assert(property, { numRuns: 8 });
  });
});
