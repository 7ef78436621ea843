/** Assemblers part scopes with `::`, `:` or `.`, and a user may type any of the three. */

const SEPARATOR = "::";
/** A `.` that starts a name is part of it, and so is the `@` of a cheap local. */
const BETWEEN_SCOPES = /(?<=[^.:@])(?:[.:]+(?=[^.:])|(?=@))/g;

/** One spelling for all of `main:start`, `main.start` and `main::start`. */
export function keyOf(name: string): string {
  return name.replace(BETWEEN_SCOPES, SEPARATOR);
}

/** For `a.b.c`, these are `b::c` and `c`. */
export function tailsOf(name: string): string[] {
  const parts = keyOf(name).split(SEPARATOR);
  return parts.slice(1).map((_, i) => parts.slice(i + 1).join(SEPARATOR));
}

/** How many scopes deep a name is declared, or -1 if that scope is not `place` or around it. */
export function depthSeenFrom(name: string, place: string): number {
  const scopes = keyOf(name).split(SEPARATOR).slice(0, -1);
  const around = keyOf(place).split(SEPARATOR);
  return scopes.every((scope, i) => scope === around[i]) ? scopes.length : -1;
}

/** What a file's own names are scoped by: `game` for `src/game.c` or `obj\game.o`. */
export function scopeOfFile(path: string): string {
  return path.replace(/^.*[\\/]|\.[^.]*$/g, "").replace(/\W/g, "_");
}
