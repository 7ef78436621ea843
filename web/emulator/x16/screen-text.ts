/** The text on the screen, read from VERA's map, so that it does not matter what wrote it there. */

import {
  BITMAP_MODE,
  LAYER0_ENABLE,
  SCALE_SHIFT,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  Space,
  VRAM_MASK,
  type X16Fields,
} from "../../../abi/x16.ts";
import { InputError } from "../errors.ts";
import type { Struct } from "../state-map.ts";
import { type CharacterSetName, GLYPHS, setInUse } from "./glyphs.ts";
import type { Guest } from "./guest.ts";
import { EDITOR_MODE } from "./typist.ts";

export interface ScreenTextOptions {
  /** The default is the front layer that is on, is in text mode and is not blank. */
  layer?: 0 | 1;
  /** The order of the font, for a program that has its own. The default is the KERNAL's present set. */
  charset?: CharacterSetName;
}

type Layer = Struct<X16Fields["Layer"]>;

const COLOR_DEPTH = 0x03;
const ENTRY_SIZE = 2;

/** The map's rows or columns of which at least half shows. The map wraps round. */
function visible(scroll: number, pixels: number, tile: number, count: number): number[] {
  const first = Math.round(scroll / tile);
  const length = Math.round((scroll + Math.max(pixels, 0)) / tile) - first;
  return Array.from({ length }, (_, i) => (first + i) % count);
}

function textOf(guest: Guest, layer: Layer, glyph: (code: number) => string): string {
  const { hstart, hstop, vstart, vstop, hscale, vscale } =
    guest.state.struct<X16Fields["Composer"]>("vera.composer");
  const { config, tileBase, mapBase, hscroll, vscroll } = layer;
  const width = ((Math.min(hstop * 4, SCREEN_WIDTH) - hstart * 4) * hscale) >> SCALE_SHIFT;
  const height = ((Math.min(vstop * 2, SCREEN_HEIGHT) - vstart * 2) * vscale) >> SCALE_SHIFT;
  const [across, down] = [32 << ((config >> 4) & 3), 32 << (config >> 6)];
  const columns = visible(hscroll, Math.min(width, SCREEN_WIDTH), tileBase & 1 ? 16 : 8, across);
  const codeAt = (row: number, column: number): number =>
    guest.core.exports.peek(
      Space.Vram,
      ((mapBase << 9) + (row * across + column) * ENTRY_SIZE) & VRAM_MASK,
    );
  return visible(vscroll, height, tileBase & 2 ? 16 : 8, down)
    .map((row) =>
      columns
        .map((column) => glyph(codeAt(row, column)))
        .join("")
        .trimEnd(),
    )
    .join("\n")
    .trimEnd();
}

export function screenText(guest: Guest, options: ScreenTextOptions): string {
  const { layer: wanted, charset = setInUse(guest.read(EDITOR_MODE)) } = options;
  if (!Object.hasOwn(GLYPHS, charset))
    throw new InputError(
      `there is no character set "${charset}"; there are ${Object.keys(GLYPHS).join(", ")}`,
    );
  if (![undefined, 0, 1].includes(wanted)) throw new InputError("the layers are 0 and 1");
  const { video } = guest.state.struct<X16Fields["Composer"]>("vera.composer");
  const texts = (wanted === undefined ? [1, 0] : [wanted])
    .filter((number) => video & (LAYER0_ENABLE << number))
    .map((number) => guest.state.struct<X16Fields["Layer"]>(`vera.layer${number}`))
    .filter(
      ({ config }) => !(config & BITMAP_MODE) && (wanted !== undefined || !(config & COLOR_DEPTH)),
    )
    .map((layer) => textOf(guest, layer, GLYPHS[charset]));
  if (texts.length > 0) return texts.find((text) => text !== "") ?? "";
  throw new InputError(
    wanted === undefined
      ? "no layer is showing text; to read coloured tiles as text, name their layer"
      : `layer ${wanted} is off, or shows a bitmap`,
  );
}
