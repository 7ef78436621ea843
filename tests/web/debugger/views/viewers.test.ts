import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { finish } from "../../../../web/debugger/index.ts";
import { EventField } from "../../../../web/debugger/views/events.ts";
import { VIEWS } from "../../../../web/debugger/views/index.ts";
import { debugVcs, debugX16 } from "../support.ts";

const sheet = (debug, title: string, chosen = {}, point = undefined) =>
  VIEWS.sheet(debug, title, { chosen, point });
const row = ({ sections }, title: string, name: string) =>
  sections
    .find((section) => section.title === title)
    .rows.find(([first]) => first === name)
    .slice(1);

function rgbAt({ pixels, width }, x: number, y: number) {
  const at = (y * width + x) * 4;
  return (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2];
}

const grid = (size: number, step: number) =>
  Array.from({ length: size * size }, (_, i) => [(i % size) * step, Math.floor(i / size) * step]);

describe("the X16's viewers", () => {
  // VRAM powers on as noise, which exercises every tile, flip and palette offset.
  const idle = () => debugX16("spin: bra spin");

  test("a layer's picture is what VERA draws, in every depth, tile size and mode", async () => {
    const debug = await idle();
    const { machine } = debug;
    machine.write(0x9f29, [0x21]);
    fc.assert(
      fc.property(fc.nat(15), fc.nat(255), fc.nat(255), (config, mapBase, tileBase) => {
        machine.write(0x9f34, [config, mapBase, tileBase]);
        machine.runFrames(2);
        const { picture } = sheet(debug, "Layers", { Layer: 1 });
        const colours = (image) => grid(33, 7).map(([x, y]) => rgbAt(image, x, y));
        expect(colours(picture)).toEqual(colours(machine.frame()));
      }),
      { numRuns: 40 },
    );
  });

  test("the largest map is reduced, and the window on it wraps", async () => {
    const debug = await idle();
    debug.machine.write(0x9f2d, [0xf2, 0, 0x03, 0x00, 0x0f]);
    const { picture } = sheet(debug, "Layers");
    expect([picture.width, picture.height]).toEqual([1024, 1024]);
    const windows = picture.marks.filter(({ kind }) => kind === "window");
    expect(windows.map(({ x, width }) => [x, width])).toEqual([
      [960, 64],
      [0, 96],
    ]);
  });

  test("a sprite is drawn as VERA draws it, and its attributes are decoded", async () => {
    const debug = await idle();
    const { machine } = debug;
    machine.write(0x1fc00 + 5 * 8, [0x00, 0x02, 100, 0, 50, 0, 0x0d, 0xf3], "vram");
    machine.write(0x9f29, [0x41]);
    machine.runFrames(2);
    const sprites = sheet(debug, "Sprites");
    expect(row(sprites, "Sprite 5", "Position")).toEqual(["100, 50"]);
    expect(row(sprites, "Sprite 5", "Image")).toMatchObject([{ text: "$04000", length: 2048 }]);
    expect(grid(64, 1).map(([x, y]) => rgbAt(sprites.picture, x + 2, y + 2))).toEqual(
      grid(64, 1).map(([x, y]) => rgbAt(machine.frame(), x + 100, y + 50)),
    );
  });

  test("a click chooses a tile or a colour", async () => {
    const debug = await idle();
    debug.machine.write(0x9f2d, [0x02, 0, 0x08]);
    debug.machine.write(0x1fa00 + 35 * 2, [0x5c, 0x0a], "vram");
    expect(row(sheet(debug, "Tiles", {}, { x: 17, y: 9 }), "Tile 34", "Data")).toMatchObject([
      { text: "$01440" },
    ]);
    expect(row(sheet(debug, "Palette", {}, { x: 3, y: 2 }), "Colour 35 ($23)", "RGB")).toEqual([
      { colour: 0xaa55cc, text: "$A5C" },
    ]);
  });

  test("both sound chips name concert A", async () => {
    const debug = await debugX16("lda #$2a | sta $9f40 | lda #$4a | sta $9f41 | spin: bra spin");
    debug.machine.write(0x1f9c0 + 4, [0x9d, 0x04, 0xff, 0x80], "vram");
    debug.runFrame();
    const sound = sheet(debug, "Sound");
    expect(row(sound, "PSG", "1").slice(3)).toEqual(["triangle", 0, "440.0", "A4"]);
    expect(row(sound, "YM2151", "2")[0]).toEqual({ flag: false, text: "A4" });
  });
});

