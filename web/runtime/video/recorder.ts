/** Records the picture and sound, or the sound alone, with the browser's own encoders. */

import { InputError } from "../../emulator/errors.ts";
import type { Speaker } from "../audio/speaker.ts";
import type { Display } from "./display.ts";

export type RecordingKind = "video" | "audio";

export interface Recording {
  kind: RecordingKind;
  /** The extension that the file should have, without its dot. */
  extension: string;
  finish(): Promise<Blob>;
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
const CHUNK_MILLISECONDS = 1000;

export async function startRecording(
  kind: RecordingKind,
  display: Display,
  speaker: Speaker,
): Promise<Recording> {
  const format = FORMATS[kind].find(([type]) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (!format) throw new InputError(`This browser cannot record ${kind}.`);
  const [mimeType, extension] = format;

  const [sound, closeTap] = await speaker.tap();
  const [canvas, closeMirror] = kind === "video" ? display.mirror() : [];
  const stream = new MediaStream([sound, ...(canvas?.captureStream().getVideoTracks() ?? [])]);
  const recorder = new MediaRecorder(stream, { mimeType, ...BIT_RATES });
  const chunks: Blob[] = [];
  recorder.ondataavailable = ({ data }) => chunks.push(data);
  const stopped = new Promise((resolve) => (recorder.onstop = resolve));
  recorder.start(CHUNK_MILLISECONDS);

  async function finish(): Promise<Blob> {
    recorder.stop();
    await stopped;
    closeTap();
    closeMirror?.();
    for (const track of stream.getTracks()) track.stop();
    return new Blob(chunks, { type: mimeType });
  }
  return { kind, extension, finish };
}
