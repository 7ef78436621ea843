import { describe, expect, test } from "vitest";
import { bareX16, runCycles } from "../../support/machines.ts";
import { program } from "../../support/program.ts";
import { runBare } from "./board-rig.ts";

describe.each(["$9f0", "$9f1"])("the VIA at %s0", (via) => {
  const load = (timer, value) =>
    `lda #${value & 0xff}; sta ${via}${timer === 1 ? 4 : 8}; lda #${value >> 8}; sta ${via}${timer === 1 ? 5 : 9}`;

  test("a timer shows its value on the cycle after it is loaded, and counts down", async () => {
    const machine = await runBare(`${load(1, 100)}; ldx ${via}4; ${load(2, 50)}; nop; ldy ${via}8`);
    expect(machine.registers).toMatchObject({ x: 97, y: 45 });
  });

  test.each([
    [2, 0x40, 0xff],
    [3, 0, 0],
  ])("timer 1 loaded with %i, four cycles later", async (value, flags, low) => {
    const machine = await runBare(`${load(1, value)}; ldx ${via}d; ${load(1, value)}; ldy ${via}4`);
    expect(machine.registers).toMatchObject({ x: flags, y: low });
  });

  test("writing $40 to IFR clears timer 1's flag, and a one-shot does not set it again", async () => {
    const machine = await runBare(
      `${load(1, 1)}; ldx ${via}d; lda #$40; sta ${via}d; nop; nop; nop; ldy ${via}d`,
    );
    expect(machine.registers).toMatchObject({ x: 0x40, y: 0 });
  });

  test("a free-running timer 1 interrupts every N + 2 cycles", async () => {
    const code =
      program(`stz $10; lda #$40; sta ${via}b; lda #$c0; sta ${via}e; ${load(1, 998)}; cli
      idle: wai; bra idle
      irq: inc $10; bit ${via}4; rti`);
    const machine = await bareX16(code);
    machine.write(0x314, [code.labels.irq & 0xff, code.labels.irq >> 8]);
    runCycles(machine, 200_100);
    expect(machine.peek(0x10)).toBe(200);
  });

  test("timer 2 interrupts once, and IFR's top bit shows it", async () => {
    const machine = await runBare(
      `lda #$a0; sta ${via}e; ${load(2, 300)}; wai; ldx ${via}d; lda ${via}8; ldy ${via}d`,
    );
    expect(machine.registers).toMatchObject({ x: 0xa0, y: 0 });
  });
});

test("a pad shifts out its buttons and then zeros; an empty socket stays high", async () => {
  const machine = await bareX16();
  for (const name of ["joy2-fire", "joy2-left", "joy2-r"])
    machine.send({ type: "button", name, down: true });
  const drive = (...levels) => levels.forEach((level) => machine.write(0x9f01, [level]));
  machine.write(0x9f03, [0x0c]);
  drive(0x04, 0x00);
  const lines = Array.from({ length: 18 }, () => {
    const seen = machine.peek(0x9f01);
    drive(0x08, 0x00);
    return seen;
  });
  expect(lines.map((line) => (line >> 6) & 1).join("")).toBe("011111011110111100");
  expect(lines.map((line) => line >> 7).join("")).toBe("1".repeat(18));
});
