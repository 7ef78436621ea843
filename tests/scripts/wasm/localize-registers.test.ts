import { expect, test } from "vitest";
import { localizeRegisters } from "../../../scripts/wasm/localize-registers.ts";

const REG = "$assembly/cpu/registers/Reg";

const RUN = ` (func $run (param $0 i32) (result i32)
  (local $1 i32)
  (global.set ${REG}.cycle (i64.const 0))
  (global.set ${REG}.counter (global.get ${REG}.a))
  (global.set ${REG}.counterBank (i32.const 0))
  (global.get ${REG}.counter)
 )
`;
const OTHER = ` (func $other (result i32)
  (global.get ${REG}.a)
 )
`;

function moduleOf(...functions) {
  return `(module
 (global ${REG}.cycle (mut i64) (i64.const 0))
 (global ${REG}.counter (mut i32) (i32.const 0))
 (global ${REG}.counterBank (mut i32) (i32.const 0))
 (global ${REG}.a (mut i32) (i32.const 0))
${functions.join("")})
`;
}

test("makes locals of the clock and the program counter, and of nothing else", () => {
  const localized = ` (func $run (param $0 i32) (result i32)
  (local ${REG}.cycle i64)
  (local ${REG}.counter i32)
  (local $1 i32)
  (local.set ${REG}.cycle (i64.const 0))
  (local.set ${REG}.counter (global.get ${REG}.a))
  (global.set ${REG}.counterBank (i32.const 0))
  (local.get ${REG}.counter)
 )
`;
  expect(localizeRegisters(moduleOf(RUN, OTHER))).toBe(moduleOf(localized, OTHER));
});

test.each([
  [
    "the registers have moved",
    moduleOf(RUN).replaceAll("cpu/", "core/"),
    /Reg.cycle or .*Reg.counter$/,
  ],
  ["one is renamed", moduleOf(RUN).replaceAll("Reg.cycle", "Reg.clock"), /called \S+Reg.cycle$/],
  ["no function uses them", moduleOf(OTHER), /no function/],
  ["functions cannot be told apart", moduleOf(RUN).replace(" (func", "(func"), /no function/],
  ["the body is laid out differently", moduleOf(RUN.replaceAll("\n  ", "\n\t")), /no place.*\$run/],
  [
    "a function reads one that it has not loaded",
    moduleOf(RUN, OTHER.replace("Reg.a", "Reg.counter")),
    /@inline.*\$other/,
  ],
])("fails when %s", (_, text, message) => {
  expect(() => localizeRegisters(text)).toThrow(message);
});
