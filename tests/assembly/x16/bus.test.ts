import { describe, expect, test } from "vitest";
import { Stop } from "../../../web/emulator/core.ts";
import { bareX16 } from "../../support/machines.ts";
import { program } from "../../support/program.ts";
import { cartridgeFile } from "../../support/x16-media.ts";
import { runBare } from "./board-rig.ts";

const AIM_PORT = "stz $9f25; lda #$00; sta $9f20; lda #$10; sta $9f21; sta $9f22";

describe("VERA's data port sees the 65C02's true bus cycles", () => {
  const fill = (machine) => machine.write(0x1000, [10, 20, 30, 40], "vram");

  test("INC reads twice and then writes", async () => {
    const machine = await runBare(`${AIM_PORT}; inc $9f23`, {}, fill);
    expect([...machine.read(0x1000, 4, "vram")]).toEqual([10, 20, 11, 40]);
    expect(machine.peek(0x9f20)).toBe(3);
  });

  test.each(["ldx #3; sta $9f20,x", "ldx #$20; stx $10; ldx #$9f; stx $11; ldy #3; sta ($10),y"])(
    "%s only writes",
    async (store) => {
      const machine = await runBare(`${AIM_PORT}; lda #99; ${store}`, {}, fill);
      expect([...machine.read(0x1000, 2, "vram"), machine.peek(0x9f20)]).toEqual([99, 20, 1]);
    },
  );
});

describe("banks", () => {
  test("each RAM bank keeps its own bytes", async () => {
    const machine = await runBare("ldx #0; next: stx $00; stx $a123; inx; bne next", {
      ramKb: 2048,
    });
    const banks = Array.from({ length: 256 }, (_, bank) => bank);
    expect(banks.map((bank) => machine.peek(bank * 0x2000 + 0x123, "ram"))).toEqual(banks);
  });

  test("a bank that is not fitted reads as open bus", async () => {
    const machine = await runBare(
      "lda #64; sta $00; stz $b234; ldx $b234; lda #9; sta $01; ldy $d000",
    );
    expect(machine.registers).toMatchObject({ x: 0xb2, y: 0xd0 });
  });

  test("an interrupt maps ROM bank 0, and $01 still reads as written", async () => {
    const machine = await runBare("lda #5; sta $01; brk; irq: ldx $01; ldy $c100");
    expect(machine.registers).toMatchObject({ x: 5, y: 0x6c });
    expect(machine.bankAt(0xc000)).toBe(0);
    machine.write(1, [5]);
    expect(machine.bankAt(0xc000)).toBe(5);
  });

  test("a cartridge's ROM cannot be written, and its RAM can", async () => {
    const cartridge = cartridgeFile([[1, 0x11], [2], [3, 0x33]]);
    const machine = await runBare("ldx #32; next: stx $01; inc $c000; inx; cpx #35; bne next", {
      cartridge,
    });
    expect([32, 33, 34].map((bank) => machine.peek(bank * 0x4000, "rom"))).toEqual([0x11, 1, 0x34]);
  });
});

describe("the I/O page", () => {
  test.each([
    ["$9f20", 0],
    ["$9f40", 3],
    ["$9f5f", 3],
    ["$9f60", 0],
    ["$9f9f", 0],
    ["$9fa0", 3],
    ["$9fff", 3],
  ])("an access to %s has %i wait states", async (address, waits) => {
    const plain = (await runBare("lda $1000; sta $1000")).cycles;
    expect((await runBare(`lda ${address}; sta ${address}`)).cycles - plain).toBe(2 * waits);
  });

  test("unmapped addresses read as $9F, and the YM2151 repeats up to $9F5F", async () => {
    const machine = await runBare("ldx $9f80; ldy $9fe0; sta $9f5e; sta $9f5f; lda $9f5d");
    expect(machine.registers).toMatchObject({ x: 0x9f, y: 0x9f, a: 0x80 });
  });

  test("x16emu's registers give a signature, count cycles and print", async () => {
    let printed = "";
    const source =
      "lda #$41; sta $9fbb; sta $9fb9; stz $9fb8; nop; lda $9fb8; ldx $9fbe; ldy $9fbf";
    const machine = await runBare(
      source,
      {},
      ({ board }) => (board.onOutput = (text) => (printed += text)),
    );
    expect(machine.registers).toMatchObject({ a: 9, x: 0x31, y: 0x36 });
    expect(printed).toBe("AUser debug 1: $41\n");
  });
});

test("reaching $FFFF switches the machine off until it is reset", async () => {
  const machine = await bareX16(program("inc $10; jmp $ffff"));
  machine.write(0x10, [0]);
  expect([machine.run(), machine.run()]).toEqual([Stop.Exit, Stop.Exit]);
  machine.send({ type: "button", name: "reset", down: true });
  machine.run();
  expect(machine.peek(0x10)).toBe(2);
});

test.each([4, 8, 10])("at %i MHz a frame has the right number of cycles", async (megahertz) => {
  const machine = await bareX16(program("wai"), 0x800, { megahertz });
  machine.runFrame();
  const start = machine.cycles;
  machine.runFrames(5);
  expect(machine.cycles - start).toBe((5 * 800 * 525 * megahertz) / 25);
});
