/**
 * Finds the base of each C function's frame, from the running code outwards. C has no frame pointer,
 * so each routine in progress is read on to its return, which gives the stack as its caller will
 * find it. Where that fails, as it does across an interrupt, the trace may hold the call.
 */

import type { Caller } from "../../call-stack.ts";
import type { Driver } from "../../driver.ts";
import type { CodeAddress } from "../../place.ts";
import { type CFunction, REGBANK } from "../program.ts";
import { agreed, type Explorer, startAt } from "./explorer.ts";
import type { Image } from "./image.ts";
import type { Layout, Point } from "./layout.ts";
import { type State, writesTo } from "./step.ts";
import { stateOf, tracedState } from "./trace.ts";

const RETURN_ADDRESS_SIZE = 2;
const JSR_SIZE = 3;

export interface CFrame {
  subject: CFunction;
  layout: Layout;
  /** There is none if the code could not be followed to here. */
  point?: Point;
  base?: number;
}

export interface Frame {
  code: CodeAddress;
  c?: CFrame;
  /** It is not C, and may be keeping its callers' register variables somewhere of its own. */
  borrowsRegbank?: boolean;
}

/** What a frame tells of the one outside it. */
interface Return {
  /** The C stack's pointer afterwards. */
  sp?: number;
  /** The CPU's own, which shows whether a guessed caller is the true one. Firmware gives none. */
  slot?: number;
  /** Where a C function was entered, and the C stack's pointer then. */
  entry?: { address: number; sp: number };
}

/** The frames at one instant. Each is worked out when it is first asked for. */
export class Frames {
  private readonly frames: Frame[] = [];
  private callers?: Caller[];
  private returning: Return = {};

  constructor(
    private readonly image: Image,
    private readonly driver: Driver,
    private readonly here: CodeAddress,
    private readonly callStack: () => Caller[],
  ) {}

  at(depth: number): Frame | undefined {
    if (depth > 0 && depth > (this.callers ??= this.callStack()).length) return undefined;
    while (this.frames.length <= depth) {
      const { length } = this.frames;
      this.frames.push(length === 0 ? this.innermost() : this.outer(this.callers![length - 1]));
    }
    return this.frames[depth];
  }

  private innermost(): Frame {
    const { machine } = this.driver;
    return this.unwind(this.here, machine.cpu.sp, ({ pointer }) => [
      stateOf(
        machine.cpu,
        this.here.address,
        machine.peek(pointer) | (machine.peek(pointer + 1) << 8),
      ),
    ]);
  }

  private outer(caller: Caller): Frame {
    const { image, driver, returning } = this;
    const { address, bank } = caller;
    // It lies among bytes that the routine within will pull, so it only looks like a call.
    if (caller.guessed && caller.sp < (returning.slot ?? 0)) return { code: caller };
    const target = image.instruction(address, bank).operand;
    return this.unwind(caller, caller.sp, function* ({ pointer, explorer }) {
      const { sp, slot, entry } = returning;
      const leadsToFirmware = (): boolean =>
        !caller.guessed || explorer.effectOf(target, caller)?.passesOn !== false;
      if (caller.kind === "call" && (slot === undefined ? leadsToFirmware() : slot === caller.sp)) {
        if (entry?.address === target) yield startAt(address, entry.sp);
        if (sp !== undefined) yield startAt(address + JSR_SIZE, sp);
      }
      const traced = tracedState(driver, caller, pointer);
      if (traced) yield traced;
    });
  }

  /** `states` gives moments of the routine at which the stack is known, the cheapest first. */
  private unwind(
    { address, bank }: CodeAddress,
    slot: number,
    states: (runtime: { pointer: number; explorer: Explorer }) => Iterable<State>,
  ): Frame {
    const { image } = this;
    const code = { address, bank };
    const subject = image.functionAt(code);
    const layout = subject && image.layout(subject, bank);
    const { runtime } = image;
    const known = runtime ? states(runtime) : [];
    this.returning = {};
    if (subject && layout) return { code, c: this.unwindC(subject, layout, address, slot, known) };
    if (!runtime) return { code };
    if (!image.isFirmware(code)) return this.unwindOther(code, slot, known, runtime);
    const [state] = known;
    this.returning = { sp: state?.sp };
    return { code };
  }

  private unwindC(
    subject: CFunction,
    layout: Layout,
    address: number,
    slot: number,
    states: Iterable<State>,
  ): CFrame {
    const frame = { subject, layout, point: layout.get(address) };
    for (const { pc, sp } of states) {
      const point = layout.get(pc);
      if (!point || point.torn) continue;
      const base = (sp + point.depth) & 0xffff;
      const above = subject.variadic ? 1 + this.driver.machine.peek(base) : subject.parameterBytes;
      this.returning = {
        sp: above === undefined ? undefined : base + above,
        slot: slot + point.height + RETURN_ADDRESS_SIZE,
        entry: { address: subject.address, sp: base + subject.pushed },
      };
      return { ...frame, base };
    }
    return frame;
  }

  private unwindOther(
    code: CodeAddress,
    slot: number,
    states: Iterable<State>,
    { pointer, explorer }: { pointer: number; explorer: Explorer },
  ): Frame {
    const { machine, target } = this.driver;
    const recall = (address: number): number | undefined =>
      target.isRegister(address) ? undefined : machine.peek(address);
    let borrowsRegbank = true;
    for (const state of states) {
      const { visits, exits, lost } = explorer.explore(state, code, { recall });
      const exit = agreed(exits);
      // Whatever borrows it must write to it on the way out.
      borrowsRegbank =
        visits.some(({ instruction }) =>
          writesTo(instruction, pointer + REGBANK.offset, REGBANK.size),
        ) ||
        (!exit &&
          (lost.length === 0 || lost.some(({ instruction }) => instruction.mnemonic !== "jmp")));
      if (!exit) continue;
      this.returning = { sp: exit.sp, slot: slot - exit.height + RETURN_ADDRESS_SIZE };
      break;
    }
    return { code, borrowsRegbank };
  }
}
