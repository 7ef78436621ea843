import { describe, expect, test } from "vitest";
import { officialRom } from "../../../support/official-rom.ts";
import { recordedCases } from "../../../support/recorded-cases.ts";
import { basicCases } from "../basic/cases.ts";
import { freshPrompt } from "../basic/prompt.ts";
import { Calculator, type Operands, packed, type Register } from "./calculator.ts";
import { OperandMaker } from "./operands.ts";

const RECORDED_CALLS = 40;
const CALLS_WITH_A_ROM = 400;

/** The nearest register to a number, with a rounding byte. */
function registerOf(value: number): Register {
  if (value === 0) return [0, 0, 0, 0, 0, 0];
  const exponent = Math.floor(Math.log2(Math.abs(value))) + 1;
  const bytes = Buffer.alloc(5);
  bytes.writeUIntBE(Math.floor(Math.abs(value) * 2 ** (40 - exponent)), 0, 5);
  return [exponent + 128, ...bytes.subarray(0, 4), value < 0 ? 0xff : 0, bytes[4]];
}

type Draw = (make: OperandMaker) => number;

const between =
  (low: number, high: number): Draw =>
  (make) =>
    low + (high - low) * [1, 2, 3, 4, 5].reduce((sum) => (sum + make.byte()) / 256, 0);
const sized =
  (lowPower: number, highPower: number): Draw =>
  (make) =>
    make.pick([-1, 1]) * 2 ** between(lowPower, highPower)(make);
const positive: Draw = (make) => Math.abs(sized(-126, 126)(make));
const nearOne: Draw = (make) => 1 + sized(-34, -1)(make);
const nearMultiple =
  (step: number, most: number): Draw =>
  (make) =>
    step * Math.round(between(-most, most)(make)) + sized(-34, -4)(make);

const ANGLES = {
  "usual angles": [between(-10, 10)],
  "tiny and huge angles": [sized(-40, 40)],
  "near right angles": [nearMultiple(Math.PI / 2, 4)],
};

/** How to draw fac, and for a power arg, in each range of each function. */
const RANGES: Record<string, Record<string, Draw[]>> = {
  SIN: ANGLES,
  COS: ANGLES,
  TAN: ANGLES,
  ATN: { "usual slopes": [between(-3, 3)], "any size": [sized(-126, 126)], "near 1": [nearOne] },
  LOG: { "usual numbers": [between(-5, 100)], "any size": [positive], "near 1": [nearOne] },
  EXP: {
    "usual powers": [between(-10, 10)],
    "any size": [sized(-40, 10)],
    "near overflow": [between(87, 89)],
    "near underflow": [between(-89, -87)],
    "near powers of two": [nearMultiple(Math.LN2, 128)],
  },
  FPWRT: {
    "usual powers": [between(-10, 10), between(0, 20)],
    "bases of any size": [sized(-10, 3), positive],
    "bases near 1": [sized(0, 30), nearOne],
    "negative bases": [(make) => (make.below(80) - 40) / 2, between(-20, 0)],
  },
  SQR: { "usual numbers": [between(-10, 1000)], "any size": [positive] },
};

function operandsOf(seed: string, count: number, draws: Draw[]): Operands[] {
  const make = new OperandMaker(seed);
  return Array.from({ length: count }, () => {
    const [fac, arg] = draws.map((draw) => registerOf(draw(make)));
    return { fac, arg };
  });
}

/** Each result as it is stored and then printed, or the number of its error. */
async function resultsOf(entry: string, operands: Operands[], rom?: Uint8Array) {
  const calculator = await Calculator.on(rom);
  return operands.map((given) => {
    const { error } = calculator.call(entry, given);
    if (error) return `error ${error}`;
    calculator.call("MOVAF");
    return calculator.call("FOUT").text.trim();
  });
}

function isWithinADigit(one: string, other: string) {
  const size = Math.max(Math.abs(Number(one)), Math.abs(Number(other)));
  const lastDigit = 10 ** (Math.floor(Math.log10(size)) - 8);
  return one === other || Math.abs(Number(one) - Number(other)) < 1.5 * lastDigit;
}

function recorded(name: string, entry: string, operands: Operands[]) {
  const observe = async (rom?: Uint8Array) => {
    const results = await resultsOf(entry, operands, rom);
    // In two parts, which are short enough for a record to spell out.
    const half = results.length / 2;
    const [first, second] = [results.slice(0, half), results.slice(half)];
    return { inputs: operands, outcome: { first: first.join(" "), second: second.join(" ") } };
  };
  return { name, observe };
}

