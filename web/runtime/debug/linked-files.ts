/** Reads the files that lie beside a linked program. Each costs a request, and most guesses miss. */

import { hasGeneralExtension, SYMBOL_EXTENSIONS } from "../../debugger/symbols/load.ts";
import { isAbsolute, type ReadFile } from "../../debugger/symbols/sources.ts";

type Fetched = Promise<Uint8Array | undefined>;

const LONGEST_FIRST = SYMBOL_EXTENSIONS.toSorted((one, other) => other.length - one.length);

/** For `GAME.PRG.dbg` this is `GAME.PRG`, and for what is no symbol file it is nothing. */
function startOf(name: string): string | undefined {
  const extension = LONGEST_FIRST.find((one) => name.toLowerCase().endsWith(`.${one}`));
  return extension && name.slice(0, -extension.length - 1);
}

/** `link` is the program's. `fetchFile` gives nothing if a file cannot be had. */
export function linkedFiles(link: URL, fetchFile: (url: URL, name: string) => Fetched): ReadFile {
  const requests = new Map<string, Fetched>();
  /** For each symbol file that has been asked for: how its name starts, if it is there. */
  const starts: Promise<string | undefined>[] = [];
  const hasCapitals = /\.[A-Z\d]+$/.test(link.pathname);

  /** One build names its symbol files alike, so once one is found, other spellings are not tried. */
  const isLikely = async (name: string, start: string): Promise<boolean> => {
    if (!hasCapitals && /[A-Z]/.test(name.slice(start.length))) return false;
    const found = (await Promise.all(starts)).filter((one) => one !== undefined);
    return found.length === 0 || found.includes(start);
  };

  return async (name) => {
    const url = new URL(name.split("/").map(encodeURIComponent).join("/"), link);
    // A whole path is one on the computer where the program was built.
    if (isAbsolute(name) || url.origin !== link.origin) return undefined;
    const start = startOf(name);
    if (start !== undefined && !(await isLikely(name, start))) return undefined;
    if (!requests.has(url.href)) requests.set(url.href, fetchFile(url, name));
    const request = requests.get(url.href)!;
    if (start !== undefined && !hasGeneralExtension(name)) {
      starts.push(request.then((data) => data && start));
    }
    return request;
  };
}
