/** Long enough to smooth out where the timer happens to fall. */
const WINDOW_MILLISECONDS = 1000;

/** Machine time over real time, over about the last second. */
export class Speedometer {
  private marks: [real: number, machine: number][] = [];
  private machineTime = 0;

  reset(): void {
    this.marks = [];
  }

  /** Notes that the machine is about to run for this long. */
  add(milliseconds: number): void {
    const now = performance.now();
    this.marks.push([now, this.machineTime]);
    this.machineTime += milliseconds;
    while (now - this.marks[0][0] > WINDOW_MILLISECONDS && this.marks.length > 2)
      this.marks.shift();
  }

  /** 0 until there is something to go by. */
  get speed(): number {
    if (this.marks.length < 2) return 0;
    const [[realStart, machineStart], [realEnd, machineEnd]] = [this.marks[0], this.marks.at(-1)!];
    return (machineEnd - machineStart) / (realEnd - realStart || 1);
  }
}
