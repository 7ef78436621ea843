import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadSymbolFile } from "../../../../web/debugger/symbols/load.ts";
import { damaged, resolvesOrRefuses } from "../../../support/damage.ts";
import { scratchFolder } from "../../../support/scratch.ts";
import { buildIn, lacks } from "../../../support/toolchains.ts";
import { readDisk } from "../support.ts";
import { ACME, PROG8, TASS } from "./programs.ts";
import { built } from "./support.ts";

/** Nested source whose lines are much alike. */
function programs(forms: ((first: string, second: string) => string)[]) {
  return fc.letrec((tie) => ({
    body: fc.array(tie("piece"), { maxLength: 4 }).map((pieces) => pieces.join("\n")),
    piece: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(" @", " @", " nop", ""),
      fc
        .tuple(fc.constantFrom(...forms), tie("body"), tie("body"))
        .map(([form, a, b]) => form(a, b)),
    ),
  })).body;
}

const numbered = (source: string, instruction: (line: number) => string) =>
  source
    .split("\n")
    .map((text, i) => text.replace("@", instruction(i + 1)))
    .join("\n");

/**
 * Builds a program twice. In one, each `@` loads the number of its own line, which shows where its
 * bytes went. In the other they all look alike, and the lines that we give them must be those.
 */
async function expectTrueLines(source: string, command: string) {
  const witness = await built(
    { "game.s": numbered(source, (line) => `lda ${0x100 + line}`) },
    command,
  );
  const { files, problems } = await built({ "game.s": numbered(source, () => "lda 256") }, command);
  expect(problems).toEqual([]);
  const texts = source.split("\n");
  const loads = files[0].lines.filter(({ line }) => texts[line - 1] === " @");
  for (const { offset, line } of loads) {
    expect([witness.image[offset], witness.image.readUInt16LE(offset + 1)]).toEqual([
      0xad,
      0x100 + line,
    ]);
  }
  return loads.length;
}

describe("no instruction is given a wrong line", () => {
  it.skipIf(lacks("64tass"))("by 64tass's listing", async () => {
    const bodies = programs([
      (a, b) => ` .if YES\n${a}\n .else\n${b}\n .endif`,
      (a, b) => ` .if !YES\n${a}\n .elsif YES\n${b}\n .endif`,
      (a, b) => ` .rept 2\n${a}\n .next\n${b}`,
      (a, b) => ` .block\n${a}\n .bend\n #twice\n${b}`,
      (a, b) => ` .comment\n${a}\n .endc\n${b}`,
    ]);
    const head = "YES = 1\ntwice .macro\n @\n @\n .endm\n* = $1000\n @\n";
    const check = async (body) => {
      const command = "64tass -q -b -o game.bin -L game.lst game.s";
      expect(await expectTrueLines(`${head}${body}\n rts\n`, command)).toBeGreaterThan(0);
    };
    await fc.assert(fc.asyncProperty(bodies, check), { numRuns: 40 });
  });

  it.skipIf(lacks("acme"))("by ACME's report", async () => {
    const bodies = programs([
      (a, b) => ` !if YES {\n${a}\n } else {\n${b}\n }`,
      (a, b) => ` !ifndef YES {\n${a}\n }\n${b}`,
      (a, b) => ` !for .i, 1, 2 {\n${a}\n }\n${b}`,
      (a, b) => ` !zone {\n${a}\n }\n +twice\n${b}`,
      (a, b) => `${a}\n !fill 11\n * = * + 2\n${b}`,
    ]);
    const head = "!macro twice {\n @\n @\n}\n* = $1000\n @\n";
    const check = async (body) => {
      const command = "acme -DYES=1 -f plain -o game.bin -r game.rep game.s";
      expect(await expectTrueLines(`${head}${body}\n rts\n`, command)).toBeGreaterThan(0);
    };
    await fc.assert(fc.asyncProperty(bodies, check), { numRuns: 40 });
  });
});

describe.skipIf(lacks("acme", "64tass"))("a damaged file is read or refused", () => {
  it.each(
    [
      [ACME, "game.rep", "game.rep"],
      [ACME, "game.sym", "game.sym"],
      [TASS, "game.lst", "game.lst"],
      [TASS, "game.lst", "clock.asm"],
      [PROG8, "game.list", "game.asm"],
      [PROG8, "game.list", "game.p8"],
    ].map(([program, loaded, harmed]) => ({ ...program, loaded, harmed })),
  )("$harmed, for $loaded", async ({ sources, command, loaded, harmed }) => {
    const path = scratchFolder(sources);
    buildIn(path(), command);
    const load = (bytes) =>
      loadSymbolFile(path(loaded), async (name) =>
        name === path(harmed) ? bytes : readDisk(name),
      );
    const copies = damaged(new Uint8Array(readFileSync(path(harmed))));
    await fc.assert(fc.asyncProperty(copies, (bytes) => resolvesOrRefuses(load(bytes))));
  });
});
