/** The marks that no ordinary step or access leaves, each in a case where it has only one source. */

import { describe, expect, test } from "vitest";
import { Mark, MARKED_BANK_SIZE } from "../../../abi/probe.ts";
import { Marks } from "../../../web/emulator/timeline/marks.ts";
import { Guest } from "../../../web/emulator/x16/guest.ts";
import { bareX16, runCycles } from "../../support/machines.ts";
import { bootPlain } from "../../support/vcs.ts";
import { program } from "./support.ts";

const run = (machine) => runCycles(machine, 2000);
const inBank = (bank: number, offset: number) => Mark.Banked + bank * MARKED_BANK_SIZE + offset;
const guestOf = (machine) => new Guest(machine.core, machine.state);

function expectMark(machine, act: (machine) => void, first: number) {
  const { exports, memory } = machine.core;
  exports.startFootprints();
  machine.run(machine.cycles + 1);
  exports.collectFootprint();
  act(machine);
  const marks = Marks.at(memory.buffer, exports.collectFootprint());
  // `Mark.Anything` crosses even an empty trail.
  expect(marks.crosses([])).toBe(first === Mark.Anything);
  expect(marks.crosses([{ first, count: 1 }])).toBe(true);
}

describe("an X16 marks", () => {
  const boot = (source = "") => bareX16(program("65c02", 0x800, `${source} | end: bra end`).bytes);
  const FILL = `lda #$10 | sta $9f22 | stz $9f20 | stz $9f21 | ${"stz $9f23 | ".repeat(8)}`;
  const CACHE = "lda #4 | sta $9f25 | lda #$40 | sta $9f29";
  const PORT = "stz $9f22 | stz $9f21 | lda #8 | sta $9f20";

  test.each([
    ["the slot that TXS leaves", "ldx #$80 | txs | ldx #$40 | txs", Mark.Write + 0x180],
    ["a RAM bank that it maps", "lda #7 | sta $00", Mark.RamBank + 7],
    ["a ROM bank that it maps", "lda #7 | sta $01", Mark.RomBank + 7],
    ["the RAM bank that was mapped already", "", Mark.RamBank],
    ["the ROM bank that was mapped already", "", Mark.RomBank],
    ["a write in its bank", "lda #7 | sta $00 | sta $a005", inBank(7, 5)],
    ["a read of VRAM", `${PORT} | lda $9f23`, Mark.HiddenRead + 8],
    ["all that the FX cache writes", `${PORT} | ${CACHE} | stz $9f23`, Mark.HiddenWrite + 11],
    ["each step of a run of stores", FILL, Mark.Execute + 0x80b + 6 * 3],
    ["each byte that such a run writes", FILL, Mark.HiddenWrite + 6],
  ])("%s", async (_, source, mark) => expectMark(await boot(source), run, mark));

  test.each([
    ["low RAM", "cpu", 0x1234, Mark.Write + 0x1234],
    ["the RAM window", "cpu", 0xa005, inBank(0, 5)],
    ["a RAM bank", "ram", 0x4005, inBank(2, 5)],
    ["a RAM bank, with its number", "ram", 0x4005, Mark.RamBank + 2],
    ["a ROM bank", "rom", 0x8005, Mark.Write + 0xc005],
    ["a ROM bank, with its number", "rom", 0x8005, Mark.RomBank + 2],
    ["VRAM", "vram", 5, Mark.HiddenWrite + 5],
  ])("an edit of %s", async (_, space, address, mark) =>
    expectMark(await boot(), (machine) => machine.write(address, [1], space), mark),
  );

  test.each([0x180, 0x140])("each slot of an edit of the stack pointer: %i", async (slot) => {
    const machine = await boot("ldx #$80 | txs");
    run(machine);
    const edit = () => machine.send({ type: "register", name: "sp", value: 0x40 });
    expectMark(machine, edit, Mark.Write + slot);
  });

  test("each byte of a loaded block", async () => {
    const load = (machine) => {
      Object.assign(guestOf(machine).cpu, { x: 0, y: 0x40, p: 0 });
      guestOf(machine).deliverBlock(new Uint8Array(100));
    };
    expectMark(await boot(), load, Mark.Write + 0x4000 + 99);
  });

  test("the slot to which the host returns", async () => {
    const serve = (machine) => {
      guestOf(machine).cpu.sp = 0x80;
      machine.core.exports.returnFromSubroutine();
    };
    expectMark(await boot(), serve, Mark.Write + 0x182);
  });

  test("a reset as anything", async () => {
    const reset = (machine) => {
      for (const down of [true, false]) machine.send({ type: "button", name: "reset", down });
      run(machine);
    };
    expectMark(await boot(), reset, Mark.Anything);
  });
});

describe("a 2600 marks", () => {
  function boot(source = "") {
    const image = new Uint8Array(28 * 1024);
    image.set(program("6502", 0xf200, `${source} | end: jmp end`).bytes, 0x200);
    image.set([0x00, 0xf2], 0xffc);
    return bootPlain(image, { scheme: "FA2" });
  }

  test.each([
    ["the slot that LAS leaves", "ldx #$f0 | txs | las $f200,y", Mark.Write + 0x1f0],
    ["the slot that TAS leaves", "ldx #$f0 | txs | ldy #0 | tas $0280,y", Mark.Write + 0x1f0],
    ["a write to the cartridge's RAM", "sta $f005", Mark.HiddenWrite + 5],
    [
      "what the cartridge puts there itself",
      "lda #1 | sta $f0ff | bit $fff4",
      Mark.HiddenWrite + 5,
    ],
  ])("%s", async (_, source, mark) => expectMark(await boot(source), run, mark));

  test("the branch of a skipped wait for the timer, wherever in a turn the run ends", async () => {
    for (let cycles = 100; cycles < 107; cycles++) {
      const machine = await boot("lda #99 | sta $296 | wait: lda $284 | bne wait");
      expectMark(machine, () => runCycles(machine, cycles), inBank(0, 0x1208));
    }
  });

  test("an edit as anything", async () =>
    expectMark(await boot(), (machine) => machine.write(0x90, [1]), Mark.Anything));
});
