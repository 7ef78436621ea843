import binaryen from "assemblyscript/binaryen";
import { expect, test } from "vitest";
import { shortenDispatch } from "../../../scripts/wasm/shorten-dispatch.ts";

const add = (amount) => `(local.set $sum (i32.add (local.get $sum) (i32.const ${amount})))`;

/** Two turns of a loop, with a switch whose default is a switch on `second`. */
function moduleOf(second) {
  const module = binaryen.parseText(`(module
    (func $assembly/cpu/cpu/Cpu<B>#run (export "run") (param $opcode i32) (result i32)
      (local $sum i32) (local $turns i32)
      (loop $head
        (if (i32.le_u (local.tee $turns (i32.add (local.get $turns) (i32.const 1))) (i32.const 2))
          (then
            (block $end
              (block $rest
                (block $b (block $a (br_table $a $rest $rest $b $rest (local.get $opcode)))
                  ${add(1)} (br $end))
                ${add(10)} (br $end))
              (block $restEnd
                (block $d
                  (block $c
                    (br_table $c $d $d $d $restEnd (i32.sub (local.get ${second}) (i32.const 2))))
                  ${add(100)} (br $restEnd))
                ${add(1000)}))
            (br $head))))
      (local.get $sum)))`);
  return module.emitText();
}

function results(text) {
  const module = new WebAssembly.Module(binaryen.parseText(text).emitBinary());
  const { run } = new WebAssembly.Instance(module).exports as { run: (opcode: number) => number };
  return Array.from({ length: 8 }, (_, opcode) => run(opcode));
}

test("each case is reached by one table, and goes straight back to the loop's head", () => {
  const text = shortenDispatch(moduleOf("$opcode"));
  expect(text).toContain("(br_table $a $restEnd $c $b $d $d $restEnd\n");
  expect(text).not.toMatch(/\(br \$(end|restEnd)\)/);
  expect(results(text)).toEqual([2, 0, 200, 20, 2000, 2000, 0, 0]);
});

test("a second switch on something else keeps its own table", () => {
  const text = moduleOf("$turns");
  expect(results(shortenDispatch(text))).toEqual(results(text));
});

test("fails when there is no run loop", () => {
  expect(() => shortenDispatch("(module\n)\n")).toThrow("no run loop");
});
