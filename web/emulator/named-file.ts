export interface NamedFile {
  /** Relative, with `/` between folders. One that ends in `/` is a folder, and has no data. */
  path: string;
  data: Uint8Array;
}

export function sizeOfFiles(files: readonly NamedFile[]): number {
  return files.reduce((sum, { data }) => sum + data.length, 0);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The folder that holds a path; "" at the top. */
export function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

export function joinPath(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}

/** In lower case, without the dot; "" if there is none. */
export function extensionOf(path: string): string {
  return /\.([^./]*)$/.exec(path)?.[1].toLowerCase() ?? "";
}

/** A file's name without its folder or its extension, folded for comparing. */
export function stemOf(path: string): string {
  return foldName(baseName(path)).replace(/\.[^.]*$/, "");
}

/** Names that people would call the same come out equal, however their accents are encoded. */
export function foldName(name: string): string {
  return name.normalize("NFC").toLowerCase();
}

/** Drops empty, `.` and `..` parts, so that the result cannot lead out of its folder. */
export function cleanPath(path: string): string {
  return path
    .split(/[\\/]/)
    .filter((part) => part !== "" && part !== "." && part !== "..")
    .join("/");
}

/** Files are given singly or in folders of any depth, so only the ends of their paths can agree. */
export function isSamePath(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => `/${foldName(path)}`);
  return a.endsWith(b) || b.endsWith(a);
}

/** Those of `files` whose place none of `newer` takes. */
export function notAmong<T extends { path: string }>(
  files: readonly T[],
  newer: readonly { path: string }[],
): T[] {
  return files.filter((file) => !newer.some(({ path }) => isSamePath(path, file.path)));
}
