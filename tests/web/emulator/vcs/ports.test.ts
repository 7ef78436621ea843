import { describe, expect, it } from "vitest";
import { packageAssets } from "../../../../node/common/assets.ts";
import {
  readSavedState,
  resume,
  saveReplay,
  saveState,
  stateOf,
  writeSavedState,
} from "../../../../web/emulator/formats/saved-state.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { bootVcs, runCycles } from "../../../support/machines.ts";
import {
  callEeprom,
  copy,
  DUMP,
  game,
  MULTIPLEX,
  stepCounter,
  timePaddle,
} from "../../../support/vcs-controllers.ts";
import { bootPlain, R } from "../../../support/vcs.ts";

const MIDDLE = 0x7fff;
const PADDLE_BUTTONS = [0x80, 0x40, 0x08, 0x04];

function paddleGame(...paddles: number[]) {
  const each = paddles.flatMap((paddle) => timePaddle(R.INPT0 + paddle - 1, 0x80 + paddle));
  return game({ first: DUMP, each });
}

/** The paddles that have left the middle, and those whose buttons are down. */
function touched(machine) {
  const knobs = ["leftPort", "rightPort"].flatMap((name) => {
    const { firstKnob, secondKnob } = machine.state.struct(name);
    return [firstKnob, secondKnob];
  });
  const plugged = [1, 2, 3, 4].filter(
    (n) => machine.board.wiring.controllers[(n - 1) >> 1] === "paddles",
  );
  return [
    plugged.filter((paddle) => knobs[paddle - 1] !== MIDDLE),
    plugged.filter((paddle) => !(machine.peek(R.SWCHA) & PADDLE_BUTTONS[paddle - 1])),
  ];
}

const press = (name: string) => ({ type: "button", name, down: true });
const MOUSE = [{ type: "pointer", x: 150, y: 0 }, press("mouse-left")];
const keysOf = (player: number) => [press(`joy${player}-right`), press(`joy${player}-fire`)];

function after(machine, events) {
  const before = machine.snapshot();
  for (const event of events) machine.send(event);
  machine.runFrames(2);
  const result = touched(machine);
  machine.restore(before);
  return result;
}

describe("paddles", () => {
  it.each([
    [[1], {}, [1, 2]],
    [[2], {}, [2, 1]],
    [[2], { controllers: ["paddles", "joystick"], tv: "ntsc", scheme: "4K" }, [2, 1]],
    [[3], {}, [3, 3]],
    [[4], {}, [4, 3]],
    [[3, 4], {}, [3, 4]],
    [[1, 3], {}, [1, 3, 2, 4]],
    [[1, 2, 3, 4], {}, [1, 2, 3, 4]],
    [[1, 2, 3, 4], { paddle: 3 }, [3, 1, 2, 4]],
  ])("of a game that reads %j, given %j, go to the players as %j", async (read, setup, order) => {
    const machine = await bootVcs(paddleGame(...read), setup);
    expect(after(machine, MOUSE)).toEqual([[order[0]], [order[0]]]);
    order.forEach((paddle, player) => {
      expect(after(machine, keysOf(player + 1))).toEqual([[paddle], [paddle]]);
      const name = machine.board.fittings.knobs[player];
      expect(after(machine, [{ type: "axis", name, value: 1 }])).toEqual([[paddle], []]);
    });
    expect(machine.board.fittings.knobs.filter(Boolean)).toHaveLength(order.length);
  });

  it("keep their own names", async () => {
    const machine = await bootVcs(paddleGame(2));
    const events = [{ type: "axis", name: "paddle1", value: 0 }, press("paddle1-fire")];
    expect(after(machine, events)).toEqual([[1], [1]]);
  });

  it("keep their order in a state", async () => {
    const saved = saveState(await bootVcs(paddleGame(2)), { name: "" });
    expect(after(await resume(readSavedState(saved), packageAssets), MOUSE)).toEqual([[2], [2]]);
  });

  it("go by their ports in a state that gives no order", async () => {
    const state = stateOf(await bootVcs(paddleGame(2, 4)), { name: "" });
    delete state.setup.playerPaddles;
    const machine = await resume(readSavedState(writeSavedState(state)), packageAssets);
    expect([MOUSE, ...[1, 2, 3].map(keysOf)].map((events) => after(machine, events))).toEqual([
      [[1], [1]],
      [[1], [1]],
      [[3], [3]],
      [[], []],
    ]);
  });
});

describe.each([
  ["trackball", "joystick", stepCounter("trackball", 0)],
  ["genesis", "amigamouse", stepCounter("amigamouse", 1)],
  ["atarimouse", "paddles", stepCounter("atarimouse", 0, "first")],
  ["joy2b", "boostergrip", game({ first: [...copy(R.INPT1, 0x80), ...copy(R.INPT2, 0x81)] })],
  ["quadtari", "quadtari:driving+savekey", game({ first: [...MULTIPLEX, ...callEeprom(1)] })],
])("%s and %s", (left, right, image) => {
  const EVENTS = [
    { type: "motion", dx: 70, dy: -21 },
    ...["joy1-fire2", "joy2-fire3", "joy3-right", "joy2-left"].map(press),
    { type: "pointer", x: 10, y: 10 },
    { type: "pointer", x: 50, y: 0 },
  ];
  const GAP = 7013;

  /** Sends each event in the middle of a frame, and notes the state a little later. */
  async function played() {
    const machine = await bootPlain(image, { left, right });
    const timeline = new Timeline(machine);
    const moments = EVENTS.map((event) => {
      runCycles(machine, GAP);
      timeline.send(event);
      runCycles(machine, GAP);
      const file = saveState(machine, { name: "" });
      return { cycle: machine.cycles, memory: machine.snapshot().memory, file };
    });
    return { machine, timeline, moments };
  }

  it("rewind", async () => {
    const { machine, timeline, moments } = await played();
    const idle = await bootPlain(image, { left, right });
    runCycles(idle, machine.cycles);
    expect(machine.read(0x80, 4)).not.toEqual(idle.read(0x80, 4));
    for (const { cycle, memory } of moments.reverse()) {
      timeline.seek(cycle);
      expect(Buffer.compare(machine.snapshot().memory, memory)).toBe(0);
    }
  });

  it("go on from a state, and replay", async () => {
    const { machine, timeline, moments } = await played();
    const { events } = timeline.recording();
    const replay = saveReplay(machine, timeline.recording(), { name: "" });
    for (const file of [replay, ...moments.map((moment) => moment.file)]) {
      const other = await resume(readSavedState(file), packageAssets);
      new Timeline(other).play(events.filter(({ cycle }) => cycle > other.cycles));
      runCycles(other, machine.cycles - other.cycles);
      expect(stateOf(other, { name: "" }).chips).toEqual(stateOf(machine, { name: "" }).chips);
    }
  });
});
