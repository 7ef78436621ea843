/** What the build, the writer of a packed game and its page agree on. */

import type { AlphabetName } from "./digits.ts";

/** The built player, among the `Assets`. In the site, `isExtra` knows its files by their names. */
export const KIT_FOLDER = "build/packed";

export const KIT = {
  /** The script that unpacks the rest. */
  loader: `${KIT_FOLDER}/kit-loader.txt`,
  notices: `${KIT_FOLDER}/kit-notices.txt`,
  debuggerNotices: `${KIT_FOLDER}/kit-debugger-notices.txt`,
  /** These two are each a `Code`, as gzipped JSON. */
  player: `${KIT_FOLDER}/kit-player.bin`,
  debugger: `${KIT_FOLDER}/kit-debugger.bin`,
};

export interface Code {
  /** CommonJS modules, by their names. */
  modules: Record<string, string>;
  /** For the page and each worker and worklet: its first module, and all the others that it may load. */
  threads: Record<string, string[]>;
  styles: string;
}

/** The page's first module. */
export const PAGE_MODULE = "page.js";

/** The element that has the `Cargo` as its `data-cargo`, and as its text any digits that the page holds. */
export const CARGO_ID = "cargo";

/** Says how to read the digits. They stand for the parts of the player's code, and then the game. */
export interface Cargo {
  alphabet: AlphabetName;
  /** In bytes, for each part. */
  sizes: number[];
  /** The script that has the digits, if the page does not. */
  file?: { name: string; version: string };
}
