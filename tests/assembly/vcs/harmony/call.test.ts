import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Halt } from "../../../../abi/core.ts";
import { ArmFault } from "../../../../abi/vcs.ts";
import { packageAssets } from "../../../../node/common/assets.ts";
import {
  readSavedState,
  restoreState,
  resume,
  saveReplay,
  saveState,
  stateOf,
} from "../../../../web/emulator/formats/saved-state.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { succeedsOrRefuses } from "../../../support/damage.ts";
import {
  armCartridge,
  armDelay,
  BOARDS,
  bootArm,
  callArm,
  CDF,
  DPC_PLUS,
  KINDS,
  ORIGIN,
  SRAM,
  wordBytes,
} from "../../../support/harmony.ts";
import { runCycles, runUntil } from "../../../support/machines.ts";
import { bootPlain, frameLoop, jmp, LINE, R } from "../../../support/vcs.ts";
import { playToEnd } from "../../../web/emulator/formats/play.ts";
import { NTSC_CLOCK, play, put, runTo, TICK } from "./rig.ts";

const label = { name: "test" };
const CALL_LENGTH = 5;
const digest = (bytes) => createHash("md5").update(bytes).digest("hex");
const isHeld = (machine) => machine.state.struct("cpu").halt === Halt.Held;

function opens(open: () => void) {
  let opened = false;
  succeedsOrRefuses(() => (open(), (opened = true)));
  return opened;
}

/** The console's cycles between the store that calls `arm` and the next instruction. */
async function heldFor(kind, arm, number = 255, setup = {}) {
  const machine = await bootArm(kind, { code: callArm(kind, number), arm }, setup);
  const start = runTo(machine, 2) + 4;
  return runTo(machine, CALL_LENGTH) - start;
}

describe.each(KINDS)("a call on %s", (kind) => {
  const { display, entry } = BOARDS[kind];

  it("runs the game's code, on a stack, and leaves the 6507's registers alone", async () => {
    const arm = `push {lr}; ldr r0, =${SRAM + display}; mov r1, sp; str r1, [r0]; pop {r0}; bx r0`;
    const result = await play(kind, [[0xa9, 0x55, 0xa0, 0x66], callArm(kind)], { arm });
    expect(result.display(0, 4)).toEqual(wordBytes(SRAM + 0x1fd8));
    expect(result.machine.registers).toMatchObject({ a: 0x55, x: 255, y: 0x66 });
  });

  it("holds the 6507 for whole NOPs and a JMP", async () => {
    expect(await heldFor(kind, "bx lr")).toBe(7);
    // 70,000 of the ARM's cycles are 1,193.2 of the console's.
    expect(await heldFor(kind, `${armDelay(17_500)} bx lr`)).toBe(1199);
  });

  it.each([
    ["a read of nothing", "ldr r0, =0x20000000; ldr r0, [r0]", "Read", 0x20000000, 2],
    ["a write to flash", "movs r0, #64; str r0, [r0]", "FlashWrite", 64, 2],
    ["a jump to nowhere", "ldr r0, =0x12345671; bx r0", "Fetch", 0x12345670, undefined],
    ["a jump to ARM code", "movs r0, #64; bx r0", "ArmState", 64, 2],
    ["an undefined instruction", "movs r0, #0; .hword 0xde00", "Undefined", entry + 2, 2],
  ])("stops the machine on %s", async (_name, arm, fault, faultAddress, offset) => {
    const { machine } = await play(kind, [callArm(kind)], { arm });
    const where = offset === undefined ? {} : { stoppedAt: entry + offset };
    const expected = { fault: ArmFault[fault], faultAddress, ...where };
    expect(machine.state.struct("arm")).toMatchObject(expected);
    expect(machine.registers.pc).toBe(ORIGIN + CALL_LENGTH);
    const { frames } = machine;
    machine.runFrames(2);
    expect(machine.frames).toBe(frames + 2);
  });
});

