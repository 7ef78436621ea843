import { describe, expect, test } from "vitest";
import { officialRom } from "../../../support/official-rom.ts";
import { recordedCases } from "../../../support/recorded-cases.ts";
import { Calculator, hexOf, type Operands, packed, textOperands } from "./calculator.ts";
import { OperandMaker } from "./operands.ts";

const RECORDED_CALLS = 150;
const CALLS_WITH_A_ROM = 1500;
const MINUS_ONE = [0x81, 0x80, 0, 0, 0, 0x80];

function twoNumbers(make: OperandMaker): Operands {
  const fac = make.number();
  const arg = make.partnerOf(fac);
  return { fac, arg, memory: packed(make.partnerOf(fac)) };
}

function withRegisters(make: OperandMaker): Operands {
  const [a, x, y] = Array.from({ length: 3 }, () => make.pick([0, make.byte(), make.byte()]));
  return { ...twoNumbers(make), a, x, y };
}

const withLooseBits = (make: OperandMaker): Operands => ({
  ...withRegisters(make),
  fac: make.unnormalised(),
  c: make.below(2) === 1,
});

/** The entries, what they take, and the parts of their results that programs can rely on. */
const GROUPS: [string, (make: OperandMaker) => Operands, string[]][] = [
  ["FADD FADDT FSUB FSUBT FMULT FMULTT FDIV FDIVT FADDH MUL10 DIV10", twoNumbers, ["fac"]],
  ["INT AYINT QINT ROUND ABS SGN NEGOP NEGFAC ZEROFC", twoNumbers, ["fac", "arg"]],
  ["CONUPK ROMUPK MOVFRM MOVFM MOVMF MOVFA MOVAF MOVEF", twoNumbers, ["fac", "arg", "memory"]],
  ["SIGN FCOMP", twoNumbers, ["a", "z", "n", "fac", "arg"]],
  ["GETADR", twoNumbers, ["a", "y", "arg"]],
  ["FOUT", twoNumbers, ["text", "a", "y"]],
  ["GIVAYF FLOAT", withRegisters, ["fac", "arg"]],
  ["FINLOG RND_0", withRegisters, ["fac"]],
  ["NORMAL FLOATC FLOATS", withLooseBits, ["fac", "arg"]],
  ["VAL_1", (make) => textOperands(make.text() || "0"), ["fac"]],
];

for (const [entries, operandsFrom, parts] of GROUPS) {
  /** Gives a line for each call. */
  const tryEntry = async (entry: string, seed: string, count: number, rom?: Uint8Array) => {
    const calculator = await Calculator.on(rom);
    const make = new OperandMaker(`${entry} ${seed}`);
    return Array.from({ length: count }, () => {
      const operands = operandsFrom(make);
      const result = calculator.call(entry, operands);
      const given = Object.values(operands).map((value) => hexOf([value].flat() as number[]));
      const got = result.error ? [`error ${result.error}`] : parts.map((part) => result[part]);
      return `${given.join(" ")} -> ${got.join(" ")}`;
    });
  };

  recordedCases(
    "seeded operands",
    entries.split(" ").map((name) => ({
      name,
      async observe(rom) {
        const calls = await tryEntry(name, "recorded", RECORDED_CALLS, rom);
        return { inputs: calls.map((line) => line.split(" -> ")[0]), outcome: { calls } };
      },
    })),
  );

  test.runIf(officialRom).each(entries.split(" "))("%s agrees on many more", async (name) => {
    const official = await tryEntry(name, "more", CALLS_WITH_A_ROM, officialRom);
    expect(await tryEntry(name, "more", CALLS_WITH_A_ROM)).toEqual(official);
  });
}

const recordedCall = (name: string, run: (calculator: Calculator) => unknown) => ({
  name,
  observe: async (rom) => ({ inputs: name, outcome: { result: run(await Calculator.on(rom)) } }),
});

recordedCases("calls in a row", [
  recordedCall("FOUTC writes further on", (calculator) => {
    calculator.x16.write(0x100, [0x41, 0x42, 0x43]);
    return calculator.call("FOUTC", { fac: MINUS_ONE, y: 4 }).text;
  }),
  recordedCall("FOUT around each power of ten", (calculator) =>
    Array.from({ length: 76 }, (_, i) => i - 38).flatMap((power) =>
      ["1", "9.99999999", "9.999999992", "9.999999995"].map((digits) => {
        calculator.call("VAL_1", textOperands(`${digits}E${power}`));
        return calculator.call("FOUT").text;
      }),
    ),
  ),
  recordedCall("Prog8 makes a word with AYINT and then MOVMF", (calculator) =>
    ["804.2477", "-804.2477", "5.5", "-5.5", "1000.9", "32767", "-32768", ".7"].map((text) => {
      calculator.call("VAL_1", textOperands(text));
      calculator.call("AYINT");
      return calculator.call("MOVMF").memory.slice(6);
    }),
  ),
]);

describe("the math library", () => {
  test("needs none of BASIC's zero page, and leaves it alone", async () => {
    const calculator = await Calculator.on();
    const scribble = Array.from({ length: 0x100 - 0xd4 }, (_, i) => i * 5);
    calculator.x16.write(0xd4, scribble);
    calculator.call("VAL_1", textOperands("-12.5E1"));
    expect(calculator.call("FOUT").text).toBe("-125");

    const make = new OperandMaker("zero page");
    for (const [entries, operandsFrom] of GROUPS) {
      for (const entry of entries.split(" ")) calculator.call(entry, operandsFrom(make));
    }
    expect(calculator.x16.read(0xd4, scribble.length)).toEqual(scribble);
  });
});
