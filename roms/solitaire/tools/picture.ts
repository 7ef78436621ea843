/**
 * Pictures as rows of characters, and the text files in art/ that hold them.
 *
 * In a file, `@ name` starts a picture and `;` a comment. A character is a colour of the picture's
 * palette, and `.` is clear. Words after the name complete a symmetrical picture from a part of it:
 * `mirror-x`, `mirror-y`, and `turn`, which adds the part again below, upside down.
 */

import { readFileSync } from "node:fs";

export type Picture = readonly string[];

export const CLEAR = ".";

export const widthOf = (picture: Picture): number => picture[0]?.length ?? 0;

export const flipX = (picture: Picture): Picture =>
  picture.map((row) => [...row].reverse().join(""));

export const flipY = (picture: Picture): Picture => [...picture].reverse();

export const turned = (picture: Picture): Picture => flipX(flipY(picture));

export const filled = (width: number, height: number, colour = CLEAR): Picture =>
  Array.from({ length: height }, () => colour.repeat(width));

export const crop = (
  picture: Picture,
  x: number,
  y: number,
  width: number,
  height: number,
): Picture => picture.slice(y, y + height).map((row) => row.slice(x, x + width));

export const recolour = (picture: Picture, changes: Record<string, string>): Picture =>
  picture.map((row) => [...row].map((colour) => changes[colour] ?? colour).join(""));

/** `top` laid on `base` with its corner at x, y. */
export function overlay(base: Picture, top: Picture, x: number, y: number): Picture {
  return base.map((row, rowIndex) => {
    const over = top.at(rowIndex - y);
    if (rowIndex < y || over === undefined) return row;
    const merged = [...over].map((colour, i) => (colour === CLEAR ? row[x + i] : colour));
    return row.slice(0, x) + merged.join("") + row.slice(x + over.length);
  });
}

export const centred = (base: Picture, top: Picture): Picture =>
  overlay(base, top, (widthOf(base) - widthOf(top)) / 2, (base.length - top.length) / 2);

const SYMMETRIES: Record<string, (part: Picture) => Picture> = {
  "mirror-x": (part) => flipX(part).map((mirrored, y) => `${part[y]}${mirrored}`),
  "mirror-y": (part) => [...part, ...flipY(part)],
  turn: (part) => [...part, ...turned(part)],
};

/** The pictures of one art file, by name. */
export class ArtFile {
  readonly pictures = new Map<string, Picture>();

  constructor(
    private readonly name: string,
    text: string,
  ) {
    const sections = text.replace(/^;.*$/gm, "").split(/^@ /m).slice(1);
    for (const section of sections) {
      const [heading = "", ...rows] = section.trim().split(/\s*\n\s*/);
      const [title = "", ...symmetries] = heading.split(" ");
      this.pictures.set(title, this.complete(title, rows, symmetries));
    }
  }

  static read(name: string): ArtFile {
    const text = readFileSync(new URL(`../art/${name}`, import.meta.url), "utf8");
    return new ArtFile(`art/${name}`, text);
  }

  get(title: string): Picture {
    const picture = this.pictures.get(title);
    if (!picture) throw new Error(`${this.name}: there is no picture "${title}"`);
    return picture;
  }

  private complete(title: string, part: Picture, symmetries: string[]): Picture {
    const ragged = part.findIndex((row) => row.length !== widthOf(part));
    if (ragged >= 0) {
      throw new Error(`${this.name}: row ${ragged + 1} of "${title}" is not as long as the first`);
    }
    return symmetries.reduce((picture, word) => {
      const symmetry = SYMMETRIES[word];
      if (!symmetry) throw new Error(`${this.name}: "${title}" has the unknown symmetry "${word}"`);
      return symmetry(picture);
    }, part);
  }
}