describe("a call", () => {
  it("takes fewer of a PAL console's slower cycles", async () => {
    expect(await heldFor("CDFJ", `${armDelay(17_500)} bx lr`, 255, { tv: "pal" })).toBe(1189);
  });

  it("that never returns stops the machine after two seconds, and says where it was", async () => {
    const { machine } = await play("DPC+", [callArm("DPC+", 254)], { arm: "nop; spin: b spin" });
    const expected = { fault: ArmFault.Runaway, faultAddress: BOARDS["DPC+"].entry + 2 };
    expect(machine.state.struct("arm")).toMatchObject(expected);
    expect(machine.cycles / NTSC_CLOCK).toBeCloseTo(2, 1);
  });

  it("lets the RIOT's timer run on", async () => {
    const code = [put(R.TIM64T, 100), callArm("CDFJ"), [0xad, 0x84, 0x02, 0x48]];
    const { pushed } = await play("CDFJ", code, { arm: `${armDelay(17_500)} bx lr` });
    expect(pushed).toEqual([100 - Math.ceil((6 + 1199 + 4) / 64)]);
  });

  // Games time 200,000 of the console's cycles or so, and take the nearest of three figures.
  it.each([
    ["ntsc", 1_193_182],
    ["ntsc50", 1_193_182],
    ["pal", 1_182_298],
    ["pal60", 1_182_298],
    ["secam", 1_187_500],
    ["secam60", 1_187_500],
  ])("can tell by timer 1's count since the last that the console is %s", async (tv, clock) => {
    const arm = `ldr r0, =0xe0008000; movs r1, #1; str r1, [r0, #4]; ldr r1, [r0, #8]
      ldr r0, =${SRAM + 0x800}; str r1, [r0]; bx lr`;
    const code = [...callArm("CDFJ"), ...Array(1500).fill(0xea), ...callArm("CDFJ")];
    const machine = await bootArm("CDFJ", { code, arm }, { tv });
    runUntil(machine, () => machine.crashed, 10);
    const counted = Buffer.from(machine.read(0x800, 4, "cartram")).readUInt32LE();
    expect((counted * clock) / 70e6).toBeCloseTo(7 + 3000 + 6, 0);
  });

  it.each(KINDS)("finds timer 0 counting the ticks of %s's music", async (kind) => {
    const arm = `ldr r0, =0xe0004000; ldr r1, [r0, #4]; ldr r2, [r0, #8]; ldr r3, [r0, #12]
      ldr r0, =${SRAM + BOARDS[kind].display}; stmia r0!, {r1, r2, r3}; bx lr`;
    const { display } = await play(kind, [Array(1500).fill(0xea), callArm(kind)], { arm });
    expect(display(0, 12)).toEqual(wordBytes(1, Math.floor(3015 / TICK), 3500));
  });

  it("is counted in the ARM's time for each frame", async () => {
    const first = [...callArm("CDFJ"), ...callArm("CDFJ")];
    const code = frameLoop(200, { origin: ORIGIN, first });
    const machine = await bootArm("CDFJ", { code, arm: `${armDelay(1000)} bx lr` });
    machine.runFrames(4);
    const [now, ...past] = machine.state
      .structs("armFrame")
      .map(({ cycles, calls }) => [cycles, calls]);
    const frame = [2 * (49 + 4001 + 3 + 28), 2];
    expect([now, ...past.slice(0, 2)]).toEqual([[0, 0], frame, frame]);
  });
});

/** A cartridge that plays a rising saw on voice 0, and spends most of its time in calls. */
function singer(kind, number = 254) {
  const saw = Array.from({ length: 32 }, (_, i) => i % 16);
  const { waveforms, services, display } = BOARDS[kind];
  const start = kind === "DPC+" ? [...put(DPC_PLUS.WAVEFORM, 1), ...put(DPC_PLUS.NOTE, 1)] : [];
  const fast = put(kind === "DPC+" ? DPC_PLUS.FASTFETCH : CDF.SETMODE, kind === "DPC+" ? 0 : 0xf0);
  const tune = `ldr r0, =${SRAM + waveforms}; ldr r1, =0x6c20; str r1, [r0]; movs r2, #0
    ldr r3, =${1 << 27}; ldr r4, =${services + 1}; mov lr, pc; bx r4;`;
  const loop = [...callArm(kind, number), 0xa9, 8, 0x85, R.COLUBK, ...jmp(ORIGIN + start.length)];
  return armCartridge(kind, {
    code: [...start, ...fast, ...loop],
    arm: `mov r7, lr; ${services ? tune : ""} ldr r0, =${SRAM + display + 0x100}; ldr r1, =9000
      count: str r1, [r0]; subs r1, #1; bne count; bx r7`,
    data: { 0x6c20: saw, 0x7c04: wordBytes(1 << 27) },
  });
}

describe.each(["DPC+", "CDFJ"])("the driver's interrupt on %s", (kind) => {
  /** Each change of AUDV0 in the first call, as its cycle and the new volume. */
  async function volumes(number) {
    const machine = await bootPlain(singer(kind, number));
    const [channel] = machine.state.structs("audioChannel");
    const changes = [];
    while (!isHeld(machine)) machine.run(machine.cycles + 1);
    for (let last = 0; isHeld(machine); last = channel.volume) {
      machine.run(machine.cycles + 1);
      if (channel.volume !== last) changes.push([machine.cycles, channel.volume]);
    }
    return changes;
  }

  it("stores the amplitude in AUDV0 just after each tick, under function 254", async () => {
    const changes = await volumes(254);
    expect(changes.length).toBeGreaterThanOrEqual(16);
    changes.slice(1).forEach(([cycle, volume], i) => {
      expect(volume).toBe((changes[i][1] + 1) % 16);
      expect(cycle % TICK).toBeGreaterThan(5);
      expect(cycle % TICK).toBeLessThan(9);
    });
  });

  it("is off under function 255", async () => {
    expect(await volumes(255)).toEqual([]);
  });

  it("takes about a tenth of the ARM's time", async () => {
    const arm = `${armDelay(50_000)} bx lr`;
    const share = 1 - (await heldFor(kind, arm, 255)) / (await heldFor(kind, arm, 254));
    expect(share).toBeGreaterThan(0.1);
    expect(share).toBeLessThan(0.13);
  });
});

