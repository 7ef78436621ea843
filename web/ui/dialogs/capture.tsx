import type { JSX } from "preact";
import { REPLAY_EXTENSION } from "../../emulator/formats/saved-state.ts";
import { toPng } from "../../runtime/video/display.ts";
import { type RecordingKind, startRecording } from "../../runtime/video/recorder.ts";
import { datedName, offerDownload } from "../file-transfer.ts";
import { attempt } from "../messages.tsx";
import { dialog, player, recording } from "../state.ts";

const { emulator } = player;

async function takeScreenshot(): Promise<void> {
  offerDownload(datedName(".png"), toPng(emulator.display.copy()));
}

async function record(kind: RecordingKind): Promise<void> {
  recording.value = await startRecording(kind, emulator.display, emulator.speaker);
}

export async function finishRecording(): Promise<void> {
  const { finish, extension } = recording.value!;
  recording.value = undefined;
  offerDownload(datedName(`.${extension}`), await finish());
}

async function saveReplay(): Promise<void> {
  const replay = await emulator.call("saveReplay", { name: player.running.name });
  offerDownload(datedName(REPLAY_EXTENSION), replay);
}

const OPTIONS: [label: string, hint: string, run: () => Promise<void>][] = [
  ["Screenshot", "The picture, as a PNG.", takeScreenshot],
  ["Record video", "Picture and sound, until you stop it.", () => record("video")],
  ["Record audio", "The sound alone.", () => record("audio")],
  [
    "Save a replay",
    "What has happened so far. It plays back exactly, so it makes a good bug report.",
    saveReplay,
  ],
];

export function Capture(): JSX.Element {
  return (
    <div class="options">
      {OPTIONS.map(([label, hint, run]) => (
        <button key={label} onClick={() => attempt(run().then(() => (dialog.value = undefined)))}>
          {label}
          <small>{hint}</small>
        </button>
      ))}
    </div>
  );
}
