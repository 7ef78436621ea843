/** The syntax of ld65's debug file: on each line, a kind of record and its `key=value` pairs. */

import { InputError } from "../../../../emulator/errors.ts";
import { quote } from "../../../format.ts";
import { atLine } from "../../symbol-file.ts";
import { forEachLine, type Reading } from "../format.ts";

const RECORD = /^\s*([a-z]+)\s+(\S.*)$/;
const ATTRIBUTE = /\s*([a-z]+)=(?:"([^"]*)"|([^,"\s]+))\s*(?:,|$)/y;
const NUMBER = /^(?:0x[0-9a-f]{1,16}|-?\d{1,15})$/i;
const SUPPORTED_VERSION = 2;
/** ld65's counts of files and lines include those of library modules that it left out. */
const EXACTLY_COUNTED = ["seg", "span", "scope", "sym"];

export class DebugRecord {
  constructor(
    readonly kind: string,
    readonly line: number,
    private readonly attributes: ReadonlyMap<string, string>,
  ) {}

  has(key: string): boolean {
    return this.attributes.has(key);
  }

  text(key: string): string {
    return this.attributes.get(key) ?? this.fail(`this ${this.kind} has no "${key}"`);
  }

  number(key: string): number {
    return this.toNumber(key, this.text(key));
  }

  optionalNumber(key: string): number | undefined {
    return this.has(key) ? this.number(key) : undefined;
  }

  /** A list such as `3+7+8`, which may be absent. */
  numbers(key: string): number[] {
    return (this.attributes.get(key)?.split("+") ?? []).map((part) => this.toNumber(key, part));
  }

  fail(cause: string): never {
    return atLine(this.line, () => {
      throw new InputError(cause);
    });
  }

  private toNumber(key: string, text: string): number {
    return NUMBER.test(text) ? Number(text) : this.fail(`"${key}" is ${quote(text)}, not a number`);
  }
}

function parseRecord(text: string, line: number): DebugRecord {
  const [, kind, pairs] = RECORD.exec(text) ?? [];
  if (!kind) throw new InputError(`expected a record of an ld65 debug file, not ${quote(text)}`);
  const attributes = new Map<string, string>();
  for (let at = 0; at < pairs.length; at = ATTRIBUTE.lastIndex) {
    ATTRIBUTE.lastIndex = at;
    const match = ATTRIBUTE.exec(pairs);
    if (!match) throw new InputError(`expected key=value, not ${quote(pairs.slice(at))}`);
    attributes.set(match[1], match[2] ?? match[3]);
  }
  return new DebugRecord(kind, line, attributes);
}

export class DebugRecords {
  private readonly byKind = new Map<string, Map<number, DebugRecord>>();

  constructor(text: string, reading: Reading) {
    const records: DebugRecord[] = [];
    forEachLine(text, reading, (line, number) => records.push(parseRecord(line, number)));
    for (const record of records) if (record.has("id")) this.add(record);
    for (const record of records) if (!record.has("id")) this.checkHeading(record);
  }

  all(kind: string): DebugRecord[] {
    return [...(this.byKind.get(kind)?.values() ?? [])];
  }

  /** The record of some kind that `from` refers to by its id. */
  get(kind: string, id: number, from: DebugRecord): DebugRecord {
    return this.byKind.get(kind)?.get(id) ?? from.fail(`there is no ${kind} ${id}`);
  }

  private add(record: DebugRecord): void {
    const ofKind = this.byKind.get(record.kind) ?? new Map<number, DebugRecord>();
    const id = record.number("id");
    if (ofKind.has(id)) record.fail(`there is already a ${record.kind} ${id}`);
    this.byKind.set(record.kind, ofKind.set(id, record));
  }

  private checkHeading(record: DebugRecord): void {
    if (record.kind === "version") {
      const major = record.number("major");
      if (major !== SUPPORTED_VERSION) record.fail(`version ${major} is not supported, only 2`);
    } else if (record.kind === "info") {
      for (const kind of EXACTLY_COUNTED) {
        const [promised, found] = [record.optionalNumber(kind) ?? 0, this.all(kind).length];
        if (found >= promised) continue;
        record.fail(`the file is cut short: it has ${found} of ${promised} ${kind} records`);
      }
    } else {
      record.fail(`this ${record.kind} has no "id"`);
    }
  }
}
