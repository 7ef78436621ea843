import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { finish } from "../../../../web/debugger/index.ts";
import { bareX16, runCycles } from "../../../support/machines.ts";
import { bootPlain, cartridge } from "../../../support/vcs.ts";
import { attach, debugVcs, debugX16, program } from "../support.ts";

const KINDS = ["uninitialised-read", "write-only-read"];
const found = (debug) => debug.checks.list().filter(({ kind }) => KINDS.includes(kind));
const ending = (source) => `${source} | end: jmp end`;

function check(debug) {
  finish(debug.checks.start());
  runCycles(debug.machine, 20_000);
  return found(debug);
}

const onVcs = async (source) => check(await debugVcs(ending(source)));
const onX16 = async (source) => check(await debugX16(ending(source)));

/** Each problem as its kind's first word and its label, which the cases call `bad`. */
const blamed = (problems) => problems.map(({ kind, label }) => `${kind.split("-")[0]} ${label}`);

describe.each([
  ["2600", onVcs],
  ["X16", onX16],
])("unset RAM on the %s", (_, on) => {
  test.each([
    ["a copy", "ldx #15 | l: lda $90,x | sta $b0,x | dex | bpl l"],
    ["a push and a pull", "lda $90 | pha | php | plp | pla | lda #1 | bne end"],
    ["counting and shifting it", "inc $90 | dec $91 | rol $92 | lsr $93"],
    ["a byte that is masked off", "lda $90 | and #0 | beq end"],
    ["a bit that is known to be 1", "lda $90 | ora #4 | bne end"],
    ["the bits that have been set", "lda $90 | and #$f0 | sta $90 | lda $90 | and #3 | beq end"],
    [
      "bits that are merged in",
      "lda #5 | eor $90 | and #$0f | eor $90 | and #$0f | tax | lda $90,x",
    ],
    ["a byte that is shifted out", "ldx #8 | l: asl $90 | dex | bne l | lda $90 | beq end"],
    ["a flag that is rotated in", "sec | ror $90 | bit $90 | bmi end"],
    ["a comparison that its known bits settle", "lda $90 | and #7 | cmp #8 | bcc end"],
    ["a sum that cannot carry", "lda $90 | and #$3f | clc | adc #$40 | bcs end | bmi end"],
    ["a byte less itself", "lda $90 | eor $90 | bne end | lda $91 | sec | sbc $91 | bne end"],
    ["a byte that is compared with itself", "lda $90 | cmp $90 | bne end"],
    ["BIT as a way to skip", "sec | bit $0090 | bcs end"],
    ["the registers at power-on", "l: dex | bne l | bcs end | bvs end"],
  ])("is not blamed for %s", async (_, source) => {
    expect(await on(source)).toEqual([]);
  });

  test.each([
    ["decides a branch", "bad: lda $90 | beq end"],
    ["decides a branch", "bad: lda $d0 | cmp #$2d | beq end"],
    ["decides a branch", "bad: bit $90 | bvc end"],
    ["decides a branch", "lda #3 | bad: cmp $90 | bcc end"],
    ["decides a branch", "inc $90 | bad: lda $90 | and #1 | beq end"],
    ["decides a branch", "bad: lda $90 | sta $91 | lda #0 | ldx $91 | bmi end"],
    ["decides a branch", "bad: lsr $90 | lda #0 | rol | tay | bne end"],
    ["decides a branch", "bad: lda $90 | php | lda #0 | plp | beq end"],
    ["decides a branch", "bad: ldy $90 | l: dey | bne l"],
    ["decides a branch", "bad: lda $90 | eor $91 | beq end"],
    ["decides a branch", "bad: lda $90 | inc $90 | eor $90 | and #2 | beq end"],
    ["decides an address", "bad: ldx $90 | lda $80,x | beq end"],
    ["decides an address", "ldy #0 | bad: lda ($90),y | beq end"],
    ["decides an address", "bad: ldx $90 | txs | pla"],
    ["decides where the CPU goes", "lda #0 | sta $91 | bad: jmp ($0090)"],
    ["decides where the CPU goes", "ldx #$f0 | txs | bad: rts"],
    ["run $90", "bad: jmp $0090"],
  ])("is blamed once when it %s: %s", async (words, source) => {
    const problems = await on(source);
    const isLost = /goes|run/.test(words);
    expect(blamed(isLost ? problems.slice(0, 1) : problems)).toEqual(["uninitialised bad"]);
    expect(problems[0].message).toContain(words);
    if (!isLost) expect(problems[0].count).toBe(1);
  });
});

