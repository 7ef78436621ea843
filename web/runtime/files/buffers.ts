/** The buffers under all the byte arrays in `value`, for `postMessage` to move instead of copying. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  const buffers = new Set<ArrayBuffer>();
  function search(part: unknown): void {
    if (ArrayBuffer.isView(part)) buffers.add(part.buffer as ArrayBuffer);
    else if (typeof part === "object" && part !== null) Object.values(part).forEach(search);
  }
  search(value);
  return [...buffers];
}
