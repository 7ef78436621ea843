/** Writes a pack: whole or not at all, and over nothing but an earlier one. */

import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../../web/emulator/errors.ts";
import type { NamedFile } from "../../../web/emulator/named-file.ts";
import { SITE_FILES } from "../../../web/emulator/packed/site.ts";
import { type EarlierPack, inspectEarlierPack } from "../../../web/emulator/publishing/earlier.ts";
import type { FileForm } from "../../../web/emulator/publishing/forms.ts";
import { makeFolderFor, onDisk, readUserFile } from "../../common/files.ts";
import { writeOutput } from "../../common/output-file.ts";
import { some } from "../../common/standard-streams.ts";

export function formOf(out: string): FileForm | "folder" {
  if (/\.html?$/i.test(out)) return "html";
  return /\.zip$/i.test(out) ? "zip" : "folder";
}

/** Throws unless `out` is free or is an earlier pack. Gives the id of that. */
export function checkOut(out: string): string | undefined {
  if (out === "" || out === "-") throw new InputError("-o needs the name of a file or folder");
  if (formOf(out) !== "folder") return earlierPackAt(out)?.id;
  const stats = onDisk(out, () => statSync(out, { throwIfNoEntry: false }));
  if (!stats) return undefined;
  if (!stats.isDirectory())
    throw new InputError(
      `${out}: that is a file; for a pack in one file, end its name in .html or .zip`,
    );
  const earlier = SITE_FILES.flatMap((name) => earlierPackAt(join(out, name)) ?? []);
  // Such as .git, in a checkout that is to be published.
  const others = onDisk(out, () => readdirSync(out)).filter((name) => !name.startsWith("."));
  if (earlier.length === 0 && others.length > 0) {
    throw new InputError(
      `${out}: that folder is not an earlier pack, and holds ${some(others.sort())}; choose a new or empty one`,
    );
  }
  return earlier.at(0)?.id;
}

function earlierPackAt(path: string): EarlierPack | undefined {
  const stats = onDisk(path, () => statSync(path, { throwIfNoEntry: false }));
  if (stats?.isDirectory()) throw new InputError(`${path}: that is a folder`);
  // A pipe and an empty file have nothing to lose.
  if (!stats?.isFile() || stats.size === 0) return undefined;
  const pack = inspectEarlierPack(readUserFile(path));
  if (pack && !pack.isEdited) return pack;
  const why = pack
    ? "that pack has been edited since it was written"
    : "that is not an earlier pack";
  throw new InputError(`${path}: ${why}, so it is left as it is; move it or choose another name`);
}

/** The paths are on disk, and all in one folder. None is replaced until all have been written. */
export function writePackFiles(files: readonly NamedFile[], inputs: readonly string[]): void {
  makeFolderFor(files[0].path);
  function writeFrom(index: number): void {
    if (index === files.length) return;
    const { path, data } = files[index];
    const writeDraft = (descriptor: number): void => {
      writeFileSync(descriptor, data);
      writeFrom(index + 1);
    };
    writeOutput(path, writeDraft, inputs);
  }
  writeFrom(0);
}
