import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packageAssets } from "../../../../node/common/assets.ts";
import { Debugger, finish } from "../../../../web/debugger/index.ts";
import { readSavedState, resume, saveState } from "../../../../web/emulator/formats/saved-state.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { BOTH_ROMS } from "../../../support/basic.ts";
import { bareX16, bootX16, runCycles } from "../../../support/machines.ts";
import { cartridgeFile } from "../../../support/x16-media.ts";
import { attach, program, stateOf, where } from "../support.ts";

const [ROM_BANK, RAM_BANK, EMPTY_BANK] = [32, 33, 34];
const cartridge = cartridgeFile([[1, 0], [2]]);

async function debugging(source: string, setup = {}) {
  const whole = `ldx #$ff | txs | ${source} | end: bra end | spare: rti`;
  const { bytes, labels, file } = program("65c02", 0x800, whole);
  const machine = await bareX16(bytes, 0x800, setup);
  const handler = labels.get("irq") ?? labels.get("spare");
  machine.write(0x314, [handler & 0xff, handler >> 8]);
  return attach(machine, [file]);
}

/** The faults of one kind that a program has within three frames. */
async function faults(kind: string, source: string, setup = {}) {
  const debug = await debugging(source, setup);
  finish(debug.checks.start());
  debug.machine.runFrames(3);
  return debug.checks.list().filter((problem) => problem.kind === kind);
}

/** Each of `faulty` has one fault, at its label `bad`, and the others have none. */
function judges(kind: string, faulty: Record<string, RegExp>, innocent: string[], setup = {}) {
  test.each(Object.entries(faulty))("blames %s", async (source, words) => {
    const found = await faults(kind, source, setup);
    expect(found).toMatchObject([{ label: "bad", message: expect.stringMatching(words) }]);
  });
  test.each(innocent)("passes %s", async (source) => {
    expect(await faults(kind, source, setup)).toEqual([]);
  });
}

const dcsel = (value: number) => `lda #${value * 2} | sta $9f25`;

describe("write-only-read", () => {
  judges(
    "write-only-read",
    {
      "bad: lda $9f3d": /reads VERA_AUDIO_DATA \(\$9F3D\).* gets \$00/,
      "bad: bit $9f40": /reads YM_ADDRESS/,
      "ldx #$1e | bad: lda $9f40,x": /reads YM_ADDRESS \(\$9F5E\)/,
      [`${dcsel(2)} | bad: tsb $9f2c`]: /reads VERA_FX_MULT/,
      [`${dcsel(6)} | bad: inc $9f29`]: /modifies VERA_FX_CACHE_L.*VERA_FX_ACCUM_RESET/,
      "bad: inc $9f28": /modifies VERA_IRQLINE_L.*VERA_SCANLINE_L/,
      "bad: asl $9f41": /modifies YM_DATA.*YM_STATUS/,
    },
    [
      "lda $9f28 | adc #8 | sta $9f28",
      "lda #2 | tsb $9f26 | inc $9f37 | inc $9f20 | inc $9f23 | lda $9f3b | lda $9f3c",
      "bit $9f41 | sta $9f41",
      "ldx #$3d | sta $9f00,x | ldx #$4d | sta $9ef0,x",
    ],
  );

  test("knows the reference's write-only registers behind each DCSEL", async () => {
    const reads = [0, 1, 2, 3, 4, 5, 6, 7, 63].map(
      (bank) => `${dcsel(bank)} | lda $9f29 | lda $9f2a | lda $9f2b | lda $9f2c`,
    );
    const found = await faults("write-only-read", reads.join("|"));
    expect(found.map(({ message }) => /VERA_FX_(\w+)/.exec(message)[1]).join(" ")).toBe(
      "TILEBASE MAPBASE MULT X_INCR_L X_INCR_H Y_INCR_L Y_INCR_H " +
        "X_POS_L X_POS_H Y_POS_L Y_POS_H X_POS_S Y_POS_S CACHE_H CACHE_U",
    );
  });
});

