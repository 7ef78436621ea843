/** All that a core imports, besides its memory. */

/**
 * Names a run of structs, or of bytes if `struct` is null. Called only from `describeState`, through
 * state.ts. `defaults` is the address of one struct or of all the bytes, or 0.
 */
export declare function describeBlock(
  name: string,
  kind: string,
  struct: string | null,
  address: usize,
  size: i32,
  count: i32,
  defaults: usize,
): void;

/** Asks the host for what lies outside the machine, such as a disk sector, and waits for it. */
export declare function callHost(service: i32, argument: i32): i32;

/** Says that coverage's counter at `place` is to count the code at the CPU. Returns its new `mask`. */
export declare function identifyCode(place: i32): i32;
