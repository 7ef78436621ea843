import fc from "fast-check";
import { expect, test } from "vitest";
import { visiblePixels } from "../../../../web/emulator/frames.ts";
import { PictureDecoder, PictureEncoder } from "../../../../web/emulator/live/pictures.ts";

function frameOf(words, width, visibleTop = 0) {
  const height = words.length / width;
  const pixels = new Uint8Array(Int32Array.from(words).buffer);
  const visibleHeight = height - visibleTop;
  return {
    number: 7,
    lines: 262,
    pixelAspect: 1.7,
    width,
    height,
    visibleTop,
    visibleHeight,
    pixels,
  };
}

test("any run of frames arrives exactly, whatever their sizes", () => {
  const frames = fc
    .tuple(fc.integer({ min: 2, max: 3 }), fc.integer({ min: 2, max: 4 }), fc.nat(1))
    .chain(([width, height, top]) =>
      fc
        .array(fc.constantFrom(0, -1, 5), { minLength: width * height, maxLength: width * height })
        .map((words) => frameOf(words, width, top)),
    );
  fc.assert(
    fc.property(fc.array(frames, { minLength: 20, maxLength: 40 }), (run) => {
      const [encoder, decoder] = [new PictureEncoder(), new PictureDecoder()];
      for (const frame of run) {
        const arrived = decoder.decode(encoder.encode(frame).slice().buffer);
        const { number, lines, pixelAspect, width, visibleHeight } = frame;
        expect(arrived).toMatchObject({ number, lines, pixelAspect, width, visibleHeight });
        expect(visiblePixels(arrived)).toEqual(visiblePixels(frame));
      }
    }),
    { numRuns: 30 },
  );
});

test("a picture may have more colours than a byte can count", () => {
  const words = Array.from({ length: 4000 }, (_, i) => (i % 3 ? i >> 2 : 0));
  const bytes = new PictureEncoder().encode(frameOf(words, 100)).slice();
  expect([...visiblePixels(new PictureDecoder().decode(bytes.buffer))]).toEqual(words);
});

test("doubled rows are sent once, and what stands still is not sent again", () => {
  const encoder = new PictureEncoder();
  const words = Array.from({ length: 640 * 480 }, (_, i) => 1 + ((i + Math.floor(i / 1280)) % 16));
  const whole = encoder.encode(frameOf(words, 640)).length;
  const still = encoder.encode(frameOf(words, 640)).length;
  words[1000] = 0;
  expect(still).toBeLessThan(2000);
  expect(whole).toBe(still + 640 * 240 + 16 * 4);
  expect(encoder.encode(frameOf(words, 640)).length).toBe(still + 5);
});

test("a frame that is known to repeat the last is sent without its rows", () => {
  const [encoder, decoder] = [new PictureEncoder(), new PictureDecoder()];
  const frames = [
    { ...frameOf(Array(4000).fill(5), 10), picture: 1, repeats: 0 },
    { ...frameOf(Array(4000).fill(5), 10), picture: 1, repeats: 3, number: 10 },
    { ...frameOf(Array(4000).fill(6), 10), picture: 2, repeats: 0, number: 11 },
  ];
  const lengths = frames.map((frame) => {
    const bytes = encoder.encode(frame).slice();
    expect(decoder.decode(bytes.buffer)).toEqual(frame);
    return bytes.length;
  });
  expect(lengths.map((length) => length > 100)).toEqual([true, false, true]);
});
