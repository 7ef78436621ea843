import { expect, test } from "vitest";
import { parseInputScript } from "../../../web/emulator/input-script.ts";
import { decodeText } from "../../../web/emulator/text.ts";
import { projectFile } from "../../support/machines.ts";
import { bootSolitaire, Game } from "./game.ts";

test("the benchmark's script still picks up a run; if not, run record-drag.ts", async () => {
  const machine = await bootSolitaire();
  const script = decodeText(projectFile("roms/solitaire/drag.input"));
  for (const { frame, event } of parseInputScript(script, machine.description)) {
    machine.runFrames(frame - machine.frames);
    machine.send(event);
  }
  machine.runFrames(5);
  machine.send({ type: "pointer", x: 300, y: 300 });
  machine.runFrames(5);
  expect(new Game(machine).hand.length).toBeGreaterThanOrEqual(4);
  expect(machine.board.media.drive.changes).toEqual([]);
});
