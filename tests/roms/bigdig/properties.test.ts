import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Game, parse, symbols } from "./game.ts";
import { BROWN, CELLS, COLUMNS, EMPTY, groupAt, settle } from "./model.ts";

const game = await Game.boot();

/** Boards mixed from a few colours, so that groups come in every size. */
const boards = fc
  .constantFrom(
    [0, 1, 2, 3, 4, 5, 6],
    [0, 0, 1, 2, 3],
    [0, 1, 2],
    [0, 0, 1, 1, 1, 2],
    [0, 0, 1, 1, 1],
    [0, 1, 1, 2, 2, 6],
  )
  .chain((mix) =>
    fc.array(fc.noBias(fc.constantFrom(...mix)), { minLength: CELLS, maxLength: CELLS }),
  );

const SNAKE = ["rrrrrrrr", ".......r", "rrrrrrrr", "r......."];
const AWKWARD_BOARDS = {
  "one colour": ["r".repeat(CELLS)],
  "one colour in the air": ["r".repeat(CELLS - COLUMNS), "........"],
  "a winding group whose anchor is at its far end": [...SNAKE, ...SNAKE, "g.......", "g......."],
  "a winding group that falls into a match": [...SNAKE, ...SNAKE, "........", "r......."],
  "a lattice": [...Array(4).fill("rrrrrrrrr.r.r.r."), "........", "........"],
  "forty lone blocks": Array(5).fill("r.g.r.g..b.y.b.y"),
};

function runFrameOf262Lines() {
  const start = game.machine.cycles;
  game.machine.runFrame();
  const { lines } = game.machine.frame();
  if (lines !== 262 || Math.round((game.machine.cycles - start) / 76) !== 262) {
    expect.fail(`A frame had ${lines} lines in ${game.machine.cycles - start} cycles`);
  }
}

/** Runs gravity alone: while the hero is hurt, the blocks go on and he does nothing. */
function settleWithoutHero() {
  for (let frame = 0; !game.atRest; frame++) {
    if (frame === 5000) expect.fail("The board never came to rest");
    game.set("mode", symbols.MODE_HURT);
    game.set("pause", 100);
    if (game.get("fall_delay") > 1) game.set("fall_delay", 1);
    runFrameOf262Lines();
  }
}

game.start();
const newGame = game.machine.snapshot();

function expectToSettleLikeModel(board: number[], difficultyA = false) {
  game.machine.restore(newGame);
  game.press(["difficulty1"], difficultyA);
  game.load(board, 0);
  settleWithoutHero();
  expect({ board: game.nybbles, score: game.score }).toEqual(settle(board, difficultyA ? 4 : 3));
}

describe("the cartridge settles as the all-cells model does", () => {
  test("on random boards", () => {
    let largestGroup = 0;
    fc.assert(
      fc.property(boards, fc.boolean(), (board, difficultyA) => {
        expectToSettleLikeModel(board, difficultyA);
        const sizes = board.map((colour, cell) => (colour ? groupAt(board, cell).length : 0));
        largestGroup = Math.max(largestGroup, ...sizes);
      }),
      { numRuns: 60 },
    );
    expect(largestGroup).toBeGreaterThan(8 * symbols.WORK_LIST_SIZE);
  });

  test("after digs, when it looks only above the new spaces", () => {
    const digs = fc.array(fc.noBias(fc.nat(CELLS - 1)), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(boards, digs, (start, choices) => {
        expectToSettleLikeModel(start.map((colour) => colour || 5));
        for (const choice of choices) {
          const { board, score } = game;
          const soft = [...board.keys()].filter((at) => board[at] !== EMPTY && board[at] !== BROWN);
          if (soft.length === 0) break;
          const cell = soft[choice % soft.length];
          const group = groupAt(board, cell);
          const expected = settle(board.map((colour, at) => (group.includes(at) ? EMPTY : colour)));
          game.set("request", cell);
          settleWithoutHero();
          expect(game.nybbles).toEqual(expected.board);
          expect(game.score - score).toBe(10 * group.length + expected.score);
        }
      }),
      { numRuns: 25 },
    );
  });

  test.each(Object.entries(AWKWARD_BOARDS))("on %s", (_, rows) => {
    expectToSettleLikeModel(parse(rows).board);
  });
});

describe("every frame has 262 lines", () => {
  const stick = fc.constantFrom("down", "down", "down", "left", "right", "up");
  const move = fc.tuple(stick, fc.nat(3), fc.integer({ min: 1, max: 40 }));
  const moves = (count: number) => fc.array(move, { minLength: count, maxLength: count });

  function play(script: [string, number, number][]) {
    for (const [direction, fire, frames] of script) {
      const buttons = [`joy1-${direction}`, ...(fire ? ["joy1-fire"] : [])];
      game.press(buttons, true);
      for (let frame = 0; frame < frames; frame++) runFrameOf262Lines();
      game.press(buttons, false);
    }
  }

  test("in long random play, from the title through several games", () => {
    game.powerOn();
    let gamesOver = 0;
    let deepest = 0;
    for (const script of fc.sample(moves(20), 16)) {
      play(script);
      deepest = Math.max(deepest, game.depth);
      game.press(["select"], true);
      play([["up", 0, 110]]);
      game.press(["select"], false);
      if (game.isIn("OVER")) gamesOver++;
    }
    expect(gamesOver).toBeGreaterThan(1);
    expect(deepest).toBeGreaterThan(5);
  });

  test("in random play on random boards and on a board of one colour", () => {
    const oneColour = Array(CELLS).fill(1);
    fc.assert(
      fc.property(boards, fc.nat(symbols.LOWEST_CELL), moves(12), (board, hero, script) => {
        game.machine.restore(newGame);
        game.load(board.with(hero, EMPTY), hero);
        play(script);

        // Digs and scrolls in the middle of a cycle must leave no group hanging.
        settleWithoutHero();
        expect(game.nybbles).toEqual(settle(game.board).board);
      }),
      { numRuns: 15, examples: [[oneColour, 43, fc.sample(moves(30), 1)[0]]] },
    );
  });

  test("while reset is held, through the pause and into a new game", () => {
    game.machine.restore(newGame);
    game.press(["reset"], true);
    play([["down", 1, symbols.RESTART_FRAMES + 10]]);
    expect(game.isIn("READY")).toBe(true);
  });
});
