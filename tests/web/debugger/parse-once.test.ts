import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseOnce } from "../../../web/debugger/symbols/parse-once.ts";
import { parse } from "../../../web/debugger/symbols/parse.ts";
import { lacks } from "../../support/toolchains.ts";
import { build } from "./c/support.ts";

const SOURCE = '#include "kind.h"\nKIND score;\nint main(void) { return score; }\n';
const HEADERS = ["#define KIND int\n", "#define KIND unsigned\n", '#include "more.h"\n'];
/** A source is looked for beside its symbol file, and then above it. */
const VERSIONS = {
  "src/game.c": [SOURCE, `/* Edited. */ ${SOURCE}`],
  "game.c": [SOURCE],
  "src/kind.h": HEADERS,
  "kind.h": HEADERS,
  "src/more.h": HEADERS.slice(0, 2),
};

const edit = fc.oneof(
  ...Object.entries(VERSIONS).map(([path, texts]) =>
    fc.tuple(fc.constant(path), fc.constantFrom(undefined, ...texts)),
  ),
);

describe.skipIf(lacks("cl65"))("a symbol file that has been parsed before", () => {
  test("gives what parsing does, from the same files, whatever has become of its sources", async () => {
    const bytes = readFileSync(build({ "game.c": SOURCE, "kind.h": HEADERS[0] })("game.dbg"));
    const files = { "src/game.c": SOURCE, "src/kind.h": HEADERS[0] };
    async function outcomeOf(parser) {
      const asked = new Set();
      const file = await parser("src/game.dbg", bytes, async (path) => {
        asked.add(path);
        return files[path] && Buffer.from(files[path]);
      });
      return { file, asked };
    }
    await fc.assert(
      fc.asyncProperty(edit, async ([path, text]) => {
        files[path] = text;
        const outcome = await outcomeOf(parseOnce);
        expect(outcome).toEqual(await outcomeOf(parse));
        expect((await outcomeOf(parseOnce)).file).toBe(outcome.file);
      }),
      { numRuns: 60 },
    );
  });
});
