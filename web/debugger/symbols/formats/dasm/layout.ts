/**
 * Finds the address and size of each row. A listing gives only the place in the image, so what RORG
 * makes of it is worked out again here, in passes as DASM does. NaN stands for what is not known.
 */

import { quote } from "../../../format.ts";
import type { Placed } from "../../symbol-file.ts";
import type { Reading } from "../format.ts";
import { evaluate, signedValue } from "./expression.ts";
import type { Step } from "./nesting.ts";
import { isHere, isLocal, itemsOf, type Role, widthOf } from "./statement.ts";
import type { Table } from "./table.ts";

export interface LaidStep {
  step: Step;
  /** For an equate, this is where the current address stood. */
  place?: Placed;
  size: number;
  /** The label's, if it has one and that is known. */
  value?: number;
}

export interface Layout {
  rows: LaidStep[];
  /** What a symbol table of the same build gives. */
  table: ReadonlyMap<string, number>;
  /** Some of the image was made under LIST OFF. */
  hasHiddenBytes: boolean;
}

interface Segment {
  /** The origin after its last row. */
  end: number;
  /** `end` is no place in the image. */
  isAdrift: boolean;
  /** What RORG adds to an origin. */
  shift: number;
  isRelocated: boolean;
  /** Where RORG stood at REND, and goes on from if it is given no operand. */
  parked: number;
}

const MAX_PASSES = 10;
const PAGE = 0x100;
/** The rows of these show their own origin. */
const LOCATED: readonly Role[] = ["instruction", "data", "space", "origin", "marker"];

export function isLocated({ role, skipped }: Step): boolean {
  return !skipped && LOCATED.includes(role);
}

export function hasLabel({ label, skipped }: Step): boolean {
  return label !== "" && !isHere(label) && !skipped;
}

/** Tells apart the names that are spelled alike in different scopes. */
export function keyIn({ scope }: Step, name: string): string {
  return name.startsWith(".") ? `${scope.id}${name}` : name;
}

/** For each row, how far on the next one is, unless something else lies between them. */
function strides(steps: readonly Step[]): Map<Step, number> {
  const located = steps.filter(isLocated);
  const result = new Map<Step, number>();
  located.forEach((step, i) => {
    const next = located.at(i + 1);
    if (!next || next.origin < step.origin || next.operation === "align") return;
    if (next.role === "origin" && next.operation !== "rorg" && next.operation !== "rend") return;
    if (next.operation !== "list" || step.hidesMore) result.set(step, next.origin - step.origin);
  });
  return result;
}

function countedSize(step: Step): number {
  if (step.operation === "incbin" || step.operation === "dv") return NaN;
  if (step.operation === "hex") return step.operand.replace(/\s/g, "").length / 2;
  const lengths = itemsOf(step.operand).map((item) => (item[0] === '"' ? item.length - 2 : 1));
  return lengths.reduce((sum, length) => sum + length, 0) * widthOf(step);
}

class Passes {
  rows: LaidStep[] = [];
  hasHiddenBytes = false;
  /** The rows from which on the address is not known. */
  unplaced = new Set<Step>();
  private readonly values = new Map<string, number>();
  /** The shift that the table shows a run of rows to have, by the first of them. */
  private readonly anchors = new Map<Step, number>();
  private readonly strides: ReadonlyMap<Step, number>;
  private segments = new Map<string | undefined, Segment>();
  private segment = this.segmentCalled(undefined);
  private imageStart?: number;
  /** Rows have been left out so far, and a RORG may be among them. */
  private followsGap = false;

