import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import fc from "fast-check";
import { gzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { openFiles } from "../../../../web/emulator/files/open.ts";
import { saveState } from "../../../../web/emulator/formats/saved-state.ts";
import { damaged, resolvesOrRefuses } from "../../../support/damage.ts";
import { bareX16, bootX16, projectFile } from "../../../support/machines.ts";
import { prg } from "../../../support/program.ts";
import { cartridgeFile, sdCardImage } from "../../../support/x16-media.ts";

const GAME = prg("rts");
const BIG_DIG = projectFile("roms/bigdig/bigdig.a26");
const FIRMWARE = projectFile("roms/firmware/firmware.bin");
const bytes = (text, encoding = "utf8") => new Uint8Array(Buffer.from(text, encoding));
const open = (files, options) =>
  openFiles(
    Object.entries(files).map(([path, data]) => ({ path, data })),
    options,
  );
const drivePaths = (opened) => opened.setup.files.map(({ path }) => path).sort();

describe("the machine is chosen from the content", () => {
  test.each([
    ["game.PRG", GAME, "x16", "program"],
    ["game.bin", GAME, "x16", "program"],
    ["game", GAME, "x16", "program"],
    ["tokenised.bas", GAME, "x16", "program"],
    ["mist.bas", bytes("100 REM MISTAKES"), "x16", "basic"],
    ["text.BAS", bytes("10 END"), "x16", "basic"],
    ["cart.bin", cartridgeFile([[1, 0]]), "x16", "cartridge"],
    ["cart.crt.gz", gzipSync(cartridgeFile([[1, 0]])), "x16", "cartridge"],
    ["card.img", sdCardImage(), "x16", "sdCard"],
    ["Big Dig (é).A26", BIG_DIG, "vcs", "image"],
    ["dig.rom", BIG_DIG, "vcs", "image"],
    ["dig", BIG_DIG, "vcs", "image"],
  ])("%s", async (path, data, machine, field) => {
    const { setup } = await open({ [path]: data });
    expect([setup.machine, field in setup]).toEqual([machine, true]);
  });

  test("a system ROM is known under any name, alone or beside a program", async () => {
    expect(await open({ "x.bin": FIRMWARE })).toMatchObject({
      kind: "rom",
      hash: expect.stringMatching(/^[\da-f]{64}$/),
    });
    const opened = await open({ "rom.bin": FIRMWARE, "a.prg": GAME });
    expect([opened.setup.rom === FIRMWARE, drivePaths(opened)]).toEqual([true, ["a.prg"]]);
  });
});

test("a state comes with the ROM that it names, and with no other", async () => {
  const machine = await bareX16();
  const { rom } = machine.setup;
  const others = { "a.b65state": saveState(machine, { name: "a" }), "rom.bin": FIRMWARE };
  const all = { ...others, "roms/mine": rom };
  expect((await open(all)).rom).toBe(rom);
  expect((await open({ "all.zip": zipSync(all) })).rom).toEqual(rom);
  expect(await open(others)).toMatchObject({ kind: "state", rom: undefined });
  const reversed = Object.fromEntries(Object.entries(all).reverse());
  expect((await open(reversed)).rom).toBe(rom);

  const two = { ...others, "b.b65state": others["a.b65state"], "rom.zip": zipSync({ rom }) };
  expect((await open(two)).kind).toBe("choice");
  expect((await open(two, { start: "b.b65state" })).rom).toEqual(rom);
});

describe("an AUTOBOOT.X16", () => {
  const basic = (line) =>
    Uint8Array.of(1, 8, 6 + line.length, 8, 10, 0, ...bytes(line, "latin1"), 0, 0, 0);
  const loads = (name) => basic(`\x93 "${name}"`);
  const beside = (boot) => ({ "G/autoboot.x16": boot, "G/Game.prg": GAME, "G/TOOLS/T.PRG": GAME });

  test.each([
    ["the program that it loads", loads("GAME.PRG"), "G/Game.prg"],
    ["the program that it loads from drive 8", basic('\x93"GAME.PRG",8,1:\x8a'), "G/Game.prg"],
    ["itself, if it loads data or a pattern", loads("GAME*"), "G/autoboot.x16"],
    ["itself, if it loads into a bank", basic('\x93"GAME.PRG",8,1,$A000'), "G/autoboot.x16"],
    ["itself, if it is machine code", GAME, "G/autoboot.x16"],
    ["itself, if it loads from another folder", loads("TOOLS/T.PRG"), "G/autoboot.x16"],
    [
      "itself, if it does something else first",
      basic('\x99"MENU":\x93"GAME.PRG"'),
      "G/autoboot.x16",
    ],
  ])("starts %s", async (_name, boot, path) => {
    expect((await open(beside(boot))).path).toBe(path);
  });

  test("leaves the choice open if it belongs to one game of several", async () => {
    const files = { ...beside(loads("GAME.PRG")), "H/H.PRG": GAME };
    expect((await open(files)).paths).toContain("G/autoboot.x16");
  });
});

describe("archives and folders", () => {
  test("a wrapping folder and macOS's litter make no difference, and data files are not programs", async () => {
    const zip = zipSync({
      "My Game/GAME.PRG": GAME,
      "My Game/TILES.BIN": BIG_DIG,
      "My Game/MAP.PRG": Uint8Array.of(0, 0xa0, 1),
      "My Game/music/e\u0301.zsm": bytes("x"),
      "My Game/.DS_Store": bytes("x"),
      "__MACOSX/My Game/._GAME.PRG": GAME,
    });
    expect(drivePaths(await open({ "game.zip": zip }))).toEqual([
      "GAME.PRG",
      "MAP.PRG",
      "TILES.BIN",
      "music/é.zsm",
    ]);
  });

  test("a ZIP64 archive opens, and its empty folders are on the drive", async () => {
    const writer = new ZipWriter(new Uint8ArrayWriter(), { zip64: true });
    await writer.add("game/", undefined, { directory: true });
    await writer.add("game/SAVES/", undefined, { directory: true });
    await writer.add("game/A.PRG", new Uint8ArrayReader(GAME));
    const { setup } = await open({ "a.zip": await writer.close() });
    expect(setup.program).toEqual(GAME);
    const { board } = await bootX16(setup);
    expect([...board.drive.files.walk()]).toMatchObject([
      { name: "A.PRG", isDirectory: false },
      { name: "SAVES", isDirectory: true },
    ]);
  });

  test.each([
    ["UTF-8, as macOS does", "CAF\xc3\x89.PRG"],
    ["code page 437, as Windows does", "CAF\x90.PRG"],
  ])("a name may be in unmarked %s", async (_how, name) => {
    const standIn = "#".repeat(name.length);
    const zip = Buffer.from(zipSync({ [standIn]: GAME })).toString("latin1");
    const opened = await open({ "a.zip": bytes(zip.replaceAll(standIn, name), "latin1") });
    expect(opened.path).toBe("CAFÉ.PRG");
  });

  test("several programs are a choice", async () => {
    const files = { "all.zip": zipSync({ "b.prg": GAME, "a.a26": BIG_DIG }) };
    expect(await open(files)).toEqual({ kind: "choice", paths: ["a.a26", "b.prg"] });
    expect((await open(files, { start: "a.a26" })).setup.machine).toBe("vcs");
  });

  test("a manifest picks the program and the settings", async () => {
    const manifest = bytes(
      `\ufeff${JSON.stringify({ name: "<b>Demo", start_prg: "BIN/two.prg", ram: "2048" })}`,
    );
    const opened = await open({
      "demo/manifest.json": manifest,
      "demo/one.prg": GAME,
      "demo/bin/TWO.PRG": GAME,
    });
    expect(opened).toMatchObject({
      name: "<b>Demo",
      path: "demo/bin/TWO.PRG",
      setup: { ramKb: 2048 },
    });
    expect(drivePaths(opened)).toContain("one.prg");
  });

  test("names in an archive cannot climb out of it", async () => {
    expect(
      drivePaths(
        await open({
          "a.zip": zipSync({
            "a.prg": GAME,
            "../../x": GAME.subarray(3),
            "\\y\\z": GAME.subarray(3),
          }),
        }),
      ),
    ).toEqual(["a.prg", "x", "y/z"]);
  });
});

describe("bad input is refused by name and cause", () => {
  const zip = zipSync({ "a.prg": GAME }, { level: 0 });
  // Two megabytes that claim to be deflated from a thousand times as much.
  const bomb = Buffer.from(zipSync({ "a.prg": new Uint8Array(2e6) }, { level: 0 }));
  bomb.writeUInt16LE(8, bomb.indexOf("PK\x01\x02") + 10);
  bomb.writeUInt32LE(2e9, bomb.indexOf("PK\x01\x02") + 24);

  test.each([
    ["a.prg", new Uint8Array(), /empty/],
    ["a.prg", Uint8Array.of(1, 8), /cut off/],
    ["a.prg", Uint8Array.from([1, 8, ...new Uint8Array(40_000)]), /too long for memory/],
    ["a.prg", Uint8Array.of(0, 0xe0, 1), /\$E000/],
    ["a.zip", bytes("\n<!DOCTYPE html><title>404"), /web page/],
    ["a.zip", zip.subarray(0, 60), /cut off/],
    ["a.zip", zip.map((byte, i) => (i === 40 ? ~byte : byte)), /checksum/],
    ["a.zip", new Uint8Array(bomb), /limit of 1024 MB/],
    ["a.zip", zipSync({ "a.txt": bytes("x") }), /no program/],
    ["a.crt", cartridgeFile([[1, 0]]).subarray(0, 9000), /cut off in bank 32/],
    ["a.img", sdCardImage().subarray(0, 1 << 20), /cut off/],
    ["a.bin", new Uint8Array(5000), /5000 bytes/],
    ["a.txt", bytes("hello"), /none of them/],
    ["manifest.json", bytes("{"), /not valid JSON/],
    ["manifest.json", bytes('{"cpu":"c816"}'), /65C816/],
    ["manifest.json", bytes('{"start_prg":"GONE.PRG"}'), /GONE.PRG, is missing/],
  ])("%s, case %#", async (path, data, cause) => {
    const opening = open({ [path]: data });
    await expect(opening).rejects.toThrow(cause);
    await expect(opening).rejects.toThrow(new RegExp(`^${path}: `));
  });

  test.each(
    Object.entries({
      "a.zip": zipSync({ "d/a.prg": GAME, "d/manifest.json": bytes('{"start_prg":"a.prg"}') }),
      "a.prg.gz": gzipSync(GAME),
      "a.prg": GAME,
      "a.bas": bytes("10 PRINT"),
      "a.crt": cartridgeFile([[1, 0], [2]]),
      "manifest.json": bytes('{"start_bas":"a","ram":512,"mhz":"8","resources":["a"]}'),
    }),
  )("any damage to %s", async (path, original) => {
    const files = damaged(original, Math.min(original.length, 500));
    await fc.assert(
      fc.asyncProperty(files, (data) => resolvesOrRefuses(open({ [path]: data }))),
      { numRuns: 300 },
    );
  });
});

describe("a manifest opens as in x16emu", () => {
  const withManifest = (manifest, files) =>
    open({ "manifest.json": bytes(JSON.stringify(manifest)), ...files });

  test("start_bas comes before start_prg, and is text under any name", async () => {
    const files = { "A.PRG": GAME, "GO.TXT": bytes("10 END") };
    const { setup } = await withManifest({ start_prg: "A.PRG", start_bas: "GO.TXT" }, files);
    expect([setup.basic, setup.program]).toEqual(["10 END", undefined]);
  });

  test("start_prg may have any name, and an address", async () => {
    const code = Uint8Array.of(0, 4, 0xa9, 0, 0x60);
    const { setup } = await withManifest({ start_prg: "A.BIN,1000" }, { "A.BIN": code });
    expect(setup).toMatchObject({ machine: "x16", program: code, address: 0x1000 });
  });

  test("with neither, the one program among its resources starts", async () => {
    const files = { "A.PRG": GAME, "B.PRG": GAME };
    expect(await withManifest({ resources: ["B.PRG"] }, files)).toMatchObject({ path: "B.PRG" });
  });
});

describe("a listing beside a .bin", () => {
  const listing = bytes("10 END");

  test.each(["game.bas.bin", "bin/game.bas.a26", "GAME.bin"])(
    "is the source of %s",
    async (path) => {
      expect(await open({ "game.bas": listing, [path]: BIG_DIG })).toMatchObject({ path });
    },
  );

  test("is the program if that is only its data", async () => {
    const opened = await open({ "game.bas": listing, "game.bin": new Uint8Array(4096) });
    expect(opened.path).toBe("game.bas");
  });
});
