import { describe, expect, test } from "vitest";
import { BOTH_ROMS } from "../../../support/basic.ts";
import { bootX16 } from "../../../support/machines.ts";
import { prg } from "../../../support/program.ts";

const marks = (value) => prg(`lda #${value}; sta $0400; wait: bra wait`);
const files = [{ path: "AUTOBOOT.X16", data: marks(1) }];

describe.each(BOTH_ROMS)("AUTOBOOT.X16 on %s", (_name, rom) => {
  async function mark(setup) {
    const machine = await bootX16({ rom, files, zeroRam: true, ...setup });
    machine.runFrames(60);
    return machine.peek(0x400);
  }

  test("runs if nothing else was asked for", async () => {
    expect(await mark({})).toBe(1);
  });

  test("gives way to the program that was", async () => {
    expect(await mark({ program: marks(2) })).toBe(2);
  });

  test("is on the drive once the prompt is up", async () => {
    expect(await mark({ basic: 'LOAD "AUTOBOOT.X16",8' })).toBe(1);
  });
});

test("the board takes back a state from a release that knew nothing of BASIC's prompt", async () => {
  const machine = await bootX16();
  machine.runFrames(10);
  const { phase, drive, keyboard, typist } = machine.board.capture();
  machine.board.restore({ phase, drive, keyboard, typist });
  expect(machine.board.capture()).toMatchObject({
    prompt: { isReady: false },
    typesListings: true,
  });
});
