/** Grammar for messages that have a number in them. */

/** As in `1 line` and `2 lines`. */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** As in `12,345`, in any locale. */
export function grouped(count: number): string {
  return count.toLocaleString("en-US");
}

export function inBytes(size: number): string {
  return size === 1 ? "1 byte" : `${grouped(size)} bytes`;
}
