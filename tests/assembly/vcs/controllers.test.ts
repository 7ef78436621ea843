import { describe, expect, it } from "vitest";
import { runCycles } from "../../support/machines.ts";
import { bench, LINE } from "../../support/vcs.ts";

async function plugged(left: string, right = left) {
  const tia = await bench({ controllers: [left, right] });
  const press = (name: string, down = true) => tia.machine.send({ type: "button", name, down });
  return { ...tia, press };
}

describe("joysticks and switches", () => {
  it.each([
    ["joy1-up", "SWCHA", 0xef],
    ["joy1-right", "SWCHA", 0x7f],
    ["joy2-down", "SWCHA", 0xfd],
    ["joy2-left", "SWCHA", 0xfb],
    ["joy1-fire", "INPT4", 0x00],
    ["joy2-fire", "INPT5", 0x00],
    ["reset", "SWCHB", 0x3e],
    ["select", "SWCHB", 0x3d],
    ["bw", "SWCHB", 0x37],
    ["difficulty1", "SWCHB", 0x7f],
    ["difficulty2", "SWCHB", 0xbf],
  ])("%s changes %s to %i while it is down", async (name, register, value) => {
    const { press, read } = await plugged("joystick");
    const idle = read(register);
    press(name);
    expect(read(register)).toBe(value);
    press(name, false);
    expect(read(register)).toBe(idle);
    expect(idle).not.toBe(value);
  });

  it("holds a trigger low while VBLANK bit 6 latches it", async () => {
    const { press, read, write } = await plugged("joystick");
    write({ VBLANK: 0x40 });
    press("joy1-fire");
    press("joy1-fire", false);
    expect(read("INPT4")).toBe(0);
    write({ VBLANK: 0 });
    expect(read("INPT4")).toBe(0x80);
  });

  it("tells the host where the switches stand, also after a restore", async () => {
    const { machine, press } = await plugged("joystick");
    const before = machine.snapshot();
    press("difficulty2");
    expect(machine.board.switches).toMatchObject({ difficulty1: false, difficulty2: true });
    machine.restore(before);
    expect(machine.board.switches.difficulty2).toBe(false);
  });
});

describe("paddles", () => {
  function linesToCharge({ machine, write, read }, input: string) {
    write({ VBLANK: 0x80 });
    write({ VBLANK: 0 });
    let lines = 0;
    for (; !read(input) && lines < 999; lines++) runCycles(machine, LINE);
    return lines;
  }

  it("charge sooner the further they are turned clockwise", async () => {
    const rig = await plugged("paddles");
    const lines = [0, 0.5, 1].map((value) => {
      rig.machine.send({ type: "axis", name: "paddle4", value });
      return linesToCharge(rig, "INPT3");
    });
    expect(lines).toEqual([240, 121, 1]);
  });

  it("follow the mouse in the first port that has them", async () => {
    const rig = await plugged("joystick", "paddles");
    rig.machine.send({ type: "pointer", x: 159, y: 0 });
    rig.press("mouse-left");
    expect([linesToCharge(rig, "INPT2"), rig.read("SWCHA")]).toEqual([1, 0xf7]);
    expect(linesToCharge(rig, "INPT0")).toBe(999);
  });

  it("turn while left or right is held", async () => {
    const rig = await plugged("paddles");
    rig.press("joy1-left");
    rig.machine.runFrames(60);
    expect([linesToCharge(rig, "INPT0"), rig.read("SWCHA")]).toEqual([240, 0xff]);
  });
});

describe("the keypad", () => {
  it.each([
    ["1", 0, 0],
    ["5", 1, 1],
    ["9", 2, 2],
    ["0", 3, 1],
    ["hash", 3, 2],
  ])("joins row and column for key %s", async (key, row, column) => {
    const { press, read, write } = await plugged("keypad");
    press(`keypad1-${key}`);
    write({ SWACNT: 0xff });
    const closed = [0, 1, 2, 3].flatMap((driven) => {
      write({ SWCHA: ~(0x10 << driven) });
      return ["INPT0", "INPT1", "INPT4"].flatMap((input, i) => (read(input) ? [] : [driven, i]));
    });
    expect(closed).toEqual([row, column]);
  });
});

describe("the driving controller", () => {
  it.each([
    ["joy1-right", [1, 0, 2, 3]],
    ["joy1-left", [2, 0, 1, 3]],
  ])("steps through a Gray code while %s is held", async (button, expected) => {
    const { machine, press, read } = await plugged("driving");
    press(button);
    const codes = expected.map(() => (machine.runFrames(4), (read("SWCHA") >> 4) & 3));
    expect(codes).toEqual(expected);
  });
});
