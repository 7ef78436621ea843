/** Whether two lists hold the very same objects, in the same order. */
export function areSameItems<T>(some: readonly T[], others: readonly T[]): boolean {
  return some.length === others.length && some.every((item, i) => item === others[i]);
}
