import { describe, expect, it } from "vitest";
import { readCartridge } from "../../../../web/emulator/vcs/cartridge.ts";
import { bootVcs } from "../../../support/machines.ts";
import { frameLoop, JAM, jmp, jsr, lda, R, repeat, set, sta } from "../../../support/vcs.ts";

const K = 1024;
const POINTER = 0xf0;
const SEEN = 0x80;
const [RTS, TXS, LDA_IMMEDIATE, LDX_IMMEDIATE, LDY_IMMEDIATE] = [0x60, 0x9a, 0xa9, 0xa2, 0xa0];

/** These reach an address through a pointer, so that no instruction in the image names it. */
const pointAt = (address: number) => [
  ...set(POINTER, address & 0xff),
  ...set(POINTER + 1, address >> 8),
  ...[LDY_IMMEDIATE, 0],
];
const load = (address: number) => [...pointAt(address), 0xb1, POINTER];
const probe = (address: number) => [...load(address), LDA_IMMEDIATE, 0];
const store = (address: number, value = 0) => [
  ...pointAt(address),
  ...[LDA_IMMEDIATE, value, 0x91, POINTER],
];

/** Copies the number of the 1K slice of ROM that shows at $F300 into `SEEN + slot`. */
const noteSlice = (slot: number) => [...lda(0xf300), 0x85, SEEN + slot];

/** Runs `code` only while a button, which clears a bit at `address`, is held. */
const whileHeld = (address: number, bit: number, code: number[]) => [
  ...[...lda(address), 0x29, bit, 0xd0, code.length],
  ...code,
];

/** Frames for a mapper that takes the TIA's usual addresses for its own. */
const mirroredFrames = (first: number[]) => [
  ...[...set(0x40, 2), ...repeat(3, [0x85, 0x42]), ...set(0x40, 0), ...first],
  ...[...repeat(255, [0x85, 0x42]), ...jmp(0xfd10)],
];

/**
 * Every 1K slice has its own number at $300, and the same program, which runs `eachFrame`. So the
 * picture goes on under any mapper at all, and only the right one shows the right slices.
 */
function everywhere(kilobytes: number, eachFrame: number[], { start = [], frames = null } = {}) {
  const image = Uint8Array.from({ length: kilobytes * K }, (_, i) => 0x40 + (i % 31));
  const loop = frames?.(eachFrame) ?? frameLoop(262, { origin: 0xfd10, first: eachFrame });
  for (let slice = 0; slice < kilobytes; slice++) {
    image.set([LDX_IMMEDIATE, 0xff, TXS, ...start, ...jmp(0xfd10)], slice * K + 0x310);
    image.set(loop, slice * K + 0x110);
    image[slice * K + 0x300] = slice;
    image.set([0x10, 0xff], slice * K + 0x3fc);
  }
  return image;
}

/** A program that makes each choice in turn, and notes what it brought in. */
const choosing = (...choices: number[][]) =>
  choices.flatMap((code, i) => [...code, ...noteSlice(i)]);

async function run(image: Uint8Array, slots = 2) {
  const machine = await bootVcs(image);
  machine.runFrames(3);
  return [machine.board.wiring.scheme, ...machine.read(SEEN, slots)];
}

const schemeOf = async (image: Uint8Array) => (await bootVcs(image)).board.wiring.scheme;

