/** What the debugger costs, in CPU time: `npx tsx scripts/bench/debugger.ts`. */

import { packageAssets } from "../../node/common/assets.ts";
import { addressText, Debugger, finish, openSymbols } from "../../web/debugger/index.ts";
import { createMachine } from "../../web/emulator/create-machine.ts";
import {
  BUILT_IN_GAMES,
  type BuiltInGame,
  openBuiltIn,
} from "../../web/emulator/files/built-in.ts";
import { Timeline } from "../../web/emulator/timeline/index.ts";
import { median } from "./median.ts";

/** Long enough for the engine to have compiled the host's code too. */
const WARM_UP_FRAMES = 6000;
const ROUND_FRAMES = 30;
const ROUNDS = 400;
const STEPS_BACK = 60;
const BREAKPOINTS = 100;
const WATCHED_FRAMES = 300;
/** The panels are refreshed ten times a second. */
const REFRESH_FRAMES = 6;

type Runner = Pick<Timeline, "send"> & { runFrame(): unknown };

function milliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** A restless player: the pointer moves in every frame, and buttons go down and up. */
function play(runner: Runner, frames: number): void {
  for (let frame = 0; frame < frames; frame++) {
    runner.send({ type: "pointer", x: 48 + (frame % 8), y: 80 });
    for (const name of frame % 15 === 0 ? ["mouse-left", "joy1-fire", "joy1-down"] : []) {
      runner.send({ type: "button", name, down: frame % 30 === 0 });
    }
    runner.runFrame();
  }
}

/** The two take short turns, so that both meet the same noise. */
function recordingCost(plain: Runner, recorded: Runner): { frame: number; ratio: number } {
  const runners = [plain, recorded];
  const totals = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    for (const i of round % 2 ? [0, 1] : [1, 0])
      totals[i] += milliseconds(() => play(runners[i], ROUND_FRAMES));
  }
  return { frame: totals[0] / (ROUNDS * ROUND_FRAMES), ratio: totals[1] / totals[0] };
}

/** Each is the first after a spell of running, at every distance from a snapshot. */
function stepBackTimes(debug: Debugger): number[] {
  return Array.from({ length: STEPS_BACK }, () => {
    play(debug, 37);
    return milliseconds(() => finish(debug.back()));
  });
}

/** Breakpoints whose condition is never met, on code and data that the last frame really used. */
function setBreakpoints(debug: Debugger): void {
  const steps = debug.inspect.trace(Infinity);
  const code = [...new Set(steps.map(addressText))];
  const data = [
    ...new Set(steps.flatMap(({ access }) => (access?.writing ? [access.address] : []))),
  ];
  const watched = data.slice(0, BREAKPOINTS / 10);
  const condition = "a == $10 && [$80] > 255";
  for (const address of watched)
    debug.breakpoints.add({ on: "write", at: String(address), condition });
  const count = BREAKPOINTS - watched.length;
  for (let i = 0; i < count; i++) {
    debug.breakpoints.add({
      on: "execute",
      at: code[Math.floor((i * code.length) / count)],
      condition,
    });
  }
}

function watchedFrameTime(debug: Debugger): number {
  const { inspect, names } = debug;
  debug.logging = true;
  const time = milliseconds(() => {
    for (let frame = 0; frame < WATCHED_FRAMES; frame += REFRESH_FRAMES) {
      play(debug, REFRESH_FRAMES);
      const views = [inspect.status(), inspect.callStack(), inspect.trace(200), inspect.events()];
      structuredClone([...views, inspect.disassemble(names.here, 40, 10)]);
    }
  });
  return time / WATCHED_FRAMES;
}

async function measure(game: BuiltInGame): Promise<Record<string, number>> {
  const { setup } = await openBuiltIn(game, packageAssets);
  const plain = await createMachine(setup, packageAssets);
  const debug = new Debugger(new Timeline(await createMachine(setup, packageAssets)));
  for (const runner of [plain, debug]) play(runner, WARM_UP_FRAMES);
  const { frameRate } = plain.description;
  const { frame, ratio } = recordingCost(plain, debug.timeline);
  const { bytes, endFrame } = debug.timeline.range;

  finish(debug.step(100_000));
  const stepsBack = stepBackTimes(debug);
  for (const file of (await openSymbols(debug.machine, packageAssets)).files)
    debug.symbols.add(file);
  setBreakpoints(debug);
  return {
    "plain frame, ms": frame,
    "cost of recording, %": (ratio - 1) * 100,
    "history per minute, MB": ((bytes / 2 ** 20) * 60 * frameRate) / endFrame,
    "step back, median ms": median(stepsBack),
    "step back, worst ms": Math.max(...stepsBack),
    "100 breakpoints and all logs, times real time": 1000 / frameRate / watchedFrameTime(debug),
  };
}

/** The debugger looks at every statement, so the shortest statements are its worst case. */
async function basicSpeed(): Promise<number> {
  const basic = "10 GOTO 20\n20 GOTO 10";
  const debug = new Debugger(
    new Timeline(await createMachine({ machine: "x16", basic }, packageAssets)),
  );
  debug.breakpoints.add({ on: "line", at: "20", condition: "hits == 0" });
  finish(debug.stepFrame(WATCHED_FRAMES));
  const time = milliseconds(() => finish(debug.stepFrame(WATCHED_FRAMES)));
  return (1000 * WATCHED_FRAMES) / debug.machine.description.frameRate / time;
}

const rows: Record<string, Record<string, number>> = {};
for (const game of BUILT_IN_GAMES) {
  for (const [name, value] of Object.entries(await measure(game))) {
    rows[name] = { ...rows[name], [game]: Number(value.toFixed(2)) };
  }
}
console.table(rows);
console.log(`BASIC with a line breakpoint: ${(await basicSpeed()).toFixed(1)} times real time`);
