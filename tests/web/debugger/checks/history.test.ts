import { describe, expect, test } from "vitest";
import { packageAssets } from "../../../../node/common/assets.ts";
import { DebugConsole, Debugger, finish } from "../../../../web/debugger/index.ts";
import {
  readSavedState,
  restoreState,
  resume,
  saveState,
  stateOf,
} from "../../../../web/emulator/formats/saved-state.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { bootX16 } from "../../../support/machines.ts";
import { debugVcs } from "../support.ts";

/** One write to ROM in every frame, and another from the twentieth on unless $81 is set. */
const FAULTY = `
  start:  ldx #$ff | txs | lda #0 | sta $80 | sta $81
  frame:  lda #2 | sta $00 | sta $02 | sta $02 | sta $02 | lda #0 | sta $00
  early:  sta $f800
          inc $80 | lda $81 | bne rest | lda $80 | cmp #20 | bcc rest
  late:   sta $f801
  rest:   ldx #129
  lines:  sta $02 | sta $02 | dex | bne lines | sta $02 | jmp frame`;

const run = (debug, frames) => finish(debug.stepFrame(frames));
const start = (debug) => finish(debug.checks.start());
const labels = (problems) => problems.map(({ label }) => label);
const say = (debug, line) => finish(new DebugConsole(debug).execute(line));

async function checkedFor(frames) {
  const debug = await debugVcs(FAULTY);
  start(debug);
  run(debug, frames);
  return debug;
}

describe("the checks and history", () => {
  test("report each fault once, with its first instant and a count", async () => {
    const debug = await checkedFor(30);
    const [early, late] = debug.checks.list();
    expect(early).toMatchObject({ kind: "rom-write", label: "early" });
    expect([early.count - late.count, late.frame - early.frame]).toEqual([19, 19]);
    debug.seek(late.cycle);
    expect(debug.inspect.status().location.label).toBe("late");
  });

  test("change nothing of the machine", async () => {
    const plain = await debugVcs(FAULTY);
    run(plain, 30);
    expect((await checkedFor(30)).machine.state.region).toEqual(plain.machine.state.region);
  });

  test("find the same when they are asked afterwards, and leave the machine where it was", async () => {
    const debug = await debugVcs(FAULTY);
    run(debug, 30);
    expect(debug.checks.list()).toEqual([]);
    debug.seekFrame(10);
    start(debug);
    expect(debug.machine.frames).toBe(10);
    expect(debug.checks.list()).toEqual((await checkedFor(10)).checks.list());
    expect(debug.checks.listAll()).toEqual((await checkedFor(30)).checks.list());
  });

  test("rewind, and count nothing twice", async () => {
    const debug = await checkedFor(30);
    const before = debug.checks.list();
    debug.backFrame(15);
    expect(labels(debug.checks.list())).toEqual(["early"]);
    expect(debug.checks.listAll()).toEqual(before);
    run(debug, 15);
    expect(debug.checks.list()).toEqual(before);
  });

  test("forget the faults of a future that has been replaced", async () => {
    const debug = await checkedFor(30);
    debug.backFrame(15);
    debug.machine.write(0x81, [1]);
    expect(labels(debug.checks.listAll())).toEqual(["early"]);
    run(debug, 30);
    expect(labels(debug.checks.listAll())).toEqual(["early"]);
  });

  test("catch up on what ran while they were off, even after an attempt was given up", async () => {
    const debug = await checkedFor(5);
    debug.checks.stop();
    run(debug, 55);
    const attempt = debug.checks.start();
    for (let i = 0; i < 30; i++) attempt.next();
    attempt.return(undefined);
    expect([debug.checks.on, debug.machine.frames]).toEqual([false, 60]);
    start(debug);
    expect(debug.checks.list()).toEqual((await checkedFor(60)).checks.list());
    debug.seekFrame(40);
    expect(debug.checks.list()).toEqual((await checkedFor(40)).checks.list());
  });

  test("follow a snapshot", async () => {
    const debug = await checkedFor(10);
    const [snapshot, before] = [debug.machine.snapshot(), debug.checks.list()];
    debug.machine.runFrames(20);
    expect(labels(debug.checks.list())).toEqual(["early", "late"]);
    debug.machine.restore(snapshot);
    expect(debug.checks.list()).toEqual(before);
  });
});

