// The real CPU is the oracle: an instruction is run with every value that its unset bits could hold,
// and the bits that then differ are the ones that must come out unset.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OPCODES } from "../../../web/debugger/language/instruction-set.ts";
import { bareX16 } from "../../support/machines.ts";
import { bootPlain, cartridge } from "../../support/vcs.ts";

const OPERAND = 0x90;
const POINTER = 0xa0;
const STACKED = 0x190;
const NVZC = 0xc3;
const DECIMAL = 0x08;

const RIGS = {
  "6502": {
    boot: () => bootPlain(cartridge([])),
    ram: "ram",
    origin: 0xf000,
    cell: (address) => address & 0x7f,
  },
  "65c02": { boot: () => bareX16(), ram: "lowRam", origin: 0x800, cell: (address) => address },
};

const LEFT_OUT = /^(jam|stp|wai|brk|rti|rts|jmp|jsr)$/;
/** These may take a bit for unset that is not. */
const CAUTIOUS = /^(arr|sha|shx|shy|tas|rra|isc|dcp|slo|rla|sre)$/;

const oneBit = fc.integer({ min: 0, max: 7 }).map((bit) => 1 << bit);
const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 0x7f, 0x80, 0xff));
const CASES = fc.record({
  values: fc.record({ a: byte, x: byte, y: byte, p: fc.nat(255), m: byte }),
  unset: fc.array(fc.tuple(fc.constantFrom("a", "a", "m", "m", "x", "y", "p"), oneBit), {
    maxLength: 4,
    size: "max",
  }),
});

describe.each(Object.keys(RIGS))("the %s", (cpuName) => {
  const { boot, ram, origin, cell } = RIGS[cpuName];

  test("marks just those bits of each result as unset that could go either way", async () => {
    const machine = await boot();
    machine.run(1);
    machine.checker.on = true;
    const cpu = machine.state.struct("cpu");
    const memory = machine.state.bytes(ram);
    const registers = machine.checker.state.bytes("unsetRegisters");
    const shadow = machine.checker.state.bytes("unsetRam");
    const flow = machine.checker.state.struct("flow");
    const faults = machine.checker.state.struct("faultList");

    function execute({ code, mode, mnemonic }, values, unset) {
      const isStacked = /^p[hl]/.test(mnemonic);
      const place = cell(isStacked ? STACKED : OPERAND);
      const operand = /^iz/.test(mode) ? POINTER : mode === "imm" ? values.m : OPERAND;
      machine.write(origin, [code, operand, mode === "zpr" ? 0x10 : 0]);
      machine.write(POINTER, [OPERAND, 0]);
      const { a, x, y, p, m } = values;
      const sp = mnemonic.startsWith("pl") ? 0x8f : 0x90;
      Object.assign(cpu, { a, x, y, p: p | 0x24, sp, pc: origin });
      memory[place] = m;
      shadow[place] = unset.m;
      const flags = [0x80, 0x02, 0x01, 0x40].map((flag) => unset.p & flag);
      registers.set([unset.a, unset.x, unset.y, 0, ...flags]);
      faults.length = flow.twinBits = 0;
      for (const start = machine.cycles; machine.cycles === start;) machine.run(start + 1);
      const unsetFlags = registers.subarray(4, 8).reduce((all, flag) => all | flag);
      return {
        values: [cpu.a, cpu.x, cpu.y, cpu.sp, cpu.p & NVZC, memory[place]],
        unset: [...registers.subarray(0, 4), unsetFlags, shadow[place]],
        pc: cpu.pc,
        isReported: faults.length > 0,
      };
    }

    const samples = fc.sample(CASES, 24 * 256);
    for (const opcode of OPCODES[cpuName].filter(({ mnemonic }) => !LEFT_OUT.test(mnemonic))) {
      const { code, mnemonic, mode } = opcode;
      const index = /^(?:zp|ab|iz)([xy])$/.exec(mode)?.[1];
      for (const sample of samples.slice(code * 24, code * 24 + 24)) {
        const values = { ...sample.values, ...(index && { [index]: 0 }) };
        const bits = sample.unset.filter(
          ([name, bit]) =>
            name !== index && !(name === "m" && mode === "imm") && !(name === "p" && !(bit & NVZC)),
        );
        const unset = { a: 0, x: 0, y: 0, p: 0, m: 0 };
        for (const [name, bit] of bits) unset[name] |= bit;

        const found = execute(opcode, values, unset);
        const differing = found.values.map(() => 0);
        let branchesDiffer = false;
        for (let choice = 1; choice < 1 << bits.length; choice++) {
          const others = { ...values };
          bits.forEach(([name, bit], i) => (others[name] ^= choice & (1 << i) ? bit : 0));
          const other = execute(opcode, others, unset);
          other.values.forEach((value, i) => (differing[i] |= value ^ found.values[i]));
          branchesDiffer ||= other.pc !== found.pc;
        }

        const about = JSON.stringify({ opcode, values, unset });
        expect(found.isReported, about).toBe(branchesDiffer);
        if (found.isReported) continue;
        const isDecimal = values.p & DECIMAL && /^(adc|sbc)$/.test(mnemonic);
        const isCautious = bits.length > 0 && (isDecimal || CAUTIOUS.test(mnemonic));
        // A sum's Z and V can be settled by more than its bits show.
        const spare = /^(adc|sbc)$/.test(mnemonic) && bits.length > 0 ? 0x42 : 0;
        const marked = found.unset.map((mask, i) =>
          isCautious ? mask & differing[i] : i === 4 ? mask & (differing[i] | ~spare) : mask,
        );
        expect(marked, about).toEqual(differing);
      }
    }
  });
});
