/** What passes between the scripts of a packed game, which cannot import one another. */

import type { PackedContents } from "../../emulator/packed/game.ts";
import type { Code } from "../../emulator/packed/layout.ts";

declare global {
  /** From the script beside the page, for the loader. */
  var beam65Digits: string | undefined;
  /** From the loader, for the page. */
  var beam65Unpacked: { code: Code; contents: Uint8Array; fail(error: unknown): void };
  /** From the page, for itself and each worker. */
  var beam65Assets: PackedContents["assets"];
}
