import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Debugger, finish } from "../../../web/debugger/index.ts";
import { Timeline } from "../../../web/emulator/timeline/index.ts";
import { debugGame, debugVcs, debugX16, placeOf, run, where } from "./support.ts";

function writerOf(debug, place) {
  const write = finish(debug.lastWrite(placeOf(debug, place)));
  return write?.by ? debug.names.point(write.by).label : write;
}

function rgbAt(machine, x, y) {
  const { pixels, width } = machine.frame();
  return [...pixels.subarray((y * width + x) * 4).subarray(0, 3)];
}

describe("the last writer", () => {
  test("is found long after, in its own bank, even if it changed nothing", async () => {
    const debug = await debugX16(`lda #1 | sta $00 | sta $a000 | same: sta $a000 | inc $00
      other: sta $a000 | lda #$11 | sta $9f22 | stz $9f23 | video: sta $9f23 | wait: wai | bra wait`);
    finish(debug.stepFrame(70));
    const places = ["1:$a000", "ram:$2000", "$a000", "vram:$10001", "3:$a000", "vram:$10002"];
    const writers = places.map((place) => writerOf(debug, place));
    expect(writers).toEqual(["same", "same", "other", "video", undefined, undefined]);
    run(debug, "why vram:$10001");
    expect(where(debug)).toBe("video");
  });

  test("may be an edit, or a write through a mirror", async () => {
    const debug = await debugVcs("ldx #$90 | txs | push: pha | wait: jmp wait");
    finish(debug.stepFrame(2));
    expect(writerOf(debug, "$90")).toBe("push");
    for (const steps of [0, 1, 10_000]) {
      const cycle = debug.machine.cycles;
      const value = debug.machine.peek(0x90) ^ 1;
      debug.write(placeOf(debug, "$90"), [value]);
      finish(debug.step(steps));
      expect(writerOf(debug, "ram:$10")).toEqual({ cycle, address: 0x10, value });
    }
  });

  test.each([
    ["$20..$21", "$21", 0x21],
    ["2:$a000..$a00f", "2:$a007", 0xa007],
    ["2:$a000..$a00f", "ram:$4007", 0xa007],
    ["$a000..$a00f", "$a007", 0xa007],
    ["ram:$1ff0..$200f", "$a007", 0x2007],
    ["vram:$100..$1ff", "vram:$180", 0x180],
    ["nvram:0..7", "nvram:3", 3],
    ["VERA_DC_HSCALE..VERA_DC_BORDER", "VERA_DC_BORDER", 0x9f2c],
  ])("of %s is an edit of %s, even one that changes nothing", async (range, place, address) => {
    const debug = await debugX16("lda #1 | sta $00 | sta $20 | sta $a000 | wait: bra wait");
    finish(debug.step(9));
    for (const steps of [3, 0, 50_000]) {
      const cycle = debug.machine.cycles;
      run(debug, `poke ${place} 7`);
      finish(debug.step(steps));
      expect(run(debug, `who ${range}`).data.write).toEqual({ cycle, address, value: 7 });
      finish(debug.step());
    }
  });

  test("is not an edit of another bank, and may be one made before any time has passed", async () => {
    const debug = await debugX16("lda #1 | sta $00 | mine: sta $a001 | inc $00 | wait: bra wait");
    finish(debug.step(9));
    run(debug, "poke $a001 1");
    finish(debug.step());
    expect(run(debug, "who 1:$a000..$a001").text).toMatch(/^1:\$A001: \$01 was written .* mine/);

    const fresh = new Debugger(new Timeline(debug.machine));
    run(fresh, "poke $31 5");
    expect(run(fresh, "who $30..$31").data.write).toMatchObject({ address: 0x31, value: 5 });
  });

  test("of a range may be the loading of a file that covers only its end", async () => {
    const debug = await debugGame("solitaire");
    finish(debug.runTo("start"));
    const { address, value, cycle, by } = run(debug, "who $07f0..$0801").data.write;
    expect([address, value]).toEqual([0x801, debug.machine.peek(0x801)]);
    expect(debug.names.point(by).source.file).toMatch(/^firmware/);
    expect(run(debug, "who $0801").data.write.cycle).toBe(cycle);
  });
});

