import { describe, expect, test } from "vitest";
import { finish } from "../../../web/debugger/index.ts";
import { describeCrash } from "../../../web/emulator/crash.ts";
import { BOARDS } from "../../support/harmony.ts";
import { flashCounter, saveKeyCounter, WITH_SAVE_KEY } from "../../support/save-key.ts";
import { bootPlain, cartridge } from "../../support/vcs.ts";
import { armProgram, attach, placeOf, program, run, stateOf, where } from "./support.ts";

const SCHEMES = ["DPC+", "CDF", "CDFJ", "CDFJ+"];

async function debugArm(scheme, source, armSource = "bx lr") {
  const { image, file } = armProgram(scheme, source, armSource);
  const { entry } = BOARDS[scheme];
  return Object.assign(attach(await bootPlain(image, { scheme }), [file]), { entry });
}

const text = (debug, line) => run(debug, line).text;
const writerOf = (debug, place) => finish(debug.lastWrite(placeOf(debug, place)));
const labelOf = (debug, { by }) => debug.names.point(by).label;

/** Counts down, stores $11223344 at cartram:$1000 with the instruction at entry+12, and counts again. */
const storeAfter = (count) => `
  ldr r2, =0x40001000; ldr r3, =0x11223344; ldr r0, =${count}; nop
  one: subs r0, #1; bne one
  str r3, [r2]
  ldr r0, =500
  two: subs r0, #1; bne two
  bx lr; .pool`;
const CALLER = `
  start: ldx #$ff | txs
  main:  jsr work
  back:  jmp main
  work:  lda #$ff
  call:  sta CALL
  after: nop
  leave: rts`;

describe.each(SCHEMES)("a call of the ARM on %s", (scheme) => {
  test("is one step, in both directions", async () => {
    const debug = await debugArm(scheme, CALLER, storeAfter(500));
    run(debug, "until call");
    const before = stateOf(debug.machine);
    const { data } = run(debug, "step");
    expect([where(debug), data.cpu]).toEqual(["after", "running"]);
    expect(data.cycles - before.cycles).toBeGreaterThan(60);
    expect(debug.machine.peek(0x1000, "cartram")).toBe(0x44);
    run(debug, "back");
    expect(stateOf(debug.machine)).toEqual(before);
    run(debug, "step 2");
    expect(where(debug)).toBe("leave");
  });

  test("stops at a watchpoint within the call, in the state of a plain run", async () => {
    const debug = await debugArm(scheme, CALLER, storeAfter(500));
    run(debug, "watch cartram:$1002");
    const { text, data } = run(debug, "continue");
    expect(text).toMatch(
      /write of \$22 at cartram:\$1002, by the ARM at \$0000\w+, called at \d:\$F/,
    );
    expect(text).toContain("waiting for the ARM at");
    expect([data.hit.arm, labelOf(debug, data.hit)]).toEqual([debug.entry + 12, "call"]);
    expect(debug.inspect.callStack().map(({ label }) => label)).toEqual(["main"]);

    const plain = await bootPlain(debug.machine.setup.image, { scheme });
    plain.run(data.cycles);
    expect(stateOf(plain)).toEqual(stateOf(debug.machine));

    for (const [command, label] of Object.entries({
      step: "after",
      next: "after",
      back: "call",
      out: "back",
    })) {
      debug.seek(data.cycles);
      expect(run(debug, command).data).toMatchObject({ cpu: "running", location: { label } });
    }
  });

  test("is named by who, though it stores the same value, and reverse goes there", async () => {
    const debug = await debugArm(scheme, CALLER, storeAfter(500));
    run(debug, "frame 2");
    run(debug, "until back");
    const now = debug.machine.cycles;
    const write = writerOf(debug, "cartram:$1003");
    expect(write).toMatchObject({ value: 0x11, arm: debug.entry + 12 });
    expect(now - write.cycle).toBeLessThan(100);
    expect(text(debug, "who cartram:$1003")).toMatch(/by the ARM at \$\w{8}, called at \S+ call$/);
    run(debug, "watch cartram:$1003");
    expect(run(debug, "reverse").data).toMatchObject({ reason: "breakpoint", cycles: write.cycle });
  });

  test("counts banks from after the driver", async () => {
    const debug = await debugArm(scheme, CALLER);
    const { machine, target } = debug;
    const first = BOARDS[scheme].banks;
    expect(target.bankOf({ address: 0xf100, offset: first + 0x100 })).toBe(0);
    expect(target.bankOf({ address: 0xffff, offset: first + 0x2fff })).toBe(2);
    machine.write(first + 0x3123, [0xab], "rom");
    expect(run(debug, "mem 3:$F123 1").data.bytes).toEqual([0xab]);
  });
});

