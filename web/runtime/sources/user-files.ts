/** Reads the files and folders that a user drops or picks. */

import { inFile, InputError } from "../../emulator/errors.ts";
import { checkSize } from "../../emulator/files/limits.ts";
import type { NamedFile } from "../../emulator/named-file.ts";
import type { Progress } from "./download.ts";

export interface UserFile {
  path: string;
  file: File;
}

export function pickedFiles(files: Iterable<File>): UserFile[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Call it during the drop event itself, since the browser empties `transfer` afterwards. */
export async function droppedFiles(transfer: DataTransfer): Promise<UserFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return pickedFiles(transfer.files);
  const found: UserFile[] = [];
  for (const entry of entries) {
    for await (const file of filesBelow(entry)) {
      found.push(file);
      inFile(entry.name, () => checkSize(0, found.length));
    }
  }
  if (found.length === 0) throw new InputError(`${entries[0].name}: the folder is empty`);
  return found;
}

async function* filesBelow(entry: FileSystemEntry): AsyncGenerator<UserFile> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    yield { path, file: await file.catch(unreadable(path)) };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const reading = new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    const batch = await reading.catch(unreadable(path));
    if (batch.length === 0) return;
    for (const inner of batch) yield* filesBelow(inner);
  }
}

/** What is too large is refused before any of it is read. */
export async function readUserFiles(files: UserFile[], progress?: Progress): Promise<NamedFile[]> {
  const total = files.reduce((sum, { file }) => sum + file.size, 0);
  inFile(labelOf(files), () => checkSize(total, files.length));
  const read: NamedFile[] = [];
  let loaded = 0;
  for (const { path, file } of files) {
    read.push({ path, data: new Uint8Array(await file.arrayBuffer().catch(unreadable(path))) });
    loaded += file.size;
    progress?.(loaded, total);
  }
  return read;
}

export function labelOf(files: readonly { path: string }[]): string {
  return files.length === 1 ? files[0].path : `${files.length} files`;
}

function unreadable(path: string): (cause: unknown) => never {
  return (cause) => {
    throw new InputError(`${path}: the browser could not read it`, { cause });
  };
}
