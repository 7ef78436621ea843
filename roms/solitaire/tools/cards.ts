/** Puts the cards together from the parts in art/. */

import {
  ArtFile,
  centred,
  crop,
  filled,
  overlay,
  type Picture,
  recolour,
  turned,
  widthOf,
} from "./picture.ts";
import { TILE_HEIGHT } from "./tile-sheet.ts";

/** In the order of the game's suit numbers. */
export const SUITS = ["hearts", "spades", "diamonds", "clubs"] as const;
type Suit = (typeof SUITS)[number];
type Point = [x: number, y: number];

const CARD_WIDTH = 64;
const CARD_HEIGHT = 96;
const COURTS: Record<number, string> = { 11: "jack", 12: "queen", 13: "king" };

const RED_INK = { "#": "r", "*": "q", "+": "p" };
const BLACK_LIVERY = { r: "b", m: "n", b: "r", n: "m" };

const RANK_CORNER: Point = [3, 3];
const SUIT_CORNER: Point = [50, 3];
const COURT_PIP_CORNER: Point = [3, 17];

const pair = (y: number): Point[] => [
  [16, y],
  [48, y],
];
const single = (y: number): Point[] => [[32, y]];
const CORNERS = [...pair(24), ...pair(72)];
const SIX = [...CORNERS, ...pair(48)];
const EIGHT_AT_THE_SIDES = [...CORNERS, ...pair(40), ...pair(56)];

/** The centres of each rank's pips. */
const PIP_LAYOUTS: Record<number, Point[]> = {
  2: [...single(24), ...single(72)],
  3: [...single(24), ...single(48), ...single(72)],
  4: CORNERS,
  5: [...CORNERS, ...single(48)],
  6: SIX,
  7: [...SIX, ...single(36)],
  8: [...SIX, ...single(36), ...single(60)],
  9: [...EIGHT_AT_THE_SIDES, ...single(48)],
  10: [...EIGHT_AT_THE_SIDES, ...single(32), ...single(64)],
};

const ranks = ArtFile.read("ranks.txt");
const suits = ArtFile.read("suits.txt");
const courts = ArtFile.read("courts.txt");

const isRed = (suit: Suit): boolean => suit === "hearts" || suit === "diamonds";
const inked = (picture: Picture, suit: Suit): Picture =>
  isRed(suit) ? recolour(picture, RED_INK) : picture;

export function face(rank: number, suit: Suit): Picture {
  const card = centred(ranks.get("blank"), middle(rank, suit));
  const withRank = atBothEnds(card, inked(ranks.get(`rank-${rank}`), suit), RANK_CORNER);
  return atBothEnds(withRank, inked(suits.get(`${suit}-index`), suit), SUIT_CORNER);
}

function middle(rank: number, suit: Suit): Picture {
  const pip = inked(suits.get(`${suit}-pip`), suit);
  const layout = PIP_LAYOUTS[rank];
  if (layout)
    return layout.reduce(
      (card, centre) => addPip(card, pip, centre),
      filled(CARD_WIDTH, CARD_HEIGHT),
    );

  const court = COURTS[rank];
  if (!court) return inked(suits.get(`${suit}-ace`), suit);
  const figure = recolour(courts.get(court), isRed(suit) ? {} : BLACK_LIVERY);
  return atBothEnds(figure, pip, COURT_PIP_CORNER);
}

/** Pips below the middle of a card stand on their heads. */
function addPip(card: Picture, pip: Picture, [x, y]: Point): Picture {
  const shown = y > CARD_HEIGHT / 2 ? turned(pip) : pip;
  return overlay(card, shown, x - widthOf(pip) / 2, y - pip.length / 2);
}

function atBothEnds(card: Picture, part: Picture, [x, y]: Point): Picture {
  return turned(overlay(turned(overlay(card, part, x, y)), part, x, y));
}

/** One row of tiles that shows the top edges of several hidden cards. */
export function pack(back: Picture, cards: number): Picture {
  let row = crop(back, 0, 0, CARD_WIDTH, TILE_HEIGHT);
  for (let card = 1; card < cards; card++) {
    row = overlay(row, back, 0, Math.round((card * TILE_HEIGHT) / cards));
  }
  return row;
}
