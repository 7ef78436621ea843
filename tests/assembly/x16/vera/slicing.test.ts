import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PALETTE, Reg, SPRITES, VeraRig } from "./rig.ts";

const byte = fc.nat(255);
const access = fc.record({
  wait: fc.oneof(fc.nat(40), fc.integer({ min: 3000, max: 9000 })),
  /** Where the sliced run stops on the way, as a fraction of the wait. */
  stop: fc.double({ min: 0, max: 1, noNaN: true }),
  register: fc.oneof(fc.nat(0x1a), fc.integer({ min: Reg.DC, max: Reg.DC + 3 })),
  value: fc.option(byte, { freq: 5 }),
});
const scene = fc.record({
  seed: fc.integer(),
  sprites: fc.uint8Array({ minLength: 1024, maxLength: 1024 }),
  accesses: fc.array(access, { minLength: 300, maxLength: 400 }),
});

const digest = (bytes) => createHash("md5").update(bytes).digest("hex");

function setUp({ seed, sprites }) {
  const vera = new VeraRig();
  vera.chip.powerOnVera(seed);
  // All sprites in the top 128 lines, so that those lines run out of time.
  sprites.forEach((value, i) =>
    vera.poke(SPRITES + i, value & [255, 255, 255, 255, 127, 0, 255, 255][i % 8]),
  );
  vera.point(1, PALETTE);
  vera.bank(0, 0, 0x71);
  return vera;
}

/** Makes the accesses, calling `onTheWay` before each, and gives all that could be seen. */
function play(vera, accesses, onTheWay = () => {}) {
  const seen = [];
  for (const { wait, stop, register, value } of accesses) {
    onTheWay(BigInt(vera.tick + Math.floor(wait * stop)));
    vera.tick += wait;
    if (value === null) seen.push(vera.read(register));
    // Most values of CTRL would reset the chip, or choose a bank with nothing in it.
    else vera.write(register, register === Reg.CTRL && value < 250 ? value % 14 : value);
  }
  vera.chip.advanceVera(vera.now);
  vera.chip.advanceSound(vera.now);
  return { seen, state: digest(vera.state.region), frame: digest(vera.frames.peekLatest().pixels) };
}

test("stopping on the way changes neither state nor picture", () => {
  fc.assert(
    fc.property(scene, (settings) => {
      const sliced = setUp(settings);
      const result = play(sliced, settings.accesses, (tick) => sliced.chip.advanceVera(tick));
      expect(result).toEqual(play(setUp(settings), settings.accesses));
    }),
    { numRuns: 20, endOnFailure: true },
  );
});

test("a copy of the state carries on as the original does", () => {
  fc.assert(
    fc.property(scene, (settings) => {
      const original = setUp(settings);
      play(original, settings.accesses.slice(0, 100));
      const copy = new VeraRig();
      copy.state.region.set(original.state.region);
      copy.chip.refreshVera();
      copy.tick = original.tick;

      const [a, b] = [original, copy].map((vera) => {
        const { seen } = play(vera, settings.accesses.slice(100));
        vera.finishFrame();
        const { pixels } = vera.picture();
        return {
          seen,
          frame: digest(pixels),
          buffers: digest(vera.state.bytes("vera.lineBuffers")),
        };
      });
      expect(b).toEqual(a);
    }),
    { numRuns: 10, endOnFailure: true },
  );
});
