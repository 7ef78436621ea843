/**
 * Runs whose picture and sound nothing will read, such as those of a search of the past.
 *
 * All that the CPU, a breakpoint or a check can observe stays exact in such a run, and its frames
 * still end. State that only feeds the picture or the sound may go stale. The host therefore keeps
 * no snapshot of it, and restores one, with `refresh`, before the next run that is seen.
 */

export class Output {
  static unseen: bool = false;
}

export function setUnseen(on: bool): void {
  Output.unseen = on;
}
