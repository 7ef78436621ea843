import { describe, expect, test } from "vitest";
import { FlickerVerdict } from "../../../../web/runtime/video/flicker-verdict.ts";
import { Phosphor } from "../../../../web/runtime/video/phosphor.ts";
import { RecentFrames } from "../../../../web/runtime/video/recent-frames.ts";

const [WIDTH, HEIGHT] = [160, 96];
const grey = (level: number) => (0xff << 24) | (level * 0x010101);
const [BLACK, DIM, WHITE] = [grey(0), grey(80), grey(240)];

/** A scene draws frame `t` with `box(x, y, width, height, colour)`, over black. */
function frameOf(scene, t: number) {
  const words = new Int32Array(WIDTH * HEIGHT).fill(BLACK);
  scene(t, (x, y, width, height, colour = WHITE) => {
    for (let row = Math.floor(y); row < Math.floor(y) + height; row++) {
      for (let column = Math.floor(x); column < Math.floor(x) + width; column++)
        words[(row % HEIGHT) * WIDTH + (column % WIDTH)] = colour;
    }
  });
  const pixels = new Uint8Array(words.buffer);
  return { number: t, width: WIDTH, visibleTop: 0, visibleHeight: HEIGHT, pixels };
}

/** Returns the phosphor, and the last eight pictures that it showed. */
function play(scene, { frames = 120, isShown = (_t) => true, mode = "auto" } = {}) {
  const [recent, phosphor, shown] = [new RecentFrames(), new Phosphor(), []];
  phosphor.attach(new RecentFrames(recent.buffer));
  phosphor.mode = mode;
  for (let t = 1; t <= frames; t++) {
    const frame = frameOf(scene, t);
    recent.add(frame);
    if (!isShown(t)) continue;
    phosphor.watch(frame);
    if (t > frames - 8) shown.push(phosphor.glow(frame).slice());
  }
  return { flickers: phosphor.flickers.value, phosphor, shown };
}

const levelsAt = (shown, x: number, y: number) => [
  ...new Set(shown.map((picture) => picture[y * WIDTH + x] & 0xff)),
];
const times = (count: number, act) => Array.from({ length: count }, (_, i) => act(i));

describe.each([2, 3, 4])("on one frame in %i", (period) => {
  const flickering = {
    "a still sprite": (t, box) => t % period || box(40, 40, 8, 10),
    "a small ball": (t, box) => t % period || box(40, 40, 2, 2),
    "the whole screen": (t, box) => t % period || box(0, 0, WIDTH, HEIGHT),
    "a slow sprite": (t, box) => t % period || box(t / 3, 40, 8, 10),
    "a fast ball": (t, box) => t % period || box(2 * t, t / 2, 2, 2),
    "a sprite in a maze of its own colour": (t, box) => {
      times(6, (i) => box(0, 16 * i, WIDTH, 2));
      if (t % period === 0) box(t, 36, 8, 8);
    },
    "each of several like sprites": (t, box) => box(t + 40 * (t % period), 40, 8, 8),
    "each column of some text": (t, box) =>
      times(6, (i) => times(4, (row) => box(6 * (i * period + (t % period)), 2 * row, 3 + row, 1))),
  };
  test.each(Object.keys(flickering))("%s is flicker", (name) => {
    expect(play(flickering[name]).flickers).toBe(true);
  });

  test("a sprite is found, and shown steadily, by a page that gets only the other frames", () => {
    const isShown = (t) => t % period === 1;
    const { shown } = play(flickering["a still sprite"], { isShown });
    expect(levelsAt(shown, 42, 42)).toEqual([Math.round(240 / Math.sqrt(period))]);
  });

  test("a dark sprite on a bright ground is steady, and can still be seen", () => {
    const { shown } = play((t, box) => {
      box(0, 0, WIDTH, HEIGHT);
      if (t % period === 0) box(40, 40, 8, 8, BLACK);
    });
    expect(levelsAt(shown, 42, 42)).toEqual([Math.round(240 * Math.sqrt(1 - 1 / period))]);
    expect(levelsAt(shown, 0, 0)).toEqual([240]);
  });
});

