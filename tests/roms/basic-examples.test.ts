import { describe, expect, test } from "vitest";
import { packageAssets } from "../../node/common/assets.ts";
import { openBuiltIn } from "../../web/emulator/files/built-in.ts";
import { rawPicture } from "../../web/emulator/picture.ts";
import { BOTH_ROMS, untilReady } from "../support/basic.ts";
import { bootX16, runUntil } from "../support/machines.ts";
import { VRAM } from "./firmware/api.ts";

const [HEART, BODY] = [83, 81];

describe.each(BOTH_ROMS)("on %s", (_name, rom) => {
  async function start(example) {
    const machine = await bootX16({ ...(await openBuiltIn(example, packageAssets)).setup, rom });
    expect(machine.board.hint).toBeUndefined();
    return machine;
  }
  const type = (machine, text) => machine.send({ type: "text", text });

  test("Hello greets by name", async () => {
    const machine = await start("basic-hello");
    type(machine, "ADA\n");
    const { output, error } = untilReady(machine);
    expect([output.match(/HELLO, ADA!/g).length, error]).toEqual([15, undefined]);
  });

  test("Flower draws in pink", async () => {
    const machine = await start("basic-flower");
    machine.runFrames(500);
    const { data } = rawPicture(machine.frame());
    const pink = data.filter((red, i) => i % 3 === 0 && red > 100 && data[i + 1] < red / 2);
    expect(pink.length).toBeGreaterThan(10_000);
    type(machine, " ");
    expect(untilReady(machine).output).toContain("TYPE LIST");
  });

  test("Music box sounds, and plays every bar", async () => {
    const machine = await start("basic-tune");
    runUntil(machine, () => machine.takeAudio().some((sample) => sample !== 0));
    const { output, error } = untilReady(machine, 1500);
    expect([output.match(/^ +[A-G]/gm).length, error]).toEqual([8, undefined]);
  });

  test("Snake eats a heart, turns, and ends at the wall", async () => {
    const machine = await start("basic-snake");
    const tile = (x, y) => machine.read(VRAM.TEXT + y * 256 + x * 2, 1, "vram")[0];
    runUntil(machine, () => tile(20, 15) === HEART);
    type(machine, "\\X1D");
    runUntil(machine, () => tile(21, 15) === BODY);
    type(machine, "\\X91");
    runUntil(machine, () => tile(21, 2) === BODY || tile(22, 2) === BODY);
    machine.runFrames(30);
    type(machine, "N");
    expect(untilReady(machine)).toEqual({
      output: expect.stringContaining("YOU SCORED 1 "),
      error: undefined,
    });
  });
});
