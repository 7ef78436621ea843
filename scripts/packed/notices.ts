/** The licence notices that must go along with some bundled code. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const COPYRIGHT = /^\s*Copyright (\(c\)|©|\d).*$/gim;
/** A long licence, such as the MPL, asks only that people be told where to find it. */
const LONGEST_TERMS = 4000;

/** The folders of the libraries that these modules are from. */
export function librariesOf(moduleIds: string[]): string[] {
  const folderOf = (id: string): string[] => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? [];
  return [...new Set(moduleIds.flatMap(folderOf))].sort();
}

/** Each package's copyright, with the terms of each kind of licence given once. */
export function noticesOf(folders: string[]): string {
  const licences = folders.map(licenceOf);
  const sections = [...new Set(licences.map(({ kind }) => kind))].map((kind) => {
    const alike = licences.filter((licence) => licence.kind === kind);
    return [...alike.map(({ name, holders }) => `${name}: ${holders}`), "", alike[0].terms].join(
      "\n",
    );
  });
  // They go into an HTML comment.
  return sections.join("\n\n").replace(/-{2,}/g, "-");
}

function licenceOf(folder: string): { name: string; kind: string; holders: string; terms: string } {
  const { name, license, author, repository } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), "utf8") : license;
  const holders = text.match(COPYRIGHT)?.join(" ").trim() ?? author?.name ?? author ?? license;
  const terms =
    text.length > LONGEST_TERMS
      ? `Under ${license}. Its terms and source code are at ${repository?.url ?? repository}`
      : text.replace(COPYRIGHT, "").replace(/\s+/g, " ").trim();
  return { name, kind: license, holders: holders.replace(/\s+/g, " "), terms };
}
