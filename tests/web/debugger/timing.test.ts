import { describe, expect, test } from "vitest";
import { Testbed } from "../../../scripts/conformance/testbed.ts";
import { disassemble } from "../../../web/debugger/language/disassembler.ts";
import { OPCODES } from "../../../web/debugger/language/instruction-set.ts";
import { timingText } from "../../../web/debugger/language/timing.ts";
import { debugX16, program, run } from "./support.ts";

const DECIMAL = 0x08;

/** Low bytes of a base address, and displacements that stay in the page or leave it either way. */
const OPERANDS = [0x00, 0x01, 0x7f, 0x80, 0xff];
/** The last two put the next instruction at the start of a page. */
const ORIGINS = [0x0800, 0x0890, 0x08fd, 0x08fe];

describe.each(["6502", "65c02"] as const)("on the %s", (cpu) => {
  /** Every length of time that the core takes, whatever the index, the flags and the zero page hold. */
  function measure(bed, origin, bytes, decimal) {
    const seen = new Set();
    for (const index of [0x00, 0xff]) {
      for (const fill of [0x00, 0xff]) {
        bed.ram.fill(fill, 0, 0x100);
        bed.ram.set(bytes, origin);
        const p = (fill & ~DECIMAL) | decimal;
        Object.assign(bed.cpu, { pc: origin, x: index, y: index, sp: 0xff, p, halt: 0 });
        seen.add(bed.step().length);
      }
    }
    return [...seen].sort();
  }

  test("the core takes just the cycles that are stated, for every opcode", async () => {
    const bed = await Testbed.create(cpu === "65c02");
    for (const { code, mnemonic, mode } of OPCODES[cpu]) {
      for (const [origin, operand] of ORIGINS.flatMap((at) => OPERANDS.map((low) => [at, low]))) {
        const bytes = [code, operand, mode === "zpr" ? operand : 0x20];
        const { timing } = disassemble(cpu, origin, (address) => bytes[address - origin]);
        const name = `${mnemonic}.${mode} ${bytes} at ${origin}`;
        const [binary, decimal] = [0, DECIMAL].map((flag) => measure(bed, origin, bytes, flag));
        if (!timing) {
          expect([mnemonic, bed.cpu.halt > 0], name).toEqual(["jam", true]);
          continue;
        }
        const { cycles, taken, pageCrossing } = timing;
        const stated = [cycles, taken, pageCrossing === "possible" && cycles + 1].filter(Boolean);
        expect(binary, name).toEqual(stated);
        expect(decimal, name).toEqual(stated.map((count) => count + (timing.decimal ? 1 : 0)));
      }
    }
  });
});

test.each([
  ["6502", "lda $1200,x", "4"],
  ["6502", "lda $1201,x", "4+p"],
  ["6502", "sta $1201,x", "5"],
  ["6502", "lax ($80),y", "5+p"],
  ["6502", "asl $1201,x", "7"],
  ["65c02", "asl $1201,x", "6+p"],
  ["65c02", "adc $1201,y", "4+p+d"],
  ["6502", "bne $810", "2/3"],
  ["6502", "bne $7f0", "2/4p"],
  ["65c02", "bra $7f0", "4p"],
  ["65c02", "bbr0 $10,$7f0", "5/7p"],
] as const)("on the %s, %s takes %s", (cpu, source, text) => {
  const { bytes } = program(cpu, 0x800, source);
  const { timing } = disassemble(cpu, 0x800, (address) => bytes[address - 0x800]);
  expect(timingText(timing)).toBe(text);
});

test("`disasm` gives the cycles after each instruction, and in its JSON", async () => {
  const debug = await debugX16("start: sbc $1201,x | bne $7f0 | beq start | .byte 3");
  const { text, data } = run(debug, "disasm start 4");
  expect(text.split("\n")).toEqual([
    "start:",
    expect.stringMatching(
      /\$0800 {2}FD 01 12 {2}sbc \$1201,x +; 4 cycles, \+1 across a page, \+1 in dec/,
    ),
    expect.stringMatching(/bne \$07F0 +; 2 cycles, 4 if taken across a page$/),
    expect.stringMatching(/beq start +; 2 cycles, 3 if taken$/),
    expect.stringMatching(/nop +; 1 cycle$/),
  ]);
  expect(data.lines[1].timing).toEqual({ cycles: 2, taken: 4, pageCrossing: "certain" });
});
