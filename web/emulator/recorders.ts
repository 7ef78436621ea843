/**
 * Picks out what is to be recorded of a running machine. An X16 program starts and pauses the
 * recorders through x16emu's registers. They belong to the host, so they are no part of the state.
 */

import { isSameBytes } from "./bytes.ts";
import type { Frame } from "./frames.ts";
import type { Machine } from "./machine.ts";
import { dumpOf } from "./x16/dump.ts";

/** In the order of the numbers by which a program asks for them. */
export const WAV_STARTS = ["wait", "now", "auto"] as const;
export const GIF_STARTS = ["wait", "once", "now"] as const;
type WavStart = (typeof WAV_STARTS)[number];
type GifStart = (typeof GIF_STARTS)[number];

/** The time that a single frame is given, which is the least that a GIF can. */
const SNAPSHOT_SECONDS = 0.02;

export interface RecorderSettings {
  /** With "all", the program has no say. */
  wav?: WavStart | "all";
  gif?: GifStart | "all";
  /** The letters of a dump's parts. */
  dump?: string;
}

/** What has been recorded since the last take. */
export interface Take {
  sampleRate: number;
  /** 16-bit stereo. */
  sound?: Uint8Array;
  /** How long a frame that was recorded lasts, and the frame if it differs from the one before. */
  frameSeconds?: number;
  frame?: Frame;
  dump?: Uint8Array;
  /** The drive's files that the program has read, if there are new ones. No recording may replace one. */
  filesRead?: string[];
}

export class Recorders {
  private wav: RecorderSettings["wav"];
  /** Sound is taken a frame at a time, so a pause counts from the end of its frame. */
  private isPausing = false;
  private gif: RecorderSettings["gif"];
  private lastFrame: number;
  private lastPixels: Uint8Array | undefined;
  private dumpedAt: number | undefined;
  private filesTold = 0;

  constructor(
    private readonly machine: Machine,
    private readonly settings: RecorderSettings,
  ) {
    this.wav = settings.wav;
    this.gif = settings.gif;
    this.lastFrame = machine.peekFrame().number;
    machine.board.onRecord = (recorder, command): void => {
      if (recorder === "wav") this.commandWav(WAV_STARTS.at(command));
      else if (this.gif && this.gif !== "all") this.gif = GIF_STARTS.at(command) ?? this.gif;
    };
  }

  /** Call it at least once a frame. */
  take(): Take {
    const { sampleRate } = this.machine.description;
    return {
      sampleRate,
      sound: this.takeSound(),
      ...this.takeFrame(),
      dump: this.takeDump(),
      filesRead: this.takeFilesRead(),
    };
  }

  private commandWav(command: WavStart | undefined): void {
    if (command === undefined || this.wav === undefined || this.wav === "all") return;
    this.isPausing = command === "wait";
    if (!this.isPausing) this.wav = command;
  }

  private takeSound(): Uint8Array | undefined {
    let samples = this.machine.borrowAudio();
    const first = this.wav === "auto" ? samples.findIndex((sample) => sample !== 0) : -1;
    if (first >= 0) {
      this.wav = "now";
      // A pair starts with its left sample.
      samples = samples.subarray(first & ~1);
    }
    const isOn = this.wav === "now" || this.wav === "all";
    if (this.isPausing) this.wav = "wait";
    return isOn ? new Uint8Array(samples.slice().buffer) : undefined;
  }

  private takeFrame(): Pick<Take, "frame" | "frameSeconds"> {
    if (this.gif === undefined) return {};
    const frame = this.machine.peekFrame();
    const isNew = frame.number !== this.lastFrame;
    this.lastFrame = frame.number;
    if (!isNew || this.gif === "wait") return {};
    const frameSeconds =
      this.gif === "once" ? SNAPSHOT_SECONDS : 1 / this.machine.description.frameRate;
    if (this.gif === "once") this.gif = "wait";
    if (isSameBytes(frame.pixels, this.lastPixels)) return { frameSeconds };
    this.lastPixels = frame.pixels.slice();
    return { frameSeconds, frame: { ...frame, pixels: this.lastPixels } };
  }

  private takeDump(): Uint8Array | undefined {
    const { machine, settings } = this;
    if (settings.dump === undefined || this.dumpedAt === machine.cycles) return undefined;
    this.dumpedAt = machine.cycles;
    return dumpOf(machine, settings.dump);
  }

  private takeFilesRead(): string[] | undefined {
    const { filesRead } = this.machine.board;
    if (!filesRead || filesRead.size === this.filesTold) return undefined;
    this.filesTold = filesRead.size;
    return [...filesRead];
  }
}
