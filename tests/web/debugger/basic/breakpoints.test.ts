import { describe, expect, test } from "vitest";
import { finish } from "../../../../web/debugger/index.ts";
import { prgOf } from "../../../../web/emulator/x16/basic/lines.ts";
import { parseListing } from "../../../../web/emulator/x16/basic/listing.ts";
import { BOTH_ROMS } from "../../../support/basic.ts";
import { debugVcs, run } from "../support.ts";
import { atEntry, debugBasic, enter, GAME, lineOf } from "./support.ts";

const [JMP, IGONE] = [0x4c, 0x308];

describe.each(BOTH_ROMS)("on %s", (_, rom) => {
  test("a line is named by its number or its row, even before the program is loaded", async () => {
    const debug = await debugBasic(rom, GAME);
    expect(run(debug, "break 110").text).toBe("1: line 110");
    expect(run(debug, "break game.bas:2").text).toBe("2: line 20");
    expect(run(debug, "break 25").data.remark).toMatch(/has no line 25, so that is an address/);
    expect(run(debug, "break line 64000").data.error).toMatch(/from 0 to 63999/);
    expect(run(debug, "list 30").text).toMatch(/> +4 +30 GOSUB 100:U=T/);
    expect(run(debug, "continue").text).toMatch(/^Breakpoint 2\n.*\nat line 20 /);
    expect(run(debug, "continue").data).toMatchObject({ breakpoint: { source: { line: 8 } } });
  });

  test("it is hit at the line's start only, in either direction, and counts", async () => {
    const debug = await atEntry(rom, GAME);
    run(debug, "break 100");
    const stops = [1, 2, 3].map(() => run(debug, "continue").data);
    expect(stops.map(({ breakpoint }) => breakpoint.hits)).toEqual([1, 2, 3]);
    expect(run(debug, "frame 5").data.reason).toBe("done");
    for (const { cycles, breakpoint } of stops.reverse()) {
      expect(run(debug, "reverse").data).toMatchObject({ cycles, line: { number: 100 } });
      expect(debug.breakpoints.list()[0].hits).toBe(breakpoint.hits);
    }
    expect(run(debug, "reverse").data.reason).toBe("history");
  });

  test("it takes a condition or a message, and stops a step over", async () => {
    const debug = await atEntry(rom, GAME);
    run(debug, "break 200 if hits == 2");
    run(debug, "break line log ${{$3EB}}");
    run(debug, "until 30");
    const { reason, line, log } = run(debug, "nextline").data;
    expect([reason, line.number, log]).toEqual(["breakpoint", 200, ["100", "200", "210", "200"]]);
  });

  test("it keeps to its number as the program is typed and edited", async () => {
    const debug = await debugBasic(rom, {});
    run(debug, "break line 20");
    run(debug, "frame 150");
    enter(debug, "20 B=2\n30 C=3");
    expect(debug.breakpoints.list()[0].source).toEqual({ file: "memory.bas", line: 1 });
    enter(debug, '10 A$="THIS MOVES THE OTHERS"');
    expect(debug.breakpoints.list()[0].source.line).toBe(2);
    expect(enter(debug, "PRINT 20").reason).toBe("done");
    expect(enter(debug, "RUN").reason).toBe("breakpoint");
    expect(lineOf(debug)).toBe(20);
  });

  test("the source is the user's file only while that is the program", async () => {
    const debug = await atEntry(rom, "10 print 1\n\n25 goto 40\n40 end");
    const listing = debug.interpreter.listing();
    expect(listing).toMatchObject({ file: "game.bas", numbers: [10, -1, 25, 40] });
    run(debug, "frame 10");
    const { cycles } = debug.machine;
    expect(debug.interpreter.listing()).toBe(listing);
    enter(debug, "REN");
    expect(debug.symbols.source("memory.bas")).toEqual(["10 PRINT 1", "20 GOTO 30", "30 END"]);
    enter(debug, "NEW");
    expect(debug.interpreter.listing()).toBeUndefined();
    debug.seek(cycles);
    expect(debug.interpreter.listing()).toEqual(listing);
  });

  test("a program that another has chained to is stopped in and listed", async () => {
    const files = [{ path: "TWO.PRG", data: prgOf(parseListing("7 B=2\n8 END").lines) }];
    const debug = await debugBasic(rom, { basic: '10 LOAD "TWO.PRG",8', files });
    expect(run(debug, "break line 8").data.remark).toMatch(/no line 8 yet/);
    expect(run(debug, "continue").text).toMatch(/at line 8 \(memory.bas:2\)\n {4}8 END$/);
    run(debug, "backline");
    expect(run(debug, "backline").text).toMatch(/at line 10 \(game.bas:1\)/);
  });

  test("lines are still found after a program has hooked IGONE", async () => {
    const debug = await atEntry(rom, GAME);
    const { machine } = debug;
    machine.write(0x400, [JMP, ...machine.read(IGONE, 2)]);
    machine.write(IGONE, [0x00, 0x04]);
    run(debug, "until 200");
    expect(machine.cpu.pc).toBe(0x400);
    expect(run(debug, "stack").data.frames).toHaveLength(4);
    expect(run(debug, "stepline").data.line.number).toBe(210);
  });

  test("an error stops with its line and its stack, before it is reported", async () => {
    const debug = await debugBasic(rom, "10 FOR I=2 TO 0 STEP -1:GOSUB 30:NEXT\n30 A=1/I:RETURN");
    run(debug, "break error");
    const { text, data } = run(debug, "continue");
    expect(text).toMatch(/^Breakpoint 1: \?DIVISION BY ZERO ERROR\n.*\nin line 30 /);
    expect(run(debug, "stack").text).toMatch(/FOR I = 0 TO 0 STEP -1/);
    expect(run(debug, "frame 10").data.reason).toBe("done");
    expect(run(debug, "reverse").data.cycles).toBe(data.cycles);
    expect(run(debug, "backline").text).toMatch(/at line 30 /);
  });

  test("before the program is loaded, X is already its variable and not the register", async () => {
    const debug = await debugBasic(rom, "10 FOR I=1 TO 3:X=I*2:NEXT");
    run(debug, "watch X if X>2");
    expect(run(debug, "continue").text).toMatch(/^Breakpoint 1: X = 4\n/);
  });

  test("a write is put down to its line", async () => {
    const debug = await atEntry(rom, "10 A=1\n20 POKE 1024,7\n30 GOTO 30");
    run(debug, "watch $400");
    expect(run(debug, "continue").text).toMatch(/\nin line 20 /);
    run(debug, "frame 3");
    expect(run(debug, "who $400").text).toMatch(/^\$07 was written .*, in line 20 \(game.bas:2\)$/);
  });

  test("the profile gives each line its cycles, and a GOSUB those of its subroutine", async () => {
    const debug = await atEntry(rom, "10 GOSUB 30\n20 GOTO 10\n30 A=SIN(1)\n40 RETURN");
    run(debug, "frame 12");
    const { lines, busy, idle } = finish(debug.profile(10));
    const [call, jump, sine, back] = lines.toSorted((a, b) => a.number - b.number);
    expect(lines[0]).toMatchObject({ number: 30, text: "30 A=SIN(1)" });
    expect(call.total).toBe(call.self + sine.self + back.self);
    expect((call.total + jump.total) / (busy + idle)).toBeCloseTo(1, 1);
    expect(Math.abs(sine.runs - call.runs)).toBeLessThan(2);
    expect(run(debug, "profile 10").text).toMatch(/\nline +self +total +runs\n +30 .* 30 A=SIN/);
  });
});

test("a number that the program gives to SYS is an address, though a line has it too", async () => {
  const debug = await atEntry(undefined, "10 POKE 1024,96:SYS $400\n1024 END");
  expect(run(debug, "break 1024").text).toMatch(/^1: execute 1024 .*\n.* a SYS calls it/);
  expect(run(debug, "continue").data.registers.pc).toBe(1024);
});

test("the words may be in capitals, and a line's number is not mistaken for a row", async () => {
  const debug = await atEntry(undefined, GAME);
  const replies = ["ERROR", "LINE", "LINE 20"].map((what) => run(debug, `break ${what}`).text);
  expect(replies).toEqual(["1: error", "2: line", "3: line 20"]);
  expect(run(debug, "break game.bas:200").data.error).toMatch(/write "line 200"/);
});

test("a machine with no BASIC says so", async () => {
  const debug = await debugVcs("start: jmp start");
  expect(run(debug, "break error").data.error).toBe("this machine has no BASIC in its ROM");
});
