/** Either CPU on 64 KB of plain RAM, with a log of its bus cycles: what CPU test suites expect. */

import { WatchfulBus } from "../cpu/bus";
import { runCpu } from "../cpu/cpu";
import { NoProbe } from "../cpu/probe";
import { cpu, describeCpu, Run } from "../cpu/state";
import { describeBytes, describeStruct, MACHINE_STATE } from "../state";
import { BusCycle } from "./log";

export { STATE_END, STATE_START } from "../state";

const LOG_LENGTH: i32 = 64;

const RAM: usize = MACHINE_STATE;
/** Cycle n is kept at n modulo the length. */
const LOG: usize = RAM + 0x10000;

let cmos = false;

function log(address: i32, write: bool): i32 {
  const slot = (<i32>cpu.cycle) & (LOG_LENGTH - 1);
  const entry = changetype<BusCycle>(LOG + slot * offsetof<BusCycle>());
  entry.address = <u16>address;
  entry.value = load<u8>(address, RAM);
  entry.write = write;
  return entry.value;
}

@unmanaged
class FlatBus extends WatchfulBus {
  @inline isCmos(): bool {
    return cmos;
  }
  @inline readsDirectly(_address: i32): bool {
    return false;
  }
  @inline fetchesDirectly(_address: i32): bool {
    return false;
  }
  @inline locateInstruction(_pc: i32): usize {
    return 0;
  }
  @inline didFetch(_value: i32): void {}
  @inline replacesOperands(): bool {
    return false;
  }
  @inline readOperand(address: i32): i32 {
    return this.read(address);
  }
  @inline readDirectly(address: i32): i32 {
    return this.read(address);
  }
  @inline writesDirectly(_address: i32): bool {
    return false;
  }
  @inline writeDirectly(address: i32, value: i32): void {
    this.write(address, value);
  }
  @inline readVector(address: i32): i32 {
    return this.read(address);
  }
  @inline trapsAt(_pc: i32): bool {
    return false;
  }
  @inline trap(): bool {
    return false;
  }

  read(address: i32): i32 {
    return log(address, false);
  }

  write(address: i32, value: i32): void {
    store<u8>(address, value, RAM);
    log(address, true);
  }
}

export function describeState(): void {
  describeCpu();
  describeBytes("ram", RAM, 0x10000);
  describeStruct<BusCycle>("log", LOG, LOG_LENGTH);
}

/** Runs for at least `cycles` cycles, with the IRQ line held as given. */
export function run(isCmos: bool, cycles: i32, irq: bool): void {
  const until = cpu.cycle + cycles;
  cmos = isCmos;
  Run.irq = irq;
  while (cpu.cycle < until) {
    Run.deadline = until;
    runCpu<FlatBus, NoProbe>();
  }
}
