/** Loads a machine's WASM module. Every core has the exports below. */

import type { HostImports } from "../../abi/core.ts";
import { MEMORY_PAGES } from "../../abi/memory.ts";
import type { Assets } from "./assets.ts";
import { type Block, checkLayout, StateMap } from "./state-map.ts";
import { readStructLayouts, type StructLayouts } from "./struct-layouts.ts";

export interface CoreExports {
  /** Sets one of the machine's own options, such as its RAM size or mapper, before `powerOn`. */
  configure(option: number, value: number): void;
  /** Where the host puts ROM images. The X16's lie outside the state, and the 2600's inside. */
  imageBuffer(): number;
  powerOn(seed: number): void;
  /** Names every block of state through the `describeBlock` import. */
  describeState(): void;
  /**
   * The bounds within which every block must lie.
   * @internal
   */
  STATE_START: WebAssembly.Global;
  /** @internal */
  STATE_END: WebAssembly.Global;
  /**
   * Works out the `@derived` fields, after the host has loaded the others from a file.
   * @internal
   */
  rebuild(): void;
  /** Rebuilds all caches after the host has replaced the state. */
  refresh(): void;

  /**
   * Runs to the first instruction boundary at or after a cycle, or to a `Stop`, and returns the
   * `Stop` bits. Every chip is then up to date.
   */
  run(untilCycle: number): number;
  /** The same, with the debugger's probe on the CPU. */
  runWatched(untilCycle: number): number;
  /** Moves one of the machine's own controls, at the current cycle. */
  input(control: number, value: number): void;

  /** `space` is the core's number for one of the description's `spaces`. There are no side effects. */
  peek(space: number, address: number): number;
  poke(space: number, address: number, value: number): void;
  /** The bank now mapped at a CPU address, or -1 where nothing is banked. */
  bankAt(address: number): number;

  /** @internal While this is on, every run goes through the checks. */
  setChecking(on: boolean): void;
  /** @internal Sets the checks' memory as if they began at this instant. */
  startChecks(): void;
  /** @internal Tells the checks that the host has given an `EditedRegister` a value. */
  didSetRegister(register: number): void;
  /** @internal As `describeState`, for the checks' memory, whose bounds follow. */
  describeChecks(): void;
  /** @internal */
  CHECKS_START: WebAssembly.Global;
  /** @internal */
  CHECKS_END: WebAssembly.Global;

  /** @internal Counts the instructions that start at or after a cycle. */
  coverFrom(cycle: number): void;

  /** @internal From now on, every run marks the addresses that it runs, reads and writes. */
  startFootprints(): void;
  /** @internal Takes the marks made since the last call. Returns where they lie, at a bit each. */
  collectFootprint(): number;
  /** @internal Call this before and after setting the stack pointer. */
  markStackPointer(): void;

  /** @internal While this is on, runs need make no picture or sound. Restore a snapshot after them. */
  setUnseen(on: boolean): void;

  frameExchange(): number;
  audioRing(): number;
  publishAudio(): void;
}

export { Stop } from "../../abi/core.ts";

/** `WebAssembly.Memory`, which TypeScript declares only in the browser's libraries, not in Node's. */
export type CoreMemory = typeof globalThis extends {
  WebAssembly: { Memory: { prototype: infer M } };
}
  ? M
  : { readonly buffer: ArrayBuffer; grow(pages: number): number };

export function createCoreMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES, shared: true });
}

export class Core<Exports extends Pick<CoreExports, "describeState"> = CoreExports> {
  readonly exports: Exports;
  readonly bytes: Uint8Array;
  /** Answers the core's `callHost` import. */
  serve: (service: number, argument: number) => number = () => 0;
  /** @internal Answers the import of this name, which the core calls only while coverage is on. */
  identifyCode: (place: number) => number = () => 0;
  private readonly layouts: StructLayouts;
  private blocks: Block[] = [];

  /** @internal `memory` must hold only zeros. */
  constructor(
    module: WebAssembly.Module,
    readonly memory: CoreMemory = createCoreMemory(),
  ) {
    this.bytes = new Uint8Array(memory.buffer);
    this.layouts = readStructLayouts(module);
    const host: HostImports = {
      describeBlock: this.describeBlock.bind(this),
      callHost: (service: number, argument: number): number => this.serve(service, argument),
      identifyCode: (place: number): number => this.identifyCode(place),
    };
    const instance = new WebAssembly.Instance(module, { env: { memory }, host: { ...host } });
    this.exports = instance.exports as unknown as Exports;
  }

  /** The names of the state, whose extent depends on how the core is configured. */
  mapState(): StateMap {
    const { describeState, STATE_START, STATE_END } = this.exports as unknown as CoreExports;
    return this.map(describeState, STATE_START.value, STATE_END.value);
  }

  /** @internal The same for the checks' memory. */
  mapChecks(): StateMap {
    const { describeChecks, CHECKS_START, CHECKS_END } = this.exports as unknown as CoreExports;
    return this.map(describeChecks, CHECKS_START.value, CHECKS_END.value);
  }

  private map(describe: () => void, start: number, end: number): StateMap {
    this.blocks = [];
    describe();
    checkLayout(this.blocks, start, end);
    return new StateMap(this.memory.buffer, this.blocks, this.layouts);
  }

  private describeBlock(
    name: number,
    kind: number,
    struct: number,
    address: number,
    size: number,
    count: number,
    defaults: number,
  ): void {
    this.blocks.push({
      name: this.stringAt(name),
      kind: this.stringAt(kind) as Block["kind"],
      struct: struct ? this.stringAt(struct) : undefined,
      address,
      size,
      count,
      defaults: defaults
        ? this.bytes.slice(defaults, defaults + (struct ? size : count))
        : undefined,
    });
  }

  /** An AssemblyScript string is UTF-16, with its length in bytes just before it. */
  private stringAt(address: number): string {
    const [byteLength] = new Uint32Array(this.memory.buffer, address - 4, 1);
    return String.fromCharCode(...new Uint16Array(this.memory.buffer, address, byteLength / 2));
  }
}

const modules = new Map<string, WebAssembly.Module>();

export async function compileCore(name: string, assets: Assets): Promise<WebAssembly.Module> {
  let module = modules.get(name);
  if (!module) {
    module = await WebAssembly.compile((await assets(`build/${name}.wasm`)) as BufferSource);
    modules.set(name, module);
  }
  return module;
}