describe.each(["DPC+", "CDF0", "CDFJ+"])("in the middle of a call on %s", (kind) => {
  const END = 300 * LINE;

  /** Runs on to an instruction at or after `end`, in slices, and gives all that results. */
  function outcome(machine, end = END, slices = [end], watched = false) {
    for (let i = 0; machine.cycles < end; i++) {
      machine.run(Math.min(end, machine.cycles + slices[i % slices.length]), watched);
    }
    return [machine.snapshot().memory, machine.frame().pixels].map(digest);
  }

  async function held() {
    const machine = await bootPlain(singer(kind));
    runCycles(machine, 1500);
    expect(isHeld(machine)).toBe(true);
    return machine;
  }

  it("a run can be divided anywhere, watched or not", async () => {
    const whole = await bootPlain(singer(kind));
    const expected = [...outcome(whole), digest(whole.takeAudio())];
    const slices = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 });
    const property = fc.asyncProperty(slices, fc.boolean(), async (lengths, watched) => {
      const machine = await bootPlain(singer(kind));
      const found = [...outcome(machine, END, lengths, watched), digest(machine.takeAudio())];
      expect(found).toEqual(expected);
    });
    await fc.assert(property, {
      numRuns: 6,
      examples: [
        [[1], false],
        [[END], true],
      ],
    });
  });

  it("a snapshot goes the same way again", async () => {
    const machine = await held();
    const snapshot = machine.snapshot();
    const [first] = outcome(machine);
    machine.restore(snapshot);
    expect(outcome(machine)[0]).toBe(first);
  });

  it("a saved state goes on the same, from any phase", async () => {
    const machine = await held();
    const phases = new Set();
    while (phases.size < 3) {
      machine.run(machine.cycles + 1);
      const { phase } = machine.state.struct("harmony");
      if (phases.has(phase)) continue;
      phases.add(phase);
      const snapshot = machine.snapshot();
      const resumed = await resume(readSavedState(saveState(machine, label)), packageAssets);
      expect(outcome(resumed)[0]).toBe(outcome(machine)[0]);
      machine.restore(snapshot);
    }
  });

  it("a replay can start, take input and end", async () => {
    const timeline = new Timeline(await held());
    const { machine } = timeline;
    runCycles(machine, 300);
    machine.write(BOARDS[kind].display + 0x200, [0x5a], "cartram");
    runCycles(machine, 5000);
    expect(isHeld(machine)).toBe(true);
    const state = readSavedState(saveReplay(machine, timeline.recording(), label));
    expect(digest((await playToEnd(state)).state.region)).toBe(digest(machine.state.region));
  });

  it("a damaged state is refused or harmless", async () => {
    const machine = await held();
    const state = stateOf(machine, label);
    const rom = machine.read(0, 0x8000, "rom");
    const blocks = ["harmony", "arm", "music", "voice", "cdf", "dpcPlus", "dpcPlusFetcher"];
    let opened = 0;
    for (const block of blocks.filter((name) => name in state.chips)) {
      for (const field of Object.keys(state.chips[block][0])) {
        for (const value of [0, 255, 2 ** 31 - 1, 2 ** 52, -(2 ** 52)]) {
          const chips = { ...state.chips, [block]: structuredClone(state.chips[block]) };
          chips[block][0][field] = value;
          if (!opens(() => restoreState(machine, { ...state, chips }))) continue;
          opened++;
          runCycles(machine, 2000);
        }
      }
    }
    expect(opened).toBeGreaterThan(50);
    expect(digest(machine.read(0, 0x8000, "rom"))).toBe(digest(rom));
  });
});

it.each(KINDS)("random ARM code on %s leaves the machine making frames", (kind) => {
  const bytes = fc.uint8Array({ minLength: 200, maxLength: 200 });
  const property = fc.asyncProperty(fc.noBias(bytes), async (random) => {
    const code = [...callArm(kind, 254), ...jmp(ORIGIN)];
    const image = armCartridge(kind, { code, data: { [BOARDS[kind].entry]: random } });
    const machine = await bootPlain(image);
    runUntil(machine, () => machine.frames === 2, 2);
    expect(digest(machine.read(0, image.length, "rom"))).toBe(digest(image));
  });
  return fc.assert(property, { numRuns: 10 });
});
