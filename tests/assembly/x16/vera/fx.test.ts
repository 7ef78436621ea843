import { describe, expect, test } from "vitest";
import { PALETTE, Reg, VeraRig } from "./rig.ts";

const Fx = {
  LINE: 1,
  POLYGON: 2,
  AFFINE: 3,
  NIBBLES: 4,
  HOP: 8,
  CYCLING: 0x10,
  FILL: 0x20,
  WRITE: 0x40,
  TRANSPARENT: 0x80,
};
const STEP_4 = 0x30;
const STEP_320 = 0xe0;

function withFx(control, cache = [0, 0, 0, 0]) {
  const vera = new VeraRig();
  vera.bank(2, 0, control);
  vera.bank(6, 0, ...cache);
  return vera;
}

const repeat = (count, action) => Array.from({ length: count }, action);

/** The addresses that ADDR1 takes as DATA1 is written. */
function trail(vera, count) {
  return repeat(count, () => (vera.write(Reg.DATA1, 1), vera.address(1)));
}

describe("writes", () => {
  test("4-bit mode writes one nibble and steps by nibbles", () => {
    const vera = withFx(Fx.NIBBLES);
    vera.point(0, 0, 0x06);
    for (const value of [0x12, 0x34, 0x56, 0x78]) vera.write(Reg.DATA0, value);
    expect(vera.bytes(0, 3)).toEqual([0x02, 0x36, 0x70]);
  });

  test("a transparent write skips zero", () => {
    const vera = withFx(Fx.TRANSPARENT);
    vera.poke(0, 9, 9);
    vera.point(0, 0);
    for (const value of [0, 5]) vera.write(Reg.DATA0, value);
    expect(vera.bytes(0, 2)).toEqual([9, 5]);
  });

  test.each([
    ["all of the aligned word", 0, 0x00, [0x10, 0x00, 0x03, 0x44]],
    ["the nibbles that the mask leaves", 0, 0b00_01_11_10, [0xe0, 0xee, 0x0e, 0x44]],
    ["opaque bytes", Fx.TRANSPARENT, 0xff, [0x10, 0xee, 0x03, 0x44]],
    ["opaque nibbles", Fx.TRANSPARENT | Fx.NIBBLES, 0xff, [0x1e, 0xee, 0xe3, 0x44]],
    ["one byte four times", Fx.CYCLING, 0x00, [0x10, 0x10, 0x10, 0x10]],
  ])("a cache write stores %s", (_, control, mask, expected) => {
    const vera = withFx(Fx.WRITE | control, [0x10, 0x00, 0x03, 0x44]);
    vera.poke(4, 0xee, 0xee, 0xee, 0xee);
    vera.point(0, 6);
    vera.write(Reg.DATA0, mask);
    expect(vera.bytes(4, 4)).toEqual(expected);
  });

  test("the palette gets plain bytes whatever FX_CTRL says", () => {
    const vera = withFx(Fx.WRITE | Fx.NIBBLES, [1, 2, 3, 4]);
    vera.point(0, PALETTE);
    vera.write(Reg.DATA0, 0x5a);
    expect(vera.bytes(PALETTE, 2)).toEqual([0x5a, 0]);
  });

  test.each([
    [STEP_4, [2, 5, 6, 9]],
    [STEP_320, [2, 321, 322, 641]],
  ])("the 16-bit hop alternates with step %i", (step, expected) => {
    const vera = withFx(Fx.HOP);
    vera.point(1, 1, step);
    expect(trail(vera, 4)).toEqual(expected);
  });
});

