/** Where a function's variable is at this instant, in one frame of the call stack. */

import type { Machine } from "../../emulator/machine.ts";
import { cpuPlace } from "../place.ts";
import type { Storage } from "../values/language.ts";
import { sizeOf } from "../values/types.ts";
import {
  innerSlotLifetime,
  isSwapping,
  type Lifetime,
  outerSlotLifetime,
  storedLifetime,
} from "./lifetimes.ts";
import { type CFunction, type CLocal, REGBANK, SREG_OFFSET, type Stretch } from "./program.ts";
import type { CFrame, Frames } from "./stack/frames.ts";
import type { Image } from "./stack/image.ts";
import type { Layout } from "./stack/layout.ts";

export function unknown(why: string): Storage {
  return { in: "unknown", why };
}

const UNFOLLOWED = unknown("the function's code could not be followed to here");
const NO_FRAME = unknown("its place on the stack could not be worked out from here");
const IN_TRANSIT = unknown("it is being moved");

function memory(address: number): Storage {
  return { in: "memory", place: cpuPlace(address & 0xffff) };
}

export class Locator {
  private readonly lifetimes = new WeakMap<Layout, Map<CLocal, Lifetime>>();

  constructor(
    private readonly image: Image,
    private readonly machine: Machine,
    private readonly frames: () => Frames,
  ) {}

  fixed(at: Stretch): Storage {
    const code = this.image.locate(at);
    // The start-up code in ONCE has finished by the time that its room is given to variables.
    const sharing = this.image.segmentsAt(code).filter(({ name }) => name !== "ONCE");
    const unset = this.image.isPresent ? undefined : "the program is not in memory";
    if (sharing.length <= 1)
      return { in: "memory", place: cpuPlace(code.address, code.bank), unset };
    const names = sharing.map(({ name }) => name).join(" and ");
    return unknown(`the segments ${names} share its address, and the debug file gives no bank`);
  }

  /** Whether a local has been set up, and not yet dropped, before an instruction. */
  isLive(subject: CFunction, local: CLocal, layout: Layout, address: number): boolean {
    const { home, initialised } = local;
    if (home.in === "extern" || home.in === "unknown") return true;
    return (
      (home.in === "data" && !initialised) || this.lifetime(subject, local, layout).has(address)
    );
  }

  /** `frame` is the one at `depth`. */
  local(local: CLocal, frame: CFrame, depth: number): Storage {
    const { subject, layout, point, base } = frame;
    const { home, role } = local;
    if (home.in === "unknown") return home;
    if (home.in === "data" && !local.initialised) return this.fixed(home.at);
    if (!point) return UNFOLLOWED;
    if (role === "parameter" && point.address === subject.address) {
      const arriving = this.arriving(local, frame, depth);
      if (arriving) return arriving;
    }
    const lifetime = this.lifetime(subject, local, layout);
    if (!lifetime.has(point.address)) {
      if (lifetime.size === 0) return unknown("the code does not show where it is");
      const isOver = [...lifetime].every((address) => address < point.address);
      return unknown(isOver ? "it has been taken off the stack" : "it has not been set up yet");
    }
    if (home.in === "data") return this.fixed(home.at);
    if (home.in === "regbank") return this.register(home.offset, local, frame, depth);
    if (base === undefined || home.in === "extern") return NO_FRAME;
    return memory(base + home.offset + (home.in === "arguments" ? 1 + this.machine.peek(base) : 0));
  }

  private get regbank(): number {
    return this.image.runtime!.pointer + REGBANK.offset;
  }

  private lifetime(subject: CFunction, local: CLocal, layout: Layout): Lifetime {
    const known = this.lifetimes.get(layout) ?? new Map<CLocal, Lifetime>();
    this.lifetimes.set(layout, known);
    if (!known.has(local)) known.set(local, this.findLifetime(subject, local, layout));
    return known.get(local)!;
  }

  private findLifetime(subject: CFunction, local: CLocal, layout: Layout): Lifetime {
    const { home, block, initialised } = local;
    const size = sizeOf(local.type) ?? 1;
    switch (home.in) {
      case "data":
        return storedLifetime(layout, home.at.address, size);
      case "regbank":
        if (initialised) return storedLifetime(layout, this.regbank + home.offset, size);
        return home.saved === undefined ? new Set() : outerSlotLifetime(layout, home.saved);
      case "stack":
        if (block) return innerSlotLifetime(layout, subject, local, home.offset);
        return outerSlotLifetime(layout, home.offset);
      default:
        return outerSlotLifetime(layout, 0);
    }
  }

  /** A parameter at the function's first instruction, if it is not yet where it will be. */
  private arriving({ home, type }: CLocal, frame: CFrame, depth: number): Storage | undefined {
    const { subject, base } = frame;
    const { pushed } = subject;
    const offset =
      home.in === "regbank" ? home.saved : home.in === "stack" ? home.offset : undefined;
    if (home.in === "arguments") {
      if (depth > 0 || base === undefined) return IN_TRANSIT;
      return memory(base + 1 + this.machine.cpu.y + home.offset);
    }
    if (offset === undefined) return undefined;
    if (offset >= pushed) return base === undefined ? NO_FRAME : memory(base + offset);
    if (depth > 0) return IN_TRANSIT;
    if (pushed <= 2) return { in: "registers", names: pushed === 1 ? ["a"] : ["a", "x"] };
    if (type.kind !== "integer") return IN_TRANSIT;
    const { a, x } = this.machine.cpu;
    const [third, top] = this.machine.read(this.image.runtime!.pointer + SREG_OFFSET, 2);
    const value = a | (x << 8) | (third << 16) | (top << 24);
    return { in: "nothing", value: type.signed ? value : value >>> 0 };
  }

  private register(offset: number, { type }: CLocal, frame: CFrame, depth: number): Storage {
    if (isSwapping(frame.subject, frame.layout, frame.point!)) return IN_TRANSIT;
    const bytes = Array.from({ length: sizeOf(type) ?? 1 }, (_, i) =>
      this.regbankByte(offset + i, depth),
    );
    const [first] = bytes;
    if (first !== undefined && bytes.every((address, i) => address === first + i))
      return memory(first);
    return unknown("a routine that it called has put this register variable aside");
  }

  /** A byte is in the register bank until a function further in saves it on the stack. */
  private regbankByte(offset: number, depth: number): number | undefined {
    for (let inner = depth - 1; inner >= 0; inner--) {
      const { c, borrowsRegbank } = this.frames().at(inner)!;
      if (borrowsRegbank) return undefined;
      // The bank is given out from the top down.
      const homes = c?.subject.locals
        .map(({ home }) => home)
        .filter((home) => home.in === "regbank");
      const home = homes?.find((candidate) => candidate.offset <= offset);
      if (!c || !home) continue;
      const { subject, layout, point, base } = c;
      if (point?.address === subject.address) continue;
      if (!point || base === undefined || home.saved === undefined) return undefined;
      if (isSwapping(subject, layout, point)) return undefined;
      const saved = outerSlotLifetime(layout, home.saved);
      if (saved.size === 0) return undefined;
      if (saved.has(point.address)) return base + home.saved + offset - home.offset;
    }
    return this.regbank + offset;
  }
}
