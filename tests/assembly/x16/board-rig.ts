import { bareX16, runCycles } from "../../support/machines.ts";
import { program } from "../../support/program.ts";

/** Runs some lines on a machine with no firmware, until their end. */
export async function runBare(source: string, setup = {}, prepare = (_machine) => {}) {
  const code = program(`${source}\nstp`);
  const machine = await bareX16(code, 0x0800, setup);
  for (const [label, vector] of [
    ["irq", 0x314],
    ["nmi", 0x318],
  ]) {
    if (label in code.labels)
      machine.write(vector, [code.labels[label] & 0xff, code.labels[label] >> 8]);
  }
  prepare(machine);
  for (let i = 0; !machine.crashed; i++) {
    if (i === 100_000) throw new Error("The program did not end");
    runCycles(machine, 1);
  }
  return machine;
}

const [ORA, DDRA] = [0x9f01, 0x9f03];
const [DATA, CLOCK] = [1, 2];

/** Drives the I2C lines through the VIA, as firmware does: a line is pulled low by making it an output. */
export class I2cMaster {
  constructor(readonly machine) {}

  /** Returns whether every byte was acknowledged. */
  write(device: number, ...bytes: number[]) {
    this.start();
    const acknowledged = [device << 1, ...bytes].every((byte) => this.send(byte));
    this.stop();
    return acknowledged;
  }

  /** Returns nothing if the device refuses. */
  read(device: number, count = 1) {
    this.start();
    const bytes = this.send((device << 1) | 1)
      ? Array.from({ length: count }, (_, i) => this.receive(i === count - 1))
      : undefined;
    this.stop();
    return bytes;
  }

  readRegister(device: number, register: number, count = 1) {
    this.write(device, register);
    return this.read(device, count);
  }

  private lines(...steps: number[]) {
    for (const high of steps) this.machine.write(DDRA, [~high & (DATA | CLOCK)]);
  }

  private start() {
    this.lines(DATA | CLOCK, CLOCK, 0);
  }

  private stop() {
    this.lines(0, CLOCK, CLOCK | DATA);
  }

  private bit(level: number) {
    this.lines(level, level | CLOCK);
    const seen = this.machine.peek(ORA) & DATA;
    this.lines(level);
    return seen;
  }

  private send(byte: number) {
    for (let i = 7; i >= 0; i--) this.bit((byte >> i) & 1);
    return this.bit(1) === 0;
  }

  private receive(last: boolean) {
    let byte = 0;
    for (let i = 0; i < 8; i++) byte = (byte << 1) | this.bit(1);
    this.bit(Number(last));
    return byte;
  }
}