describe("the cache", () => {
  test.each([
    ["bytes", 0, 0x00, 0x10, 4, 0x78563412],
    ["bytes within one pair", 0, 0x09, 0x10, 4, 0x78560000],
    ["nibbles", Fx.NIBBLES, 0x00, 0x04, 6, 0x00563412],
  ])("reads fill it with %s", (_, control, mult, step, reads, expected) => {
    const vera = withFx(Fx.FILL | control);
    vera.bank(2, 3, mult);
    vera.poke(0, 0x12, 0x34, 0x56, 0x78);
    vera.point(0, 0, step);
    repeat(reads, () => vera.read(Reg.DATA0));
    expect(vera.state.struct("vera.fx").cache).toBe(expected);
  });

  test("the multiplier is signed, and adds to or subtracts from the accumulator", () => {
    const vera = withFx(Fx.WRITE, [0xfd, 0xff, 0xe8, 0x03]); // -3 and 1000
    const result = () => {
      vera.point(0, 0);
      vera.write(Reg.DATA0, 0);
      return Buffer.from(vera.bytes(0, 4)).readInt32LE();
    };
    vera.bank(2, 3, 0x10);
    expect(result()).toBe(-3000);
    vera.bank(2, 3, 0x50);
    expect(result()).toBe(-6000);
    vera.write(Reg.CTRL, 6 << 1);
    vera.read(Reg.DC + 1);
    expect(result()).toBe(-9000);
    vera.bank(2, 3, 0x30);
    expect(result()).toBe(-3000);
    vera.write(Reg.CTRL, 6 << 1);
    vera.read(Reg.DC);
    expect(result()).toBe(3000);
  });
});

describe("the helpers", () => {
  test.each([
    [0, 0x20],
    [Fx.LINE, 0x100],
    [Fx.POLYGON, 0x100],
    [Fx.AFFINE, 0x20],
  ])("in mode %i, writing an increment's high byte leaves the fraction at %i", (mode, fraction) => {
    const vera = withFx(mode);
    vera.bank(5, 0, 0x10, 0x10);
    vera.bank(3, 0, 0, 0, 0, 0);
    const { xPosition, yPosition } = vera.state.struct("vera.fx");
    expect([xPosition, yPosition]).toEqual([fraction, fraction]);
  });

  test("a line steps sideways when its fraction carries", () => {
    const vera = withFx(Fx.LINE);
    vera.point(0, 0, STEP_320);
    vera.point(1, 0);
    vera.bank(3, 0, 0x80, 0); // A quarter
    expect(trail(vera, 7)).toEqual([1, 322, 323, 324, 325, 646, 647]);
  });

  test("a polygon's rows start at the left edge and report their length", () => {
    const vera = withFx(Fx.POLYGON);
    vera.point(0, 0, STEP_320);
    vera.bank(3, 0, 0x00, 0x7f, 0x00, 0x04); // Half of -1 and of 4 a row
    vera.bank(4, 0, 50, 0, 60, 0);
    vera.write(Reg.CTRL, 5 << 1);
    const rows = repeat(2, () => {
      vera.read(Reg.DATA1);
      const row = [vera.address(1), vera.read(Reg.DC + 2), vera.read(Reg.DC + 3)];
      vera.read(Reg.DATA0);
      return row;
    });
    // Lengths of 12 and 17.
    expect(rows).toEqual([
      [50, (2 << 5) | (12 << 1), 2],
      [320 + 49, 0x80 | (1 << 5) | (1 << 1), 4],
    ]);
  });

  test("a 2-bit polygon pokes one pixel of the cache into a byte", () => {
    const vera = withFx(Fx.POLYGON | Fx.NIBBLES, [0b00_10_00_00, 0, 0, 0]);
    vera.poke(0x12, 0xff);
    vera.point(1, 0x10);
    vera.bank(2, 1, 1);
    vera.write(Reg.CTRL, 1);
    vera.write(Reg.ADDR_L, 0xfe);
    vera.write(Reg.DATA1, 1 << 6);
    expect([vera.vram[0x12], vera.address(1)]).toEqual([0b11_10_11_11, 0x12]);
  });

  test.each([
    ["repeats", 0, [0x47, 0x83, 0x87, 0x43, 0x47]],
    ["clips to tile 0", 2, [0x47, 0x83, 0x87, 0x03, 0x07]],
  ])("an affine walk across a map of 2 by 2 %s", (_, clip, expected) => {
    const vera = withFx(Fx.AFFINE);
    vera.poke(0x800, ...repeat(192, (_, i) => i));
    vera.poke(0x1000, 1, 2, 0, 0);
    vera.bank(2, 1, (1 << 2) | clip, 2 << 2);
    vera.bank(3, 0, 0, 8, 0, 0); // Four texels a read
    vera.bank(4, 0, 7, 0, 0, 0);
    expect(repeat(5, () => vera.read(Reg.DATA1))).toEqual(expected);
  });
});
