import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../support/toolchains.ts";
import { FIXTURES } from "../support.ts";
import { assemble, load } from "./support.ts";

const [BASIC, ASSEMBLY] = ["game.bas", "game.bas.asm"].map((name) =>
  readFileSync(`${FIXTURES}basic/${name}`, "latin1"),
);
/** As versions before 1.8 write it. */
const UNNUMBERED = ASSEMBLY.replace(/;;line \d+;;/g, ";").replace(/^(\.L0.*) = /gm, "$1  =  ");
const BUILD = "dasm game.bas.asm -f3 -ogame.bas.bin -lgame.bas.lst -sgame.bas.sym";

function build(files = {}) {
  const path = assemble({ "game.bas": BASIC, "game.bas.asm": ASSEMBLY, ...files }, BUILD);
  return load(path("game.bas.lst"), path("game.bas.sym"));
}

/** The line, bank and size of each piece of compiled code. */
const compiled = ({ file }) =>
  file.lines
    .filter(({ kind }) => kind === "compiled")
    .map(({ line, offset, size }) => `${line} ${offset >> 12} ${size}`);

const PIECES = "8 0 4|10 0 6|13 0 10|15 0 2|17 0 2|19 0 3|22 0 3|25 1 4|26 1 6|27 1 3".split("|");

describe.skipIf(lacks("dasm"))("batari Basic", () => {
  test.each([
    ["numbered comments", {}],
    ["the older comments", { "game.bas.asm": UNNUMBERED }],
    ["a remark reworded since", { "game.bas": BASIC.replace("Counts", "Tallies") }],
    ["Windows line ends", { "game.bas": BASIC.replaceAll("\n", "\r\n") }],
  ])("has its lines found, with %s", async (_, files) => {
    const found = await build(files);
    expect([found.warnings, compiled(found)]).toEqual([[], PIECES]);
    expect(found.textAt(0xf002, 1)).toBe("COLUBK = frames");
    expect(found.textAt(0xdfe0, 0)).toBe("bit $1FF9");
    expect(found.starts("game.bas", 9)).toEqual([found.symbols.find("main").address]);
  });

  test("has its lines found as Atari Dev Studio leaves its files", async () => {
    const path = assemble(
      { "game.bas": BASIC, "game.bas.asm": ASSEMBLY, "bin/.keep": "" },
      "dasm game.bas.asm -f3 -obin/game.bas.bin -lbin/game.bas.list.txt -sbin/game.bas.symbol.txt",
      "mv game.bas.asm bin",
    );
    const found = await load(path("bin/game.bas.list.txt"));
    expect(compiled(found)).toEqual(PIECES);
    expect(found.symbols.files).toEqual(["game.bas", "game.bas.asm", "game.bas.list.txt"]);
  });

  test("has variables, constants and labels by its own names", async () => {
    const { symbols } = await build();
    expect(symbols.find("frames")).toMatchObject({ address: 0xd4, kind: "label" });
    expect(symbols.find("d")).toMatchObject({ address: 0xd7, usedAsAddress: true });
    expect(symbols.find("limit")).toMatchObject({ kind: "constant", usedAsAddress: false });
    expect(["score", "shades"].map((name) => symbols.find(name).size)).toEqual([3, 5]);
    const names = [0xd4, 0xd5, 0xd6].map((address) => symbols.nameAt({ address, bank: -1 }));
    expect(names).toEqual(["frames", "b", "spare"]);
    expect(symbols.describe({ address: 0xf002, bank: 1 })).toBe("paint+2");
    expect(symbols.describe({ address: 0xf00a, bank: 1 })).toBe(".10+6");
    const labels = ["start", ".start", "paint", ".paint", ".10"];
    expect(labels.map((name) => symbols.find(name).address)).toEqual([
      0xd000, 0xd003, 0xf000, 0xf000, 0xf004,
    ]);
  });

  test("is shown as its assembly once a line has been changed", async () => {
    const found = await build({ "game.bas": BASIC.replace("frames+1", "frames+2") });
    expect(compiled(found)).toEqual([]);
    expect(found.warnings).toEqual([expect.stringMatching(/^game.bas no longer has the line/)]);
    expect(found.textAt(0xf002, 1)).toBe("STA COLUBK");
  });
});
