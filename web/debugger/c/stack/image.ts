/** A C program as it lies in the machine's memory, and what has been worked out from its code. */

import type { Driver } from "../../driver.ts";
import { MODES } from "../../language/instruction-set.ts";
import type { Names } from "../../names.ts";
import { ANY_BANK, type CodeAddress, cpuPlace } from "../../place.ts";
import { AddressIndex, type Extent } from "../../symbols/address-index.ts";
import type { CFunction, CProgram, Stretch } from "../program.ts";
import { type Code, type Effect, Explorer } from "./explorer.ts";
import { type Layout, layOut } from "./layout.ts";
import { decode, type Instruction } from "./step.ts";

/** The runtime's routines whose first zero-page operand is the stack's pointer. */
const STACK_HELPER = /^(?:push(?:a|ax|a0|eax|0ax|\d)|(?:inc|dec)sp\d|(?:add|sub)ysp|enter)$/;
/** None of them goes further than this before it gets there. */
const HELPER_REACH = 12;
const CALL = /^(?:jsr|jmp)$/;
const ZERO_PAGE_SIZE = 0x100;
const LANDMARKS = 3;

function holds({ address: start, size }: Stretch, address: number): boolean {
  return address >= start && address < start + size;
}

export class Image {
  private readonly functions: AddressIndex<Extent & { subject: CFunction }>;
  private readonly all: CFunction[];
  private readonly lowest: number;
  /** Where the program calls its runtime, in memory that no bank or overlay can hide. */
  private readonly landmarks: number[];
  private readonly layouts = new Map<CFunction, { bytes: string; layout: Layout }>();
  private reader?: { pointer: number; explorer: Explorer };

  constructor(
    private readonly program: CProgram,
    private readonly driver: Driver,
    private readonly names: Names,
  ) {
    this.all = [
      ...program.modules.flatMap(({ functions }) => functions),
      ...program.closedFunctions,
    ];
    this.functions = new AddressIndex((address) => driver.target.fold(address, false));
    for (const subject of this.all) {
      this.functions.add({ ...this.locate(subject), size: subject.size, subject });
    }
    const isFixed = (address: number): boolean =>
      driver.machine.bankAt(address) === ANY_BANK &&
      this.segmentsAt({ address, bank: ANY_BANK }).length === 1;
    this.landmarks = this.all
      .flatMap(({ calls }) => [...calls])
      .flatMap(([site, name]) => (STACK_HELPER.test(name) && isFixed(site) ? site : []))
      .slice(0, LANDMARKS);
    const starts = program.segments.map(({ address }) => address);
    this.lowest = Math.min(...starts.filter((address) => address >= ZERO_PAGE_SIZE));
  }

  locate(item: Stretch): CodeAddress {
    return { address: item.address, bank: this.driver.target.bankOf(item, false) };
  }

  /** The segments that were linked to lie at an address, in turn or in banks that are not stated. */
  segmentsAt({ address, bank }: CodeAddress): CProgram["segments"] {
    const all = this.program.segments.filter((segment) => holds(segment, address));
    const inBank = (wanted: number): CProgram["segments"] =>
      all.filter((segment) => this.locate(segment).bank === wanted);
    if (bank === ANY_BANK) return all;
    return inBank(bank).length > 0 ? inBank(bank) : inBank(ANY_BANK);
  }

  /** Where overlays share the address, it is the one whose code is there now. */
  functionAt(code: CodeAddress): CFunction | undefined {
    const shared = this.segmentsAt(code).length > 1;
    const cost = ({ subject }: { subject: CFunction }): number =>
      shared && !this.isLoaded(subject, code.bank) ? Infinity : -subject.calls.size;
    return this.functions.best(code, cost)?.subject;
  }

  /** Whether the program's file has been loaded. Until then, its variables' places hold only noise. */
  get isPresent(): boolean {
    const isCall = (site: number): boolean => CALL.test(this.instruction(site, ANY_BANK).mnemonic);
    return this.landmarks.length === 0 || this.landmarks.some(isCall);
  }

  /** The firmware knows nothing of C's stack or register variables, so it leaves them alone. */
  isFirmware(code: CodeAddress): boolean {
    if (this.segmentsAt({ ...code, bank: ANY_BANK }).length > 0) return false;
    return code.address < this.lowest || this.driver.target.physical(code)?.space === "rom";
  }

