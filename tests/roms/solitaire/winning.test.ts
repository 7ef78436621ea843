import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { runUntil } from "../../support/machines.ts";
import { FOUNDATIONS, Game, STOCK, suitUpTo, WASTE } from "./game.ts";
import { beginMove } from "./player.ts";
import { plaque, stillPicture, textOn } from "./screen.ts";

let game;
beforeAll(async () => {
  game = await Game.start();
});
beforeEach(() => game.reset());

const won = () => game.byte("game_won") === 1;
const foundations = () => FOUNDATIONS.map((pile) => game.pile(pile)).sort();
const COMPLETE = ["C", "D", "H", "S"].map((suit) => suitUpTo(suit, 13));

function restOrWin() {
  game.wait(2);
  runUntil(game.machine, () => game.atRest || won(), 1000);
}

/** Plays the game that is dealt, until it is won or a pass through the stock has achieved nothing. */
function playDeal() {
  const seen = new Set<string>();
  while (!won() && !seen.has(game.table.join())) {
    seen.add(game.table.join());
    beginMove(game);
    restOrWin();
  }
}

test("a whole game is played from the deal to the win, and then another is dealt", () => {
  game.choose("easy", "light shuffle", "las vegas");
  playDeal();
  // The deal depends on the firmware's timing, and the player loses an easy one now and then.
  for (let again = 0; again < 4 && !won(); again++) {
    game.newGame();
    playDeal();
  }
  expect(foundations()).toEqual(COMPLETE);
  expect(game.score).toBe(208);

  const start = stillPicture(game);
  game.wait(30);
  expect(stillPicture(game).equals(start)).toBe(false);
  game.tap([320, 100]);
  game.wait(2);
  expect(textOn(game, 8)).toBe("YOU WIN!");
  expect(textOn(game, 18)).toMatch(/^SCORE \$208 TIME \d:\d\d DEAL AGAIN$/);
  expect(plaque(game)).toBe("WON 1 BEST $208");
  game.choose("deco");
  expect([textOn(game, 8), foundations()]).toEqual(["YOU WIN!", COMPLETE]);

  game.tapButton("dealAgain");
  game.settle();
  expect([game.cards(STOCK).length, game.score, won()]).toEqual([24, -52, false]);
});

describe("finishing by itself", () => {
  const built = [suitUpTo("H", 10), suitUpTo("S", 11), suitUpTo("D", 13), suitUpTo("C", 13)];
  const arrange = (piles) =>
    game.arrange({
      foundations: built,
      ...piles,
      tableau: [...piles.tableau, "", "", "", "", "", ""],
    });

  test("begins when the last hidden card turns over, and scores each card", () => {
    arrange({ tableau: ["KH QS", "ks qh JH"] });
    game.rightClick("JH");
    expect(won()).toBe(false);
    game.tap(game.grip(...game.find("QH")), "mouse-right");
    restOrWin();
    expect(foundations()).toEqual(COMPLETE);
    expect(game.score).toBe(5 * 10 + 2 * 5);
  });

  test("waits for the stock to be empty, and then plays the waste too", () => {
    arrange({ stock: "jh qh", tableau: ["KH QS", "KS"] });
    game.clickStock();
    expect(won()).toBe(false);
    game.tap([48, 80]);
    restOrWin();
    expect(foundations()).toEqual(COMPLETE);
  });

  test("leaves it to the player while the waste buries a card", () => {
    arrange({ stock: "qh jh", tableau: ["KH QS", "KS"] });
    game.clickStock();
    game.clickStock();
    expect([game.pile(WASTE), won()]).toEqual(["JH QH", false]);
    game.press(game.grip(WASTE));
    game.release(game.grip(game.find("KS")[0]));
    restOrWin();
    expect(foundations()).toEqual(COMPLETE);
  });
});
