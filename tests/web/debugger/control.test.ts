import { describe, expect, test } from "vitest";
import { finish } from "../../../web/debugger/index.ts";
import {
  BUSY_X16,
  debugBanks,
  debugGame,
  debugSum,
  debugVcs,
  debugX16,
  run,
  stateOf,
  where,
} from "./support.ts";

const NESTED = `
  start:  ldx #$ff | txs
  call:   jsr outer
  after:  jmp after
  outer:  lda #$f0 | pha | pha | jsr inner
  middle: pla | pla | jsr inner | rts
  inner:  nop | rts`;

describe.each([
  ["X16", debugX16],
  ["2600", debugVcs],
])("on the %s", (_, boot) => {
  test("steps into, over and out", async () => {
    const debug = await boot(NESTED);
    finish(debug.runTo("call"));
    finish(debug.stepOver());
    expect(where(debug)).toBe("after");
    finish(debug.back());
    expect(where(debug)).toBe("middle+5");
    finish(debug.stepOut());
    expect(where(debug)).toBe("after");
    debug.seek(1);
    finish(debug.runTo("inner"));
    expect(debug.inspect.callStack().map(({ label }) => label)).toEqual(["outer+4", "call"]);
    finish(debug.stepOut());
    expect(where(debug)).toBe("middle");
    finish(debug.stepOut());
    expect(where(debug)).toBe("after");
    expect(() => finish(debug.stepOut())).toThrow(/no call/);
  });

  test("a call that has returned stays out of the call stack when TXS lowers it", async () => {
    const debug = await boot("jsr spent | ldx #$f0 | txs | low: jmp low | spent: rts");
    finish(debug.runTo("low"));
    expect(debug.inspect.callStack()).toEqual([]);
  });

  test("a breakpoint inside a call stops a step over it, each time", async () => {
    const debug = await boot(NESTED);
    finish(debug.runTo("call"));
    debug.breakpoints.add({ on: "execute", at: "inner" });
    expect(finish(debug.stepOver()).reason).toBe("breakpoint");
    expect(finish(debug.resume())).toMatchObject({ breakpoint: { id: 1, hits: 2 } });
    debug.frameLimit = 2;
    expect(finish(debug.resume()).reason).toBe("limit");
  });

  test("steps by scanlines and frames, both ways", async () => {
    const debug = await boot(NESTED);
    finish(debug.stepFrame(2));
    const { line } = debug.target.beam();
    const frameStart = debug.machine.cycles;
    finish(debug.stepScanline(7));
    expect(debug.target.beam().line).toBe(line + 7);
    expect(debug.target.beam().cycle).toBeLessThan(7);
    debug.backScanline(3);
    expect(debug.target.beam().line).toBe(line + 4);
    debug.backFrame();
    expect(debug.machine.cycles).toBe(frameStart);
    debug.backFrame();
    expect(debug.machine.frames).toBe(1);
    expect(debug.backFrame(5).reason).toBe("history");
    expect(finish(debug.back()).reason).toBe("history");
  });

  test("stops on a scanline, forwards and backwards", async () => {
    const debug = await boot(NESTED);
    run(debug, "break scanline 100 if frame >= 1");
    finish(debug.resume());
    const first = debug.inspect.status();
    expect(first).toMatchObject({ frames: 1, beam: { line: 100 } });
    finish(debug.resume());
    expect(debug.machine.frames).toBe(2);
    finish(debug.reverse());
    expect(debug.machine.cycles).toBe(first.cycles);
    expect(finish(debug.reverse()).reason).toBe("history");
  });

  test("conditions, hit counts and logpoints", async () => {
    const debug = await boot("ldx #0 | loop: stx $80 | lda $80 | next: inx | jmp loop");
    run(debug, "break next if a == $10 && [$80] > 5");
    finish(debug.resume());
    expect(debug.machine.cpu.x).toBe(0x10);
    run(debug, "delete 1");
    run(debug, "watch $80 if value & 1 == 0 after 3");
    run(debug, "rwatch $80 log x=${x}, ${value:x} at ${address:x}");
    const { data } = run(debug, "continue");
    expect(data.hit).toMatchObject({ kind: "write", address: 0x80, value: 0x16 });
    expect(data.log).toHaveLength(5);
    expect(data.log[0]).toBe("x=17, $11 at $80");
    run(debug, "disable 2");
    expect(run(debug, "step 40").data.reason).toBe("done");
  });

  test("an immediate operand is not a read, and a dummy access counts only if asked for", async () => {
    const debug = await boot("start: lda #1 | ldx #1 | lda $80,x | done: jmp done");
    run(debug, "rwatch start..start+1");
    run(debug, "rwatch $80");
    expect(finish(debug.step(5)).reason).toBe("done");
    debug.seek(1);
    run(debug, "rwatch $80 dummy");
    expect(finish(debug.step(5))).toMatchObject({
      breakpoint: { id: 3 },
      hit: { kind: "dummy-read" },
    });
  });

  test("stops before BRK and before the CPU halts", async () => {
    const halt = boot === debugX16 ? "stp" : "jam";
    const debug = await boot(`nop | first: brk | nop | last: ${halt}`);
    run(debug, "break brk");
    run(debug, "break stp");
    finish(debug.resume());
    expect(where(debug)).toBe("first");
    run(debug, "set pc = last - 1");
    finish(debug.resume());
    expect([where(debug), debug.machine.crashed]).toEqual(["last", false]);
    expect(finish(debug.resume()).reason).toBe("halted");
    expect(finish(debug.step()).reason).toBe("halted");
    finish(debug.back());
    expect([where(debug), debug.machine.crashed]).toEqual(["last", false]);
  });

  test("profiles cycles by routine and by frame", async () => {
    const debug = await boot(
      "main: jsr outer | jmp main | outer: jsr inner | rts | inner: nop | rts",
    );
    finish(debug.stepFrame(3));
    const { routines, frames, busy } = finish(debug.profile(2));
    const { main, outer, inner } = Object.fromEntries(routines.map((r) => [r.name, r]));
    const perCall = (cycles) => Math.round(cycles / outer.calls);
    expect([main.self, outer.self, inner.self, outer.total].map(perCall)).toEqual([9, 12, 8, 20]);
    expect(busy).toBe(debug.machine.cycles - debug.timeline.cycleOfFrame(1));
    expect(frames.map(({ frame }) => frame)).toEqual([1, 2]);
    expect(frames[0].busy + frames[1].busy).toBe(busy);
  });

  test("assembles in place, and an edit in the past starts a new future", async () => {
    const debug = await boot("start: lda #1 | store: sta $80 | done: jmp done");
    finish(debug.stepFrame(2));
    debug.seek(1);
    expect(run(debug, "asm start lda #2*3").data.bytes).toEqual([0xa9, 6]);
    expect(debug.timeline.range.endFrame).toBe(0);
    finish(debug.step(2));
    expect(debug.machine.peek(0x80)).toBe(6);
    expect(debug.inspect.trace(2)).toMatchObject([
      { text: "lda #$06", label: "start" },
      { text: "sta $80", a: 6, access: { writing: true, address: 0x80, value: 6 } },
    ]);
  });
});

