/** What names mean in a file or a block. */

import { sizeOf, type ValueType } from "../../values/types.ts";
import type { Signature } from "../unit.ts";
import { sameMeaning, unknown } from "./types.ts";

export interface Meaning {
  kind: "typedef" | "variable" | "enumerator";
  type: ValueType;
  value?: number;
}

export const DECLARED_TWICE = "it is declared in two ways, and the build may have used either";

export class Scope {
  readonly names = new Map<string, Meaning>();
  /** By `struct ball` and the like. */
  readonly tags = new Map<string, ValueType>();
  readonly prototypes = new Map<string, Signature>();

  constructor(readonly parent?: Scope) {}

  find(name: string): Meaning | undefined {
    return this.names.get(name) ?? this.parent?.find(name);
  }

  findTag(name: string): ValueType | undefined {
    return this.tags.get(name) ?? this.parent?.findTag(name);
  }

  /** Declarations of one name can only disagree if they are in branches of which one was compiled. */
  declare(name: string, meaning: Meaning, why = DECLARED_TWICE): Meaning {
    const earlier = this.names.get(name);
    if (earlier) {
      const agreed = earlier.kind === meaning.kind && earlier.value === meaning.value;
      const type = agreed ? composite(earlier.type, meaning.type) : undefined;
      meaning = type
        ? { ...meaning, type }
        : { kind: meaning.kind, type: unknown(meaning.type.name, why) };
    }
    this.names.set(name, meaning);
    return meaning;
  }
}

function composite(earlier: ValueType, later: ValueType): ValueType | undefined {
  if (sameMeaning(earlier, later)) return later;
  if (earlier.kind === "array" && earlier.length === undefined && later.kind === "unknown")
    return later;
  if (earlier.kind !== "array" || later.kind !== "array") return undefined;
  if (!sameMeaning(earlier.element, later.element)) return undefined;
  if (sizeOf(earlier) === undefined) return later;
  return sizeOf(later) === undefined ? earlier : undefined;
}
