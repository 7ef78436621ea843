import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { FOUNDATIONS, Game, TABLEAU } from "./game.ts";
import { statusLine } from "./screen.ts";

let game;
beforeAll(async () => {
  game = await Game.start();
});
beforeEach(() => game.reset());

const TEN_SECONDS = 595;

const POSITION = {
  waste: "2H",
  foundations: ["AH", "AS 2S"],
  tableau: ["AD", "3C", "3H", "jd 8D", "9S", "8H"],
};

const MOVES = [
  { row: "tableau to foundation", play: () => game.rightClick("AD"), points: 10, dollars: 5 },
  {
    row: "waste to foundation",
    play: () => game.drag("2H", FOUNDATIONS[0]),
    points: 10,
    dollars: 5,
  },
  { row: "waste to tableau", play: () => game.drag("2H", TABLEAU[1]), points: 5, dollars: 0 },
  { row: "a card turned over", play: () => game.drag("8D", TABLEAU[4]), points: 5, dollars: 0 },
  { row: "tableau to tableau", play: () => game.drag("8H", TABLEAU[4]), points: 0, dollars: 0 },
  {
    row: "foundation to tableau",
    play: () => game.drag("2S", TABLEAU[2]),
    points: -15,
    dollars: -5,
  },
  { row: "recycling, draw one", play: () => game.clickStock(), points: -150, dollars: 0 },
];

function gainFrom(play) {
  game.arrange(POSITION);
  const [table, score] = [game.table, game.score];
  play();
  expect(game.table).not.toEqual(table);
  return game.score - score;
}

describe("standard scoring", () => {
  test.each(MOVES)("$row: $points", ({ play, points }) => {
    game.score = 300;
    expect(gainFrom(play)).toBe(points);
    expect(statusLine(game)).toContain(`SCORE ${300 + points} `);
  });

  test("recycling, draw three: -20", () => {
    game.choose("draw three");
    game.score = 300;
    expect(gainFrom(() => game.clickStock())).toBe(-20);
  });

  test("stops at 0, and undo gives back only what was lost", () => {
    game.score = 35;
    expect(gainFrom(() => game.clickStock())).toBe(-35);
    game.undo();
    expect(game.score).toBe(35);
  });

  test("each ten seconds from the first move cost 2, but not those spent in the menu", () => {
    game.score = 7;
    game.wait(70);
    game.clickStock();
    game.openMenu();
    game.wait(70);
    game.tapButton("cancel");
    game.wait(TEN_SECONDS - 30);
    expect(statusLine(game)).toBe("SCORE 7 TIME 0:09 PASS 1/3");
    game.wait(30);
    expect(statusLine(game)).toBe("SCORE 5 TIME 0:10 PASS 1/3");
    game.wait(TEN_SECONDS);
    expect(statusLine(game)).toBe("SCORE 3 TIME 0:20 PASS 1/3");
  });

  test("time is free in an untimed game", () => {
    game.choose("untimed");
    game.score = 7;
    game.clickStock();
    game.wait(TEN_SECONDS);
    expect(statusLine(game)).toBe("SCORE 7 PASS 1/3");
  });
});

describe("Las Vegas scoring", () => {
  let vegas;
  beforeAll(() => {
    game.reset();
    game.choose("las vegas");
    vegas = game.machine.snapshot();
  });
  beforeEach(() => game.machine.restore(vegas));

  test.each(MOVES)("$row: $dollars", ({ play, dollars }) => {
    expect(gainFrom(play)).toBe(dollars);
    expect(statusLine(game)).toContain(`SCORE -$${52 - dollars} `);
  });

  test("a debt turns into winnings", () => {
    game.score = -2;
    gainFrom(() => game.rightClick("AD"));
    expect(statusLine(game)).toContain("SCORE $3 ");
  });

  test("time is free", () => {
    game.clickStock();
    game.wait(TEN_SECONDS);
    expect(statusLine(game)).toBe("SCORE -$52 TIME 0:10 PASS 1/3");
  });
});
