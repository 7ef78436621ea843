import { expect, test } from "vitest";
import { InputError, load } from "../../../node/api/index.ts";
import { prg, program as assembled } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { fixture, FIXTURES } from "../../web/debugger/support.ts";

/** Loads a PRG, with its labels as symbols. */
function loadSource(source) {
  const labels = Object.entries(assembled(source, 0x80d).labels);
  const symbols = labels.map(([name, at]) => `al ${at.toString(16).padStart(6, "0")} .${name}\n`);
  return load(scratchFolder({ "a.prg": prg(source), "a.lbl": symbols.join("") })("a.prg"));
}

/** Makes each move in turn, and returns the label at which each ended. */
const visit = (program, ...moves) => moves.map((move) => (program[move](), program.location.label));

const CALLS = `sei; first: jsr outer; second: inc $400; idle: bra idle
  outer: jsr inner; leave: rts
  inner: inc $401; done: rts`;

test("stepping goes into, over and out of calls, and each step has its opposite", async () => {
  const program = await loadSource(CALLS);
  program.write(0x400, [0, 0]);
  expect(visit(program, "step", "step", "step", "stepOut", "stepOut", "stepOver")).toEqual(
    "first outer inner leave second idle".split(" "),
  );
  expect([...program.read(0x400, 2)]).toEqual([1, 1]);
  expect(
    visit(program, "stepBackOver", "stepBack", "stepBack", "stepBackOut", "stepBackOut"),
  ).toEqual("second leave done outer first".split(" "));
  expect([...program.read(0x400, 2)]).toEqual([0, 0]);
  expect(visit(program, "stepOver", "stepBackOver")).toEqual(["second", "first"]);
});

test("stepping back over retraces stepping over, through interrupts, sleep and the KERNAL", async () => {
  const program = await loadSource(
    `loop: jsr long; wai; lda #8; jsr $ffb1; jsr $ffae; bra loop
    long: ldy #250; again: dex; bne again; dey; bne again; rts`,
  );
  const forwards = Array.from({ length: 14 }, () => [program.registers, program.stepOver()][0]);
  const backwards = forwards.map(() => (program.stepBackOver(), program.registers));
  expect(backwards.reverse()).toEqual(forwards);
});

test("an RTS that only jumps is one step back", async () => {
  const program = await loadSource(
    "sei; jsr leaf; lda #8; pha; lda #$17; pha; jump: rts; there: bra there; leaf: rts",
  );
  program.runTo("there");
  expect(visit(program, "stepBackOver")).toEqual(["jump"]);
});

test("stepping by source lines goes both ways", async () => {
  const program = await load(scratchFolder({ "a.prg": prg("idle: bra idle") })("a.prg"), {
    symbols: [`${FIXTURES}sum.dbg`],
  });
  program.write(0x800, fixture("sum.bin"));
  program.send({ type: "register", name: "pc", value: 0x800 });
  program.runTo("sum.c:12");
  const lineAfter = (move, count?) => (program[move](count), program.location.source.line);
  expect(lineAfter("stepLine")).toBe(6);
  expect(lineAfter("stepLine", 3)).toBe(12);
  expect(lineAfter("stepOverLine")).toBe(11);
  expect(lineAfter("stepBackLine")).toBe(7);
  expect(lineAfter("stepBackLine", 2)).toBe(12);
});

test("stepping by frames goes both ways, with the picture", async () => {
  const game = await load("bigdig");
  game.stepFrame(20);
  const [cycles, picture] = [game.machine.cycles, Buffer.from(game.frame().data)];
  game.press("joy1-fire", 30);
  expect(picture.equals(game.frame().data)).toBe(false);
  game.stepBackFrame(60);
  expect(game.machine.cycles).toBe(cycles);
  expect(picture.equals(game.frame().data)).toBe(true);
});

test("a breakpoint ends a counted step", async () => {
  const program = await loadSource(CALLS);
  program.debug.breakpoints.add({ on: "execute", at: "inner" });
  program.stepOver(3);
  expect(program.location.label).toBe("inner");
});

const FORWARDS = ["step", "stepOver", "stepLine", "stepOverLine", "stepFrame"];
const BACKWARDS = ["stepBack", "stepBackOver", "stepBackLine", "stepBackFrame"];

test("a bad count is refused, and a count of 0 does nothing", async () => {
  const game = await load("bigdig");
  game.step(3);
  const { cycles } = game.machine;
  for (const move of [...FORWARDS, ...BACKWARDS]) {
    for (const count of [-1, 1.5, NaN, Infinity, "2"])
      expect(() => game[move](count)).toThrow("a count must be a whole number");
    game[move](0);
  }
  expect(() => game.press("joy1-fire", -1)).toThrow(InputError);
  expect(game.debug.timeline.recording()).toMatchObject({ events: [], endCycle: cycles });
});

test.each(BACKWARDS)("%s past the start of history throws, and moves nothing", async (move) => {
  const game = await load("bigdig");
  game.step(3);
  const { cycles } = game.machine;
  expect(() => game[move](50)).toThrow(
    `cannot step back that far, since history begins ${cycles} cycles ago, in frame 0`,
  );
  expect(game.machine.cycles).toBe(cycles);
});

test("stepping out needs a call", async () => {
  const program = await loadSource("ldx #$ff; txs; idle: bra idle");
  program.step(2);
  expect(() => program.stepOut()).toThrow("there is no call to return from");
  expect(() => program.stepBackOut()).toThrow("there is no call to go back to");
});

test("a BASIC program is stepped by its own lines", async () => {
  const listing = "10 FOR P=1 TO 3\n30 GOSUB 100\n40 NEXT\n50 END\n100 A=P\n110 RETURN\n";
  const program = await load(scratchFolder({ "scores.bas": listing })("scores.bas"));
  program.runTo("line 110");
  expect(program.basicLine.source).toEqual({ file: "scores.bas", line: 6 });
  expect(program.basicStack.map(({ text }) => text)).toEqual(["GOSUB", "FOR P = 1 TO 3 STEP 1"]);
  const moves = ["stepBackOut", "stepLine", "stepOut", "stepBackOverLine", "stepOverLine"];
  const lines = moves.map((move) => (program[move](), program.basicLine.number));
  expect(lines).toEqual([30, 100, 40, 30, 40]);
  program.runTo("50");
  expect(() => program.stepLine()).toThrow("the BASIC program ended");
});
