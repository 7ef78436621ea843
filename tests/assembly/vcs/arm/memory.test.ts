import { describe, expect, test } from "vitest";
import { ArmStop } from "../../../../abi/testbed.ts";
import { ArmFault } from "../../../../abi/vcs.ts";
import { thumb } from "../../../support/thumb.ts";
import { ArmRig, LOOPS, ORIGIN, SRAM, SRAM_SIZE } from "./rig.ts";

const SRAM_END = SRAM + SRAM_SIZE;
const NOWHERE = 0x20000000;

describe.each(LOOPS)("in %s", (_, start) => {
  // prettier-ignore
  test.each([
    ["swi #3",             {},                        "SoftwareInterrupt", ORIGIN],
    ["bkpt #0",            {},                        "Undefined",  ORIGIN],
    [".hword 0xde00",      {},                        "Undefined",  ORIGIN],
    [".hword 0x4788 @ blx r1",      {},               "Undefined",  ORIGIN],
    [".hword 0xe800 @ blx's end",   {},               "Undefined",  ORIGIN],
    [".hword 0xb2c0 @ uxtb r0, r0", {},               "Undefined",  ORIGIN],
    ["bx r0",              { r0: NOWHERE + 1 },       "Fetch",      NOWHERE],
    ["mov pc, r0",         { r0: SRAM_END },          "Fetch",      SRAM_END],
    ["pop {r0, pc}",       { sp: ORIGIN },            "Fetch",      0x12345678],
    [".hword 0xf800",      { lr: 0x8000 },            "Fetch",      0x8000],
    ["b . - 8",            { origin: 0 },             "Fetch",      0xfffffff8],
    ["ldr r0, [r1]",       { r1: 0x8000 },            "Read",       0x8000],
    ["ldrb r0, [r1, #1]",  { r1: SRAM_END },          "Read",       SRAM_END + 1],
    ["ldrh r0, [r1]",      { r1: 0xe0200000 },        "Read",       0xe0200000],
    ["ldmia r7!, {r0-r2}", { r7: SRAM_END - 4 },      "Read",       SRAM_END],
    ["pop {pc}",           { sp: SRAM_END },          "Read",       SRAM_END],
    ["strb r0, [r1]",      { r1: SRAM_END },          "Write",      SRAM_END],
    ["push {r0-r7}",       { sp: NOWHERE },           "Write",      NOWHERE - 32],
    ["stmia r7!, {r0-r1}", { r7: SRAM_END - 4 },      "Write",      SRAM_END],
    ["str r1, [r1]",       { r1: 0x100 },             "FlashWrite", 0x100],
    ["stmia r7!, {r0}",    { r0: 1, r7: 0x100 },      "FlashWrite", 0x100],
  ])("%s from %j is a fault of kind %s", (source, setup, kind, address) => {
    const rig = start(`${source}\n.align; .word 0x12345679`, setup);
    const { pc } = rig.arm;
    const flash = Buffer.from(rig.flash);
    expect(rig.run()).toBe(ArmStop.Fault);
    expect(rig.arm).toMatchObject({ fault: ArmFault[kind], faultAddress: address, stoppedAt: pc, pc });
    expect(flash.equals(rig.flash)).toBe(true);
  });

  test.each([
    ["flash", 0x8000],
    ["SRAM", SRAM_END],
  ])("running off the end of %s is a fault", (_, end) => {
    const rig = start("b next; next: adds r0, #1; adds r0, #1", { origin: end - 6 });
    expect(rig.run()).toBe(ArmStop.Fault);
    expect(rig.arm).toMatchObject({ fault: ArmFault.Fetch, faultAddress: end, r0: 2, cycle: 5 });
  });

  test("a processor that has faulted stays stopped", () => {
    const rig = start("swi #0");
    rig.run();
    const { cycle } = rig.arm;
    rig.flash.set(thumb("bx lr"), ORIGIN);
    expect(rig.run()).toBe(ArmStop.Fault);
    expect(rig.arm.cycle).toBe(cycle);
  });

  test("a null pointer reads the start of flash", () => {
    const rig = start("ldrb r0, [r1]");
    rig.flash[0] = 42;
    expect(rig.step().arm.r0).toBe(42);
  });

  test.each([
    [0x7400, 0x7ffc],
    [0xc000, 0xfffc],
  ])("the flash past an image of %i bytes is erased", (flashSize, r1) => {
    expect(start("ldr r0, [r1]", { flashSize, r1 }).step().arm.r0).toBe(0xffffffff);
  });

  test("code runs from SRAM, calls flash, and sees what it writes over itself", () => {
    const rig = start(
      `again: adds r0, #1
              mov lr, pc; bx r4
              strh r2, [r3]; subs r5, #1; bne again
              bx r6`,
      { origin: SRAM, r2: 0x3010, r3: SRAM, r4: 0x101, r5: 2 },
    );
    rig.flash.set(thumb("adds r1, #1; mov pc, lr"), 0x100);
    expect(rig.run()).toBe(ArmStop.ArmState);
    expect(rig.arm).toMatchObject({ r0: 0x11, r1: 2 });
  });

  test("a change to flash is seen by the next instruction", () => {
    const rig = start("again: adds r0, #1; b again").step(4);
    rig.flash.set(thumb("adds r0, #100"), ORIGIN);
    expect(rig.step().arm.r0).toBe(102);
  });
});

test("the probe is told of each byte of SRAM that is read or written as data", () => {
  const rig = new ArmRig(
    "strb r1, [r0, #1]; ldrh r1, [r0, #2]; adds r0, #5; ldr r1, [r0]; push {r0, r1}; ldr r1, [r2]; bx lr",
    { watched: true, origin: SRAM + 0x100, r0: SRAM, sp: SRAM + 16 },
  );
  rig.run();
  const touched = (name) => [...rig.state.bytes(name)].flatMap((n, at) => Array(n).fill(at));
  expect(touched("reads")).toEqual([2, 3, 4, 5, 6, 7]);
  expect(touched("writes")).toEqual([1, 8, 9, 10, 11, 12, 13, 14, 15]);
});
