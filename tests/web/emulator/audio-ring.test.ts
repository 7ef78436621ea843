import { expect, test } from "vitest";
import { AudioReader } from "../../../web/emulator/audio-ring.ts";
import { Recorders } from "../../../web/emulator/recorders.ts";
import { bootX16, projectFile } from "../../support/machines.ts";

/** More than fill the ring. */
const FRAMES = 45;

async function playing() {
  const machine = await bootX16({ program: projectFile("roms/bench/ALL-VOICES.PRG") });
  machine.runFrames(60);
  machine.takeAudio();
  const { memory, exports } = machine.core;
  return { machine, other: new AudioReader(memory.buffer, exports.audioRing()) };
}

test("borrowed sound is the ring's own, except where that runs round", async () => {
  const { machine, other } = await playing();
  let copies = 0;
  for (let frame = 0; frame < FRAMES; frame++) {
    machine.runFrames(1);
    const { position } = other;
    const borrowed = other.borrow();
    const inRing = (_, i) => other.samples[(2 * position + i) % other.samples.length];
    expect(borrowed.join()).toBe(machine.takeAudio().map(inRing).join());
    if (borrowed.buffer !== other.samples.buffer) copies++;
  }
  expect([2, 3]).toContain(copies);
});

test("sound that is taken or recorded outlasts the ring", async () => {
  const { machine, other } = await playing();
  const recorders = new Recorders(machine, { wav: "all" });
  machine.runFrames(1);
  const [taken, recorded] = [other.take(), recorders.take().sound];
  const expected = [...taken];
  machine.runFrames(FRAMES);
  expect(expected.some(Boolean)).toBe(true);
  expect([...taken]).toEqual(expected);
  expect([...new Int16Array(recorded.buffer)]).toEqual(expected);
});
