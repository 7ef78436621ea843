import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { FELT_COLOUR } from "../../../roms/solitaire/art/palettes.ts";
import { peak, splitChannels } from "../../support/audio.ts";
import { FOUNDATIONS, Game, STOCK, TABLEAU, WASTE } from "./game.ts";
import { colourAt, showsCard, statusLine, stillPicture } from "./screen.ts";

let game;
beforeAll(async () => {
  game = await Game.start();
});
beforeEach(() => game.reset());

const [FIRST, SECOND, THIRD] = TABLEAU;

describe("legal moves", () => {
  test("a card goes on the next rank of the other colour, and the one under it turns over", () => {
    game.arrange({ tableau: ["2c 4d 7H", "8S"] });
    game.drag("7H", SECOND);
    expect([game.pile(FIRST), game.pile(SECOND)]).toEqual(["2c 4D", "8S 7H"]);
  });

  test("any part of an open run moves", () => {
    game.arrange({ tableau: ["9H 8S 7D 6C", "9D"] });
    game.drag("8S", SECOND);
    expect([game.pile(FIRST), game.pile(SECOND)]).toEqual(["9H", "9D 8S 7D 6C"]);
  });

  test("a king takes its run to an empty pile, dropped anywhere down the column", () => {
    game.arrange({ tableau: ["2c KH QS"] });
    game.press(game.grip(FIRST, 1));
    game.release([250, 400]);
    game.settle();
    expect(game.pile(THIRD)).toBe("KH QS");
  });

  test("an ace starts any foundation, and a card comes back from one", () => {
    game.arrange({ waste: "2D AD", tableau: ["3S"] });
    game.drag("AD", FOUNDATIONS[2]);
    game.drag("2D", FOUNDATIONS[2]);
    expect(game.pile(FOUNDATIONS[2])).toBe("AD 2D");
    game.drag("2D", FIRST);
    expect([game.pile(FOUNDATIONS[2]), game.pile(FIRST)]).toEqual(["AD", "3S 2D"]);
  });

  test.each([
    { gap: 5, foundation: "AS 2S" },
    { gap: 40, foundation: "AS" },
  ])("two clicks $gap frames apart leave $foundation", ({ gap, foundation }) => {
    game.arrange({ foundations: ["AH", "AS"], tableau: ["2S"] });
    game.tap([50, 170]);
    game.wait(gap);
    game.tap([53, 168]);
    game.settle();
    expect(game.pile(FOUNDATIONS[1])).toBe(foundation);
  });

  test("clicks made while a card is flying are not lost", () => {
    for (let click = 0; click < 5; click++) game.tap([48, 80]);
    game.wait(40);
    expect(game.cards(WASTE)).toHaveLength(5);
  });
});

describe("illegal moves change nothing", () => {
  const position = {
    stock: "jd",
    waste: "7D 5C",
    foundations: ["AH", "AC"],
    tableau: ["10h 7H", "8D", "9S", "2H AS", "", "3C"],
  };

  test.each([
    ["the same colour", "7H", SECOND],
    ["two ranks lower", "7H", THIRD],
    ["a rank higher", "9S", SECOND],
    ["a nine on an empty pile", "9S", TABLEAU[4]],
    ["a three on an empty foundation", "3C", FOUNDATIONS[2]],
    ["a gap on a foundation", "3C", FOUNDATIONS[1]],
    ["a run on a foundation", "2H", FOUNDATIONS[0]],
    ["an ace to another foundation", "AH", FOUNDATIONS[3]],
    ["onto the waste", "7H", WASTE],
    ["onto the stock", "5C", STOCK],
  ])("%s", (_, card, pile) => {
    game.arrange(position);
    const before = game.table;
    game.drag(card, pile);
    expect(game.table).toEqual(before);
    expect([game.score, game.byte("history_length")]).toEqual([0, 0]);
  });

  test("the wrong suit on a foundation", () => {
    game.arrange({ foundations: ["AH"], tableau: ["2D"] });
    game.drag("2D", FOUNDATIONS[0]);
    game.rightClick("2D");
    expect(game.pile(FIRST)).toBe("2D");
  });

  test("a hidden card cannot be lifted, nor a covered one sent up", () => {
    game.arrange(position);
    const before = game.table;
    game.press(game.grip(FIRST, 0));
    expect(game.hand).toEqual([]);
    game.release([0, 0]);
    game.rightClick("2H");
    expect(game.table).toEqual(before);
  });

  test("a card dropped astray flies back, through points that are off the tile grid", () => {
    const before = stillPicture(game);
    game.press(game.grip(FIRST));
    game.release([637, 30]);
    const path = new Set<number>();
    while (!game.atRest) {
      game.wait(1);
      path.add(game.byte("hand_x"));
    }
    expect([...path].filter((x) => x % 8 !== 0).length).toBeGreaterThan(5);
    expect(stillPicture(game).equals(before)).toBe(true);
  });
});

