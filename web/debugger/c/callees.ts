/** What it takes to call one of a cc65 program's functions from outside. */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";
import type { Range } from "../language/expression.ts";
import { addressText, type Names } from "../names.ts";
import { type CodeAddress, cpuPlace } from "../place.ts";
import { sizeOf, type ValueType } from "../values/types.ts";
import { whyUnsized } from "./declarations/types.ts";
import type { Directory } from "./directory.ts";
import { type CFunction, type CProgram, REGBANK, type Stretch } from "./program.ts";
import { readPrototype } from "./prototype.ts";
import type { Image } from "./stack/image.ts";
import type { Signature } from "./unit.ts";

export interface Callee extends Signature {
  name: string;
  code: CodeAddress;
  /** With `fastcall` the last argument goes in A, X and `sreg`. All others go on C's stack. */
  convention: "fastcall" | "cdecl";
}

const RUNTIME_SIZE = REGBANK.offset + REGBANK.size;
const REGISTER_SIZES = [1, 2, 4];

export class Callees {
  constructor(
    private readonly program: CProgram,
    private readonly directory: Directory,
    private readonly image: Image,
    private readonly names: Names,
  ) {}

  /** The address of the C stack's pointer. Where no code shows it, it is known by the runtime being linked last. */
  get stackPointer(): number | undefined {
    const zeroPage = this.program.segments.find(
      ({ name, size }) => name === "ZEROPAGE" && size >= RUNTIME_SIZE,
    );
    return (
      this.image.runtime?.pointer ?? (zeroPage && zeroPage.address + zeroPage.size - RUNTIME_SIZE)
    );
  }

  /** What a call may change although no variable of the caller's does: the runtime's zero page, and locals made by `-Cl`. */
  get temporaries(): Pick<Range, "space" | "address" | "bank" | "length">[] {
    const { stackPointer: address } = this;
    const runtime: Stretch[] = address === undefined ? [] : [{ address, size: RUNTIME_SIZE }];
    const locals = this.directory.functions
      .flatMap(({ locals }) => locals)
      .flatMap(({ role, home }) => (role === "local" && home.in === "data" ? home.at : []));
    return [...runtime, ...locals].map((at) => ({
      ...cpuPlace(at.address, this.image.locate(at).bank),
      length: at.size,
    }));
  }

  /** How far down from `top` the stack can go before it meets the program's code or variables. */
  stackFloor(top: number): number {
    const ends = this.program.segments.map(({ address, size }) => address + size);
    return Math.max(0, ...ends.filter((end) => end <= top));
  }

  /** `text` is a function's name, `file::name`, or a whole prototype. */
  locate(text: string): CodeAddress {
    const name = text.includes("(") ? this.read(text).name : text;
    const subject = this.defined(name);
    return subject ? this.image.locate(subject) : this.linkedCode(name);
  }

  /** Unlike `locate`, it needs the function to be in memory. */
  find(text: string): Callee {
    const given = text.includes("(") ? this.read(text) : undefined;
    const name = given?.name ?? text;
    const subject = this.defined(name);
    const code = this.locate(name);
    if (subject && !this.image.isLoaded(subject, code.bank))
      throw new InputError(
        `${name} is not at ${addressText(code)} now: run until the program has loaded it`,
      );
    const signature = given?.signature ?? subject?.signature ?? this.declared(name);
    const { result, parameters } = signature;
    for (const type of [result, ...parameters.map(({ type }) => type)]) {
      if (type.kind === "unknown")
        throw new InputError(
          `${name} cannot be called, since the type ${type.name} is not known: ${whyUnsized(type)}`,
        );
    }
    const convention = this.conventionOf(signature, code, subject);
    if (result.kind !== "void") checkFitsRegisters(name, result);
    const last = convention === "fastcall" && parameters.at(-1);
    if (last) checkFitsRegisters(name, last.type, subject?.pushed);
    return { ...signature, name, code, convention };
  }

  private read(prototype: string): ReturnType<typeof readPrototype> {
    return readPrototype(prototype, (name) => this.directory.type(name));
  }

  private defined(name: string): CFunction | undefined {
    const found = this.directory.functionsCalled(name);
    if (found.length <= 1) return found.at(0);
    const choices = found.map((subject) => this.directory.nameOf(subject));
    throw new InputError(`${quote(name)} could be ${choices.join(" or ")}`);
  }

  private declared(name: string): Signature {
    const signature = this.directory.prototype(name);
    if (signature) return signature;
    throw new InputError(
      `the program's sources give no prototype of ${name}: give that in place of its name, as in "int ${name}(char *, long)"`,
    );
  }

  /** That of a function in assembly or in a library. */
  private linkedCode(name: string): CodeAddress {
    if (this.directory.globals.has(name))
      throw new InputError(`${name} is a variable, not a function`);
    if (this.names.isProgramsSymbol(`_${name}`)) return this.names.codeAddress(`_${name}`);
    for (const site of this.program.librarySites.get(name) ?? []) {
      const { mnemonic, mode, operand } = this.image.instruction(
        site.address,
        this.image.locate(site).bank,
      );
      if (mode === "abs" && ["jsr", "jmp"].includes(mnemonic)) return this.names.mapped(operand);
    }
    const hint = this.directory.prototype(name)
      ? ": it is declared, but the linker takes from a library only what the program calls"
      : name.startsWith("_")
        ? ": in C its name has no underscore"
        : "";
    throw new InputError(`the program has no C function ${quote(name)}${hint}`);
  }

  /** `--all-cdecl` leaves no mark in the source or the debug file, so the code is asked. */
  private conventionOf(
    { parameters, variadic, convention }: Signature,
    code: CodeAddress,
    subject: CFunction | undefined,
  ): Callee["convention"] {
    if (variadic || parameters.length === 0) return "cdecl";
    if (subject?.pushed) return "fastcall";
    if (convention) return convention;
    const sizes = parameters.map(({ type }) => sizeOf(type)!);
    const total = sizes.reduce((sum, size) => sum + size);
    const popped = this.image.runtime?.explorer.effectOf(code.address, code)?.popped;
    if (popped === total) return "cdecl";
    if (popped === total - sizes.at(-1)!) return "fastcall";
    return subject || this.isAllCdecl ? "cdecl" : "fastcall";
  }

  private get isAllCdecl(): boolean {
    const telling = this.directory.functions.filter(
      ({ name, signature, variadic }) =>
        name !== "main" && !variadic && !signature?.convention && signature?.parameters.length,
    );
    return telling.length > 0 && telling.every(({ pushed }) => pushed === 0);
  }
}

/** cc65 2.19 takes two bytes from the registers for a struct of any size, which then wrecks its stack. */
function checkFitsRegisters(name: string, type: ValueType, pushed?: number): void {
  const size = sizeOf(type)!;
  if (!REGISTER_SIZES.includes(size) || (pushed && pushed !== size))
    throw new InputError(
      `${name} cannot be called, since cc65 does not pass its ${type.name} rightly by value: use a pointer`,
    );
}