  constructor(
    private readonly steps: readonly Step[],
    private readonly table: ReadonlyMap<string, number>,
  ) {
    this.strides = strides(steps);
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const [values, anchors] = [this.values.size, this.anchors.size];
      this.pass();
      const mayPlaceMore = this.unplaced.size > 0 && this.values.size > values;
      if (!mayPlaceMore && this.anchors.size === anchors) break;
    }
  }

  private pass(): void {
    this.segments = new Map();
    this.segment = this.segmentCalled(undefined);
    this.unplaced = new Set();
    this.followsGap = false;
    let first = this.steps[0];
    this.rows = this.steps.map((step) => {
      if (!isLocated(step)) return this.assign(step);
      // REND's own label is still relocated.
      const before = this.segment.shift;
      if (step.role === "origin" || step.operation === "list") {
        first = step;
        this.startRun(step);
      }
      const row = this.locate(step, step.operation === "rend" ? before : this.segment.shift, first);
      this.followsGap ||= step.operation === "list" || step.hidesMore;
      return row;
    });
  }

  private segmentCalled(name: string | undefined): Segment {
    const segment = this.segments.get(name) ?? {
      end: NaN,
      isAdrift: true,
      shift: 0,
      isRelocated: false,
      parked: NaN,
    };
    this.segments.set(name, segment);
    return segment;
  }

  private startRun(step: Step): void {
    const { operation, operand, origin } = step;
    if (operation === "seg") this.segment = this.segmentCalled(operand);
    const { segment } = this;
    const here = origin + segment.shift;
    if (operation === "rend") {
      if (segment.isRelocated) segment.parked = here;
      segment.shift = 0;
      segment.isRelocated = false;
    } else if (operation === "org") {
      // ORG moves on in the image, and leaves the relocated address where it was.
      if (segment.isRelocated) segment.shift += segment.end - origin;
    } else if (operation === "rorg" || (isHere(step.label) && segment.isRelocated)) {
      const resumed = segment.isRelocated ? here : segment.parked;
      segment.shift = (operand === "" ? resumed : this.evaluate(step, operand, here)) - origin;
      segment.isRelocated = true;
    }
    segment.shift = this.anchors.get(step) ?? segment.shift;
    segment.isRelocated ||= segment.shift !== 0;
  }

  private locate(step: Step, shift: number, first: Step): LaidStep {
    const { origin, uninitialised, label } = step;
    const { segment } = this;
    const address = step.adrift && !segment.isRelocated ? NaN : origin + shift;
    const size = this.sizeOf(step, address);
    if (!uninitialised && !step.adrift) {
      // ALIGN and LIST ON show the origin after the bytes that they follow.
      if ((step.operation === "align" || step.operation === "list") && origin !== segment.end) {
        if (!segment.isAdrift) this.imageStart ??= segment.end;
        this.hasHiddenBytes ||= step.operation === "list";
      }
      if (size !== 0) this.imageStart ??= origin;
      if (size !== 0 && Number.isNaN(address)) this.unplaced.add(first);
    }
    segment.isAdrift = step.adrift || uninitialised;
    segment.end = origin + size;

    const isNamed = hasLabel(step);
    if (isNamed && Number.isNaN(shift)) this.unplaced.add(first);
    const stated =
      isNamed && !step.adrift && step.operation !== "rend" ? this.table.get(label) : undefined;
    const isInDoubt = Number.isNaN(address) || this.followsGap;
    if (isInDoubt && stated !== undefined && stated !== address && !this.anchors.has(first)) {
      this.anchors.set(first, stated - origin);
    }
    const value = isNamed ? this.define(step, address) : undefined;
    return { step, place: this.placeOf(step, origin, address), size: size || 0, value };
  }

  private placeOf({ uninitialised }: Step, origin: number, address: number): Placed | undefined {
    if (Number.isNaN(address)) return undefined;
    const offset = uninitialised ? undefined : origin - (this.imageStart ?? origin);
    return { address: address & 0xffff, offset };
  }

  private sizeOf(step: Step, here: number): number {
    const { role, bytes, cut, operand } = step;
    const stride = this.strides.get(step) ?? NaN;
    if (role === "space") {
      const size = this.evaluate(step, itemsOf(operand)[0] ?? "", here) * widthOf(step);
      return this.strides.has(step) || size < 0 ? stride : size;
    }
    if (role === "data" && (cut || step.operation === "incbin")) {
      return this.strides.has(step) ? stride : countedSize(step);
    }
    if (step.hidesMore && stride > 0) return stride;
    return role === "data" || (role === "instruction" && step.line > 0) ? bytes.length : 0;
  }

  /** Takes the value of an equate, which is listed, or of a SET, which is not. */
  private assign(step: Step): LaidStep {
    const { role, bytes, operand } = step;
    if (!hasLabel(step) || (role !== "equate" && role !== "set")) return { step, size: 0 };
    const { end, shift } = this.segment;
    let value = this.evaluate(step, operand, end + shift);
    if (role === "equate" && bytes.length > 0) {
      const bits = bytes.reduce((sum, byte) => sum * 256 + byte, 0);
      if (Number.isNaN(value) || value >>> 0 !== bits) value = signedValue(bits);
    }
    const place = this.placeOf(step, end, end + shift);
    return { step, place, size: 0, value: this.define(step, value) };
  }

  private define(step: Step, value: number): number | undefined {
    // An earlier value of a SET must not outlive one that is not known.
    const isKnown = !Number.isNaN(value);
    if (isKnown || step.role === "set") this.values.set(keyIn(step, step.label), value);
    return isKnown ? value : undefined;
  }

  private evaluate(step: Step, text: string, here: number): number {
    const valueOf = (name: string): number | undefined =>
      isHere(name) ? here : (this.values.get(keyIn(step, name)) ?? this.table.get(name));
    return evaluate(text, valueOf) ?? NaN;
  }
}

/** A RORG under LIST OFF moves labels by whole pages, as a rebuild seldom does. */
function contradicts({ values }: Table, { step, value }: LaidStep): boolean {
  const stated = values.get(step.label);
  if (value === undefined || stated === undefined || isLocal(step.label)) return false;
  if (step.role === "equate") return (stated | 0) !== (value | 0);
  return step.role !== "set" && (stated - value) % PAGE !== 0;
}

export function layOut(steps: readonly Step[], table: Table | undefined, reading: Reading): Layout {
  const alone = new Passes(steps, new Map());
  const conflict = table && alone.rows.find((row) => contradicts(table, row))?.step;
  if (conflict) {
    const cause = `${table.name} has another value for ${quote(conflict.label)}, so it may be from another build`;
    reading.warn(cause, conflict.number);
  }
  const values = table && !conflict ? table.values : new Map<string, number>();
  const { rows, hasHiddenBytes, unplaced } = values.size > 0 ? new Passes(steps, values) : alone;
  for (const { number } of unplaced) {
    reading.warn("the address here cannot be worked out without DASM's symbol table (-s)", number);
  }
  return { rows, table: values, hasHiddenBytes };
}
