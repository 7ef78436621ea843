import { describe, expect, test } from "vitest";
import { load } from "../../../node/api/index.ts";
import { writtenFiles } from "../../../web/emulator/x16/drive/written-files.ts";
import { SdImage } from "../../../web/emulator/x16/sd-image.ts";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { sdCardImage } from "../../support/x16-media.ts";

const ROMS = [undefined, ...(process.env.BEAM65_ROM ? [process.env.BEAM65_ROM] : [])];
const text = (data) => Buffer.from(data).toString("latin1");
const summary = (files) => files.map(({ path, change, data }) => [path, change, text(data)]);
const print = (bytes) => [...bytes].map((byte) => `lda #${byte}; jsr $FFD2;`).join("");

describe.each(ROMS)("on the ROM %s", (rom) => {
  async function runBasic(listing, files = {}, options = {}) {
    const program = await load(scratchFolder({ "a.bas": listing, ...files })("a.bas"), {
      rom,
      ...options,
    });
    program.runUntilReady();
    return program;
  }
  const loadCode = (source) => load(scratchFolder({ "a.prg": prg(source) })("a.prg"), { rom });

  test("what is printed starts with the program, and leaves out what went to a file", async () => {
    const program = await runBasic(
      '10 PRINT "A";1\n20 OPEN 2,8,2,"F,S,W":PRINT#2,"BB":CLOSE 2\n30 PRINT "C"',
    );
    expect(program.printed()).toMatch(/^A 1 \nC\n\n?READY.\n$/);
    program.type("RUN\n");
    expect(program.runUntilReady()).toBe("A 1 \nC\n");
  });

  test("it is read in the character set of the moment, as is the screen", async () => {
    const program = await loadCode(
      `${print([0x93, 0x48, 0xd3, 0x5c, 13, 0x0e, 0x12, 0xc8, 0x49, 13])} idle: bra idle; ${print([0x0f, 0x48, 0x69, 0xe9, 0xa4])} end: bra end`,
    );
    program.runFrames(10);
    expect(program.printed()).toBe("H♥£\nHi\n");
    expect(program.screenText()).toBe("hS£\nHi");
    expect(program.screenText({ charset: "upper" })).toBe("H♥£\n🭴I");
    program.debug.setRegister("pc", program.registers.pc + 2);
    program.runFrames(10);
    expect(program.printed()).toBe("H♥£\nHi\nHié€");
    expect(program.screenText()).toBe("Hié€");
  });

  const ISO_TEXT = [0x41, 0x7a, 0xa4, 0xb1, 0xd0, 0xde];
  test.each([
    [[1, 6], "iso", "Az€±ÐÞ"],
    [[7], "cp437", "Azñ▒╨▐"],
    [[8, 9], "cyrillic", "AzЄБао"],
    [[10, 11], "eastern", "Az€±ĐȚ"],
    [[12], "katakana", "Az､ｱﾐﾞ"],
  ])("the KERNAL's sets %j read as %s", async (sets, charset, expected) => {
    for (const set of sets) {
      const program = await loadCode(
        `${print([0x0f])} lda #${set}; jsr $FF62; ${print(ISO_TEXT)} idle: bra idle`,
      );
      program.runFrames(10);
      const texts = [program.printed(), program.screenText(), program.screenText({ charset })];
      expect(texts).toEqual([expected, expected, expected]);
    }
  });

  test.each([
    [2, "A♠π◤"],
    [3, "aA🮖🮙"],
    [4, "A♠π◤"],
    [5, "aA🮖🮙"],
  ])("its PETSCII set %i reads as %s, reversed or not", async (set, expected) => {
    const text = print([0x41, 0xc1, 0xff, 0xa9]);
    const program = await loadCode(
      `${print([0x93])} lda #${set}; jsr $FF62; ${text} ${print([0x12])} ${text} idle: bra idle`,
    );
    program.runFrames(10);
    expect([program.printed(), program.screenText()]).toEqual(Array(2).fill(expected.repeat(2)));
  });

  test("a step back unprints, and a new future prints its own", async () => {
    const program = await loadCode(`${print([65])} lda #66; sta $9FBB; jsr $FFD2; idle: bra idle`);
    expect(program.printed()).toBe("");
    program.stepOver(5);
    const snapshot = program.machine.snapshot();
    expect([program.printed(), program.consoleOutput()]).toEqual(["AB", "B"]);
    program.stepBackOver(2);
    expect([program.printed(), program.consoleOutput()]).toEqual(["A", ""]);
    program.debug.setRegister("a", 67);
    program.runFrames(2);
    expect([program.printed(), program.consoleOutput()]).toEqual(["AC", "C"]);
    program.machine.restore(snapshot);
    expect(program.printed()).toBe("AB");
  });

  test.each([
    [0, 80, 60],
    [3, 40, 30],
    [7, 22, 23],
    [11, 32, 25],
    [128, 40, 30],
  ])("screen mode %i shows %i columns and %i rows", async (mode, columns, rows) => {
    const program = await runBasic(`10 SCREEN ${mode}`);
    program.write("vram:$1B000", Array(64 * 256).fill(24));
    expect(program.screenText()).toBe(Array(rows).fill("X".repeat(columns)).join("\n"));
  });

  test("the screen is read as it is scrolled, from the layer that has text", async () => {
    const program = await runBasic('10 CLS:PRINT "ONE":PRINT " TWO":POKE $9F37,8:POKE $9F39,7');
    expect(program.screenText()).toMatch(/^TWO\b/);
    expect(() => program.screenText({ layer: 0 })).toThrow("layer 0 is off");
    program.write(0x9f2d, program.read(0x9f34, 3));
    program.write(0x9f29, [0x11]);
    expect(program.screenText()).toMatch(/^ONE\n TWO/);
    program.write(0x9f2d, [0x61]);
    expect(() => program.screenText()).toThrow("no layer is showing text");
    expect(program.screenText({ layer: 0 })).toMatch(/^ONE/);
  });

  const WRITER = `10 OPEN 2,8,2,"NEW,S,W":PRINT#2,"N":CLOSE 2
    20 OPEN 2,8,2,"@:OLD,S,W":PRINT#2,"O":CLOSE 2
    30 OPEN 2,8,2,"BRIEF,S,W":PRINT#2,"B":CLOSE 2
    40 DOS "S:GONE":DOS "S:BRIEF"`;
  const BEFORE = { OLD: "old", GONE: "gone", KEPT: "kept" };
  const WRITTEN = [
    ["GONE", "deleted", ""],
    ["NEW", "new", "N\r"],
    ["OLD", "changed", "O\r"],
  ];

  test("written files are new, changed or deleted, until a step back", async () => {
    const program = await runBasic(WRITER, BEFORE);
    expect(summary(program.writtenFiles())).toEqual(WRITTEN);
    program.debug.seek(0);
    expect(program.writtenFiles()).toEqual([]);
  });

  test.skipIf(rom)("so are those of a card that the host reads", async () => {
    const files = Object.entries(BEFORE).map(([name, data]) => [name, Buffer.from(data)]);
    const sdcard = scratchFolder({ "a.img": sdCardImage(Object.fromEntries(files)) })("a.img");
    const program = await runBasic(WRITER, {}, { sdcard });
    expect(summary(program.writtenFiles())).toEqual(WRITTEN);
  });
});

test("the files that a ROM's own DOS has written are found from the card's sectors", () => {
  const image = (files) =>
    sdCardImage(Object.fromEntries(files.map(([name, data]) => [name, Buffer.from(data)])));
  const sdCard = new SdImage(
    image([
      ["A", "same"],
      ["B", "old"],
      ["C", "gone"],
    ]),
  );
  const after = image([
    ["D", "new"],
    ["A", "same"],
    ["B", "now"],
  ]);
  for (let sector = 0; sector < after.length / 512; sector++)
    sdCard.write(sector, after.subarray(sector * 512, (sector + 1) * 512));
  expect(summary(writtenFiles({ sdCard, drive: undefined }))).toEqual([
    ["B", "changed", "now"],
    ["C", "deleted", ""],
    ["D", "new", "new"],
  ]);
});

test("the 2600 says what it lacks", async () => {
  const game = await load("bigdig");
  expect(() => game.screenText()).toThrow("the Atari 2600 has no text screen");
  expect(() => game.printed()).toThrow("has no routine for printing");
  expect(() => game.consoleOutput()).toThrow("has no debug console");
  expect(() => game.writtenFiles()).toThrow("has no drive");
});
