/** Untraced runs against the full probe, which `logging` keeps on. */

import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Driver } from "../../../web/debugger/driver.ts";
import { cpuPlace, finish } from "../../../web/debugger/index.ts";
import { WatchBuilder } from "../../../web/debugger/probe/watch-builder.ts";
import { Publisher } from "../../../web/debugger/session/publisher.ts";
import { busyVcs } from "../../support/busy-machines.ts";
import { bootPlain } from "../../support/vcs.ts";
import { atEntry } from "./basic/support.ts";
import {
  armProgram,
  attach,
  BUSY_X16,
  debugBanks,
  debugGame,
  debugSum,
  debugVcs,
  debugX16,
  pictureOf,
  run,
  stateOf,
} from "./support.ts";

/** Code in RAM banks that switches its own, BRK, an edited return address, TXS, and a wait for an interrupt's flag. */
const TRICKY_X16 = `
  start:  ldx #$ff | txs | lda #1 | sta $9f26 | ldy #2
  copy:   sty $00 | ldx #15
  byte:   lda far,x | sta $a000,x | dex | bpl byte | dey | bpl copy | cli
  main:   stz $00 | jsr $a000 | brk | nop | jsr skip | nop | ldy #9
  deep:   phy | jsr leaf | ply | dey | bne deep | tsx | dex | dex | txs | jsr wait | pla | pla | bra main
  skip:   tsx | inc $0101,x
  leaf:   nop | rts
  wait:   stz $11
  idle:   lda $11 | beq idle | rts
  irq:    pha | lda $9f27 | sta $9f27 | and #1 | sta $11 | pla | rti
  far:    inc $00 | pha | jsr leaf | inc $00 | pla | rts`;

/** Runs of one store to a data port, which the core makes at once. */
const FILLING_X16 = `
  start:  lda #$10 | sta $9f22
  main:   stz $9f20 | stz $9f21 | ${"sta $9f23 | ".repeat(20)} inc | ldx #200
  wait:   dex | bne wait | bra main`;

/** Waits for the timer, which the core skips, and a stack that lies over the TIA. */
const WAITING_VCS = `
  start:  ldx #$ff | txs | lda #2 | sta 0 | sta 2 | sta 2 | sta 2 | lda #0 | sta 0 | jsr pause
          ldx #$1f | txs | php | jmp start
  pause:  lda #250 | sta $296 | sta 2
  wait:   lda $284 | bne wait | rts`;

async function debugFetchers() {
  const source = `
    start: ldx #$ff | txs | lda #0 | sta $1058
    main:  lda #8 | sta 2 | sta $80 | jsr work | jmp main
    work:  lda #$ff | sta CALL | rts`;
  const { image, file } = armProgram(
    "DPC+",
    source,
    "ldr r0, =90; one: subs r0, #1; bne one; bx lr; .pool",
  );
  return attach(await bootPlain(image, { scheme: "DPC+" }), [file]);
}

const SUBJECTS = [
  ["an X16 under constant interrupts", () => debugX16(BUSY_X16)],
  ["an X16 that plays with banks and the stack", () => debugX16(TRICKY_X16)],
  ["an X16 that fills VRAM", () => debugX16(FILLING_X16)],
  ["a C program", () => debugSum()],
  ["Solitaire as it loads", () => debugGame("solitaire")],
  ["Big Dig", () => debugGame("bigdig")],
  ["a cartridge with two banks", () => debugBanks()],
  ["a cartridge that switches at random", async () => attach(await busyVcs(1, "F8"), [])],
  ["a 2600 that waits", () => debugVcs(WAITING_VCS)],
  ["a DPC+", debugFetchers],
] as const;

const FRAMES = 6;
const numRuns = Number(process.env.BEAM65_RUNS ?? 5);

