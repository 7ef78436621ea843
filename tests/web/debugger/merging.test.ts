import { describe, expect, test } from "vitest";
import { packageAssets } from "../../../node/common/assets.ts";
import { Debugger, finish, openSymbols, readerOf } from "../../../web/debugger/index.ts";
import { firmwareSymbols } from "../../../web/debugger/symbols/firmware.ts";
import { findSymbols, loadSymbolFile } from "../../../web/debugger/symbols/load.ts";
import { Symbols } from "../../../web/debugger/symbols/symbols.ts";
import { Timeline } from "../../../web/emulator/timeline/index.ts";
import { linkedFiles } from "../../../web/runtime/debug/linked-files.ts";
import { bootX16 } from "../../support/machines.ts";
import { officialRom } from "../../support/official-rom.ts";
import { fixture, program, run } from "./support.ts";

const label = (name, address, more = {}) => ({
  name,
  address,
  aliases: [],
  kind: "label",
  ...more,
});
const local = (name, address, alias) => label(name, address, { kind: "local", aliases: [alias] });
const line = (file, line, address, more = {}) => ({
  file,
  line,
  address,
  size: 2,
  kind: "assembly",
  ...more,
});
const file = (path, symbols, more = {}) => ({
  path,
  symbols,
  routines: [],
  lines: [],
  sources: {},
  ...more,
});
const at = (address, bank = -1) => ({ address, bank });
const filesOf = (entries) =>
  readerOf(Object.entries(entries).map(([path, text]) => ({ path, data: Buffer.from(text) })));

function symbolsFrom(...files) {
  const symbols = new Symbols({ fold: (address) => address, bankOf: ({ bank }) => bank ?? -1 });
  for (const one of files) symbols.add(one);
  return symbols;
}

describe("several files", () => {
  const rich = file(
    "game.dbg",
    [label("deal::next", 0x810, { size: 2 }), label("STAKE", -52, { kind: "constant" })],
    { rank: 0 },
  );
  const poor = file(
    "game.lbl",
    [label("next", 0x810), label("STAKE", 0xffcc), label("puts", 0x900)],
    { rank: 5 },
  );

  test.each([
    [rich, poor],
    [poor, rich],
  ])("merge in either order", (...files) => {
    const symbols = symbolsFrom(...files);
    expect(symbols.all.map(({ name, address }) => [name, address])).toEqual([
      ["deal::next", 0x810],
      ["STAKE", -52],
      ["puts", 0x900],
    ]);
    expect(symbols.find("next").size).toBe(2);
  });

  test("give way to their newer selves, from any folder", () => {
    const older = file("build/game.dbg", [label("start", 0x800), label("gone", 0x802)], {
      lines: [line("a.s", 1, 0x800), line("b.s", 1, 0x802)],
      sources: { "a.s": "same", "b.s": "changed" },
    });
    const newer = file("GAME.DBG", [label("start", 0x900)], {
      lines: [line("a.s", 1, 0x900), line("b.s", 2, 0x902)],
    });
    const symbols = symbolsFrom(older, newer);
    expect([symbols.find("start").address, symbols.find("gone")]).toEqual([0x900, undefined]);
    expect([symbols.lineAt(at(0x800)), symbols.nameAt(at(0x800))]).toEqual([undefined, undefined]);
    expect([symbols.loaded.length, symbols.version, symbols.files]).toEqual([1, 2, ["a.s"]]);
  });

  test("of one name in two folders are both kept if they describe different code", () => {
    const symbols = symbolsFrom(
      file("a/main.lbl", [label("one", 1)]),
      file("b/main.lbl", [label("two", 2)]),
    );
    expect(symbols.all).toHaveLength(2);
  });

  test("are all found beside the program, with one message for each damaged one", async () => {
    const { files, problems } = await findSymbols(
      "sum.prg",
      filesOf({
        "sum.dbg": fixture("sum.dbg"),
        "sum.prg.lbl": "al 0800 .start\nwhat\nis\nthis\n",
        "sum.lst": "A shopping list",
        "sum.sym": "nothing of use",
      }),
    );
    expect(files.map(({ path }) => path)).toEqual(["sum.dbg", "sum.prg.lbl"]);
    expect(problems.sort()).toEqual([
      expect.stringMatching(/^sum.prg.lbl: line 2: .* 2 more /),
      expect.stringMatching(/^sum.sym: line 1: /),
    ]);
  });
});

