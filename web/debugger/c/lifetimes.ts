/** The instructions of a function before which a local's place really holds its value. */

import type { CFunction, CLocal } from "./program.ts";
import type { Layout, Point } from "./stack/layout.ts";
import { isIndexed, writesTo } from "./stack/step.ts";
import { isDrop } from "./stack/survey.ts";

/** The addresses of those instructions. */
export type Lifetime = ReadonlySet<number>;

/** The loop that copies an initial value has fewer instructions than this, with its `LDY`. */
const COPY_LOOP_REACH = 8;

function addresses(points: Iterable<Point>): Lifetime {
  return new Set([...points].map(({ address }) => address));
}

function following(layout: Layout, { onward }: Point): Point[] {
  return [...onward].flatMap((address) => layout.get(address) ?? []);
}

/** Each stretch of code throughout which the stack is at least so deep, in the order of their starts. */
function stretches(layout: Layout, depth: number): { by: Point; points: Point[] }[] {
  return [...layout.values()].flatMap((by) => {
    if (by.depth >= depth) return [];
    const deeper = (point: Point): Point[] =>
      following(layout, point).filter((p) => p.depth >= depth);
    const points = new Set(deeper(by));
    for (const point of points) for (const next of deeper(point)) points.add(next);
    return points.size > 0 ? [{ by, points: [...points] }] : [];
  });
}

/** The address past a copying loop that starts about here, or else this one. */
function pastCopy(layout: Layout, address: number): number {
  let copies = false;
  let point = layout.get(address);
  for (let count = 0; point && count < COPY_LOOP_REACH; count++, point = layout.get(point.next)) {
    if (point.mode === "rel") return copies && point.operand < point.address ? point.next : address;
    if (point.mnemonic === "jsr") break;
    copies ||= isIndexed(point);
  }
  return address;
}

function filled(layout: Layout, points: Point[] = []): Lifetime {
  const start = points.length > 0 ? pastCopy(layout, points[0].address) : 0;
  return addresses(points.filter(({ address }) => address >= start));
}

/**
 * For a slot of the function's own block. The sums in earlier initialisers may use it first, but
 * once it has been given to its variable it is never pushed again.
 */
export function outerSlotLifetime(layout: Layout, offset: number): Lifetime {
  if (offset >= 0) return addresses([...layout.values()].filter(({ depth }) => depth >= -offset));
  const { by, points } = stretches(layout, -offset).at(-1) ?? {};
  const mayBeArgument =
    points?.some(({ lost }) => lost) && points.every((p) => p.line === by!.line);
  return filled(layout, mayBeArgument ? [] : points);
}

/**
 * For a slot of an inner block, whose offset comes from the source alone, so the code must bear it
 * out. A sum's or a call's use of the slot ends when that takes it, and a variable's when it is dropped.
 */
export function innerSlotLifetime(
  layout: Layout,
  { calls, locals }: CFunction,
  { block, line = 0 }: CLocal,
  offset: number,
): Lifetime {
  const depths = locals.flatMap((local) =>
    local.block === block && local.home.in === "stack" ? [-local.home.offset] : [],
  );
  const isInBlock = ({ line }: Point): boolean =>
    line >= block!.firstLine && line <= block!.lastLine;
  if (!stretches(layout, depths[0]).some(({ by }) => isInBlock(by))) return new Set();
  const ends = (point: Point): boolean =>
    point.onward.size === 0 || following(layout, point).some(({ depth }) => depth < -offset);
  const drops = (point: Point): boolean =>
    point.torn || point.mnemonic === "rts" || isDrop(calls.get(point.address));
  const candidates = stretches(layout, -offset).filter(
    ({ by, points }) =>
      by.line >= line &&
      isInBlock(by) &&
      points.filter(ends).every((point) => drops(point) || (point.lost && point.line > by.line)) &&
      points.some(({ depth }) => depth === depths.at(-1)),
  );
  return filled(layout, candidates.length === 1 ? candidates[0].points : []);
}

/** For a variable at a fixed address, which is given its value by the first stores to it. */
export function storedLifetime(layout: Layout, start: number, size: number): Lifetime {
  const points = [...layout.values()];
  const written = new Set<number>();
  const last = points.find((point) => {
    if (!writesTo(point, start, size) || point.operand < start) return false;
    return isIndexed(point) || written.add(point.operand).size === size;
  });
  const first = last
    ? Math.max(last.next, isIndexed(last) ? pastCopy(layout, last.address) : 0)
    : Infinity;
  return addresses(points.filter(({ address }) => address >= first));
}

/** Whether register variables may be changing places with their saved bytes, as they do at the braces. */
export function isSwapping(
  { address, lines, locals }: CFunction,
  layout: Layout,
  point: Point,
): boolean {
  const swapsOnEntry = locals.some(
    ({ role, home }) => role === "parameter" && home.in === "regbank",
  );
  const body = lines.find(({ line }) => line !== lines[0].line)?.address ?? Infinity;
  if (swapsOnEntry && point.address > address && point.address < body) return true;
  const lastLine = lines.at(-1)?.line;
  const end =
    lines.at(lines.findLastIndex(({ line }) => line !== lastLine) + 1)?.address ?? address;
  if (point.address <= end) return false;
  // A function that never returns ends with its loop instead.
  return [...layout.values()].some((other) => other.address >= end && other.onward.size === 0);
}
