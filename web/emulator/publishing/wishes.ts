/** The author's word on which files go along, over what would be chosen. */

import { foldName } from "../named-file.ts";
import { escapeRegExp } from "./mentions.ts";

export interface Wish {
  /**
   * As in `.gitignore`, but in any letter case: a name at any depth, or with a slash in it a path
   * from the top of the drive. It may have `*`, `**` and `?`, and a folder stands for all in it.
   */
  pattern: string;
  takes: boolean;
}

const WILDCARDS: Record<string, string> = {
  "**/": "(.*/)?",
  "**": ".*",
  "*": "[^/]*",
  "?": "[^/]",
};

export function matches({ pattern, takes }: Wish, path: string): boolean {
  const tidy = foldName(pattern).replaceAll("\\", "/").replace(/\/+$/, "");
  const body = tidy
    .replace(/^\.?\//, "")
    .split(/(\*\*\/|\*\*|[*?])/)
    .map((part, i) => (i % 2 === 1 ? WILDCARDS[part] : escapeRegExp(part)))
    .join("");
  // Nothing hidden is taken for the sake of a wildcard, or of the folder that it is in.
  const isHidden = /(^|\/)\.[^/]*\/?$/.test(path);
  if (takes && isHidden && !/(^|\/)\.[^/]+$/.test(tidy)) return false;
  return new RegExp(`^${tidy.includes("/") ? "" : "(.*/)?"}${body}(/|$)`).test(foldName(path));
}

/** Whether the file is to be taken, if any wish is about it. The last one counts. */
export function wishFor(wishes: readonly Wish[], path: string): boolean | undefined {
  return wishes.findLast((wish) => matches(wish, path))?.takes;
}

/** Whether all that is in a folder is left out, so that it need not be listed. */
export function shutsOut(wishes: readonly Wish[], folder: string): boolean {
  const lastTaking = wishes.findLastIndex(({ takes }) => takes);
  return wishes.slice(lastTaking + 1).some((wish) => matches(wish, folder));
}
