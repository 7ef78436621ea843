import { describe, expect, test } from "vitest";
import { Game, parse, symbols } from "./game.ts";
import { BROWN, CELLS, COLUMNS, neighbours, TREASURE } from "./model.ts";

const game = await Game.boot();

/** Scrolls the field by a row, and leaves the hero where he was. */
function scroll() {
  game.set("mode", symbols.MODE_HURT);
  game.set("pause", 100);
  game.set("hero_cell", COLUMNS);
  game.set("request", symbols.REQUEST_SCROLL);
  game.until(() => game.get("request") === symbols.NO_REQUEST);
}

function newRows(count: number) {
  return Array.from({ length: count }, () => {
    scroll();
    return game.board.slice(-COLUMNS);
  });
}

describe("starting", () => {
  test.each(["joy1-fire", "reset"])("the title waits for %s", (button) => {
    game.powerOn();
    game.hold(["joy1-left"], 60);
    expect(game.isIn("TITLE")).toBe(true);
    game.hold([button], 2);
    game.until(() => game.isIn("PLAY"));
    expect([game.score, game.depth, game.get("lives")]).toEqual([0, 0, 3]);
    expect(game.board.map(Boolean)).toEqual(Array.from({ length: CELLS }, (_, cell) => cell >= 48));
  });
});

describe("digging", () => {
  test.each([
    ["left", ["...bb...", "...by...", "...@y..."]],
    ["right", ["...bb...", "..gb....", ".gg@...."]],
  ])("to the %s removes the whole group", (direction, after) => {
    game.stage("...bb...", "..gby...", ".gg@y...");
    game.dig(direction);
    game.machine.runFrames(10);
    expect(game.rows(3)).toEqual(after);
    expect(game.score).toBe(direction === "left" ? 30 : 20);
  });

  test("upwards removes the group overhead", () => {
    game.stage("..bb....", "..g@....");
    game.dig("up");
    game.settle();
    expect(game.rows(2)).toEqual(["........", "..g@...."]);
  });

  test("downwards drops him into the hole", () => {
    game.stage("...@....", "ggrrrggg", "bbbrbbbb");
    game.dig("down");
    game.settle();
    expect(game.rows(3)).toEqual(["........", "gg...ggg", "bbb@bbbb"]);
  });

  test("makes a sound", () => {
    const range = () => new Set(game.machine.takeAudio()).size;
    game.stage("...@r...");
    game.machine.runFrames(40);
    range();
    game.machine.runFrames(8);
    const quiet = range();
    game.dig("right");
    game.machine.runFrames(6);
    expect(range()).toBeGreaterThan(quiet + 100);
  });

  test("does nothing to brown", () => {
    game.stage("..##....", "..#@#...");
    const before = game.board;
    for (const direction of ["left", "right", "up", "down"]) {
      game.dig(direction);
      game.settle();
    }
    expect(game.board).toEqual(before);
    expect(game.score).toBe(0);
  });

  test("does not reach through the walls", () => {
    game.stage(".......r", "@......g");
    game.dig("left");
    game.settle();
    expect(game.rows(2)).toEqual([".......r", "@......g"]);
  });
});

describe("walking", () => {
  test.each([
    ["stops at the right wall", "right", ["........", "....@..."], ["........", ".......@"]],
    ["stops at the left wall", "left", ["........", "....@..."], ["........", "@......."]],
    ["climbs one step", "right", ["........", ".....@rr"], [".......@", "......rr"]],
    ["cannot climb two", "right", ["......g.", ".....@r."], ["......g.", ".....@r."]],
    ["cannot climb under a roof", "left", [".gg.....", "r@g....."], [".gg.....", "r@g....."]],
    ["falls off a ledge", "left", ["..@.....", "..r....."], ["........", "@.r....."]],
  ])("he %s", (_, direction, before, after) => {
    game.stage(...before);
    game.hold([`joy1-${direction}`], 60);
    expect(game.rows(2)).toEqual(after);
  });
});

