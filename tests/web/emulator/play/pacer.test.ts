import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pacer } from "../../../../web/emulator/play/pacer.ts";

const FRAME = 1000 / 59.524;

let steps: number;
let lost: number;
let pacer: Pacer;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 0 });
  vi.spyOn(performance, "now").mockImplementation(() => Date.now() + lost);
  steps = lost = 0;
  pacer = new Pacer(() => (steps++, FRAME));
  pacer.start();
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("timers of whole milliseconds add up to the true rate", () => {
  vi.advanceTimersByTime(100_000);
  expect(steps).toBe(Math.ceil(100_000 / FRAME));
});

test("a short delay is made up", () => {
  lost += 60;
  vi.advanceTimersByTime(940);
  expect(steps).toBe(Math.ceil(1000 / FRAME));
});

test("a long delay is written off, with no burst", () => {
  lost += 5000;
  vi.advanceTimersByTime(100);
  expect(steps).toBe(Math.ceil(100 / FRAME));
});

test("steps that are overdue ask for no negative delay", () => {
  pacer.stop();
  const setTimer = vi.spyOn(globalThis, "setTimeout");
  new Pacer(() => ((lost += 2 * FRAME), FRAME)).start();
  vi.advanceTimersToNextTimer();
  expect(setTimer.mock.calls.map(([, delay]) => delay)).toEqual([0, 0]);
});

test("time spent stopped is not owed", () => {
  pacer.stop();
  vi.advanceTimersByTime(90);
  expect(steps).toBe(0);
  pacer.start();
  vi.advanceTimersByTime(1);
  expect(steps).toBe(1);
});
