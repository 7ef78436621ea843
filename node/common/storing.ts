/** Puts what a program wrote on its card, in its folder or in a kept file. With none, it keeps a copy and says where. */

import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { Media } from "../../web/emulator/board.ts";
import { inFile, InputError } from "../../web/emulator/errors.ts";
import type { Machine } from "../../web/emulator/machine.ts";
import type { CardFile } from "./card/card-file.ts";
import { PagedImage } from "./card/pages.ts";
import type { DiskFolder } from "./disk-folder.ts";
import { onDisk } from "./files.ts";
import type { KeptFile } from "./kept-file.ts";
import { rescueChanges, rescueFile } from "./rescue.ts";
import { complain } from "./standard-streams.ts";

const ONLY_READ = "not updated, as beam65 only reads it";

export interface Destination {
  card?: CardFile;
  folder?: DiskFolder;
  keptFiles?: KeptFile[];
  /** What the drive came from, as the user gave it. */
  source: string;
  /** Where the run is to leave a state or a replay. Once written, that holds the run's writes. */
  record?: string;
}

/** Call it before the machine runs, and what it returns once that is over. */
export function prepareStore(
  { board: { media } }: Machine,
  { card, folder, keptFiles = [], source, record }: Destination,
): () => Promise<void> {
  if (!media && keptFiles.length === 0) return async () => {};
  const recordBefore = versionOf(record);
  const isRecorded = (): boolean => versionOf(record) !== recordBefore;
  const storeKept = keptFiles.map((file) => () => storeKeptFile(file, source, isRecorded()));
  if (!media) return () => storeEach(storeKept);
  const keepCopy = watchWrites(media);
  const tell = (problem: string, near: string): void => {
    const outcome = inFile(problem, () => keepCopy(near));
    if (outcome) complain(`${problem}; ${outcome}`);
  };
  const storeCard = async (): Promise<void> => {
    try {
      if (card && media.sdCard) await card.store(media.sdCard.capture());
      else if (card)
        tell(
          `${source}: not updated, as only the official ROM writes to a card`,
          dirname(card.path),
        );
      else if (!folder && !isRecorded()) tell(`${source}: ${ONLY_READ}`, tmpdir());
    } finally {
      card?.close();
    }
  };
  return () => storeEach([storeCard, () => folder?.store(media.drive), ...storeKept]);
}

function storeKeptFile(file: KeptFile, source: string, isRecorded: boolean): void {
  if (file.path !== undefined) file.store();
  else if (file.hasChanged && !isRecorded)
    complain(`${source}: ${ONLY_READ}; ${file.keepCopy(join(tmpdir(), basename(source)))}`);
}

/** If one cannot be stored, the others still are. */
async function storeEach(stores: (() => Promise<void> | void)[]): Promise<void> {
  const problems: string[] = [];
  for (const store of stores) {
    try {
      await store();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.message);
    }
  }
  if (problems.length > 0) throw new InputError(problems.join("; "));
}

/** The function copies all that has been written since to a new folder in `near`, and tells of it. */
function watchWrites({ drive, sdCard }: Media): (near: string) => string | undefined {
  const [changesBefore, sectorsBefore] = [new Map(drive.changes), sdCard?.capture()];
  return (near) => {
    if (sdCard?.changed && sdCard.capture() !== sectorsBefore) {
      const image = PagedImage.ofBytes(sdCard.image);
      const copy = rescueFile(join(near, "card.img"), (to) => image.writeTo(to, sdCard.capture()));
      return `the card as this run left it is ${copy}`;
    }
    const changes = drive.changes.filter(([path, change]) => changesBefore.get(path) !== change);
    if (changes.length === 0) return undefined;
    if (changes.every(([, change]) => change === null)) return "nothing was deleted from it";
    return `what this run saved is in ${rescueChanges(near, changes)}`;
  };
}

/** Saving to a path puts a new file there. */
function versionOf(path: string | undefined): bigint | undefined {
  if (path === undefined) return undefined;
  return onDisk(path, () => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino);
}
