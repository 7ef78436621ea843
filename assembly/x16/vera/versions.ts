/**
 * Numbers that stand for contents, so that a line or a palette can be compared in one step. Two
 * things with the same version are the same, because none is given out twice: not even after a
 * snapshot is restored. They are no part of the state.
 */

export class Versions {
  /** The last one given out. They only rise, so this serves as a clock too. */
  static last: i64 = 0;

  @inline static next(): i64 {
    return ++Versions.last;
  }
}