describe("a name", () => {
  const symbols = symbolsFrom(
    file(
      "game.lst",
      [
        ...[label("main:start", 0x800), label("other.start", 0x820), label("count", 0x22)],
        ...[label("Kernel", 0x840), local("Kernel.loop", 0x842, ".loop")],
        ...[
          label("Sound", 0x850),
          local("Sound.loop", 0x852, ".loop"),
          label("Sound::count", 0x23),
        ],
      ],
      { lines: [line("game.asm", 9, 0x852)] },
    ),
  );

  test.each(["main:start", "main.start", "main::start", "MAIN.Start"])("may be %s", (name) => {
    expect(symbols.lookUp(name)).toMatchObject({
      symbols: [{ address: 0x800 }],
      exactCase: !name.includes("S"),
    });
  });

  test("that is short is settled by the code near it", () => {
    expect(symbols.find("start", at(0x823)).address).toBe(0x820);
    expect(symbols.find(".loop", at(0x841)).address).toBe(0x842);
    expect(symbols.lookUp("start").symbols).toHaveLength(2);
    expect(() => symbols.find(".loop", at(0x801))).toThrow(/could be Kernel.loop .* or Sound.loop/);
  });

  test("in a source means what is declared nearest", () => {
    expect(symbols.find("count", at(0x852)).address).toBe(0x22);
    expect(symbols.lookUpIn("count", { file: "game.asm", line: 9 }).symbols[0].address).toBe(0x23);
  });
});

test("a compiled line outranks its assembly, and a source its listing", () => {
  const lines = [
    ...[0x800, 0x802, 0x804].map((address, i) => line("game.lst", i + 1, address)),
    ...[0x800, 0x802].map((address) => line("game.p8", 7, address, { kind: "compiled" })),
    line("game.asm", 3, 0x800),
    line("game.asm", 4, 0x804, { kind: "macro" }),
  ];
  const sources = { "game.lst": "", "game.p8": "", "game.asm": "" };
  const symbols = symbolsFrom(file("game.lst", [], { lines, sources }));
  expect([0x800, 0x804].map((address) => symbols.lineAt(at(address)).file)).toEqual([
    "game.p8",
    "game.asm",
  ]);
  expect(symbols.codeAt({ file: "game.p8", line: 7 }).starts).toEqual([at(0x800)]);
});

test("the program and the firmware are not taken for each other", () => {
  const symbols = symbolsFrom(
    file("game.dbg", [label("main", 0xc000), label("count", 0x22)], {
      lines: [line("a.s", 1, 0xc000)],
    }),
    file("game.dbg", [label("reset", 0xc000, { bank: 0 }), label("count", 0x80)], {
      system: true,
      lines: [line("a.s", 1, 0xc000, { bank: 0 })],
    }),
  );
  expect([0, 32].map((bank) => symbols.describe(at(0xc001, bank)))).toEqual(["reset+1", "main+1"]);
  expect([0, 32].map((bank) => symbols.lineAt(at(0xc000, bank)).file)).toEqual([
    "firmware/a.s",
    "a.s",
  ]);
  expect(["count", "firmware::count"].map((name) => symbols.find(name).address)).toEqual([
    0x22, 0x80,
  ]);
  expect(symbols.lookUpIn("count", { file: "firmware/a.s", line: 1 }).symbols[0].address).toBe(
    0x80,
  );
  expect(symbols.lookUpIn("reset", { file: "a.s", line: 1 })).toBeUndefined();
});

