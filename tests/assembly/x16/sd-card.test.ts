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

test("SPI is busy for a while, and with no card reads $FF", async () => {
  const machine = await runBare("lda #1; sta $9f3f; sta $9f3e; ldx $9f3f; ldy $9f3f; lda $9f3e");
  expect(machine.registers).toMatchObject({ x: 0x81, y: 0x01, a: 0xff });
});

/** What `read` gives `cycles` after a read of SPI_DATA starts a swap, at each phase of the clocks. */
async function afterAutoTransmit(cycles: number, read: string) {
  const pad = { 4: "", 6: "nop;", 7: "bit $22;", 8: "nop; nop;" }[cycles];
  // A turn of the loop takes an odd number of cycles, so eight turns meet all eight phases.
  const odd = cycles % 2 ? "" : "bit $22;";
  const machine = await runBare(
    `lda #5; sta $9f3f; ldx #7; loop: lda $9f3e; ${pad} lda ${read}; sta $30,x; ${odd} bit $22; dex; bpl loop`,
  );
  return new Set(machine.read(0x30, 8));
}

test.each([
  [4, 0x85],
  [6, 0x85],
  [7, 0x05],
  [8, 0x05],
])("%i cycles after a swap starts, SPI_CTRL always reads %i", async (cycles, control) => {
  expect(await afterAutoTransmit(cycles, "$9f3f")).toEqual(new Set([control]));
});

test("a byte read 6 cycles after its swap began sometimes lacks its last bit, but never after 7", async () => {
  async function atEveryPhase(pad: string) {
    const bytes = new Set();
    for (let phase = 0; phase < 8; phase++) {
      const machine = await runBare(`${"bit $22;".repeat(phase)} sta $9f3e; ${pad}; lda $9f3e`);
      bytes.add(machine.registers.a);
    }
    return bytes;
  }
  expect(await atEveryPhase("nop")).toEqual(new Set([0x7f, 0xff]));
  expect(await atEveryPhase("bit $22")).toEqual(new Set([0xff]));
});
