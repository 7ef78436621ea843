/** The files that a headless command writes. */

import { InputError } from "../../web/emulator/errors.ts";
import { replayOf, type SavedState, stateOf } from "../../web/emulator/formats/saved-state.ts";
import { encodePng, rawPicture, screenPicture } from "../../web/emulator/picture.ts";
import { Recorders } from "../../web/emulator/recorders.ts";
import type { Timeline } from "../../web/emulator/timeline/index.ts";
import type { CoverageRun } from "../common/coverage.ts";
import type { OutputKind } from "../common/inputs.ts";
import type { OpenedMachine } from "../common/open-machine.ts";
import { checkOutput, writeOutput } from "../common/output-file.ts";
import { complain, reporting } from "../common/standard-streams.ts";
import { describeUnread, stateFile } from "../common/state-file.ts";
import { recorderSettings, type RecordingOptions, Recordings } from "./recording/index.ts";

export interface OutputOptions extends RecordingOptions {
  screenshot?: string;
  raw?: boolean;
  saveState?: string;
  saveReplay?: string;
  omitUnread?: boolean;
  coverage?: string;
}

export class RunOutputs {
  private readonly recorders: Recorders;
  private readonly recordings: Recordings;
  private readonly wanted: { kind: OutputKind; path: string }[];

  /** Finds a mistaken path before a long run, rather than after it. */
  constructor(
    private readonly opened: OpenedMachine,
    private readonly options: OutputOptions,
    /** The run's own files, beyond the machine's. */
    private readonly others: readonly string[],
    private readonly coverage?: CoverageRun,
  ) {
    const { saveState: state, saveReplay: replay, screenshot } = options;
    // The most precious first, in case the disk fills.
    const given = Object.entries({ state, replay, screenshot, coverage: options.coverage });
    this.wanted = given.flatMap(([kind, path]) => (path ? { kind: kind as OutputKind, path } : []));
    for (const { kind, path } of this.wanted) checkOutput(path, this.inUse(kind));
    this.recorders = new Recorders(opened.machine, recorderSettings(options));
    this.recordings = new Recordings(options, (kind) => this.inUse(kind));
  }

  get isEmpty(): boolean {
    return this.wanted.length === 0 && this.recordings.isEmpty;
  }

  /** Call it at least once a frame. */
  record(): void {
    this.recordings.add(this.recorders.take());
  }

  /** Writes all that it can, and reports the rest. Returns whether all were written. */
  write(timeline?: Timeline): boolean {
    const written = this.wanted.map(({ kind, path }) =>
      reporting(() => this.writeOne(kind, path, timeline)),
    );
    this.record();
    return this.recordings.finish() && written.every(Boolean);
  }

  private inUse(kind: OutputKind): string[] {
    const place = this.wanted.findIndex((other) => other.kind === kind);
    const earlier = place < 0 ? this.wanted : this.wanted.slice(0, place);
    return [...this.opened.filesInUse(kind), ...this.others, ...earlier.map(({ path }) => path)];
  }

  private writeOne(kind: OutputKind, path: string, timeline: Timeline | undefined): void {
    const { machine, name } = this.opened;
    if (kind === "coverage") return this.writeCoverage(path);
    const frame = machine.peekFrame();
    const isRaw = kind === "screenshot" && this.options.raw;
    const png =
      frame.number > 0 ? encodePng((isRaw ? rawPicture : screenPicture)(frame)) : undefined;
    if (kind === "screenshot") {
      if (!png) throw new InputError(`${path}: no frame was finished, so there is no picture`);
      return writeOutput(path, png, this.inUse(kind));
    }
    const label = { name, thumbnail: png };
    const state =
      kind === "state" ? stateOf(machine, label) : replayOf(machine, timeline!.recording(), label);
    this.writeState(kind, path, state);
  }

  private writeCoverage(path: string): void {
    const { lines, branches, functions } = this.coverage!.write(path, this.inUse("coverage"));
    const shares = Object.entries({ lines, branches, functions })
      .filter(([, { found }]) => found > 0)
      .map(([name, { hit, found }]) => `${hit} of ${found} ${name}`);
    complain(`${path}: covered ${shares.join(", ")} by frame ${this.opened.machine.frames}`);
  }

  private writeState(kind: OutputKind, path: string, state: SavedState): void {
    const { omitUnread } = this.options;
    const { data, unread } = stateFile(state, omitUnread);
    writeOutput(path, data, this.inUse(kind));
    if (unread.length === 0) return;
    if (omitUnread) complain(`${path}: left out ${describeUnread(unread)}`);
    else complain(`${path}: holds ${describeUnread(unread)}; --omit-unread leaves such files out`);
  }
}
