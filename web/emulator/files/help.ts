/**
 * What a program tells a new player. It is plain data, which travels with the program: ours have
 * theirs in `roms/GAME/help.json`, and a packed game has its author's text.
 *
 * In `controls`, `rules` and `start`, braces hold the names of buttons, as in `{joy1-left joy1-right}`.
 * The player shows whatever presses them on the device in hand.
 * @internal
 */
export interface ProgramHelp {
  /** Shown as it is written, line breaks included. */
  about: string;
  /** Without these, Help lists the machine's controls. */
  controls?: HelpControl[];
  rules?: string[];
  /** How a state from an earlier version, which brings that version back, differs from the above. */
  earlier?: string;
  /** What a first-time player is told, until they press one of `buttons`. */
  start?: { how: string; buttons: string[] };
}

/** @internal */
export interface HelpControl {
  what: string;
  how: string;
  /** In place of `how`, on a touch screen. */
  touch?: string;
  /** Puts it on the game's card, on the start page. */
  isBasic?: boolean;
}
