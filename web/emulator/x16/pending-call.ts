import { STACK_PAGE } from "../../../abi/core.ts";
import type { Guest } from "./guest.ts";

/** Enough of the stack to reach the caller's own return address, past those of a far call. */
const MARK_SIZE = 8;

/** Tells whether a routine has yet to return, from the return addresses that led to it. */
export class PendingCall {
  private call: { cycle: number; sp: number; mark: number[] } | undefined;

  constructor(private readonly guest: Guest) {}

  /** The cycle at which the routine was called, for as long as it runs. */
  get since(): number | undefined {
    const { call, guest } = this;
    if (!call || guest.cpu.sp > call.sp) return undefined;
    return this.markAt(call.sp).every((byte, i) => byte === call.mark[i]) ? call.cycle : undefined;
  }

  /** For the routine's first instruction. */
  begin(): void {
    const { cycle, sp } = this.guest.cpu;
    this.call = { cycle, sp, mark: this.markAt(sp) };
  }

  forget(): void {
    this.call = undefined;
  }

  private markAt(sp: number): number[] {
    const mark: number[] = [];
    for (let at = sp + 1; at <= Math.min(sp + MARK_SIZE, 0xff); at++)
      mark.push(this.guest.read(STACK_PAGE | at));
    return mark;
  }
}
