import type { JSX } from "preact";
import { inBackground } from "../../runtime/files/index.ts";
import { toPng } from "../../runtime/video/display.ts";
import { exportState } from "../exporting.ts";
import { datedName, offerDownload } from "../file-transfer.ts";
import { attempt } from "../messages.tsx";
import { record } from "../recording.tsx";
import { dialog, embedded, player, type Question } from "../state.ts";
import { Options } from "../widgets.tsx";

const { emulator } = player;

async function takeScreenshot(): Promise<void> {
  offerDownload(datedName(".png"), toPng(emulator.display.copy()));
}

async function saveReplay(): Promise<void> {
  const replay = await emulator.call("saveReplay", { name: player.running.name });
  await exportState(await inBackground("readSavedState", replay));
}

const OPTIONS: Question["answers"] = [
  { label: "Screenshot", hint: "The picture, as a PNG.", choose: takeScreenshot },
  {
    label: "Record video",
    hint: "Picture and sound, until you stop it.",
    choose: () => record("video"),
  },
  { label: "Record audio", hint: "The sound alone.", choose: () => record("audio") },
  {
    label: "Save a replay",
    hint: "What has happened so far. It plays back exactly, so it makes a good bug report.",
    choose: saveReplay,
  },
];

/** A phone's title bar has no room for its button. */
const PUBLISH = { label: "Publish this game", hint: "As a page of its own, for others to play." };

export function Capture(): JSX.Element {
  return (
    <>
      <Options
        options={OPTIONS}
        onChoose={({ choose }) => attempt(choose().then(() => (dialog.value = undefined)))}
      />
      {!embedded && <Options options={[PUBLISH]} onChoose={() => (dialog.value = "publish")} />}
    </>
  );
}
