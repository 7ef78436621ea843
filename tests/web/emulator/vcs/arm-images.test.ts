import { describe, expect, it } from "vitest";
import { packageAssets } from "../../../../node/common/assets.ts";
import { concatBytes } from "../../../../web/emulator/bytes.ts";
import { readSavedState, resume, saveState } from "../../../../web/emulator/formats/saved-state.ts";
import { readArmImage } from "../../../../web/emulator/vcs/arm-images.ts";
import { armCartridge, BOARDS, KINDS, ORIGIN, wordBytes } from "../../../support/harmony.ts";
import { bootVcs } from "../../../support/machines.ts";
import { cartridge, frameLoop } from "../../../support/vcs.ts";

const K = 1024;
const LOADABLE = { 0x20: wordBytes(0x10adab1e) };
const text = (letters: string) => Buffer.from(letters, "latin1");
const padded = (image, size) => concatBytes([image, new Uint8Array(size - image.length)]);

function summary(file, scheme?) {
  const found = readArmImage(file, scheme);
  return found && `${found.scheme} ${found.image.length / K}K`;
}

/** An ordinary cartridge of 4K banks, with some text in each. */
function ordinary(banks: number, words: string) {
  const bank = cartridge(frameLoop(262));
  bank.set(text(words), 0x174);
  return concatBytes(Array(banks).fill(bank));
}

describe("a cartridge with an ARM", () => {
  it.each(KINDS)("is known as %s by its driver, and makes a picture", async (kind) => {
    const code = frameLoop(312, { origin: ORIGIN });
    const { board } = await bootVcs(armCartridge(kind, { code }));
    expect(board.wiring).toMatchObject({ scheme: BOARDS[kind].scheme, tv: "pal" });
  });

  it.each([32, 64, 128, 256, 512])("can be a CDFJ+ of %iK", (size) => {
    expect(summary(armCartridge("CDFJ+", { size: size * K }))).toBe(`CDFJ+ ${size}K`);
  });

  it("can be a DPC+ without its driver", () => {
    const whole = armCartridge("DPC+");
    const { image, scheme } = readArmImage(whole.subarray(3 * K));
    expect([scheme, Buffer.compare(image, whole.slice().fill(0, 0, 3 * K))]).toEqual(["DPC+", 0]);
  });

  it.each(["DPC+", "CDF", "CDFJ"])("can be a padded or doubled dump of a %s", (kind) => {
    const image = armCartridge(kind);
    for (const file of [padded(image, 32 * K + 128), concatBytes([image, image])]) {
      expect(Buffer.compare(readArmImage(file).image, image)).toBe(0);
    }
  });

  it("can be a CDFJ+ that stops short of its flash's end, or is doubled", () => {
    const large = armCartridge("CDFJ+", { size: 512 * K });
    expect(summary(large.subarray(0, 70_001))).toBe("CDFJ+ 128K");
    expect(summary(concatBytes([large, large]))).toBe("CDFJ+ 512K");
  });

  it.each(KINDS.slice(1))("is still a %s when it is called a CDF", async (kind) => {
    const machine = await bootVcs(armCartridge(kind), { scheme: "cdf" });
    const { setup } = readSavedState(saveState(machine, { name: "test" }));
    expect(setup.scheme).toBe(BOARDS[kind].scheme);
  });

  it.each(["DPC+", "CDF", "CDFJ", "CDFJ+"])("can be made a %s with no signature", async (kind) => {
    const code = frameLoop(250, { origin: ORIGIN });
    const image = armCartridge(kind, { code, data: { 0x174: Array(12).fill(0) } });
    expect(summary(image)).toBeUndefined();
    const machine = await bootVcs(image, { scheme: kind });
    machine.runFrames(3);
    expect([machine.board.wiring.scheme, machine.frame().lines]).toEqual([kind, 250]);
  });

  it("can be made an ordinary one, and stays so in a state", async () => {
    const machine = await bootVcs(armCartridge("CDFJ"), { scheme: "F4" });
    const state = readSavedState(saveState(machine, { name: "test" }));
    expect((await resume(state, packageAssets)).board.wiring.scheme).toBe("F4");
  });

  const withText = (offset, letters) => armCartridge("DPC+", { data: { [offset]: text(letters) } });
  const withDriver = (signature, size = 32 * K) =>
    armCartridge("CDFJ", { size, data: { ...LOADABLE, 0x174: text(signature.padEnd(12)) } });

  it.each([
    [armCartridge("DPC+", { data: LOADABLE }).subarray(0, 20_000), /DPC\+.*32K, but this is 20000/],
    [armCartridge("DPC+", { data: LOADABLE }).subarray(0, 29 * K), /DPC\+.*32K, but this is 29696/],
    [armCartridge("CDFJ").subarray(0, 16 * K), /CDFJ cartridge is 32K, but this is 16384/],
    [armCartridge("CDFJ+", { size: 1024 * K }), /32K to 512K, but this is 1048576/],
    [withText(0x174, "BUS\0BUS\0"), /a BUS cartridge.*ARM.*runs DPC\+, CDF, CDFJ, CDFJ\+/],
    [withDriver("CDFJMAX0", 64 * K), /a CDFJMAX cartridge/],
    [withDriver("PLUSCDFJ\x02"), /an unknown kind of Harmony cartridge/],
    [withDriver("", 60 * K), /an unknown kind of Harmony cartridge/],
    [withText(0, "ACE-2600"), /an ACE cartridge/],
    [text("\x7fELF...."), /an ELF cartridge/],
  ])("is refused with its cause (%#)", (file, message) => {
    expect(() => readArmImage(file)).toThrow(message);
  });
});

describe("a cartridge with no ARM", () => {
  it.each(["DPC+ OR DPC+", "CDF CDF CDF ", "CDFJ", "PLUSCDFJ GAME", "BUS\0BUS\0", "SPACE-2600"])(
    "is not taken for one because its text has %j",
    (words) => {
      for (const banks of [1, 2, 8, 16]) expect(summary(ordinary(banks, words))).toBeUndefined();
    },
  );

  it.each([29, 32])("is not refused for its driver when it is an FA2 of %iK", (size) => {
    const file = padded(concatBytes([new Uint8Array(K), ordinary(7, "")]), size * K);
    file.set(LOADABLE[0x20], 0x20);
    expect(summary(file)).toBeUndefined();
  });

  it("is not taken for a DPC+ when it is a 29K FA2", () => {
    const file = concatBytes([new Uint8Array(K), ordinary(7, "")]);
    file.set([0x00, 0xf1], 0x5ffc);
    expect(summary(file)).toBeUndefined();
  });
});
