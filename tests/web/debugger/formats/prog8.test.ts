import { rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { lacks } from "../../../support/toolchains.ts";
import { PROG8 } from "./programs.ts";
import { built, symbolsBeside } from "./support.ts";

const prog8 = (files = {}) =>
  built({ ...PROG8.sources, ...files }, PROG8.command.replace("game.prg", "game.bin"));

describe.skipIf(lacks("64tass"))("Prog8", () => {
  it("has the lines of its own source, and those of the assembly for its library", async () => {
    const { textAt, startsOf, valueOf, problems } = await prog8();
    expect(problems).toEqual([]);
    expect(textAt(valueOf("main.start"))).toBe("byte delta = -5");
    expect(startsOf("game.p8", 11)).toEqual([0x814]);
    const texts = [0x818, 0x81c, 0x81f].map((address) => textAt(address));
    expect(texts).toEqual(["count++", "move(delta)", "nop"]);
    expect(textAt(valueOf("move"))).toBe("sub move(byte by) {");
  });

  it("knows variables by the names and types in the source", async () => {
    const { symbols, valueOf } = await prog8();
    const typeOf = (name: string) => symbols.find(name).type.name;
    const names = ["delta", "main.start.count", "move.count", "by", "steps", "timer", "name"];
    expect(names.map(typeOf)).toEqual(["byte", "uword", "word", "byte", "word[3]", "uword", "str"]);
    expect(symbols.find("delta")).toMatchObject({
      address: 34,
      kind: "label",
      type: { signed: true },
    });
    expect(symbols.find("main.LIMIT")).toMatchObject({ address: 40, kind: "constant" });
    expect(symbols.find("count", { address: valueOf("main.start") + 2, bank: -1 }).address).toBe(
      35,
    );
    expect(() => symbols.find("count")).toThrow("could be");
  });

  it("has its lines as version 8 named them", async () => {
    const assembly = PROG8.sources["game.asm"].replace(/; source: (\S+).*/g, ";\tsrc line: $1");
    const { textAt } = await prog8({ "game.asm": assembly });
    expect(textAt(0x818)).toBe("count++");
  });

  it("has those names from the monitor's list alone", async () => {
    const { path, valueOf } = await prog8();
    rmSync(path("game.list"));
    const alone = await symbolsBeside(path("game.bin"));
    expect(alone.problems).toEqual([]);
    for (const name of ["main.move.count", "count", "p8b_main:p8s_move:p8v_count"]) {
      expect(alone.valueOf(name)).toBe(valueOf("move.count"));
    }
  });

  it("shows the assembly in place of a line that has changed since it was compiled", async () => {
    const { path } = await prog8();
    writeFileSync(path("game.p8"), PROG8.sources["game.p8"].replace("count++", "count--"));
    const { textAt, problems } = await symbolsBeside(path("game.bin"));
    expect([textAt(0x814), textAt(0x81c)]).toEqual(["inc p8v_count", "move(delta)"]);
    expect(problems).toEqual([expect.stringContaining("game.p8 has changed")]);
  });
});
