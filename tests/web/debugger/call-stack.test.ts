import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Debugger, finish } from "../../../web/debugger/index.ts";
import { Timeline } from "../../../web/emulator/timeline/index.ts";
import { bootX16 } from "../../support/machines.ts";
import { debugGame, debugVcs, debugX16, pictureOf, run, stateOf } from "./support.ts";

const stackOf = (debug) =>
  debug.inspect.callStack().map(({ label, guessed }) => label + (guessed ? "?" : ""));

/** The same machine with no history, as when a saved state is opened. */
function reopened({ machine, symbols }) {
  const debug = new Debugger(new Timeline(machine));
  for (const file of symbols.loaded) debug.symbols.add(file);
  return debug;
}

describe.each([
  ["X16", debugX16],
  ["2600", debugVcs],
])("on the %s", (_, boot) => {
  test("calls made long ago, at different times, are known and not guessed", async () => {
    const debug = await boot(`ldx #$ff | txs | first: jsr outer | outer: pha
      idle: lda $80 | beq idle | second: jsr inner | inner: jmp inner`);
    run(debug, "poke $80 0");
    finish(debug.stepFrame(40));
    run(debug, "poke $80 1");
    finish(debug.stepFrame(40));
    const [state, picture] = [stateOf(debug.machine), pictureOf(debug.machine)];
    expect(stackOf(debug)).toEqual(["second", "first"]);
    expect(stateOf(debug.machine)).toEqual(state);
    expect(pictureOf(debug.machine) === picture).toBe(true);
    debug.seekFrame(30);
    expect(stackOf(debug)).toEqual(["first"]);
    expect(stackOf(reopened(debug))).toEqual(["first?"]);
  });

  test("what only looks like a return address is no call", async () => {
    const debug = await boot(`ldx #$ff | txs | jsr spent
      lure: jsr spent | ldx #$f0 | txs | lda #>(lure+2) | pha | lda #<(lure+2) | pha
      real: jsr wait | spent: rts | wait: jmp wait`);
    run(debug, "poke $1f4 <(lure+2) >(lure+2)");
    finish(debug.stepFrame(30));
    expect(stackOf(debug)).toEqual(["real"]);
    expect(stackOf(reopened(debug))).toEqual(["real?"]);
  });

  test("a routine's own push makes no call with the byte above it", async () => {
    const debug = await boot(`ldx #$ff | txs | jmp real
      lure: jsr save | save: pha | wait: jmp wait | real:`);
    const at = (label) => debug.symbols.find(label).address;
    // The low byte of this call's return address is the page that the lure is in.
    const real = (at("lure") & 0xff00) + 0x100 + (at("lure") >> 8) - 2;
    run(debug, `asm real jmp ${real - 2}`);
    run(debug, `asm ${real - 2} lda #<(lure+2)`);
    run(debug, `asm ${real} jsr save`);
    run(debug, "until wait");
    expect(debug.inspect.callStack()).toMatchObject([{ address: real, guessed: false }]);
  });

  test("a new future has a call stack of its own", async () => {
    const debug = await boot(`ldx #$ff | txs | idle: lda $80 | beq idle | bmi two
      one: jsr wait | two: jsr wait | wait: jmp wait`);
    run(debug, "poke $80 0");
    for (const [value, caller] of [
      [1, "one"],
      [-1, "two"],
    ]) {
      debug.seek(1);
      finish(debug.stepFrame(2));
      run(debug, `poke $80 ${value}`);
      finish(debug.stepFrame(20));
      expect(stackOf(debug)).toEqual([caller]);
    }
  });

  test.each(["back 99999999", "goto start", "goto cycle 0", "backframe 9", "reverse"])(
    "%s stops at the first instruction, after the reset sequence",
    async (line) => {
      const debug = await boot("loop: inx | jmp loop");
      const { registers, cycles } = debug.inspect.status();
      finish(debug.step(50));
      expect(run(debug, line).data).toMatchObject({ registers, cycles });
      expect(run(debug, "back").data).toMatchObject({ reason: "history", cycles });
      expect(stackOf(debug)).toEqual([]);
    },
  );
});

test("there are no calls at power-on", async () => {
  expect(stackOf(new Debugger(new Timeline(await bootX16())))).toEqual([]);
});

test("an old interrupt is known, and so is an old call from a bank that is no longer there", async () => {
  const debug = await debugX16(`ldx #$ff | txs | lda #2 | sta $00 | jmp $a000
    far: inc $00 | lda #1 | sta $9f26 | cli | wait: bra wait | irq: bra irq`);
  run(debug, "asm 2:$a000 jsr far");
  finish(debug.stepFrame(30));
  expect(debug.inspect.callStack()).toMatchObject([
    { kind: "irq", label: "wait", guessed: false },
    { kind: "call", address: 0xa000, bank: 2, guessed: false },
  ]);
});

test("a far call, whose return address the firmware rewrites, is inferred", async () => {
  const debug = await debugGame("solitaire");
  finish(debug.runTo("start"));
  for (const line of ["poke 5:$a000 $80 $fe", "poke $400 $20 $6e $ff $00 $a0 5", "set pc $400"])
    run(debug, line);
  const outer = debug.inspect.callStack();
  finish(debug.stepFrame(5));
  expect(debug.inspect.callStack().slice(1)).toMatchObject([
    { address: 0x400, guessed: true },
    ...outer,
  ]);
});

test.each(["solitaire", "bigdig"] as const)(
  "%s's call stack is the same whether or not the probe watched every call",
  async (game) => {
    const [late, watching] = [await debugGame(game), await debugGame(game)];
    watching.logging = true;
    const legs = fc.sample(fc.tuple(fc.nat(25), fc.nat(9000)), 6);
    for (const [frames, steps] of legs) {
      const [found, seen] = [late, watching].map((debug) => {
        finish(debug.stepFrame(frames));
        finish(debug.step(steps));
        return debug.inspect.callStack();
      });
      expect(found).toEqual(seen);
    }
  },
);
