/** The syntax of ld65's debug file: on each line, a kind of record and its `key=value` pairs. */

import { InputError } from "../../../../emulator/errors.ts";
import { quote } from "../../../format.ts";
import { forEachLine, type Reading } from "../format.ts";

const KIND = /^\s*([a-z]+)\s+\S/;
const ATTRIBUTE = /\s*([a-z]+)=(?:(0|[1-9]\d{0,8})|"([^"]*)"|([^,"\s]+))\s*(?:,|$)/y;
const NUMBER = /^(?:0x[0-9a-f]{1,16}|-?\d{1,15})$/i;
const SUPPORTED_VERSION = 2;
/** ld65's counts of files and lines include those of library modules that it left out. */
const EXACTLY_COUNTED = ["seg", "span", "scope", "sym"];

/** Most values are small numbers that are asked for many times, so those are converted only once. */
type Attributes = Record<string, string | number | undefined>;

export class DebugRecord {
  constructor(
    readonly kind: string,
    readonly line: number,
    private readonly attributes: Readonly<Attributes>,
  ) {}

  has(key: string): boolean {
    return this.attributes[key] !== undefined;
  }

  text(key: string): string {
    return String(this.attributes[key] ?? this.fail(`this ${this.kind} has no "${key}"`));
  }

  number(key: string): number {
    return this.optionalNumber(key) ?? this.fail(`this ${this.kind} has no "${key}"`);
  }

  optionalNumber(key: string): number | undefined {
    const value = this.attributes[key];
    return typeof value === "string" ? this.toNumber(key, value) : value;
  }

  /** A list such as `3+7+8`, which may be absent. */
  numbers(key: string): number[] {
    const value = this.attributes[key];
    if (typeof value === "number") return [value];
    return value?.split("+").map((part) => this.toNumber(key, part)) ?? [];
  }

  fail(cause: string): never {
    throw new InputError(`line ${this.line}: ${cause}`);
  }

  private toNumber(key: string, text: string): number {
    return NUMBER.test(text) ? Number(text) : this.fail(`"${key}" is ${quote(text)}, not a number`);
  }
}

function parseRecord(text: string, line: number): DebugRecord {
  const kind = KIND.exec(text)?.[1];
  if (!kind) throw new InputError(`expected a record of an ld65 debug file, not ${quote(text)}`);
  const attributes: Attributes = {};
  for (let at = text.indexOf(kind) + kind.length; at < text.length; at = ATTRIBUTE.lastIndex) {
    ATTRIBUTE.lastIndex = at;
    const match = ATTRIBUTE.exec(text);
    if (!match) throw new InputError(`expected key=value, not ${quote(text.slice(at).trim())}`);
    attributes[match[1]] = match[3] ?? match[4] ?? Number(match[2]);
  }
  return new DebugRecord(kind, line, attributes);
}

export class DebugRecords {
  private readonly byKind = new Map<string, Map<number, DebugRecord>>();

  constructor(
    text: string,
    private readonly reading: Pick<Reading, "warn">,
  ) {
    const records: DebugRecord[] = [];
    forEachLine(text, reading, (line, number) => records.push(parseRecord(line, number)));
    const version = records.find(({ kind }) => kind === "version");
    const major = version && this.attempt(() => version.number("major"));
    if (major !== undefined && major !== SUPPORTED_VERSION) {
      version!.fail(`version ${major} is not supported, only 2`);
    }
    const info = records.find(({ kind }) => kind === "info");
    const isWhole = !info || this.attempt(() => checkCounts(info, records));
    // Where the file stops, a number may have lost its last digits.
    if (!isWhole && !text.endsWith("\n")) records.pop();
    for (const record of records) {
      if (record !== version && record !== info) this.attempt(() => this.add(record));
    }
  }

  all(kind: string): DebugRecord[] {
    return [...(this.byKind.get(kind)?.values() ?? [])];
  }

  /** The record of some kind that `from` refers to by its id. */
  get(kind: string, id: number, from: DebugRecord): DebugRecord {
    return this.byKind.get(kind)?.get(id) ?? from.fail(`there is no ${kind} ${id}`);
  }

  /** Gathers what `read` makes of each record of a kind. One that fails costs only a warning. */
  gather<T>(kind: string, read: (record: DebugRecord) => T[]): T[] {
    const items: T[] = [];
    this.each(kind, (record) => read(record).forEach((item) => items.push(item)));
    return items;
  }

  /** Visits each record of a kind. One that fails costs only a warning. */
  each(kind: string, visit: (record: DebugRecord) => void): void {
    this.byKind.get(kind)?.forEach((record) => this.attempt(() => visit(record)));
  }

  /** Gives nothing, and a warning, if `read` meets a bad record. */
  attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      return this.passOver(error);
    }
  }

  /** Turns the error from a bad record into a warning. */
  passOver(error: unknown): undefined {
    if (!(error instanceof InputError)) throw error;
    this.reading.warn(error.message);
    return undefined;
  }

  private add(record: DebugRecord): void {
    const ofKind = this.byKind.get(record.kind) ?? new Map<number, DebugRecord>();
    const id = record.number("id");
    if (ofKind.has(id)) record.fail(`${record.kind} ${id} comes twice`);
    this.byKind.set(record.kind, ofKind.set(id, record));
  }
}

function checkCounts(info: DebugRecord, records: DebugRecord[]): true {
  for (const kind of EXACTLY_COUNTED) {
    const promised = info.optionalNumber(kind) ?? 0;
    const found = records.filter((record) => record.kind === kind).length;
    if (found >= promised) continue;
    info.fail(`the file is cut short: it has ${found} of ${promised} ${kind} records`);
  }
  return true;
}
