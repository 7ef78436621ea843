import { describe, expect, test } from "vitest";
import { Game, symbols } from "./game.ts";

const game = await Game.boot();
const { RECORD_ADDRESS, ROUND_FRAMES } = symbols;

const saveKeyOf = ({ machine }: Game): Uint8Array => machine.board.keptMemories[0].bytes;
const record = (...score: number[]) => [...Buffer.from("DIG"), ...score];
const stored = () => [...saveKeyOf(game).subarray(RECORD_ADDRESS, RECORD_ADDRESS + 6)];

function score500(player: Game, prepare = () => {}) {
  player.stage("...@$...");
  prepare();
  player.dig("right");
  player.machine.runFrames(3 * ROUND_FRAMES);
}

describe("the best score", () => {
  test.each([
    ["a SaveKey", undefined],
    ["a joystick", "joystick"],
  ])("outlasts a new game and a lower score, with %s in the right port", async (_, right) => {
    const player = await Game.boot({ right });
    expect(player.machine.board.keptMemories?.length ?? 0).toBe(right ? 0 : 1);
    score500(player);
    player.hold(["reset"], symbols.RESTART_FRAMES);
    player.until(() => player.isIn("PLAY"));
    expect([player.score, player.best]).toEqual([0, 500]);
  });

  test("is on the title screen", () => {
    const [none, some] = [0x00, 0x50].map((digits) => {
      game.powerOn();
      game.machine.write(symbols.best + 1, [digits]);
      game.machine.runFrames(2);
      return Buffer.from(game.machine.frame().pixels.slice());
    });
    expect(none.equals(some)).toBe(false);
  });
});

describe("the SaveKey", () => {
  test("stays blank until something is scored", () => {
    game.start();
    expect(new Set(saveKeyOf(game))).toEqual(new Set([0xff]));
  });

  test("gets a record in mid-game, and no other byte changes", () => {
    const others = Uint8Array.from(saveKeyOf(game), (_, address) => address % 251);
    others.fill(0xff, RECORD_ADDRESS, RECORD_ADDRESS + 6);
    score500(game, () => saveKeyOf(game).set(others));
    others.set(record(0, 0x05, 0), RECORD_ADDRESS);
    expect(Buffer.from(saveKeyOf(game)).equals(others)).toBe(true);
  });

  test("gives its record at power-on", () => {
    game.powerOn();
    saveKeyOf(game).set(record(0x12, 0x34, 0x50), RECORD_ADDRESS);
    game.machine.runFrames(ROUND_FRAMES);
    expect(game.best).toBe(123450);
  });

  test.each([
    ["keeps a better record that came after the game began", [0, 0x10, 0], [0, 0x10, 0], 1000],
    ["has a worse record replaced", [0, 0x04, 0x90], [0, 0x05, 0], 500],
  ])("%s", (_, before, after, best) => {
    score500(game, () => saveKeyOf(game).set(record(...before), RECORD_ADDRESS));
    expect([stored(), game.best]).toEqual([record(...after), best]);
  });

  test.each([[[1, 2, 3, 0x99, 0x99, 0x99]], [[0xff, 0xff, 0xff, 0xff, 0xff, 0]]])(
    "keeps another game's bytes in that place: %j",
    (bytes) => {
      score500(game, () => saveKeyOf(game).set(bytes, RECORD_ADDRESS));
      expect([stored(), game.best]).toEqual([bytes, 500]);
    },
  );
});
