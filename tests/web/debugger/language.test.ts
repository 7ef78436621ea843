import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DebugConsole, finish } from "../../../web/debugger/index.ts";
import { assemble } from "../../../web/debugger/language/assembler.ts";
import { disassemble, instructionText } from "../../../web/debugger/language/disassembler.ts";
import { MODES, OPCODES } from "../../../web/debugger/language/instruction-set.ts";
import { projectFile } from "../../support/machines.ts";
import {
  constantValue,
  debugBanks,
  debugSum,
  debugVcs,
  debugX16,
  placeOf,
  run,
} from "./support.ts";

const valueOf = (text) => constantValue(text, (name) => ({ ten: 10 })[name === "ten" ? name : ""]);

describe("expressions", () => {
  test.each([
    ["$2A + 0x2a + %101010 + 42 + '*'", 210],
    ["1 + 2 * 3 - (4 - 1) / 2", 6],
    ["ten %11 + %11", 13],
    ["6 & 1 == 0", 1],
    ["1 << 4 | 1 ^ 3", 18],
    [">$1234 - <$1234", -0x22],
    ["!ten || ~0 < -1", 0],
    ["0 && 1 / 0", 0],
  ])("%s is %d", (text, value) => expect(valueOf(text)).toBe(value));

  test.each([
    ["1 +", /expected a value at the end/],
    ["(1", /expected "\)"/],
    ["1 2", /expected an operator at "2"/],
    ["ten = 1", /write ==/],
    ["12ab", /cannot read/],
    ["1 / 0", /divides by zero/],
    ["constructor", /nothing is called/],
    ["(".repeat(100_000), /too long/],
  ])("mistake %#", (text, message) => expect(() => valueOf(text)).toThrow(message));

  test("can reach a symbol, a register and a variable that share a name", async () => {
    const debug = await debugX16("sp: nop | frame: nop | Cycle: nop");
    const values = ["sp", "::sp", "frame", "[frame]", "::frame", "cycle"].map((text) =>
      debug.inspect.evaluate(text),
    );
    expect(values).toEqual([0xfd, 0x800, 0, 0xea, 0x801, 7]);
  });

  test("read registers, flags, words, banks and spaces", async () => {
    const debug = await debugSum();
    for (const line of [
      "poke first 1 2",
      "poke second $34 $12",
      "poke vram:5 9",
      "set a 7",
      "set p.c 1",
    ]) {
      run(debug, line);
    }
    const texts = [
      "{first}",
      "[second + 1]",
      "[2:$a000]",
      "[ram:$2001]",
      "[vram:5]",
      "A + p.c",
      "*",
    ];
    expect(texts.map((text) => debug.inspect.evaluate(text))).toEqual([
      0x201, 0x12, 0x34, 2, 9, 8, 0x800,
    ]);
  });
});

describe.each([
  ["65c02", debugX16],
  ["6502", debugVcs],
] as const)("the %s's instructions", (cpu, boot) => {
  test("assemble from their own disassembly", () => {
    fc.assert(
      fc.property(
        fc.nat(255),
        fc.oneof(fc.constant(0), fc.nat(255)),
        fc.nat(0xfff0),
        (low, high, at) => {
          for (const { code, documented } of OPCODES[cpu]) {
            const read = (bytes) => disassemble(cpu, at, (address) => bytes[address - at]);
            const instruction = read([code, low, high]);
            const bytes = assemble(cpu, at, instructionText(instruction), valueOf);
            if (documented) expect(bytes).toEqual(instruction.bytes);
            else expect(instructionText(read(bytes))).toBe(instructionText(instruction));
          }
        },
      ),
      { numRuns: 10 },
    );
  });

  test("have the lengths and addresses that the CPU gives them", async () => {
    const debug = await boot("start: nop");
    const start = debug.machine.cpu.pc;
    const addresses = { zp: 0x90, zpx: 0x91, zpy: 0x92, abs: 0x190, abx: 0x191, aby: 0x192 };
    Object.assign(addresses, { izp: 0x1a0, izx: 0xb001, izy: 0x1a2 });
    for (const { code, mnemonic, mode } of OPCODES[cpu]) {
      if (/^(?:j|rt|brk|stp|wai|sh|tas)/.test(mnemonic) || mode === "rel" || mode === "zpr")
        continue;
      debug.write(placeOf(debug, "$90"), [0xa0, 0x01, 0xb0]);
      debug.write(placeOf(debug, "start"), [code, 0x90, 0x01]);
      for (const [name, value] of Object.entries({ pc: start, x: 1, y: 2, p: 4 }))
        debug.setRegister(name, value);
      finish(debug.step());
      expect([code, debug.machine.cpu.pc - start]).toEqual([code, MODES[mode].length]);
      const { access } = debug.inspect.trace(1)[0];
      if (mnemonic !== "nop" && mode in addresses)
        expect([code, access.address]).toEqual([code, addresses[mode]]);
    }
  });
});