describe("the 2600's viewers", () => {
  const kernel = (setUp: string) => `
    start: ldx #$2c | lda #0
    clear: sta $00,x | dex | bpl clear
           lda #$1e | sta $06 | sta $08 | ${setUp}
    frame: lda #2 | sta $00 | sta $02 | sta $02 | sta $02 | lda #0 | sta $00 | ldx #0
    line:  sta $02 | dex | bne line | jmp frame`;

  test.each([
    ["P0", "sta $10 | lda #$80 | sta $1b"],
    ["P0", "sta $10 | lda #$80 | sta $1b | lda #7 | sta $04"],
    ["M0", "sta $12 | lda #2 | sta $1d"],
    ["BL", "sta $14 | lda #2 | sta $1f"],
  ])("%s's X and colour are where and how it is drawn (%s)", async (name, show) => {
    const debug = await debugVcs(kernel(`sta $02 | ldx #7 | wait: dex | bne wait | ${show}`));
    finish(debug.stepFrame(3));
    const frame = debug.machine.frame();
    const column = Array.from({ length: 160 }, (_, x) => rgbAt(frame, x, 100)).findIndex(Boolean);
    for (let step = 0; step < 12; step++) {
      const [{ colour }, , x] = row(sheet(debug, "TIA"), "Objects", name);
      expect([x, colour]).toEqual([column, rgbAt(frame, column, 100)]);
      finish(debug.step());
    }
  });

  test("the playfield's shape is as it is drawn", async () => {
    const debug = await debugVcs(
      kernel("lda #$30 | sta $0d | lda #$c5 | sta $0e | sta $0f | lda #1 | sta $0a"),
    );
    finish(debug.stepFrame(3));
    const drawn = Array.from({ length: 40 }, (_, i) =>
      rgbAt(debug.machine.frame(), i * 4, 100) ? 1 : 0,
    );
    expect(row(sheet(debug, "TIA"), "Playfield", "Shape")).toEqual([{ bits: drawn.join("") }]);
  });

  test("the beam's picture is new above the beam, and dimmed below", async () => {
    const debug = await debugVcs(kernel("lda #$0e | sta $09"));
    finish(debug.stepFrame(3));
    const white = rgbAt(debug.machine.frame(), 80, 100);
    debug.write({ space: "cpu", address: 0x09, bank: -1 }, [0x44]);
    finish(debug.stepScanline(100));
    const { picture } = sheet(debug, "Beam");
    expect(picture.marks).toMatchObject([{ kind: "beam", y: 100 }]);
    expect(rgbAt(picture, 100, 99)).toBe(debug.machine.board.rgbOf(0x44));
    expect(rgbAt(picture, 100, 101) & 0xff).toBe(((white & 0xff) >> 2) + 0x18);
  });

  test("the event view holds one frame's writes wherever the beam is", async () => {
    const debug = await debugVcs(kernel("nop"));
    finish(debug.stepFrame(3));
    finish(debug.stepScanline(100));
    const { records, names, groups } = VIEWS.events(debug);
    const numbers = [...new Int32Array(records.buffer)];
    const written = numbers.filter((_, i) => i % EventField.Count === EventField.Name);
    expect(written.filter((index) => names[index].name === "WSYNC")).toHaveLength(259);
    expect(names.map(({ group }) => groups[group])).toEqual(["Sync", "Sync"]);
  });
});
