import { describe, expect, test } from "vitest";
import { bareX16, runCycles } from "../../../support/machines.ts";
import { PALETTE, Reg, VeraRig, Video } from "./rig.ts";

const STEPS = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 40, 80, 160, 320, 640];

describe("the data ports", () => {
  test.each([0, 1])("port %i steps by each increment, up and down", (port) => {
    const vera = new VeraRig();
    STEPS.forEach((step, increment) => {
      vera.point(port, 0x8000, increment << 4);
      vera.write(Reg.DATA0 + port, 1);
      expect(vera.address(port)).toBe(0x8000 + step);
      vera.point(port, 0x8000, (increment << 4) | 8);
      vera.read(Reg.DATA0 + port);
      expect(vera.address(port)).toBe(0x8000 - step);
    });
  });

  test("an address wraps at both ends of VRAM, and reads back", () => {
    const vera = new VeraRig();
    vera.point(0, 0, 0x18);
    vera.read(Reg.DATA0);
    expect([0, 1, 2].map((register) => vera.read(register))).toEqual([0xff, 0xff, 0x19]);
    vera.point(0, 0x1ffff);
    vera.read(Reg.DATA0);
    expect(vera.address(0)).toBe(0);
  });

  test("a read gives the byte fetched ahead, though the other port has changed it", () => {
    const vera = new VeraRig();
    vera.poke(0x100, 11);
    vera.point(0, 0x100, 0);
    vera.point(1, 0x100, 0);
    vera.write(Reg.DATA1, 22);
    expect([Reg.DATA1, Reg.DATA0, Reg.DATA0].map((port) => vera.read(port))).toEqual([22, 11, 22]);
  });

  test("INC on a port reads twice and then writes", async () => {
    // LDA #$10, STA ADDR_H, INC DATA0, BRA *
    const machine = await bareX16([0xa9, 0x10, 0x8d, 0x22, 0x9f, 0xee, 0x23, 0x9f, 0x80, 0xfe]);
    machine.write(0, [7, 7, 7, 7], "vram");
    runCycles(machine, 100);
    expect([...machine.read(0, 4, "vram")]).toEqual([7, 7, 8, 7]);
    expect(machine.peek(0x9f20)).toBe(3);
  });

  test("peeking changes nothing", () => {
    const vera = new VeraRig();
    vera.point(0, 5);
    vera.bank(2, 3, 0x10);
    vera.bank(6, 0, 2, 0, 3, 0);
    const before = Buffer.from(vera.state.region);
    for (let register = 0; register <= 0x1a; register++) vera.chip.peekVera(register);
    expect(before.equals(vera.state.region)).toBe(true);
  });
});

describe("the registers", () => {
  const readBank = (vera, dcsel) => {
    vera.write(Reg.CTRL, dcsel << 1);
    return [0, 1, 2, 3].map((i) => vera.read(Reg.DC + i));
  };

  test("DCSEL 63, and any write-only register, gives the version", () => {
    const vera = new VeraRig();
    expect(readBank(vera, 63)).toEqual([0x56, 48, 0, 1]);
    expect(readBank(vera, 3)).toEqual([0x56, 48, 0, 1]);
  });

  test("layer registers read back, with 12 bits of scroll", () => {
    const vera = new VeraRig();
    vera.write(Reg.L1, 0xf1, 0xf2, 0xf3, 0xf4, 0xf5, 0xf6, 0xf7);
    const values = Array.from({ length: 7 }, (_, i) => vera.read(Reg.L1 + i));
    expect(values).toEqual([0xf1, 0xf2, 0xf3, 0xf4, 0x05, 0xf6, 0x07]);
    expect(vera.read(Reg.L0)).toBe(0);
  });

  test("the reset in CTRL restores registers, palette and sprites, and keeps VRAM", () => {
    const vera = new VeraRig();
    vera.poke(0, ...Array(32).fill(0x11));
    vera.poke(PALETTE, 0xff, 0x0f);
    vera.sprite(0, {});
    vera.bank(0, 0, 0x71, 1, 2, 3);
    vera.bank(1, 0, 4, 5, 6, 7);
    vera.bank(2, 0, 0x44);
    vera.write(Reg.CTRL, 0x80);

    expect(readBank(vera, 0)).toEqual([0x08, 128, 128, 0]);
    expect(readBank(vera, 1)).toEqual([0, 160, 0, 240]);
    expect(readBank(vera, 2)[0]).toBe(0);
    expect(vera.bytes(0, 2)).toEqual([0x11, 0x11]);
    vera.bank(0, 0, Video.VGA | Video.SPRITES);
    expect(vera.picture().at(0, 0)).toBe(0x000);
  });
});
