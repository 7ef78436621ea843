import { describe, expect, test } from "vitest";
import { Game, symbols } from "./game.ts";

const game = await Game.boot();

/** From one frame to a little over 200 ms. */
const ORDINARY_PRESSES = Array.from({ length: 14 }, (_, i) => i + 1);

describe("one ordinary press", () => {
  test.each([
    ["walks one cell", ["joy1-right"], ["..@....."], ["...@...."]],
    ["walks one cell with fire held", ["joy1-left", "joy1-fire"], ["..@....."], [".@......"]],
    [
      "climbs one step",
      ["joy1-right"],
      ["........", "...g....", ".@rg...."],
      ["........", "..@g....", "..rg...."],
    ],
    ["digs one group, and stays", ["joy1-right", "joy1-fire"], ["@rgb...."], ["@.gb...."]],
    [
      "digs one group down",
      ["joy1-down", "joy1-fire"],
      ["@.......", "r.......", "g......."],
      ["........", "@.......", "g......."],
    ],
  ])("%s", (_, buttons, before, after) => {
    game.stage(...before);
    game.settle();
    const staged = game.machine.snapshot();
    for (const frames of ORDINARY_PRESSES) {
      game.machine.restore(staged);
      game.hold(buttons, frames);
      game.machine.runFrames(30);
      expect(game.rows(after.length), `${frames} frames`).toEqual(after);
    }
  });

  test("counts though he is still walking", () => {
    game.stage("@.......");
    for (let press = 0; press < 2; press++) {
      game.hold(["joy1-right"], 1);
      game.machine.runFrames(2);
    }
    game.settle();
    expect(game.rows(1)).toEqual(["..@....."]);
  });

  test("stays one when a thumb strays to a diagonal, or fire comes late", () => {
    game.stage("@.......");
    game.press(["joy1-right"], true);
    for (const stray of [[], ["joy1-up"], ["joy1-fire"]]) game.hold(stray, 4);
    game.press(["joy1-right"], false);
    game.settle();
    expect(game.rows(1)).toEqual([".@......"]);
  });

  test("digs rather than climbs if fire follows it closely", () => {
    game.stage("........", "@r......");
    game.press(["joy1-right"], true);
    game.machine.runFrames(4);
    game.hold(["joy1-fire"], 8);
    game.press(["joy1-right"], false);
    game.settle();
    expect(game.rows(2)).toEqual(["........", "@......."]);
  });
});

describe("holding", () => {
  test("crosses the field in about a second", () => {
    game.stage("@.......");
    game.hold(["joy1-right"], 56);
    expect(game.rows(1)).toEqual([".......@"]);
  });

  test("tunnels", () => {
    game.stage("@rgb#...");
    game.hold(["joy1-right", "joy1-fire"], 90);
    expect(game.rows(1)).toEqual(["...@#..."]);
  });
});

describe("reset during a game", () => {
  const figures = () => [game.score, game.get("time_left"), game.get("lives"), game.nybbles];

  /** With points scored, and a block about to fall. */
  function pauseWith(frames: number) {
    game.stage("....g...", "...@r...");
    game.dig("right");
    game.machine.runFrames(20);
    const before = figures();
    game.hold(["reset"], frames);
    game.machine.runFrames(130);
    return before;
  }

  test.each([1, 9, 60, 115])("only pauses it, if pressed for %i frames", (frames) => {
    const before = pauseWith(frames);
    expect(figures()).toEqual(before);
    expect(game.score).toBe(10);
  });

  test.each(["reset", "joy1-fire", "joy1-up"])("lets it go on after %s", (button) => {
    pauseWith(5);
    game.hold([button], 5);
    game.settle();
    expect([game.rows(2), game.score]).toEqual([["........", "...@g..."], 10]);
  });

  test("pauses though the stick is still held", () => {
    game.stage("@.......");
    game.press(["joy1-right"], true);
    game.machine.runFrames(2);
    game.hold(["reset"], 5);
    game.machine.runFrames(60);
    expect(game.rows(1)).toEqual([".@......"]);
  });

  test("never adds presses up to a restart", () => {
    pauseWith(100);
    for (let press = 0; press < 3; press++) {
      game.hold(["reset"], 100);
      game.machine.runFrames(1);
    }
    expect(game.score).toBe(10);
  });

  test("starts another once it has been held for two seconds", () => {
    pauseWith(symbols.RESTART_FRAMES + 20);
    expect([game.isIn("PLAY"), game.score]).toEqual([true, 0]);
    expect(game.get("time_left")).toBeLessThan(symbols.FULL_TIME);
  });
});
