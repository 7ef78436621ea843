/** The build puts this in place of runtime/assets.ts, since a packed game fetches nothing. */

import type { Assets } from "../../emulator/assets.ts";

export const siteAssets: Assets = async (path) => {
  if (!(path in beam65Assets)) throw new Error(`This game was packed without ${path}`);
  return beam65Assets[path];
};
