/** The game and beam65's own files. They are read at once, since workers start as the player loads. */

import { readPack } from "../../emulator/formats/pack.ts";
import type { PackedContents } from "../../emulator/packed/game.ts";

export const contents = readPack(beam65Unpacked.contents) as PackedContents;

globalThis.beam65Assets = contents.assets;
