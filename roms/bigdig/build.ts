import { join } from "node:path";
import { buildWithCc65 } from "../../scripts/cc65.ts";
import { ROOT } from "../../scripts/paths.ts";

export default function buildBigDig(): void {
  buildWithCc65({
    folder: join(ROOT, "roms", "bigdig"),
    cpu: "6502X",
    config: "bigdig.cfg",
    output: "bigdig.a26",
    sources: ["bigdig.s"],
  });
}