describe("a saved state", () => {
  async function reopened({ machine }) {
    const state = readSavedState(saveState(machine, { name: "faulty" }));
    const debug = new Debugger(new Timeline(await resume(state, packageAssets)));
    run(debug, 20);
    start(debug);
    return debug;
  }
  const facts = (debug) => debug.checks.list().map((p) => [p.address, p.cycle, p.count]);

  test("holds what the checks have found", async () => {
    const debug = await reopened(await checkedFor(10));
    expect(facts(debug)).toEqual(facts(await checkedFor(30)));
    expect(say(debug, "checks 1").text).toContain("before history begins");
  });

  test("holds nothing of them once the machine has run without them", async () => {
    const debug = await checkedFor(5);
    debug.checks.stop();
    run(debug, 5);
    expect(stateOf(debug.machine, { name: "" }).checks).toBeUndefined();
    expect((await reopened(debug)).checks.list()[0].count).toBe(20);
  });

  test("holds nothing of them if they were never on, even after an edit at power-on", async () => {
    const machine = await bootX16();
    machine.write(0x500, [1]);
    expect(machine.snapshot().checks).toBeUndefined();
    new Timeline(machine).send({ type: "poke", space: "cpu", address: 0x501, bytes: [1] });
    expect(stateOf(machine, { name: "" }).checks).toBeUndefined();
  });

  test("is refused if that part is damaged, but may hold kinds from a later release", async () => {
    const debug = await checkedFor(25);
    const state = stateOf(debug.machine, { name: "" });
    state.checks.faults[0].kind = 200;
    restoreState(debug.machine, state);
    expect(labels(debug.checks.list())).toEqual(["late"]);
    state.checks.faultList[0].length = 1e6;
    expect(() => restoreState(debug.machine, state)).toThrow("faultList.length");
  });
});

describe("a breakpoint on the checks", () => {
  const stop = (debug, pause) => [pause.problem?.label, debug.inspect.status().location.label];

  test("stops just before each new fault, in both directions", async () => {
    const debug = await debugVcs(FAULTY);
    debug.frameLimit = 30;
    debug.breakpoints.add({ on: "check" });
    expect(stop(debug, finish(debug.resume()))).toEqual(["early", "early"]);
    expect(stop(debug, finish(debug.resume()))).toEqual(["late", "late"]);
    expect(finish(debug.resume()).reason).toBe("limit");
    expect(stop(debug, finish(debug.reverse()))).toEqual(["late", "late"]);
    expect(stop(debug, finish(debug.reverse()))).toEqual(["early", "early"]);
    expect(finish(debug.step()).reason).toBe("done");
    expect(stop(debug, finish(debug.resume()))).toEqual(["late", "late"]);
  });

  test("passes over a kind that is allowed, unless it names that kind", async () => {
    const debug = await debugVcs(FAULTY);
    debug.frameLimit = 5;
    debug.checks.allow(["rom-write", "ym-busy"]);
    say(debug, "break check");
    expect(finish(debug.resume()).reason).toBe("limit");
    expect(debug.checks.list()).toEqual([]);
    say(debug, "break check rom-write");
    expect(say(debug, "reverse").text).toMatch(/^Breakpoint 2: rom-write at .* early/);
  });

  test("refuses a kind that this machine lacks", async () => {
    expect(say(await debugVcs(FAULTY), "break check ym-busy").text).toMatch(/try .*rom-write/);
  });

  test("is switched off with the checks", async () => {
    const debug = await debugVcs(FAULTY);
    say(debug, "break check");
    say(debug, "checks off");
    expect(run(debug, 5).reason).toBe("done");
    expect(say(debug, "checks").text).toMatch(/^1: .* early: rom-write: /);
    expect(say(debug, "checks 1").data.location.label).toBe("early");
    expect(say(debug, "checks 2").text).toBe("checks: there is no fault 2");
  });
});
