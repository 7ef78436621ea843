/** The file that `beam65 GAME --savekey FILE` brings. It adds to the app's SaveKey, and replaces nothing unasked. */

import { SAVE_KEY } from "../emulator/kept-memory.ts";
import type { NamedFile } from "../emulator/named-file.ts";
import { SAVE_KEY_ID } from "../runtime/keeping/pages.ts";
import { restart } from "./going-on.ts";
import { inform } from "./messages.tsx";
import { player } from "./state.ts";

/** Takes the file in before `start`, since most games read their scores only as they start. */
export async function withSaveKey(file: NamedFile, start: () => Promise<void>): Promise<void> {
  const { drives } = player;
  const clashing = await drives.addPages(SAVE_KEY_ID, SAVE_KEY, file.data);
  await start();
  if (clashing.length === 0) return;
  const accept = (): Promise<void> =>
    drives.putPages(SAVE_KEY_ID, SAVE_KEY, clashing).then(restart);
  const text = `Some scores in ${file.path} differ from the app's, which stay as they are.`;
  inform(text, [{ label: "Use the file's", accept }]);
}
