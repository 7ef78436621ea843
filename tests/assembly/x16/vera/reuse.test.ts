import fc from "fast-check";
import { expect, test } from "vitest";
import { FRAME, Layer, LINE, PALETTE, Reg, SPRITES, VeraRig, Video } from "./rig.ts";

const byte = fc.nat(255);
const layer = fc.constantFrom(Reg.L0, Reg.L1);
const sprite = fc.record({
  address: fc.nat(0xfff).map((n) => n * 32),
  x: fc.oneof(fc.nat(60), fc.integer({ min: 600, max: 1023 })),
  y: fc.oneof(fc.nat(60), fc.nat(1023)),
  z: fc.nat(3),
  groups: fc.nat(15),
  width: fc.constantFrom(8, 64),
  height: fc.constantFrom(8, 64),
});
const PLANES = Video.L0 | Video.L1 | Video.SPRITES;
const video = fc
  .tuple(fc.constantFrom(1, 1, 1, 1, Video.NTSC, Video.RGB | Video.P240), byte, byte)
  .map(([mode, some, more]) => mode | ((some | more) & PLANES));
const scale = fc.oneof(fc.constantFrom(64, 128, 128), byte);

/** Each is a method of `Subject`, with its arguments. */
const change = fc.oneof(
  fc.constant(["rest"]),
  fc.constant(["take"]),
  fc.constantFrom(["save"], ["restore"], ["retouch"]),
  fc.tuple(fc.constant("setLayer"), layer, fc.nat(6), byte),
  fc.tuple(
    fc.constant("scroll"),
    layer,
    fc.constantFrom(Layer.HSCROLL, Layer.VSCROLL),
    fc.integer({ min: -120, max: 120 }),
  ),
  fc.tuple(fc.constant("setComposer"), fc.constant(0), video),
  fc.tuple(fc.constant("setComposer"), fc.constantFrom(1, 2), scale),
  fc.tuple(fc.constant("setComposer"), fc.integer({ min: 3, max: 7 }), byte),
  fc.tuple(fc.constant("scribble"), fc.nat(0x1f000), byte),
  fc.tuple(fc.constant("scribbleOnMap"), layer, fc.nat(0x800), byte),
  fc.tuple(fc.constant("setColor"), fc.nat(31), byte),
  fc.tuple(fc.constant("setSprite"), fc.nat(5), sprite),
  fc.tuple(fc.constant("setIrqLine"), byte),
);
const story = fc.record({
  seed: fc.integer(),
  layers: fc.array(byte, { minLength: 14, maxLength: 14 }),
  steps: fc.array(fc.tuple(change, fc.oneof(fc.nat(3 * LINE), fc.nat(FRAME), fc.nat(8 * FRAME))), {
    minLength: 12,
    maxLength: 16,
  }),
});

/** Chance seldom moves a sprite within its block of 16 columns, or leaves one past the line's end. */
const RARE_STORY = {
  seed: 2,
  layers: Array(14).fill(0),
  steps: [
    ["setSprite", 0, { x: 17, y: 20 }],
    ["setSprite", 0, { x: 18, y: 20 }],
    ["setComposer", 1, 130],
    ["setSprite", 0, { x: 636, y: 20 }],
  ].map((change) => [change, 6 * FRAME]),
};

class Subject extends VeraRig {
  private saved;

  constructor({ seed, layers }) {
    super();
    this.chip.powerOnVera(seed);
    this.write(Reg.L0, ...layers);
    this.setComposer(0, Video.VGA | PLANES);
    this.save();
  }

  /** Goes on to `end`, or to the end of the frame if that is sooner, in steps of at most `stride`. */
  runTowards(end, stride = FRAME, afterStep = () => {}) {
    const { number } = this.frames.peekLatest();
    while (this.tick < end && this.frames.peekLatest().number === number) {
      this.tick = Math.min(end, this.tick + stride, Number(this.chip.nextVeraEvent()));
      this.chip.advanceVera(this.now);
      afterStep();
    }
  }

  rest() {}

  take() {
    this.frames.takeToRead();
  }

  save() {
    this.saved = [this.tick, this.state.region.slice()];
  }

  restore() {
    this.tick = this.saved[0];
    this.state.region.set(this.saved[1]);
    this.chip.refreshVera();
  }

  retouch() {
    this.frames.retouch(new Uint8Array(Math.min(this.frames.peekLatest().pixels.length, 50_000)));
  }

  setLayer(base, register, value) {
    this.write(base + register, value);
  }

  scroll(base, register, distance) {
    const position = this.read(base + register) + (this.read(base + register + 1) << 8) + distance;
    this.write(base + register, position, position >> 8);
  }

