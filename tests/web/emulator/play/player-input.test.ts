import { expect, test } from "vitest";
import { PlayerInput } from "../../../../web/emulator/play/player-input.ts";
import { untilReady } from "../../../support/basic.ts";
import { bootX16 } from "../../../support/machines.ts";

test("Caps Lock is as the player has it, whatever instant play goes on from", async () => {
  const machine = await bootX16();
  untilReady(machine);
  let input = new PlayerInput(machine, () => true);
  function tap(code: string) {
    for (const down of [true, false]) input.push({ type: "key", code, down }, 0);
    for (let frame = 0; frame < 8; frame++) {
      for (const { event } of input.take()) machine.send(event);
      machine.runFrames(1);
    }
  }
  function typedAfter(instant) {
    machine.restore(instant);
    input.forget();
    tap("KeyS");
    return machine.board.screenText({}).trimEnd().at(-1);
  }
  const unlocked = machine.snapshot();
  tap("CapsLock");
  const locked = machine.snapshot();
  expect([typedAfter(unlocked), typedAfter(locked)]).toEqual(["♥", "♥"]);

  input = new PlayerInput(machine, () => true);
  expect([typedAfter(unlocked), typedAfter(locked)]).toEqual(["S", "S"]);
});
