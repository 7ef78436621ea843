/**
 * Tells which of the program's instructions the CPU is about to run, if it is one of them.
 *
 * In a cartridge's ROM the address says so. Elsewhere it may hold the firmware's code, or any of several
 * overlays, so the code there is compared with what was built. Programs change their own operands,
 * so opcodes decide whether it is the program's, and the other bytes only choose among rivals.
 */

import { FINGERPRINT_BYTES } from "../../../abi/probe.ts";
import type { Machine } from "../../emulator/machine.ts";
import { MODES } from "../language/instruction-set.ts";
import { banksAgree } from "../place.ts";
import { push } from "../symbols/multimap.ts";
import type { Target } from "../targets/target.ts";
import type { BuiltCode } from "./built-code.ts";
import { endsFlow, type Instruction } from "./instruction.ts";

export interface Recognition {
  instruction?: Instruction;
  /** A bit for each byte from the opcode up: the answer holds until one of those changes. With 0, only once. */
  mask: number;
}

type Way = "next" | "previous";

const WAYS: Way[] = ["next", "previous"];
const EVERY_BYTE = 2 ** FINGERPRINT_BYTES - 1;
/** So many instructions in a row are compared, of which one in `PATCHED` may have been replaced. */
const COMPARED = 12;
const PATCHED = 4;
/** Rivals are compared for this many bytes each way. */
const RIVAL_REACH = 64;
/** A copy has at least this many bytes that are as they were built, and this share of them. */
const SMALLEST_COPY = 4;
const COPY_LIKENESS = 0.6;

/** An instruction and its neighbours one way. */
function* walk(from: Instruction, way: Way, most: number = Infinity): Generator<Instruction> {
  for (let at: Instruction | undefined = from; at && most-- > 0; at = at[way]) yield at;
}

function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  if (items.length <= 1) return items.at(0);
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}

/** Whether a fingerprint might be the same for both. */
function areTwins(one: Instruction, other: Instruction): boolean {
  const [a, b] = [one, other].map(({ image, position }) =>
    image.bytes.subarray(position, position + FINGERPRINT_BYTES),
  );
  return banksAgree(one.bank, other.bank) && a.every((byte, i) => byte === (b[i] ?? byte));
}

export class Recogniser {
  private readonly byAddress = new Map<number, Instruction[]>();
  private readonly byOpcode = new Map<number, Instruction[]>();

  constructor(
    private readonly machine: Machine,
    private readonly target: Target,
    private readonly code: BuiltCode,
  ) {
    for (const instruction of code.images.flatMap(({ instructions }) => [
      ...instructions.values(),
    ])) {
      push(this.byAddress, target.fold(instruction.address, false), instruction);
      push(this.byOpcode, instruction.opcode.code, instruction);
    }
  }

  recognise(): Recognition {
    const { machine, target } = this;
    const { pc } = machine.cpu;
    const [bank, romOffset] = [machine.bankAt(pc), target.romOffsetAt(pc)];
    const isRom = romOffset !== undefined;
    const inRom = isRom ? this.code.images[0].instructions.get(romOffset) : undefined;
    if (inRom) return { instruction: inRom, mask: 1 };

    // A program may load its code into another bank of RAM than the linker was told.
    const rivals = (this.byAddress.get(target.fold(pc, false)) ?? []).filter(
      (rival) => !isRom || banksAgree(rival.bank, bank),
    );
    const inPlace = bestOf(
      rivals.filter((rival) => this.isInPlace(rival)),
      (rival) =>
        this.sameBytes(rival, -RIVAL_REACH, RIVAL_REACH) -
        (banksAgree(rival.bank, bank) ? 0 : RIVAL_REACH),
    );
    const instruction = inPlace ?? (isRom ? undefined : this.original());
    const others = rivals.filter((rival) => rival !== instruction);
    if (others.length === 0) return { instruction, mask: isRom ? 1 : this.opcodeMask() };
    return {
      instruction,
      mask: inPlace && others.some((other) => areTwins(inPlace, other)) ? 0 : EVERY_BYTE,
    };
  }

  private peek(offset: number): number {
    return this.machine.peek((this.machine.cpu.pc + offset) & 0xffff);
  }

  /** Whether `other` is in memory, if `here` is what the CPU stands at. */
  private isThere(other: Instruction, here: Instruction): boolean {
    return this.peek(other.position - here.position) === other.opcode.code;
  }

  /** How many bytes around the CPU are those around an instruction. */
  private sameBytes({ image, position }: Instruction, from: number, to: number): number {
    let same = 0;
    for (let i = from; i < to; i++) same += Number(this.peek(i) === image.bytes[position + i]);
    return same;
  }

  /** One side is enough, since the other may have been overwritten or never loaded. */
  private isInPlace(here: Instruction): boolean {
    const sides = WAYS.map((way) => [...walk(here, way, COMPARED)]);
    const whole = [...new Set(sides.flat())];
    return [whole, ...sides.filter(({ length }) => length === COMPARED)].some(
      (run) => run.filter((other) => !this.isThere(other, here)).length * PATCHED <= run.length,
    );
  }

  /** The instruction of which this is a copy, at an address that the assembler was not told of. */
  private original(): Instruction | undefined {
    const opcode = this.peek(0);
    // The library's code is where it was built to be, and may be much like the program's.
    if (this.target.builtOpcode({ address: this.machine.cpu.pc })?.code === opcode)
      return undefined;
    const copies = (this.byOpcode.get(opcode) ?? []).flatMap((here) => {
      const [last, first] = WAYS.map((way) => this.endOfCopy(here, way));
      if (!first || !last) return [];
      const [from, to] = [
        first.position - here.position,
        last.position + last.length - here.position,
      ];
      const same = this.sameBytes(here, from, to);
      return same >= Math.max(SMALLEST_COPY, (to - from) * COPY_LIKENESS) ? { here, same } : [];
    });
    return bestOf(copies, ({ same }) => same)?.here;
  }

  /** The furthest end of a routine one way, such that all up to there is in memory. */
  private endOfCopy(here: Instruction, way: Way): Instruction | undefined {
    let end: Instruction | undefined;
    for (const other of walk(here, way)) {
      if (!this.isThere(other, here)) break;
      const before = way === "next" ? other : other.previous;
      if (!other[way] || endsFlow(before!.opcode)) end = other;
    }
    return end;
  }

  /** The opcodes from here on. What follows a jump may be a variable. */
  private opcodeMask(): number {
    let mask = 0;
    for (let offset = 0; offset < FINGERPRINT_BYTES;) {
      const opcode = this.code.opcodes[this.peek(offset)];
      mask |= 1 << offset;
      offset += endsFlow(opcode) ? FINGERPRINT_BYTES : MODES[opcode.mode].length;
    }
    return mask;
  }
}
