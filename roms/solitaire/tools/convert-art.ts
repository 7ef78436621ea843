/** Turns art/ into the two tile sheets, and the source file that holds their maps and palettes. */

import { hex } from "../../../web/emulator/bytes.ts";
import * as colours from "../art/palettes.ts";
import { face, pack, SUITS } from "./cards.ts";
import { ArtFile, type Picture } from "./picture.ts";
import { feltPictures, letter } from "./table.ts";
import { type TileMap, TileSheet } from "./tile-sheet.ts";

/** The KERNAL's pointer uses the two before it. */
const FIRST_PALETTE = 2;

/** In VERA's order. The game relies on each lit palette following its plain one. */
const PALETTES: Record<string, colours.Palette> = {
  face: colours.FACE,
  lit_face: colours.LIT_FACE,
  felt: colours.FELT,
  lit_felt: colours.LIT_FELT,
  ...colours.BACKS,
  ...colours.LETTERING,
};

const paletteNumber = (name: string): number => FIRST_PALETTE + Object.keys(PALETTES).indexOf(name);
const keysOf = (name: string): string[] => Object.keys(PALETTES[name] ?? {});
const word = (value: number): string => `$${hex(value, 4)}`;
const words = (values: number[]): string => `        .word ${values.map(word).join(", ")}`;

function pictureSource(label: string, map: TileMap): string[] {
  return [`${label}:`, `        .byte ${map[0]?.length}, ${map.length}`, ...map.map(words)];
}

/** A card's map names its palette. */
function cardSource(sheet: TileSheet, label: string, picture: Picture, palette: string): string[] {
  return pictureSource(label, sheet.add(label, picture, keysOf(palette), paletteNumber(palette)));
}

/** Pictures that the game finds by number, after a table of their addresses. */
function indexed(table: string, pictures: [label: string, source: string[]][]): string[] {
  const addresses = pictures.map(([label]) => `        .addr ${label}`);
  return [
    "",
    `.export ${table}`,
    `${table}:`,
    ...addresses,
    ...pictures.flatMap(([, source]) => source),
  ];
}

function faces(sheet: TileSheet): string[] {
  const pictures: [string, string[]][] = [];
  for (let rank = 1; rank <= 13; rank++) {
    for (const suit of SUITS) {
      const label = `${suit}_${rank}`;
      pictures.push([label, cardSource(sheet, label, face(rank, suit), "face")]);
    }
  }
  return indexed("face_pictures", pictures);
}

function backs(sheet: TileSheet): string[] {
  const art = ArtFile.read("backs.txt");
  const pictures: [string, string[]][] = [];
  for (const name of Object.keys(colours.BACKS)) {
    const back = art.get(name);
    for (const cards of [0, 1, 2, 3]) {
      const label = cards === 0 ? `${name}_back` : `${name}_pack_${cards}`;
      pictures.push([
        label,
        cardSource(sheet, label, cards === 0 ? back : pack(back, cards), name),
      ]);
    }
  }
  return indexed("back_pictures", pictures);
}

/** Pictures that the game finds by name, and draws in a palette of its choice. */
function named(sheet: TileSheet, pictures: Iterable<[string, Picture]>, palette: string): string[] {
  return [...pictures].flatMap(([label, picture]) => [
    "",
    `.export ${label}`,
    ...pictureSource(label, sheet.add(label, picture, keysOf(palette))),
  ]);
}

function font(sheet: TileSheet): string[] {
  const lines = ["", ".export font", "font:   ; from the space to Z"];
  for (let code = " ".charCodeAt(0); code <= "Z".charCodeAt(0); code++) {
    const character = String.fromCharCode(code);
    const map = sheet.add(character, letter(character), keysOf("label"));
    lines.push(`${words(map.flat())} ; ${character}`.trimEnd());
  }
  return lines;
}

function palettes(): string[] {
  const entries = Object.entries(PALETTES);
  return [
    `.export FELT_COLOUR: abs = ${word(colours.FELT_COLOUR)}`,
    `.export PALETTE_COUNT: abs = ${entries.length}`,
    ...entries.map(
      ([name]) => `.export PALETTE_${name.toUpperCase()}: abs = ${paletteNumber(name)} << 4`,
    ),
    "",
    ".export palettes",
    "palettes:",
    ...entries.map(([name, palette]) => {
      const values = Object.values(palette);
      if (values.length > 15) throw new Error(`The palette "${name}" has more than 15 colours`);
      return words([0, ...values, ...Array<number>(15 - values.length).fill(0)]);
    }),
  ];
}

export function convertArt(): { sheets: TileSheet[]; source: string } {
  const cards = new TileSheet("TILES.BIN", 32_768);
  const table = new TileSheet("BTILES.BIN", 8_192);
  const lines = [
    "; Written by build.ts from the files in art/. Edit those, not this.",
    "",
    ".rodata",
    "",
    ...palettes(),
    ...faces(cards),
    ...backs(cards),
    ...named(cards, ArtFile.read("bases.txt").pictures, "felt"),
    ...named(table, Object.entries(feltPictures()), "felt"),
    ...named(table, ArtFile.read("controls.txt").pictures, "label"),
    ...font(table),
  ];
  return { sheets: [cards, table], source: `${lines.join("\n")}\n` };
}