describe("the X16", () => {
  test("stops on an interrupt, shows it in the call stack, and steps over it", async () => {
    const debug = await debugX16(BUSY_X16);
    run(debug, "break irq");
    finish(debug.resume());
    expect(debug.machine.cpu.pc).toBe(0xc100);
    const [caller] = debug.inspect.callStack();
    expect(caller).toMatchObject({ kind: "irq", guessed: false });
    run(debug, "delete all");
    finish(debug.back());
    const count = debug.machine.peek(0x11);
    finish(debug.stepOver());
    expect(debug.machine.peek(0x11)).toBe((count + 1) & 0xff);
    expect(debug.inspect.trace(1)[0].address).toBe(caller.address);
  });

  test("a breakpoint just after a masked WAI leaves the state that a replay gives", async () => {
    const debug = await debugX16(BUSY_X16);
    finish(debug.runTo("main+6"));
    const state = stateOf(debug.machine);
    debug.redraw();
    expect(stateOf(debug.machine)).toEqual(state);
  });

  test("counts sleep as idle", async () => {
    const debug = await debugX16(BUSY_X16);
    finish(debug.stepFrame(2));
    const { busy, idle } = finish(debug.profile(1));
    expect(busy + idle).toBe(debug.machine.cycles - debug.timeline.cycleOfFrame(1));
    expect(idle).toBeGreaterThan(busy);
  });

  test("watches one bank of RAM, by either of its addresses", async () => {
    for (const place of ["2:$a000..$a0ff", "ram:$4000..$40ff"]) {
      const debug = await debugX16(BUSY_X16);
      run(debug, `watch ${place}`);
      for (let i = 0; i < 3; i++) {
        expect(finish(debug.resume()).hit.bank).toBe(2);
        expect(debug.machine.peek(0)).toBe(2);
      }
    }
  });

  test("calls a hit in VRAM a video one, in the words that scripts look for", async () => {
    const debug = await debugX16("lda #5 | sta $9f20 | sta $9f23 | end: bra end");
    run(debug, "watch vram:5");
    const { text, data } = run(debug, "continue");
    expect(text).toMatch(/^Breakpoint 1: video write of \$05 at \$0005, by \$0805\n/);
    expect(data.hit).not.toHaveProperty("space");
  });

  test("watches VRAM through the data ports and the FX cache, and registers by name", async () => {
    const debug = await debugX16(`lda #$10 | sta $9f22 | lda $9f23 | lda $9f23 | read: sta $9f23
      written: lda #4 | sta $9f25 | fx: lda #$40 | sta $9f29 | stz $9f23 | cached: bra cached`);
    for (const line of ["rwatch vram:1", "watch vram:2", "watch VERA_CTRL", "watch vram:0"])
      run(debug, line);
    const stops = Array.from({ length: 4 }, () => [
      finish(debug.resume()).breakpoint.id,
      where(debug),
    ]);
    expect(stops).toEqual([
      [1, "read"],
      [2, "written"],
      [3, "fx"],
      [4, "cached"],
    ]);
    expect(debug.breakpoints.list()[1].hits).toBe(2);
  });

  test("steps through C by lines, both ways", async () => {
    const debug = await debugSum();
    const line = () => Object.values(debug.inspect.status().location.source).join(":");
    finish(debug.runTo("sum.c:12"));
    const lines = [false, false, false, true, true, true].map(
      (over) => (finish(debug.stepLine(over)), line()),
    );
    expect(lines).toEqual(["sum.c:6", "sum.c:7", "sum.c:11", "sum.c:12", "sum.c:11", "sum.c:12"]);
    finish(debug.backLine());
    expect(line()).toBe("sum.c:11");
    finish(debug.runTo("sum.c:15"));
    expect(debug.inspect.evaluate("[total]")).toBe(12);
  });

  test("steps over a KERNAL call that the host serves", async () => {
    const debug = await debugGame("solitaire");
    finish(debug.runTo("0:MACPTR"));
    const [caller] = debug.inspect.callStack();
    finish(debug.stepOut());
    expect(debug.machine.cpu.pc).toBe(caller.address + 3);
  });
});

