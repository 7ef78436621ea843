import { createHash } from "node:crypto";
import { describe, expect, it, onTestFinished } from "vitest";
import { InputError } from "../../../../web/emulator/errors.ts";
import { KNOWN_CARTRIDGES, readCartridge } from "../../../../web/emulator/vcs/cartridge.ts";
import { bootVcs } from "../../../support/machines.ts";
import { cartridge, frameLoop, JAM, jsr, lda, R, set, sta } from "../../../support/vcs.ts";

const K = 1024;
const text = (letters: string) => [...new TextEncoder().encode(letters)];

/** An image with `code` in it, whose banks all differ and whose filler is no instruction of note. */
function image(size: number, code: number[] = [], { blankStart = false } = {}) {
  const bytes = Uint8Array.from({ length: size }, (_, i) => 0x40 + ((i + (i >> 10)) % 31));
  if (blankStart) for (let bank = 0; bank < size; bank += 4 * K) bytes.fill(0xff, bank, bank + 256);
  bytes.set(code, 0x300);
  if (size >= 4 * K) bytes.set([0x00, 0xf3], 0xffc);
  return bytes;
}

const likeliest = (bytes: Uint8Array) => readCartridge(bytes).schemes[0];

describe("a cartridge's scheme", () => {
  it.each([
    ["2K", 2, []],
    ["2K", 1, []],
    ["4K", 4, []],
    ["F8", 8, []],
    ["FA", 12, []],
    ["F6", 16, []],
    ["FA2", 24, []],
    ["FA2", 28, []],
    ["F4", 32, []],
    ["EF", 64, []],
    ["DPC", 10.25, []],
    ["CV", 2, [0x9d, 0xff, 0xf3]],
    ["4K", 4, [0x9d, 0xff, 0xf3]],
    ["F8", 8, [...lda(0x1ff8), ...sta(0xfff9), ...lda(0xffe0), ...jsr(0xd000)]],
    ["E0", 8, [...lda(0x1fe0), ...sta(0xffe9)]],
    ["E7", 16, [...lda(0xffe5), ...lda(0x1fe9)]],
    ["FE", 8, jsr(0xd000)],
    ["3F", 8, [...set(0x3f, 0), ...set(0x3f, 1)]],
    ["3E", 32, [...set(0x3f, 0), ...set(0x3e, 1)]],
    ["3E+", 7, text("TJ3E")],
    ["UA", 8, [...sta(0x220), ...sta(0x240)]],
    ["0840", 8, [...lda(0x800), ...lda(0x840)]],
    ["F0", 64, [...sta(0x1ff0), ...lda(0x1ff0)]],
  ])("is %s for %dK with such code", (scheme, size, code) => {
    expect(likeliest(image(size * K, code))).toBe(scheme);
  });

  it.each([
    ["F8SC", 8],
    ["F6SC", 16],
    ["F4SC", 32],
  ])("is %s if every bank leaves room for the RAM", (scheme, size) => {
    expect(likeliest(image(size * K, [], { blankStart: true }))).toBe(scheme);
  });

  it("is the Supercharger for whole loads", () => {
    expect(likeliest(new Uint8Array(2 * 8448))).toBe("AR");
  });

  it("is that of one half of a doubled dump", () => {
    const once = image(8 * K, [...lda(0x1ff8), ...lda(0x1ff9)]);
    const twice = Uint8Array.from([...once, ...once]);
    expect(readCartridge(twice)).toMatchObject({
      image: once,
      schemes: expect.arrayContaining(["F8"]),
    });
    expect(readCartridge(twice, "e0")).toEqual({ image: once, schemes: ["E0"] });
  });

  it("is settled by a trial run when the code gives nothing away", async () => {
    // It reaches E0's hotspot through a pointer, and jams unless that brings in the first slice.
    const bytes = new Uint8Array(8 * K).fill(JAM);
    const select = [...set(0x80, 0xe0), ...set(0x81, 0x1f), 0xa0, 0, 0xb1, 0x80, 0x4c, 0x00, 0xf0];
    bytes.set(frameLoop(262));
    bytes.set(select, 7 * K);
    bytes.set([0x00, 0xfc], 8 * K - 4);
    expect(likeliest(bytes)).toBe("F8");
    expect((await bootVcs(bytes)).board.wiring.scheme).toBe("E0");
  });
});

describe("a file that cannot run", () => {
  const laterLoad = new Uint8Array(8448).fill(1);

  it.each([
    [new Uint8Array(0), undefined, /empty/],
    [image(5000), undefined, /size of 5000 bytes/],
    [image(20 * K), undefined, /size of 20480 bytes/],
    [Uint8Array.from(text("\x7fELF....")), undefined, /ELF cartridge.*ARM/],
    [laterLoad, undefined, /without the first load/],
    [new Uint8Array(8448).fill(0xff), undefined, /claims 255 pages/],
    [image(4 * K), "F8", /F8.*8K, but this is 4096 bytes/],
    [image(64 * K), "4a5", /does not emulate the 4A50 scheme/],
    [image(4 * K), "F9", /no 2600 scheme "F9"/],
  ])("is refused with its cause (%#)", async (bytes, scheme, message) => {
    expect(() => readCartridge(bytes, scheme)).toThrow(message);
    await expect(bootVcs(bytes, { scheme })).rejects.toBeInstanceOf(InputError);
  });
});

