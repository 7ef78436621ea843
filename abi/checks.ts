// The build writes this file from assembly/abi/checks.ts. Do not edit it.

export interface CheckFields {
  FaultList: "length";
  FaultRecord: "address" | "addressBank" | "bank" | "count" | "cycle" | "frame" | "kind" | "limit" | "line" | "pc" | "value" | "variety";
}

export const Fault = {
  UninitialisedRead: 0,
  WriteOnlyRead: 1,
  RomWrite: 2,
  FrameLength: 3,
  TimerOverrun: 4,
  WritePortRead: 5,
  StackOverlap: 6,
  ArmOverrun: 7,
  StackWrap: 8,
  SpriteOverload: 9,
  YmBusy: 10,
} as const;

export const MOST_FAULTS = 800;

export const MOST_OF_A_KIND = 100;
