import fc from "fast-check";
import { expect, test } from "vitest";
import { ArmStop } from "../../../../abi/testbed.ts";
import { ArmRig, REGISTERS, SRAM, SRAM_SIZE } from "./rig.ts";

const FLASH_SIZE = 0x1000;
const CYCLES = 3000;

const near = (address) => fc.integer({ min: -40, max: 40 }).map((offset) => address + offset);
const value = fc.oneof(
  fc.integer(),
  ...[0x40, FLASH_SIZE, SRAM, SRAM + 0x800, SRAM + SRAM_SIZE, 0xe0008000].map(near),
);
const wildProgram = fc.record({
  code: fc.uint8Array({ minLength: 256, maxLength: 256 }),
  registers: fc.array(value, { minLength: 16, maxLength: 16 }),
  strides: fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1 }),
});

/** Runs noise as code, putting it back on its feet after each stop. Gives all that it did. */
function runWild({ code, registers }, strides, watched) {
  const rig = new ArmRig("", { flashSize: FLASH_SIZE, watched });
  for (const memory of [rig.flash, rig.sram])
    for (let at = 0; at < memory.length; at += code.length) memory.set(code, at);
  REGISTERS.forEach((name, i) => (rig.arm[name] = registers[i]));
  const stops = [];
  for (let i = 0; rig.arm.cycle < CYCLES; i++) {
    const stop = rig.run(Math.min(strides[i % strides.length], CYCLES - rig.arm.cycle));
    if (stop === ArmStop.Deadline) continue;
    stops.push(rig.state.bytes("arm").join());
    const pc = (stops.length % 2) * SRAM + ((stops.length * 14) % FLASH_SIZE);
    Object.assign(rig.arm, { fault: 0, pc, sp: SRAM + 0x800 });
  }
  const blocks = ["arm", "armSystem", "armTimer", "sram", "flash"];
  return [stops, ...blocks.map((name) => Buffer.from(rig.state.bytes(name)).toString("hex"))];
}

test("any code at all does the same, however its run is divided and whether or not it is watched", () => {
  fc.assert(
    fc.property(wildProgram, (program) => {
      const whole = runWild(program, [CYCLES], false);
      expect(runWild(program, program.strides, false)).toEqual(whole);
      expect(runWild(program, [CYCLES], true)).toEqual(whole);
    }),
    { numRuns: 40 },
  );
});

test("a run that is longer than one stretch of the loop ends on its deadline", () => {
  const rig = new ArmRig("again: adds r0, #1; b again");
  expect(rig.run(1_000_001)).toBe(ArmStop.Deadline);
  expect(rig.arm).toMatchObject({ cycle: 1_000_001, r0: 250_001 });
});
