import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Assets } from "../web/emulator/assets.ts";

/** The package's top folder. Both cli/ and the bundles in dist/ lie just below it. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL("..", import.meta.url));

export const packageAssets: Assets = async (path) =>
  new Uint8Array(await readFile(PACKAGE_ROOT + path));
