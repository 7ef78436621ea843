import { cleanPath, foldName, type NamedFile } from "../../named-file.ts";

export interface Entry {
  name: string;
  isDirectory: boolean;
  size: number;
  /** @internal A link to a directory that it lies in, where a walk would never end. */
  isLoop?: true;
}

/**
 * What a drive starts out with. Paths are built from names that `list` gave, and "" is the top.
 * It must give the same answers for as long as the machine runs, or history would not replay.
 */
export interface Folder {
  list(path: string): readonly Entry[];
  /** Undefined if it cannot be read. */
  read(path: string): Uint8Array | undefined;
}

/** Files in memory, over another folder if there is one. A path that ends in `/` is an empty directory. */
export class LayeredFolder implements Folder {
  private readonly files = new Map<string, Uint8Array>();
  private readonly directories = new Map<string, Map<string, Entry>>();

  constructor(
    files: readonly NamedFile[],
    private readonly under?: Folder,
  ) {
    for (const { path, data } of files)
      this.add(cleanPath(path), path.endsWith("/") ? undefined : data);
  }

  list(path: string): readonly Entry[] {
    const own = this.directories.get(path) ?? new Map<string, Entry>();
    const showing = this.under?.list(path).filter((entry) => !own.has(foldName(entry.name))) ?? [];
    return [...own.values(), ...showing];
  }

  read(path: string): Uint8Array | undefined {
    return this.files.get(path) ?? this.under?.read(path);
  }

  /** A later file replaces an earlier one whose name differs only in case. */
  private add(path: string, data: Uint8Array | undefined): void {
    const parts = path === "" ? [] : path.split("/");
    const spelled: string[] = [];
    for (const [depth, part] of parts.entries()) {
      const entries = this.directories.get(spelled.join("/")) ?? new Map<string, Entry>();
      this.directories.set(spelled.join("/"), entries);
      const content = depth === parts.length - 1 ? data : undefined;
      const name = entries.get(foldName(part))?.name ?? part;
      entries.set(foldName(part), { name, isDirectory: !content, size: content?.length ?? 0 });
      spelled.push(name);
    }
    if (data) this.files.set(spelled.join("/"), data);
  }
}
