/** A state or a replay on its way to a file, and what the user should know before sharing it. */

import { counted } from "../../web/emulator/english.ts";
import {
  type SavedState,
  unreadFiles,
  withoutUnreadFiles,
  writeSavedState,
} from "../../web/emulator/formats/saved-state.ts";
import { some } from "./standard-streams.ts";

export interface StateFile {
  data: Uint8Array;
  /** The drive's files that the program has not read, whether or not `data` holds them. */
  unread: string[];
}

export function stateFile(state: SavedState, omitUnread: boolean | undefined): StateFile {
  const data = omitUnread ? withoutUnreadFiles(state) : writeSavedState(state);
  return { data, unread: unreadFiles(state) };
}

/** Such as "2 files that the program has not read (a, b)". */
export function describeUnread(unread: readonly string[]): string {
  const count = counted(unread.length, "file");
  return `${count} that the program has not read (${some(unread)})`;
}