  /** The address of the C stack's pointer, and what reads the code that moves it. */
  get runtime(): { pointer: number; explorer: Explorer } | undefined {
    if (this.reader) return this.reader;
    const pointer = this.program.stackPointer ?? this.findPointer();
    if (pointer === undefined) return undefined;
    return (this.reader = { pointer, explorer: new Explorer(this.codeWith(pointer)) });
  }

  /** It is empty unless the function's code is in that bank. */
  layout(subject: CFunction, bank: number): Layout {
    const entry = { address: subject.address, bank };
    const { space, address } = this.names.reach(cpuPlace(subject.address, bank));
    const bytes = String.fromCharCode(...this.driver.machine.read(address, subject.size, space));
    if ((this.layouts.get(subject)?.bytes ?? bytes) !== bytes) this.forget();
    const { runtime } = this;
    if (!this.layouts.has(subject)) {
      const readable = runtime && this.isLoaded(subject, bank);
      const layout = readable
        ? layOut(subject, entry, runtime.explorer, runtime.pointer)
        : new Map();
      this.layouts.set(subject, { bytes, layout });
    }
    return this.layouts.get(subject)!.layout;
  }

  instruction(address: number, bank: number): Instruction {
    const peek = (at: number): number => this.peek(at, bank);
    return decode(this.driver.machine.description.cpu, address, peek);
  }

  /** `bank` is that of the code that is looking, so it applies only to its own window. */
  private peek(address: number, bank: number): number {
    const { machine, target } = this.driver;
    if (target.isRegister(address)) return 0;
    const isBanked = machine.bankAt(address) !== ANY_BANK;
    return this.names.peek(cpuPlace(address, isBanked ? bank : ANY_BANK));
  }

  private forget(): void {
    this.layouts.clear();
    this.reader = undefined;
  }

  /** Whether a function's code is in a bank, as far as its calls of the runtime show. */
  isLoaded({ calls }: CFunction, bank: number): boolean {
    return [...calls].every(([site, name]) => {
      const { mnemonic, mode } = this.instruction(site, bank);
      return STACK_HELPER.test(name)
        ? CALL.test(mnemonic)
        : MODES[mode].length === MODES.abs.length;
    });
  }

  /** A library that was built without symbols does not say where it is, but its code does. */
  private findPointer(): number | undefined {
    for (const subject of this.all) {
      const { bank } = this.locate(subject);
      let [address] = [...subject.calls].find(([, name]) => STACK_HELPER.test(name)) ?? [];
      if (address === undefined || !this.isLoaded(subject, bank)) continue;
      for (let count = 0; count < HELPER_REACH; count++) {
        const { mnemonic, mode, operand, next } = this.instruction(address, bank);
        if (mode === "zp" && !mnemonic.startsWith("st")) return operand;
        address = CALL.test(mnemonic) || mnemonic === "bra" ? operand : next;
      }
    }
    return undefined;
  }

  private codeWith(pointer: number): Code {
    const isIn = (name: string, address: number): boolean =>
      this.program.segments.some((segment) => segment.name === name && holds(segment, address));
    return {
      pointer,
      constantAt: (address) => (isIn("RODATA", address) ? this.peek(address, ANY_BANK) : undefined),
      instruction: (address, from) => this.instruction(address, from.bank),
      isVector: ({ address }) => isIn("DATA", address),
      promise: (address, from, y) => this.promise(address, from, y),
    };
  }

  private promise(
    address: number,
    from: CodeAddress,
    y?: number,
  ): Effect | "unreadable" | undefined {
    const here = this.segmentsAt(from);
    const isNear = here.some((segment) => holds(segment, address));
    const code = { address, bank: isNear ? from.bank : this.driver.machine.bankAt(address) };
    if (this.isFirmware(code)) return { popped: 0, passesOn: true };
    // Which bank or overlay will be there by the time of the call is not known.
    if (!isNear && (code.bank !== ANY_BANK || this.segmentsAt(code).length !== 1)) {
      return "unreadable";
    }
    const callee = this.functionAt(code);
    if (callee?.address !== address) return undefined;
    const { variadic, parameterBytes, pushed } = callee;
    if (variadic) return y === undefined ? "unreadable" : { popped: y };
    // With parameters but no push, it is `cdecl`, or else the optimiser has left them in registers.
    const isPlain = parameterBytes === 0 || (parameterBytes !== undefined && pushed > 0);
    return isPlain ? { popped: parameterBytes - pushed } : undefined;
  }
}
