import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { lacks } from "../../support/toolchains.ts";
import { build, CA65 } from "../../web/debugger/coverage/support.ts";
import { command } from "./command.ts";

const SOURCE = `.proc main
        ldx #2
loop:   dex
        bne loop
        jmp $ffff
.endproc
.proc never
        bcc never
.endproc
`;

const lcovFor = (path) =>
  `TN: SF:${realpathSync(path)} FN:2,main FN:8,never FNDA:1,main FNDA:0,never FNF:2 FNH:1
   BRDA:4,0,0,1 BRDA:4,0,1,1 BRDA:8,0,0,- BRDA:8,0,1,- BRF:4 BRH:2
   DA:2,1 DA:3,2 DA:4,2 DA:5,1 DA:8,0 LF:5 LH:4 end_of_record `.replace(/\s+/g, "\n");

describe.skipIf(lacks("cl65"))("run --coverage", () => {
  const built = (source = SOURCE) => build({ "game.s": source }, CA65);
  const cover = (path, file, ...more) =>
    command("run", path(file), "--coverage", path("out.info"), ...more);
  const written = (path) => readFileSync(path("out.info"), "utf8");

  it.each([[[]], [["--check"]]])("writes lcov afresh each time, with %j", async (flags) => {
    const path = built();
    await cover(path, "game.prg", ...flags);
    const { code, err } = await cover(path, "game.prg", ...flags);
    expect(code).toBe(0);
    expect(err).toContain("covered 4 of 5 lines, 2 of 4 branches, 1 of 2 functions");
    expect(written(path)).toBe(lcovFor(path("game.s")));
  });

  it("writes what ran before a crash", async () => {
    const path = built(SOURCE.replace("jmp $ffff", "stp"));
    expect((await cover(path, "game.prg")).code).toBe(1);
    expect(written(path)).toBe(lcovFor(path("game.s")));
  });

  it("covers a replay, and a saved state from where it resumes", async () => {
    const path = built();
    await command("run", path("game.prg"), "--save-replay", path("run.replay"));
    await command("run", path("game.prg"), "--frames", 1, "--save-state", path("early.state"));
    for (const file of ["run.replay", "early.state"]) {
      rmSync(path("out.info"), { force: true });
      await cover(path, file, "--symbols", path("game.dbg"));
      expect(written(path)).toBe(lcovFor(path("game.s")));
    }
  });

  it.each(["game.s", "game.dbg", "game.prg"])("will not write over %s", async (file) => {
    const path = built();
    const before = readFileSync(path(file));
    const { code, err } = await command("run", path("game.prg"), "--coverage", path(file));
    expect([code, readFileSync(path(file))]).toEqual([2, before]);
    expect(err).toContain("that would overwrite");
  });

  it.each([
    ["symbols", (path) => rmSync(path("game.dbg")), "--dbgfile"],
    ["source", (path) => rmSync(path("game.s")), "game.s was not found"],
    [
      "code",
      (path) => writeFileSync(path("game.prg"), "\x01\x08" + " ".repeat(40)),
      "has the code of game.s",
    ],
  ])("says before the run that the %s cannot be found", async (_, spoil, cause) => {
    const path = built();
    spoil(path);
    const { code, err } = await cover(path, "game.prg");
    expect([code, existsSync(path("out.info"))]).toEqual([2, false]);
    expect(err).toContain(cause);
  });
});
