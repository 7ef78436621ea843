import { EditedRegister } from "../../abi/checks.ts";
import { type CoreFields, Halt } from "../../abi/core.ts";
import { AudioReader } from "./audio-ring.ts";
import type { Board, MachineDescription, Storable } from "./board.ts";
import { Checker } from "./checker.ts";
import { type Core, Stop } from "./core.ts";
import { InputError } from "./errors.ts";
import type { MachineEvent, RegisterName } from "./events.ts";
import { type Frame, FrameReader } from "./frames.ts";
import type { Setup } from "./setup.ts";
import type { StateMap, Struct } from "./state-map.ts";

/** The CPU's registers. `p` holds the flags. */
export type Registers = Record<RegisterName, number>;

/** A machine at one instant. It is good only for the build and the setup that made it. */
export interface Snapshot {
  memory: Uint8Array;
  host: Storable;
  /** @internal The board's, so that a machine restored from this saves the same files. */
  filesRead?: readonly string[];
  /** @internal The checks' memory, if they were on. */
  checks?: Uint8Array;
}

/** @internal All that history must see of what is done to a machine. */
export interface Operations {
  run(untilCycle: number, watched: boolean, quietly: boolean): number;
  send(event: MachineEvent): void;
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
}

/** Later than any run. */
const FOREVER = Number.MAX_SAFE_INTEGER;

/**
 * Advanced: one running machine of either kind. It is deterministic: all that varies comes through
 * `send`. If it has a history, that records its methods, but not changes to `state`, `core` or `board`.
 */
export class Machine<B extends Board = Board> {
  readonly state: StateMap;
  readonly frameReader: FrameReader;
  /** The CPU's state, live. Change it through `send`, so that history sees the change. */
  readonly cpu: Readonly<Struct<RegisterName | "cycle" | "halt">>;
  /** @internal */
  readonly checker: Checker;
  /** @internal The operations themselves, which a timeline calls once it has taken note. */
  readonly unrecorded: Operations = {
    run: (untilCycle, watched, quietly) =>
      quietly ? this.runMuted(untilCycle, watched) : this.runAloud(untilCycle, watched),
    send: (event) => this.apply(event),
    snapshot: () => this.copyState(),
    restore: (snapshot) => this.replaceState(snapshot),
  };
  /** @internal What the methods below go through. A timeline puts its own here. */
  operations: Operations = this.unrecorded;
  private readonly writableCpu: Struct<RegisterName | "cycle" | "halt">;
  private readonly frameCount: Struct<CoreFields["FrameCount"]>;
  private readonly audioReader: AudioReader;

  constructor(
    readonly setup: Setup,
    readonly core: Core,
    readonly board: B,
  ) {
    this.state = core.mapState();
    this.cpu = this.writableCpu = this.state.struct<CoreFields["CpuState"]>("cpu");
    this.checker = new Checker(core, this.cpu);
    this.frameCount = this.state.struct("frames");
    this.frameReader = new FrameReader(core.memory.buffer, core.exports.frameExchange());
    this.audioReader = new AudioReader(core.memory.buffer, core.exports.audioRing());
  }

  get description(): MachineDescription {
    return this.board.description;
  }

  /** CPU cycles since power-on. */
  get cycles(): number {
    return this.cpu.cycle;
  }

  /** Frames finished since power-on. */
  get frames(): number {
    return this.frameCount.count;
  }

  get registers(): Registers {
    const { pc, a, x, y, sp, p } = this.cpu;
    return { pc, a, x, y, sp, p };
  }

  /** Whether the CPU has stopped for good, by STP or a jam. The picture and sound go on. */
  get crashed(): boolean {
    return this.cpu.halt === Halt.Stopped;
  }

  /**
   * Runs to the end of the frame, or to the first instruction boundary at or after `untilCycle`
   * if that is sooner. Returns `Stop` bits. `watched` puts the debugger's probe on the CPU.
   */
  run(untilCycle: number = FOREVER, watched: boolean = false): number {
    return this.operations.run(untilCycle, watched, false);
  }

  /** As `run`, but no frame reaches the screen, no sound the speaker and no text the console. */
  runQuietly(untilCycle: number, watched: boolean): number {
    return this.operations.run(untilCycle, watched, true);
  }

  runFrame(): number {
    return this.run();
  }

  /** Runs `count` frames, or until the program exits. Returns the last `Stop` bits. */
  runFrames(count: number): number {
    let stop = 0;
    for (let i = 0; i < count && !(stop & Stop.Exit); i++) stop = this.run();
    return stop;
  }

