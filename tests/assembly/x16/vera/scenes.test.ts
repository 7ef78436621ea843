import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { differingPixels } from "../../../../scripts/conformance/vera.ts";

// Each program fills VRAM and sets the registers. Its PNG is the frame that the Verilog gives.
const folder = join(import.meta.dirname, "scenes");
const scenes = readdirSync(folder).filter((file) => file.endsWith(".prg"));

test.each(scenes)("%s gives the Verilog's frame", async (file) => {
  expect(await differingPixels(join(folder, file.replace(".prg", "")))).toBe(0);
});