test("on the X16, the bytes said to draw a pixel give the colour that VERA drew", async () => {
  const debug = await debugX16("wait: wai | bra wait");
  const { machine } = debug;
  const bytes = (length) => fc.uint8Array({ minLength: length, maxLength: length });
  const scene = fc.record({
    layers: bytes(14),
    sprites: bytes(32),
    planes: fc.integer({ min: 1, max: 7 }),
    scale: fc.constantFrom(128, 64, 51),
    inset: fc.nat(12),
    points: fc.array(fc.tuple(fc.nat(159), fc.nat(119)), { minLength: 6, maxLength: 6 }),
  });
  const poke = (place, values) => debug.write(placeOf(debug, place), [...values]);
  poke("vram:$1fa00", Array.from({ length: 256 }, (_, i) => [i, 5]).flat());
  const objects = new Set();
  fc.assert(
    fc.property(fc.noBias(scene), ({ layers, sprites, planes, scale, inset, points }) => {
      // Large sprites, near the corner that is sampled.
      poke(
        "vram:$1fc00",
        sprites.map(
          (byte, i) => [byte, byte, byte & 31, 0, byte & 31, 0, byte, byte | 0xf0][i % 8],
        ),
      );
      poke("VERA_DC_VIDEO", [(planes << 4) | 1, scale, scale, 77, ...layers]);
      poke("VERA_CTRL", [2]);
      poke("VERA_DC_VIDEO", [inset, 160, inset, 240]);
      poke("VERA_CTRL", [0]);
      finish(debug.stepFrame(2));
      for (const [x, y] of points) {
        const { object, sources } = finish(debug.explainPixel(x, y));
        const [low, high] = sources.at(-1).bytes;
        expect(rgbAt(machine, x, y)).toEqual([high & 15, low >> 4, low & 15].map((n) => n * 17));
        objects.add(object.replace(/sprite \d+/, "sprite"));
      }
    }),
    { numRuns: Number(process.env.BEAM65_RUNS ?? 14), endOnFailure: true },
  );
  expect([...objects]).toEqual(expect.arrayContaining(["layer 0", "layer 1", "sprite", "border"]));
});

test("on the 2600, a pixel leads to the object and to the write that shaped it", async () => {
  const debug = await debugVcs(`
    frame: lda #2 | sta 0 | sta 2 | sta 2 | sta 2 | lda #0 | sta 0 | sta $0d | sta $0f
           lda #$1e | sta 6 | colour: sta 8 | lda #1 | sta $25 | sta 2 | sta $10
           lda #$ff | shown: sta $1b | sta $1c | lda #0 | sta $1b | ldx #250
    line:  sta 2 | lda #$ff | left: sta $0e | ldy #6 | pause: dey | bne pause | lda #$f0 | right: sta $0e
           dex | bne line | sta 2 | jmp frame`);
  finish(debug.stepFrame(3));
  const end = debug.machine.cycles;
  const trail = (x, source = 1) => {
    debug.seek(end);
    const { object, sources } = run(debug, `pixel ${x} 50`).data;
    run(debug, `pixel ${x} 50 ${source}`);
    return [object, sources[source - 1].label, sources[source - 1].bytes[0], where(debug)];
  };
  expect(trail(20)).toEqual(["playfield", "PF1", 0xff, "left"]);
  expect(trail(100)).toEqual(["playfield", "PF1", 0xf0, "right"]);
  expect(trail(100, 2)).toEqual(["playfield", "COLUPF", 0x1e, "colour"]);
  expect(trail(5)).toEqual(["player 0", "GRP0", 0xff, "shown"]);
  expect(trail(120)[0]).toBe("background");

  // Each of these starts at the write before, from where another frame is the last.
  const writeOf = (source) => run(debug, `pixel 100 50 ${source}`).data.write;
  const fromTheEnd = [2, 1, 2].map((source) => (debug.seek(end), writeOf(source)));
  debug.seek(end);
  expect([2, 1, 2].map(writeOf)).toEqual(fromTheEnd);
});

test("in Solitaire, a card's pixel leads to the code that drew it", async () => {
  const debug = await debugGame("solitaire");
  finish(debug.stepFrame(120));
  expect(run(debug, "pixel 200 170").data.sources[0].label).toBe("map entry");
  expect(run(debug, "pixel 200 170 1").data.location.source.file).toBe("video.s");
  expect(debug.inspect.callStack().map(({ label }) => label)).toContainEqual(
    expect.stringMatching(/^draw_pile/),
  );
});

test("in Big Dig, running backwards finds the write to a cell of the board", async () => {
  const debug = await debugGame("bigdig");
  finish(debug.stepFrame(60));
  const value = debug.inspect.evaluate("[board+30]");
  run(debug, "watch board+30");
  expect(finish(debug.reverse()).hit.value).toBe(value);
  expect(debug.inspect.status().location.source.file).toBe("board.s");
  expect(debug.inspect.disassemble(debug.names.here, 1)[0].mnemonic).toBe("sta");
});