test("the ARM's own addresses name the cartridge's RAM", async () => {
  const debug = await debugArm("CDFJ", CALLER, storeAfter(5));
  run(debug, "watch $40001002");
  expect(text(debug, "continue")).toContain("write of $22 at cartram:$1002");
  expect(run(debug, "mem $40001000..$40001001").data.bytes).toEqual([0x44, 0x33]);
  run(debug, "poke cartram:$40001003 9");
  expect(debug.inspect.evaluate("[$40001003]")).toBe(9);
  expect(text(debug, "who $40001000")).toContain("by the ARM");
  expect(text(debug, "mem $40002000")).toContain("outside cartram");
});

describe("a call that lasts for several frames", () => {
  const LONG = storeAfter(1_200_000);

  test("is found as the first writer, with the store that started it", async () => {
    const debug = await debugArm("CDFJ", CALLER, LONG);
    run(debug, "until after");
    expect(debug.machine.frames).toBeGreaterThan(2);
    const write = writerOf(debug, "cartram:$1000");
    expect([write.arm, labelOf(debug, write)]).toEqual([debug.entry + 12, "call"]);
    run(debug, "why cartram:$1000");
    expect(debug.machine.peek(0x1000, "cartram")).not.toBe(0x44);
    run(debug, "back");
    expect(where(debug)).toBe("call");
  });

  test("has all its time in the profile, apart from its caller's own", async () => {
    const debug = await debugArm("DPC+", CALLER, LONG);
    run(debug, "frame 9");
    const { busy, frames, routines } = finish(debug.profile(7));
    expect(busy).toBe(debug.machine.cycles - debug.timeline.cycleOfFrame(2));
    expect(routines.reduce((sum, { self }) => sum + self, 0)).toBe(busy);
    const [arm] = routines;
    expect(arm.name).toBe("ARM, called at call");
    expect(busy - arm.self).toBeLessThan(100);
    expect(frames.reduce((sum, frame) => sum + frame.arm, 0)).toBe(arm.self);
  });

  test("fills the viewer's frames", async () => {
    const debug = await debugArm("CDFJ+", CALLER, LONG);
    run(debug, "frame 2");
    const { lines } = debug.machine.frame();
    const shown = text(debug, "view cartridge");
    expect(shown).toMatch(new RegExp(`Last +1 +0 +\\d+ +${lines}\\.0`));
    expect(shown).toMatch(/State +in a call/);
    expect(shown).toMatch(/R3 +\$11223344/);
  });
});

describe("a wild ARM program", () => {
  test.each([
    [
      "ldr r0, =0x12345678; str r0, [r0]; .pool",
      "wrote to $12345678, where there is nothing, at $0000080A",
    ],
    [
      "ldr r0, =0x12345678; ldr r0, [r0]; .pool",
      "read $12345678, where there is nothing, at $0000080A",
    ],
    ["movs r0, #16; str r0, [r0]", "wrote to $00000010, which is flash, at $0000080A"],
    ["nop; .word 0xde00de00", "met an undefined instruction at $0000080"],
    [
      "movs r0, #16; bx r0",
      "left Thumb state for $00000010, which is not its driver's, at $0000080A",
    ],
    ["spin: b spin", "did not return, and was stopped at $00000808"],
  ])("%s", async (code, words) => {
    const debug = await debugArm("CDFJ", CALLER, code);
    const { text, data } = run(debug, "continue");
    expect(data.reason).toBe("halted");
    expect(text).toContain(`The CPU has stopped: the cartridge's ARM ${words}`);
    const call = debug.symbols.find("call").address.toString(16).toUpperCase();
    expect(describeCrash(debug.machine)).toContain(`at $${call}: the cartridge's ARM ${words}`);
    expect(run(debug, "back").data.fault).toBeUndefined();
    expect([where(debug), debug.machine.crashed]).toEqual(["call", false]);
  });
});

