import { expect, test } from "vitest";
import { finish } from "../../../web/debugger/index.ts";
import { spellGoTo } from "../../../web/debugger/language/go-to.ts";
import { debugVcs, debugX16, placeOf, run, stateOf } from "./support.ts";

test.each([
  ["poke $c000 1", "$C000"],
  ["poke rom:5 1", "rom:$0005"],
  ["poke $bfff 1 2", "$C000"],
  ["asm $c000 nop", "0:$C000"],
])("%s is refused whole, and costs no history", async (line, where) => {
  const debug = await debugX16("loop: bra loop");
  finish(debug.step(20));
  finish(debug.back(10));
  const state = stateOf(debug.machine);
  expect(run(debug, line).data.error).toBe(`${where} cannot be written: there is no RAM there`);
  expect(stateOf(debug.machine)).toEqual(state);
  expect(debug.timeline.inPast).toBe(true);
});

test("the engine's own write to ROM is ignored, as the CPU's is", async () => {
  const debug = await debugX16("loop: bra loop");
  debug.write(placeOf(debug, "$c000"), [1]);
  expect(debug.machine.peek(0xc000)).toBe(0);
});

test("a 2600's cartridge can be patched, and a register that does not read back says so", async () => {
  const debug = await debugVcs("loop: jmp loop");
  expect(run(debug, "poke $f100 9").text).toBe("$F100  09");
  expect(run(debug, "poke COLUBK $82").data.remark).toMatch(
    /^\$82 was sent to COLUBK, but reading that address gives INPT1, \$/,
  );
});

test.each([
  ["sta $4321", undefined],
  ["lda #1", 'This leaves a stray $12 of "lda $1234" at $0802.'],
  ["nop", 'This leaves a stray $34 $12 of "lda $1234" at $0801.'],
  [".word 1, 2", 'This also overwrote "inx" at $0803.'],
  [
    ".byte 1, 2, 3, 4, 5",
    'This also overwrote "inx" at $0803 and "ldy #$07" at $0804. This leaves a stray $07 of "ldy #$07" at $0805.',
  ],
])("assembling %s over three bytes says how it fits", async (instruction, remark) => {
  const debug = await debugX16("lda $1234 | inx | ldy #7 | rts");
  const { data, text } = run(debug, `asm $800 ${instruction}`);
  expect([data.remark, text.split("\n")[1]]).toEqual([remark, remark]);
});

test.each([
  ["0801", "vram:$0801"],
  [" c000 ", "vram:$c000"],
  ["$10..1f", "vram:$10..$1f"],
  ["10:a000", "10:$a000"],
  ["ram:2000", "ram:$2000"],
  ["face", "::face"],
  ["score", "score"],
  ["main:add", "main:add"],
  ["score.s:52", "score.s:52"],
  ["score+10", "score+10"],
])("in a Go to box, %j means %s", (text, spelling) => {
  const scope = { isSpace: (name) => name === "ram", isSymbol: (name) => name === "face" };
  expect(spellGoTo(text, scope, "vram")).toBe(spelling);
});
