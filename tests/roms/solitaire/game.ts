/** Solitaire's real binary on an X16, played with the mouse. Cards are written "AH", "10S", "kd" (hidden). */

import { bootX16, projectFile, runUntil, symbolsOf } from "../../support/machines.ts";

export const symbols = symbolsOf("roms/solitaire/SOLITAIRE.dbg");

export const STOCK = 0;
export const WASTE = 1;
export const FOUNDATIONS = [2, 3, 4, 5];
export const TABLEAU = [6, 7, 8, 9, 10, 11, 12];
const HAND = 13;
const PILE_SIZE = 53;

export const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
export const SUITS = ["H", "S", "D", "C"];
export const SORTED_DECK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));

// A hidden card is in lower case, which its suit always shows.
export const isHidden = (card: string) => card !== card.toUpperCase();
export const rankOf = (card: string) => RANKS.indexOf(card.slice(0, -1).toUpperCase()) + 1;
export const suitOf = (card: string) => SUITS.indexOf(card.slice(-1).toUpperCase());

const encode = (card: string) =>
  rankOf(card) | ((suitOf(card) + 1) << 4) | (isHidden(card) ? 0x80 : 0);

export function decode(byte: number) {
  const card = RANKS[(byte & 15) - 1] + SUITS[((byte >> 4) & 7) - 1];
  return byte & 0x80 ? card.toLowerCase() : card;
}

/** The ace to the given rank of one suit. */
export const suitUpTo = (suit: string, rank: number) =>
  RANKS.slice(0, rank)
    .map((name) => name + suit)
    .join(" ");

const BUTTONS = {
  newGame: [70, 468],
  undo: [160, 468],
  options: [240, 468],
  cancel: [400, 420],
  ok: [490, 420],
  dealAgain: [416, 292],
  keepPlaying: [224, 264],
  giveUp: [416, 264],
};

const MENU_LINES = [
  ["draw one", "draw three"],
  ["standard", "las vegas"],
  ["timed", "untimed"],
  ["easy", "medium", "hard"],
  ["light shuffle", "full shuffle"],
  ["sound on", "sound off"],
];
export const BACKS = ["royal", "ruby", "deco", "dusk"];

function choicePoint(choice: string) {
  if (BACKS.includes(choice)) return [248 + 80 * BACKS.indexOf(choice), 300];
  const line = MENU_LINES.findIndex((choices) => choices.includes(choice));
  if (line < 0) throw new Error(`The menu has no "${choice}"`);
  return [240 + 104 * MENU_LINES[line].indexOf(choice), 68 + 32 * line];
}

export function bootSolitaire(setup = {}, sheets = ["TILES.BIN", "BTILES.BIN"]) {
  const file = (name: string) => projectFile(`roms/solitaire/${name}`);
  const files = [...sheets.map((path) => ({ path, data: file(path) })), ...(setup.files ?? [])];
  return bootX16({ program: file("SOLITAIRE.PRG"), ...setup, files });
}

export class Game {
  /** The stack pointer of the main loop at rest. */
  private restingSp;
  private dealt;

  private constructor(readonly machine) {}

  static async start(setup = {}, { check = false } = {}) {
    const game = new Game(await bootSolitaire(setup));
    game.machine.checker.on = check;
    const last = symbols.piles + TABLEAU[6] * PILE_SIZE;
    runUntil(
      game.machine,
      () => game.machine.peek(last) === 7 && game.machine.peek(last + 8) === 0,
    );
    game.wait(2);
    game.restingSp = game.machine.registers.sp;
    game.dealt = game.machine.snapshot();
    return game;
  }

  /** Back to the first deal. */
  reset() {
    this.machine.restore(this.dealt);
  }

  wait(frames: number) {
    this.machine.runFrames(frames);
  }

  /** Runs until every card has come to rest. */
  settle() {
    this.wait(2);
    runUntil(this.machine, () => this.atRest);
  }

  get atRest() {
    return this.machine.registers.sp === this.restingSp && this.hand.length === 0;
  }

  // ---- What is on the table ----

  byte(name: string) {
    return this.machine.peek(symbols[name]);
  }

  get score() {
    return new Int16Array(this.machine.read(symbols.score, 2).buffer)[0];
  }

  set score(points: number) {
    this.machine.write(symbols.score, [points & 0xff, points >> 8]);
  }

  /** From the bottom up. */
  cards(pile: number): string[] {
    const address = symbols.piles + pile * PILE_SIZE;
    return [...this.machine.read(address + 1, this.machine.peek(address))].map(decode);
  }

