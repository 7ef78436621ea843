/** A state that needs a ROM which the browser lacks waits here until the user brings it. */

import { InputError } from "../emulator/errors.ts";
import { MissingRomError } from "../emulator/formats/saved-state.ts";
import { sha256 } from "../runtime/hashes.ts";
import type { Offer } from "../runtime/messenger.ts";
import { labelOf, readUserFiles, type UserFile } from "../runtime/sources/user-files.ts";
import { pick } from "./file-transfer.ts";
import { attempt, complain } from "./messages.tsx";
import { player } from "./state.ts";

interface Waiting {
  name: string;
  hash: string;
  resume(): Promise<void>;
}

let waiting: Waiting | undefined;

/** Runs `resume`. If that lacks a ROM, it asks for the ROM in place of failing. */
export async function askingForRom(name: string, resume: () => Promise<void>): Promise<void> {
  try {
    await resume();
    waiting = undefined;
  } catch (error) {
    const { cause } = error as Error;
    if (!(cause instanceof MissingRomError)) throw error;
    ask(error, (waiting = { name, hash: cause.hash, resume }));
  }
}

/** The offer to open the state that has been waiting for this ROM, if one has. */
export function offersWithRom(hash: string): Offer[] {
  return waiting?.hash === hash ? [{ label: `Open ${waiting.name}`, accept: waiting.resume }] : [];
}

function ask(error: unknown, state: Waiting): void {
  // The message comes back at once, for a user who closes the file chooser.
  const accept = async (): Promise<void> => {
    ask(error, state);
    pick("files", (files) => supply(files, state));
  };
  complain(error, [{ label: "Add the ROM", accept }]);
}

/** The ROM is kept for the state, and the X16 goes on starting with the one in Settings. */
async function supply(files: UserFile[], { name, hash, resume }: Waiting): Promise<void> {
  for (const { path, data } of await readUserFiles(files)) {
    if ((await sha256(data)) !== hash) continue;
    attempt(player.preferences.keepRom(hash, { name: path, data }));
    return resume();
  }
  throw new InputError(`${labelOf(files)}: this is not the ROM that ${name} was saved with`);
}
