/** The kinds of fault, by the names that users give them. */

import { Fault } from "../../../abi/checks.ts";
import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";

export type CheckKind =
  | "uninitialised-read"
  | "write-only-read"
  | "rom-write"
  | "frame-length"
  | "timer-overrun"
  | "write-port-read"
  | "stack-overlap"
  | "arm-overrun"
  | "stack-wrap"
  | "sprite-overload"
  | "ym-busy";

export const KIND_OF_FAULT: Record<number, CheckKind> = {
  [Fault.UninitialisedRead]: "uninitialised-read",
  [Fault.WriteOnlyRead]: "write-only-read",
  [Fault.RomWrite]: "rom-write",
  [Fault.FrameLength]: "frame-length",
  [Fault.TimerOverrun]: "timer-overrun",
  [Fault.WritePortRead]: "write-port-read",
  [Fault.StackOverlap]: "stack-overlap",
  [Fault.ArmOverrun]: "arm-overrun",
  [Fault.StackWrap]: "stack-wrap",
  [Fault.SpriteOverload]: "sprite-overload",
  [Fault.YmBusy]: "ym-busy",
  [Fault.TiaLoad]: "write-only-read",
} satisfies Record<(typeof Fault)[keyof typeof Fault], CheckKind>;

/** Those of every machine. */
export const CHECK_KINDS: readonly CheckKind[] = [...new Set(Object.values(KIND_OF_FAULT))];

export function checkKindNamed(name: string, among: readonly CheckKind[] = CHECK_KINDS): CheckKind {
  const spelt = name.trim().toLowerCase().replace("initialized", "initialised");
  const kind = among.find((candidate) => candidate === spelt);
  if (kind) return kind;
  throw new InputError(`there is no check called ${quote(name)} here; try ${among.join(", ")}`);
}
