/**
 * Records the picture and sound, or the sound alone, with the browser's own encoders. Each part is
 * stored as it comes, so a recording outlasts its page.
 */

import { InputError } from "../../emulator/errors.ts";
import type { Emulator } from "../emulator.ts";
import { inBackground } from "../files/index.ts";
import { Errand } from "../keeping/errand.ts";
import { claim, unclaimed } from "../keeping/roll-call.ts";
import { keeping } from "../storage/database.ts";
import { randomName } from "../storage/name.ts";
import {
  deleteRecording,
  listRecordings,
  loadFootage,
  storeFootage,
} from "../storage/recordings.ts";
import type { RecordingLabel } from "../storage/schema.ts";

export type RecordingKind = "video" | "audio";

/** What has been recorded. It stays in storage until it is discarded. */
export interface Footage {
  name: string;
  toFile(): Promise<Uint8Array>;
  discard(): Promise<void>;
}

export interface Recording {
  setPaused(paused: boolean): void;
  finish(): Promise<Footage>;
}

/** Each browser writes only some of these. */
const FORMATS: Record<RecordingKind, [mimeType: string, extension: string][]> = {
  video: [
    ["video/webm;codecs=vp8,opus", "webm"],
    ["video/mp4", "mp4"],
  ],
  audio: [
    ["audio/ogg;codecs=opus", "ogg"],
    ["audio/webm;codecs=opus", "webm"],
    ["audio/mp4", "m4a"],
  ],
};
const BIT_RATES = { videoBitsPerSecond: 8_000_000, audioBitsPerSecond: 192_000 };
const PART_MILLISECONDS = 500;

/** `stem` is the file's name, but for its extension. */
export async function startRecording(
  kind: RecordingKind,
  stem: string,
  { display, speaker }: Emulator,
  complain: (error: unknown) => void,
): Promise<Recording> {
  const format = FORMATS[kind].find(([type]) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (!format) throw new InputError(`This browser cannot record ${kind}.`);
  const [mimeType, extension] = format;
  const label = { name: `${stem}.${extension}`, mimeType };
  const id = `recording:${randomName()}`;
  claim(id);

  const parts: Blob[] = [];
  let stored = 0;
  const storing = new Errand(async () => {
    for (; stored < parts.length; stored++)
      await storeFootage([id, stored], label, await bytesOf([parts[stored]]));
  }, complain);

  const [sound, closeTap] = await speaker.tap();
  const [canvas, closeMirror] = kind === "video" ? display.mirror() : [];
  const stream = new MediaStream([sound, ...(canvas?.captureStream().getVideoTracks() ?? [])]);
  const recorder = new MediaRecorder(stream, { mimeType, ...BIT_RATES });
  recorder.ondataavailable = ({ data }) => {
    if (data.size > 0) parts.push(data);
    if (keeping.value !== "in page") storing.request();
  };
  const stopped = new Promise((resolve) => (recorder.onstop = resolve));
  recorder.start(PART_MILLISECONDS);

  function setPaused(paused: boolean): void {
    if (!paused) return recorder.resume();
    recorder.requestData();
    recorder.pause();
  }

  async function finish(): Promise<Footage> {
    recorder.stop();
    await stopped;
    closeTap();
    closeMirror?.();
    for (const track of stream.getTracks()) track.stop();
    await storing.done;
    const recorded = parts.splice(0);
    return footageOf(id, label, async () => recorded);
  }
  return { setPaused, finish };
}

/** Those whose page was closed or reloaded before they were stopped. */
export async function unfinishedRecordings(): Promise<Footage[]> {
  const recordings = await listRecordings();
  const abandoned = await unclaimed(recordings.map(([id]) => id));
  return recordings
    .filter(([id]) => abandoned.includes(id))
    .map(([id, label]) => footageOf(id, label, () => loadFootage(id)));
}

function footageOf(
  id: string,
  { name, mimeType }: RecordingLabel,
  load: () => Promise<(Blob | Uint8Array)[]>,
): Footage {
  async function toFile(): Promise<Uint8Array> {
    const parts = await load();
    if (parts.length === 0) throw new InputError(`${name}: there is nothing recorded to save`);
    // A file that cannot be given its duration still plays.
    return inBackground("addDuration", await bytesOf(parts), mimeType).catch(() => bytesOf(parts));
  }
  return { name, toFile, discard: () => deleteRecording(id) };
}

async function bytesOf(parts: (Blob | Uint8Array)[]): Promise<Uint8Array> {
  return new Uint8Array(await new Blob(parts as BlobPart[]).arrayBuffer());
}