describe("a program that hides its hotspots, and makes a picture on any board", () => {
  const amiga = (bank: number) => [...store(0x1ff8, bank), ...store(0x1ff9), ...probe(0x1ffc)];

  it.each([
    ["F8", 8, probe(0x1ff8), 0, probe(0xfff9), 4],
    ["FA", 12, store(0x1ff8, 1), 0, store(0x1ff9, 1), 4],
    ["F6", 16, probe(0x1ff7), 4, probe(0x1ff9), 12],
    ["FA2", 24, probe(0x1ff6), 4, probe(0x1ffa), 20],
    ["FA2", 28, probe(0x1ff5), 0, probe(0x1ffb), 24],
    ["F4", 32, probe(0x1ff5), 4, store(0x1ffb), 28],
    ["EF", 64, probe(0x1fe2), 8, probe(0x1fef), 60],
    ["DF", 128, probe(0x1fc1), 4, probe(0x1fdf), 124],
    ["BF", 256, probe(0x1f82), 8, probe(0x1fbf), 252],
    ["JANE", 16, probe(0x1ff1), 4, probe(0x1ff8), 8],
    ["WF8", 8, store(0x1ff8, 0), 0, store(0x1ff8, 4), 4],
    ["FC", 16, amiga(1), 4, amiga(3), 12],
    ["FC", 32, amiga(2), 8, amiga(1), 4],
    ["E0", 8, probe(0x1fe1), 1, probe(0x1fe6), 6],
    ["03E0", 8, probe(0x03e1), 1, probe(0x03e6), 6],
    ["E7", 12, probe(0x1fe1), 2, probe(0x1fe6), 8],
    ["E7", 16, probe(0x1fe1), 2, probe(0x1fe6), 12],
    ["WD", 8, probe(0x32), 4, probe(0x3b), 7],
    ["3E", 8, store(0x3f, 1), 2, store(0x3f, 2), 4],
    ["UA", 8, probe(0x0220), 0, probe(0x0240), 4],
    ["UA", 8, store(0x02c0), 4, probe(0x02a0), 0],
    ["0FA0", 8, probe(0x0fa0), 0, probe(0xefc0), 4],
    ["0840", 8, probe(0x0800), 0, probe(0x0840), 4],
    ["SB", 128, probe(0x0801), 4, probe(0x081e), 120],
    ["MDM", 32, probe(0x0801), 4, probe(0x0807), 28],
    ["X07", 64, probe(0x081d), 4, probe(0x089d), 36],
  ])("is found to be %s, in %dK (%#)", async (scheme, size, one, oneSlice, other, otherSlice) => {
    const image = everywhere(size, choosing(one, other));
    expect(await run(image)).toEqual([scheme, oneSlice, otherSlice]);
  });

  it("is found to be 3F, if it keeps to the TIA's mirror", async () => {
    const code = choosing(store(0x3f, 1), store(0x3f, 2));
    expect(await run(everywhere(8, code, { frames: mirroredFrames }))).toEqual(["3F", 2, 4]);
  });

  it("is found to be 3F in 512K, which no other scheme makes a usual size", async () => {
    const code = choosing(store(0x3f, 1), store(0x3f, 100));
    const image = everywhere(512, code, { frames: mirroredFrames });
    image[0x380]++;
    expect(await run(image)).toEqual(["3F", 2, 200]);
  });

  it("is found to be 3E by its RAM", async () => {
    const code = [...store(0x3e, 1), ...store(0x1400, 0x42), ...load(0x1000), 0x85, SEEN];
    const image = everywhere(8, [...code, ...store(0x3f, 1), ...noteSlice(1)], {
      frames: mirroredFrames,
    });
    expect(await run(image)).toEqual(["3E", 0x42, 2]);
  });

  it("is found to be 3E+ by where its RAM is", async () => {
    const code = [...store(0x3e, 0x41), ...store(0x1600, 0x42), ...load(0x1400), 0x85, SEEN];
    const image = everywhere(8, [...code, ...store(0x3f, 5), ...noteSlice(1)]);
    expect(await run(image)).toEqual(["3E+", 0x42, 5]);
  });

  it("is found to be F0", async () => {
    const [scheme, one, other] = await run(everywhere(64, choosing(probe(0x1ff0), probe(0x1ff0))));
    expect([scheme, (other - one) & 63]).toEqual(["F0", 4]);
  });

  it("is found to be E7 by its RAM, where E0 has the same hotspots", async () => {
    const code = [...store(0x1800, 0x42), ...load(0x1900), 0x85, SEEN];
    const image = everywhere(8, [...code, ...probe(0x1fe5), ...noteSlice(1)]);
    expect(await run(image)).toEqual(["E7", 0x42, 2]);
  });

  it("is found to be FE by a call that changes A13", async () => {
    const image = everywhere(8, [...jsr(0x1380), ...noteSlice(1)]);
    for (const bank of [0, 4 * K]) image.set([...noteSlice(0), RTS], bank + 0x380);
    expect(await run(image)).toEqual(["FE", 4, 0]);
  });

  it("is found by hotspots that it runs into", async () => {
    const image = everywhere(8, choosing(jsr(0xffe1), jsr(0xffe5)));
    image.fill(RTS, 8 * K - 0x20, 8 * K - 0x10);
    // RTS also reads the byte after itself.
    expect(await run(image)).toEqual(["E0", 2, 6]);
  });

  it("is found by hotspots that only code in RAM touches", async () => {
    const stub = [...lda(0x0240), RTS].flatMap((byte, i) => set(0xa0 + i, byte));
    const image = everywhere(8, choosing(jsr(0x00a0), probe(0x0220)), { start: stub });
    expect(await run(image)).toEqual(["UA", 4, 0]);
  });

  it.each([
    ["RESET", R.SWCHB, 0x01],
    ["SELECT", R.SWCHB, 0x02],
    ["fire", R.INPT4, 0x80],
    ["the joystick", R.SWCHA, 0x80],
  ])("is found though it waits for %s", async (_, address, bit) => {
    const code = whileHeld(address, bit, choosing(probe(0x0840), probe(0x0800)));
    expect(await schemeOf(everywhere(8, code))).toBe("0840");
  });

  it("is found though its data looks like another scheme's code", async () => {
    const image = everywhere(8, choosing(probe(0x0220), probe(0x0240)));
    image.set([...lda(0x1fe0), ...lda(0x1fe9), ...sta(0x1ff1)], 0x380);
    expect(readCartridge(image).schemes[0]).toBe("E0");
    expect(await run(image)).toEqual(["UA", 0, 4]);
  });
});

