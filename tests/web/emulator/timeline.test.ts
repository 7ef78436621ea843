import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { AudioReader } from "../../../web/emulator/audio-ring.ts";
import { Timeline } from "../../../web/emulator/timeline/index.ts";
import { bareX16, bootVcs, projectFile } from "../../support/machines.ts";
import { BUSY_X16, debugX16, pictureOf, program, stateOf } from "../debugger/support.ts";

const bigDig = () => bootVcs(projectFile("roms/bigdig/bigdig.a26"));
const fire = (down) => ({ type: "button", name: "joy1-fire", down }) as const;

/** A timeline that finds each frame to take 0.84 ms, and so has a keyframe in every 30. */
const timelineOf = (machine, options = {}) =>
  new Timeline(machine, { clock: () => machine.frames * 0.84, ...options });

function runFrames(timeline, count) {
  for (let i = 0; i < count; i++) timeline.runFrame();
}

describe.each([
  ["2600", bigDig],
  ["X16", async () => (await debugX16(BUSY_X16)).machine],
])("on the %s", (_, boot) => {
  test("seeking gives back the state and the picture of any instant, in any order", async () => {
    const machine = await boot();
    const timeline = timelineOf(machine);
    runFrames(timeline, 2);
    const instants = [];
    for (let i = 0; i < 16; i++) {
      runFrames(timeline, 4);
      timeline.run(machine.cycles + 1 + i * 997);
      timeline.send(fire(i % 2 === 0));
      instants.push({ state: stateOf(machine), picture: pictureOf(machine) });
    }
    fc.assert(
      fc.property(fc.constantFrom(...instants), ({ state, picture }) => {
        timeline.seek(state.cycles);
        expect(stateOf(machine)).toEqual(state);
        expect(pictureOf(machine) === picture).toBe(true);
      }),
      { numRuns: 20, endOnFailure: true },
    );
  });

  test("a recording plays back exactly on another machine", async () => {
    const [original, copy] = [await boot(), await boot()];
    const timeline = timelineOf(original);
    for (let i = 0; i < 5; i++) {
      runFrames(timeline, 8);
      timeline.send(fire(i % 2 === 0));
    }
    const { start, events, endCycle } = timeline.recording(timeline.cycleOfFrame(35));
    expect(events).toHaveLength(2);
    copy.restore(start);
    const player = new Timeline(copy);
    player.play(events);
    while (copy.cycles < endCycle) player.run(endCycle);
    expect(stateOf(copy)).toEqual(stateOf(original));
  });
});

test("running in the past replays the logged future, and an event replaces it", async () => {
  const machine = await bigDig();
  const timeline = timelineOf(machine);
  runFrames(timeline, 40);
  timeline.send(fire(true));
  runFrames(timeline, 40);
  const pressed = stateOf(machine);

  timeline.seekFrame(20);
  expect(timeline.inPast).toBe(true);
  runFrames(timeline, 60);
  expect(stateOf(machine)).toEqual(pressed);
  expect(timeline.inPast).toBe(false);

  timeline.seekFrame(20);
  timeline.send(fire(false));
  expect(timeline.range.endFrame).toBe(20);
  runFrames(timeline, 60);
  timeline.seekFrame(70);
  runFrames(timeline, 10);
  const untouched = await bigDig();
  untouched.runFrames(80);
  expect(stateOf(machine)).toEqual(stateOf(untouched));
  expect(stateOf(machine)).not.toEqual(pressed);
});

test("a refused event or replay leaves the future as it was", async () => {
  const timeline = new Timeline(await bigDig());
  runFrames(timeline, 5);
  timeline.seekFrame(2);
  const event = { type: "poke", space: "vram", address: 0, bytes: [1] };
  expect(() => timeline.send(event)).toThrow(/no memory space/);
  expect(() => timeline.play([{ cycle: 1e6, event }])).toThrow(/no memory space/);
  expect(() => timeline.play([{ cycle: 1, event: fire(true) }])).toThrow(/out of order/);
  expect(timeline.range.endFrame).toBe(5);
});

test("a seek makes no sound, and offers the screen only its last frame", async () => {
  const machine = await bigDig();
  const timeline = timelineOf(machine);
  runFrames(timeline, 50);
  const speaker = new AudioReader(machine.core.memory.buffer, machine.core.exports.audioRing());
  machine.frameReader.take();
  timeline.moveTo(timeline.cycleOfFrame(10));
  expect(machine.frameReader.take()).toBeUndefined();
  timeline.seekFrame(25);
  expect(machine.frameReader.take().number).toBe(25);
  timeline.runFrame();
  expect(Math.abs(speaker.available - 48000 / 60)).toBeLessThan(10);
});

describe("the cap on memory", () => {
  test("thins a short history, which still reaches its start", async () => {
    const sweep = "loop: inc $00 | lda $00 | and #63 | sta $00 | inc $a000 | inc $b000 | bra loop";
    const machine = await bareX16(program("65c02", 0x800, sweep).bytes, 0x800, { megahertz: 1 });
    const maxBytes = 1.7e6;
    const timeline = timelineOf(machine, { maxBytes });
    runFrames(timeline, 70);
    const early = stateOf(machine);
    runFrames(timeline, 200);
    expect(timeline.range.bytes).toBeLessThanOrEqual(maxBytes);
    expect(timeline.range.startFrame).toBe(0);
    expect(timeline.keyframeBefore(timeline.cycleOfFrame(31))).toBe(0);
    timeline.seekFrame(70);
    expect(stateOf(machine)).toEqual(early);
  });

  test("stops growing at its age limit", async () => {
    const timeline = timelineOf(await bigDig(), { maxSeconds: 2 });
    runFrames(timeline, 600);
    const { startFrame, endFrame } = timeline.range;
    expect(endFrame - startFrame).toBeGreaterThanOrEqual(119);
    expect(endFrame - startFrame).toBeLessThan(240);
  });

  test("cuts a long one, leaving a minute", async () => {
    const machine = await bigDig();
    const maxBytes = 150_000;
    const timeline = timelineOf(machine, { maxBytes });
    timeline.send(fire(true));
    runFrames(timeline, 4400);
    timeline.send(fire(false));
    runFrames(timeline, 100);
    const end = stateOf(machine);
    const { startFrame, endFrame, bytes } = timeline.range;
    expect(bytes).toBeLessThanOrEqual(maxBytes);
    expect(startFrame).toBeGreaterThan(0);
    expect(endFrame - startFrame).toBeGreaterThanOrEqual(60 * machine.description.frameRate);
    timeline.seekFrame(0);
    expect(machine.frames).toBe(startFrame);
    timeline.seekFrame(endFrame);
    expect(stateOf(machine)).toEqual(end);
  });
});
