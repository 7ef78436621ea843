/** A folder of the running test's own, in which it builds programs as a user would. */

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { buildIn } from "../../support/toolchains.ts";
import { type Files, test } from "./app.ts";

/** The path of a file in the folder. It is written first, if there is `content`. */
export function onDisk(name: string, content?: Uint8Array | string) {
  const path = test.info().outputPath("project", name);
  if (content === undefined) return path;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function buildProject(sources: Files, ...commands: string[]) {
  for (const [name, content] of Object.entries(sources)) onDisk(name, content);
  buildIn(onDisk(""), ...commands);
}

/** Files to drop or pick: those that are named, or else all that are in the folder. */
export function fromDisk(names = readdirSync(onDisk(""))): Files {
  return Object.fromEntries(names.map((name) => [name, readFileSync(onDisk(name))]));
}
