import fc from "fast-check";
import { expect, test } from "vitest";
import { Debugger, finish } from "../../../web/debugger/index.ts";
import { Timeline } from "../../../web/emulator/timeline/index.ts";
import { bootVcs, projectFile } from "../../support/machines.ts";
import { symbols } from "./game.ts";

const stick = fc.constantFrom("down", "down", "down", "left", "right", "up");
const move = fc.noBias(fc.tuple(stick, fc.nat(3), fc.integer({ min: 1, max: 40 })));

test.each(["ntsc", "pal60"])("the checks find nothing in random play on %s", async (tv) => {
  const machine = await bootVcs(projectFile("roms/bigdig/bigdig.a26"), { tv });
  const { checks } = new Debugger(new Timeline(machine));
  finish(checks.start());
  const modes = new Set();
  function hold(names: string[], frames: number) {
    for (const name of names) machine.send({ type: "button", name, down: true });
    machine.runFrames(frames);
    for (const name of names) machine.send({ type: "button", name, down: false });
    modes.add(machine.peek(symbols.mode));
  }

  hold([], 30);
  for (const interruption of ["select", "reset"]) {
    for (const [direction, fire, frames] of fc.sample(move, 25)) {
      hold([`joy1-${direction}`, ...(fire ? ["joy1-fire"] : [])], frames);
    }
    hold([interruption], 130);
  }
  expect(modes).toContain(symbols.MODE_PLAY);
  expect(checks.list()).toEqual([]);
});