describe("rom-write", () => {
  const bank = (number: number) => `lda #${number} | sta $01 | lda #$55`;
  const command = (value: number) =>
    `${bank(1)} | ldx #$aa | stx $d555 | stz $01 | sta $eaaa | inc $01 | lda #${value} | sta $d555`;
  const pointer = "stz $10 | ldx #$c0 | stx $11 | ldy #0";
  judges(
    "rom-write",
    {
      "lda #7 | ldx #1 | bad: sta $bfff,x": /\$07 to 0:\$C000, which is the system's ROM/,
      [`${bank(31)} | bad: stz $ffff`]: /31:\$FFFF, which is the system's ROM/,
      [`${bank(ROM_BANK)} | bad: inc $c000 | lda $c000 | cmp #10`]: /cartridge's ROM/,
      [`${bank(EMPTY_BANK)} | bad: sta $c000`]: /nothing in it/,
      [`${command(0xa0)} | sta $c123 | bad: sta $c124`]: /ROM/,
      "lda #5 | bad: sta $c100 | lda $c100 | cmp #5": /the system's ROM/,
      [`${bank(ROM_BANK)} | bad: sta $c000 | cmp $c001`]: /ROM/,
      [`${bank(ROM_BANK)} | ${pointer} | bad: sta ($10),y | cmp $10`]: /ROM/,
      [`${bank(ROM_BANK)} | sta $c000 | cmp $c000 | bad: sta $c000`]: /ROM/,
    },
    [
      `${bank(RAM_BANK)} | sta $c000 | inc $ffff`,
      "lda #255 | sta $00 | sta $a000",
      `${bank(EMPTY_BANK)} | sta $c000 | nop | lda $c000 | cmp #$55`,
      `${bank(ROM_BANK)} | ldx $c000 | sta $c000 | cmp $c000 | stx $c000`,
      `${bank(EMPTY_BANK)} | lda $c000 | inc $c000 | cmp $c000 | sta $c000`,
      `${bank(EMPTY_BANK)} | ${pointer} | sta ($10),y | eor ($10),y`,
      `${command(0x90)} | lda #$f0 | sta $c000`,
      `${command(0xa0)} | sta $c123`,
    ],
    { cartridge },
  );

  test("names the program's own symbol", async () => {
    const debug = await debugging("sta $c100");
    debug.symbols.add(program("65c02", 0xc100, "score: nop").file);
    finish(debug.checks.start());
    debug.machine.runFrames(1);
    expect(debug.checks.list()[0].message).toContain("score (0:$C100)");
  });
});

describe("stack-wrap", () => {
  const sp = (value: number) => `ldx #${value} | txs`;
  const vsync = "lda #1 | sta $9f26 | cli";
  const handler = "irq: pha | phx | phy | lda #1 | sta $9f27 | ply | plx | pla | rti";
  judges(
    "stack-wrap",
    {
      "bad: jsr bad": /pushes 2 bytes with the stack pointer at \$01/,
      [`${sp(0)} | bad: php | plp`]: /pushes 1 byte with/,
      "bad: pla | pha": /pulls 1 byte .*\$FF/,
      "lda #8 | sta $0100 | lda #11 | pha | bad: rts": /pulls 2 bytes .*\$FE/,
      [`${sp(2)} | bad: brk | nop`]: /pushes 3 bytes/,
      [`${sp(2)} | ${vsync} | bad: bra bad | ${handler}`]: /An interrupt here pushes 3 bytes/,
      [`${sp(40)} | ${vsync} | bad: pha | tsx | cpx #4 | bne bad | wai | sei | bra end | ${handler}`]:
        /has left 36 bytes on the stack/,
      "bad: pha | jsr sub | bra bad | sub: phx | phy | ply | plx | tsx | bne out | bra end | out: rts":
        /has left 252 bytes/,
      [`${vsync} | bad: pla | wai | bra end | ${handler}`]: /pulls 1 byte/,
    },
    [
      `${sp(0)} | ${sp(255)} | ${sp(0)} | sta $0100 | lda $01ff`,
      "ldx #255 | fill: pha | dex | bne fill | ldx #255 | drain: pla | dex | bne drain",
      `${sp(6)} | ${vsync} | idle: bra idle | ${handler}`,
    ],
  );

  test("does not blame every place where a runaway stack is interrupted", async () => {
    const timer = "lda #$40 | sta $9f0b | lda #$c0 | sta $9f0e | lda #97 | sta $9f04 | stz $9f05";
    const source = `${timer} | cli | leak: pha | nop | nop | bra leak | irq: bit $9f04 | rti`;
    expect((await faults("stack-wrap", source)).length).toBeLessThanOrEqual(2);
  });
});

