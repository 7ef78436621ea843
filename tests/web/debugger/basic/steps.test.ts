import { describe, expect, test } from "vitest";
import { finish } from "../../../../web/debugger/index.ts";
import { VIEWS } from "../../../../web/debugger/views/index.ts";
import { prgOf } from "../../../../web/emulator/x16/basic/lines.ts";
import { parseListing } from "../../../../web/emulator/x16/basic/listing.ts";
import { BOTH_ROMS } from "../../../support/basic.ts";
import { program, run, stateOf } from "../support.ts";
import { atEntry, enter, GAME, lineOf, linesAfter } from "./support.ts";

const INNER = [200, 210, 100];
const FIRST_PASS = [20, 30, 100, ...INNER, ...INNER, ...INNER, 110, 30, 40, 30];

describe.each(BOTH_ROMS)("on %s", (_, rom) => {
  test("the entry is before the first line", async () => {
    const debug = await atEntry(rom, GAME);
    expect(run(debug, "regs").text).toMatch(/\nat line 10 \(game.bas:1\)\n {4}10 T=0$/);
    expect(VIEWS.stop(debug).point.source).toEqual({ file: "game.bas", line: 1 });
  });

  test("a step goes into GOSUBs and back into the middle of a line, and each can be undone", async () => {
    const debug = await atEntry(rom, GAME);
    const states = [];
    const lines = FIRST_PASS.map(() => {
      states.push(stateOf(debug.machine));
      return run(debug, "stepline").data.line.number;
    });
    expect(lines).toEqual(FIRST_PASS);
    for (const state of states.reverse()) {
      run(debug, "backline");
      expect(stateOf(debug.machine)).toEqual(state);
    }
    expect(run(debug, "backline").data).toMatchObject({ reason: "history", line: { number: 10 } });
  });

  test("a step over passes GOSUBs by in both directions, and stops at the program's end", async () => {
    const debug = await atEntry(rom, GAME);
    expect(linesAfter(debug, "nextline", 8)).toEqual([20, 30, 40, 30, 40, 30, 40, 50]);
    expect(linesAfter(debug, "prevline", 3)).toEqual([40, 30, 40]);
    run(debug, "until 50");
    expect(run(debug, "nextline").data.reason).toBe("ended");
    run(debug, "frame 10");
    expect(lineOf(debug)).toBeUndefined();
    expect(linesAfter(debug, "backline", 2)).toEqual([50, 40]);
  });

  test("a loop within a line is one step, but a GOTO to its own line is one each time", async () => {
    const debug = await atEntry(rom, "10 FOR I=1 TO 900:A=I:NEXT\n20 N=N+1:IF N<3 THEN 20\n30 END");
    expect(linesAfter(debug, "stepline", 4)).toEqual([20, 20, 20, 30]);
    expect(linesAfter(debug, "backline", 4)).toEqual([20, 20, 20, 10]);
  });

  test("a step out goes to after the GOSUB, or backwards to before it", async () => {
    const debug = await atEntry(rom, GAME);
    expect(run(debug, "out").data.error).toBe("no GOSUB is in progress");
    run(debug, "until 210");
    expect(linesAfter(debug, "backout", 2)).toEqual([100, 30]);
    run(debug, "until 210");
    expect(linesAfter(debug, "out", 2)).toEqual([100, 30]);
    expect(debug.inspect.programPlace().frames.map(({ kind }) => kind)).toEqual(["for"]);
  });

  test("the stack shows the GOSUBs and loops, at every instruction of a statement", async () => {
    const debug = await atEntry(rom, GAME);
    run(debug, "break 200 after 5");
    run(debug, "continue");
    expect(run(debug, "stack").text.split("\n")).toEqual([
      "at                         line 200 (game.bas:9)",
      "GOSUB                      line 100 (game.bas:7)",
      "FOR J = 1.5 TO 1 STEP -.5  line 100 (game.bas:7)",
      "GOSUB                      line 30 (game.bas:4)",
      "FOR I = 3 TO 5 STEP 2      line 20 (game.bas:3)",
    ]);
    const { frames } = debug.inspect.programPlace();
    expect(frames[1].loop).toEqual({ variable: "J", value: 1.5, limit: 1, step: -0.5 });
    do {
      expect(debug.interpreter.frames()).toEqual(frames);
      finish(debug.step());
    } while (!debug.interpreter.isBetweenStatements);
  });

  test("a pause has its line while the program loops or waits, and none after it ends", async () => {
    const debug = await atEntry(rom, "10 FOR I=1 TO 2000:NEXT\n20 INPUT A\n30 STOP");
    for (let i = 0; i < 40; i++) expect(run(debug, "scanline").data.line.number).toBe(10);
    expect(run(debug, "frame 90").text).toMatch(/in line 20 .*\n {4}20 INPUT A$/);
    enter(debug, "5");
    expect(lineOf(debug)).toBeUndefined();
  });

  test("a step by instruction is in the interpreter, and a step by line leaves it", async () => {
    const debug = await atEntry(rom, GAME);
    const { text } = run(debug, "step 3");
    expect(text).toMatch(/^PC=.*\n.*\$[\dA-F]{4}.*: [a-z]{3}[^]*\nin line 10 /);
    if (!rom) expect(VIEWS.stop(debug).point.source.file).toMatch(/^firmware\/basic\//);
    expect(run(debug, "stack").text).toMatch(/^at .*#0\ncall [^]*\nin +line 10/);
    const { sp } = debug.machine.cpu;
    run(debug, "out");
    expect([debug.machine.cpu.sp, lineOf(debug)]).toEqual([sp + 2, 10]);
    expect(run(debug, "stepline").text).toMatch(/^PC=.*\nat line 20 /);
  });

  describe("with machine code", () => {
    const { bytes, file } = program("65c02", 0x400, "go: lda #65 | jsr $ffd2 | rts");
    const lines = [0x400, 0x402, 0x405].map((address, i) => {
      return { file: "go.s", line: i + 1, address, size: [2, 3, 1][i], kind: "assembly" };
    });
    async function calling() {
      const debug = await atEntry(rom, "10 A=1\n20 SYS 1024\n30 END");
      debug.machine.write(0x400, bytes);
      return debug;
    }

    test("a number that is no line is an address, where steps are instructions", async () => {
      const debug = await calling();
      run(debug, "break 1024");
      run(debug, "continue");
      expect(run(debug, "stepline").data).toMatchObject({ registers: { pc: 0x402 } });
      run(debug, "stepline");
      expect(debug.inspect.programPlace()).toMatchObject({
        line: { number: 20 },
        isInFront: false,
      });
    });

    test("a step goes into its source, and on to the next line", async () => {
      const debug = await calling();
      debug.symbols.add({ ...file, lines, sources: { "go.s": "lda #65\njsr $ffd2\nrts" } });
      run(debug, "stepline");
      run(debug, "stepline");
      expect(VIEWS.stop(debug).point.source).toEqual({ file: "go.s", line: 1 });
      expect(linesAfter(debug, "nextline", 2)).toEqual([20, 20]);
      run(debug, "prevline");
      expect(debug.machine.cpu.pc).toBe(0x402);
      expect(linesAfter(debug, "nextline", 2)).toEqual([20, 30]);
    });

    test("a stub is no BASIC program", async () => {
      const stub = prgOf(parseListing("10 SYS 2062").lines);
      const debug = await atEntry(rom, { program: Uint8Array.from([...stub, 0xea, 0x80, 0xfd]) });
      expect(debug.machine.cpu.pc).toBe(2062);
      expect(run(debug, "break 10").data.breakpoint.on).toBe("execute");
      expect(run(debug, "stepline").text).not.toMatch(/line 10/);
      expect(run(debug, "stack").data.frames).toBeUndefined();
      run(debug, "frame 2");
      expect(run(debug, "profile").data.lines).toBeUndefined();
    });
  });
});
