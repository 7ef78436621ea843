import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { Game, STOCK, symbols, TABLEAU, WASTE } from "./game.ts";
import { statusLine, stillPicture, textOn } from "./screen.ts";

let game;
beforeAll(async () => {
  game = await Game.start();
});
beforeEach(() => game.reset());

const asks = () => textOn(game, 11) === "GIVE UP THIS GAME?";

describe("New Game", () => {
  test("asks once a card has moved, and leaves the game and its clock as they were", () => {
    game.clickStock();
    const [table, picture] = [game.table, stillPicture(game)];
    game.tapButton("newGame");
    game.tapButton("newGame");
    game.wait(90);
    expect(asks()).toBe(true);
    game.tapButton("keepPlaying");
    expect(stillPicture(game).equals(picture)).toBe(true);
    expect(game.table).toEqual(table);
    game.wait(60);
    expect(statusLine(game)).toContain("TIME 0:01");
    game.undo();
    expect(game.pile(WASTE)).toBe("");
  });

  test("deals when the player agrees", () => {
    game.clickStock();
    const before = game.pile(TABLEAU[6]);
    game.tapButton("newGame");
    game.tapButton("giveUp");
    game.settle();
    expect(game.cards(STOCK)).toHaveLength(24);
    expect(game.pile(TABLEAU[6])).not.toBe(before);
  });

  test.each([
    ["before any move", () => {}],
    ["when every move has been taken back", () => [game.clickStock(), game.undo()]],
    ["after a win", () => game.win()],
  ])("does not ask %s", (_, play) => {
    play();
    const before = game.table;
    game.tapButton("newGame");
    game.settle();
    expect(game.table).not.toEqual(before);
  });

  test("asks about moves that undo has forgotten", () => {
    game.machine.write(symbols.history_length, [255]);
    game.clickStock();
    game.machine.write(symbols.history_length, [0]);
    game.tapButton("newGame");
    expect(asks()).toBe(true);
  });
});

describe("a change of the rules", () => {
  test("deals at once if no card has moved", () => {
    game.openMenu("hard");
    expect(textOn(game, 27)).toBe("NEW RULES NEED A NEW GAME");
    game.tapButton("ok");
    game.settle();
    expect(statusLine(game)).toBe("SCORE 0 TIME 0:00 PASS 1/1");
  });

  test("otherwise asks, once, and can wait for the next deal", () => {
    game.clickStock();
    const table = game.table;
    game.openMenu("hard", "las vegas");
    game.tapButton("ok");
    expect([asks(), textOn(game, 13)]).toEqual([true, "THE NEW RULES START WITH THE NEXT DEAL"]);
    game.tapButton("keepPlaying");
    game.choose("ruby");
    expect([game.table, statusLine(game)]).toEqual([table, "SCORE 0 TIME 0:00 PASS 1/3"]);
    game.newGame();
    expect(statusLine(game)).toBe("SCORE -$52 TIME 0:00 PASS 1/1");
  });
});

describe("the buttons", () => {
  function answersAt(x: number, y: number) {
    game.reset();
    game.machine.write(symbols.history_length, [1]);
    game.press([x, y]);
    return !game.atRest;
  }

  test("take a finger 64 pixels high, with 64 pixels between New Game and Undo", () => {
    expect([87, 88, 151, 152].map((x) => answersAt(x, 460))).toEqual([true, false, false, true]);
    expect([415, 416, 479].map((y) => answersAt(190, y))).toEqual([false, true, true]);
  });

  test("leave a card within their reach to be dragged", () => {
    game.arrange({ tableau: ["", "", "2c KS QH JC 10D 9S 8H 7C 6D 5S 4H 3C 2D AS"] });
    game.press([250, 425]);
    expect(game.hand).toEqual(["AS"]);
  });
});
