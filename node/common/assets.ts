import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Assets } from "../../web/emulator/assets.ts";

/** The package's top folder, whether this runs from its source or from a bundle in dist/. */
export const PACKAGE_ROOT: string = dirname(
  createRequire(import.meta.url).resolve("beam65/package.json"),
);

/** Advanced: reads the package's own cores and firmware, for `createMachine`. */
export const packageAssets: Assets = async (path) =>
  new Uint8Array(readFileSync(join(PACKAGE_ROOT, path)));