/** Gives `count` sprites of 64 by 64 pixels, from number `first`, the same place. */
function sprites(count: number, { first = 0, x = 0, y = 100, z = 3, label = "bad" } = {}) {
  const address = 0xfc00 + first * 8;
  const bytes = [0, 0x80, x & 255, x >> 8, y & 255, y >> 8, z << 2];
  return `lda #${address & 255} | sta $9f20 | lda #${address >> 8} | sta $9f21 | lda #$11 | sta $9f22
    ldx #${count} | next${first}: ${bytes.map((byte) => `lda #${byte} | sta $9f23`).join("|")}
    lda #$f0 | ${label}: sta $9f23 | dex | bne next${first}`;
}
const video = (value: number) => `lda #${value} | sta $9f29`;
const SHOWN = video(0x41);

describe("sprite-overload", () => {
  const overloads = (source: string) => faults("sprite-overload", source);

  test("blames the last change to the line's sprites, and counts the lines", async () => {
    const elsewhere = sprites(1, { first: 100, y: 300, label: "other" });
    const [found, ...rest] = await overloads(`${SHOWN} | ${sprites(12)} | ${elsewhere}`);
    expect([found.label, found.count, rest]).toEqual(["bad", 3 * 64, []]);
    expect(found.message).toMatch(/Y = 100 has 12 sprites, 768 pixels in all.* sprite 8 /);
  });

  test("groups the thousands of pixels", async () => {
    const [found] = await overloads(`${SHOWN} | ${sprites(16)}`);
    expect(found.message).toContain("16 sprites, 1,024 pixels in all");
  });

  test("blames switching them on, if that comes last", async () => {
    const source = `${sprites(12, { label: "set" })} | lda #$41 | bad: sta $9f29`;
    expect(await overloads(source)).toMatchObject([{ label: "bad" }]);
  });

  test("is one fault while the sprites move, and is found while the CPU sleeps", async () => {
    const moving = `lda #1 | sta $9f26 | sta $9f22 | lda #$fc | sta $9f21 | lda #2 | sta $9f20
      frame: wai | lda #1 | sta $9f27 | inc $9f23 | bra frame`;
    expect(await overloads(`${SHOWN} | ${sprites(12)} | ${moving}`)).toMatchObject([
      { label: "bad" },
    ]);
  });

  test("counts the time of sprites that are off the side", async () => {
    const parked = sprites(12, { x: 700, label: "parked" });
    const source = `${SHOWN} | ${parked} | ${sprites(1, { first: 50, x: 1000 })}`;
    expect((await overloads(source))[0].message).toContain("sprite 50 ");
  });

  test.each([
    ["as many as fit", `${SHOWN} | ${sprites(8)}`],
    ["sprites that are switched off", `${video(0x01)} | ${sprites(40)}`],
    ["sprites of depth 0", `${SHOWN} | ${sprites(40, { z: 0 })}`],
    ["sprites below the picture", `${SHOWN} | ${sprites(40, { y: 480 })}`],
    ["sprites off the side", `${SHOWN} | ${sprites(40, { x: 640 })}`],
    [
      "sprites outside a scaled picture",
      `${SHOWN} | lda #64 | sta $9f2a | sta $9f2b | ${sprites(20, { x: 320 })}
       ${sprites(20, { first: 20, y: 240, label: "below" })}`,
    ],
  ])("passes %s", async (_, source) => {
    expect(await overloads(source)).toEqual([]);
  });

  test("stops a breakpoint at the same instant in both directions", async () => {
    const debug = await debugging(`${SHOWN} | ${sprites(12)}`);
    debug.frameLimit = 3;
    debug.breakpoints.add({ on: "check", at: "sprite-overload" });
    const { problem } = finish(debug.resume());
    const stopped = debug.machine.cycles;
    expect(finish(debug.resume()).reason).toBe("limit");
    finish(debug.reverse());
    expect(debug.machine.cycles).toBe(stopped);
    debug.seek(problem.cycle);
    expect(where(debug)).toBe("bad");
  });
});

