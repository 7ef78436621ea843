import { describe, expect, it } from "vitest";
import { packageAssets } from "../../../node/common/assets.ts";
import { readSavedState, resume, saveState } from "../../../web/emulator/formats/saved-state.ts";
import { bootVcs } from "../../support/machines.ts";
import {
  COUNT,
  flashCounter,
  saveKeyBus,
  saveKeyCounter,
  WITH_SAVE_KEY,
} from "../../support/save-key.ts";

const [WRITE, READ] = [0xa0, 0xa1];

describe("the SaveKey's EEPROM", () => {
  it.each([
    [1, "savekey"],
    [0, "savekey"],
    [1, "atarivox"],
  ])("in port %i, as a %s, reads back what was written", async (port, kind) => {
    const { start, stop, receive, wait } = await saveKeyBus(port, kind);
    expect(start(WRITE, 0x12, 0x34, 0x5a, 0x00)).toBe(true);
    stop();
    wait(6);
    expect([start(WRITE, 0x12, 0x33), start(READ)]).toEqual([true, true]);
    expect(receive(4)).toEqual([0xff, 0x5a, 0x00, 0xff]);
  });

  it("answers only to its own control byte", async () => {
    const { start, send, stop, stored } = await saveKeyBus();
    for (const other of [0xa2, 0xa9, 0xb0, 0x20]) {
      expect([start(other), send(WRITE), send(0), send(0), send(1)]).not.toContain(true);
      stop();
    }
    expect(stored(0)).toEqual([0xff]);
  });

  it("writes at the stop, and is then deaf for 5 ms", async () => {
    const { start, stop, wait, stored } = await saveKeyBus();
    start(WRITE, 0, 0, 1);
    expect(stored(0)).toEqual([0xff]);
    stop();
    expect(stored(0)).toEqual([1]);
    wait(4.9);
    expect([start(WRITE), start(READ)]).toEqual([false, false]);
    wait(0.2);
    expect(start(WRITE)).toBe(true);
  });

  it("starts no write cycle for an address alone, or for a write that is cut short", async () => {
    const { start, stop, clock, stored } = await saveKeyBus();
    start(WRITE, 0, 0);
    stop();
    expect(start(WRITE, 0, 0, 1)).toBe(true);
    expect(start(WRITE, 0, 1, 2)).toBe(true);
    clock(1);
    stop();
    expect(start(WRITE)).toBe(true);
    expect(stored(0, 2)).toEqual([0xff, 0xff]);
  });

  it("wraps a write within its page, and keeps the last 64 bytes of a longer one", async () => {
    const { start, stop, wait, stored } = await saveKeyBus();
    start(WRITE, 0, 0x7e, 1, 2, 3);
    stop();
    expect([stored(0x40, 2), stored(0x7e, 3)]).toEqual([
      [3, 0xff],
      [1, 2, 0xff],
    ]);
    wait(6);
    start(WRITE, 1, 0, ...Array(66).keys());
    stop();
    expect([stored(0x100, 3), stored(0x13f, 2)]).toEqual([
      [64, 65, 2],
      [63, 0xff],
    ]);
  });

  it("reads on from its pointer, across pages and round the end, and ignores A15", async () => {
    const { machine, start, stop, receive, wait } = await saveKeyBus();
    machine.write(0x7fff, [9], "savekey");
    machine.write(0, [10, 11, 12, 13], "savekey");
    start(WRITE, 0xff, 0xfe, 8);
    stop();
    wait(6);
    start(READ);
    expect(receive(3)).toEqual([9, 10, 11]);
    start(READ);
    expect(receive(1)).toEqual([12]);
  });

  it("leaves an AtariVox's ready line high", async () => {
    expect((await saveKeyBus(1, "atarivox")).pins()).toBe(0x0f);
  });

  it("is in a saved state, at any point of a transfer", async () => {
    const machine = await bootVcs(saveKeyCounter(), WITH_SAVE_KEY);
    machine.write(0x3000, [41], "savekey");
    const states = [];
    while (machine.peek(0x3000, "savekey") === 41 && machine.frames < 3) {
      states.push(saveState(machine, { name: "" }));
      machine.run(machine.cycles + 311);
    }
    expect(states.length).toBeGreaterThan(10);
    for (const state of states) {
      const resumed = await resume(readSavedState(state), packageAssets);
      resumed.runFrames(2);
      expect([resumed.peek(COUNT), resumed.peek(0x3000, "savekey")]).toEqual([42, 42]);
    }
  });
});

it.each([
  ["savekey", 0xff, saveKeyCounter(), WITH_SAVE_KEY],
  ["flash", 0, flashCounter(), {}],
])("%s is blank at power-on, whatever the trial runs wrote", async (space, blank, image, setup) => {
  const machine = await bootVcs(image, setup);
  const { size } = machine.description.spaces.find(({ name }) => name === space);
  expect(new Set(machine.read(0, size, space))).toEqual(new Set([blank]));
  machine.runFrames(10);
  expect(machine.read(0, size, space).filter((byte) => byte !== blank)).toContain(
    (blank + 1) & 0xff,
  );
});