describe("on the 2600", () => {
  test.each([
    ["collisions", "bit $02 | bmi end | bvs end | lda $00 | and #$c0 | bne end"],
    ["a button", "lda $3c | bpl n | n: cmp #$80 | bcs m | m: asl | bcc end"],
    ["a button's history", "lda #0 | sta $90 | lda $0c | asl | ror $90 | lda $90 | beq end"],
    ["strobes", "lda $90 | sta $02 | sta $2a | sta $10 | inc $02 | dec $2d"],
    [
      "bits that a register ignores",
      "lda $90 | and #$0f | sta $20 | lda $00 | lsr | lsr | lsr | lsr | lsr | lsr | sta $1d",
    ],
    [
      "padding",
      "ldx #0 | nop $00 | bit $00 | lda $2d | cmp ($00,x) | lda ($00),y | lda #0 | beq end",
    ],
    ["PHP as a missile's switch", "ldx #$1d | txs | lda $0c | ldy #1 | php | pla"],
    ["a mirror", "lda #1 | sta $0190 | lda $0490 | beq end"],
    ["the test for a 7800", "lda $d0 | cmp #$2c | bne n | n: lda $d1 | cmp #$a9 | bne end"],
    ["the test for a Harmony too", "ldx $d0 | beq n | cpx #$2c | bne n | n: ldx $d1 | bne end"],
    ["the timer as a seed", "lda $0284 | beq end"],
    ["a clearing loop", "ldx #0 | txa | l: dex | txs | pha | bne l | lda $80 | ora $ff | beq end"],
  ])("nothing is blamed for %s", async (_, source) => {
    expect(await onVcs(source)).toEqual([]);
  });

  test.each([
    ["bad: lda $1e | sta $08", /TIA at \$1E.* written to COLUPF at bad\+2.* add a #/],
    ["bad: lda 2 | sta $00", /CXP0FB.* written to VSYNC/],
    ["bad: lda 43 | sta $0296", /written to TIM64T/],
    ["bad: ldx 5 | l: dex | bne l", /decides a branch/],
    ["bad: lda $00 | bne end", /decides a branch/],
    ["bad: bit $06 | bvs end", /CXBLPF/],
    ["bad: lda 14 | sta $90 | lda #0 | lda $90 | sta $06 | ldx $90 | stx $07", /COLUP0/],
    ["bad: inc $09", /written to COLUBK;[^#]*$/],
    ["ldy #0 | bad: lda ($0e),y | sta $1b", /written to GRP0/],
    ["ldy #0 | sty $90 | sty $91 | bad: lda ($90),y | sta $1b", /cartridges. Its pointer may/],
  ])("undriven bits are blamed in %s", async (source, words) => {
    const problems = await onVcs(source);
    expect(blamed(problems)).toEqual(["write bad"]);
    expect(problems[0].message).toMatch(words);
  });

  test("a fault counts once for each load", async () => {
    const problems = await onVcs("ldx #5 | bad: lda $90 | sta $09 | sta $08 | dex | bne bad");
    expect(problems).toMatchObject([{ label: "bad", count: 5 }]);
  });

  test("a cartridge's RAM is set through its write port", async () => {
    const source = "lda #1 | sta $f000 | lda $f080 | sta $09 | bad: lda $f081 | sta $09";
    const { bytes, file } = program("6502", 0xf100, ending(source));
    const machine = await bootPlain(cartridge(bytes, 0xf100), { scheme: "4KSC" });
    expect(blamed(check(attach(machine, [file])))).toEqual(["uninitialised bad"]);
  });

  test("a Supercharger's RAM is set where a load has filled it", async () => {
    const { bytes } = program("6502", 0xf100, ending("lda $f1f0 | sta $09 | lda $f200 | sta $09"));
    const image = new Uint8Array(0x2100);
    image.set(bytes);
    // It starts at $F100 with banks 0 and 2, and has one page, which is bank 0's second.
    image.set([0x00, 0xf1, 0x0c, 1], 0x2000);
    image[0x2010] = 4;
    const problems = check(attach(await bootPlain(image, { scheme: "AR" }), []));
    expect(problems).toMatchObject([{ address: 0xf105 }]);
  });
});

describe("on the X16", () => {
  test.each([
    ["DATA0", "bad: lda $90 | sta $9f23"],
    ["written to", "bad: lda $90 | sta $00"],
    ["2:$A000", "lda #1 | sta $00 | sta $a000 | inc $00 | bad: lda $a000 | beq end"],
    ["branch", "smb0 $90 | bbs0 $90,bad | bad: bbr1 $90,end"],
  ])("a fault names %s", async (words, source) => {
    const problems = await onX16(source);
    expect(blamed(problems)).toEqual(["uninitialised bad"]);
    expect(problems[0].message).toContain(words);
  });

  test("what goes to the SD card is only copied", async () => {
    expect(await onX16("lda $90 | sta $9f3e")).toEqual([]);
  });

  test("an interrupt keeps what is unset in the registers and flags", async () => {
    const source = `lda #1 | sta $9f26 | cli | bad: lda $90 | wai | nop | beq end | bra end
      irq: pha | lda #1 | sta $9f27 | bne on | on: pla | rti`;
    const debug = await debugX16(ending(source));
    finish(debug.checks.start());
    finish(debug.stepFrame(3));
    expect(blamed(found(debug))).toEqual(["uninitialised bad"]);
  });

  test("zeroed RAM is still unset, as it would be on a real X16", async () => {
    const { bytes } = program("65c02", 0x800, ending("lda $90 | beq end"));
    expect(check(attach(await bareX16(bytes, 0x800, { zeroRam: true }), []))).toHaveLength(1);
  });
});

describe.each([
  ["2600", debugVcs],
  ["X16", debugX16],
])("the %s's host", (_, open) => {
  test("sets what it pokes, and the registers that it edits", async () => {
    const debug = await open(ending("ldx $91 | lda $90 | beq n | n: lda $80,x"));
    debug.machine.write(0x90, [1]);
    finish(debug.step());
    debug.machine.send({ type: "register", name: "x", value: 0x10 });
    expect(check(debug)).toEqual([]);
  });

  test("blames the instruction that loaded the value, and stops there", async () => {
    const debug = await open(ending("bad: lda $90 | nop | beq end"));
    debug.breakpoints.add({ on: "check" });
    expect(finish(debug.resume()).problem.label).toBe("bad");
    expect(debug.inspect.status().location.label).toBe("bad");
  });

  test("finds the same however the run is divided, and wherever it goes back", async () => {
    const source = `ldx #$ff | txs | top: lda $90 | sta $a0 | jsr work | inc $91 | ldy $91 | lda $80,y
      lda $0c | sta $a1 | lda $a2 | bmi top | jmp top
      work: php | ror $a0 | rol $a2 | plp | bne out | out: rts`;
    const END = 3000;
    const outcome = ({ machine }) => {
      runCycles(machine, END - machine.cycles);
      return Buffer.from(machine.checker.memory);
    };
    const straight = await open(source);
    finish(straight.checks.start());
    const expected = outcome(straight);
    expect(found(straight).length).toBeGreaterThan(2);

    const debug = await open(source);
    finish(debug.checks.start());
    const moves = fc.array(fc.tuple(fc.integer({ min: 8, max: END - 20 }), fc.boolean()));
    fc.assert(
      fc.property(moves, (stops) => {
        for (const [cycle, isWatched] of [[8, false], ...stops]) {
          if (cycle < debug.machine.cycles) debug.seek(cycle);
          else debug.machine.run(cycle, isWatched);
        }
        expect(outcome(debug).equals(expected)).toBe(true);
      }),
      { numRuns: 15 },
    );
  });
});