describe("blocks", () => {
  test("wobble before they fall", () => {
    game.stage("....g...", "...@r...");
    game.dig("right");
    game.machine.runFrames(35);
    expect(game.nybbles[36]).toBe(symbols.FLAG | 2);
    game.settle();
    expect(game.rows(2)).toEqual(["........", "...@g..."]);
  });

  test("hold each other up when interlocked", () => {
    const rings = ["rrr.....", "rgg.....", "rrr.....", ".......@"];
    game.stage(...rings);
    game.settle();
    expect(game.rows(4)).toEqual(rings);
  });

  test("do not vanish just for landing", () => {
    game.stage("rrr.....", "........", ".......@");
    game.settle();
    expect(game.rows(1)).toEqual(["rrr....@"]);
  });

  test.each([
    ["three vanish on B", false, "rr......", ".......@"],
    ["three stay on A", true, "rr......", "rrr....@"],
    ["four vanish on A", true, "rrr.....", ".......@"],
  ])("%s", (_, difficultyA, ground, after) => {
    const column = ground.indexOf(".");
    game.stage("r".padStart(column + 1, ".").padEnd(COLUMNS, "."), ground.slice(0, -1) + "@");
    game.press(["difficulty1"], difficultyA);
    game.settle();
    expect(game.rows(2)).toEqual(["........", after]);
  });

  test("score double for the second link of a chain, and start again after a rest", () => {
    const chain = ["..g.....", "..r.r...", "ggrr...@"];
    game.stage(...chain);
    game.settle();
    expect(game.rows(3)).toEqual(["........", "........", ".......@"]);
    expect(game.score).toBe(4 * 20 + 3 * 40);
    game.load(parse([...chain, "#".repeat(32)]).board, 47);
    game.settle();
    expect(game.score).toBe(2 * (4 * 20 + 3 * 40));
  });

  test("fall when a scroll takes their anchor away", () => {
    const hook = ["rrr.....", "#.r.....", "#.r.....", "#.......", "#.......", "#......@"];
    game.stage(...hook);
    game.settle();
    expect(game.rows(6)).toEqual(hook);
    scroll();
    game.settle();
    expect([game.board[2], game.board[26], game.board[34]]).toEqual([0, 1, 1]);
  });
});

describe("lives", () => {
  test("a falling block costs one, and he is dug out", () => {
    game.stage("...r....", "........", "...@....");
    game.until(() => game.isIn("HURT"));
    expect(game.get("lives")).toBe(2);
    game.until(() => game.isIn("PLAY"));
    game.machine.runFrames(120);
    expect(game.get("lives")).toBe(2);
    expect(game.board.slice(0, 48)).not.toContain(1);
  });

  test("he can step out from under a wobbling block", () => {
    game.stage("...r....", "...@....");
    game.machine.runFrames(30);
    game.hold(["joy1-left"], 2);
    game.settle();
    expect(game.rows(1)).toEqual(["..@r...."]);
    expect(game.get("lives")).toBe(3);
  });

  test("select gives one up, to get him out of a brown cell", () => {
    game.stage("..###...", "..#@#...");
    game.settle();
    game.hold(["select"], 2);
    game.until(() => game.isIn("PLAY"));
    game.settle();
    expect([game.get("lives"), game.depth]).toEqual([2, 1]);
  });

  test("Select takes only one, however long it is held", () => {
    game.start();
    game.hold(["select"], 400);
    game.until(() => game.isIn("PLAY"));
    game.settle();
    expect(game.get("lives")).toBe(2);
  });

  test("the last one ends the game, which keeps its score until a fresh press of fire", () => {
    game.stage("...g....", "...@r...");
    game.set("lives", 1);
    game.press(["joy1-fire", "joy1-right"], true);
    game.machine.runFrames(6);
    game.press(["joy1-right"], false);
    game.until(() => game.isIn("OVER"));
    game.hold(["joy1-fire"], 200);
    game.machine.runFrames(20);
    expect([game.isIn("OVER"), game.score, game.get("lives")]).toEqual([true, 10, 0]);
    game.hold(["joy1-fire"], 2);
    game.until(() => game.isIn("PLAY"));
    expect([game.score, game.get("lives")]).toEqual([0, 3]);
  });
});

