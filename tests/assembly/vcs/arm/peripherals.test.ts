import { describe, expect, test } from "vitest";
import { ArmStop } from "../../../../abi/testbed.ts";
import { ArmRig, LOOPS, ORIGIN } from "./rig.ts";

const [TCR, TC, PR, PC] = [4, 8, 12, 16];
const [TIMER_0, TIMER_1] = [0xe0004000, 0xe0008000];
const [MAMCR, MAMTIM, PLLSTAT, APBDIV] = [0xe01fc000, 0xe01fc004, 0xe01fc088, 0xe01fc100];

/** Makes accesses that take no time, so that only `wait` does, as between two calls. */
function chip() {
  const rig = new ArmRig("ldr r0, [r1]; str r0, [r1]; strb r0, [r1]; ldrb r0, [r1]");
  const access = (instruction, r1, r0 = 0) => {
    const { cycle } = Object.assign(rig.arm, { pc: ORIGIN + 2 * instruction, r0, r1 });
    expect(rig.run(1)).toBe(ArmStop.Deadline);
    return Object.assign(rig.arm, { cycle }).r0;
  };
  return {
    read: (address) => access(0, address),
    write: (address, value) => access(1, address, value),
    writeByte: (address, value) => access(2, address, value),
    readByte: (address) => access(3, address),
    wait: (cycles) => (rig.arm.cycle += cycles),
  };
}

describe.each([
  [0, TIMER_0, TIMER_1],
  [1, TIMER_1, TIMER_0],
])("timer %i", (_, timer, other) => {
  test("counts cycles only while it is enabled", () => {
    const { read, write, wait } = chip();
    wait(50);
    write(timer + TCR, 1);
    wait(1_166_667);
    expect([read(timer + TC), read(timer + TCR), read(other + TC)]).toEqual([1_166_667, 1, 0]);
    wait(3);
    write(timer + TCR, 0);
    wait(50);
    expect(read(timer + TC)).toBe(1_166_670);
  });

  test("goes on from a count that is written, and wraps", () => {
    const { read, write, wait } = chip();
    write(timer + TCR, 1);
    wait(50);
    write(timer + TC, 0xfffffffe);
    wait(2 ** 33 + 5);
    expect(read(timer + TC)).toBe(3);
  });

  test("is held at 0 by its reset bit", () => {
    const { read, write, wait } = chip();
    write(timer + TC, 99);
    write(timer + TCR, 3);
    wait(50);
    expect(read(timer + TC)).toBe(0);
    write(timer + TCR, 1);
    wait(7);
    expect(read(timer + TC)).toBe(7);
  });

  test("divides by its prescale register plus one, however often it is read", () => {
    const { read, write, wait } = chip();
    write(timer + PR, 69);
    write(timer + TCR, 1);
    for (let cycle = 23; cycle < 500; cycle += 23) {
      wait(23);
      expect([read(timer + TC), read(timer + PC)]).toEqual([Math.floor(cycle / 70), cycle % 70]);
    }
    expect(read(timer + PR)).toBe(69);
  });

  test("has a prescaler that goes the whole way round once it is past its limit", () => {
    const { read, write, wait } = chip();
    write(timer + PC, 10);
    write(timer + TCR, 1);
    wait(2 ** 32 - 10);
    expect(read(timer + TC)).toBe(0);
    wait(1);
    expect(read(timer + TC)).toBe(1);
  });

  test("is slowed by the APB divider from when that is written", () => {
    const { read, write, wait } = chip();
    write(timer + TCR, 1);
    for (const divider of [1, 2, 0, 3]) {
      write(APBDIV, divider);
      wait(400);
    }
    expect([read(timer + TC), read(APBDIV)]).toEqual([400 + 200 + 100 + 100, 0]);
  });
});

test.each(LOOPS)("a program can time itself, in %s", (_, start) => {
  const rig = start(
    `      movs r0, #1; str r0, [r1, #${TCR}]
           movs r0, #100
     wait: subs r0, #1; bne wait
           ldr r0, [r1, #${TC}]; bx lr`,
    { r1: TIMER_1 },
  );
  rig.run();
  expect(rig.arm.r0).toBe(2 + 1 + 99 * 4 + 2);
});

test("the clocks and the memory accelerator start as a driver leaves them", () => {
  const { read } = chip();
  expect([MAMCR, MAMTIM, APBDIV, PLLSTAT].map(read)).toEqual([2, 4, 1, 0x726]);
});

test("a register can be reached by the byte", () => {
  const { read, readByte, writeByte } = chip();
  writeByte(MAMCR, 1);
  writeByte(MAMTIM, 3);
  writeByte(TIMER_1 + TC, 0x12);
  expect([readByte(MAMCR), readByte(MAMTIM), readByte(PLLSTAT + 1)]).toEqual([1, 3, 7]);
  expect(read(TIMER_1 + TC)).toBe(0x12121212);
});

test.each([
  ["the watchdog", 0xe0000000],
  ["a timer's match register", TIMER_1 + 0x18],
  ["the pins", 0x3fffc014],
  ["the interrupt controller", 0xfffff010],
])("%s reads as 0, and stops no game", (_, address) => {
  const { read, write } = chip();
  write(address, 0xffffffff);
  expect(read(address)).toBe(0);
});
