/** Where an `#include` found its file. The build's `-I` folders are not recorded, but the files that it read are. */

/** With one kind of slash, and no `.` or needless `..`. */
function tidy(path: string): string {
  const kept: string[] = [];
  for (const part of path.split(/[\\/]+/)) {
    if (part === ".." && kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (part !== ".") kept.push(part);
  }
  return kept.join("/");
}

/**
 * The paths to try, and whether they are among the build's `files`.
 * `from` is the including file, if the name was in quotes.
 */
export function placesOf(
  name: string,
  from: string | undefined,
  files: readonly string[] = [],
): { places: string[]; listed: boolean } {
  const beside = from === undefined ? [] : [tidy(from.replace(/[^\\/]*$/, "") + name)];
  const near = files.filter((file) => beside.includes(tidy(file)));
  if (near.length > 0) return { places: near, listed: true };

  const ending = `/${tidy(name).replace(/^(\.\.\/)+/, "")}`;
  const found = files.filter((file) => `/${tidy(file)}`.endsWith(ending));
  if (found.length === 0) return { places: [...beside, name], listed: false };
  // Quotes look among the program's own folders first, and angle brackets among the compiler's.
  const likelier = found.filter((file) => isSystemPath(file) === (from === undefined));
  const places = likelier.length > 0 ? likelier : found;
  // Of two different files that fit, either could be the wrong one.
  return { places: new Set(places.map(tidy)).size > 1 ? [] : places, listed: true };
}

export function isSystemPath(path: string): boolean {
  return /cc65[^/]*\/include\//i.test(tidy(path));
}
