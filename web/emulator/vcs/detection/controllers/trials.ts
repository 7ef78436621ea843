/** Tries a controller on a program, unseen, to learn whether the program has a use for it. */

import { Button, Control, KNOB_END, RAM_SIZE, Space, STEP_PARTS } from "../../../../../abi/vcs.ts";
import type { Core } from "../../../core.ts";
import { plugIn, powerOn, vcsExports, type Wiring } from "../../console.ts";
import { socketControl } from "../../control-numbers.ts";
import type { ControllerKind, Controllers } from "../../controls.ts";
import { ControllerClues, CONVINCING_FRAMES } from "./clues.ts";

const FRAMES = 80;
/** Something must get a game past its title: in these frames fire is pressed, and in that RESET. */
const FIRE_AT = [10, 40];
const RESET_AT = 25;
const PRESS_FRAMES = 4;

/** Whole turns of the code, after which a program that reads the wrong pins is where it began. */
const TURN_STEPS = 4;
const TURNS = [1, 2, 3];
const BALLS = ["trackball", "atarimouse", "amigamouse"] as const;
const BALL_FRAMES = 3;
/** A game may read its four paddles in turn. */
const PADDLE_FRAMES = 8;
/** A wheel is read once a frame. */
const WHEEL_FRAMES = 16;

interface Game {
  clues: ControllerClues;
  /** Whether it was still sending VSYNC towards the end. */
  isSteady: boolean;
  /** Where its state lay in the core, and a copy of that as it ended. */
  region: Uint8Array;
  end: Uint8Array;
}

function inPort(port: number, kind: ControllerKind): Controllers {
  return port === 0 ? [kind, "joystick"] : ["joystick", kind];
}

export class ControllerTrials {
  private readonly played = new Map<string, Game>();

  constructor(
    private readonly core: Core,
    private readonly image: Uint8Array,
    private readonly board: Pick<Wiring, "scheme" | "tv">,
  ) {}

  /** Starts a game with one of these in a port, or else in each. */
  with(kind: ControllerKind, port?: number): ControllerClues {
    return this.play(kind, port).clues;
  }

  /** Whether a game that runs with joysticks loses its picture with one of these in a port. */
  isUpsetBy(kind: ControllerKind, port: number): boolean {
    return !this.play(kind, port).isSteady && this.play("joystick").isSteady;
  }

  /** Whether turning a paddle leaves any mark in RAM. */
  heedsPaddle(pot: number): boolean {
    const [least, most] = [0, KNOB_END].map((position) =>
      this.ramAfter("paddles", pot >> 1, Control.Knobs + pot, position, PADDLE_FRAMES).join(),
    );
    return least !== most;
  }

  /** The trackball or mouse whose steps the program counts. */
  countedBall(port: number): ControllerKind | undefined {
    return BALLS.find((kind) => [0, 1].some((axis) => this.counts(kind, port, axis, BALL_FRAMES)));
  }

  /** A wheel's code is that of an ST mouse going across. It has no use for a stick's left and right. */
  countsWheel(port: number): boolean {
    const leaning = (button: number, down: number): string =>
      this.ramAfter("joystick", port, socketControl(port, button), down, BALL_FRAMES).join();
    return (
      this.counts("atarimouse", port, 0, WHEEL_FRAMES) &&
      [Button.Left, Button.Right].every((button) => leaning(button, 1) === leaning(button, 0))
    );
  }

  /** Whether some byte of RAM keeps step with a roller. It may be at its limit in one direction. */
  private counts(kind: ControllerKind, port: number, axis: number, frames: number): boolean {
    const control = Control.Motions + port * 2 + axis;
    const ram = (turns: number): number[] =>
      this.ramAfter(kind, port, control, turns * TURN_STEPS * STEP_PARTS, frames);
    const [still, forward, back] = [0, 1, -1].map(ram);
    const way = (turned: number[], at: number): number =>
      Math.sign(((turned[at] - still[at]) << 24) >> 24);
    return [forward, back].some((turned, i) => {
      let counters = [...still.keys()].filter(
        (at) => way(turned, at) !== 0 && way(forward, at) !== way(back, at),
      );
      for (const turns of TURNS.slice(1)) {
        if (counters.length === 0) break;
        const further = ram(i === 0 ? turns : -turns);
        counters = counters.filter(
          (at) => further[at] === ((still[at] + turns * (turned[at] - still[at])) & 0xff),
        );
      }
      return counters.length > 0;
    });
  }

  /** Goes on from the end of the game with joysticks, with a controller changed and a control moved. */
  private ramAfter(
    kind: ControllerKind,
    port: number,
    control: number,
    value: number,
    frames: number,
  ): number[] {
    const { input, peek, refresh, surveyFrame } = vcsExports(this.core);
    const { region, end } = this.play("joystick");
    region.set(end);
    plugIn(this.core, inPort(port, kind));
    refresh();
    // The change of plugs is itself a change of the pins, which must not swallow the first step.
    surveyFrame(false);
    input(control, value);
    for (let frame = 0; frame < frames; frame++) surveyFrame(false);
    return Array.from({ length: RAM_SIZE }, (_, at) => peek(Space.Ram, at));
  }

  private play(kind: ControllerKind, onlyPort?: number): Game {
    const controllers: Controllers = onlyPort === undefined ? [kind, kind] : inPort(onlyPort, kind);
    const known = this.played.get(controllers.join());
    if (known) return known;
    const { input, surveyFrame } = vcsExports(this.core);
    powerOn(this.core, this.image, { ...this.board, controllers }, 0);
    const clues = new ControllerClues(this.core);
    let lastSynced = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      const isHeld = (from: number): boolean => frame >= from && frame < from + PRESS_FRAMES;
      input(Control.Reset, Number(isHeld(RESET_AT)));
      for (const port of [0, 1])
        input(socketControl(port, Button.Fire), Number(FIRE_AT.some(isHeld)));
      if (surveyFrame(false) > 0) lastSynced = frame;
      clues.noteFrame();
    }
    const { region } = this.core.mapState();
    const game = {
      clues,
      isSteady: lastSynced >= FRAMES - CONVINCING_FRAMES,
      region,
      end: region.slice(),
    };
    this.played.set(controllers.join(), game);
    return game;
  }
}