describe("an F8 program is not mistaken", () => {
  const switching = choosing(probe(0x1ff8), probe(0x1ff9));
  const fill = (page: number, value: number) => [
    ...[LDA_IMMEDIATE, value],
    ...repeat(256, [0x9d, 0x00, page]),
  ];
  const strays = [
    ["a loop that clears the zero page", { start: fill(0x00, 0) }, []],
    ["a loop that fills a mirror of the chips", { start: fill(0x08, 0) }, []],
    ["a table over E0's hotspots", {}, [...load(0x1fe1), 0x85, R.COLUBK, ...noteSlice(2)]],
    ["the dummy read of an index that carries", {}, [LDX_IMMEDIATE, 0xf1, 0xbd, 0xf0, 0xff]],
    ["collisions read at $30", {}, [0xa5, 0x32, 0x30, 0x00, ...noteSlice(2)]],
    ["a write to ROM that is never read", {}, store(0x1010, 7)],
  ];

  it.each(strays)("for %s, while it stays in one bank", async (_, options, code) => {
    expect(await schemeOf(everywhere(8, [...code, ...noteSlice(0)], options))).toBe("F8");
  });

  it.each([
    ...strays,
    ["a write to $3F", {}, store(0x3f, 1)],
    ["a read of $0240", {}, probe(0x240)],
  ])("for %s, while it switches", async (_, options, code) => {
    expect(await run(everywhere(8, [...code, ...switching], options))).toEqual(["F8", 0, 4]);
  });
});

