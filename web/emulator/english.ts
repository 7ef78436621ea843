/** Grammar for messages that have a number in them. */

/** As in `1 line` and `2 lines`. */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** As in `12,345`, in any locale. */
export function grouped(count: number): string {
  return count.toLocaleString("en-US");
}

/** As in `1 cycle` and `2,752 cycles`. */
export function groupedCount(count: number, noun: string): string {
  return `${grouped(count)} ${count === 1 ? noun : `${noun}s`}`;
}

export function inBytes(size: number): string {
  return groupedCount(size, "byte");
}
