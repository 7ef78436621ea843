/**
 * Nothing records the `-D` flags of a build, so some `#if`s could have gone either way. Each way is
 * then read, as a branch. What lies within one branch is sure, if it was compiled at all.
 */

export interface Branch {
  /** The undecided branch that this one is inside. */
  parent?: Branch;
  /** Shared by the branches of one `#if`. */
  choice: { why: string };
  /** It is the one taken if there were no such flags. */
  presumed: boolean;
}

function lineage(branch: Branch | undefined): Branch[] {
  return branch ? [branch, ...lineage(branch.parent)] : [];
}

/** Why `other` may not have been compiled although `here` was. */
export function doubtAbout(
  other: Branch | undefined,
  here: Branch | undefined,
): string | undefined {
  return other === undefined || lineage(here).includes(other) ? undefined : other.choice.why;
}

/** Whether at most one of the two was compiled. */
export function areRivals(first: Branch | undefined, second: Branch | undefined): boolean {
  return lineage(first).some((a) => lineage(second).some((b) => a !== b && a.choice === b.choice));
}

export function isPresumed(branch: Branch | undefined): boolean {
  return lineage(branch).every(({ presumed }) => presumed);
}
