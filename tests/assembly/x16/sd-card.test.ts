import { expect, test } from "vitest";
import { bareX16, runCycles } from "../../support/machines.ts";
import { program } from "../../support/program.ts";
import { sdCardImage } from "../../support/x16-media.ts";
import { runBare } from "./board-rig.ts";

async function insert(sdCard) {
  const machine = await bareX16(program("wai"), 0x800, { sdCard });
  machine.write(0x9f3f, [1]);
  const swap = (byte) => {
    machine.write(0x9f3e, [byte]);
    runCycles(machine, 12);
    return machine.peek(0x9f3e);
  };
  const receive = (count) => Array.from({ length: count }, () => swap(0xff));
  const command = (number, argument = 0, extra = 0) => {
    [0x40 | number, argument >>> 24, argument >> 16, argument >> 8, argument, 0x95].forEach(swap);
    return receive(2 + extra).slice(1);
  };
  return { machine, swap, receive, command };
}

test("the card starts up as an SDHC card does", async () => {
  const { command } = await insert(sdCardImage());
  expect(command(0)).toEqual([1]);
  expect(command(8, 0x1aa, 4)).toEqual([1, 0, 0, 1, 0xaa]);
  expect([command(55), command(41)]).toEqual([[1], [0]]);
  expect(command(58, 0, 1)).toEqual([0, 0xc0]);
  expect(command(63)).toEqual([4]);
  expect(command(17, 4096)).toEqual([0x40]);
});

test("a written sector reads back, leaves the image alone, and is undone by a restore", async () => {
  const image = sdCardImage();
  const { machine, command, receive, swap } = await insert(image);
  const data = Array.from({ length: 512 }, (_, i) => (i * 7) & 0xff);
  command(41);
  const before = machine.snapshot();
  command(24, 3);
  [0xfe, ...data, 0, 0].forEach(swap);
  expect(receive(1)[0] & 0x1f).toBe(5);
  command(18, 2);
  expect(receive(2 * 515).slice(515, -2)).toEqual([0xfe, ...data]);
  expect(image[3 * 512 + 1]).toBe(0);
  expect(machine.board.sdCard.contents()[3 * 512 + 1]).toBe(7);
  machine.restore(before);
  expect(machine.board.sdCard.changed).toBe(false);
});

test("SPI is busy for 16 of VERA's clocks, and with no card reads $FF", async () => {
  const machine = await runBare("lda #1; sta $9f3f; sta $9f3e; ldx $9f3f; ldy $9f3f; lda $9f3e");
  expect(machine.registers).toMatchObject({ x: 0x81, y: 0x01, a: 0xff });
});
