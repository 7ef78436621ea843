/**
 * How much sound to keep in hand against stalls, for samples that come by the page's thread or a socket.
 *
 * There is none until a stall is heard. Then it is as long as that stall, for as long as others like
 * it keep coming. Each time that it proves to have been given up too soon, it is kept for longer.
 */

/** Sound that is later than this is worse than sound with a gap in it. */
const MOST_SECONDS = 0.45;
/** The usual wait between two pieces is shorter than this, even on a busy computer. */
const STALL_SECONDS = 0.05;
/** Stalls that follow closely on each other add up to more than any one of them. */
const STEP_SECONDS = 0.03;
const FIRST_PATIENCE_SECONDS = 4;
const MOST_PATIENCE_SECONDS = 64;

export class Reserve {
  seconds = 0;
  private patience = FIRST_PATIENCE_SECONDS;
  /** For how long it has been too large, and the longest stall in that time. */
  private calm = 0;
  private longest = 0;
  private wasCut = false;

  /** `wait` is the seconds since the piece before, and `ranDry` whether that was too long. */
  notePiece(wait: number, ranDry: boolean): void {
    if (wait > MOST_SECONDS) return;
    if (ranDry) {
      if (this.wasCut) this.patience = Math.min(this.patience * 4, MOST_PATIENCE_SECONDS);
      this.keep(Math.min(Math.max(this.seconds + STEP_SECONDS, wait), MOST_SECONDS));
    } else if (wait > Math.max(STALL_SECONDS, this.seconds / 2)) {
      this.calm = this.longest = 0;
    } else {
      if (wait > STALL_SECONDS) this.longest = Math.max(this.longest, wait);
      this.calm += wait;
      if (this.calm > this.patience && this.seconds > 0) this.keep(this.longest);
    }
  }

  private keep(seconds: number): void {
    this.wasCut = seconds < this.seconds;
    this.seconds = seconds;
    this.calm = this.longest = 0;
  }
}