  setComposer(register, value) {
    this.bank(register >> 2, register & 3, value);
  }

  scribble(address, value) {
    this.poke(address, ...Array(300).fill(value));
  }

  scribbleOnMap(base, offset, value) {
    this.scribble((this.read(base + Layer.MAPBASE) * 512 + offset) % 0x1f000, value);
  }

  setColor(offset, value) {
    this.poke(PALETTE + offset, value);
  }

  setSprite(index, settings) {
    this.sprite(index, settings);
  }

  setIrqLine(line) {
    this.write(Reg.IRQLINE, line);
    this.write(Reg.ISR, 0xff);
  }
}

/** Plays the steps on each subject. `run` takes them all to the end of a frame or a wait. */
function tell(subjects, steps, run) {
  for (const [[name, ...args], wait] of [[["rest"], 6 * FRAME], ...steps]) {
    for (const subject of subjects) subject[name](...args);
    for (const end = subjects[0].tick + wait; subjects[0].tick < end;) run(end);
  }
}

const isSame = (a, b) => Buffer.compare(a, b) === 0;

test("a chip that reuses lines and rows draws what one that forgets them draws", () => {
  let repeated = 0;
  fc.assert(
    fc.property(story, (settings) => {
      const [reusing, forgetting] = [new Subject(settings), new Subject(settings)];
      reusing.frames.findRepeats();
      // Frames that are held are not compared, so each repeat is on the chip's word alone.
      for (const { frames } of [reusing, forgetting]) frames.hold(settings.seed % 2 === 0);
      let last = { picture: -1, pixels: undefined };
      tell([reusing, forgetting], settings.steps, (end) => {
        reusing.runTowards(end);
        forgetting.runTowards(end, LINE, () => forgetting.chip.refreshVera());
        forgetting.frames.retouch(new Uint8Array(0));
        const { picture, pixels } = reusing.frames.peekLatest();
        expect(isSame(pixels, forgetting.frames.peekLatest().pixels), "pixels").toBe(true);
        expect(isSame(reusing.state.region, forgetting.state.region), "state").toBe(true);
        if (picture === last.picture) {
          expect(isSame(pixels, last.pixels), "a repeat").toBe(true);
          repeated++;
        } else {
          last = { picture, pixels: pixels.slice() };
        }
      });
    }),
    { numRuns: 25, examples: [[RARE_STORY]], endOnFailure: true },
  );
  expect(repeated).toBeGreaterThan(100);
});

test("in a run that is not seen, registers read the same and frames end at the same ticks", () => {
  fc.assert(
    fc.property(story, (settings) => {
      const subjects = [new Subject(settings), new Subject(settings)];
      const [seen, unseen] = subjects;
      const observe = (vera) => ({
        tick: vera.tick,
        frames: vera.frames.peekLatest().number,
        registers: Array.from({ length: 0x1b }, (_, register) => vera.chip.peekVera(register)),
        collisions: vera.state.struct("vera.spriteUnit").collisions,
      });
      unseen.chip.setUnseen(1);
      tell(subjects, settings.steps, (end) => {
        for (const subject of subjects) subject.runTowards(end);
        expect(observe(unseen)).toEqual(observe(seen));
      });

      unseen.chip.setUnseen(0);
      unseen.state.region.set(seen.state.region);
      unseen.chip.refreshVera();
      const [a, b] = subjects.map((vera) => (vera.picture(), vera.picture().pixels));
      expect(isSame(a, b)).toBe(true);
    }),
    { numRuns: 15, endOnFailure: true },
  );
});

/** The rows that the next frame draws, found by marking each one in the back buffer. */
function rowsDrawn(vera) {
  const back = vera.frames.partDrawn();
  const alphas = Array.from({ length: 480 }, (_, row) => row * 640 * 4 + 3);
  for (const at of alphas) back[at] = 0;
  vera.finishFrame();
  return alphas.flatMap((at, row) => (back[at] ? [row] : ((back[at] = 255), [])));
}

test("only the rows that change are drawn, and a frame with none is a repeat", () => {
  const vera = new VeraRig();
  vera.frames.findRepeats();
  vera.frames.hold(true);
  vera.vram.fill(0x11, 0, 32);
  vera.show(PLANES);
  vera.sprite(0, { y: 100 });
  for (let i = 0; i < 6; i++) vera.finishFrame();
  expect(rowsDrawn(vera)).toEqual([]);
  expect(vera.frames.peekLatest().repeats).toBeGreaterThan(0);

  vera.poke(SPRITES + 2, 50);
  expect(rowsDrawn(vera)).toEqual([100, 101, 102, 103, 104, 105, 106, 107]);
  expect(vera.frames.peekLatest().repeats).toBe(0);
});