/** Places that the first frames use. Each counts once, so that the rare ones are picked too. */
function placesUsed(debug) {
  const found = { execute: new Set(), read: new Set(), write: new Set() };
  const driver = new Driver(debug.timeline, debug.target);
  for (let frame = 0; frame < FRAMES; frame++) {
    driver.run(Number.MAX_SAFE_INTEGER, driver.plainWatch, { traced: true });
    for (let age = 0; age < driver.probe.stepCount; age++) {
      const { address, access } = driver.probe.step(age);
      found.execute.add(address);
      if (access) found[access.writing ? "write" : "read"].add(access.address);
    }
  }
  const kinds = Object.entries(found).filter(([, addresses]) => addresses.size > 0);
  return fc.noBias(
    fc.oneof(
      ...kinds.map(([on, addresses]) =>
        fc.record({ on: fc.constant(on), address: fc.constantFrom(...addresses) }),
      ),
    ),
  );
}

const marksOf = ({ probe }) => Array.from({ length: 0x100 }, (_, slot) => probe.stackMark(slot));

describe.each(SUBJECTS)("%s", (_, boot) => {
  test("a scan finds the hits and leaves the stack marks that a replay does", async () => {
    const debug = await boot();
    const { machine, target, timeline } = debug;
    const places = fc.array(placesUsed(debug), { maxLength: 4 });
    const end = machine.cycles;
    const driver = new Driver(timeline, target);
    const extras = fc.subarray(["brk", "video"]);
    fc.assert(
      fc.property(places, extras, fc.noBias(fc.nat(end >> 1)), (armed, others, from) => {
        const builder = new WatchBuilder(target);
        for (const { on, address } of armed) builder.addRange(on, cpuPlace(address), 1);
        if (others.includes("brk")) builder.addOpcode(0);
        if (others.includes("video") && target.videoSpace)
          builder.addRange("write", { ...cpuPlace(from % 20), space: target.videoSpace }, 1);
        const watch = builder.build();
        const [light, full] = (["scan", "replay"] as const).map((how) => {
          const stops = [];
          const search = driver[how](from, end, watch, ({ hits }) => {
            if (hits.length > 0 && stops.length < 500) stops.push([machine.cycles, hits]);
          });
          finish(search);
          return {
            stops,
            marks: marksOf(driver).slice(machine.cpu.sp + 1),
            state: stateOf(machine),
          };
        });
        expect(light).toEqual(full);
      }),
      { numRuns: 2 * numRuns, endOnFailure: true },
    );
  });

  test("the user sees the same after every command", async () => {
    const place = placesUsed(await boot());
    const terms = fc.constantFrom(
      {},
      { after: 40 },
      { every: 7 },
      { condition: "(a & 7) == 1" },
      { log: "${x}" },
      { dummy: true },
    );
    const breakpoint = fc.oneof(
      {
        weight: 6,
        arbitrary: fc
          .tuple(place, terms)
          .map(([{ on, address }, rest]) => ({ on, at: String(address), ...rest })),
      },
      fc.constantFrom({ on: "brk" }, { on: "interrupt", every: 3 }, { on: "scanline", at: "90" }),
    );
    const command = fc.oneof(
      {
        weight: 4,
        arbitrary: fc.constantFrom(
          "continue",
          "frame 2",
          "next",
          "finish",
          "step",
          "back",
          "reverse",
        ),
      },
      place.map(({ address }) => `until ${address}`),
    );
    const looks = fc.subarray(["stack", "trace 20", "events 40", "profile 1", "deep trace"], {
      maxLength: 2,
    });
    const script = fc.noBias(fc.array(fc.tuple(command, looks), { minLength: 6, maxLength: 10 }));

    function answer(debug, line) {
      if (line === "deep trace") return debug.inspect.trace(9000).slice(0, 3);
      if (line === "finish" && debug.inspect.callStack().length === 0) return undefined;
      return run(debug, line);
    }

    await fc.assert(
      fc.asyncProperty(
        fc.array(breakpoint, { minLength: 1, maxLength: 3 }),
        script,
        async (specs, lines) => {
          const pair = [await boot(), await boot()];
          pair[1].logging = true;
          for (const debug of pair) {
            debug.frameLimit = 3;
            debug.breakpoints.restore(specs);
          }
          for (const [move, queries] of lines) {
            const [light, full] = pair.map((debug) => ({
              answers: [move, ...queries].map((line) => answer(debug, line)),
              breakpoints: debug.breakpoints.list(),
              messages: debug.breakpoints.takeMessages(),
              state: stateOf(debug.machine),
            }));
            expect(light).toEqual(full);
            // The last few pixels of the first frame are never drawn, so they are whatever the buffer held.
            if (pair[0].machine.frames > 1)
              expect(pictureOf(pair[0].machine) === pictureOf(pair[1].machine)).toBe(true);
          }
        },
      ),
      { numRuns, endOnFailure: true },
    );
  });
});

