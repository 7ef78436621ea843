import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { finish, load } from "../../../node/api/index.ts";
import { cpuPlace } from "../../../web/debugger/index.ts";
import { WatchBuilder } from "../../../web/debugger/probe/watch-builder.ts";
import { program as assemble, prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { lacks } from "../../support/toolchains.ts";
import { cartridge } from "../../support/vcs.ts";
import { build } from "../../web/debugger/c/support.ts";

const [ADDEND, SUM] = [0x90, 0x91];
/** `count` comes by the place where the program stands, with the stack deeper. */
const SOURCE = `
  start: ldx #$ff; txs; cld
  idle: jsr pause; jmp idle
  pause: nop
  here: rts
  add: clc; adc ${ADDEND}
  store: sta ${SUM}; rts
  count: jsr here; inx; rts
  stuck: jmp stuck`;

const MACHINES = [
  { file: "a.prg", content: prg(SOURCE), labels: assemble(SOURCE, 2061).labels },
  {
    file: "a.a26",
    content: cartridge(assemble(SOURCE, 0xf000, "6502")),
    labels: assemble(SOURCE, 0xf000, "6502").labels,
  },
];

describe.each(MACHINES)("one call after another in $file", ({ file, content, labels }) => {
  async function open(options = {}) {
    const program = await load(scratchFolder({ [file]: content })(file), options);
    program.runTo(labels.here);
    const add = (a: number, addend: number) => {
      program.write(ADDEND, [addend]);
      return program.call(labels.add, { a });
    };
    return { program, add };
  }

  test("sets the probe up once, and adds little to history", async () => {
    const { program, add } = await open();
    const builds = vi.spyOn(WatchBuilder.prototype, "build");
    onTestFinished(() => builds.mockRestore());
    const { bytes } = program.debug.timeline.range;
    const inputs = [...Array(500).keys()].map((i) => [i & 0xff, (i * 7) & 0xff]);
    const sums = inputs.map(([a, b]) => 0x100 * Number(add(a, b).carry) + program.byte(SUM));
    expect(sums).toEqual(inputs.map(([a, b]) => a + b));
    expect(builds).toHaveBeenCalledTimes(1);
    expect(program.debug.timeline.range.bytes - bytes).toBeLessThan(1200 * inputs.length);
  });

  test("comes back to wherever the program stands, with the stack as deep", async () => {
    const { program } = await open();
    fc.assert(
      fc.property(fc.nat(4), fc.nat(254), (steps, x) => {
        program.step(steps);
        const { registers } = program;
        expect(program.call(labels.count, { x }).x).toBe(x + 1);
        expect(program.registers).toEqual(registers);
      }),
    );
    // The same place, with a shallower stack.
    program.runTo(labels.here);
    program.call(labels.count);
    program.debug.setRegister("sp", program.registers.sp + 2);
    expect(program.call(labels.count, { x: 1 }).x).toBe(2);
  });

  test("heeds breakpoints and the frame limit as they come and go", async () => {
    const { program, add } = await open({ frameLimit: 3 });
    const { breakpoints } = program.debug;
    add(1, 1);
    const { id } = breakpoints.add({ on: "write", at: String(SUM), condition: "value == 9" });
    expect([add(2, 2).a, add(3, 3).a]).toEqual([4, 6]);
    const before = program.machine.snapshot();
    expect(() => add(4, 5)).toThrow(`a breakpoint stopped it before ${labels.add} returned`);
    program.machine.restore(before);
    breakpoints.update(id, { enabled: false });
    expect(add(4, 5).a).toBe(9);
    expect(() => program.call(labels.stuck)).toThrow("the frame limit ran out");
  });

  test("leaves each call in history, to step back into, ask about and replay", async () => {
    const { program, add } = await open();
    const { debug, machine } = program;
    const ends = [10, 20, 10, 30].map((a) => {
      add(a, 1);
      return machine.cycles;
    });
    const { memory } = machine.snapshot();
    const writes = ends.map((end) => finish(debug.lastWrite(cpuPlace(SUM), 1, end - 1)));
    expect(writes.map(({ value, by }) => [value, by.address])).toEqual(
      [11, 21, 11, 31].map((sum) => [sum, labels.store]),
    );
    program.stepBack(6);
    expect(program.registers).toMatchObject({ pc: labels.store, a: 11 });
    expect(program.byte(SUM)).toBe(21);
    debug.seek(0);
    debug.seek(ends.at(-1));
    expect(Buffer.compare(machine.snapshot().memory, memory)).toBe(0);
  });
});

describe.skipIf(lacks("cl65"))("one call after another in C", () => {
  test("does not go through the earlier ones' events, once the program is at main", async () => {
    const at = build({ "game.c": "char n; void up(void) { ++n; } int main(void) { return n; }" });
    const game = await load(at("game.prg"));
    game.runTo("_main");
    const searches = vi.spyOn(game.debug.timeline, "eventsSince");
    for (let i = 0; i < 3; i++) game.call("_up");
    expect(game.byte("n")).toBe(3);
    expect(searches).not.toHaveBeenCalled();
  });
});
