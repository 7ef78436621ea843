import { describe, expect, test } from "vitest";
import { Layer, Reg, VeraRig, Video } from "./rig.ts";

function noisyRig() {
  const vera = new VeraRig();
  let seed = 1;
  for (let i = 0; i < vera.vram.length; i++) {
    seed = Math.imul(seed, 1664525) + 1013904223;
    vera.vram[i] = (seed >>> 24) & (seed >>> 16);
  }
  return vera;
}

/** One pixel of a layer, worked out in the plainest way. */
function modelPixel(vram, { config, mapBase, tileBase, hscroll, vscroll }, x, y) {
  const bpp = 1 << (config & 3);
  const valueAt = (pixel) => {
    const byte = vram[((tileBase >> 2) * 2048 + ((pixel * bpp) >> 3)) % vram.length];
    return (byte >> (8 - bpp - ((pixel * bpp) % 8))) & ((1 << bpp) - 1);
  };
  const shifted = (value, offset) =>
    bpp > 1 && value > 0 && value < 16 ? value | (offset << 4) | (config & 8 ? 0x80 : 0) : value;
  if (config & 4) return shifted(valueAt(y * (tileBase & 1 ? 640 : 320) + x), hscroll >> 8);

  const [width, height] = [tileBase & 1 ? 16 : 8, tileBase & 2 ? 16 : 8];
  const [columns, rows] = [32 << ((config >> 4) & 3), 32 << (config >> 6)];
  [x, y] = [(x + hscroll) % (columns * width), (y + vscroll) % (rows * height)];
  const cell = Math.floor(y / height) * columns + Math.floor(x / width);
  const [low, high] = [0, 1].map((i) => vram[(mapBase * 512 + cell * 2 + i) % vram.length]);
  if (bpp === 1) {
    const set = valueAt((low * height + (y % height)) * width + (x % width));
    return config & 8 ? set * high : set ? high & 15 : high >> 4;
  }
  const column = high & 4 ? width - 1 - (x % width) : x % width;
  const row = high & 8 ? height - 1 - (y % height) : y % height;
  return shifted(valueAt(((low + (high & 3) * 256) * height + row) * width + column), high >> 4);
}

const modelRow = (vram, settings, y) =>
  Array.from({ length: 640 }, (_, x) => modelPixel(vram, settings, x, y));

function setLayer(vera, base, { config, mapBase, tileBase, hscroll, vscroll }) {
  vera.write(base, config, mapBase, tileBase, hscroll, hscroll >> 8, vscroll, vscroll >> 8);
}

describe("layer formats", () => {
  const vera = noisyRig();

  // The low four bits are those of CONFIG, and the next two the tile size.
  test.each(Array.from({ length: 64 }, (_, i) => i))(
    "format %i matches a plain model",
    (format) => {
      const settings = {
        config: (format & 15) | (((format * 7 + (format >> 4)) & 15) << 4),
        mapBase: 255 - format,
        tileBase: ((63 - format) << 2) | (format >> 4),
        hscroll: (format * 1237 + 5) & 0xfff,
        vscroll: (format * 2741 + 9) & 0xfff,
      };
      const second = format % 3 === 0;
      vera.show(second ? Video.L1 : Video.L0);
      setLayer(vera, second ? Reg.L1 : Reg.L0, settings);
      const picture = vera.picture();
      for (const y of [0, 5, 250, 479])
        expect(picture.row(y)).toEqual(modelRow(vera.vram, settings, y));
    },
  );
});

test("with T256C, pixel 5 of a 4 bpp tile at palette offset 2 is $A5", () => {
  const vera = new VeraRig();
  vera.show(Video.L0);
  vera.write(Reg.L0, 0x0a, 0x80, 0);
  vera.poke(0, 0x50);
  vera.poke(0x10000, 0, 0x20);
  expect(vera.picture().row(0, 0, 2)).toEqual([0xa5, 0]);
});

describe("writes while the beam moves", () => {
  const before = { config: 0x52, mapBase: 0x40, tileBase: 3, hscroll: 0, vscroll: 0 };

  function changeOnLine100(x, register, value) {
    const vera = noisyRig();
    vera.show(Video.L0);
    setLayer(vera, Reg.L0, before);
    vera.finishFrame();
    vera.goTo(100, x);
    vera.write(Reg.L0 + register, value);
    const picture = vera.finishFrame();
    const rowFor = (changes, y) => modelRow(vera.vram, { ...before, ...changes }, y);
    return { picture, rowFor };
  }

  test("scrolling after a line is rendered shows two lines down", () => {
    const { picture, rowFor } = changeOnLine100(700, Layer.VSCROLL, 50);
    expect(picture.row(101)).toEqual(rowFor({}, 101));
    expect(picture.row(102)).toEqual(rowFor({ vscroll: 50 }, 102));
  });

  test("scrolling while a line is rendered splits the line below at a pair of tiles", () => {
    const { picture, rowFor } = changeOnLine100(300, Layer.VSCROLL, 50);
    expect(picture.row(100)).toEqual(rowFor({}, 100));
    const [left, right] = [rowFor({}, 101), rowFor({ vscroll: 50 }, 101)];
    expect(picture.row(101)).toEqual([...left.slice(0, 320), ...right.slice(320)]);
  });

  test("a layer enabled in mid-line gets through only part of the line below", () => {
    const vera = noisyRig();
    vera.show();
    setLayer(vera, Reg.L0, before);
    vera.finishFrame();
    vera.goTo(100, 500);
    vera.bank(0, 0, Video.VGA | Video.L0);
    const picture = vera.finishFrame();
    expect(picture.row(101, 0, 280)).toEqual(modelRow(vera.vram, before, 101).slice(0, 280));
    expect(picture.row(101, 300, 340)).toEqual(Array(340).fill(0));
    expect(picture.row(102)).toEqual(modelRow(vera.vram, before, 102));
  });

  test("the scroll within a tile waits for the next line to be rendered", () => {
    const { picture, rowFor } = changeOnLine100(50, Layer.HSCROLL, 5);
    expect(picture.row(101)).toEqual(rowFor({}, 101));
    expect(picture.row(102)).toEqual(rowFor({ hscroll: 5 }, 102));
  });
});