describe("the work that is done", () => {
  const OLD_CALL = `
    start: ldx #$ff | txs | jsr main
    main:  inc $10 | jsr leaf | bra main
    leaf:  rts
    never: nop`;

  test("a run to a breakpoint is not traced, and its call stack needs no replay", async () => {
    const debug = await debugX16(OLD_CALL);
    debug.breakpoints.add({ on: "execute", at: "never" });
    finish(debug.stepFrame(30));
    expect(debug.logs.traceStart).toBe(debug.machine.cycles);
    const replays = vi.spyOn(debug.timeline, "replay");
    expect(debug.inspect.callStack().at(-1)).toMatchObject({ label: "start+3", guessed: false });
    expect(replays).not.toHaveBeenCalled();
  });

  test("a step over a short call keeps the trace that was looked at", async () => {
    const debug = await debugX16(OLD_CALL);
    finish(debug.stepFrame(3));
    debug.inspect.trace(1);
    const replays = vi.spyOn(debug.timeline, "replay");
    for (let i = 0; i < 9; i++) {
      finish(debug.stepOver());
      debug.inspect.trace(100);
    }
    expect(replays).not.toHaveBeenCalled();
  });

  test("an idle loop is skipped only if it hits nothing", async () => {
    const debug = await debugX16("start: stz $11 | idle: lda $11 | beq idle");
    debug.breakpoints.add({ on: "read", at: "$11", log: "read" });
    const start = debug.machine.cycles;
    finish(debug.stepFrame());
    const turns = (debug.machine.cycles - start) / 6;
    expect(Math.abs(debug.breakpoints.list()[0].hits - turns)).toBeLessThan(2);
  });

  test("live views have only the frame before each of them traced", async () => {
    const debug = await debugX16(OLD_CALL);
    debug.breakpoints.add({ on: "execute", at: "never" });
    vi.spyOn(performance, "now").mockImplementation(() => debug.machine.frames * 5);
    onTestFinished(() => void vi.restoreAllMocks());
    const write = vi.fn();
    const publisher = new Publisher({ write });
    publisher.want([["trace", 10]]);
    publisher.publish(debug);
    const replays = vi.spyOn(debug.timeline, "replay");
    let traced = 0;
    for (let frame = 0; frame < 70; frame++) {
      debug.runFrame();
      if (debug.logs.haveTrace) traced++;
      if (publisher.isReady(debug)) publisher.publish(debug);
    }
    expect([write.mock.calls.length - 1, traced]).toEqual([3, 3]);
    expect(replays).not.toHaveBeenCalled();
  });

  test.each([
    ["a line's breakpoint needs no replay", { on: "line", at: "30" }, 0],
    [
      "a variable's watchpoint, which reads the trace, needs only one",
      { on: "write", at: "T", condition: "T<0" },
      1,
    ],
  ])("in BASIC, %s", async (_, spec, most) => {
    const debug = await atEntry(undefined, "10 T=T+1\n20 GOTO 10\n30 END");
    finish(debug.stepFrame(3));
    debug.breakpoints.add(spec);
    const moves = vi.spyOn(debug.timeline, "moveTo");
    expect(finish(debug.stepFrame(10)).reason).toBe("done");
    expect(moves.mock.calls.length).toBeLessThanOrEqual(most);
  });
});
