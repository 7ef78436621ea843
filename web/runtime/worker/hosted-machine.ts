/** One machine, from its start until another takes its place, with its history and its input. */

import { Stop } from "../../emulator/core.ts";
import { crashAddress } from "../../emulator/crash.ts";
import { createMachine } from "../../emulator/create-machine.ts";
import { InputError } from "../../emulator/errors.ts";
import type { InputEvent } from "../../emulator/events.ts";
import { resume } from "../../emulator/formats/saved-state.ts";
import { imageOf } from "../../emulator/kept-memory.ts";
import type { Machine } from "../../emulator/machine.ts";
import { definitionOf } from "../../emulator/machines.ts";
import { PlayerInput } from "../../emulator/play/player-input.ts";
import { setSwitches } from "../../emulator/play/switches.ts";
import { Timeline } from "../../emulator/timeline/index.ts";
import { siteAssets } from "../assets.ts";
import { memoryIdOf } from "../keeping/pages.ts";
import type { InStep } from "../keeping/written.ts";
import { driveIdOf, type Program } from "../program.ts";
import type { Launch, Outputs, Remarks, Status, Tail } from "../protocol.ts";
import { SHARES_MEMORY } from "../sharing.ts";
import { RecentFrames } from "../video/recent-frames.ts";
import { Journal } from "./journal.ts";
import { MemoryInStep } from "./memory-in-step.ts";
import { fitWritten, X16Media } from "./x16-media.ts";

/** How far rewinding, the debugger and a replay reach back. Memory stops growing there. */
const HISTORY_SECONDS = 300;

export class HostedMachine {
  readonly program: Program;
  readonly timeline: Timeline;
  readonly media: X16Media | undefined;
  /** Each part that outlasts the machine, by what it is stored under. */
  readonly kept = new Map<string, InStep>();
  readonly input: PlayerInput;
  readonly journal: Journal;
  readonly remarks: Remarks;
  readonly recentFrames: RecentFrames | undefined;
  /** The cycle at which the machine switched itself off, if it has. */
  exitCycle: number | undefined;
  private replay: { startCycle: number; endCycle: number } | undefined;

  /** `memory` is that of a machine which is no longer needed. */
  static async start(launch: Launch, memory?: WebAssembly.Memory): Promise<HostedMachine> {
    const { program, state, rom } = launch;
    const machine = state
      ? await resume(state, siteAssets, { rom, memory })
      : await createMachine(program.setup, siteAssets, memory);
    return new HostedMachine(machine, launch);
  }

  private constructor(
    readonly machine: Machine,
    { program, state, tail, written, switches, isPlayed }: Launch,
  ) {
    const { board } = machine;
    this.program = program;
    if (definitionOf(machine.setup).racesTheBeam) this.recentFrames = new RecentFrames();
    const { keptMemories = [] } = board;
    const stored = written?.memories;
    if (!state) {
      if (board.media) fitWritten(board.media, written);
      for (const { kind, bytes } of keptMemories)
        bytes.set(imageOf(kind, stored?.[kind.name]?.pages));
      setSwitches(machine, switches);
    }
    this.timeline = new Timeline(machine, { maxSeconds: HISTORY_SECONDS });
    if (tail) this.runThrough(tail);
    this.media = board.media && new X16Media(this.timeline, board.media, written);
    if (this.media) this.kept.set(driveIdOf(program), this.media);
    const memories = keptMemories.map((memory) => {
      const { kind } = memory;
      const id = memoryIdOf(kind, driveIdOf(program));
      const inStep = new MemoryInStep(this.timeline, memory, program.id, stored?.[kind.name]);
      this.kept.set(id, inStep);
      return { id, kind, pages: inStep.differing() };
    });
    this.journal = new Journal(this.timeline, program);
    if (isPlayed) this.journal.notePlay(0);
    // An automatic save is often older than the drive, which is no news to the player.
    const isNews = state && !state.replay && !tail;
    this.remarks = {
      hint: board.hint,
      displaced: (isNews && this.media?.differing()) || [],
      displacedPages: memories.filter(({ pages }) => isNews && pages.length > 0),
    };
    this.input = new PlayerInput(machine, () => this.isLive);
    if (state) this.input.forget();
    if (state?.replay) {
      this.timeline.play(state.replay.events);
      this.replay = { startCycle: machine.cycles, endCycle: state.replay.endCycle };
    }
  }

  get outputs(): Outputs {
    const { description, core } = this.machine;
    return {
      description,
      memory: SHARES_MEMORY ? core.memory.buffer : undefined,
      audioRing: core.exports.audioRing(),
    };
  }

  get status(): Omit<Status, "paused" | "pace" | "speed" | "repeating"> {
    const { frames, board } = this.machine;
    const { fittings, switches } = board;
    return { frames, ending: this.ending, replayed: this.replayed, fittings, switches };
  }

  /** How much of a replay has been played. Until the player takes over, their input is ignored. */
  get replayed(): number | undefined {
    if (!this.replay) return undefined;
    const { startCycle, endCycle } = this.replay;
    const { cycles } = this.machine;
    return cycles >= endCycle ? 1 : (cycles - startCycle) / (endCycle - startCycle);
  }

  /** Whether what happens next is new, and comes from neither a replay nor history. */
  get isLive(): boolean {
    return !this.replay && !this.timeline.inPast && !this.timeline.searching;
  }

  /** Ask once after each frame. */
  hasJustWritten(): boolean {
    return [...this.kept.values()].some((part) => part.hasJustWritten());
  }

  get x16Media(): X16Media {
    if (!this.media) throw new InputError(`The ${this.machine.description.name} has no drive.`);
    return this.media;
  }

  /**
   * `phase` is how far through the coming frame the event came. Unless the machine is live, this
   * only notes where the controls are.
   */
  enqueue(event: InputEvent, phase: number): void {
    this.input.push(event, phase);
    if (this.isLive) this.journal.noteInput(event);
  }

  /** Ends a replay, or drops the future that was rewound over, so that play goes on from here. */
  takeOver(): void {
    this.replay = undefined;
    this.timeline.forgetFuture();
    this.input.forget();
    if (this.machine.cycles < (this.exitCycle ?? 0)) this.exitCycle = undefined;
  }

  private runThrough({ events, endCycle }: Tail): void {
    const { timeline, machine } = this;
    timeline.play(events);
    let stop = 0;
    while (machine.cycles < endCycle && !(stop & Stop.Exit)) stop = timeline.run(endCycle);
  }

  private get ending(): Status["ending"] {
    const { cycles, crashed, registers, board } = this.machine;
    if (this.exitCycle !== undefined && cycles >= this.exitCycle) {
      return { cause: "exited", pc: registers.pc };
    }
    if (!crashed) return undefined;
    return { cause: "crashed", pc: crashAddress(this.machine), fault: board.fault };
  }
}
