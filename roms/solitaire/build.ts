/** Builds Solitaire: the art first, since the program includes its maps. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildWithCc65 } from "../../scripts/cc65.ts";
import { ROOT } from "../../scripts/paths.ts";
import { convertArt } from "./tools/convert-art.ts";

export default function build(): void {
  const folder = join(ROOT, "roms", "solitaire");
  const { sheets, source } = convertArt();
  for (const sheet of sheets) {
    writeFileSync(join(folder, sheet.name), sheet.bytes());
    console.log(`${sheet.name}: ${sheet.usage}`);
  }
  writeFileSync(join(folder, "pictures.s"), source);
  buildWithCc65({ folder, cpu: "65C02", config: "solitaire.cfg", output: "SOLITAIRE.PRG" });
}
