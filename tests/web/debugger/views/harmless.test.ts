import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { finish } from "../../../../web/debugger/index.ts";
import { makeView, VIEWS } from "../../../../web/debugger/views/index.ts";
import { viewersOf } from "../../../../web/debugger/views/machines.ts";
import { BUSY_X16, debugGame, debugX16, pictureOf, stateOf } from "../support.ts";

/** One request of every kind, and one for each viewer. The peeks favour the chips' registers. */
function everyRequest({ machine, target, symbols }) {
  const address = fc.oneof(
    fc.constantFrom(...target.registers.map(({ address }) => address)),
    fc.nat(0xffff),
  );
  const memories = machine.description.spaces.map(({ name, size }) =>
    fc.tuple(
      fc.constant("memory"),
      fc.constant(name),
      name === "cpu" ? address : fc.nat(size),
      fc.nat(512),
    ),
  );
  const sheets = viewersOf(machine).viewers.map(({ title, options = [] }) => {
    const chosen = Object.fromEntries(
      options.map(({ name, choices }) => [name, fc.nat(choices.length - 1)]),
    );
    const point = fc.record({ x: fc.nat(1200), y: fc.nat(1200) });
    return fc.tuple(
      fc.constant("sheet"),
      fc.constant(title),
      fc.record({ chosen: fc.record(chosen), point }),
    );
  });
  return fc.tuple(
    ...["status", "stop", "breakpoints", "stack", "interpreted", "events", "problems", "lines"].map(
      (name) => fc.constant([name]),
    ),
    fc.nat(300).map((count) => ["trace", count]),
    address.map((at) => ["disassembly", { address: at, bank: -1 }, 30, 10]),
    address.map((at) => ["timedDisassembly", { address: at, bank: -1 }, 30, 10]),
    fc.constantFrom("unknown.s", ...symbols.files).map((file) => ["lastRuns", file]),
    address.map((at) => ["watch", `{${at}} + [${at}]`, "nearest"]),
    address.map((at) => ["members", `${at}..${at}`, "nearest", 5]),
    fc.constant(["depth", "nearest"]),
    fc.constant(["locals", "nearest"]),
    fc.constant(["globals", "", 50]),
    address.map((at) => ["name", { space: "cpu", address: at, bank: -1 }]),
    ...memories,
    ...sheets,
  );
}

describe.each([
  ["Big Dig", () => debugGame("bigdig")],
  ["Solitaire", () => debugGame("solitaire")],
  ["an X16 under constant interrupts", () => debugX16(BUSY_X16)],
])("%s", (_, boot) => {
  test("making any view changes nothing in the machine, its picture or its future", async () => {
    const [watched, untouched] = [await boot(), await boot()];
    const both = [watched, untouched];
    const made = new Set();
    fc.assert(
      fc.property(fc.nat(4), fc.nat(20_000), everyRequest(watched), (frames, cycles, requests) => {
        for (const debug of both) {
          for (let i = 0; i < frames; i++) debug.runFrame();
          debug.timeline.run(debug.machine.cycles + cycles);
        }
        const state = stateOf(untouched.machine);
        for (const request of requests) {
          expect(makeView(watched, request)).toBeDefined();
          expect(stateOf(watched.machine), JSON.stringify(request)).toEqual(state);
          made.add(request[0]);
        }
        expect(watched.timeline.inPast).toBe(false);
        for (const debug of both) finish(debug.stepFrame());
        expect(stateOf(watched.machine)).toEqual(stateOf(untouched.machine));
        expect(pictureOf(watched.machine) === pictureOf(untouched.machine)).toBe(true);
      }),
      { numRuns: Number(process.env.BEAM65_RUNS ?? 8), endOnFailure: true },
    );
    expect(made).toEqual(new Set(Object.keys(VIEWS)));
  });
});
