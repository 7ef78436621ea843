import { describe, expect, test } from "vitest";
import { Stop } from "../../../web/emulator/core.ts";
import { bareX16, runCycles } from "../../support/machines.ts";
import { program } from "../../support/program.ts";
import { I2cMaster } from "./board-rig.ts";

const [SMC, RTC] = [0x42, 0x6f];

async function start(setup = {}, source = "idle: wai; bra idle") {
  const machine = await bareX16(program(source), 0x800, setup);
  runCycles(machine, 20);
  return { machine, i2c: new I2cMaster(machine) };
}

test("nothing answers at an empty address", async () => {
  expect((await start()).i2c.write(0x50, 0)).toBe(false);
});

describe("the SMC", () => {
  test("an unknown offset reads as $FF", async () => {
    expect((await start()).i2c.readRegister(SMC, 0x77)).toEqual([0xff]);
  });

  test("keys come in order, and a fast read is refused when there are none", async () => {
    const { machine, i2c } = await start();
    for (const down of [true, false]) machine.send({ type: "key", code: "KeyA", down });
    expect([i2c.readRegister(SMC, 0x07), i2c.read(SMC), i2c.read(SMC)]).toEqual([
      [31],
      [31 | 0x80],
      undefined,
    ]);
  });

  test("raw motion and the wheel come in PS/2 packets, split where they must be", async () => {
    const { machine, i2c } = await start();
    machine.send({ type: "motion", dx: 300, dy: 5 });
    machine.send({ type: "wheel", delta: -2 });
    expect(i2c.readRegister(SMC, 0x21, 4)).toEqual([0x28, 255, 0xfb, 0xfe]);
    expect(i2c.readRegister(SMC, 0x21, 4)).toEqual([0x08, 45, 0, 0]);
    expect(i2c.readRegister(SMC, 0x21)).toEqual([0]);
  });

  test("it switches off, resets, and pulls NMI", async () => {
    const { machine, i2c } = await start({}, "inx; idle: wai; bra idle; iny; rti");
    machine.write(0x318, [0x04, 0x08]);
    i2c.write(SMC, 3, 0);
    runCycles(machine, 100);
    i2c.write(SMC, 2, 0);
    runCycles(machine, 100);
    expect(machine.registers).toMatchObject({ x: 2, y: 1 });
    i2c.write(SMC, 1, 0);
    expect(machine.run()).toBe(Stop.Exit);
  });
});

describe("the clock", () => {
  const afterASecond = ({ machine, i2c }) => {
    machine.runFrames(62);
    return i2c.readRegister(RTC, 0, 7);
  };

  test.each([
    ["2023-12-31T23:59:59Z", [0x80, 0, 0, 0x29, 0x01, 0x21, 0x24]],
    ["2024-02-28T23:59:59Z", [0x80, 0, 0, 0x2c, 0x29, 0x22, 0x24]],
    ["2025-02-28T23:59:59Z", [0x80, 0, 0, 0x2e, 0x01, 0x03, 0x25]],
  ])("counts on from %s", async (time, registers) => {
    expect(afterASecond(await start({ clock: Date.parse(time) }))).toEqual(registers);
  });

  test("stands still until it is started, and can keep 12-hour time", async () => {
    const rig = await start();
    expect(afterASecond(rig)[0]).toBe(0);
    rig.i2c.write(RTC, 0, 0xd9, 0x59, 0x51);
    expect(afterASecond(rig).slice(0, 3)).toEqual([0x80, 0, 0x72]);
  });

  test("NVRAM starts as given and takes writes", async () => {
    const { machine, i2c } = await start({ nvram: Uint8Array.of(1, 2, 3) });
    i2c.write(RTC, 0x21, 9);
    expect(i2c.readRegister(RTC, 0x20, 3)).toEqual([1, 9, 3]);
    expect(machine.peek(1, "nvram")).toBe(9);
  });
});
