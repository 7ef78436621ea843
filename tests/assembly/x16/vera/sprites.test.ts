import { describe, expect, test } from "vitest";
import { Irq, Reg, VeraRig, Video } from "./rig.ts";

const SOLID = 0x4000;
const BITMAP_8BPP = 0x07;

/** Sprites are shown, and `SOLID` holds an image that is all colour 1. */
function spriteRig(planes = 0) {
  const vera = new VeraRig();
  vera.show(Video.SPRITES | planes);
  vera.vram.fill(0x11, SOLID, SOLID + 2048);
  return vera;
}

describe("drawing", () => {
  test("the palette offset moves only colours 1 to 15 of an 8 bpp sprite", () => {
    const vera = spriteRig();
    vera.poke(0, 0x05, 0x40, 0x00, 0x90);
    vera.sprite(0, { bpp: 8, palette: 2 });
    expect(vera.picture().row(0, 0, 4)).toEqual([0x25, 0x40, 0x00, 0x90]);
  });

  const shapes = [4, 8].flatMap((bpp) => [8, 16, 32, 64].map((width) => ({ bpp, width })));
  test.each(shapes)("flips mirror a sprite of $bpp bpp, $width wide", ({ bpp, width }) => {
    const vera = spriteRig();
    vera.poke(0, ...Array.from({ length: 512 }, (_, i) => (i * 37 + (i >> 3)) & 0xff));
    for (const flips of [0, 1, 2]) vera.sprite(flips, { bpp, width, flips, x: 3, y: flips * 8 });
    const picture = vera.picture();
    const row = picture.row(1, 3, width);
    const bytes = vera.bytes((width * bpp) / 8, (width * bpp) / 8);
    expect(row).toEqual(bpp === 8 ? bytes : bytes.flatMap((byte) => [byte >> 4, byte & 15]));
    expect(picture.row(8 + 1, 3, width)).toEqual(row.toReversed());
    expect(picture.row(16 + 6, 3, width)).toEqual(row);
  });

  test("positions wrap at 1024, so a sprite can hang off the top left", () => {
    const vera = spriteRig();
    vera.sprite(0, { address: SOLID, x: 1024 - 5, y: 1024 - 6 });
    const picture = vera.picture();
    expect(picture.row(0, 0, 4)).toEqual([1, 1, 1, 0]);
    expect(picture.column(0, 0, 3)).toEqual([1, 1, 0]);
  });

  test.each([
    [0, [0, 0x70, 0x90, 0x90]],
    [1, [1, 0x70, 0x90, 0x90]],
    [2, [1, 1, 0x90, 0x90]],
    [3, [1, 1, 1, 1]],
  ])("Z depth %i takes its place among the layers", (z, expected) => {
    const vera = spriteRig(Video.L0 | Video.L1);
    vera.write(Reg.L0, BITMAP_8BPP, 0, 0);
    vera.write(Reg.L1, BITMAP_8BPP, 0, 1 << 2);
    vera.poke(0, 0, 0x70, 0, 0x70);
    vera.poke(0x800, 0, 0, 0x90, 0x90);
    vera.sprite(0, { address: SOLID, z });
    expect(vera.picture().row(0, 0, 4)).toEqual(expected);
  });

  test("the deeper sprite is behind, and at equal depth the later one", () => {
    const vera = spriteRig();
    vera.sprite(0, { address: SOLID, z: 2, palette: 1 });
    vera.sprite(1, { address: SOLID, z: 2, palette: 2, x: 4 });
    vera.sprite(2, { address: SOLID, z: 3, palette: 3, x: 10 });
    const picture = vera.picture();
    expect([7, 8, 10].map((x) => picture.at(x, 0))).toEqual([0x11, 0x21, 0x31]);
  });
});

describe("collisions", () => {
  function statusAfter(first, second, planes = Video.SPRITES) {
    const vera = spriteRig();
    vera.bank(0, 0, Video.VGA | planes);
    vera.sprite(0, { address: SOLID, y: 20, ...first });
    vera.sprite(1, { address: SOLID, y: 20, ...second });
    vera.finishFrame();
    return vera.read(Reg.ISR) & (0xf0 | Irq.SPRCOL);
  }

  test.each([
    ["overlap in shared groups", { groups: 7 }, { groups: 13, x: 7 }, 0x50 | Irq.SPRCOL],
    ["only touch", { groups: 7 }, { groups: 7, x: 8 }, 0],
    ["share no group", { groups: 1 }, { groups: 2 }, 0],
    ["overlap where one is transparent", { groups: 1 }, { groups: 1, address: 0 }, 0],
    ["overlap right of the screen", { groups: 1, x: 636 }, { groups: 1, x: 640 }, 0],
    ["overlap left of the screen", { groups: 1, x: 1020 }, { groups: 1, x: 1016 }, 0],
  ])("sprites that %s", (_, first, second, expected) => {
    expect(statusAfter(first, second)).toBe(expected);
  });

  test("sprites collide while they are not shown", () => {
    expect(statusAfter({ groups: 8 }, { groups: 8 }, 0)).toBe(0x80 | Irq.SPRCOL);
  });

  test("the groups last for a frame, and the flag until it is cleared", () => {
    const vera = spriteRig();
    for (const index of [0, 1]) vera.sprite(index, { address: SOLID, y: 20, groups: 1 });
    vera.write(Reg.IEN, Irq.SPRCOL);
    vera.finishFrame();
    vera.sprite(1, { z: 0 });
    vera.finishFrame();
    expect([vera.read(Reg.ISR) >> 4, vera.irq]).toEqual([0, true]);
    vera.write(Reg.ISR, Irq.SPRCOL);
    expect(vera.irq).toBe(false);
  });
});

describe("the time limit", () => {
  /** How much of a row of 80 sprites, 8 pixels each, gets drawn. */
  function pixelsDrawn(planes, bpp) {
    const vera = spriteRig(planes);
    vera.write(Reg.L0, BITMAP_8BPP, 0, 0x80);
    vera.write(Reg.L1, BITMAP_8BPP, 0, 0x80);
    for (let i = 0; i < 80; i++) vera.sprite(i, { address: SOLID, bpp, x: i * 8 });
    return vera.picture().row(0).indexOf(0);
  }

  test("a line holds what fits in 798 ticks", () => {
    // A sprite takes 3 ticks to start, 2 for each word, and 1 for each pixel.
    expect(pixelsDrawn(0, 4)).toBe(61 * 8);
    expect(pixelsDrawn(0, 8)).toBe(53 * 8);
  });

  test("layers take VRAM first, and leave time for fewer", () => {
    expect(pixelsDrawn(Video.L0 | Video.L1, 8)).toBeLessThan(53 * 8);
  });
});
