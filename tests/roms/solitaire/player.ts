/** A plain player of Klondike, who sees only what a person would and uses the mouse. */

import { FOUNDATIONS, isHidden, rankOf, suitOf, TABLEAU, WASTE } from "./game.ts";

const top = (game, pile: number) => game.cards(pile).at(-1);

function goesUp(game, card: string) {
  const wanted = (built) =>
    built && suitOf(built) === suitOf(card) && rankOf(built) === rankOf(card) - 1;
  return rankOf(card) === 1 || FOUNDATIONS.some((pile) => wanted(top(game, pile)));
}

function pileThatTakes(game, card: string) {
  return TABLEAU.find((pile) => {
    const under = top(game, pile);
    if (!under) return rankOf(card) === 13;
    return rankOf(under) === rankOf(card) + 1 && (suitOf(under) + suitOf(card)) % 2 === 1;
  });
}

/** A move that builds on the tableau: a whole open run, or the waste's card. */
export function tableauMove(game) {
  const runs = TABLEAU.map((pile) => game.cards(pile))
    .filter((cards) => cards.length > 0 && (isHidden(cards[0]) || rankOf(cards[0]) < 13))
    .map((cards) => cards.find((card) => !isHidden(card)));
  const card = [...runs, top(game, WASTE)].find((each) => each && pileThatTakes(game, each));
  return card && { card, pile: pileThatTakes(game, card) };
}

/** Begins the best move that it sees, and leaves the cards to land. */
export function beginMove(game) {
  const ready = [WASTE, ...TABLEAU].find(
    (pile) => top(game, pile) && goesUp(game, top(game, pile)),
  );
  if (ready !== undefined) return game.tap(game.grip(ready), "mouse-right");
  const move = tableauMove(game);
  if (!move) return game.tap([48, 80]);
  game.press(game.grip(...game.find(move.card)));
  game.release(game.grip(move.pile));
}
