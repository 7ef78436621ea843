import { afterEach, describe, expect, test, vi } from "vitest";
import { Stop } from "../../../../web/emulator/core.ts";
import { InputQueue } from "../../../../web/emulator/play/input-queue.ts";
import { Pacer } from "../../../../web/emulator/play/pacer.ts";
import { playFrame } from "../../../../web/emulator/play/play-frame.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { COUNT, saveKeyCounter, WITH_SAVE_KEY } from "../../../support/save-key.ts";
import { bootPlain, cartridge, frameLoop, LINE, R, set } from "../../../support/vcs.ts";

const fire = (down: boolean) => ({ type: "button", name: "joy1-fire", down });

describe("the queue", () => {
  const phases = (queue: InputQueue) => queue.takeFrame().map(({ phase }) => phase);

  test("keeps a press's place in the frame, and moves the pointer at the start", () => {
    const queue = new InputQueue();
    queue.push({ type: "pointer", x: 1, y: 1 }, 0.2);
    queue.push(fire(true), 0.4);
    queue.push({ type: "key", code: "KeyA", down: true }, 0.7);
    expect(phases(queue)).toEqual([0, 0.4, 0.7]);
  });

  test("holds a button for a whole frame, though its release came early in the next", () => {
    const queue = new InputQueue();
    queue.push(fire(true), 0.9);
    expect(phases(queue)).toEqual([0.9]);
    queue.push(fire(false), 0.1);
    expect(phases(queue)).toEqual([]);
    expect(phases(queue)).toEqual([0]);
    queue.push(fire(true), 0.1);
    expect(phases(queue)).toEqual([0.1]);
  });

  test("keeps the pointer on a click for a whole frame", () => {
    const queue = new InputQueue();
    queue.push({ type: "button", name: "mouse-left", down: true }, 0.6);
    queue.push({ type: "pointer", x: 1, y: 1 }, 0.7);
    expect([phases(queue), phases(queue), phases(queue)]).toEqual([[0.6], [], [0]]);
  });
});

describe("the pacer", () => {
  afterEach(() => vi.useRealTimers());

  test("places a moment within the step that stands for it", () => {
    vi.useFakeTimers();
    const pacer = new Pacer(() => 20);
    expect(pacer.phaseAt(performance.now())).toBe(0);
    pacer.start();
    vi.advanceTimersByTime(55);
    const now = performance.now();
    expect(pacer.phaseAt(now - 10)).toBe(0.25);
    // One whose step is over, and one from a clock that runs ahead.
    expect([pacer.phaseAt(now - 16), pacer.phaseAt(now + 1e6)]).toEqual([0.75, 0.75]);
    pacer.stop();
  });
});

describe("a frame", () => {
  const FRAME = 262 * LINE;

  /** A program that polls fire on lines 1 to 259, and counts at $81 those on which it is down. */
  async function countingLines() {
    const first = set(0x81, 0);
    const each = [0x24, R.INPT4, 0x30, 2, 0xe6, 0x81];
    const machine = await bootPlain(cartridge(frameLoop(262, { first, each })));
    const timeline = new Timeline(machine);
    machine.runFrames(3);
    return { machine, timeline };
  }

  test("shows the program a press on the line on which it came, and history does too", async () => {
    const { machine, timeline } = await countingLines();
    const start = machine.cycles;
    const input = [{ event: fire(true), phase: 200 / 262 }];
    expect(playFrame(timeline, input, start, FRAME)).toBe(Stop.Frame);
    expect(machine.cycles - start).toBe(FRAME);
    expect(machine.peek(0x81)).toBe(259 - 200);

    timeline.seek(start);
    timeline.runFrame();
    expect(machine.peek(0x81)).toBe(259 - 200);
  });

  test("that ends sooner than expected loses no input, and is still one frame", async () => {
    const { machine, timeline } = await countingLines();
    const { frames, cycles } = machine;
    playFrame(timeline, [{ event: fire(true), phase: 0.9 }], cycles, 2 * FRAME);
    expect(machine.frames).toBe(frames + 1);
    expect(timeline.eventsSince(cycles)).toEqual([{ cycle: machine.cycles, event: fire(true) }]);
  });
});

test("quick taps all count, wherever they fall, in a game whose frames vary in length", async () => {
  const machine = await bootPlain(saveKeyCounter(), WITH_SAVE_KEY);
  machine.runFrames(3);
  const queue = new InputQueue();
  let length = 262 * LINE;
  for (let percent = 0; percent < 100; percent++) {
    const before = machine.peek(COUNT);
    for (const down of [true, false, true, false]) queue.push(fire(down), percent / 100);
    for (let frame = 0; frame < 8; frame++) {
      const start = machine.cycles;
      playFrame(machine, queue.takeFrame(), start, length);
      length = machine.cycles - start;
    }
    expect(machine.peek(COUNT) - before, `at ${percent}% of a frame`).toBe(2);
  }
});
