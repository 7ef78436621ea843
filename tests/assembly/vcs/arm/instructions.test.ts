import { describe, expect, test } from "vitest";
import { ArmStop } from "../../../../abi/testbed.ts";
import { LOOPS, ORIGIN, SRAM, STACK } from "./rig.ts";

const MAX = 0x7fffffff;
const MIN = 0x80000000;
const ONES = 0xffffffff;
const DATA = SRAM + 0x100;
/** What SRAM holds at DATA, and flash at TABLE. */
const BYTES = [0x11, 0x22, 0x83, 0xf4, 0x55, 0xe6, 0x77, 0x08, 0x01, 0x09, 0x00, 0x00];
const [FIRST, SECOND, THIRD] = [0xf4832211, 0x0877e655, 0x901];
const TABLE = 0x400;

describe.each(LOOPS)("in %s", (_, start) => {
  /**
   * Runs the first instruction. `after` has all the registers and flags that change, and `stored`
   * the words from DATA on, if any of them does.
   */
  function check(source, before, { stored = [FIRST, SECOND, THIRD], ...after }, cycles) {
    const rig = start(source, before);
    rig.sram.set(BYTES, DATA - SRAM);
    rig.flash.set(BYTES, TABLE);
    const unchanged = { ...rig.registers, pc: rig.arm.pc + 2, flags: rig.flags };
    expect(rig.run(1)).toBe(ArmStop.Deadline);
    expect({ ...rig.registers, flags: rig.flags }).toEqual({ ...unchanged, ...after });
    expect([...rig.words(DATA, 3)]).toEqual(stored);
    expect(rig.arm.cycle).toBe(cycles);
  }

  // prettier-ignore
  const FORMATS = {
    "1: move shifted register": [
      ["movs r0, r1",      { r1: MIN, flags: "CV" },      { r0: MIN, flags: "NCV" }, 1],
      ["lsls r0, r1, #1",  { r1: MIN + 1 },               { r0: 2, flags: "C" }, 1],
      ["lsls r7, r6, #31", { r6: 1, flags: "CV" },        { r7: MIN, flags: "NV" }, 1],
      ["lsrs r0, r1, #1",  { r0: 9, r1: 1 },              { r0: 0, flags: "ZC" }, 1],
      ["lsrs r0, r1, #31", { r1: MIN, flags: "C" },       { r0: 1, flags: "" }, 1],
      ["lsrs r0, r1, #32", { r0: 9, r1: MIN },            { r0: 0, flags: "ZC" }, 1],
      ["asrs r0, r1, #4",  { r1: MIN + 8 },               { r0: 0xf8000000, flags: "NC" }, 1],
      ["asrs r0, r1, #32", { r1: MIN },                   { r0: ONES, flags: "NC" }, 1],
      ["asrs r0, r1, #32", { r1: MAX, flags: "C" },       { flags: "Z" }, 1],
    ],
    "2: add or subtract": [
      ["adds r0, r1, r2",  { r1: MAX, r2: 1 },            { r0: MIN, flags: "NV" }, 1],
      ["adds r0, r1, r2",  { r1: MIN, r2: MIN },          { flags: "ZCV" }, 1],
      ["subs r5, r6, r7",  { r6: 1, r7: 2, flags: "C" },  { r5: ONES, flags: "N" }, 1],
      ["subs r0, r1, r2",  { r1: MIN, r2: 1 },            { r0: MAX, flags: "CV" }, 1],
      ["adds r0, r1, #7",  { r1: ONES },                  { r0: 6, flags: "C" }, 1],
      ["adds r0, r1, #0",  { r1: 5, flags: "CV" },        { r0: 5, flags: "" }, 1],
      ["subs r0, r1, #0",  { r1: 5 },                     { r0: 5, flags: "C" }, 1],
      ["subs r0, r1, #5",  { r1: 5 },                     { flags: "ZC" }, 1],
    ],
    "3: move, compare, add or subtract immediate": [
      ["movs r7, #255",    { flags: "NCV" },              { r7: 255, flags: "CV" }, 1],
      ["movs r0, #0",      { r0: 1 },                     { r0: 0, flags: "Z" }, 1],
      ["cmp r3, #200",     { r3: 199 },                   { flags: "N" }, 1],
      ["adds r4, #200",    { r4: MAX },                   { r4: MIN + 199, flags: "NV" }, 1],
      ["subs r5, #200",    { r5: 201 },                   { r5: 1, flags: "C" }, 1],
    ],
    "4: ALU operations": [
      ["ands r0, r1", { r0: 12, r1: 10, flags: "CV" },    { r0: 8 }, 1],
      ["eors r0, r1", { r0: 12, r1: MIN + 10 },           { r0: MIN + 6, flags: "N" }, 1],
      ["orrs r0, r1", { r0: 12, r1: 10, flags: "Z" },     { r0: 14, flags: "" }, 1],
      ["bics r0, r1", { r0: 12, r1: 10 },                 { r0: 4 }, 1],
      ["mvns r0, r1", { r0: 12, r1: ONES },               { r0: 0, flags: "Z" }, 1],
      ["tst r0, r1",  { r0: 12, r1: 3, flags: "C" },      { flags: "ZC" }, 1],
      ["cmp r0, r1",  { r0: MAX, r1: ONES },              { flags: "NV" }, 1],
      ["cmn r0, r1",  { r0: 1, r1: ONES },                { flags: "ZC" }, 1],
      ["negs r0, r1", { r1: 1 },                          { r0: ONES, flags: "N" }, 1],
      ["negs r0, r1", { r1: 0 },                          { flags: "ZC" }, 1],
      ["negs r0, r1", { r1: MIN },                        { r0: MIN, flags: "NV" }, 1],
      ["adcs r0, r1", { r0: 1, r1: 2 },                   { r0: 3 }, 1],
      ["adcs r0, r1", { r0: 5, r1: ONES, flags: "C" },    { r0: 5, flags: "C" }, 1],
      ["adcs r0, r1", { r0: MAX, flags: "C" },            { r0: MIN, flags: "NV" }, 1],
      ["sbcs r0, r1", { r0: 5, r1: 5, flags: "C" },       { r0: 0, flags: "ZC" }, 1],
      ["sbcs r0, r1", { r0: 5, r1: 5 },                   { r0: ONES, flags: "N" }, 1],
      ["sbcs r0, r1", { r0: MIN },                        { r0: MAX, flags: "CV" }, 1],
    ],
    "4: shifts by a register": [
      ["lsls r0, r1", { r0: 3, r1: 0x100, flags: "C" },   {}, 2],
      ["lsls r0, r1", { r0: 3, r1: 31 },                  { r0: MIN, flags: "NC" }, 2],
      ["lsls r0, r1", { r0: 1, r1: 32 },                  { r0: 0, flags: "ZC" }, 2],
      ["lsls r0, r1", { r0: ONES, r1: 33, flags: "C" },   { r0: 0, flags: "Z" }, 2],
      ["lsrs r0, r1", { r0: MIN, r1: 0, flags: "C" },     { flags: "NC" }, 2],
      ["lsrs r0, r1", { r0: 6, r1: 0x102 },               { r0: 1, flags: "C" }, 2],
      ["lsrs r0, r1", { r0: MIN, r1: 32 },                { r0: 0, flags: "ZC" }, 2],
      ["lsrs r0, r1", { r0: ONES, r1: 33, flags: "C" },   { r0: 0, flags: "Z" }, 2],
      ["asrs r0, r1", { r0: MIN, r1: 0 },                 { flags: "N" }, 2],
      ["asrs r0, r1", { r0: MIN + 1, r1: 1 },             { r0: 0xc0000000, flags: "NC" }, 2],
      ["asrs r0, r1", { r0: MIN, r1: 32 },                { r0: ONES, flags: "NC" }, 2],
      ["asrs r0, r1", { r0: MAX, r1: 255, flags: "C" },   { r0: 0, flags: "Z" }, 2],
      ["rors r0, r1", { r0: MIN, r1: 0 },                 { flags: "N" }, 2],
      ["rors r0, r1", { r0: MIN, r1: 32 },                { flags: "NC" }, 2],
      ["rors r0, r1", { r0: 0x17, r1: 36, flags: "C" },   { r0: 0x70000001, flags: "" }, 2],
    ],
    "4: multiply, which ends early": [
      ["muls r0, r1", { r0: 0, r1: ONES, flags: "V" },    { flags: "ZV" }, 2],
      ["muls r0, r1", { r0: 0xff, r1: 0x1000000 },        { r0: 0xff000000, flags: "N" }, 2],
      ["muls r0, r1", { r0: 0x100, r1: 3 },               { r0: 0x300 }, 3],
      ["muls r0, r1", { r0: 0xffffff, r1: 1 },            {}, 4],
      ["muls r0, r1", { r0: 0x1000001, r1: 0x100 },       { r0: 0x100 }, 5],
      ["muls r0, r1", { r0: 0xffffff00, r1: ONES },       { r0: 0x100 }, 2],
      ["muls r0, r1", { r0: 0xffff0000, r1: ONES },       { r0: 0x10000 }, 3],
    ],
    "5: high register operations, and branch exchange": [
      ["add r0, r8",  { r0: ONES, r8: 1 },                { r0: 0 }, 1],
      ["add sp, r1",  { r1: -8 },                         { sp: STACK - 8 }, 1],
      ["add r9, r12", { r9: 1, r12: 2 },                  { r9: 3 }, 1],
      ["add r0, pc",  { r0: 1, origin: ORIGIN + 2 },      { r0: ORIGIN + 7 }, 1],
      ["add pc, r0",  { r0: 9 },                          { pc: ORIGIN + 12 }, 3],
      ["cmp r8, r1",  { r8: 4, r1: 4 },                   { flags: "ZC" }, 1],
      ["cmp r1, lr",  { r1: 3, lr: 4 },                   { flags: "N" }, 1],
      ["mov r10, r1", { r1: MIN, flags: "Z" },            { r10: MIN }, 1],
      ["mov r0, r1",  { r1: MIN },                        { r0: MIN }, 1],
      ["mov lr, pc",  {},                                 { lr: ORIGIN + 4 }, 1],
      ["mov pc, lr",  { lr: 0x1000 },                     { pc: 0x1000 }, 3],
      ["bx r3",       { r3: 0x1003 },                     { pc: 0x1002 }, 3],
      ["bx lr",       { lr: SRAM + 1 },                   { pc: SRAM }, 3],
    ],
    "6: PC-relative load": [
      ["ldr r5, =0x12345678", {},                         { r5: 0x12345678 }, 3],
      ["ldr r5, [pc, #4]; .word 1, 2", { origin: ORIGIN + 2 }, { r5: 2 }, 3],
    ],
    "7 and 8: load or store with register offset": [
      ["str r0, [r1, r2]",   { r0: 7, r1: DATA + 8, r2: -4 },   { stored: [FIRST, 7, THIRD] }, 2],
      ["strh r0, [r1, r2]",  { r0: 0x1abcd, r1: DATA, r2: 2 },  { stored: [0xabcd2211, SECOND, THIRD] }, 2],
      ["strb r0, [r1, r2]",  { r0: 0x1ab, r1: DATA, r2: 1 },    { stored: [0xf483ab11, SECOND, THIRD] }, 2],
      ["ldr r0, [r1, r2]",   { r1: DATA, r2: 4, flags: "Z" },   { r0: SECOND }, 3],
      ["ldrh r0, [r1, r2]",  { r1: DATA, r2: 2 },               { r0: 0xf483 }, 3],
      ["ldrb r0, [r1, r2]",  { r1: TABLE, r2: 2 },              { r0: 0x83 }, 3],
      ["ldrsh r0, [r1, r2]", { r1: DATA, r2: 2 },               { r0: 0xfffff483 }, 3],
      ["ldrsh r0, [r1, r2]", { r1: TABLE },                     { r0: 0x2211 }, 3],
      ["ldrsb r0, [r1, r2]", { r1: TABLE, r2: 2 },              { r0: 0xffffff83 }, 3],
      ["ldrsb r0, [r1, r2]", { r1: DATA, r2: 1 },               { r0: 0x22 }, 3],
    ],
    "9 and 10: load or store with immediate offset": [
      ["str r0, [r1, #124]", { r0: 7, r1: DATA - 124 },   { stored: [7, SECOND, THIRD] }, 2],
      ["strh r0, [r1, #62]", { r0: 7, r1: DATA - 62 },    { stored: [0xf4830007, SECOND, THIRD] }, 2],
      ["strb r0, [r1, #31]", { r0: 7, r1: DATA - 31 },    { stored: [0xf4832207, SECOND, THIRD] }, 2],
      ["ldr r1, [r1, #4]",   { r1: TABLE },               { r1: SECOND }, 3],
      ["ldrh r0, [r1, #4]",  { r1: TABLE },               { r0: 0xe655 }, 3],
      ["ldrb r0, [r1, #5]",  { r1: DATA },                { r0: 0xe6 }, 3],
    ],
    "7 to 10: unaligned addresses": [
      ["ldr r0, [r1]",       { r1: DATA + 1 },            { r0: 0x11f48322 }, 3],
      ["ldr r0, [r1]",       { r1: TABLE + 2 },           { r0: 0x2211f483 }, 3],
      ["ldrh r0, [r1]",      { r1: DATA + 3 },            { r0: 0x830000f4 }, 3],
      ["ldrsh r0, [r1, r2]", { r1: DATA + 5 },            { r0: 0xffffffe6 }, 3],
      ["str r0, [r1]",       { r0: 7, r1: DATA + 3 },     { stored: [7, SECOND, THIRD] }, 2],
      ["strh r0, [r1]",      { r0: 7, r1: DATA + 3 },     { stored: [0x72211, SECOND, THIRD] }, 2],
    ],
    "11: SP-relative load or store": [
      ["str r6, [sp, #1020]", { r6: 7, sp: DATA - 1020 }, { stored: [7, SECOND, THIRD] }, 2],
      ["ldr r6, [sp, #4]",    { sp: DATA },               { r6: SECOND }, 3],
    ],
    "12: load address": [
      ["add r2, pc, #8",    { origin: ORIGIN + 2 },       { r2: ORIGIN + 12 }, 1],
      ["add r2, sp, #1020", {},                           { r2: STACK + 1020 }, 1],
    ],
    "13: add offset to stack pointer": [
      ["add sp, #508", {},                                { sp: STACK + 508 }, 1],
      ["sub sp, #508", { flags: "Z" },                    { sp: STACK - 508 }, 1],
    ],
    "14: push or pop registers": [
      ["push {r7}",         { r7: 7, sp: DATA + 4 },                { sp: DATA, stored: [7, SECOND, THIRD] }, 2],
      ["push {r0, r4, lr}", { r0: 1, r4: 2, lr: 3, sp: DATA + 12 }, { sp: DATA, stored: [1, 2, 3] }, 4],
      ["push {}",           { sp: DATA + 64 },                      { sp: DATA, stored: [ORIGIN + 6, SECOND, THIRD] }, 2],
      ["pop {r2, r7}",      { sp: DATA },                           { r2: FIRST, r7: SECOND, sp: DATA + 8 }, 4],
      ["pop {r2, pc}",      { sp: DATA + 4 },                       { r2: SECOND, pc: 0x900, sp: DATA + 12 }, 6],
      ["pop {}",            { sp: DATA + 8 },                       { pc: 0x900, sp: DATA + 72 }, 5],
    ],
    "15: multiple load or store": [
      ["stmia r0!, {r1-r3}", { r0: DATA, r1: 1, r2: 2, r3: 3 }, { r0: DATA + 12, stored: [1, 2, 3] }, 4],
      ["stmia r0!, {r1}",    { r0: DATA + 1, r1: 1 },           { r0: DATA + 5, stored: [1, SECOND, THIRD] }, 2],
      ["stmia r1!, {r1-r2}", { r1: DATA, r2: 2 },               { r1: DATA + 8, stored: [DATA, 2, THIRD] }, 3],
      ["stmia r1!, {r0-r1}", { r1: DATA },                      { r1: DATA + 8, stored: [0, DATA + 8, THIRD] }, 3],
      ["stmia r0!, {}",      { r0: DATA },                      { r0: DATA + 64, stored: [ORIGIN + 6, SECOND, THIRD] }, 2],
      ["ldmia r7!, {r0-r2}", { r7: TABLE },                     { r0: FIRST, r1: SECOND, r2: THIRD, r7: TABLE + 12 }, 5],
      ["ldmia r7!, {r0}",    { r7: DATA + 2 },                  { r0: FIRST, r7: DATA + 6 }, 3],
      ["ldmia r0!, {r0-r1}", { r0: DATA },                      { r0: FIRST, r1: SECOND }, 4],
      ["ldmia r0!, {}",      { r0: DATA + 8 },                  { r0: DATA + 72, pc: 0x900 }, 5],
    ],
    "16: the reach of a conditional branch": [
      ["bne . + 258", {},                                 { pc: ORIGIN + 258 }, 3],
      ["bne . - 252", {},                                 { pc: ORIGIN - 252 }, 3],
    ],
    "18: unconditional branch": [
      ["b . + 2050", {},                                  { pc: ORIGIN + 2050 }, 3],
      ["b . - 2044", {},                                  { pc: ORIGIN - 2044 }, 3],
    ],
    "19: each half of a long branch with link": [
      [".hword 0xf003", {},                               { lr: ORIGIN + 4 + 0x3000 }, 1],
      [".hword 0xf7ff", { origin: 0x2000 },               { lr: 0x1004 }, 1],
      [".hword 0xffff", { lr: 0x1000 },                   { pc: 0x1ffe, lr: ORIGIN + 3 }, 3],
      [".hword 0xf800", { lr: SRAM + 1 },                 { pc: SRAM, lr: ORIGIN + 3 }, 3],
    ],
  };

  describe.each(Object.keys(FORMATS))("format %s", (format) => {
    test.each(FORMATS[format])("%s from %j", check);
  });

  test.each(
    Object.entries({
      beq: ({ Z }) => Z,
      bne: ({ Z }) => !Z,
      bcs: ({ C }) => C,
      bcc: ({ C }) => !C,
      bmi: ({ N }) => N,
      bpl: ({ N }) => !N,
      bvs: ({ V }) => V,
      bvc: ({ V }) => !V,
      bhi: ({ C, Z }) => C && !Z,
      bls: ({ C, Z }) => !C || Z,
      bge: ({ N, V }) => N === V,
      blt: ({ N, V }) => N !== V,
      bgt: ({ N, V, Z }) => !Z && N === V,
      ble: ({ N, V, Z }) => Z || N !== V,
    }),
  )("format 16: %s is taken in three cycles, or passed in one", (branch, holds) => {
    for (const result of ["", "N", "Z"]) {
      for (const flags of ["", "C", "V", "CV"].map((rest) => result + rest)) {
        const taken = holds(Object.fromEntries([..."NZCV"].map((f) => [f, flags.includes(f)])));
        check(`${branch} . + 20`, { flags }, taken ? { pc: ORIGIN + 20 } : {}, taken ? 3 : 1);
      }
    }
  });

  test("POP stays in Thumb state, even for an even address", () => {
    const rig = start("push {r0}; pop {pc}", { r0: 0x1000 });
    expect(rig.run(7)).toBe(ArmStop.Deadline);
    expect(rig.arm).toMatchObject({ pc: 0x1000, cycle: 7 });
  });

  test("BL reaches across a large flash in four cycles", () => {
    const { arm } = start("bl 0x100", { origin: 0x7f000, flashSize: 0x80000 }).step(2);
    expect(arm).toMatchObject({ pc: 0x100, lr: 0x7f005, cycle: 4 });
  });

  test.each([
    ["bx lr", 0x750],
    ["bx pc", ORIGIN + 6],
  ])("%s to ARM state ends the run, and says from where and to where", (source, pc) => {
    const rig = start(`nop; ${source}`, { lr: 0x750 });
    expect(rig.run()).toBe(ArmStop.ArmState);
    expect(rig.arm).toMatchObject({ stoppedAt: ORIGIN + 2, pc, cycle: 4 });
  });
});
