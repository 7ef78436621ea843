import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cpuPlace, finish } from "../../../web/debugger/index.ts";
import { BUSY_X16, debugGame, debugX16, pictureOf, run, stateOf } from "./support.ts";

const events = fc.oneof(
  fc.record({
    type: fc.constant("button"),
    name: fc.constantFrom("joy1-fire", "joy1-left", "mouse-left"),
    down: fc.boolean(),
  }),
  fc.record({ type: fc.constant("key"), code: fc.constant("KeyA"), down: fc.boolean() }),
  fc.record({ type: fc.constant("pointer"), x: fc.nat(159), y: fc.nat(159) }),
  fc.record({ type: fc.constant("file"), path: fc.constant("NEW.BIN"), data: fc.uint8Array() }),
  fc.record({ type: fc.constant("register"), name: fc.constant("y"), value: fc.nat(3) }),
);

/** Solitaire's first frames are those in which it and its tiles are loaded from the drive. */
const SUBJECTS = [
  ["Big Dig", () => debugGame("bigdig"), 40],
  ["Solitaire", () => debugGame("solitaire"), 5],
  ["an X16 under constant interrupts", () => debugX16(BUSY_X16), 3],
] as const;

describe.each(SUBJECTS)("%s", (_, boot, lastFrame) => {
  test("N steps forward and N back restore the whole state", async () => {
    const debug = await boot();
    const { machine, timeline } = debug;
    const leg = fc.record({
      steps: fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 90_000 })),
      event: fc.option(events),
    });
    const start = fc.record({ frame: fc.nat(lastFrame), cycles: fc.nat(20_000) });
    fc.assert(
      fc.property(
        start,
        fc.array(leg, { minLength: 1, maxLength: 3 }),
        ({ frame, cycles }, legs) => {
          debug.seek(1);
          timeline.forgetFuture();
          finish(debug.stepFrame(frame));
          timeline.run(machine.cycles + cycles);
          const states = legs.map(({ steps, event }) => {
            if (event) debug.send(event);
            const before = stateOf(machine);
            expect(finish(debug.step(steps)).reason).toBe("done");
            return before;
          });
          const end = stateOf(machine);
          for (let i = legs.length - 1; i >= 0; i--) {
            expect(finish(debug.back(legs[i].steps)).reason).toBe("done");
            expect(machine.cycles).toBe(states[i].cycles);
            expect(stateOf(machine)).toEqual(states[i]);
          }
          finish(debug.step(legs.reduce((sum, { steps }) => sum + steps, 0)));
          expect(stateOf(machine)).toEqual(end);
        },
      ),
      { numRuns: Number(process.env.BEAM65_RUNS ?? 6), endOnFailure: true },
    );
  });

  test("no query changes the machine, its picture or its future", async () => {
    const [debug, untouched] = [await boot(), await boot()];
    const { machine } = debug;
    const queries = [
      "regs",
      "stack",
      "trace 50",
      "events 50",
      "disasm",
      "list",
      "profile 2",
      "history",
    ]
      .concat(["mem 0..$2ff", "mem $9f00 256", "mem $1f00 256", "disasm $9f20", "print {$9f23}"])
      .concat(["who $80", "who $1ff", "pixel 80 100", "symbols main"]);
    for (const each of [debug, untouched]) finish(each.stepFrame(lastFrame));
    fc.assert(
      fc.property(
        fc.nat(30_000),
        fc.shuffledSubarray(queries, { minLength: 12 }),
        (cycles, lines) => {
          const until = machine.cycles + cycles;
          for (const each of [debug, untouched]) each.timeline.run(until);
          for (const line of lines) structuredClone(run(debug, line).data);
          expect(stateOf(machine)).toEqual(stateOf(untouched.machine));
          expect(pictureOf(machine) === pictureOf(untouched.machine)).toBe(true);
          expect(debug.timeline.inPast).toBe(false);
        },
      ),
      { numRuns: 3, endOnFailure: true },
    );
  });

  test("breakpoints that never stop leave the run as it would have been", async () => {
    const [debug, untouched] = [await boot(), await boot()];
    for (const each of [debug, untouched]) finish(each.stepFrame(lastFrame));
    for (const on of ["execute", "access"]) {
      debug.breakpoints.add({ on, at: "0..$ffff", condition: "0", dummy: true });
    }
    debug.breakpoints.add({ on: "scanline", at: "9", condition: "0" });
    for (const each of [debug, untouched]) finish(each.stepFrame(1));
    expect(stateOf(debug.machine)).toEqual(stateOf(untouched.machine));
  });
});

test("stepping back crosses the loading of a file", async () => {
  const debug = await debugGame("solitaire");
  finish(debug.runTo("start"));
  const loaded = stateOf(debug.machine);
  const { cycle, by } = finish(debug.lastWrite(cpuPlace(debug.machine.cpu.pc)));
  expect(debug.names.point(by).source.file).toMatch(/^firmware/);
  const first = debug.machine.peek(debug.machine.cpu.pc);
  debug.seek(cycle);
  const before = stateOf(debug.machine);
  expect(debug.inspect.evaluate("[start]")).not.toBe(first);
  finish(debug.step(500));
  expect(debug.inspect.evaluate("[start]")).toBe(first);
  finish(debug.back(500));
  expect(stateOf(debug.machine)).toEqual(before);
  finish(debug.runTo("start"));
  expect(stateOf(debug.machine)).toEqual(loaded);
});

test("an abandoned search goes back to where it began", async () => {
  const debug = await debugGame("bigdig");
  finish(debug.stepFrame(40));
  const state = stateOf(debug.machine);
  debug.breakpoints.add({ on: "brk" });
  const search = debug.reverse();
  for (let i = 0; i < 5; i++) expect(search.next().value).toBe("search");
  expect(debug.searching).toBe(true);
  search.return(undefined);
  expect(debug.searching).toBe(false);
  expect(stateOf(debug.machine)).toEqual(state);
});