for (const [entry, ranges] of Object.entries(RANGES)) {
  // The official SQR is not always correctly rounded, and ours is.
  if (entry !== "SQR") {
    recordedCases(
      entry,
      Object.entries(ranges).map(([name, draws]) =>
        recorded(name, entry, operandsOf(`${entry} ${name}`, RECORDED_CALLS, draws)),
      ),
    );
  }

  describe.runIf(officialRom)(`${entry} is within a digit of the official ROM's`, () => {
    test.each(Object.entries(ranges))("%s", async (name, draws) => {
      const operands = operandsOf(`more of ${entry} ${name}`, CALLS_WITH_A_ROM, draws);
      const official = await resultsOf(entry, operands, officialRom);
      const ours = await resultsOf(entry, operands);
      const pairs = ours.map((result, i) => [result, official[i]]);
      expect(pairs.filter(([one, other]) => !isWithinADigit(one, other))).toEqual([]);
    });
  });
}

for (const entry of ["POLY", "POLYX"]) {
  const tables = { line: [2, -1], cubic: [0.3, -1.7, 0, 0.9] };
  recordedCases(
    entry,
    Object.entries(tables).map(([name, terms]) => {
      const memory = [terms.length - 1, ...terms.map(registerOf).flatMap(packed)];
      const operands = operandsOf(name, RECORDED_CALLS, [sized(-8, 8)]);
      return recorded(
        `a ${name}`,
        entry,
        operands.map((given) => ({ ...given, memory })),
      );
    }),
  );
}

recordedCases("FPWR", [
  recorded(
    "takes its power from memory",
    "FPWR",
    [3, -2, 0.5, 0].map((power) => ({ arg: registerOf(-5), memory: packed(registerOf(power)) })),
  ),
]);

test("a polynomial of degree 0 is its constant", async () => {
  const operands = [{ fac: registerOf(3), memory: [0, ...packed(registerOf(7))] }];
  expect(await resultsOf("POLY", operands)).toEqual(["7"]);
  expect(await resultsOf("POLYX", operands)).toEqual(["21"]);
});

test("SQR gives the true root's first 33 bits, up to the largest number", async () => {
  const calculator = await Calculator.on();
  const make = new OperandMaker("roots");
  const largest = [0xff, 0xff, 0xff, 0xff, 0xff, 0];
  const numbers = Array.from({ length: 300 }, () => make.number().with(5, 0));
  for (const fac of [largest, ...numbers.filter(([exponent]) => exponent > 0)]) {
    const [exponent] = fac;
    const root = calculator.call("SQR", { fac }).fac.replace("+", "");
    expect(parseInt(root.slice(0, 2), 16)).toBe(Math.ceil(exponent / 2) + 64);
    const bits = BigInt(`0x${root.slice(2)}`) >> 7n;
    const square = BigInt(Buffer.from(fac).readUInt32BE(1)) << BigInt(34 - (exponent % 2));
    expect([bits ** 2n <= square, square < (bits + 1n) ** 2n]).toEqual([true, true]);
  }
});

test("the root of a perfect square is exact", async () => {
  const x16 = await freshPrompt();
  const printed = x16.enter("FOR N=0 TO 65535 STEP 97:C=C-(SQR(N*N)-N=0):NEXT:PRINT C");
  expect(printed).toContain(" 676");
});

test("a huge whole power of -1 has the sign of its last bit", async () => {
  const x16 = await freshPrompt();
  expect(x16.enter("PRINT STR$((-1)^2147483649);STR$((-1)^1E10)")).toContain("-1 1");
});

basicCases("functions", {
  "powers of two": `FOR N=0 TO 31:PRINT INT(2^N);:NEXT
    FOR N=-127 TO 126 STEP 11:PRINT 2^N;:NEXT`,
  "whole powers, to the bit": `1 DIM T(76),S(60):FOR N=-38 TO 38:T(N+38)=10^N:NEXT
    2 FOR X=-30 TO 30:S(X+30)=X^2:PRINT INT(X^3);:NEXT
    RUN`,
  "zero and negative bases": `PRINT 0^0;0^-1;0^2;(-3)^0;(-2)^3;(-2)^-3;(-2)^4;(-1)^257
    PRINT (-2)^.5
    PRINT (-8)^(1/3)
    PRINT 2^127
    PRINT 2^-128`,
  "square roots": `FOR N=0 TO 40:PRINT SQR(N*N);:NEXT
    PRINT SQR(2);SQR(3);SQR(.01);SQR(1E10);SQR(1E-20)
    PRINT SQR(-1)`,
  "the ends of LOG and EXP": `PRINT LOG(1);LOG(2);LOG(1E38);EXP(0);EXP(1);EXP(88);EXP(-88);EXP(-89)
    PRINT LOG(0)
    PRINT LOG(-1)
    PRINT EXP(88.03)`,
  "right angles": `P=4*ATN(1):FOR N=-4 TO 4:PRINT SIN(N*P/2);COS(N*P/2);:NEXT
    PRINT TAN(0);TAN(P/4);TAN(P);SIN(1E-10);SIN(1E9);SIN(1E38);ATN(1E38);ATN(-1)
    PRINT TAN(P/2)
    PRINT TAN(-P/2)
    FOR N=-3 TO 3:PRINT TAN(P/2+N*1E-9);:NEXT`,
});
