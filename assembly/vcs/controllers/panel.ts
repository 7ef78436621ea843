// The switches on the console.

import { PANEL_STATE } from "../layout";

@unmanaged
export class Panel {
  reset: bool;
  select: bool;
  blackAndWhite: bool;
  leftDifficultyA: bool;
  rightDifficultyA: bool;

  /** The levels on the RIOT's port B. Its three spare pins float high. */
  pins(): i32 {
    const grounded =
      i32(this.reset) |
      (i32(this.select) << 1) |
      (i32(this.blackAndWhite) << 3) |
      (i32(!this.leftDifficultyA) << 6) |
      (i32(!this.rightDifficultyA) << 7);
    return grounded ^ 0xff;
  }
}

export const panel = changetype<Panel>(PANEL_STATE);
