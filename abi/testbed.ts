// The build writes this file from assembly/abi/testbed.ts. Do not edit it.

export interface TestbedExports {
  describeState(): void;
  run(isCmos: boolean, cycles: number, irq: boolean): void;
  STATE_END: WebAssembly.Global;
  STATE_START: WebAssembly.Global;
}

export interface TestbedFields {
  BusCycle: "address" | "value" | "write";
}

export const ArmFault = {
  None: 0,
  Undefined: 1,
  SoftwareInterrupt: 2,
  Fetch: 3,
  Read: 4,
  Write: 5,
  FlashWrite: 6,
  ArmState: 7,
  Runaway: 8,
} as const;

export const ArmStop = {
  Deadline: 0,
  ArmState: 1,
  Fault: 2,
} as const;
