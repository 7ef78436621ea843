import { describe, expect, test } from "vitest";
import { Testbed } from "../../../scripts/conformance/testbed.ts";
import { program } from "../../support/program.ts";

const [C, Z, I, D, V, N] = [0x01, 0x02, 0x04, 0x08, 0x40, 0x80];
const HANDLER = 0x9000;

async function start(cmos, code, registers = {}) {
  const bed = await Testbed.create(cmos);
  bed.ram.set(
    typeof code === "string" ? program(code, 0x800, cmos ? "65c02" : "6502") : code,
    0x800,
  );
  bed.ram.set([0x00, 0x90, 0x00, 0x08, 0x00, 0x90], 0xfffa);
  bed.ram.fill(0xea, HANDLER, HANDLER + 16);
  Object.assign(bed.cpu, { pc: 0x800, sp: 0xff, ...registers });
  return bed;
}

const trace = (cycles) =>
  cycles.map(([address, , kind]) => kind[0] + address.toString(16)).join(" ");

describe("bus cycles", () => {
  test.each([
    ["inc $1234", true, "r800 r801 r802 r1234 r1234 w1234"],
    ["inc $1234", false, "r800 r801 r802 r1234 w1234 w1234"],
    ["sta $12ff,x", true, "r800 r801 r802 r802 w1301"],
    ["sta $12ff,x", false, "r800 r801 r802 r1201 w1301"],
    ["lda $1200,x", true, "r800 r801 r802 r1202"],
    ["asl $1200,x", true, "r800 r801 r802 r1202 r1202 w1202"],
    ["asl $1200,x", false, "r800 r801 r802 r1202 r1202 w1202 w1202"],
    ["jmp ($12ff)", true, "r800 r801 r802 r12ff r1200 r1300"],
    ["jmp ($12ff)", false, "r800 r801 r802 r12ff r1200"],
    ["jsr $1234", true, "r800 r801 r1ff w1ff w1fe r802"],
    ["bne $7f0", true, "r800 r801 r802 r8f0"],
  ])("%s, CMOS %s", async (source, cmos, expected) => {
    expect(trace((await start(cmos, source, { x: 2 })).step())).toBe(expected);
  });
});

describe("arithmetic", () => {
  const bcd = (value) => parseInt(String(value), 16);

  test.each([true, false])(
    "decimal sums and differences are right for all valid operands, CMOS %s",
    async (cmos) => {
      const bed = await start(cmos, []);
      const run = (opcode, a, b, carry) => {
        bed.ram.set([opcode, bcd(b)], 0x800);
        Object.assign(bed.cpu, { pc: 0x800, a: bcd(a), p: D | carry });
        bed.run(1);
        return bed.cpu.a | ((bed.cpu.p & C) << 8);
      };
      const wrong = [];
      for (let n = 0; n < 20000; n++) {
        const [a, b, carry] = [n % 100, Math.floor(n / 100) % 100, Number(n >= 10000)];
        if (run(0x69, a, b, carry) !== bcd(a + b + carry)) wrong.push(["adc", a, b, carry]);
        if (run(0xe9, a, b, carry) !== bcd(99 + a - b + carry)) wrong.push(["sbc", a, b, carry]);
      }
      expect(wrong).toEqual([]);
    },
  );

  test("only the 65C02 sets Z by the decimal result, and takes a cycle for it", async () => {
    const [cmos, nmos] = await Promise.all(
      [true, false].map((it) => start(it, "adc #1", { a: 0x99, p: D })),
    );
    expect([cmos.step().length, cmos.cpu.p & Z]).toEqual([3, Z]);
    expect([nmos.step().length, nmos.cpu.p & Z]).toEqual([2, 0]);
  });

  test("BIT #imm changes only Z", async () => {
    for (const [flags, operand, expected] of [
      [0, 0xc0, Z],
      [N | V | Z, 0x01, N | V],
    ]) {
      const bed = await start(true, `bit #${operand}`, { a: 1, p: flags });
      bed.step();
      expect(bed.cpu.p & (N | V | Z)).toBe(expected);
    }
  });

  test("the NMOS part runs DCP as a decrement and a compare", async () => {
    const bed = await start(false, [0xc7, 0x10], { a: 4 });
    bed.ram[0x10] = 5;
    bed.step();
    expect([bed.ram[0x10], bed.cpu.p & (Z | C)]).toEqual([4, Z | C]);
  });
});

describe("interrupts", () => {
  const causes = {
    IRQ: (bed) => (bed.irq = true),
    NMI: (bed) => (bed.cpu.nmiPending = 1),
    BRK: () => {},
  };

  test.each(Object.keys(causes))(
    "%s takes seven cycles, and clears D on the 65C02 alone",
    async (cause) => {
      for (const cmos of [true, false]) {
        const bed = await start(cmos, [0x00], { p: D });
        causes[cause](bed);
        expect(bed.step()).toHaveLength(7);
        expect([bed.cpu.pc, bed.cpu.p & (D | I)]).toEqual([HANDLER, cmos ? I : I | D]);
        expect(bed.ram[0x1fd]).toBe(0x20 | D | (cause === "BRK" ? 0x10 : 0));
      }
    },
  );

  test("one more instruction runs after CLI", async () => {
    const bed = await start(true, "cli; inx; inx", { p: I });
    bed.irq = true;
    bed.run(11);
    expect([bed.cpu.pc, bed.cpu.x]).toEqual([HANDLER, 1]);
  });

  test("an interrupt gets in between CLI and SEI", async () => {
    const bed = await start(true, "cli; sei; inx", { p: I });
    bed.irq = true;
    bed.run(11);
    expect([bed.cpu.pc, bed.cpu.x, bed.ram[0x1fd] & I]).toEqual([HANDLER, 0, I]);
  });

  test("WAI sleeps until IRQ, and with I set goes straight on", async () => {
    const bed = await start(true, "wai; inx", { p: I });
    bed.run(1000);
    expect([bed.cpu.pc, bed.cpu.cycle]).toEqual([0x801, 1000]);
    bed.irq = true;
    bed.step();
    expect([bed.cpu.pc, bed.cpu.x]).toEqual([0x802, 1]);
  });

  test("only reset ends STP", async () => {
    const bed = await start(true, "stp; inx");
    bed.step();
    bed.irq = true;
    bed.cpu.nmiPending = 1;
    bed.run(100);
    expect(bed.cpu.pc).toBe(0x801);
    bed.cpu.resetPending = 1;
    expect(trace(bed.step())).toBe("r801 r801 r1ff r1fe r1fd rfffc rfffd");
    expect(bed.cpu.pc).toBe(0x800);
  });
});
