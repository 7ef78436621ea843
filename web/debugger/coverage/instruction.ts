/** An instruction of the program as it was built, with its counts. */

import { wordAt } from "../../emulator/bytes.ts";
import { MODES, type Opcode } from "../language/instruction-set.ts";

/** A file that the build made, with those of its instructions that come from the program's sources. */
export interface Image {
  bytes: Uint8Array;
  /** By their positions in `bytes`. */
  instructions: Map<number, Instruction>;
}

const FINAL = new Set(["jmp", "bra", "rts", "rti"]);

export function endsFlow({ mnemonic }: Opcode): boolean {
  return FINAL.has(mnemonic);
}

export class Instruction {
  runs = 0;
  /** How many of those runs branched. */
  taken = 0;
  /** Its neighbours, where neither data nor another's code lies between. */
  previous?: Instruction;
  next?: Instruction;
  /** The branches and jumps that lead here. */
  readonly arrivals: Instruction[] = [];

  constructor(
    readonly image: Image,
    readonly position: number,
    /** Where it was built to run. */
    readonly address: number,
    readonly bank: number,
    readonly opcode: Opcode,
  ) {}

  get mnemonic(): string {
    return this.opcode.mnemonic;
  }

  get length(): number {
    return MODES[this.opcode.mode].length;
  }

  get operand(): number {
    const { image, position, length } = this;
    return length === 3 ? wordAt(image.bytes, position + 1) : image.bytes[position + 1];
  }

  /** Whether it is a conditional branch. */
  get isBranch(): boolean {
    return ["rel", "zpr"].includes(this.opcode.mode) && !endsFlow(this.opcode);
  }

  get isJump(): boolean {
    return this.mnemonic === "bra" || (this.mnemonic === "jmp" && this.opcode.mode === "abs");
  }

  /** Where a branch or a jump leads. */
  get target(): number {
    const { image, position, address, length, opcode } = this;
    if (opcode.mode === "abs") return this.operand;
    return address + length + ((image.bytes[position + length - 1] << 24) >> 24);
  }

  /** How often a branch or a jump has gone there. */
  get departures(): number {
    return this.isBranch ? this.taken : this.runs;
  }

  /** The instruction at an address, in the same stretch of the image as this one. */
  at(address: number): Instruction | undefined {
    const found = this.image.instructions.get(this.position + address - this.address);
    return found?.address === address ? found : undefined;
  }
}
