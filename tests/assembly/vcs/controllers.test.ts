import { describe, expect, it } from "vitest";
import { runCycles } from "../../support/machines.ts";
import { callEeprom, game, MULTIPLEX, stepCounter, WSYNC } from "../../support/vcs-controllers.ts";
import { bench, bootPlain, LINE, R, set } from "../../support/vcs.ts";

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

describe("a joystick with more buttons", () => {
  it.each([
    ["genesis", "", [1, 1]],
    ["genesis", "fire2", [1, 0]],
    ["genesis", "fire3", [1, 1]],
    ["joy2b", "fire2", [1, 0]],
    ["joy2b", "fire3", [0, 1]],
    ["boostergrip", "", [0, 0]],
    ["boostergrip", "fire2", [0, 1]],
    ["boostergrip", "fire3", [1, 0]],
    ["joystick", "fire2", [0, 0]],
  ])("%s, with %j down, puts %j on the pot pins", async (kind, button, levels) => {
    const { press, read, write } = await plugged(kind);
    const pots = () => ["INPT0", "INPT1", "INPT2", "INPT3"].map((input) => read(input) >> 7);
    const rest = pots().slice(0, 2);
    for (const name of [button, "up", "fire"]) press(`joy2-${name}`);
    expect(pots()).toEqual([...rest, ...levels]);
    expect([read("SWCHA"), read("INPT5")]).toEqual([0xfe, 0]);
    write({ VBLANK: 0x80 });
    expect(pots()).toEqual([0, 0, 0, 0]);
  });
});

describe.each(["trackball", "amigamouse", "atarimouse"])("the %s", (kind) => {
  const pixels = kind === "trackball" ? 2 : 1;

  async function counting(port = 0, when = "each") {
    const controllers = ["joystick", "joystick"].with(port, kind);
    const machine = await bootPlain(stepCounter(kind, port, when), { controllers });
    machine.runFrames(2);
    const move = (x, y) => machine.send({ type: "motion", dx: x * pixels, dy: y * pixels });
    return { machine, move, counts: () => [...new Int8Array(machine.read(0x80, 2))] };
  }

  it.each([0, 1])("gives a kernel every step, in port %i", async (port) => {
    const { machine, move, counts } = await counting(port);
    move(40, -7);
    machine.runFrames(2);
    expect(counts()).toEqual([40, -7]);
    move(-100, 30);
    machine.runFrames(2);
    expect(counts()).toEqual([-60, 23]);
  });

  it("spreads the steps over a frame", async () => {
    const { machine, move, counts } = await counting();
    move(20, 0);
    runCycles(machine, 125 * LINE);
    expect(counts()).toEqual([10, 0]);
  });

  it("loses none of them to a program that looks once a frame", async () => {
    const { machine, move, counts } = await counting(0, "first");
    move(9, -3);
    machine.runFrames(12);
    expect(counts()).toEqual([9, -3]);
  });

  it("adds up motions of less than a step", async () => {
    const { machine, move, counts } = await counting();
    for (let i = 0; i < 8; i++) {
      move(0.25, 0);
      machine.runFrame();
    }
    machine.runFrame();
    expect(counts()).toEqual([2, 0]);
  });

  it("follows the pointer from where it first was, and the stick", async () => {
    const { machine, counts } = await counting();
    machine.send({ type: "pointer", x: 100, y: 50 });
    machine.send({ type: "pointer", x: 90, y: 55 });
    machine.runFrames(2);
    expect(counts()).toEqual([-10, 5]);
    machine.send({ type: "button", name: "joy1-up", down: true });
    machine.runFrames(4);
    machine.send({ type: "button", name: "joy1-up", down: false });
    machine.runFrames(2);
    expect(counts()).toEqual([-10, 5 - 4 * 3]);
  });

  it("fires with either of the mouse's buttons, and rolls on while nothing polls it", async () => {
    const { machine, press, read } = await plugged(kind, "joystick");
    for (const button of ["mouse-left", "mouse-right"]) {
      expect(read("INPT4")).toBe(0x80);
      press(button);
      expect(read("INPT4")).toBe(0);
      press(button, false);
    }
    machine.send({ type: "motion", dx: 1e12, dy: 0 });
    machine.runFrames(3);
    expect(machine.state.struct("leftRollerX")).toMatchObject({ travel: 0, position: 255 });
  });
});

