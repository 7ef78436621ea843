import { describe, expect, it } from "vitest";
import { finish, load } from "../../../../node/api/index.ts";
import { lacks } from "../../../support/toolchains.ts";
import { build, CA65, expectMarks } from "./support.ts";

describe("coverage and history", () => {
  it.each(["bigdig", "solitaire"])("agrees with the trace of %s, step for step", async (game) => {
    const program = await load(game, { coverage: true });
    const { debug, machine } = program;
    program.runFrames(20);
    const before = program.coverage.report();
    const start = machine.cycles;
    program.step(20_000);
    const trace = [...debug.driver.probe.stepRecords()].filter(({ cycle }) => cycle >= start);
    const traced = new Map();
    for (const { pc: address, bank, vector } of trace) {
      const place = debug.symbols.lineAt({ address, bank });
      if (vector || !place || debug.symbols.isFirmware(place.file)) continue;
      if (debug.symbols.kindAt({ address, bank }) === "data") continue;
      // A macro's call has several steps, and this counts its first.
      const { starts } = debug.symbols.codeAt(place);
      if (!starts.some((first) => first.address === address)) continue;
      const key = `${debug.symbols.pathOf(place.file)}:${place.line}`;
      traced.set(key, (traced.get(key) ?? 0) + 1);
    }
    const counted = program.coverage
      .report()
      .files.flatMap(({ path, lines }, f) =>
        lines.map(({ line, count }, i) => [
          `${path.replace(/.*(?=roms)/, "").replaceAll("\\", "/")}:${line}`,
          count - before.files[f].lines[i].count,
        ]),
      );
    expect(traced.size).toBeGreaterThan(20);
    expect(new Map(counted.filter(([key]) => traced.has(key)))).toEqual(traced);
  });

  it("adds nothing for a step back, a search or the checks, and changes nothing in the run", async () => {
    const [straight, wandering, plain] = await Promise.all(
      [true, true, false].map((coverage) => load("bigdig", { coverage })),
    );
    for (const program of [straight, plain]) program.runFrames(8);
    wandering.runFrames(5);
    wandering.stepBack(500);
    wandering.step(100);
    finish(wandering.debug.profile(2));
    wandering.checks();
    wandering.stepBackFrame(3);
    wandering.runFrames(8 - wandering.machine.frames);
    expect(wandering.coverage.report()).toEqual(straight.coverage.report());
    expect(Buffer.compare(straight.machine.state.region, plain.machine.state.region)).toBe(0);
  });

  it.skipIf(lacks("cl65"))("counts a new future, and keeps the one that it replaced", async () => {
    const source = `
        ldx #0          => 1
choose: cpx #0          => 2
        beq done        => 2 1/1
        nop             => 1
done:   rts             => 0`;
    const program = await load(build({ "game.s": source }, CA65)("game.prg"), { coverage: true });
    program.runTo("done");
    program.stepBack(2);
    program.debug.setRegister("x", 1);
    program.runTo("done");
    expectMarks(program.coverage.report(), { "game.s": source });
  });
});