describe("RAM in a cartridge", () => {
  const recall = (write: number, read: number) => [
    ...store(write, 0x42),
    ...load(read),
    0x85,
    SEEN,
  ];

  it.each([
    ["4KSC", 4, 0x1005, 0x1085],
    ["F8SC", 8, 0xf005, 0xf085],
    ["F6SC", 16, 0x1005, 0x1085],
    ["F4SC", 32, 0x1005, 0x1085],
    ["EFSC", 64, 0x1005, 0x1085],
    ["CV", 2, 0x1405, 0x1005],
    ["CV", 4, 0xf7ff, 0xf3ff],
  ])(
    "is found to be %s's in %dK, with no mark or room for it",
    async (scheme, size, write, read) => {
      expect(await run(everywhere(size, recall(write, read)), 1)).toEqual([scheme, 0x42]);
    },
  );

  it.each([
    ["F8SC", 0x1005, 0x1085, choosing(probe(0x1ff8), probe(0x1ff9))],
    ["E7", 0x1800, 0x1900, choosing(probe(0x1fe4), probe(0x1fe5))],
  ])(
    "is found to be %s's, though it is used long after the banks",
    async (scheme, write, read, switching) => {
      const image = everywhere(8, [...switching, ...whileHeld(R.INPT4, 0x80, recall(write, read))]);
      expect(await schemeOf(image)).toBe(scheme);
    },
  );

  it("is a 4K image's by its mark, though it is not used yet", async () => {
    const image = everywhere(4, []);
    expect(await schemeOf(image.fill(0xff, 0, 256))).toBe("4K");
    image.set(new TextEncoder().encode("SC"), 0xffa);
    expect(await schemeOf(image)).toBe("4KSC");
  });

  it("starts with what a 4K CV image has saved in its first half", async () => {
    const image = everywhere(4, [...recall(0x1400, 0x1000), ...lda(0xf123), 0x85, SEEN + 1]);
    image[0x123] = 0x99;
    expect(await run(image)).toEqual(["CV", 0x42, 0x99]);
  });

  it("is not a blank table at the start of a bank, which is only read", async () => {
    const switching = choosing(probe(0x1ff8), probe(0x1ff9));
    const blank = (eachFrame: number[]) =>
      everywhere(8, [...switching, ...eachFrame]).map((byte, at) =>
        at % (4 * K) < 256 ? 0 : byte,
      );
    const readTable = repeat(16, [0xbd, 0x00, 0xf0, 0x85, R.COLUPF]);
    expect(await schemeOf(blank(readTable))).toBe("F8");
    expect(await schemeOf(blank([...store(0x1005), ...readTable]))).toBe("F8SC");
    expect(await schemeOf(blank([...store(0x1085), ...readTable]))).toBe("F8SC");
  });

  it("is not a table that a loop clears by mistake", async () => {
    const clear = [LDA_IMMEDIATE, 0, ...repeat(256, [0x9d, 0x00, 0xf0])];
    const image = everywhere(4, [...load(0x1085), 0x85, SEEN], { start: clear });
    expect(await run(image, 1)).toEqual(["4K", image[0x85]]);
  });
});

describe("an FA2 image for the Harmony", () => {
  const banks = everywhere(28, choosing(probe(0x1ff6), probe(0x1ffb)));

  it("is not an F4 cartridge whose last bank is empty", async () => {
    const image = new Uint8Array(32 * K);
    image.set(everywhere(28, choosing(probe(0x1ff5), probe(0x1ff4))));
    // Where FA2 would start, there is an opcode that jams.
    image.set([0x00, 0xf0], K + 0xffc);
    image[K] = JAM;
    expect(readCartridge(image).schemes[0]).toBe("FA2");
    expect(await run(image)).toEqual(["F4", 4, 0]);
  });

  it.each([29, 32])("runs from after its driver, in %dK", async (size) => {
    const image = new Uint8Array(size * K).fill(0xe1, 0, K);
    image.set(banks, K);
    expect(await run(image)).toEqual(["FA2", 4, 24]);
    expect((await bootVcs(image, { scheme: "FA2" })).read(0xf300, 1)[0]).toBe(0);
  });
});