describe("the QuadTari", () => {
  it("is known by its pot pins", async () => {
    const { read } = await plugged("quadtari", "quadtari:paddles+driving");
    expect(["INPT0", "INPT1", "INPT2", "INPT3"].map(read)).toEqual([0, 0x80, 0, 0x80]);
  });

  it("gives a program four players", async () => {
    const machine = await bootPlain(game({ first: MULTIPLEX }), {
      left: "quadtari",
      right: "quadtari",
    });
    for (const name of ["joy1-up", "joy2-down", "joy3-left", "joy3-fire", "joy4-right"])
      machine.send({ type: "button", name, down: true });
    machine.runFrames(3);
    const [first, firstFire, second, secondFire] = machine.read(0x80, 4);
    expect([first, firstFire >> 7, second, secondFire >> 7]).toEqual([0xed, 1, 0xb7, 0]);
  });

  it("takes a line to change sockets, and leaves the other port alone", async () => {
    const { machine, press, read, write } = await plugged("quadtari", "joystick");
    for (const name of ["joy3-up", "joy2-up", "joy4-down"]) press(name);
    write({ VBLANK: 0x80 });
    runCycles(machine, LINE - 1);
    expect(read("SWCHA")).toBe(0xfe);
    runCycles(machine, 1);
    expect(read("SWCHA")).toBe(0xee);
  });

  it("passes on a wheel's code, and the buttons of paddles", async () => {
    const machine = await bootPlain(game({ first: MULTIPLEX }), {
      left: "quadtari:paddles+driving",
    });
    for (const name of ["joy1-fire2", "joy3-right"])
      machine.send({ type: "button", name, down: true });
    machine.runFrames(6);
    expect([machine.peek(0x80), machine.peek(0x82)]).toEqual([0xbf, 0xdf]);
  });

  it.each([
    [0, 4],
    [0x80, 0],
  ])(
    "with VBLANK at %i, leaves SDA at %i for a SaveKey in its second socket",
    async (dump, sda) => {
      const once = [...set(R.VBLANK, dump), ...WSYNC, ...WSYNC, ...WSYNC, ...callEeprom(1)];
      const machine = await bootPlain(game({ once }), { right: "quadtari:joystick+savekey" });
      machine.runFrames(2);
      expect(machine.peek(0x90) & 4).toBe(sda);
    },
  );

  it("holds the second player when a SaveKey has the right port", async () => {
    const machine = await bootPlain(game({ first: MULTIPLEX }), {
      left: "quadtari",
      right: "savekey",
    });
    machine.send({ type: "button", name: "joy2-up", down: true });
    machine.runFrames(3);
    expect([machine.peek(0x80) >> 4, machine.peek(0x82) >> 4]).toEqual([0xf, 0xe]);
  });
});

describe("a joystick in a SaveKey's port", () => {
  it("works while the chip is idle", async () => {
    const { press, read } = await plugged("joystick", "savekey");
    press("joy2-left");
    press("joy2-fire");
    expect([read("SWCHA"), read("INPT5")]).toEqual([0xfb, 0]);
  });

  it("keeps off the data line during a transfer", async () => {
    const { press, read, write } = await plugged("joystick", "savekey");
    press("joy2-left");
    // A start, and then the first bit.
    for (const SWACNT of [0x04, 0x0c, 0x08, 0x00]) write({ SWCHA: 0, SWACNT });
    expect(read("SWCHA")).toBe(0xff);
  });
});
