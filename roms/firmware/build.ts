/** Builds firmware.bin: packs the glyph drawings, then assembles every source below this folder. */

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildWithCc65 } from "../../scripts/cc65.ts";
import { ROOT } from "../../scripts/paths.ts";
import { packGeosFont } from "./graphics/geos-font.ts";

const FOLDER = join(ROOT, "roms", "firmware");
const DRAWINGS = join(FOLDER, "charsets");
const SYSTEM_FONT = join(FOLDER, "graphics", "system-font.txt");
const SYSTEM_FONT_SHAPE = { height: 9, baseline: 6 };
const PACKED = join(ROOT, "build", "firmware");
const GLYPH_ROWS = 8;
const GLYPHS_PER_STRIP = 16;
const STRIP_ROW = new RegExp(`^[.#]{8}( [.#]{8}){${GLYPHS_PER_STRIP - 1}}$`);

export default function buildFirmware(): void {
  mkdirSync(PACKED, { recursive: true });
  for (const name of readdirSync(DRAWINGS).filter((file) => file.endsWith(".txt"))) {
    writeFileSync(join(PACKED, name.replace(/txt$/, "bin")), packGlyphs(name));
  }
  const font = packGeosFont(readDrawing(SYSTEM_FONT), SYSTEM_FONT_SHAPE);
  writeFileSync(join(PACKED, "system-font.bin"), font);
  buildWithCc65({ folder: FOLDER, cpu: "65C02", config: "firmware.cfg", output: "firmware.bin" });
}

/** A drawing is strips of 16 glyphs side by side, `#` for ink. A line that starts with `;` is a note. */
function readDrawing(path: string): string[] {
  return readFileSync(path, "utf8")
    .split(/\r?\n/)
    .filter((line) => line !== "" && !line.startsWith(";"));
}

function packGlyphs(name: string): Uint8Array {
  const rows = readDrawing(join(DRAWINGS, name));
  const bytes = new Uint8Array(rows.length * GLYPHS_PER_STRIP);
  rows.forEach((row, y) => {
    if (!STRIP_ROW.test(row)) throw new Error(`${name}: not a row of 16 glyphs: ${row}`);
    const firstGlyph = Math.floor(y / GLYPH_ROWS) * GLYPHS_PER_STRIP;
    row.split(" ").forEach((pixels, x) => {
      const bits = pixels.replaceAll("#", "1").replaceAll(".", "0");
      bytes[(firstGlyph + x) * GLYPH_ROWS + (y % GLYPH_ROWS)] = parseInt(bits, 2);
    });
  });
  return bytes;
}
