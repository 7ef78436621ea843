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

export const ArmStop = {
  Deadline: 0,
  ArmState: 1,
  Fault: 2,
} as const;
