/** beam65's own files, as the site holds them. Each is fetched only when it is asked for. */

import type { Assets } from "../emulator/assets.ts";
import { download } from "./sources/download.ts";

const TO_PROJECT = "../../";

// The sources and debug files are for the debugger.
const URLS = import.meta.glob<string>(
  [
    "../../build/{x16,vcs}.wasm",
    "../../build/firmware-symbols.json",
    "../../build/packed/kit-*",
    "../../roms/firmware/firmware.bin",
    "../../roms/basic/*.bas",
    "../../roms/{solitaire,bigdig}/**/*.{bin,BIN,PRG,a26,dbg,s,inc,json}",
  ],
  { query: "?url&no-inline", import: "default", eager: true },
);

export const siteAssets: Assets = async (path) => {
  const url = URLS[TO_PROJECT + path] as string | undefined;
  if (url === undefined) throw new Error(`This build of beam65 has no ${path}`);
  return download(new URL(url, import.meta.url), path);
};
