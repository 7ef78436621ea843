/** States and replays on their way out of the browser, and so perhaps to other people. */

import { counted } from "../emulator/english.ts";
import {
  REPLAY_EXTENSION,
  type SavedState,
  STATE_EXTENSION,
  unreadFiles,
} from "../emulator/formats/saved-state.ts";
import { inBackground } from "../runtime/files/index.ts";
import { listOf } from "../runtime/messenger.ts";
import { datedName, offerDownload } from "./file-transfer.ts";
import { question } from "./state.ts";

/** If it holds files that the program has not read, the user decides whether they go along. */
export async function exportState(state: SavedState, date?: Date): Promise<void> {
  const name = datedName(state.replay ? REPLAY_EXTENSION : STATE_EXTENSION, date);
  const write = (method: "writeSavedState" | "withoutUnreadFiles") => async (): Promise<void> => {
    question.value = undefined;
    offerDownload(name, await inBackground(method, state));
  };
  const unread = unreadFiles(state);
  if (unread.length === 0) return write("writeSavedState")();
  const them = unread.length === 1 ? "it" : "them";
  question.value = {
    title: `Take ${counted(unread.length, "unread file")} along?`,
    text: `This ${state.replay ? "replay" : "state"} holds ${listOf(unread)}, which came with the program but which it has not read.`,
    answers: [
      {
        label: `Leave ${them} out`,
        hint: `For sharing. The program will not find ${them} if it asks later.`,
        choose: write("withoutUnreadFiles"),
      },
      {
        label: `Take ${them} along`,
        hint: "For playing on. Whoever has the file can read all that is in it.",
        choose: write("writeSavedState"),
      },
    ],
  };
}
