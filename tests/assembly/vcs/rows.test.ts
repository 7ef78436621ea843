import { describe, expect, it } from "vitest";
import { bootPlain, cartridge, jmp, NOP, R, set, VERTICAL_SYNC } from "../../support/vcs.ts";
import { digest, forSeeds, noise } from "./seeded.ts";

const LINES = 70;
const WRITES_PER_LINE = 5;
const REGISTERS =
  `VBLANK RSYNC HMOVE CTRLPF PF0 PF1 PF2 COLUP0 COLUP1 COLUPF COLUBK NUSIZ0 GRP0 GRP1
  ENAM0 ENAM1 ENABL RESP0 RESP1 RESM0 RESBL`
    .split(/\s+/)
    .map((name) => R[name]);

/** Short frames of random writes, which are much the same until one of the writes is replaced. */
function picture(random: (limit: number) => number) {
  const write = () => set(REGISTERS[random(REGISTERS.length)], random(256));
  const code = [...VERTICAL_SYNC];
  const places: number[] = [];
  for (let line = 0; line < LINES; line++) {
    code.push(...set(R.WSYNC, 0));
    for (let i = 0; i < WRITES_PER_LINE; i++) {
      code.push(...Array(random(5)).fill(NOP));
      places.push(code.length);
      code.push(...write());
    }
  }
  const edit = () => ({ offset: places[random(places.length)], bytes: write() });
  return { image: cartridge([...code, ...jmp(0xf000)]), edit };
}

/** Changing the view makes the core forget what its buffers hold. */
function forget(machine) {
  machine.board.showSources(true);
  machine.board.showSources(false);
}

async function stillPicture() {
  const code = [...VERTICAL_SYNC, ...set(R.COLUBK, 0x46), ...Array(LINES).fill(set(R.WSYNC, 0))];
  const machine = await bootPlain(cartridge([...code.flat(), ...jmp(0xf000)]));
  machine.runFrames(6);
  return machine;
}

function nextFrames(machine, count: number) {
  return Array.from({ length: count }, () => {
    machine.runFrame();
    return digest(machine.peekFrame().pixels);
  });
}

describe("the rows that the 2600 does not draw again", () => {
  it("are as if they had been drawn, whatever changes and whichever buffer comes next", () =>
    forSeeds(4, async (seed) => {
      const random = noise(seed);
      const { image, edit } = picture(random);
      const machines = [await bootPlain(image), await bootPlain(image)];
      const [warm, cold] = machines;
      let snapshot = warm.snapshot();
      for (let frame = 0; frame < 400; frame++) {
        const { offset, bytes } = edit();
        const chance = random(40);
        if (chance === 0) snapshot = warm.snapshot();
        for (const machine of machines) {
          if (chance === 1) machine.restore(snapshot);
          else if (chance < 10) machine.frameReader.takeToRead();
          else machine.write(offset, bytes, "rom");
        }
        forget(cold);
        expect(nextFrames(warm, 1)).toEqual(nextFrames(cold, 1));
      }
    }));

  it("are left alone while the picture is still", async () => {
    const machine = await stillPicture();
    machine.frameReader.partDrawn().fill(0);
    machine.runFrame();
    expect(machine.peekFrame().pixels.some(Boolean)).toBe(false);
  });

  it("are drawn when the view changes", async () => {
    const machine = await stillPicture();
    const [plain] = nextFrames(machine, 1);
    machine.board.showSources(true);
    expect(nextFrames(machine, 3)).not.toContain(plain);
  });
});
