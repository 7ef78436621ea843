/** The files that are recorded while a machine runs, whether here or in the app. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../../../web/emulator/errors.ts";
import {
  GIF_STARTS,
  type RecorderSettings,
  type Take,
  WAV_STARTS,
} from "../../../web/emulator/recorders.ts";
import { DUMP_PARTS } from "../../../web/emulator/x16/dump.ts";
import { onDisk } from "../../common/files.ts";
import type { FilesInUse, OutputKind } from "../../common/inputs.ts";
import { writeNewFile } from "../../common/new-file.ts";
import { checkOutput, writeOutput } from "../../common/output-file.ts";
import { complain, reporting } from "../../common/standard-streams.ts";
import { GifRecording } from "./gif.ts";
import type { Recording } from "./spool.ts";
import { WavRecording } from "./wav.ts";

export interface RecordingOptions {
  wav?: string;
  wavStart?: (typeof WAV_STARTS)[number];
  gif?: string;
  gifStart?: (typeof GIF_STARTS)[number];
  dump?: string;
}

export function addRecordingOptions(command: Command): Command {
  return command
    .option("--wav <file>", "all the audio")
    .addOption(
      new Option("--wav-start <when>", "let the program start and pause that, at $9FB6").choices(
        WAV_STARTS,
      ),
    )
    .option("--gif <file>", "all the video")
    .addOption(
      new Option("--gif-start <when>", "let the program start and pause that, at $9FB5").choices(
        GIF_STARTS,
      ),
    )
    .option("--dump <parts>", "at a jump to $FFFF, write these of CRBV to dump.bin", dumpLetters);
}

function dumpLetters(text: string): string {
  const letters = text.toUpperCase();
  if (letters === "" || ![...letters].every((letter) => letter in DUMP_PARTS))
    throw new InvalidArgumentError(
      "Its letters are C (CPU), R (RAM), B (banked RAM) and V (VRAM).",
    );
  return letters;
}

export function recorderSettings(options: RecordingOptions): RecorderSettings {
  const { wav, wavStart, gif, gifStart, dump } = options;
  if (wavStart && !wav) throw new InputError("--wav-start needs --wav to go with it");
  if (gifStart && !gif) throw new InputError("--gif-start needs --gif to go with it");
  return {
    wav: wav ? (wavStart ?? "all") : undefined,
    gif: gif ? (gifStart ?? "all") : undefined,
    dump,
  };
}

const RECORDINGS = { wav: WavRecording, gif: GifRecording };

export class Recordings {
  private readonly files: { kind: OutputKind; path: string; recording: Recording }[] = [];
  private hasDumped = false;
  private isComplete = true;

  /** Finds a mistaken path before a long run, rather than after it. */
  constructor(
    private readonly options: RecordingOptions,
    private readonly inUse: FilesInUse,
  ) {
    for (const kind of ["wav", "gif"] as const) {
      const path = options[kind];
      if (!path) continue;
      checkOutput(path, [...inUse(kind), ...this.files.map((earlier) => earlier.path)]);
      this.files.push({ kind, path, recording: new RECORDINGS[kind](path) });
    }
  }

  get isEmpty(): boolean {
    return this.files.length === 0 && !this.options.dump;
  }

  add(take: Take): void {
    for (const { recording } of this.files) recording.add(take);
    const { dump } = take;
    if (!dump || !this.options.dump) return;
    this.hasDumped = true;
    this.attempt(() => writeDump(dump));
  }

  /** Writes all that there is so far, and reports what fails. */
  write(): void {
    for (const { kind, path, recording } of this.files.filter((file) => !file.recording.lack))
      this.attempt(() => writeOutput(path, (to) => recording.writeTo(to), this.inUse(kind)));
  }

  /** Writes for the last time, and tells of what there was nothing for. Returns whether nothing failed. */
  finish(): boolean {
    this.write();
    for (const { path, recording } of this.files) {
      recording.spool.close();
      if (recording.lack) complain(`${path}: not written, as ${recording.lack}`);
    }
    if (this.options.dump && !this.hasDumped)
      complain("nothing was dumped, as the program did not jump to $FFFF");
    return this.isComplete;
  }

  private attempt(action: () => void): void {
    if (!reporting(action)) this.isComplete = false;
  }
}

/** As in x16emu, it takes the first free name of dump.bin, dump-1.bin and so on. */
function writeDump(data: Uint8Array): void {
  for (let n = 0; ; n++) {
    const path = n === 0 ? "dump.bin" : `dump-${n}.bin`;
    if (onDisk(path, () => writeIfFree(path, data)))
      return complain(`${path}: made, to hold the machine as the program left it`);
  }
}

/** To look first would leave a gap, in which another run could take the name. */
function writeIfFree(path: string, data: Uint8Array): boolean {
  try {
    writeNewFile(path, data);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
