/** The real cartridge on our emulator, read and set up through its symbols. */

import { bootVcs, projectFile, runUntil, symbolsOf } from "../../support/machines.ts";
import { CELLS, COLUMNS, EMPTY, TREASURE } from "./model.ts";

export const symbols = symbolsOf("roms/bigdig/bigdig.dbg");

/** By colour: empty, the five plain colours, brown and treasure. */
const LETTERS = ".rgbyp#$";

/** The rows are the bottom of the board. `@` is the hero, in an empty cell. */
export function parse(rows: string[]) {
  const text = rows.join("").padStart(CELLS, ".");
  const board = [...text].map((letter) => Math.max(EMPTY, LETTERS.indexOf(letter)));
  return { board, hero: text.indexOf("@") };
}

export class Game {
  private titleScreen;

  private constructor(readonly machine) {
    machine.runFrames(40);
    this.titleScreen = machine.snapshot();
  }

  static async boot(settings = {}) {
    return new Game(await bootVcs(projectFile("roms/bigdig/bigdig.a26"), settings));
  }

  /** Goes back to the title, with every button up. */
  powerOn() {
    this.machine.restore(this.titleScreen);
  }

  /** Starts a game, and waits for the ground to rise. */
  start(seed = 1) {
    this.powerOn();
    this.machine.write(symbols.random, [seed & 0xff, seed >> 8]);
    this.hold(["joy1-fire"], 2);
    this.until(() => this.isIn("PLAY") && this.atRest);
  }

  /** Replaces the board, and has the game test all of it, as it does after a rescue. */
  load(board: number[], hero: number) {
    const pairs = Array.from({ length: CELLS / 2 }, (_, i) => board[2 * i] * 16 + board[2 * i + 1]);
    this.machine.write(symbols.board, pairs);
    this.set("treasure_cell", board.indexOf(TREASURE));
    this.set("hero_cell", hero);
    this.set("hero_x", this.machine.peek(symbols.column_x + (hero % COLUMNS)));
    this.set("request", symbols.REQUEST_RESCAN);
  }

  /** Starts a game on a board drawn as for `parse`, above four rows of brown. */
  stage(...rows: string[]) {
    const { board, hero } = parse([...rows, "#".repeat(4 * COLUMNS)]);
    this.start();
    this.load(board, hero);
  }

  get(name: string): number {
    return this.machine.peek(symbols[name]);
  }

  set(name: string, value: number) {
    this.machine.write(symbols[name], [value]);
  }

  isIn(mode: string) {
    return this.get("mode") === symbols[`MODE_${mode}`];
  }

  get atRest() {
    return this.get("phase") === symbols.PHASE_REST && this.get("request") === symbols.NO_REQUEST;
  }

  get nybbles(): number[] {
    return [...this.machine.read(symbols.board, CELLS / 2)].flatMap((two) => [two >> 4, two & 15]);
  }

  get board() {
    return this.nybbles.map((nybble) => nybble & symbols.COLOUR_MASK);
  }

  /** The last `count` rows above the brown of `stage`, drawn the same way. */
  rows(count: number) {
    const letters = this.board.map((colour) => LETTERS[colour]);
    letters[this.get("hero_cell")] = "@";
    return letters
      .join("")
      .match(/.{8}/g)!
      .slice(6 - count, 6);
  }

  get score() {
    return this.decimal("score", 3);
  }

  get best() {
    return this.decimal("best", 3);
  }

  get depth() {
    return this.decimal("depth", 2);
  }

  press(names: string[], down: boolean) {
    for (const name of names) this.machine.send({ type: "button", name, down });
  }

  hold(names: string[], frames: number) {
    this.press(names, true);
    this.machine.runFrames(frames);
    this.press(names, false);
  }

  dig(direction: string) {
    this.until(() => this.atRest);
    this.hold(["joy1-fire", `joy1-${direction}`], 2);
  }

  until(done: () => boolean, limit = 3000) {
    runUntil(this.machine, done, limit);
  }

  /** Runs until the blocks are at rest and the hero has finished his move. */
  settle() {
    this.machine.runFrames(24);
    this.until(() => this.atRest);
  }

  private decimal(name: string, bytes: number) {
    return Number(Buffer.from(this.machine.read(symbols[name], bytes)).toString("hex"));
  }
}
