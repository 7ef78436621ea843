/** Whether the app's threads share memory, or else pass what they make by message. */

/**
 * A browser lets only a cross-origin isolated page post shared memory, and WebKitGTK not even that.
 * A page and its workers always agree on this.
 */
export const SHARES_MEMORY: boolean =
  globalThis.crossOriginIsolated === true && "SharedArrayBuffer" in globalThis;

/** Memory that another thread can be given a share in, where there is such a thing. */
export function sharableBuffer(bytes: number): ArrayBufferLike {
  return SHARES_MEMORY ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
}
