/**
 * Works out what a program expects in the two ports. A wrong guess must not spoil a game for the
 * joystick, so the more a controller differs from one, the more evidence it needs.
 */

import type { Core } from "../../../core.ts";
import type { Wiring } from "../../console.ts";
import {
  type ControllerKind,
  type Controllers,
  type ControllerSetup,
  type ControllerWiring,
  paddlesIn,
  type Plug,
} from "../../controls.ts";
import type { VcsSetup } from "../../setup.ts";
import type { ControllerClues } from "./clues.ts";
import { ControllerCode } from "./code.ts";
import { ControllerTrials } from "./trials.ts";

/** What a file's name can say, and the ports that it is then about. */
const NAMES: [RegExp, ControllerKind, ports: number[]][] = [
  [/driving controller/i, "driving", [0, 1]],
  [/tra(k|ck)[-_ ]?ball|\bcx-?(22|80)\b/i, "trackball", [0]],
  [/amiga[-_ ]?mouse/i, "amigamouse", [0]],
  [/(atari|\bst)[-_ ]?mouse/i, "atarimouse", [0]],
  [/quadtari/i, "quadtari", [0, 1]],
  [/booster[-_ ]?grip/i, "boostergrip", [0]],
  [/joy[-_ ]?2b/i, "joy2b", [0]],
  [/[([](sega ?)?genesis\b|[([]2[-_ ]?button/i, "genesis", [0]],
  [/[([]paddles?\b/i, "paddles", [0]],
  [/atarivox/i, "atarivox", [1]],
  [/savekey/i, "savekey", [1]],
];

interface Evidence {
  core: Core;
  image: Uint8Array;
  board: Pick<Wiring, "scheme" | "tv">;
  setup: VcsSetup;
  /** From the survey, which had joysticks. */
  clues: ControllerClues;
}

function potsOf(port: number): [number, number] {
  return [port * 2, port * 2 + 1];
}

/** Each method gives a controller if there is enough to be said for it in that port. */
class Detective {
  private readonly survey: ControllerClues;
  private readonly code: ControllerCode;
  private readonly trials: ControllerTrials;
  private readonly name: string;

  constructor({ core, image, board, setup, clues }: Evidence) {
    this.survey = clues;
    this.code = new ControllerCode(image);
    this.trials = new ControllerTrials(core, image, board);
    this.name = setup.name ?? "";
  }

  controllerIn(port: number): ControllerKind {
    return (
      this.keypad(port) ??
      this.paddles(port) ??
      this.saveKey(port) ??
      this.named(port) ??
      this.quadTari(port) ??
      this.counter(port) ??
      this.extraButtons(port) ??
      "joystick"
    );
  }

  /** The paddles that the program times come first, and then those that it may in another game. */
  paddleOrder(controllers: Controllers): number[] {
    const plugged = paddlesIn(controllers);
    const timedIn = (clues: ControllerClues): number[] =>
      plugged.filter((paddle) => clues.timesPaddle(paddle - 1));
    const surveyed = timedIn(this.survey);
    const timed = surveyed.length > 0 ? surveyed : timedIn(this.trials.with("paddles"));
    // With paddle 4 left out, both players' keys turn paddle 3.
    const isOnlyThird =
      plugged.join() === "3,4" &&
      timed.join() === "3" &&
      !this.code.tests(3) &&
      !this.code.testsAnyPot();
    return isOnlyThird ? timed : [...new Set([...timed, ...plugged])];
  }

  private named(port: number): ControllerKind | undefined {
    const kind = NAMES.find(
      ([words, , ports]) => words.test(this.name) && ports.includes(port),
    )?.[1];
    return kind === "paddles" && this.paddles(1) ? undefined : kind;
  }

  /** With a joystick the pot pins are low, so a scan may stop at what seems the first key down. */
  private keypad(port: number): ControllerKind | undefined {
    const { survey } = this;
    const isScanned =
      survey.scansKeypad(port) ||
      (survey.mayScanKeypad(port) && this.trials.with("keypad").scansKeypad(port));
    return isScanned ? "keypad" : undefined;
  }

  /** Some games read paddles only in play, and the right pair only when there are enough players. */
  private paddles(port: number): ControllerKind | undefined {
    const { code, survey } = this;
    const pots = potsOf(port);
    const timed = pots.filter((pot) => survey.timesPaddle(pot));
    if (timed.length > 0) return timed.every((pot) => this.isIdleRead(pot)) ? undefined : "paddles";
    if (survey.pollsTrigger(port) || !this.mayTestPots(port)) return undefined;
    const game = this.trials.with("paddles");
    if (game.pollsTrigger(port)) return undefined;
    if (pots.some((pot) => game.timesPaddle(pot))) return "paddles";
    // A pin that is read but never grounded has a button on it.
    const isButton = pots.some((pot) => game.polls(pot)) && !game.dumps();
    const isTimedLater =
      !isButton && !code.testsTrigger(port) && pots.some((pot) => code.timesPaddle(pot));
    return isTimedLater ? "paddles" : undefined;
  }

  /** The kernel of a game for the joystick may read a pot pin only to pass the time. */
  private isIdleRead(pot: number): boolean {
    const { code, survey } = this;
    const port = pot >> 1;
    if (!survey.pollsTrigger(port) && !code.testsTrigger(port)) return false;
    return !code.tests(pot) && !code.testsAnyPot() && !this.trials.heedsPaddle(pot);
  }

  /** A joystick shares its port, so a hint is enough. */
  private saveKey(port: number): ControllerKind | undefined {
    if (this.survey.speaks(port) || (port === 1 && this.code.speaks())) return "atarivox";
    return this.survey.callsEeprom(port) || this.code.drivesI2c(port) ? "savekey" : undefined;
  }

  /** It would cut off the stick of a game that merely happens to ground the pot pins. */
  private quadTari(port: number): ControllerKind | undefined {
    const isNamed = this.code.namesQuadTari(port);
    const pots = potsOf(port);
    if (!pots.some((pot) => this.survey.reads(pot))) return isNamed ? "quadtari" : undefined;
    // A pointer that is not yet set up reads the pot pins too.
    if (!isNamed && !this.code.readsBothPots(port) && !this.mayTestPots(port)) return undefined;
    const game = this.trials.with("quadtari");
    // Some early games find one, and then watch a pot pin in place of switching sockets.
    if (isNamed) return game.multiplexes() || !game.polls(pots[1]) ? "quadtari" : undefined;
    if (!game.multiplexes() || !pots.every((pot) => game.reads(pot))) return undefined;
    const isAnswered = !this.trials.with("joystick").multiplexes();
    const isProbe = this.code.probesForQuadTari(port) && !game.polls(pots[1]);
    return isAnswered || isProbe ? "quadtari" : undefined;
  }

  /** A controller whose steps the program counts. */
  private counter(port: number): ControllerKind | undefined {
    const decoded = this.code.decodedBall();
    if (decoded) return port === 0 || this.code.testsTrigger(port) ? decoded : undefined;
    if (this.survey.pollsPinsInKernel()) return this.trials.countedBall(port);
    if (!this.code.decodesGray()) return undefined;
    if (this.trials.with("joystick").pollsPinsInKernel()) return this.trials.countedBall(port);
    return this.trials.countsWheel(port) ? "driving" : undefined;
  }

  /**
   * A pad at rest looks like a Booster Grip with both buttons down, and a Booster Grip at rest is a
   * joystick. So a program that heeds the first pot pin gets a pad only if it has asked for one.
   */
  private extraButtons(port: number): ControllerKind | undefined {
    const { code } = this;
    const [first, second] = potsOf(port);
    const isPolled = this.survey.polls(first) || this.survey.polls(second);
    // A game for two pads may share the code that tests their buttons.
    const isShared = port === 0 && code.tests(3) && this.trials.with("joystick").polls(second);
    if (!code.tests(second) && !(isPolled && this.mayTestPots(port)) && !isShared) return undefined;
    if (this.trials.isUpsetBy("joy2b", port)) return undefined;
    const [plain, padded] = [this.trials.with("joystick"), this.trials.with("joy2b", port)];
    if (padded.timesPaddle(first) || padded.timesPaddle(second)) return undefined;
    if (padded.polls(second) && !plain.polls(second))
      return padded.polls(first) ? "joy2b" : "genesis";
    // It may be looking for something else whose pins go high.
    if (code.namesQuadTari(port) && !plain.polls(second)) return undefined;
    if (code.timesAnyPaddle() || code.timesPaddle(first)) return undefined;
    const heedsFirst = plain.polls(first) || (!plain.polls(second) && code.tests(first));
    return !heedsFirst || code.probesForPad(port) ? "genesis" : "boostergrip";
  }

  private mayTestPots(port: number): boolean {
    return this.code.testsAnyPot() || potsOf(port).some((pot) => this.code.tests(pot));
  }
}

function chosenPlugs({ controllers, left, right, paddle }: ControllerSetup): (Plug | undefined)[] {
  return [left, right].map((plug, port) => {
    const hasPaddle = paddle !== undefined && (paddle - 1) >> 1 === port;
    return plug ?? (hasPaddle ? "paddles" : controllers?.[port]);
  });
}

function wire(
  controllers: Controllers,
  order: readonly number[],
  first?: number,
): ControllerWiring {
  const plugged = paddlesIn(controllers);
  if (plugged.length === 0) return { controllers };
  const chosen = plugged.filter((paddle) => paddle === first);
  return { controllers, playerPaddles: [...new Set([...chosen, ...order])] };
}

/** The controllers, if the setup leaves nothing about them to be found. */
export function chosenControllers(setup: VcsSetup): ControllerWiring | undefined {
  const [left, right] = chosenPlugs(setup);
  if (!left || !right) return undefined;
  const order = setup.playerPaddles;
  const isOpen = !order && paddlesIn([left, right]).length > 0;
  return isOpen ? undefined : wire([left, right], order ?? [], setup.paddle);
}

/** Leaves the core in no state to run. */
export function chooseControllers(evidence: Evidence): ControllerWiring {
  const detective = new Detective(evidence);
  const chosen = chosenPlugs(evidence.setup);
  const [left, right] = chosen.map((plug, port) => plug ?? detective.controllerIn(port));
  const order = paddlesIn([left, right]).length > 0 ? detective.paddleOrder([left, right]) : [];
  return wire([left, right], order, evidence.setup.paddle);
}