describe("the 2600", () => {
  test("tells banks apart at one address", async () => {
    const debug = await debugBanks();
    run(debug, "break Second");
    for (let i = 0; i < 2; i++) {
      finish(debug.resume());
      expect(debug.inspect.status().location).toMatchObject({ bank: 1, label: "Second" });
    }
    expect(debug.inspect.disassemble(debug.names.codeAddress("First"), 1)[0].text).toBe(
      "inc count",
    );
  });

  test("watches a register through its mirrors, and places its writes on the frame", async () => {
    const debug = await debugBanks();
    finish(debug.stepFrame(2));
    run(debug, "watch COLUBK");
    const { hit } = finish(debug.resume());
    expect(hit.address).toBe(0x49);
    const { line, cycle } = debug.target.beam();
    const events = debug.inspect.events();
    expect(events.at(-1)).toMatchObject({
      name: "COLUBK",
      frame: 2,
      beam: { line, cycle: cycle - 1 },
    });
    const lines = events.filter(({ name }) => name === "WSYNC").map(({ beam }) => beam.line);
    expect(lines.slice(0, 255)).toEqual(Array.from({ length: 255 }, (_, i) => i));
  });
});

test("breakpoints are found again in a rebuilt program, or say why not", async () => {
  const old = await debugX16("nop | kept: nop | gone: bra gone");
  for (const at of ["kept", "gone"]) old.breakpoints.add({ on: "execute", at });
  const rebuilt = await debugX16("nop | nop | nop | kept: bra kept");
  rebuilt.breakpoints.restore(structuredClone(old.breakpoints.list()));
  expect(finish(rebuilt.resume()).hit.address).toBe(0x803);
  expect(rebuilt.breakpoints.list()[1].problem).toMatch(/nothing is called "gone"/);
});
