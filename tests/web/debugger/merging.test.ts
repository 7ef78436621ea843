import { describe, expect, test } from "vitest";
import { packageAssets } from "../../../node/common/assets.ts";
import { Debugger, finish, openSymbols, readerOf } from "../../../web/debugger/index.ts";
import { findSymbols } from "../../../web/debugger/symbols/load.ts";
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

test("a linked program's files are each asked for once, and only in likely spellings", async () => {
  const asked = [];
  const dbg = Buffer.from(fixture("sum.dbg")).toString().replace('"sum.c"', '"/home/me/sum.c"');
  const read = linkedFiles(new URL("https://example.com/Sum.prg"), async ({ pathname }) => {
    asked.push(pathname);
    return {
      "/Sum.dbg": Buffer.from(dbg),
      "/sum.c": fixture("sum.c"),
      "/Sum.symbol.txt": fixture("banks.sym"),
    }[pathname];
  });
  const { files } = await findSymbols("Sum.prg", read);
  expect(Object.keys(files[0].sources)).toEqual(["/home/me/sum.c"]);
  expect(await read("Sum.symbol.txt")).toEqual(fixture("banks.sym"));
  expect(asked).toEqual([...new Set(asked)]);
  expect(asked.filter((path) => /lbl$/i.test(path))).toEqual(["/Sum.lbl"]);
});
