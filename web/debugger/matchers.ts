/** For each kind of breakpoint: what it asks of the probe, and which hits are its own. */

import { Option } from "../../abi/probe.ts";
import { InputError } from "../emulator/errors.ts";
import { quote } from "./format.ts";
import type { Range } from "./language/expression.ts";
import { banksAgree } from "./place.ts";
import { type Hit, type HitKind, interruptName } from "./probe/records.ts";
import type { WatchBuilder } from "./probe/watch-builder.ts";
import type { Target } from "./targets/target.ts";
import type { Followed } from "./values/interpreted.ts";

export interface Matcher {
  arm(builder: WatchBuilder): void;
  /** The answer is remembered for the hit's kind, space, address and bank. */
  matches(hit: Hit): boolean;
  /** A further test of a hit that `matches`, by the machine's state. It may be asked twice. */
  accepts?(hit: Hit): boolean;
  /** The instant just before the first of several hits, of which it `accepts` this one. */
  start?(hit: Hit): number;
  /** What has happened, in words, where the hit itself would not say. */
  cause?(hit: Hit): string;
}

const INTERRUPTS = ["irq", "nmi", "reset"];

export function eitherMatcher(...matchers: Matcher[]): Matcher {
  return {
    arm: (builder) => matchers.forEach((matcher) => matcher.arm(builder)),
    matches: (hit) => matchers.some((matcher) => matcher.matches(hit)),
    accepts: (hit) => matchers.some((one) => one.matches(hit) && (one.accepts?.(hit) ?? true)),
  };
}

export function addressMatcher(target: Target, ranges: Range[], kinds: HitKind[]): Matcher {
  const tests = ranges.flatMap((range) =>
    kinds.map((kind) => {
      const { space, address, length, bank } = range;
      const wanted = space === "cpu" ? kind : `video-${kind}`;
      const fold = (at: number): number =>
        space === "cpu" ? target.fold(at, kind.endsWith("write")) : at;
      // A range can be a whole program, and most hits are on no mirror.
      let folded: Set<number> | undefined;
      const covers = (at: number): boolean =>
        (at >= address && at < address + length) ||
        (folded ??= new Set(Array.from({ length }, (_, i) => fold(address + i)))).has(fold(at));
      return (hit: Hit) =>
        hit.kind === wanted &&
        (hit.space ?? space) === space &&
        covers(hit.address) &&
        banksAgree(bank, hit.bank);
    }),
  );
  return {
    arm(builder: WatchBuilder): void {
      for (const range of ranges)
        for (const kind of kinds) builder.addRange(kind, range, range.length);
    },
    matches: (hit) => tests.some((test) => test(hit)),
  };
}

/** Matches once for each assignment, when all of the new value is there. */
export function assignmentMatcher(variable: Followed): Matcher {
  const { area } = variable;
  return {
    arm: (builder) => builder.addRange("write", area, area.length),
    matches: ({ kind, address }) =>
      kind === "write" && address >= area.address && address < area.address + area.length,
    accepts: ({ address }) => variable.assignmentEndingAt(address) !== undefined,
    cause: () => variable.text(),
  };
}

export function opcodeMatcher(opcodes: readonly number[]): Matcher {
  return {
    arm: (builder) => opcodes.forEach((opcode) => builder.addOpcode(opcode)),
    matches: ({ kind, value }) => kind === "opcode" && opcodes.includes(value),
  };
}

export function interruptMatcher(name: string | undefined): Matcher {
  if (name && !INTERRUPTS.includes(name)) {
    throw new InputError(`the interrupts are irq, nmi and reset, not ${quote(name)}`);
  }
  return {
    arm: (builder) => void (builder.options |= Option.Interrupts),
    matches: ({ kind, address }) =>
      kind === "interrupt" && (!name || interruptName(address) === name),
  };
}

export function scanlineMatcher({ mostLines }: Target, line: number): Matcher {
  if (line < 0 || line >= mostLines) {
    throw new InputError(
      `there is no scanline ${line}: they run from 0 to ${mostLines - 1} at most`,
    );
  }
  return {
    arm: (builder) => void builder.scanlines.add(line),
    matches: ({ kind, address }) => kind === "scanline" && address === line,
  };
}