describe("the KERNAL's documented names", () => {
  const roms = {
    "our firmware": async () => undefined,
    "a ROM with no symbols": async () => {
      const rom = await packageAssets("roms/firmware/firmware.bin");
      rom[0x7fff] ^= 1;
      return rom;
    },
    ...(officialRom && { "the official ROM": async () => officialRom }),
  };

  test.each(Object.keys(roms))("work under %s", async (name) => {
    const source = "lda #$41 | sta $04 | jsr $ffd2 | jmp ($0314)";
    const prg = Uint8Array.of(0x00, 0x10, ...program("65c02", 0x1000, source).bytes);
    const machine = await bootX16({ rom: await roms[name](), program: prg });
    const debug = new Debugger(new Timeline(machine));
    debug.symbols.use((await openSymbols(machine, packageAssets)).files);
    debug.frameLimit = 600;
    finish(debug.step());
    run(debug, "until $1000");
    expect(run(debug, "disasm $1000 4").text).toMatch(/sta r1\b.*jsr CHROUT.*jmp \(CINV\)/s);
    expect(debug.names.range("r1")).toMatchObject({ address: 4, length: 2 });
    expect(debug.names.range("UDTIM")).toMatchObject({ address: 0xffea, bank: 0 });
    run(debug, "break BSOUT");
    run(debug, "continue");
    expect([debug.names.here, machine.cpu.a]).toEqual([at(0xffd2, 0), 0x41]);
    expect(debug.symbols.nameAt(at(0xffd2, 6))).toBeUndefined();
    expect(debug.symbols.nameAt(at(0xc063, 10))).toBe("ym_init");
  });
});

describe("a linked program", () => {
  async function search(name, site) {
    const asked = [];
    const read = linkedFiles(name, new URL(`https://example.com/${name}`), async ({ pathname }) => {
      asked.push(pathname.slice(1));
      return site[pathname.slice(1)];
    });
    const found = await findSymbols(name, read);
    expect(asked).toEqual([...new Set(asked)]);
    return { ...found, asked, paths: found.files.map(({ path }) => path) };
  }
  const labels = Buffer.from("al 0800 .start\n");

  test.each([
    ["game.prg", 20],
    ["GAME.PRG", 26],
    ["game.a26", 19],
    ["game.bas.bin", 19],
  ])("with no symbols, %s, costs %i requests", async (name, count) => {
    expect((await search(name, {})).asked).toHaveLength(count);
  });

  test("has its common files found in every spelling", async () => {
    for (const extension of ["dbg", "lst", "sym", "lbl", "vs", "labels"]) {
      const names = ["Sum", "sum", "Sum.prg"].map((start) => `${start}.${extension}`);
      for (const name of [...names, `Sum.${extension.toUpperCase()}`]) {
        expect((await search("Sum.prg", { [name]: labels })).paths).toEqual([name]);
      }
    }
  });

  test.each([
    ["a.prg", ["a.rep"]],
    ["a.prg", ["a.list", "a.vice-mon-list"]],
    ["A.PRG", ["a.report", "a.lbl"]],
    ["a.bas.bin", ["a.bas.list.txt", "a.bas.symbol.txt"]],
  ])("%s has the rarer files %s found", async (name, paths) => {
    const site = Object.fromEntries(paths.map((path) => [path, labels]));
    expect((await search(name, site)).paths).toEqual(paths);
  });

  test("has only one spelling tried once a file is found, and its sources near it", async () => {
    const dbg = Buffer.from(fixture("sum.dbg")).toString().replace('"sum.c"', '"/home/me/sum.c"');
    const site = { "Sum.dbg": Buffer.from(dbg), "sum.c": fixture("sum.c") };
    const { files, asked } = await search("Sum.prg", site);
    expect(Object.keys(files[0].sources)).toEqual(["/home/me/sum.c"]);
    expect(asked.filter((path) => /(?:lbl|txt)$/i.test(path))).toEqual(["Sum.lbl"]);
  });

  test("has a damaged file reported, and another tool's passed over", async () => {
    const junk = Buffer.from("nothing of use");
    const site = { "Sum.dbg": junk, "Sum.lst": junk, "sum.lbl": labels };
    const { paths, problems } = await search("Sum.prg", site);
    expect([paths, problems]).toEqual([["sum.lbl"], [expect.stringMatching(/^Sum.dbg: line 1/)]]);
  });
});

test("the firmware's packed symbols are those of its debug file, and serve no other image", async () => {
  const image = await packageAssets("roms/firmware/firmware.bin");
  const read = (path) => packageAssets(path).catch(() => undefined);
  const file = await loadSymbolFile("roms/firmware/firmware.dbg", read);
  expect(await firmwareSymbols(image, packageAssets)).toEqual([{ ...file, system: true }]);
  image[0x7fff] ^= 1;
  expect(await firmwareSymbols(image, packageAssets)).toEqual([]);
});
