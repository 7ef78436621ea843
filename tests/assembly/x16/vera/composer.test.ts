import { describe, expect, test } from "vitest";
import { FRAME, NTSC_LINE, PALETTE, Reg, VeraRig, Video } from "./rig.ts";

const BORDER = 0xee;
const range = (length, value) => Array.from({ length }, (_, i) => value(i));

/** Layer 0 is a bitmap 640 wide, in which each pixel has the colour `colorAt(x, y)`. */
function bitmapRig(colorAt) {
  const vera = new VeraRig();
  vera.show(Video.L0);
  vera.write(Reg.L0, 0x07, 0, 1);
  vera.bank(0, 3, BORDER);
  for (let i = 0; i < 640 * 200; i++) vera.vram[i] = colorAt(i % 640, Math.floor(i / 640));
  return vera;
}

describe("scaling and the border", () => {
  test.each([0, 1, 51, 64, 128, 200, 255])("HSCALE %i steps in 128ths from HSTART", (scale) => {
    const vera = bitmapRig((x) => 1 + (x % 199));
    vera.bank(0, 1, scale);
    vera.bank(1, 0, 3, 150);
    const expected = range(640, (x) => {
      if (x < 12 || x >= 600) return BORDER;
      const column = ((x - 12) * scale) >> 7;
      return column < 640 ? 1 + (column % 199) : 0;
    });
    expect(vera.picture().row(7)).toEqual(expected);
  });

  test("VSCALE steps in 128ths from VSTART", () => {
    const vera = bitmapRig((_, y) => y);
    vera.bank(0, 2, 51);
    vera.bank(1, 2, 5, 200);
    const expected = range(480, (y) => (y < 10 || y >= 400 ? BORDER : ((y - 10) * 51) >> 7));
    expect(vera.picture().column(9)).toEqual(expected);
  });

  test("the layers' line counter stops outside the active area when VSTOP moves", () => {
    const vera = bitmapRig((_, y) => y);
    vera.bank(1, 3, 25);
    vera.finishFrame();
    vera.goTo(99, 700);
    vera.bank(1, 3, 240);
    const picture = vera.finishFrame();
    expect(picture.column(0, 49, 2)).toEqual([49, BORDER]);
    expect(picture.column(0, 101, 2)).toEqual([51, 52]);
  });
});

describe("changes in mid-line", () => {
  test("a palette write shows from the pixel under the beam", () => {
    const vera = bitmapRig(() => 1);
    vera.finishFrame();
    vera.goTo(20, 333);
    vera.poke(PALETTE + 2, 0xbc, 0x0a);
    const picture = vera.finishFrame();
    expect(picture.row(20)).toEqual(range(640, (x) => (x < 333 ? 1 : 0xabc)));
    expect([picture.at(639, 19), picture.at(0, 21)]).toEqual([1, 0xabc]);
    expect(vera.finishFrame().at(0, 0)).toBe(0xabc);
  });

  test("so does a new border colour", () => {
    const vera = bitmapRig(() => 1);
    vera.bank(1, 3, 0);
    vera.finishFrame();
    vera.goTo(20, 101);
    vera.bank(0, 3, 7);
    expect(vera.finishFrame().row(20)).toEqual(range(640, (x) => (x < 101 ? BORDER : 7)));
  });
});

describe("output modes", () => {
  const fieldOf = (vera) => vera.read(Reg.DC) >> 7;

  function inMode(mode) {
    const vera = bitmapRig((_, y) => y);
    vera.bank(0, 0, mode | Video.L0);
    vera.picture();
    return vera;
  }

  test("the default palette has the documented colours", () => {
    const vera = new VeraRig();
    vera.bank(1, 1, 0);
    const colors = [1, 6, 31, 255].map((index) => {
      vera.bank(0, 0, Video.VGA, 128, 128, index);
      return vera.picture().at(0, 0);
    });
    expect(colors).toEqual([0xfff, 0x00a, 0xfff, 0xf0b]);
  });

  test("with the output off, frames are black", () => {
    expect(inMode(0).picture().column(0)).toEqual(range(480, () => 0));
  });

  test.each([
    ["VGA", Video.VGA, FRAME],
    ["interlaced", Video.NTSC, 262.5 * NTSC_LINE],
    ["240p", Video.RGB | Video.P240, 263 * NTSC_LINE],
  ])("%s frames come at their own rate", (_, mode, ticks) => {
    const vera = inMode(mode);
    const start = vera.tick;
    vera.picture();
    expect(vera.tick - start).toBe(2 * ticks);
  });

  test("interlace weaves each field into the last", () => {
    const vera = inMode(Video.RGB);
    expect(vera.finishFrame().column(0, 0, 200)).toEqual(range(200, (y) => y));
    vera.vram.fill(0xff);
    vera.chip.refreshVera();
    const rows = vera.finishFrame().column(0, 10, 2);
    expect(rows).toEqual(fieldOf(vera) ? [10, 0xff] : [0xff, 11]);
  });

  test("240p shows each field alone, and they alternate", () => {
    const vera = inMode(Video.RGB | Video.P240);
    const fields = range(2, () => [vera.finishFrame().column(0, 10, 4), fieldOf(vera)]);
    expect(fields).toContainEqual([[10, 10, 12, 12], 0]);
    expect(fields).toContainEqual([[11, 11, 13, 13], 1]);
  });

  test("disabling chroma makes NTSC grey, and leaves RGB in colour", () => {
    const greenIn = (mode) =>
      inMode(mode | Video.MONO)
        .picture()
        .at(0, 0xc0);
    expect([greenIn(Video.NTSC), greenIn(Video.RGB)]).toEqual([0x777, 0x0c0]);
  });

  test("the frame in which the timing changes is black", () => {
    const vera = inMode(Video.VGA);
    vera.goTo(200);
    vera.bank(0, 0, Video.RGB | Video.P240 | Video.L0);
    expect([vera.finishFrame().at(0, 100), vera.finishFrame().at(0, 100) & ~1]).toEqual([0, 100]);
  });

  test("switching between VGA and NTSC cannot hold frames back", () => {
    const vera = new VeraRig();
    for (; vera.tick < 10 * FRAME; vera.tick += 500) {
      const vgaBlankIsNear = Math.abs((vera.tick % FRAME) - 384_000) < 2000;
      vera.bank(0, 0, vgaBlankIsNear ? Video.NTSC : Video.VGA);
    }
    expect(vera.frames.latest().number).toBeGreaterThanOrEqual(4);
  });
});
