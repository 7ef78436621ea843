import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { officialRom } from "../../support/official-rom.ts";
import { Game, STOCK } from "./game.ts";
import { plaque, showsBack, statusLine, textOn } from "./screen.ts";

const path = "SOLITAIRE.DAT";
const DEFAULTS = "SCORE 0 TIME 0:00 PASS 1/3";

const driveOf = ({ machine }) => machine.board.media.drive;
const written = (game) => new Map(driveOf(game).changes).get(path);
const startWith = (data, setup = {}) => Game.start({ files: [{ path, data }], ...setup });
/** A real drive blinks its light until an error has been read. */
const unreadStatus = (game) => Buffer.from(driveOf(game).capture().bus.status).toString();

/** Goes back as the app does, which leaves the drive's files as they were last written. */
function rewind(game, snapshot) {
  const data = written(game);
  game.machine.restore(snapshot);
  game.machine.send({ type: "file", path, data });
}

function withChecksum(record: Uint8Array) {
  let [sum, sumOfSums] = [0, 0];
  for (const byte of record.subarray(0, -2)) sumOfSums += sum += byte;
  record.set([sum, sumOfSums], record.length - 2);
  return record;
}

let game;
/** After one game won at Las Vegas, on the ruby back. */
let sound: Uint8Array;
beforeAll(async () => {
  game = await Game.start();
  game.choose("las vegas", "ruby");
  game.win();
  sound = written(game);
});
beforeEach(() => game.reset());

const changed = (at: number, value: number) => sound.with(at, value);

test("nothing is written until there is something to keep", () => {
  game.clickStock();
  game.choose();
  game.openMenu("hard");
  game.tapButton("cancel");
  game.newGame();
  expect([written(game), plaque(game)]).toEqual([undefined, "WON 0 BEST -"]);
  expect(unreadStatus(game)).toMatch(/^00,/);
});

describe.each([
  ["our firmware", {}],
  ...(officialRom ? [["the official ROM", { rom: officialRom }]] : []),
])("on %s", (_, setup) => {
  test("the next start has the options, the wins and the best score, and adds to them", async () => {
    const next = await startWith(sound, setup);
    expect([plaque(next), statusLine(next)]).toEqual([
      "WON 1 BEST -$47",
      "SCORE -$52 TIME 0:00 PASS 1/3",
    ]);
    expect(showsBack(next, "ruby", next.corner(STOCK))).toBe(true);
    next.score = 100;
    next.win();
    expect(textOn(next, 19)).toBe("YOUR BEST YET!");
    expect(plaque(await startWith(written(next), setup))).toBe("WON 2 BEST $105");
  });

  test("with the drive gone, the game goes on and counts in memory", async () => {
    const alone = await Game.start(setup);
    driveOf(alone).startAs(9, "");
    alone.win();
    alone.newGame();
    alone.win();
    expect([plaque(alone), written(alone)]).toEqual(["WON 2 BEST 10", undefined]);
  });
});

test.each([
  ["empty", () => new Uint8Array()],
  ["short", () => sound.slice(0, -1)],
  ["too long", () => Uint8Array.from([...sound, ...Buffer.alloc(50_000, "x")])],
  ["damaged", () => changed(11, 9)],
  ["of another version", () => withChecksum(changed(3, 2))],
  ["for a fifth card back", () => withChecksum(changed(9, 4))],
])("a file that is %s gives the defaults", async (_, data) => {
  const next = await startWith(data());
  expect([plaque(next), statusLine(next)]).toEqual(["WON 0 BEST -", DEFAULTS]);
  expect(unreadStatus(next)).toMatch(/^00,/);
});

test("the count of wins stops where the plaque ends", async () => {
  const record = sound.slice();
  new DataView(record.buffer).setUint16(11, 9998, true);
  const next = await startWith(withChecksum(record));
  next.win();
  next.newGame();
  next.win();
  expect(plaque(next)).toMatch(/^WON 9999 /);
});

test("a drive that refuses the file is left with no error, and the game counts in memory", async () => {
  const next = await Game.start({ files: [{ path: `${path}/IN THE WAY`, data: sound }] });
  next.win();
  next.newGame();
  next.win();
  expect([plaque(next), written(next)]).toEqual(["WON 2 BEST 10", undefined]);
  expect(unreadStatus(next)).toMatch(/^00,/);
});

test("each set of rules has its own best, which a game that is given up can set", () => {
  game.clickStock();
  game.score = 300;
  game.openMenu("draw three");
  game.tapButton("ok");
  game.tapButton("giveUp");
  game.settle();
  expect(plaque(game)).toBe("WON 0 BEST -");
  game.openMenu("draw one");
  expect(textOn(game, 25)).toBe("BEST BY THESE RULES 300");
  game.tapButton("ok");
  game.settle();
  game.score = 250;
  game.win();
  expect([plaque(game), textOn(game, 19)]).toEqual(["WON 1 BEST 300", ""]);
});

test("after going back in time, a win counts once and later wins are not lost", () => {
  const dealt = game.machine.snapshot();
  game.win();
  game.undo();
  game.newGame();
  game.score = 500;
  game.win();
  rewind(game, dealt);
  game.win();
  expect(plaque(game)).toBe("WON 2 BEST 510");
  game.newGame();
  game.win();
  expect(plaque(game)).toBe("WON 3 BEST 510");
});