  pile(pile: number) {
    return this.cards(pile).join(" ");
  }

  get hand() {
    return this.cards(HAND).reverse();
  }

  get table() {
    return Array.from({ length: HAND }, (_, pile) => this.pile(pile));
  }

  /** Replaces every pile. Unless given, the last hides a card, so that nothing finishes by itself. */
  arrange({ stock = "", waste = "", foundations = [], tableau = [] }) {
    const piles = [
      stock,
      waste,
      ...FOUNDATIONS.map((_, i) => foundations[i] ?? ""),
      ...TABLEAU.map((_, i) => tableau[i] ?? (i === 6 ? "qc 9C" : "")),
    ];
    piles.forEach((text, pile) => {
      const cards = text.split(" ").filter(Boolean).map(encode);
      const bytes = new Uint8Array(PILE_SIZE);
      bytes.set([cards.length, ...cards]);
      this.machine.write(symbols.piles + pile * PILE_SIZE, bytes);
    });
    this.machine.write(symbols.fan_start, [Math.max(this.cards(WASTE).length, 1)]);
  }

  /** The top left pixel of a card: by default, of the pile's top card or its empty slot. */
  corner(pile: number, index = Math.max(this.cards(pile).length - 1, 0)) {
    if (pile >= TABLEAU[0]) {
      const hidden = this.cards(pile).slice(0, index).filter(isHidden).length;
      return [24 + 88 * (pile - TABLEAU[0]), 128 + 16 * (Math.ceil(hidden / 3) + index - hidden)];
    }
    if (pile === WASTE) return [112 + 24 * Math.max(index + 1 - this.byte("fan_start"), 0), 16];
    return [24 + 88 * (pile === STOCK ? 0 : pile + 1), 16];
  }

  /** A point on the part of a card that always shows. */
  grip(pile: number, index?: number) {
    const [x, y] = this.corner(pile, index);
    return [x + 20, y + 8];
  }

  find(card: string): [pile: number, index: number] {
    const pile = this.table.findIndex((_, each) => this.cards(each).includes(card));
    if (pile < 0) throw new Error(`${card} is not on the table`);
    return [pile, this.cards(pile).indexOf(card)];
  }

  // ---- The mouse. Like a finger, it arrives and presses in the same frame. ----

  point([x, y]: number[]) {
    this.machine.send({ type: "pointer", x, y });
  }

  press(at: number[], name = "mouse-left") {
    this.point(at);
    this.machine.send({ type: "button", name, down: true });
    this.wait(2);
  }

  release(at: number[], name = "mouse-left") {
    this.point(at);
    this.machine.send({ type: "button", name, down: false });
    this.wait(2);
  }

  tap(at: number[], name = "mouse-left") {
    this.press(at, name);
    this.release(at, name);
  }

  tapButton(name: keyof typeof BUTTONS) {
    this.tap(BUTTONS[name]);
    this.wait(2);
  }

  drag(card: string, pile: number) {
    this.press(this.grip(...this.find(card)));
    this.release(this.grip(pile));
    this.settle();
  }

  rightClick(card: string) {
    this.tap(this.grip(...this.find(card)), "mouse-right");
    this.settle();
  }

  clickStock() {
    this.tap([48, 80]);
    this.settle();
  }

  undo() {
    this.tapButton("undo");
    this.settle();
  }

  /** Answers yes if the game asks. */
  newGame() {
    this.tapButton("newGame");
    if (this.byte("menu_open")) this.tapButton("giveUp");
    this.settle();
  }

  /** Lays out a game that one card finishes, and plays that. It scores 10 points, or $5. */
  win() {
    const foundations = SUITS.map((suit) => suitUpTo(suit, suit === "H" ? 12 : 13));
    this.arrange({ foundations, tableau: ["KH", "", "", "", "", "", ""] });
    this.tap(this.grip(TABLEAU[0]), "mouse-right");
    runUntil(this.machine, () => this.byte("game_won") === 1);
    this.wait(10);
    this.tap([320, 100]);
    this.settle();
  }

  openMenu(...choices: string[]) {
    this.tapButton("options");
    for (const choice of choices) this.tap(choicePoint(choice));
  }

  /** Sets options through the menu. With none, it just has the table redrawn. */
  choose(...choices: string[]) {
    this.openMenu(...choices);
    this.tapButton("ok");
    this.settle();
  }
}
