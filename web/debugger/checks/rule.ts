import type { FaultRecord } from "../../emulator/checker.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { Names } from "../names.ts";
import type { Symbols } from "../symbols/symbols.ts";
import type { Target } from "../targets/target.ts";
import type { CheckKind } from "./kinds.ts";

/** What can put names to a fault. The machine has usually moved on since, so its state is no guide. */
export interface Glossary {
  machine: Machine;
  target: Target;
  names: Names;
  symbols: Symbols;
}

/** The words for one kind of fault. */
export interface Rule {
  /** A few words, for a list of the kinds. */
  summary: string;
  /** Whether a record is a fault, where the core cannot tell. Without this, all are. */
  holds?(fault: FaultRecord, glossary: Glossary): boolean;
  /** A sentence on what happened, and what that does on real hardware. */
  explain(fault: FaultRecord, glossary: Glossary): string;
}

/** The kinds that one machine has. */
export type Rules = Partial<Record<CheckKind, Rule>>;