describe("the TV standard", () => {
  it.each([
    [262, {}, "ntsc"],
    [280, {}, "ntsc"],
    [312, {}, "pal"],
    [312, { name: "Game (SECAM).bin" }, "secam"],
    [312, { tv: "ntsc" }, "ntsc"],
    [262, { tv: "pal" }, "pal"],
    [262, { name: "game_pal60.bin" }, "pal60"],
    [312, { name: "game_pal60.bin" }, "pal60"],
    [312, { name: "Game (NTSC50).a26" }, "ntsc50"],
    [262, { name: "Game (PAL).a26" }, "pal60"],
    [280, { name: "Game (PAL).a26" }, "pal"],
    [312, { name: "Game (NTSC).a26" }, "ntsc50"],
    [295, { name: "Game (NTSC).a26" }, "ntsc"],
    [262, { name: "Game (SECAM).bin" }, "secam60"],
    [262, { name: "game_pal60.bin", tv: "ntsc" }, "ntsc"],
  ])("for %i lines and %o is %s", async (lines, setup, tv) => {
    const machine = await bootVcs(cartridge(frameLoop(lines)), setup);
    machine.runFrames(3);
    expect([machine.board.wiring.tv, machine.frame().lines]).toEqual([tv, lines]);
  });

  it("is PAL60 for a ROM that says so, unless it offers NTSC too", async () => {
    const tvWith = async (words: string) =>
      (await bootVcs(cartridge([...frameLoop(262), ...text(words)]))).board.wiring.tv;
    expect([await tvWith("PAL60"), await tvWith("NTSC PAL60")]).toEqual(["pal60", "ntsc"]);
  });

  it.each([
    ["pal60", "pal", "ntsc", 262, 59.38],
    ["ntsc50", "ntsc", "pal", 312, 50.32],
    ["secam60", "secam", "ntsc", 262, 59.64],
  ])("%s is a %s console with the screen of %s", async (tv, console, screen, lines, rate) => {
    const bytes = cartridge(frameLoop(lines, { first: set(R.COLUBK, 0x46) }));
    const [mixed, sameConsole, sameScreen] = await Promise.all(
      [tv, console, screen].map(async (standard) => {
        const machine = await bootVcs(bytes, { tv: standard });
        machine.runFrames(3);
        const { pixels, ...shape } = machine.frame();
        const { clockRate, frameRate } = machine.board.description;
        const colour = [...pixels.subarray(100 * 160 * 4).subarray(0, 3)];
        return { console: [clockRate, colour, machine.peek(R.SWCHB)], shape, frameRate };
      }),
    );
    expect(mixed.console).toEqual(sameConsole.console);
    expect(mixed.console).not.toEqual(sameScreen.console);
    expect(mixed.shape).toEqual(sameScreen.shape);
    expect(mixed.frameRate).toBeCloseTo(rate, 2);
  });

  it("is NTSC for a known Big Dig, whatever its line count", async () => {
    const standIn = cartridge(frameLoop(310));
    const md5 = createHash("md5").update(standIn).digest("hex");
    KNOWN_CARTRIDGES[md5] = KNOWN_CARTRIDGES["7ccf350354ee15cd9b85564a2014b08c"];
    onTestFinished(() => void delete KNOWN_CARTRIDGES[md5]);
    const { wiring, title } = (await bootVcs(standIn)).board;
    expect([wiring.tv, title]).toEqual(["ntsc", "Big Dig (13 April 2003)"]);
  });

  it("is found by a trial run that leaves no trace", async () => {
    const bytes = cartridge(frameLoop(262, { first: set(R.AUDV0, 15) }));
    const detected = await bootVcs(bytes);
    const told = await bootVcs(bytes, detected.board.wiring);
    expect(detected.snapshot()).toEqual(told.snapshot());
    for (const machine of [detected, told]) machine.runFrames(2);
    expect(detected.takeAudio()).toEqual(told.takeAudio());
  });
});

describe("the controllers", () => {
  const dump = [...set(R.VBLANK, 0x80), ...set(R.VBLANK, 0)];
  const scan = [...set(R.SWACNT, 0x0f), ...lda(R.INPT2), ...lda(R.INPT3)];

  it.each([
    [{}, {}, ["joystick", "joystick"]],
    [{ first: dump }, {}, ["joystick", "joystick"]],
    [{ each: lda(R.INPT0) }, {}, ["joystick", "joystick"]],
    [{ first: dump, each: lda(R.INPT1) }, {}, ["paddles", "joystick"]],
    [{ first: scan }, {}, ["joystick", "keypad"]],
    [{}, { name: "Race (Driving Controllers).bin" }, ["driving", "driving"]],
    [{ first: scan }, { controllers: ["paddles", "driving"] }, ["paddles", "driving"]],
  ])("are those that the program reads, unless told (%#)", async (program, setup, expected) => {
    const machine = await bootVcs(cartridge(frameLoop(262, program)), setup);
    expect(machine.board.wiring.controllers).toEqual(expected);
  });
});

it("refuses a huge file by its size, without looking for a ROM repeated in it", () => {
  expect(() => readCartridge(new Uint8Array(32 * K * K))).toThrow("has a size of 33554432 bytes");
});
