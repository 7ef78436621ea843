import { cpSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { makeBundle } from "../../../node/cli/serve.ts";
import { findSymbols, readerOf } from "../../../web/debugger/index.ts";
import { openLocalBundle } from "../../../web/emulator/formats/local-bundle.ts";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { buildIn, lacks } from "../../support/toolchains.ts";
import { cartridge, frameLoop } from "../../support/vcs.ts";
import { PROG8 } from "../../web/debugger/formats/programs.ts";
import { FIXTURES } from "../../web/debugger/support.ts";

test("the app gets a program's folder, and can tell it from another with the same names", async () => {
  const game = prg("rts");
  const at = scratchFolder({
    "a/main.prg": game,
    "a/DATA": "1",
    "a/.env": "2",
    "b/main.prg": game,
  });
  const serve = async (path) => openLocalBundle(await makeBundle(at(path), {}));
  const { opened, project } = await serve("a/main.prg");
  expect(opened.setup.files.map(({ path }) => path).sort()).toEqual(["DATA", "main.prg"]);
  expect((await serve("a/main.prg")).project).toBe(project);
  expect((await serve("b/main.prg")).project).not.toBe(project);
});

test("the app is handed the SaveKey that --savekey names", async () => {
  const at = scratchFolder({ "key.dat": new Uint8Array(0x8000).fill(7) });
  const { saveKey } = await openLocalBundle(await makeBundle("bigdig", { savekey: at("key.dat") }));
  expect([saveKey.path, saveKey.data.length, saveKey.data[0]]).toEqual(["key.dat", 0x8000, 7]);
});

const naming = (...sources) =>
  sources.map((name, id) => `file\tid=${id},name="${name}"\n`).join("");

async function served(program, options = {}) {
  const { opened } = await openLocalBundle(await makeBundle(program, options));
  return opened.files.map(({ path }) => path).sort();
}

/** The sources in which the app can show lines, from only what it is served. */
async function servedLines(program) {
  const { opened } = await openLocalBundle(await makeBundle(program, {}));
  const { files, problems } = await findSymbols(basename(program), readerOf(opened.files));
  expect(problems).toEqual([]);
  return files.flatMap(({ sources }) => Object.keys(sources));
}

test("only the program's own .dbg brings sources from outside its folder", async () => {
  const at = scratchFolder({
    "build/GAME.PRG": prg("rts"),
    "build/game.dbg": naming("src\\game.s", "notes.txt", "folder.s", "missing.s"),
    "build/other.dbg": naming("src/other.s"),
    "build/old/game.dbg": naming("src/other.s"),
    "src/game.s": "rts",
    "src/other.s": "secret",
    "notes.txt": "secret",
    "folder.s/a": "",
  });
  expect(await served(at("build/GAME.PRG"))).toEqual(["GAME.PRG", "game.dbg", "src/game.s"]);
});

test("sources of each toolchain come from above the program, but only if they are named", async () => {
  const sources = ["a", "acme", "tas", "p8", "bas", "bb", "i"].map((type) => `game.${type}`);
  const at = scratchFolder({
    "build/game.prg": prg("rts"),
    "build/game.dbg": naming(...sources, "keys.pem"),
    ...Object.fromEntries([...sources, "other.bas", "keys.pem"].map((name) => [name, name])),
  });
  expect(await served(at("build/game.prg"))).toEqual([...sources, "game.dbg", "game.prg"].sort());
});

test.skipIf(lacks("dasm"))("Atari Dev Studio's bin/ brings the BASIC above it", async () => {
  const at = scratchFolder({ "bin/.keep": "" });
  cpSync(`${FIXTURES}basic`, at(), { recursive: true });
  buildIn(
    at(),
    "dasm game.bas.asm -f3 -obin/game.bas.bin -lbin/game.bas.list.txt -sbin/game.bas.symbol.txt",
    "mv game.bas.asm bin",
  );
  expect(await servedLines(at("bin/game.bas.bin"))).toContain("game.bas");
});

test.skipIf(lacks("64tass"))("Prog8's -out folder brings the source above it", async () => {
  const { "game.p8": source, ...written } = PROG8.sources;
  const at = scratchFolder({
    "game.p8": source,
    ...Object.fromEntries(Object.entries(written).map(([name, text]) => [`build/${name}`, text])),
  });
  buildIn(at("build"), PROG8.command);
  expect(await servedLines(at("build/game.prg"))).toContain("game.p8");
});

test("a 2600 program, having no drive, brings only its symbols and sources", async () => {
  const at = scratchFolder({
    "a.a26": cartridge(frameLoop(262)),
    "a.a26.dbg": naming("/elsewhere/kernel.65s"),
    "a.sym": "",
    "kernel.65s": "",
    "passwords.csv": "secret",
  });
  expect(await served(at("a.a26"))).toEqual(["a.a26", "a.a26.dbg", "a.sym", "kernel.65s"]);
});
