import fc from "fast-check";
import { expect, test } from "vitest";
import { packageAssets } from "../../../../node/common/assets.ts";
import { createMachine } from "../../../../web/emulator/create-machine.ts";
import {
  readSavedState,
  restoreState,
  saveState,
  stateOf,
} from "../../../../web/emulator/formats/saved-state.ts";
import { SCHEMES } from "../../../../web/emulator/vcs/schemes.ts";
import { busyVcs, busyX16 } from "../../../support/busy-machines.ts";
import { bootX16, projectFile, runCycles, runUntil } from "../../../support/machines.ts";
import { prg } from "../../../support/program.ts";
import { FITTED } from "./fitted.ts";
import { fingerprintOf } from "./play.ts";

const label = { name: "test" };
const SPRITE_ATTRIBUTES = 0x1fc00;
const DC_VIDEO = 0x9f29;
const VGA_WITH_ALL_PLANES = 0x71;

/** These only bound a search or pass a value along, so any that serves is as good as the saved one. */
const HINTS = /^(renderedBlocks|displayedBlocks|lastBlock)$/;
/** Two lines of either machine, by which time those are the same too. */
const CYCLES_TO_SETTLE = 1500;

function derivedFields({ state }) {
  return [...state.blocks.keys()].flatMap((block) =>
    state
      .markedFields(block)
      .filter(([name, , , mark]) => mark === "derived" && !HINTS.test(name))
      .flatMap(([name]) => state.structs(block).map((it) => `${block}.${name} = ${it[name]}`)),
  );
}

/** Saves at instants `gaps` apart, reopens each in a machine that has run, and compares the two. */
async function expectToGoOnAlike(machine, gaps) {
  const { setup } = readSavedState(saveState(machine, label));
  const heir = await createMachine(setup, packageAssets);
  for (const [turn, gap] of gaps.entries()) {
    runCycles(machine, gap);
    restoreState(heir, stateOf(machine, label));
    expect(derivedFields(heir)).toEqual(derivedFields(machine));
    for (const each of [machine, heir]) runCycles(each, CYCLES_TO_SETTLE);
    expect(Buffer.compare(heir.state.region, machine.state.region)).toBe(0);
    if (turn % 8 !== 0) continue;
    // The picture is output: it is whole after this frame, or the next if that is interlaced.
    const [ours, theirs] = [machine, heir].map((it) => ({
      audio: fingerprintOf(it, 2).audio,
      then: fingerprintOf(it, 2),
    }));
    expect(theirs).toEqual(ours);
    expect(Buffer.compare(heir.state.region, machine.state.region)).toBe(0);
  }
}

function anyInstants(boot, longestGap, numRuns) {
  const gaps = fc.array(fc.noBias(fc.integer({ min: 0, max: longestGap })), {
    minLength: 32,
    maxLength: 32,
  });
  return fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(0xffff)), gaps, async (seed, cycles) =>
      expectToGoOnAlike(await boot(seed), cycles),
    ),
    { numRuns, endOnFailure: true },
  );
}

test.each([8, 10])("a busy X16 at %i MHz, saved at any instant, goes on the same", (megahertz) =>
  anyInstants((seed) => busyX16(seed, { ramKb: 8, megahertz }), 60_000, 4),
);

test("so does one with a cartridge's RAM in its ROM window", () => {
  const FIRST_BANK = 32;
  const BLANK_RAM = 2;
  const cartridge = new Uint8Array(480);
  cartridge.set(Buffer.from("CX16 CARTRIDGE\r\n"));
  cartridge[256] = BLANK_RAM;
  const program = prg(`sei; lda #${FIRST_BANK}; sta 1; again: inc $c000,x; inx; bra again`);
  return anyInstants(
    async (seed) => {
      const machine = await bootX16({ cartridge, program, seed, ramKb: 8 });
      runUntil(machine, () => machine.state.bytes("cartridgeRam")[0] !== 0);
      return machine;
    },
    60_000,
    1,
  );
});

test("so does one with sprites all over the screen", () =>
  anyInstants(
    async (seed) => {
      const machine = await bootX16({ program: prg("sei; wait: bra wait"), seed, ramKb: 8 });
      machine.runFrames(10);
      // VRAM's noise serves as their attributes and as their pixels.
      machine.write(SPRITE_ATTRIBUTES, machine.read(0x8000, 1024, "vram"), "vram");
      machine.write(DC_VIDEO, [VGA_WITH_ALL_PLANES]);
      return machine;
    },
    20_000,
    1,
  ));

test("so does one with every voice playing", () => {
  const program = projectFile("roms/bench/ALL-VOICES.PRG");
  return anyInstants((seed) => bootX16({ program, seed, ramKb: 8 }), 200_000, 1);
});

test.each(Object.keys(SCHEMES))("so does a busy 2600 with scheme %s", (scheme) =>
  anyInstants((seed) => busyVcs(seed, scheme), 300, 2),
);

test.each(Object.entries(FITTED))("so does a 2600 in the midst of its %s's work", (_name, boot) =>
  anyInstants(boot, 300, 2),
);
