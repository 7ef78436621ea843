import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { load } from "../../../node/api/index.ts";
import { lacks } from "../../support/toolchains.ts";
import { build, CA65 } from "../../web/debugger/coverage/support.ts";

const SOURCE = `        rts
.proc sign
        cmp #$80
        bcs minus
        rts
minus:  rts
.endproc
`;

describe.skipIf(lacks("cl65"))("Program.coverage", () => {
  const called = async (path, ...values) => {
    const program = await load(path("game.prg"), { coverage: true });
    for (const a of values) program.call("sign", { a });
    return program;
  };

  it("adds up several programs as if one had done it all, and each run only once", async () => {
    const path = build({ "game.s": SOURCE }, CA65);
    const shared = path("coverage/lcov.info");
    const [one, other] = [await called(path, 1), await called(path, 200)];
    for (const program of [one, other, one]) program.coverage.addTo(shared);
    other.call("sign", { a: 2 });
    other.coverage.addTo(shared);
    const all = await called(path, 1, 200, 2);
    all.coverage.write(path("all.info"));
    expect(readFileSync(shared, "utf8")).toBe(readFileSync(path("all.info"), "utf8"));
    expect(all.coverage.report()).toMatchObject({
      lines: { found: 5, hit: 4 },
      branches: { found: 2, hit: 2 },
      files: [{ functions: [{ name: "sign", line: 3, count: 3 }] }],
    });
  });

  it("drops what a report says of a source that has been edited since", async () => {
    const path = build({ "game.s": SOURCE }, CA65);
    (await called(path, 1, 2)).coverage.addTo(path("lcov.info"));
    utimesSync(path("lcov.info"), 1000, 1000);
    (await called(path, 200)).coverage.addTo(path("lcov.info"));
    expect(readFileSync(path("lcov.info"), "utf8")).toContain("FNDA:1,sign");
  });

  it("leaves alone a file that is not its own report", async () => {
    const path = build({ "game.s": SOURCE }, CA65);
    const { coverage } = await called(path);
    writeFileSync(path("notes.txt"), "Buy milk\n");
    expect(() => coverage.addTo(path("notes.txt"))).toThrow("line 1: expected beam65's lcov");
    expect(readFileSync(path("notes.txt"), "utf8")).toBe("Buy milk\n");
    expect(() => coverage.write(path("game.s"))).toThrow("that would overwrite");
  });

  it("says how to turn it on", async () => {
    const program = await load("bigdig");
    expect(() => program.coverage).toThrow("{ coverage: true }");
  });
});
