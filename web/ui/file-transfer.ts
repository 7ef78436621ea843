/** Files on their way between the page and the user's disk. */

import { pickedFiles, type UserFile } from "../runtime/sources/user-files.ts";
import { attempt } from "./messages.tsx";
import { player } from "./state.ts";

/** Long enough for the browser to have begun the download. */
const LINK_LIFE_MILLISECONDS = 60_000;

export function pick(kind: "files" | "folder", use: (files: UserFile[]) => Promise<unknown>): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.webkitdirectory = kind === "folder";
  input.onchange = () => input.files?.length && attempt(use(pickedFiles(input.files)));
  input.click();
}

export function offerDownload(name: string, content: Uint8Array | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([content as BlobPart], { type: "application/octet-stream" }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MILLISECONDS);
}

/** Such as `Big Dig 2031-04-13 20.15.00.png`. `ending` includes the dot. */
export function datedName(ending: string, date: Date = new Date()): string {
  const stem = player.running.name.replace(/\.\w{1,4}$/, "");
  // Swedish dates run from the year down to the second.
  return `${stem} ${date.toLocaleString("sv").replaceAll(":", ".")}${ending}`;
}
