/** Our X16 programs give the checks nothing to report, from power-on, with RAM as it comes. */

import { describe, expect, test } from "vitest";
import { finish } from "../../web/debugger/index.ts";
import { BOTH_ROMS, untilReady } from "../support/basic.ts";
import { bootX16 } from "../support/machines.ts";
import { prg } from "../support/program.ts";
import { sdCardImage } from "../support/x16-media.ts";
import { attach } from "../web/debugger/support.ts";
import { Game } from "./solitaire/game.ts";
import { beginMove } from "./solitaire/player.ts";

const PROGRAMS = {
  "maths, strings and arrays": `
    DIM A(9),B$(9),C%(2,2):DEF FNF(X)=SIN(X)*EXP(X)/SQR(X+1)
    FOR I=0 TO 9:A(I)=FNF(I)+ATN(I)^2-LOG(I+1)+RND(1):B$(I)=STR$(A(I))+HEX$(I):NEXT
    READ N,N$:DATA 4,FOUR
    PRINT MID$(B$(3),2,3);VAL(B$(4));TAB(30);LEN(N$),FRE(0),C%(1,1),TI$,DA$`,
  "the screen, graphics and input": `
    COLOR 1,6:CLS:LOCATE 58,70:FOR I=1 TO 4:PRINT RPT$(65,50):NEXT
    SCREEN 128:PSET 1,1,2:LINE 0,0,90,40,3:FRAME 5,5,30,30,4:RECT 9,9,20,20,5
    OVAL 40,40,60,50,6:RING 40,40,70,60,7:CHAR 10,80,1,"TEXT"
    SPRMEM 1,1,$3000,1:SPRITE 1,3:MOVSPR 1,50,50:MOUSE 1:SLEEP 2
    GET K$:PRINT MX,MY,MB,JOY(0),JOY(1),VPEEK(0,0):MOUSE 0:SCREEN 0`,
  sound: `
    FMINIT:FMINST 0,5:FMVOL 0,50:FMPAN 0,3:FMNOTE 0,$4A:FMDRUM 1,38:FMVIB 200,40
    FMPLAY 0,"T240L32CDE":FMCHORD 0,"CEG"
    PSGINIT:PSGWAV 0,63:PSGVOL 0,40:PSGFREQ 0,440:PSGPLAY 1,"L32O3AB"`,
  files: `
    OPEN 1,8,2,"NOTE,S,W":PRINT#1,"ONE":PRINT#1,2:CLOSE 1
    OPEN 1,8,2,"NOTE,S,R":INPUT#1,A$,B:CLOSE 1:IF B<>2 THEN STOP
    SAVE "COPY":BSAVE "RAW",8,1,$A000,$A100:BLOAD "RAW",8,2,$A000:BVLOAD "COPY",8,0,0
    DOS "$":DOS "S:NOTE":DOS`,
};

describe.each(BOTH_ROMS)("%s runs clean", (_, rom) => {
  async function problemsOf(lines: string, setup = {}) {
    const basic = lines.trim().replace(/^ */gm, (_, at) => `${at + 1} `);
    const debug = attach(await bootX16({ rom, basic, ...setup }), []);
    finish(debug.checks.start());
    expect(untilReady(debug.machine).error).toBeUndefined();
    debug.machine.send({ type: "text", text: "LIST\n" });
    expect(untilReady(debug.machine).output).toContain(basic.slice(0, 8));
    return debug.checks.list();
  }

  test.each(Object.entries(PROGRAMS))("with BASIC's %s", async (_, lines) => {
    expect(await problemsOf(lines)).toEqual([]);
  });

  test("with an SD card", async () => {
    expect(await problemsOf(PROGRAMS.files, { sdCard: sdCardImage() })).toEqual([]);
  });

  test("but a program's own unset memory is reported", async () => {
    expect(await problemsOf("IF PEEK($9000) THEN PRINT")).toContainEqual(
      expect.objectContaining({ kind: "uninitialised-read", label: "line 1" }),
    );
  });
});

test.each([
  ["a PRG", { program: prg("nop; brk") }],
  ["the RAM below it", { basic: "10 POKE 1024,234:POKE 1025,0:POKE 1026,0:SYS 1024" }],
])("our firmware runs clean after a BRK in %s", async (_, setup) => {
  const debug = attach(await bootX16(setup), []);
  finish(debug.checks.start());
  expect(untilReady(debug.machine).output).toContain("BREAK AT");
  expect(debug.checks.list()).toEqual([]);
});

test("Solitaire runs clean through its deal, moves, menu, question and win", async () => {
  const game = await Game.start({}, { check: true });
  for (let move = 0; move < 8; move++) {
    beginMove(game);
    game.settle();
  }
  game.undo();
  game.choose("deco");
  game.newGame();
  game.win();
  expect(game.machine.checker.faults()).toEqual([]);
});