describe("the stock", () => {
  test("a draw of three fans out, and only its last card can be taken", () => {
    game.choose("draw three");
    game.arrange({ stock: "2c 9d 5h 4s 3h" });
    game.clickStock();
    game.wait(2);
    expect(game.pile(WASTE)).toBe("3H 4S 5H");
    expect(showsCard(game, "5H", [160, 16])).toBe(true);
    game.press(game.grip(WASTE, 1));
    expect(game.hand).toEqual([]);
    game.release([0, 0]);

    game.clickStock();
    expect(game.pile(WASTE)).toBe("3H 4S 5H 9D 2C");
    game.clickStock();
    expect([game.pile(STOCK), game.pile(WASTE)]).toEqual(["2c 9d 5h 4s 3h", ""]);
    expect(colourAt(game, 190, 60)).toBe(FELT_COLOUR);
  });

  test.each([
    ["easy", "draw one", Infinity],
    ["easy", "draw three", Infinity],
    ["medium", "draw one", 3],
    ["medium", "draw three", 3],
    ["hard", "draw one", 1],
    ["hard", "draw three", 3],
  ])("%s, %s: %d passes", (difficulty, draw, limit) => {
    const tries = 6;
    game.choose(difficulty, draw);
    game.arrange({ stock: "5h" });
    let passes = 0;
    while (passes < tries && game.pile(STOCK) !== "") {
      game.clickStock();
      game.clickStock();
      passes++;
    }
    expect(passes).toBe(Math.min(limit, tries));
    expect(/PASS.*/.exec(statusLine(game))?.[0]).toBe(
      limit < tries ? `PASS ${limit}/${limit}` : undefined,
    );
  });
});

describe("with the stock and the waste both empty", () => {
  /** The middle of the stock's place, where its mark is. */
  function mark() {
    stillPicture(game);
    const colours = Array.from({ length: 40 }, (_, i) => colourAt(game, 36 + i, 44 + i));
    return new Set(colours).size > 1;
  }

  test.each(["medium", "hard"])("%s: the mark follows the waste, also on undo", (difficulty) => {
    game.choose(difficulty);
    game.arrange({ stock: "7h", tableau: ["8S"] });
    game.clickStock();
    expect(mark()).toBe(true);
    game.drag("7H", FIRST);
    expect(mark()).toBe(false);
    game.undo();
    expect(mark()).toBe(true);
  });

  test("a click makes no sound, costs nothing and is no move", () => {
    game.arrange({});
    game.score = 200;
    game.wait(30);
    game.machine.takeAudio();
    game.clickStock();
    expect(peak(splitChannels(game.machine.takeAudio()).left)).toBe(0);
    expect([game.score, game.byte("pass"), game.byte("history_length")]).toEqual([200, 1, 0]);
  });
});

describe("undo", () => {
  test("neither lights up nor sounds with nothing to take back", () => {
    game.wait(30);
    game.machine.takeAudio();
    const dim = colourAt(game, 220, 440);
    game.press([160, 468]);
    expect(colourAt(game, 220, 440)).toBe(dim);
    game.release([160, 468]);
    expect(peak(splitChannels(game.machine.takeAudio()).left)).toBe(0);
  });

  test("takes back every kind of move, with its points and its picture", () => {
    game.choose("draw three", "untimed");
    game.arrange({ stock: "kd ah 2h 6c", tableau: ["4d 8S 7H", "9D", "3S"] });
    game.choose();
    const moves = [
      () => game.clickStock(),
      () => game.rightClick("AH"),
      () => game.drag("2H", FOUNDATIONS[0]),
      () => game.drag("8S", SECOND),
      () => game.drag("2H", THIRD),
      () => game.clickStock(),
      () => game.clickStock(),
    ];
    const state = () => ({ table: game.table, status: statusLine(game) });
    const earlier = moves.map((move) => {
      const before = { state: state(), picture: stillPicture(game) };
      move();
      expect(game.table).not.toEqual(before.state.table);
      return before;
    });
    expect(statusLine(game)).toBe("SCORE 0 PASS 2/3");

    for (const before of earlier.reverse()) {
      game.undo();
      expect(state()).toEqual(before.state);
      expect(stillPicture(game).equals(before.picture)).toBe(true);
    }
    game.undo();
    expect(state()).toEqual(earlier.at(-1).state);
  });

  test("does not reach into the game before", () => {
    game.clickStock();
    game.newGame();
    const dealt = game.table;
    game.undo();
    expect(game.table).toEqual(dealt);
  });
});
