/** The files and the SD card that a setup starts with, which can be far larger than a machine's state. */

import { isSameBytes } from "../../emulator/bytes.ts";
import { definitionOf, has, withSettings } from "../../emulator/machines.ts";
import { sizeOfFiles } from "../../emulator/named-file.ts";
import type { Setup } from "../../emulator/setup.ts";
import type { X16Setup } from "../../emulator/x16/setup.ts";

function mediaOf(setup: Setup | undefined): Pick<X16Setup, "files" | "sdCard"> {
  const { files, sdCard } = setup && has(setup, "drive") ? setup : ({} as X16Setup);
  return { files, sdCard };
}

export function mediaBytes(setup: Setup): number {
  const { files = [], sdCard } = mediaOf(setup);
  return sizeOfFiles(files) + (sdCard?.length ?? 0);
}

/** Whether `owner` has the card and every file of `other`. */
export function hasMediaOf(owner: Setup, other: Setup): boolean {
  const [owned, wanted] = [mediaOf(owner), mediaOf(other)];
  const files = new Map(owned.files?.map(({ path, data }) => [path, data]));
  const hasFiles = (wanted.files ?? []).every(
    ({ path, data }) => path.endsWith("/") || isSameBytes(files.get(path), data),
  );
  return hasFiles && isSameBytes(owned.sdCard, wanted.sdCard);
}

export function startSameProgram(one: Setup, other: Setup): boolean {
  const [a, b] = [one, other].map((setup) => definitionOf(setup).mainFile(setup));
  return typeof a === "string" || typeof b === "string" ? a === b : isSameBytes(a, b);
}

/** Whether `other` starts the same program as `owner`, with no file that differs. */
export function isPartOf(owner: Setup, other: Setup): boolean {
  return startSameProgram(owner, other) && hasMediaOf(owner, other);
}

/** With no `lender`, the result has no media. */
export function withMediaOf<S extends Setup>(setup: S, lender: Setup | undefined): S {
  return withSettings(setup, mediaOf(lender));
}
