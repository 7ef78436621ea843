import { createHash } from "node:crypto";

export const SAMPLES = new URL("samples/", import.meta.url);
export const SAMPLE_FRAMES = 30;

const press = (name, down) => ({ type: "button", name, down });
/** Moves that both games answer. */
export const PLAY = [
  { type: "pointer", x: 48, y: 80 },
  press("mouse-left", true),
  press("joy1-fire", true),
  press("mouse-left", false),
  press("joy1-down", true),
];

/** Runs some frames, and sums up their pictures and their sound. */
export function fingerprintOf(machine, frames: number) {
  const [video, audio] = [createHash("md5"), createHash("md5")];
  machine.takeAudio();
  for (let i = 0; i < frames; i++) {
    machine.runFrame();
    video.update(machine.frame().pixels);
    audio.update(machine.takeAudio());
  }
  return { video: video.digest("hex"), audio: audio.digest("hex"), cycles: machine.cycles };
}
