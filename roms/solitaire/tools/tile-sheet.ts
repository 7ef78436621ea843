/** Cuts pictures into VERA's 4bpp tiles of 8×16, storing each tile once, whichever way it faces. */

import { CLEAR, crop, filled, flipX, flipY, type Picture, turned, widthOf } from "./picture.ts";

export const TILE_WIDTH = 8;
export const TILE_HEIGHT = 16;
const TILE_BYTES = (TILE_WIDTH * TILE_HEIGHT) / 2;
const H_FLIP = 0x400;
const V_FLIP = 0x800;
const PALETTE_SHIFT = 12;

/** Rows of VERA map entries. */
export type TileMap = number[][];

export class TileSheet {
  /** As rows of hexadecimal digits, one a pixel. */
  private readonly tiles: Picture[] = [];
  private readonly entries = new Map<string, number>();

  constructor(
    readonly name: string,
    private readonly size: number,
  ) {
    this.entryFor(filled(TILE_WIDTH, TILE_HEIGHT, "0"));
  }

  /** `colours` lists the picture's characters in the order of colours 1-15. */
  add(title: string, picture: Picture, colours: string[], palette = 0): TileMap {
    const columns = widthOf(picture) / TILE_WIDTH;
    const rows = picture.length / TILE_HEIGHT;
    if (!Number.isInteger(columns) || !Number.isInteger(rows)) {
      throw new Error(
        `"${title}" is ${widthOf(picture)}×${picture.length}, not whole tiles of 8×16`,
      );
    }
    const pixels = toDigits(title, picture, [CLEAR, ...colours]);
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => {
        const tile = crop(pixels, column * TILE_WIDTH, row * TILE_HEIGHT, TILE_WIDTH, TILE_HEIGHT);
        return this.entryFor(tile) | (palette << PALETTE_SHIFT);
      }),
    );
  }

  get usage(): string {
    return `${this.tiles.length} tiles of ${this.size / TILE_BYTES}`;
  }

  /** The file, padded to its full size. */
  bytes(): Uint8Array {
    const used = Buffer.from(this.tiles.flat().join(""), "hex");
    if (used.length > this.size) throw new Error(`${this.name} overflows: it needs ${this.usage}`);
    const file = new Uint8Array(this.size);
    file.set(used);
    return file;
  }

  private entryFor(tile: Picture): number {
    const known = this.entries.get(tile.join(""));
    if (known !== undefined) return known;
    const index = this.tiles.push(tile) - 1;
    // The unflipped tile comes last, so that it wins when the tile is symmetrical.
    this.entries.set(turned(tile).join(""), index | H_FLIP | V_FLIP);
    this.entries.set(flipX(tile).join(""), index | H_FLIP);
    this.entries.set(flipY(tile).join(""), index | V_FLIP);
    this.entries.set(tile.join(""), index);
    return index;
  }
}

function toDigits(title: string, picture: Picture, colours: string[]): Picture {
  return picture.map((row) =>
    row.replace(/./g, (colour) => {
      const index = colours.indexOf(colour);
      if (index < 0) throw new Error(`"${title}" uses "${colour}", which is not in its palette`);
      return index.toString(16);
    }),
  );
}
