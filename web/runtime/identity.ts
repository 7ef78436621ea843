/**
 * Which files count as the same program, and so share its saves and drive. One PRG can be the engine
 * of several games, so a program is known by its main file together with the data around it.
 */

import { definitionOf, has } from "../emulator/machines.ts";
import type { Setup } from "../emulator/setup.ts";
import { inBackground } from "./files/index.ts";
import { mainHashOf, sha256 } from "./hashes.ts";
import { BARE_X16_ID } from "./program.ts";
import { changePackages, hasSaves, listPackages, loadRecent } from "./storage/programs.ts";
import type { Package } from "./storage/schema.ts";

/** Hidden files, beam65's own output, symbols and sources come and go around one program. */
const INCIDENTAL =
  /(^|\/)\.|\.(b65state|b65replay|savekey|(a26|bin)\.flash|dbg|lst|sym|lbl|vs|labels|map|s|asm|inc|c|h|o|md)$/i;

export interface Contents {
  /** The hash of the PRG, cartridge, listing or card. */
  main: string;
  /** The hash and path of each other file, in order. */
  files: string[];
}

export async function contentsOf(setup: Setup, mainHash?: string): Promise<Contents> {
  const main = mainHash ?? (await mainHashOf(setup));
  const { mainFile, otherFiles } = definitionOf(setup);
  const files = otherFiles(setup, []).filter(({ path }) => !INCIDENTAL.test(path));
  const card = has(setup, "drive") && setup.sdCard;
  if (card && card !== mainFile(setup)) files.push({ path: "", data: card });
  const entries = files.map(async ({ path, data }) => `${await sha256(data)} ${path}`);
  return { main, files: (await Promise.all(entries)).sort() };
}

export function includes(whole: Pick<Contents, "files">, part: Pick<Contents, "files">): boolean {
  const files = new Set(whole.files);
  return part.files.every((file) => files.has(file));
}

/** The first package with a main file has that file's hash as its id, and later ones add their own. */
export async function idOf(contents: Contents): Promise<string> {
  const { main, files } = contents;
  const known = await knownPackages(main);
  const ownId = `${main}:${await sha256(files.join("\n"))}`;
  function withThis(stored: Package[]): Package[] {
    const packages = stored.length > 0 ? stored : known;
    if (packages.some((other) => isSame(other, contents))) return packages;
    return [...packages, { id: packages.length > 0 ? ownId : main, files }];
  }
  // With no storage there are no saves to keep apart.
  const packages = await changePackages(main, withThis).catch(() => withThis(known));
  return packages.find((other) => isSame(other, contents))!.id;
}

/** A state may have left files out, so it belongs to any package that has all of those that it kept. */
export async function idOfPart(contents: Contents): Promise<string> {
  const wholes = (await knownPackages(contents.main)).filter((other) => includes(other, contents));
  return wholes.sort((a, b) => a.files.length - b.files.length).at(0)?.id ?? idOf(contents);
}

/**
 * For a program with nothing saved, when the same main file has saves with other files around it:
 * a function that makes the two one program, as an update of a game should be.
 */
export async function findRelative(
  id: string,
  setup: Setup,
): Promise<(() => Promise<string>) | undefined> {
  const [main] = id.split(":");
  const others = (await listPackages(main)).filter((other) => other.id !== id);
  if (main === BARE_X16_ID || others.length === 0 || (await hasSaves(id))) return undefined;
  for (const relative of others.reverse()) {
    if (!(await hasSaves(relative.id))) continue;
    return async () => {
      const contents = await contentsOf(setup);
      await changePackages(main, (packages) =>
        packages.map((one) => (isSame(one, contents) ? { ...one, id: relative.id } : one)),
      );
      return relative.id;
    };
  }
  return undefined;
}

function isSame(a: Pick<Contents, "files">, b: Pick<Contents, "files">): boolean {
  return a.files.length === b.files.length && includes(a, b);
}

/** Version 1 knew a program by its main file alone, and those saves belong to the files that it kept. */
async function knownPackages(main: string): Promise<Package[]> {
  const packages = await listPackages(main);
  if (packages.length > 0) return packages;
  if (main === BARE_X16_ID) return [{ id: main, files: [] }];
  const kept = await loadRecent(main);
  if (!kept || !("files" in kept)) return [];
  const opened = await inBackground("reopen", kept.files, kept.start).catch(() => undefined);
  if (opened?.kind !== "program") return [];
  return [{ id: main, files: (await contentsOf(opened.setup)).files }];
}