describe("time and treasure", () => {
  test("time loses a unit in 64 frames, and its end costs a life", () => {
    game.stage("...@....");
    game.set("time_left", 3);
    game.machine.runFrames(128);
    expect([game.get("time_left"), game.get("lives")]).toEqual([1, 3]);
    game.machine.runFrames(66);
    expect(game.get("lives")).toBe(2);
    game.until(() => game.isIn("PLAY"));
    expect(game.get("time_left")).toBe(symbols.FULL_TIME);
  });

  test.each([
    ["he walks into it", ["...@$..."], ["joy1-right"]],
    ["he digs it", ["...@$..."], ["joy1-right", "joy1-fire"]],
    ["it falls on him", ["...$....", "...@...."], []],
  ])("treasure adds time and score when %s", (_, rows, buttons) => {
    game.stage(...rows);
    game.set("frame", 1);
    game.set("time_left", 20);
    game.hold(buttons, 4);
    game.machine.runFrames(58);
    expect([game.score, game.get("time_left"), game.get("lives")]).toEqual([500, 30, 3]);
    expect(game.board).not.toContain(TREASURE);
  });

  test("treasure comes back as the field scrolls, one at a time", () => {
    game.start();
    let buried = 0;
    for (let row = 0; row < 60; row++) {
      scroll();
      const cells = game.board.flatMap((colour, cell) => (colour === TREASURE ? cell : []));
      expect(cells).toEqual([game.get("treasure_cell")].filter((cell) => cell < CELLS));
      if (cells[0] >= CELLS - COLUMNS) buried++;
    }
    expect(buried).toBeGreaterThan(2);
  });

  test("the score stops at 999999", () => {
    game.stage("...@$...");
    game.machine.write(symbols.score, [0x99, 0x98, 0x00]);
    game.dig("right");
    game.settle();
    expect(game.score).toBe(999999);
  });
});

describe("new rows", () => {
  test("come as he goes down, and count as depth", () => {
    game.start();
    game.load(parse(["...@....", "gggrgggg", "bbbrbbbb", "#".repeat(16)]).board, 43);
    game.dig("down");
    game.machine.runFrames(40);
    expect([game.depth, game.score, game.get("hero_cell")]).toEqual([2, 40, 43]);
  });

  test.each([1, 0x1234, 0xbeef])("leave a way down, and get harder (seed %i)", (seed) => {
    game.start(seed);
    const rows = [...game.board.slice(48), ...newRows(200).flat()];

    const reached = new Set([symbols.START_COLUMN]);
    for (const cell of reached) {
      const sideways = neighbours(cell % COLUMNS).filter((column) => column < COLUMNS);
      const ways = [cell + COLUMNS, ...sideways.map((column) => cell - (cell % COLUMNS) + column)];
      for (const next of ways) if (next < rows.length && rows[next] !== BROWN) reached.add(next);
    }
    expect(Math.max(...reached)).toBeGreaterThanOrEqual(rows.length - COLUMNS);

    const [shallow, deep] = [rows.slice(0, 160), rows.slice(-160)];
    const brown = (cells: number[]) => cells.filter((colour) => colour === BROWN).length;
    expect(brown(deep)).toBeGreaterThan(2 * brown(shallow));
    expect([shallow.includes(5), deep.includes(5)]).toEqual([false, true]);
    expect([game.depth, game.get("level")]).toEqual([200, symbols.LAST_LEVEL]);
  });

  test("bring a life for each hundred", () => {
    game.start();
    newRows(99);
    expect(game.get("lives")).toBe(3);
    scroll();
    expect(game.get("lives")).toBe(4);
  });
});