describe.each([1 / 3, 2 / 3, 0.75, 1, 1.5, 2, 4])("at %f pixels a frame", (speed) => {
  const steady = {
    "a sprite": (t, box) => box(speed * t, 40, 8, 10),
    "a thin missile": (t, box) => box(speed * t, 40, 1, 8),
    "a striped sprite": (t, box) => times(8, (i) => box(speed * t, speed * t + 2 * i, 8, 1)),
    "a row of invaders": (t, box) => times(6, (i) => box(speed * t + 16 * i, 40, 8, 8)),
    "lines that scroll down": (t, box) => times(24, (i) => box(20, speed * t + 4 * i, 100, 1)),
    "bars that scroll across": (t, box) => times(20, (i) => box(speed * t + 8 * i, 20, 4, 40)),
  };
  test.each(Object.keys(steady))("%s is no flicker", (name) => {
    expect(play(steady[name]).flickers).toBe(false);
  });
});

const otherEffects = {
  "a ground that cycles through four colours": (t, box) => box(0, 0, 160, 96, grey(50 * (t % 4))),
  "a rolling rainbow": (t, box) => times(96, (y) => box(0, y, 160, 1, grey((y + t) & 0xfe))),
  "a moving sprite that cycles its colours": (t, box) => box(t, 9, 8, 8, grey(99 + 9 * (t % 3))),
  "a blinking prompt": (t, box) => t & 8 && box(40, 40, 48, 8),
  "a flash on one frame in eight": (t, box) => t % 8 || box(40, 40, 48, 8),
  "an explosion": (t, box) => t > 50 && t < 80 && t % 2 && box(0, 0, WIDTH, HEIGHT),
  "a sprite that judders against a wall": (t, box) => {
    box(49, 0, 4, HEIGHT, DIM);
    box(40 + (t % 2), 40, 8, 16);
  },
  "a stray pixel": (t, box) => t % 2 && box(40, 40, 1, 1),
};
test.each(Object.keys(otherEffects))("%s is no flicker", (name) => {
  expect(play(otherEffects[name]).flickers).toBe(false);
});

test("walls that are drawn on odd and even lines by turns are flicker, and come out solid", () => {
  const { shown } = play((t, box) => times(40, (i) => box(20, 2 * i + (t % 2), 8, 1)));
  expect([40, 41].map((y) => levelsAt(shown, 22, y))).toEqual([[170], [170]]);
});

test("sprites that flicker at different rates are all steady", () => {
  const { shown } = play((t, box) => [2, 3, 4].map((n) => t % n || box(30 * n, 40, 8, 8)));
  expect([2, 3, 4].map((n) => levelsAt(shown, 30 * n, 40))).toEqual([[170], [139], [120]]);
});

test("on blends before any flicker is found, and off never does", () => {
  const scene = (t, box) => box(40, 40, 8, 8, t % 2 ? WHITE : DIM);
  expect(levelsAt(play(scene, { frames: 12, mode: "on" }).shown, 40, 40)).toEqual([179]);
  expect(levelsAt(play(scene, { frames: 12 }).shown, 40, 40)).toEqual([240, 80]);
  const { flickers, shown } = play(scene, { mode: "off" });
  expect([flickers, levelsAt(shown, 40, 40)]).toEqual([true, [240, 80]]);
});

test("a restart keeps the finding, and another game does not", () => {
  const { phosphor } = play((t, box) => t % 2 || box(40, 40, 8, 8));
  phosphor.attach(new RecentFrames());
  phosphor.watch(frameOf(() => {}, 1));
  expect(phosphor.flickers.value).toBe(true);
  phosphor.forget();
  expect(phosphor.flickers.value).toBe(false);
});

test("frames from a future that was dropped are not blended with those of the new one", () => {
  const recent = new RecentFrames();
  for (const t of [1, 2, 3, 4, 5, 2, 2]) recent.add(frameOf(() => {}, t));
  expect(recent.upTo(2, 6)).toHaveLength(2);
  for (const t of [5, 6]) recent.add(frameOf(() => {}, t));
  expect(recent.upTo(6, 6)).toHaveLength(2);
});

test("the verdict outlasts a lull, ends after a title screen, and does not flap", () => {
  const verdict = new FlickerVerdict();
  const after = (seconds: number, pixels: number) => {
    times(seconds * 60, () => verdict.add([0, 0, pixels, 0, 0]));
    return verdict.period;
  };
  expect([after(2, 50), after(15, 0), after(10, 0)]).toEqual([2, 2, undefined]);
  expect([after(2, 50), after(180, 0)]).toEqual([2, 2]);
});
