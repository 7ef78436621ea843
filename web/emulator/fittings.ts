import type { Wiring } from "./vcs/console.ts";

/**
 * What one machine has been fitted with. It is plain data, and never changes.
 * @internal
 */
export interface Fittings {
  /** The buttons of the console, and of the controllers that are plugged in. */
  buttons: readonly string[];
  /** Whether any of those controllers follows the host's pointer. */
  followsPointer: boolean;
  /** Whether it counts the pointer's steps, which go on without end once the pointer is locked. */
  countsMotion?: boolean;
  /** For each player in turn, the axis that turns their paddle, if they have one. */
  knobs?: readonly (string | undefined)[];
  /** Whether its system ROM is our firmware, which lacks parts of the official one. */
  hasOurFirmware?: boolean;
  /** Whether it has been given a keyboard layout, and takes keys by their places. */
  hasKeymap?: boolean;
  hasSdCard?: boolean;
  wiring?: Wiring;
}
