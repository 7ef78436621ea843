import type { OpenedProgram } from "../files/open.ts";

/**
 * A game that is handed out with its own copy of the player. It has been opened already, so its page
 * has nothing to choose. `setup` is all that runs, and `files` are only for the debugger: the program
 * at `path`, its symbols and its sources. Bytes that both have are stored once.
 */
export interface PackedGame extends Pick<OpenedProgram, "setup" | "path" | "files" | "help"> {
  title: string;
  /** What players' saves are kept under. A new version of the game must have the same one. */
  id: string;
  hasDebugger: boolean;
}

/** What the player of a packed game reads. Both ends are the same release, so it has no version. */
export interface PackedContents {
  game: PackedGame;
  /** The hash of its setup, which tells one version of it from another. */
  build: string;
  /** Those of beam65's own files that this game needs, by their paths. */
  assets: Record<string, Uint8Array>;
}
