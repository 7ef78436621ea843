/** What the files that a program was opened from say about it. */

import { identify } from "../files/identify.ts";
import { readManifest } from "../files/manifest.ts";
import type { OpenedProgram } from "../files/open.ts";
import { cleanPath, joinPath, type NamedFile, parentOf } from "../named-file.ts";

export interface OpenedParts {
  /** Its own file, by its path on the drive, unless it has none or that is a card. */
  programs: NamedFile[];
  /** Its manifest's resources. */
  listed: string[];
  /** Its manifest's name. */
  title?: string;
  /** Its file's name, and then those of the folders around that. */
  names: string[];
}

export function partsOfOpened({ path, files }: Pick<OpenedProgram, "path" | "files">): OpenedParts {
  const manifestFile = files
    .filter((file) => identify(file) === "manifest")
    .find((file) => path.startsWith(joinPath(parentOf(file.path), "")));
  const manifest = manifestFile && readManifest(manifestFile.data);
  const root = joinPath(parentOf(manifestFile?.path ?? path), "");
  return {
    programs: files
      .filter((file) => file.path === path && identify(file) !== "sd-image")
      .map(({ data }) => ({ path: path.slice(root.length), data })),
    listed: manifest?.resources.map(cleanPath) ?? [],
    title: manifest?.name?.trim() || undefined,
    names: path.split("/").filter(Boolean).reverse(),
  };
}