  /** Applies an event at the current cycle. */
  send(event: MachineEvent): void {
    this.operations.send(event);
  }

  /** A byte of a memory space, with no side effect. */
  peek(address: number, space: string = "cpu"): number {
    return this.core.exports.peek(this.spaceNumber(space, address, 1), address);
  }

  read(address: number, length: number, space: string = "cpu"): Uint8Array {
    const number = this.spaceNumber(space, address, length);
    return Uint8Array.from({ length }, (_, i) => this.core.exports.peek(number, address + i));
  }

  write(address: number, bytes: Iterable<number>, space: string = "cpu"): void {
    this.send({ type: "poke", space, address, bytes: [...bytes] });
  }

  /** The bank now mapped at a CPU address, or -1 where nothing is banked. */
  bankAt(address: number): number {
    return this.core.exports.bankAt(address);
  }

  /** The last finished frame. */
  frame(): Frame {
    return this.frameReader.latest();
  }

  /** @internal As `frame`, for a caller that leaves the pixels as they are. Later frames can reuse them. */
  peekFrame(): Frame {
    return this.frameReader.peekLatest();
  }

  /** The sound made since the last call: left and right in turn. Call it after each frame. */
  takeAudio(): Int16Array {
    return this.audioReader.take();
  }

  /** @internal As `takeAudio`, with no copy made: the samples are good until the next run. */
  borrowAudio(): Int16Array {
    return this.audioReader.borrow();
  }

  snapshot(): Snapshot {
    return this.operations.snapshot();
  }

  /**
   * Frames and sound are output, not state: the picture is right again after a whole frame.
   * History keeps what led up to the snapshot if it still holds that, and otherwise begins here.
   */
  restore(snapshot: Snapshot): void {
    this.operations.restore(snapshot);
  }

  private runCore(untilCycle: number, watched: boolean): number {
    const { exports } = this.core;
    this.checker.noteChange();
    return watched ? exports.runWatched(untilCycle) : exports.run(untilCycle);
  }

  private runAloud(untilCycle: number, watched: boolean): number {
    const stop = this.runCore(untilCycle, watched);
    this.core.exports.publishAudio();
    return stop;
  }

  private runMuted(untilCycle: number, watched: boolean): number {
    this.frameReader.hold(true);
    this.board.muted = true;
    const stop = this.runCore(untilCycle, watched);
    this.board.muted = false;
    this.frameReader.hold(false);
    this.audioReader.retract();
    return stop;
  }

  private apply(event: MachineEvent): void {
    const isBeforeHistory = this.cycles === 0 && this.operations === this.unrecorded;
    if (!isBeforeHistory) this.checker.noteChange();
    else if (event.type === "poke") this.checker.notePokeBeforeHistory();
    if (event.type === "register") {
      this.setRegister(event.name, event.value);
    } else if (event.type === "poke") {
      const space = this.spaceNumber(event.space, event.address, event.bytes.length);
      event.bytes.forEach((byte, i) =>
        this.core.exports.poke(space, event.address + i, byte & 0xff),
      );
    } else {
      this.board.apply(event);
    }
  }

  private setRegister(name: RegisterName, value: number): void {
    const { exports } = this.core;
    if (name === "sp") exports.markStackPointer();
    this.writableCpu[name] = value;
    if (name === "sp") exports.markStackPointer();
    exports.didSetRegister(EditedRegister[name]);
  }

  private copyState(): Snapshot {
    const { state, board } = this;
    const filesRead = [...(board.filesRead ?? [])];
    const snapshot = { memory: state.region.slice(), host: board.capture(), filesRead };
    const checks = this.checker.memory?.slice();
    return checks ? { ...snapshot, checks } : snapshot;
  }

  private replaceState(snapshot: Snapshot): void {
    this.state.region.set(snapshot.memory);
    this.core.exports.refresh();
    this.board.restore(snapshot.host);
    this.checker.restore(snapshot.checks);
    for (const path of snapshot.filesRead ?? []) this.board.filesRead?.add(path);
  }

  private spaceNumber(name: string, address: number, length: number): number {
    const { spaces } = this.description;
    const found = spaces.find((space) => space.name === name);
    if (!found) {
      const known = spaces.map((space) => space.name).join(", ");
      throw new InputError(`there is no memory space "${name}"; this machine has ${known}`);
    }
    if (!Number.isInteger(address) || address < 0 || address + length > found.size) {
      const last = (found.size - 1).toString(16).toUpperCase();
      throw new InputError(`that address lies outside ${name}, which ends at $${last}`);
    }
    return found.number;
  }
}
