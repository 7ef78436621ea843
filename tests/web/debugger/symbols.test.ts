import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packageAssets } from "../../../node/common/assets.ts";
import { openSymbols, readerOf } from "../../../web/debugger/index.ts";
import { findSymbols, loadSymbolFile } from "../../../web/debugger/symbols/load.ts";
import { Symbols } from "../../../web/debugger/symbols/symbols.ts";
import { InputError } from "../../../web/emulator/errors.ts";
import { readSavedState, resume, saveState } from "../../../web/emulator/formats/saved-state.ts";
import { bootX16 } from "../../support/machines.ts";
import { debugGame, debugSum, fixture, run } from "./support.ts";

const textOf = (name) => new TextDecoder().decode(fixture(name));
const parse = (text, name) => loadSymbolFile(name, filesOf({ [name]: text }));
const filesOf = (entries) =>
  readerOf(Object.entries(entries).map(([path, text]) => ({ path, data: Buffer.from(text) })));

describe("ca65's debug file", () => {
  test("gives scopes, cheap locals, C names, sizes and banks", async () => {
    const { symbols } = await debugSum();
    expect(symbols.find("total")).toMatchObject({ name: "_total", size: 1 });
    expect(symbols.find("@spin").name).toBe("start@spin");
    expect(symbols.find("second")).toMatchObject({ address: 0xa000, bank: 2, size: 2 });
    expect(symbols.nameAt({ address: 0xa001, bank: 1 })).toBe("first+1");
    expect(() => symbols.find("done")).toThrow(/could be .*other::done/);
    expect(symbols.find("done", symbols.find("another")).name).toBe("another::done");
  });

  test("puts a macro's code on the line that used it, and C before its assembly", async () => {
    const debug = await debugSum();
    const { symbols } = debug;
    expect(symbols.lineAt({ address: 0x808, bank: -1 })).toEqual({ file: "start.s", line: 16 });
    expect(symbols.lineAt(symbols.find("add"))).toEqual({ file: "sum.c", line: 6 });
    expect(symbols.codeLines("start.s")).toEqual([9, 10, 14, 15, 16, 17, 21, 25]);
    expect(symbols.codeAt({ file: "START.S", line: 12 })).toMatchObject({
      line: 14,
      starts: [{ address: 0x800 }],
    });
    expect(run(debug, "list add").text).toMatch(/> +6 +total \+= i;/);
  });

  test("with backslashes, finds sources from another computer's paths", async () => {
    const dbg = textOf("sum.dbg").replace('"sum.c"', String.raw`"C:\work\game\src\sum.c"`);
    const read = filesOf({ "build/SUM.DBG": dbg, "src/sum.c": "\ufeffone\r\ntwo" });
    const { files } = await findSymbols("build/Sum.prg", read);
    expect(files[0].sources).toEqual({ "C:/work/game/src/sum.c": "one\ntwo" });
  });
});

test("VICE labels", async () => {
  const [labels, full] = [await debugSum("sum.lbl"), await debugSum()];
  for (const name of ["start", "total", "sum"]) {
    expect(labels.inspect.evaluate(name)).toBe(full.inspect.evaluate(name));
  }
  const { symbols } = await parse("al C:080d .main\nbreak 080d\nal 9f23 .data0\n", "game.sym");
  expect(symbols.map(({ name, address }) => [name, address])).toEqual([
    ["main", 0x80d],
    ["data0", 0x9f23],
  ]);
});

