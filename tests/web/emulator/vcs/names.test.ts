import { describe, expect, it } from "vitest";
import { packageAssets } from "../../../../node/common/assets.ts";
import { createMachine } from "../../../../web/emulator/create-machine.ts";
import { openFiles } from "../../../../web/emulator/files/open.ts";
import { schemeNamed, tvInName } from "../../../../web/emulator/vcs/names.ts";
import { SCHEME_NAMES } from "../../../../web/emulator/vcs/schemes.ts";
import { cartridge, frameLoop } from "../../../support/vcs.ts";

const K = 1024;

/** Banks that all make a picture and never switch, so that only the name can tell the scheme. */
function banks(kilobytes: number, origin = 0xf100) {
  const bank = cartridge(frameLoop(262, { origin }), origin).fill(1, 0, 0x80);
  return Uint8Array.from({ length: kilobytes * K }, (_, i) =>
    i % (4 * K) === 0x800 ? i >> 12 : bank[i % (4 * K)],
  );
}

async function boardFor(files: Record<string, Uint8Array>, options = {}) {
  const named = Object.entries(files).map(([path, data]) => ({ path, data }));
  const { setup } = await openFiles(named, options);
  return (await createMachine(setup, packageAssets)).board;
}

describe("a scheme's name", () => {
  it("may be in any case", () => {
    expect(SCHEME_NAMES.map((name) => schemeNamed(name.toLowerCase()))).toEqual(SCHEME_NAMES);
  });

  it.each([
    ["f8s", "F8SC"],
    ["3EP", "3E+"],
    ["DPP", "DPC+"],
    ["dpcp", "DPC+"],
    ["4ks", "4KSC"],
    ["084", "0840"],
    ["E78K", "E7"],
    ["auto", undefined],
  ])("may be %s, as in Stella", (word, scheme) => {
    expect(schemeNamed(word)).toBe(scheme);
  });
});

describe("a file's extension", () => {
  it.each([
    ["game.E0", 8, "E0"],
    ["game.f8s", 8, "F8SC"],
    ["game.0fa", 8, "0FA0"],
    ["game.4KS", 4, "4KSC"],
    ["game.Jan", 16, "JANE"],
    ["game.3E+", 16, "3E+"],
    ["game.3f", 20, "3F"],
    ["game.cu", 8, "F8"],
  ])("makes %s of %dK %s", async (path, size, scheme) => {
    const { wiring } = await boardFor({ [path]: banks(size, 0x1100) });
    expect(wiring.scheme).toBe(scheme);
  });

  it.each([
    ["ua", "UA"],
    ["auto", "F8"],
  ])("gives way to the choice of %s", async (scheme, expected) => {
    expect((await boardFor({ "game.E0": banks(8) }, { scheme })).wiring.scheme).toBe(expected);
  });

  it.each([0xf100, 0x1100])("marks the program among other files (%#)", async (origin) => {
    const files = { "notes.txt": new Uint8Array(10), "roms/game.UA": banks(8, origin) };
    expect((await boardFor(files)).wiring.scheme).toBe("UA");
  });

  it("does not make a program of data that lies beside one", async () => {
    const files = { "font.2K": new Uint8Array(2 * K), "game.bin": banks(8) };
    expect((await boardFor(files)).wiring.scheme).toBe("F8");
  });

  it("does not make a program of a SaveKey's memory", async () => {
    const memory = new Uint8Array(32 * K).fill(0xf0);
    const erased = new Uint8Array(32 * K).fill(0xff);
    const files = { "game.savekey": memory, "savekey_eeprom.dat": memory, "blank.dat": erased };
    expect((await boardFor({ ...files, "game.bin": banks(8) })).wiring.scheme).toBe("F8");
  });

  it.each([
    ["game.f6", "its name ends in .F6, but an F6 cartridge is 16K, and this is 8192 bytes"],
    ["game.2n1", "its name ends in .2N1, but beam65 does not emulate the 2IN1 scheme"],
  ])("is set aside with a message if it cannot be right, as in %s", async (path, message) => {
    const { wiring, hint } = await boardFor({ [path]: banks(8) });
    expect([wiring.scheme, hint]).toEqual(["F8", `${message}; it runs as F8 instead`]);
    await expect(boardFor({ [path]: banks(5) })).rejects.toThrow(
      `${path}: ${message.replace("8192", "5120")}`,
    );
  });
});

describe("the TV in a name", () => {
  it.each([
    ...["Game (PAL60).bin", "game_pal60.a26", "Game PAL-60.bin", "Game [PAL 60Hz].bin"],
    ...["gamePAL60.bin", "pal_60.bin", "Game (NTSC to PAL60).bin", "game.bas.pal60.bin"],
  ])("is PAL at 60 Hz for %s", (name) => {
    expect(tvInName(name)).toEqual({ colours: "pal", rate: 60 });
  });

  it.each([
    ["Game (NTSC50).bin", "ntsc", 50],
    ["game-secam60.bin", "secam", 60],
    ["game_PAL50.bin", "pal", 50],
    ["Game (PAL-M).bin", "ntsc", 60],
    ["Game (PAL-N).bin", "ntsc", 50],
    ["Game (Pal).bin", "pal", undefined],
    ["game_pal.bin", "pal", undefined],
    ["Game PAL v2.bin", "pal", undefined],
    ["game_pal_2600.bin", "pal", undefined],
    ["Game ntsc.bin", "ntsc", undefined],
  ])("for %s is %s at %s", (name, colours, rate) => {
    expect(tvInName(name)).toEqual({ colours, rate });
  });

  it.each([
    ...["Tennis (Dactar) (PAL) [p1].a26", "Game (Brazil) (PAL).bin"],
    ...["Palace.bin", "Opal 600.bin", "OPAL60.BIN", "My Pal Joey.bin", "palm.bin", "PALM.BIN"],
    ...["antscape.bin", "Game (PAL) (NTSC conversion).bin", "Pal 600.bin"],
  ])("is none for %s", (name) => {
    expect(tvInName(name)).toBeUndefined();
  });
});
