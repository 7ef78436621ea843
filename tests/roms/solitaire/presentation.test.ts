import fc from "fast-check";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { FELT_COLOUR, LIT_FACE } from "../../../roms/solitaire/art/palettes.ts";
import { peak, pitch, splitChannels } from "../../support/audio.ts";
import { BACKS, Game, SORTED_DECK, STOCK, TABLEAU } from "./game.ts";
import { beginMove } from "./player.ts";
import { colourAt, showsBack, showsCard, stillPicture } from "./screen.ts";

let game;
beforeAll(async () => {
  game = await Game.start();
});
beforeEach(() => game.reset());

/** Takes the KERNAL's pointer, sprite 0, off the picture, and lets a frame be drawn without it. */
function hidePointer() {
  game.machine.write(0x1fc06, [0], "vram");
  game.wait(2);
}

describe("cards", () => {
  test("all 52 lie on the table as the art draws them", () => {
    for (let first = 0; first < 52; first += 7) {
      const cards = SORTED_DECK.slice(first, first + 7);
      game.arrange({ stock: "2c", tableau: cards });
      game.choose();
      cards.forEach((card, i) => {
        expect(showsCard(game, card, game.corner(TABLEAU[i])), card).toBe(true);
      });
    }
  });

  test("the card that would take the one being dragged lights up", () => {
    game.arrange({ tableau: ["7H", "8S", "8D"] });
    game.choose();
    game.press(game.grip(TABLEAU[0]));
    const lit = (pile) => {
      game.point([game.grip(pile)[0], 300]);
      game.wait(3);
      return [1, 2].map((i) => colourAt(game, 24 + 88 * i + 30, 132) === LIT_FACE["-"]);
    };
    expect(lit(TABLEAU[1])).toEqual([true, false]);
    expect(lit(TABLEAU[2])).toEqual([false, false]);
  });
});

test("after careless clicks and drags, no card is lost and the picture is as if redrawn", () => {
  const point = fc.tuple(fc.nat(639), fc.nat(415));
  const gestures = fc.sample(fc.tuple(fc.nat(5), point, point), 40);
  game.choose("draw three", "untimed");
  game.arrange({ stock: "2c 9h as ad 5d 8s", tableau: ["3c KH QS", "jd 10S", "JH", "4h 2S"] });
  game.choose();
  const cards = () => game.table.join(" ").toUpperCase().split(" ").filter(Boolean).sort();
  const dealt = cards();

  gestures.forEach(([kind, from, to], count) => {
    if (kind < 2) beginMove(game);
    else if (kind === 2) game.tap([48, 80]);
    else if (kind === 3) game.tapButton("undo");
    else if (kind === 4) game.tap(from, "mouse-right");
    else {
      game.press(from);
      game.release(to);
    }
    game.settle();
    if (count % 4 > 0) return;
    const picture = stillPicture(game);
    game.choose();
    expect(stillPicture(game).equals(picture)).toBe(true);
    expect(cards()).toEqual(dealt);
  });
});

describe("the longest pile", () => {
  const RUN = "KS QH JC 10D 9S 8H 7C 6D 5S 4H 3C 2D AS".split(" ");
  const showsRun = (x, y) =>
    RUN.every((card, i) => showsCard(game, card, [x, y + 16 * i], i < 12 ? 16 : 96));

  beforeEach(() => {
    game.arrange({ tableau: ["", "", "", "", "", "", `2c 4c 5c 6c 8c 9c ${RUN.join(" ")}`] });
    game.choose();
  });

  test("shows every index, and ends above the bar", () => {
    expect(showsRun(552, 160)).toBe(true);
    expect(colourAt(game, 580, 452)).toBe(FELT_COLOUR);
  });

  test("follows the pointer to the pixel, and lands whole", () => {
    game.press([570, 165]);
    game.point([121, 102]);
    game.wait(1);
    hidePointer();
    expect(showsRun(103, 97)).toBe(true);
    game.release([121, 102]);
    game.settle();
    expect(game.cards(TABLEAU[1])).toEqual(RUN);
  });
});

describe("the options", () => {
  test.each(BACKS)("the %s back takes effect in the game being played", (back) => {
    const before = game.table;
    game.choose(back);
    expect(showsBack(game, back, game.corner(STOCK))).toBe(true);
    expect(game.table).toEqual(before);
  });

  test("Cancel leaves everything as it was", () => {
    const before = stillPicture(game);
    game.openMenu("draw three", "las vegas", "untimed", "easy", "dusk");
    game.tapButton("cancel");
    expect(stillPicture(game).equals(before)).toBe(true);
  });

  test("a button does nothing if the release is somewhere else", () => {
    const before = game.table;
    game.press([70, 468]);
    game.release([70, 300]);
    game.settle();
    expect(game.table).toEqual(before);
  });
});

describe("sound", () => {
  function soundOf(action) {
    game.wait(40);
    game.machine.takeAudio();
    action();
    return splitChannels(game.machine.takeAudio()).left;
  }

  const ACTIONS = [
    () => game.clickStock(),
    () => game.drag("7H", TABLEAU[1]),
    () => game.rightClick("AH"),
    () => game.rightClick("9C"),
    () => game.undo(),
  ];
  const loudness = () => {
    game.arrange({ stock: "2c", tableau: ["7H", "8S", "AH"] });
    const listen = (action) => () => {
      action();
      game.wait(2);
    };
    return ACTIONS.map((action) => peak(soundOf(listen(action))));
  };

  test("every move is heard, and then it is quiet", () => {
    expect(Math.min(...loudness())).toBeGreaterThan(200);
    expect(peak(soundOf(() => game.wait(5)))).toBe(0);
  });

  test("it can be switched off", () => {
    game.choose("sound off");
    expect(Math.max(...loudness())).toBe(0);
  });

  test("the foundations ring a rising scale", () => {
    game.arrange({ tableau: ["3H 2H AH"] });
    const notes = ["AH", "2H", "3H"].map((card) => {
      game.wait(30);
      game.rightClick(card);
      game.machine.takeAudio();
      game.wait(5);
      return pitch(splitChannels(game.machine.takeAudio()).left);
    });
    [523, 587, 659].forEach((hertz, i) => expect(notes[i]).toBeCloseTo(hertz, -1));
  });
});
