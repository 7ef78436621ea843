import { gzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { writePack } from "../../../web/emulator/formats/pack.ts";
import { projectFile } from "../../support/machines.ts";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { cartridgeFile, sdCardImage } from "../../support/x16-media.ts";
import { command } from "./command.ts";
import { packed, useStandInPlayer } from "./packs.ts";

useStandInPlayer();

const DATA = Uint8Array.of(0, 1, 2, 3);
/** It leaves at once, so that its trial run is short. */
const naming = (...names) =>
  Buffer.concat([prg("jmp $ffff"), Buffer.from(names.map((name) => `${name}\0`).join(""))]);
const GAME = naming();

/** Our firmware without its name, which is all that tells it from the official ROM. */
const ROM = projectFile("roms/firmware/firmware.bin").with(0, 0);

describe("the files that go along", () => {
  test("are the game's, and not its author's", async () => {
    const own = ["game.s", "src/main.c", "game.dbg", "game.o", "game.map", "Makefile", "notes.txt"];
    const around = [".env", ".git/config", "node_modules/a/b.bin", "cover.png", "TILES.BIN~"];
    const { drive, out } = await packed(
      {
        ...Object.fromEntries([...own, ...around].map((path) => [path, "text\n"])),
        ...{ "GAME.PRG": GAME, "OLD.PRG": naming("OLD"), "SLOT1.SAV": DATA },
        ...{ "TILES.BIN": new Uint8Array(1234), "maps/WORLD.MAP": DATA },
      },
      "GAME.PRG",
    );
    expect(drive).toEqual(["GAME.PRG", "TILES.BIN", "maps/WORLD.MAP"]);
    expect(out).toContain("Taken along: 3 files, 1,255 bytes");
    expect(out).toMatch(/^ {2}TILES\.BIN +1,234 /m);
    expect(out).toContain("  Makefile, game.s, src/main.c: source\n");
    expect(out).toContain("  .env, .git/: hidden\n");
    expect(out).toContain("  OLD.PRG: another program\n");
  });

  test("include any that the program names, or that those name", async () => {
    const names = ["STORY.TXT", "PART2.PRG", ".KEYS", "INDEX.TXT", "GAME.SAV"];
    const text = { "story.txt": "a", ".keys": "a", "TABLE.S": "a", "END.MD": "a", "game.s": "a" };
    const { drive } = await packed(
      {
        ...{ ...text, "secret.c": "a", "GAME.PRG": naming(...names) },
        ...{ "PART2.PRG": naming("TABLE.S"), "INDEX.TXT": "END.MD\nsecret.c\n" },
      },
      "GAME.PRG",
    );
    expect(drive).toEqual([
      ...[".keys", "END.MD", "GAME.PRG", "INDEX.TXT", "PART2.PRG", "TABLE.S", "story.txt"],
    ]);
  });

  test("include one that is read at the start, under a name that is computed", async () => {
    const listing = '10 OPEN 2,8,2,CHR$(65)+CHR$(46)+"C,S,R":GET#2,A$:CLOSE 2\n';
    const files = { "a.bas": listing, "A.C": "text", "B.C": "text" };
    expect((await packed(files, "a.bas")).drive).toEqual(["A.C", "a.bas"]);
    const { err } = await packed(files, "a.bas", "--exclude", "a.c");
    expect(err).toContain("the game reads A.C as it starts, and that is left out");
  });

  test("follow a manifest, with its settings and name", async () => {
    const manifest = { name: "Rocks", start_prg: "A.PRG", ram: 2048, resources: ["credits.txt"] };
    const files = { "manifest.json": JSON.stringify(manifest), "A.PRG": GAME, "CREDITS.TXT": "a" };
    const zip = zipSync({
      top: Object.fromEntries(
        Object.entries(files).map(([path, data]) => [path, Buffer.from(data)]),
      ),
    });
    for (const { game, drive } of [
      await packed(files, "manifest.json"),
      await packed({ "a.zip": zip }, "a.zip"),
    ]) {
      expect(game).toMatchObject({ title: "Rocks", id: "rocks", setup: { ramKb: 2048 } });
      expect(drive).toEqual(["A.PRG", "CREDITS.TXT"]);
    }
  });

  test("follow --include and --exclude, of which the last counts", async () => {
    const files = { "G.PRG": GAME, "a.txt": "a", "d/b.txt": "a", "d/.c": "a", "d/e.bin": DATA };
    const drive = async (...options) => (await packed(files, "G.PRG", ...options)).drive;
    expect(await drive("--include", "*.TXT", "--exclude", "d/*.bin")).toEqual([
      ...["G.PRG", "a.txt", "d/b.txt"],
    ]);
    expect(await drive("--exclude", "*", "--include", "@/d")).toEqual([
      ...["G.PRG", "d/b.txt", "d/e.bin"],
    ]);
    const at = scratchFolder(files);
    const { code, err } = await command("pack", at("G.PRG"), "-o", at("o"), "--include", "z.txt");
    expect([code, err]).toEqual([2, expect.stringContaining("--include z.txt: nothing")]);
  });

  test("point out the author's saves, whose folder stays when they go", async () => {
    const files = { "G.PRG": naming("SAVES/SLOT1.SAV"), "SAVES/SLOT1.SAV": DATA, HISCORE: DATA };
    const { out, err } = await packed(files, "G.PRG");
    expect(out).toMatch(/HISCORE .* may be a save/);
    expect(err).toContain("every player will start with HISCORE, SAVES/SLOT1.SAV");
    const { drive } = await packed(files, "G.PRG", "--exclude", "*.sav", "--exclude", "hiscore");
    expect(drive).toEqual(["G.PRG", "SAVES/"]);
  });

  test("of a card are its files, and start its program", async () => {
    const card = sdCardImage({ "ROCKS.PRG": GAME, "A.BIN": DATA, "MAIN.S": Buffer.from("rts") });
    const { game, drive } = await packed({ "rocks.img.gz": gzipSync(card) }, "rocks.img.gz");
    expect(drive).toEqual(["A.BIN", "ROCKS.PRG"]);
    expect(game.title).toBe("Rocks");
    expect([game.setup.sdCard, game.setup.program]).toEqual([undefined, new Uint8Array(GAME)]);

    const two = { "two.img": sdCardImage({ "A.PRG": GAME, "B.PRG": naming("B") }) };
    expect((await packed(two, "two.img")).err).toContain("opens at READY");
    expect((await packed(two, "two.img", "--start", "b.prg")).drive).toEqual(["B.PRG"]);
  });

  test("of a cartridge are itself", async () => {
    const image = projectFile("roms/bigdig/bigdig.a26");
    const { game, out } = await packed({ "dig.bin": image, "other.bin": DATA }, "dig.bin");
    expect(game.setup).toEqual({ machine: "vcs", image, name: "dig.bin" });
    expect(out).toContain("Taken along: 1 file, 4,096 bytes");
    const cartridge = cartridgeFile([[1, 0]]);
    expect((await packed({ "a.crt": cartridge }, "a.crt")).game.setup.cartridge).toEqual(cartridge);
  });

  test("have a raw cartridge once", async () => {
    const files = { "G.PRG": GAME, "raw/a.bin": new Uint8Array(16384) };
    const { out } = await packed(files, "G.PRG", "--cartbin", "@/raw/a.bin", "--exclude", "raw");
    expect(out).toMatch(/Taken along: 2 files.*\n.*G\.PRG.*\n +raw\/a\.bin +16,864 /);
  });

  test("include symbols and sources only with --sources, and never on the drive", async () => {
    const dbg = 'version\tmajor=2,minor=0\nfile\tid=0,name="src/g.s",size=4,mtime=0x0,mod=0\n';
    const lines =
      'seg\tid=0,name="CODE",start=0x080d,size=3,addrsize=absolute,type=rw\nspan\tid=0,seg=0,start=0,size=3\nline\tid=0,file=0,line=1,span=0\n';
    const files = {
      "b/G.PRG": GAME,
      "b/G.dbg": dbg + lines,
      "b/G.txt": "mine",
      "src/g.s": "rts\n",
    };
    const paths = ({ game }) => game.files.map(({ path }) => path);
    expect(paths(await packed(files, "b/G.PRG", "--debugger"))).toEqual(["G.PRG"]);
    const result = await packed(files, "b/G.PRG", "--sources");
    expect(paths(result)).toEqual(["G.PRG", "G.dbg", "src/g.s"]);
    expect([result.drive, result.game.hasDebugger]).toEqual([["G.PRG"], true]);
  });
});

describe("the official ROM", () => {
  test("stays behind under any name and in any wrapping, even if it is asked for", async () => {
    const wrapped = {
      ...{ "rom.bin": ROM, "TILES.BIN": ROM, "A.DAT": zipSync({ "in.gz": gzipSync(ROM) }) },
      "B.DAT": sdCardImage({ X: gzipSync(ROM) }),
      "C.DAT": writePack({ rom: ROM }),
      "D.DAT": Buffer.concat([DATA, ROM]),
      "E.DAT": Buffer.from("7z\xbc\xaf\x27\x1c", "latin1"),
    };
    const fine = { "G.PRG": naming(...Object.keys(wrapped)), "SONG.VGZ": gzipSync(DATA) };
    const { drive, out, err } = await packed({ ...wrapped, ...fine }, "G.PRG", "--include", "*");
    expect(drive).toEqual(["G.PRG", "SONG.VGZ"]);
    expect(out).toContain("  TILES.BIN, rom.bin: the official X16 ROM\n");
    expect(out).toContain("  A.DAT, B.DAT, C.DAT, D.DAT: holds the official X16 ROM\n");
    expect(err).toContain("a pack never takes the official ROM");
  });

  test.each([
    ["by --rom", { "a/G.PRG": GAME, "rom.bin": ROM }, ["a/G.PRG", "--rom", "@/rom.bin"]],
    ["in the folder", { "G.PRG": GAME, "rom.bin": ROM }, [""]],
    ["in a ZIP", { "a.zip": zipSync({ "g/G.PRG": GAME, "rom.bin": ROM }) }, ["a.zip"]],
    ["on a card", { "a.img": sdCardImage({ "G.PRG": GAME, "rom.bin": ROM }) }, ["a.img"]],
  ])("is not taken %s, and the author is told", async (_, files, args) => {
    const { game, drive, err } = await packed(files, ...args);
    expect([game.setup.rom, drive]).toEqual([undefined, ["G.PRG"]]);
    expect(err).toMatch(/rom\.bin: a pack never takes the official ROM/);
  });

  test.each([
    ["rom.bin", ROM, "this is a system ROM"],
    ["a.crt", Buffer.concat([cartridgeFile([[1]]), ROM]), "holds the official X16 ROM"],
    ["a.b65state", writePack({}), "a saved state or a replay cannot be packed"],
  ])("cannot be the program, as in %s", async (name, data, message) => {
    const at = scratchFolder({ [name]: data });
    const { code, err } = await command("pack", at(name), "-o", at("out"));
    expect([code, err]).toEqual([2, expect.stringContaining(message)]);
  });

  test("is missed in a trial run by a game that needs it", async () => {
    const { err } = await packed({ "a.bas": "10 SYS 58692\n" }, "a.bas");
    expect(err).toMatch(/stopped in a trial run on the built-in firmware: .*official/);
    expect((await packed({ "G.PRG": GAME }, "G.PRG")).err).toBe("");
  });
});