describe("ym-busy", () => {
  const first = "lda #$28 | sta $9f40 | sta $9f41";
  judges(
    "ym-busy",
    {
      [`${first} | lda #8 | sta $9f40 | lda #$78 | bad: sta $9f41`]:
        /\$78 to the YM2151's register \$08 while the chip is busy for 125 more cycles/,
      [`${first} | bad: sta $9f5f`]: /register \$28/,
    },
    [`${first} | sta $9f40 | wait: bit $9f41 | bmi wait | sta $9f41`],
  );

  test("blames exactly the writes that the chip drops", async () => {
    const outcomes = new Set();
    for (let nops = 66; nops < 72; nops++) {
      const debug = await debugging(`${first} | ${"nop |".repeat(nops)} stz $9f41`);
      finish(debug.checks.start());
      debug.machine.runFrames(1);
      const wasDropped = debug.machine.state.bytes("ymRegisters")[0x28] !== 0;
      expect(debug.checks.list().length).toBe(Number(wasDropped));
      outcomes.add(wasDropped);
    }
    expect(outcomes.size).toBe(2);
  });
});

describe.each(BOTH_ROMS)("a BASIC program on %s", (_, rom) => {
  async function problems(...lines: string[]) {
    const debug = attach(await bootX16({ rom, basic: lines.join("\n") }), []);
    finish(debug.checks.start());
    debug.machine.runFrames(rom ? 200 : 60);
    return debug.checks.list().map((p) => [p.kind, p.label, p.source?.line, p.count]);
  }

  test("has each fault on its own line, however often it is interrupted", async () => {
    const found = await problems(
      "10 FOR I=1 TO 300:POKE $C000,1:NEXT",
      "20 IF I THEN POKE $C001,2",
      "30 GOSUB 50:END",
      "50 A=PEEK($9F3D):RETURN",
    );
    expect(found).toEqual([
      ["rom-write", "line 10", 1, 300],
      ["rom-write", "line 20", 2, 1],
      ["write-only-read", "line 50", 4, 1],
    ]);
  });

  test("is not blamed for the machine code that it calls", async () => {
    const code = [0x9c, 0x00, 0xc0, 0x60].map((byte, i) => `POKE ${0x400 + i},${byte}`);
    const found = await problems(`10 ${code.join(":")}`, "20 SYS $400");
    expect(found).toEqual([["rom-write", undefined, undefined, 1]]);
  });
});

describe("all the kinds at once", () => {
  const FAULTY = `${SHOWN} | ${sprites(12)} | lda #3 | sta $9f26 | lda #130 | sta $9f28 | stz $10 | cli
    frame:  wai | lda $9f3d | sta $9f41 | sta $9f41 | inc $c000 | inc $10
            lda #1 | sta $9f22 | lda #$fc | sta $9f21 | lda #4 | sta $9f20 | lda $10 | sta $9f23
            ldx #200 | deep: pha | dex | bne deep
    busy:   dey | bne busy | bra frame
    irq:    pha | lda #3 | sta $9f27 | pla | rti`;
  const END = 600_000;

  async function checked() {
    const debug = await debugging(FAULTY);
    finish(debug.checks.start());
    return debug;
  }

  function finalState({ machine }) {
    runCycles(machine, END - machine.cycles);
    return [machine.checker.faults(), Buffer.from(machine.checker.memory).toString("latin1")];
  }

  test("change nothing of the machine", async () => {
    const [plain, debug] = [await debugging(FAULTY), await checked()];
    for (const { machine } of [plain, debug]) runCycles(machine, END);
    expect(stateOf(debug.machine)).toEqual(stateOf(plain.machine));
    const kinds = debug.checks.list().map(({ kind }) => kind);
    const planted = ["write-only-read", "rom-write", "stack-wrap", "sprite-overload", "ym-busy"];
    expect(kinds).toEqual(expect.arrayContaining(planted));
  });

  test("are found the same however a run is divided, rewound and saved", async () => {
    const [faults, memory] = finalState(await checked());
    const move = fc.tuple(fc.constantFrom("run", "step", "back", "save"), fc.nat(60_000));
    const property = fc.asyncProperty(
      fc.array(move, { minLength: 6, maxLength: 9 }),
      async (moves) => {
        let debug = await checked();
        for (const [how, cycles] of moves) {
          runCycles(debug.machine, cycles);
          if (how === "step") finish(debug.step());
          if (how === "back") debug.seek(debug.machine.cycles - (cycles >> 1));
          if (how === "save") {
            const state = readSavedState(saveState(debug.machine, { name: "faulty" }));
            debug = new Debugger(
              new Timeline(await resume(state, packageAssets, debug.machine.setup)),
            );
            finish(debug.checks.start());
          }
        }
        const [found, known] = finalState(debug);
        expect(found).toEqual(faults);
        expect(known === memory).toBe(true);
      },
    );
    await fc.assert(property, { numRuns: 5 });
  });
});
