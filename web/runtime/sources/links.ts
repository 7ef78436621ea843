/** Fetches what a `?program=` or `?manifest=` link names. */

import { inFile, InputError } from "../../emulator/errors.ts";
import { checkIsWhole } from "../../emulator/files/identify.ts";
import { checkSize } from "../../emulator/files/limits.ts";
import { readManifest } from "../../emulator/files/manifest.ts";
import { baseName, cleanPath, extensionOf, type NamedFile } from "../../emulator/named-file.ts";
import { download, type Progress } from "./download.ts";

const MANIFEST = "manifest.json";
const PROGRAM_EXTENSIONS = ["zip", "prg", "bas", "crt"];
const PARALLEL_DOWNLOADS = 6;

/** `address` may be relative to the page. */
export function resolveLink(address: string): URL {
  if (!URL.canParse(address, location.href)) throw new InputError(`${address}: this is not a link`);
  return new URL(address, location.href);
}

export function nameInLink(url: URL): string {
  const name = baseName(url.pathname) || url.host;
  try {
    return decodeURIComponent(name);
  } catch {
    // A lone percent sign is no escape.
    return name;
  }
}

export async function fetchProgram(url: URL, progress: Progress): Promise<NamedFile[]> {
  const path = nameInLink(url);
  if (path === MANIFEST) return fetchManifest(url, progress);
  return [{ path, data: await download(url, path, progress) }];
}

/** As with x16emu, `url` names a program, a ZIP, a manifest, or the folder that holds one. */
export async function fetchManifest(url: URL, progress: Progress): Promise<NamedFile[]> {
  const extension = extensionOf(url.pathname);
  const isFile = PROGRAM_EXTENSIONS.includes(extension) || url.search !== "";
  if (isFile && extension !== "json") return fetchProgram(url, progress);
  const folder = url.pathname.replace(/\/?$/, "/");
  const manifestUrl = extension === "json" ? url : new URL(folder + MANIFEST, url);
  const name = nameInLink(manifestUrl);
  const manifest = { path: MANIFEST, data: await download(manifestUrl, name) };
  const { start, resources } = inFile(name, () => {
    checkIsWhole(manifest);
    return readManifest(manifest.data);
  });
  // x16emu puts every resource at the top of its drive. A start that lacks its folder counts on that.
  const isFlat = !resources.includes(start!) && resources.map(baseName).includes(start!);
  const paths = [...new Set(start && !isFlat ? [...resources, start] : resources)];
  const files = await fetchAll(paths, manifestUrl, progress);
  return [
    manifest,
    ...files.map((file) => (isFlat ? { ...file, path: baseName(file.path) } : file)),
  ];
}

async function fetchAll(paths: string[], base: URL, progress: Progress): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  const waiting = [...paths];
  let bytes = 0;
  async function work(): Promise<void> {
    for (let path = waiting.shift(); path !== undefined; path = waiting.shift()) {
      const url = new URL(path.split("/").map(encodeURIComponent).join("/"), base);
      const data = await download(url, path);
      inFile(MANIFEST, () => checkSize((bytes += data.length)));
      files.push({ path: cleanPath(path), data });
      progress(files.length, paths.length);
    }
  }
  try {
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  } finally {
    waiting.length = 0;
  }
  return files;
}
