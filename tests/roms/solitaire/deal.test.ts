import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { officialRom } from "../../support/official-rom.ts";
import {
  bootSolitaire,
  decode,
  Game,
  isHidden,
  SORTED_DECK,
  STOCK,
  symbols,
  TABLEAU,
  WASTE,
} from "./game.ts";
import { showsBack, showsCard } from "./screen.ts";

let game;
beforeAll(async () => {
  game = await Game.start();
});
beforeEach(() => game.reset());

/** The cards in the order of the deck: the stock from its top down, then each pile likewise. */
const deckOnTable = ({ table }) =>
  [STOCK, ...TABLEAU].flatMap((pile) => table[pile].toUpperCase().split(" ").reverse());

function stepTo(...routines: string[]) {
  const { machine } = game;
  const deadline = machine.cycles + 1_000_000;
  while (machine.cycles < deadline) {
    machine.run(machine.cycles + 1);
    const reached = routines.find((name) => symbols[name] === machine.cpu.pc);
    if (reached) return reached;
  }
  throw new Error(`The game never reached ${routines.join(" or ")}`);
}

/** Watches a shuffle instruction by instruction. */
function watchShuffle() {
  const swaps = [];
  while (stepTo("swap_cards", "fill_stock") === "swap_cards") {
    swaps.push([game.machine.cpu.x, game.machine.cpu.y]);
  }
  return { swaps, deck: [...game.machine.read(symbols.deck, 52)].map(decode) };
}

/** Clicks New Game, and replays its shuffle from different states of the generator. */
function shuffles(count: number) {
  game.press([70, 468]);
  game.machine.send({ type: "button", name: "mouse-left", down: false });
  stepTo("shuffle_deck");
  const start = game.machine.snapshot();
  return Array.from({ length: count }, (_, seed) => {
    game.machine.restore(start);
    game.machine.write(symbols.random_state + 1, [seed]);
    return watchShuffle();
  });
}

function swapped(swaps: number[][]) {
  const deck = [...SORTED_DECK];
  for (const [a, b] of swaps) [deck[a], deck[b]] = [deck[b], deck[a]];
  return deck;
}

describe("the deal", () => {
  test("is on the screen within three seconds of power-on", () => {
    game.point([639, 0]);
    game.wait(3);
    expect(game.machine.frames).toBeLessThan(178);
    expect(showsBack(game, "royal", [24, 16])).toBe(true);
    for (const pile of TABLEAU) {
      expect(showsCard(game, game.cards(pile).at(-1), game.corner(pile))).toBe(true);
    }
  });

  test("has 24 hidden cards in the stock, and one to seven in the piles with only the top open", () => {
    const faces = (pile) =>
      game
        .cards(pile)
        .map((card) => (isHidden(card) ? "#" : "o"))
        .join("");
    expect(faces(STOCK)).toBe("#".repeat(24));
    expect(TABLEAU.map(faces)).toEqual(TABLEAU.map((_, i) => `${"#".repeat(i)}o`));
    expect(deckOnTable(game).sort()).toEqual([...SORTED_DECK].sort());
  });

  test("repeats on the same machine, but not with another seed or time, or in the next game", async () => {
    const first = game.table;
    expect((await Game.start()).table).toEqual(first);
    expect((await Game.start({ seed: 1 })).table).not.toEqual(first);
    const noon = await Game.start({ clock: Date.UTC(2030, 0, 1, 12, 0, 0) });
    const later = await Game.start({ clock: Date.UTC(2030, 0, 1, 12, 1, 0) });
    expect(later.table).not.toEqual(noon.table);
    game.tapButton("newGame");
    game.settle();
    expect(game.table).not.toEqual(first);
  });

  test("gives way to a message if a tile sheet is missing", async () => {
    const machine = await bootSolitaire({}, ["TILES.BIN"]);
    machine.runFrames(60);
    const screenCodes = machine.read(0x1b000, 256 * 60, "vram").filter((_, i) => i % 2 === 0);
    const text = String.fromCharCode(...screenCodes.map((code) => (code < 32 ? code + 64 : code)));
    expect(text).toContain("BTILES.BIN DID NOT LOAD");
  });

  test.skipIf(!officialRom)("can be played on the official ROM", async () => {
    const official = await Game.start({ rom: officialRom });
    official.arrange({ stock: "7h", tableau: ["8S"] });
    official.clickStock();
    official.drag("7H", TABLEAU[0]);
    expect([official.pile(WASTE), official.pile(TABLEAU[0])]).toEqual(["", "8S 7H"]);
  });
});

describe("the shuffle", () => {
  test.each([
    ["easy", 5, 3],
    ["medium", 10, 7],
    ["hard", 15, 17],
  ])("%s swaps %d pairs, up to %d apart, in a sorted deck", (difficulty, count, furthest) => {
    game.choose(difficulty, "light shuffle");
    const all = shuffles(12);
    for (const { swaps, deck } of all) {
      expect(swaps).toHaveLength(count);
      expect(deck).toEqual(swapped(swaps));
      expect(new Set(deck).size).toBe(52);
    }
    const distances = all.flatMap(({ swaps }) => swaps.map(([a, b]) => Math.abs(a - b)));
    expect([Math.min(...distances), Math.max(...distances)]).toEqual([1, furthest]);

    game.settle();
    expect(deckOnTable(game)).toEqual(all.at(-1).deck);
  });

  test("the default one sends a card to any quarter of the deck as often as to any other", () => {
    const all = shuffles(40);
    const counts = Array(16).fill(0);
    for (const { swaps, deck } of all) {
      expect(swaps.map(([place]) => place)).toEqual(Array.from({ length: 51 }, (_, i) => 51 - i));
      expect(swaps.every(([place, other]) => other <= place)).toBe(true);
      expect([...deck].sort()).toEqual([...SORTED_DECK].sort());
      const quarter = (position) => Math.floor(position / 13);
      deck.forEach((card, at) => counts[4 * quarter(SORTED_DECK.indexOf(card)) + quarter(at)]++);
    }
    expect(all.some(({ swaps }) => swaps.some(([place, other]) => place === other))).toBe(true);

    const expected = (all.length * 52) / 16;
    const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    // With 9 degrees of freedom, a fair shuffle passes this about 99,999 times in 100,000.
    expect(chiSquared).toBeLessThan(40);
  });
});
