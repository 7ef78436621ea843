/** Each program's stored drive or flash, and the NVRAM and the SaveKey that all share. */

import { type DriveWrite, merge, type Merged, type StoredDrive } from "../keeping/written.ts";
import { noteSave, read, write } from "./database.ts";

export async function loadDrive(id: string): Promise<StoredDrive> {
  return (await read(["drives"], ({ store }) => store.get(id))) ?? {};
}

export async function loadNvram(): Promise<Uint8Array | undefined> {
  const nvram = await read(["general"], ({ store }) => store.get("nvram"));
  return nvram instanceof Uint8Array ? nvram : undefined;
}

export function storeDriveWrite(id: string, change: DriveWrite): Promise<Merged> {
  const { files, card, nvram, memory } = change;
  const what = files.at(0)?.path ?? `The ${memory?.kind.noun ?? (card ? "SD card" : "NVRAM")}`;
  return write(what, ["drives", "general"], async (transaction) => {
    const drives = transaction.objectStore("drives");
    const merged = merge((await drives.get(id)) ?? {}, change, Date.now());
    if (files.length > 0 || card || memory) {
      await drives.put(merged.drive, id);
      noteSave();
    }
    if (nvram) await transaction.objectStore("general").put(nvram, "nvram");
    return merged;
  });
}

export function deleteDrive(id: string): Promise<void> {
  return write("The change", ["drives"], ({ store }) => store.delete(id));
}

export function deleteEarlierCard(id: string, replacedAt: number): Promise<void> {
  return deleteEarlier(id, "earlierCards", replacedAt);
}

export function deleteEarlierPages(id: string, replacedAt: number): Promise<void> {
  return deleteEarlier(id, "earlierPages", replacedAt);
}

function deleteEarlier(
  id: string,
  list: "earlierCards" | "earlierPages",
  replacedAt: number,
): Promise<void> {
  return write("The change", ["drives"], async ({ store }) => {
    const drive = await store.get(id);
    const rest = drive?.[list]?.filter((earlier) => earlier.replacedAt !== replacedAt);
    if (drive) await store.put({ ...drive, [list]: rest }, id);
  });
}