describe("the DPC+'s fetchers", () => {
  const SOURCE = `
    start: lda #$10 | sta $1050 | lda #0 | sta $1068 | lda #$3c
    write: sta $1078
    push:  sta $1060
           lda #$77 | sta $1059 | sta $1059 | lda #1 | sta $1059 | lda #200 | sta $1059
           lda #1 | sta $1069 | lda #2
    fill:  sta $105a
           lda #0 | sta $1058
    fetch: lda #$08
    plain: lda #$80
    end:   jmp end`;

  test("name the instruction that wrote through them", async () => {
    const debug = await debugArm("DPC+", SOURCE);
    run(debug, "until push");
    expect(labelOf(debug, writerOf(debug, "cartram:$C10"))).toBe("write");
    run(debug, "until end");
    expect(labelOf(debug, writerOf(debug, "cartram:$C10"))).toBe("push");
    expect(text(debug, "who cartram:$D00..$DFF")).toMatch(/^cartram:\$0DC7: \$77 was .* fill$/);
  });

  test("are named in the disassembly, the trace and the events", async () => {
    const debug = await debugArm("DPC+", SOURCE);
    expect(text(debug, "disasm write 1")).toContain("sta DF0WRITE");
    expect(text(debug, "disasm fetch 1")).toContain("lda #$08");
    run(debug, "until end");
    expect(text(debug, "disasm fetch 2")).toMatch(/lda #<DF0DATA[^]*lda #\$80/);
    expect(debug.inspect.trace(2).map(({ text }) => text)).toEqual([
      "lda #<DF0DATA ; $3C",
      "lda #$80",
    ]);
    expect(debug.inspect.events(2).map(({ name }) => name)).toEqual(["CALLFUNCTION", "FASTFETCH"]);
    expect(text(debug, "var DF0LOW")).toContain("$11");
  });

  test.each(["DF0DATA", "cartram:$C10"])("stop at a fast fetch of %s", async (place) => {
    const debug = await debugArm("DPC+", SOURCE);
    run(debug, `rwatch ${place}`);
    const { hit } = run(debug, "continue").data;
    expect([hit.value, labelOf(debug, hit)]).toEqual([0x3c, "fetch"]);
  });

  test("hold the CPU for a fill, in which none of the game's ARM code runs", async () => {
    const debug = await debugArm("DPC+", SOURCE);
    run(debug, "watch cartram:$D80");
    const { cpu, arm, hit } = run(debug, "continue").data;
    expect([cpu, arm, hit.arm, labelOf(debug, hit)]).toEqual([
      "waiting",
      undefined,
      undefined,
      "fill",
    ]);
  });

  test("are in the viewer, with the bytes that they give next", async () => {
    const debug = await debugArm("DPC+", SOURCE);
    run(debug, "until fetch");
    const shown = text(debug, "view cartridge");
    expect(shown).toMatch(/DF0 +\$010 +\$0C10 .* 3C 00 00 00/);
    expect(shown).toMatch(/DF1 +\$100 +\$0D00 .* 77 77 77 77/);
    expect(shown).toMatch(/FASTFETCH +fast fetch/);
  });
});

describe.each(["CDF", "CDFJ", "CDFJ+"])("the streams of %s", (scheme) => {
  // The jump stream's pointer is 0, as the blank driver leaves it.
  const SOURCE = `
    start: lda #0 | sta $1ff1 | sta $1ff1 | lda #<end
    write: sta $1ff0
           lda #>end | sta $1ff0 | lda #0 | sta $1ff2
    jump:  jmp $0000
    end:   lda #$00
    stay:  jmp stay`;

  test("name the writer, and their fetches and jumps", async () => {
    const debug = await debugArm(scheme, SOURCE);
    run(debug, "until stay");
    expect(labelOf(debug, writerOf(debug, "cartram:$800"))).toBe("write");
    const { address } = debug.symbols.find("end");
    const low = (address & 0xff).toString(16).toUpperCase();
    const steps = debug.inspect.trace(3).map(({ text }) => text);
    expect(steps).toEqual(["sta SETMODE", "jmp FASTJMP1 ; end", `lda #<DS0DATA ; $${low}`]);
    expect(text(debug, "disasm jump 1")).toContain("jmp FASTJMP1");
    expect(text(debug, "view cartridge")).toMatch(/DSCOMM +\$0+2\.00 +\$0802/);
  });
});

describe("the RAM of an ordinary cartridge", () => {
  async function debugSuperchip(source) {
    const { bytes, file } = program("6502", 0xf100, source);
    const bank = cartridge(bytes, 0xf100);
    return attach(await bootPlain(new Uint8Array([...bank, ...bank]), { scheme: "F8SC" }), [file]);
  }
  const SOURCE =
    "lda #7 | sta $f005 | again: sta $f005 | read: lda $f085 | slip: lda $f006 | end: jmp end";

  test.each(["cartram:5", "$F005", "$F085"])(
    "has a writer as %s, even of the same value",
    async (place) => {
      const debug = await debugSuperchip(SOURCE);
      run(debug, "until end");
      expect(labelOf(debug, writerOf(debug, place))).toBe("again");
      run(debug, "poke $F085 7");
      expect(text(debug, `who ${place}`)).toContain("by an edit");
    },
  );

  test("stops at a read, and at the write that a read of its write port is", async () => {
    const debug = await debugSuperchip(SOURCE);
    run(debug, "rwatch cartram:5..6");
    run(debug, "watch cartram:6");
    expect(labelOf(debug, run(debug, "continue").data.hit)).toBe("read");
    const { hit } = run(debug, "continue").data;
    expect([labelOf(debug, hit), hit.value]).toEqual(["slip", debug.machine.peek(6, "cartram")]);
  });

  test("brings no Cartridge viewer", async () => {
    const debug = await debugSuperchip(SOURCE);
    expect(text(debug, "view")).toBe("tia riot beam");
    expect(text(debug, "view cartridge")).toContain("choose from tia riot beam");
  });
});

/** What each of the next stops was for, without the instruction's address. */
const stops = (debug, count) =>
  Array.from({ length: count }, () => /: (.*), by/.exec(text(debug, "continue"))?.[1]);

test("a Supercharger's RAM is watched as it is loaded and written, but not as it is run", async () => {
  const source = "cmp #1 | cmp $f042 | nop | store: cmp $f500 | end: jmp end";
  const { bytes, file } = program("6502", 0xf100, source);
  const image = new Uint8Array(8448);
  image.set(bytes);
  // One page, for $F100 in the first bank, which is then at $F000 and may be written.
  image.set([0x00, 0xf1, 0b00110, 1], 8192);
  image[8192 + 16] = 1 << 2;
  const debug = attach(await bootPlain(image, { scheme: "AR" }), [file]);
  for (const line of ["watch cartram:$100", "rwatch cartram:$100..$1ff", "watch cartram:$500"])
    run(debug, line);
  expect(stops(debug, 2)).toEqual([
    "write of $C9 at cartram:$0100",
    "write of $42 at cartram:$0500",
  ]);
  expect(labelOf(debug, writerOf(debug, "$F500"))).toBe("store");
});

test("an FA2's RAM and flash are watched as one is copied to the other", async () => {
  const debug = attach(await bootPlain(flashCounter()), []);
  for (const line of ["watch flash:0", "rwatch flash:0", "watch cartram:0"]) run(debug, line);
  expect(stops(debug, 3)).toEqual([
    "read of $00 at flash:$0000",
    "write of $01 at cartram:$0000",
    "write of $01 at flash:$0000",
  ]);
});

test("a SaveKey is watched, and has a writer even of the same value", async () => {
  const debug = attach(await bootPlain(saveKeyCounter(), WITH_SAVE_KEY), []);
  run(debug, "watch savekey:$3000");
  run(debug, "rwatch savekey:$3000");
  expect(stops(debug, 1)).toEqual(["read of $FF at savekey:$3000"]);
  run(debug, "poke savekey:$3000 0");
  const { hit } = run(debug, "continue").data;
  expect(hit).toMatchObject({ space: "savekey", address: 0x3000, value: 0 });
  expect(writerOf(debug, "savekey:$3000")).toMatchObject({ cycle: hit.stepCycle, by: hit.by });
});

test("the DPC's fetchers are in the viewer", async () => {
  const { bytes, file } = program("6502", 0xf080, "lda #3 | sta $1052 | lda $100a | end: jmp end");
  const bank = cartridge(bytes, 0xf080);
  const graphics = Array.from({ length: 0x800 }, (_, i) => i & 0xff);
  const image = new Uint8Array([...bank, ...bank, ...graphics]);
  const debug = attach(await bootPlain(image, { scheme: "DPC" }), [file]);
  run(debug, "until end");
  expect(debug.machine.cpu.a).toBe(0xfc);
  expect(debug.inspect.trace(1)[0].text).toBe("lda DF2DATA");
  expect(text(debug, "view cartridge")).toMatch(/DF2 +\$002 +\$27FD .* FD FE FF 00/);
});
