/** Consoles whose states have the blocks that a plain cartridge and joysticks lack, each stopped in the midst of its work. */

import { isInArmCall } from "../../../../web/emulator/arm-call.ts";
import { armDelay, bootArm, callArm, ORIGIN } from "../../../support/harmony.ts";
import { runCycles } from "../../../support/machines.ts";
import { flashCounter, saveKeyCounter } from "../../../support/save-key.ts";
import { bootPlain, jmp } from "../../../support/vcs.ts";

/** Each call counts itself in the word at cartram:$1000, some lines after it began. */
const COUNT_CALLS = `${armDelay(3000)}
  ldr r1, =0x40001000; ldr r0, [r1]; adds r0, #1; str r0, [r1]; bx lr; .pool`;

async function inArmCall(kind: string, controllers = ["joystick", "joystick"]) {
  const code = [...callArm(kind), ...jmp(ORIGIN)];
  const machine = await bootArm(kind, { code, arm: COUNT_CALLS }, { controllers });
  machine.send({ type: "motion", dx: 40, dy: -40 });
  runCycles(machine, 5000);
  if (!isInArmCall(machine)) throw new Error("the ARM is not running");
  return machine;
}

async function saving(image: Uint8Array, controllers: string[], cycles: number) {
  const machine = await bootPlain(image, { controllers });
  runCycles(machine, cycles);
  return machine;
}

export const FITTED = {
  "dpc-plus": () => inArmCall("DPC+", ["trackball", "genesis"]),
  cdfj: () => inArmCall("CDFJ", ["quadtari:driving+paddles", "amigamouse"]),
  savekey: () => saving(saveKeyCounter(), ["paddles", "savekey"], 4550),
  fa2: () => saving(flashCounter(), ["joystick", "joystick"], 5000),
};
