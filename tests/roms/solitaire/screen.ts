/** Reads Solitaire's screen, and compares it with the art that it was built from. */

import { BACKS, FACE } from "../../../roms/solitaire/art/palettes.ts";
import { face, SUITS } from "../../../roms/solitaire/tools/cards.ts";
import { ArtFile } from "../../../roms/solitaire/tools/picture.ts";
import { rankOf, suitOf, symbols } from "./game.ts";

const TABLE_MAP = 0xa000;
const TILE_AND_FLIPS = 0xfff;

function entries(machine, address: number, count: number, space?: string) {
  const words = new Uint16Array(machine.read(address, 2 * count, space).buffer);
  return [...words].map((entry) => entry & TILE_AND_FLIPS);
}

/** The words on a row of layer 0. The digit 0 and the letter O share a tile, so both read as 0. */
export function textOn({ machine }, row: number, from = 0, to = 80) {
  const font = entries(machine, symbols.font, 59);
  return entries(machine, TABLE_MAP + 256 * row + 2 * from, to - from, "vram")
    .map((entry) => String.fromCharCode(32 + Math.max(font.indexOf(entry), 0)))
    .join("")
    .replace(/(?<=[A-Z])0|0(?=[A-Z])/g, "O")
    .replace(/ +/g, " ")
    .trim();
}

export const statusLine = (game) => textOn(game, 29);

/** As in "WON 3 BEST 640". */
export const plaque = (game) => [2, 3, 4, 5].map((row) => textOn(game, row, 30, 34)).join(" ");

export function colourAt({ machine }, x: number, y: number) {
  const [red, green, blue] = machine.frame().pixels.subarray(4 * (y * 640 + x));
  return ((red >> 4) << 8) | ((green >> 4) << 4) | (blue >> 4);
}

function shows(game, picture, palette, [left, top]: number[]) {
  return picture.every((row, y) =>
    [...row].every((key, x) => key === "." || colourAt(game, left + x, top + y) === palette[key]),
  );
}

/** Whether the first `lines` of a card are on screen, pixel for pixel, with its corner there. */
export function showsCard(game, card: string, corner: number[], lines = 96) {
  return shows(game, face(rankOf(card), SUITS[suitOf(card)]).slice(0, lines), FACE, corner);
}

export function showsBack(game, name: string, corner: number[]) {
  return shows(game, ArtFile.read("backs.txt").get(name), BACKS[name], corner);
}

/** The picture, with the pointer out of the way. */
export function stillPicture(game) {
  game.point([639, 0]);
  game.wait(3);
  return Buffer.from(game.machine.frame().pixels);
}