test.each([
  ["stz $10", /the 6502 has no "stz"/],
  ["lda ($10)", /lda cannot take/],
  ["lda", /needs an operand/],
  ["lda #256", /does not fit in a byte/],
  ["stx $1234,y", /does not fit in a byte/],
  ["bne $1100", /out of a branch's reach/],
])("the assembler refuses %s", (text, message) => {
  expect(() => assemble("6502", 0x1000, text, valueOf)).toThrow(message);
});

test("disassembly leads up to an address, and names registers by direction", async () => {
  const debug = await debugVcs("lda $02 | sta $42 | lda $0284 | here: bne here");
  const lines = debug.inspect.disassemble(debug.names.codeAddress("here"), 4, 3);
  expect(lines.map(({ text }) => text)).toEqual([
    "lda CXP0FB",
    "sta WSYNC",
    "lda INTIM",
    "bne here",
  ]);
});

describe("the console", () => {
  test("explains every command, as its manual does", async () => {
    const debug = await debugBanks();
    const manual = new TextDecoder().decode(projectFile("docs/debugger-console.md"));
    for (const name of DebugConsole.commandNames) {
      expect(run(debug, "help").text).toContain(`  ${name}`);
      expect(run(debug, `help ${name}`).text).toMatch(new RegExp(`^${name}`));
      expect(manual).toMatch(new RegExp(`\`${name}[ \`]`));
    }
  });

  test("gives input as a script does", async () => {
    const debug = await debugBanks();
    run(debug, "down joy1-left");
    expect(run(debug, "print [SWCHA]").text).toBe("$BF  191  %10111111");
    expect(run(debug, "down nothing").data.error).toMatch(/^the Atari 2600 has no key/);
  });

  test("answers any line with a reply, never a crash", async () => {
    const pieces = `0 1 7 -1 $80 $ffff $1ffff count Second first banks.lst:30 sum.c:6 x.s:1 vram: rom: ram: 1: 999:
      .. if after log dummy scanline irq frame cycle all [ ] { } ( ) \${ a pc p.c lda #1 , / % ' " constructor`;
    const piece = fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...pieces.split(/\s+/), " ", " ", " ") },
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const slow = /^(?:continue|until|frame|profile)$/;
    const name = fc.constantFrom(...DebugConsole.commandNames.filter((each) => !slow.test(each)));
    for (const debug of [await debugBanks(), await debugSum()]) {
      debug.frameLimit = 1;
      fc.assert(
        fc.property(
          name,
          fc.array(piece, { maxLength: 4 }),
          fc.constantFrom("", " "),
          (command, args, gap) => {
            const { text, data } = run(debug, `${command} ${args.join(gap)}`);
            expect(text).not.toMatch(/undefined|NaN/);
            expect(JSON.stringify(data)).toContain('"command"');
          },
        ),
        { numRuns: Number(process.env.BEAM65_RUNS ?? 600), endOnFailure: true },
      );
    }
  });
});