describe.each(["sum.dbg", "sum.lbl", "banks.lst", "banks.sym"])("%s", (name) => {
  const text = textOf(name);

  test("reads the same with a BOM, Windows line ends or UTF-16", async () => {
    const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    expect(await parse(windows, name)).toEqual(await parse(text, name));
    expect(await parse(Buffer.from(windows, "utf16le"), name)).toEqual(await parse(text, name));
  });

  test("names a malformed line", async () => {
    const broken = text.split("\n").toSpliced(3, 0, "what is this?").join("\n");
    expect((await parse(broken, name)).warnings).toEqual([
      expect.stringMatching(`^${name}: line 4: expected`),
    ]);
  });

  test("when damaged is either read or refused by line", async () => {
    const scrap = fc.oneof(
      fc.string({ maxLength: 4 }),
      fc.constantFrom("\n", '"', "0", "1", "-1", "0xFFFFFFFFFF"),
    );
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.oneof(fc.nat(3), fc.nat(400)), scrap), {
      minLength: 1,
      maxLength: 3,
    });
    await fc.assert(
      fc.asyncProperty(fc.noBias(edits), async (list) => {
        const damaged = list.reduce(
          (t, [at, cut, put]) => t.slice(0, at) + put + t.slice(at + cut),
          text,
        );
        try {
          const symbols = new Symbols({ fold: (address) => address, bankOf: () => -1 });
          symbols.add(await parse(damaged, name));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(new RegExp(`^${name}: (line \\d+: .*|the file is empty)$`));
        }
      }),
      { numRuns: Number(process.env.BEAM65_RUNS ?? 150) },
    );
  });

  test("a ca65 listing is refused for what it is", async () => {
    const listing = "ca65 V2.18 - Debian 2.19-1\nMain file   : game.s\n\n000000r 1  EA    nop\n";
    await expect(parse(listing, "game.lst")).rejects.toThrow("give the .dbg");
  });
});

test("a debug file that is cut short or loops costs only the records concerned", async () => {
  const text = textOf("sum.dbg");
  const whole = await parse(text, "sum.dbg");
  const cut = text.slice(0, text.lastIndexOf("\nsym") - 8);
  const { files, problems } = await findSymbols("sum.prg", filesOf({ "sum.dbg": cut }));
  expect(problems).toEqual([expect.stringMatching(/^sum.dbg: line 2: the file is cut short/)]);
  expect(files[0].symbols.length).toBeGreaterThan(whole.symbols.length - 5);
  expect(files[0].lines).toEqual(whole.lines);

  const looped = await parse(text.replace("parent=0", "parent=1"), "sum.dbg");
  expect(looped.warnings).toEqual([expect.stringMatching(/its own parent/)]);
  expect(looped.symbols.map(({ name }) => name)).toContain("start");
  await expect(parse(text.replace("major=2", "major=3"), "sum.dbg")).rejects.toThrow(/version 3/);
});

test("the games and the firmware come with their sources", async () => {
  const [solitaire, bigDig] = [await debugGame("solitaire"), await debugGame("bigdig")];
  expect(run(solitaire, "list add_score").text).toMatch(/^score\.s\n.*\.proc add_score/s);
  expect(solitaire.symbols.lineAt({ address: 0xc000, bank: 10 }).file).toMatch(
    /^firmware\/audio\//,
  );
  expect(run(solitaire, "list").text).toMatch(/^firmware\//);
  expect(run(bigDig, "list").text).toMatch(/^bigdig\.s/);
});

describe("the firmware's symbols", () => {
  const hasThem = async (machine) =>
    (await openSymbols(machine, packageAssets)).files.some(({ lines }) => lines.length > 0);

  test("come with a state that was saved on it", async () => {
    const state = readSavedState(saveState(await bootX16({}), { name: "Saved" }));
    expect(await hasThem(await resume(state, packageAssets))).toBe(true);
  });

  test("name their own bank of RAM alone", async () => {
    const { symbols } = await debugGame("solitaire");
    expect(symbols.nameAt({ address: 0xa003, bank: 0 })).toBeDefined();
    expect(symbols.nameAt({ address: 0xa003, bank: 1 })).toBeUndefined();
  });

  test("do not come with another ROM", async () => {
    expect(await hasThem(await bootX16({ rom: new Uint8Array(0x4000) }))).toBe(false);
  });

  test("do not come with another release of it, whose addresses may differ", async () => {
    const rom = await packageAssets("roms/firmware/firmware.bin");
    rom[0x100] ^= 1;
    const machine = await bootX16({ rom });
    expect(machine.board.fittings.hasOurFirmware).toBe(true);
    expect(await hasThem(machine)).toBe(false);
  });
});
