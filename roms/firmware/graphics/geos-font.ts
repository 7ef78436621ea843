/** Packs a drawing of proportional glyphs as one point size of a GEOS font. */

const HEADER_SIZE = 8;

export interface FontShape {
  height: number;
  /** The row that letters stand on, counted from 0 at the top. */
  baseline: number;
}

/** `rows` holds strips of glyphs side by side, with a space between glyphs and `#` for ink. */
export function packGeosFont(rows: string[], { height, baseline }: FontShape): Uint8Array {
  const bitmap = Array<string>(height).fill("");
  const edges = [0];
  rows.forEach((row, y) => {
    const stripTop = rows[y - (y % height)];
    if (row.replaceAll("#", ".") !== stripTop.replaceAll("#", ".")) {
      throw new Error(`This row's glyphs are not as wide as those above it: ${row}`);
    }
    for (const glyph of row.split(" ")) {
      bitmap[y % height] += glyph;
      if (y % height === 0) edges.push(bitmap[0].length);
    }
  });
  const stride = Math.ceil(bitmap[0].length / 8);
  const bitmapOffset = HEADER_SIZE + 2 * edges.length;
  return Uint8Array.from([
    baseline,
    ...word(stride),
    height,
    ...[HEADER_SIZE, bitmapOffset, ...edges].flatMap(word),
    ...bitmap.flatMap((pixels) => packRow(pixels, stride)),
  ]);
}

function packRow(pixels: string, stride: number): number[] {
  const bits = pixels.replaceAll("#", "1").replaceAll(".", "0");
  return Array.from({ length: stride }, (_, i) =>
    parseInt(bits.slice(8 * i, 8 * i + 8).padEnd(8, "0"), 2),
  );
}

function word(value: number): number[] {
  return [value & 0xff, value >> 8];
}
