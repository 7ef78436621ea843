import { expect, test } from "vitest";
import { finish } from "../../../web/debugger/index.ts";
import { debugVcs, debugX16, run } from "./support.ts";

const COUNTER = "ldx #0 | loop: inx | store: stx $80 | inc $81 | jmp loop";
const hitsOf = (debug) => debug.breakpoints.list()[0].hits;

test.each(["break store", "watch $80"])(
  "%s counts the hits up to where the machine is",
  async (line) => {
    const debug = await debugVcs(COUNTER);
    run(debug, line);
    const stops = () => [1, 2, 3].map(() => run(debug, "continue").data.breakpoint.hits);
    expect(stops()).toEqual([1, 2, 3]);
    run(debug, "goto start");
    expect(hitsOf(debug)).toBe(0);
    run(debug, "goto end");
    expect(hitsOf(debug)).toBe(3);
    run(debug, "goto start");
    expect([...stops(), ...stops()]).toEqual([1, 2, 3, 4, 5, 6]);
  },
);

test("two hits in one instruction count as two, however often it is replayed", async () => {
  const debug = await debugVcs(COUNTER);
  run(debug, "awatch $81 log ${hits}");
  for (let i = 0; i < 2; i++) {
    expect(run(debug, "step 9").data.log).toEqual(["1", "2", "3", "4"]);
    run(debug, "back 9");
  }
});

test("`after` stops at the same instant in a replay, and a new future forgets the old one's hits", async () => {
  const debug = await debugVcs(COUNTER);
  run(debug, "break store after 5");
  const { cycles } = run(debug, "continue").data;
  run(debug, "goto start");
  expect(run(debug, "continue").data).toMatchObject({ cycles, registers: { x: 5 } });

  run(debug, "back 10");
  expect(hitsOf(debug)).toBe(2);
  run(debug, "set pc store+2");
  debug.timeline.runFrame();
  expect(hitsOf(debug)).toBe(2);
});

test("a condition can ask for a certain hit, in both directions", async () => {
  const debug = await debugVcs(COUNTER);
  run(debug, "break store if hits % 3 == 0");
  expect(["c", "c", "c", "rc"].map((line) => run(debug, line).data.registers.x)).toEqual([
    3, 6, 9, 6,
  ]);
});

test("a breakpoint with a problem is kept, and can be switched off", async () => {
  const debug = await debugVcs(COUNTER);
  debug.breakpoints.restore([{ on: "execute", at: "gone" }]);
  expect(run(debug, "disable all").data.breakpoints).toMatchObject([
    { enabled: false, problem: expect.stringContaining("gone") },
  ]);
  expect(finish(debug.step(9)).reason).toBe("done");
});

test.each([
  ["X16", () => debugX16(COUNTER), 524],
  // A television that has had one VSYNC waits longest for the next.
  [
    "2600",
    () => debugVcs(`lda #2 | sta 0 | sta 2 | sta 2 | sta 2 | lsr a | sta 0 | ${COUNTER}`),
    399,
  ],
])(
  "the %s stops on the last scanline that a frame can have, and refuses the next",
  async (_, boot, last) => {
    const debug = await boot();
    run(debug, `break scanline ${last}`);
    expect(run(debug, "continue").data).toMatchObject({
      reason: "breakpoint",
      beam: { line: last },
    });
    expect(run(debug, `break scanline ${last + 1}`).data.error).toContain(`0 to ${last}`);

    debug.breakpoints.restore([{ on: "scanline", at: "9999" }]);
    expect(debug.breakpoints.list()).toMatchObject([
      { at: "9999", problem: expect.stringContaining("no scanline") },
    ]);
  },
);
