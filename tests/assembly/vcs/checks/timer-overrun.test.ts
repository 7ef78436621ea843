import { describe, expect, it } from "vitest";
import { armDelay, KINDS } from "../../../support/harmony.ts";
import { boot, bootHarmony, faultsOf, frames, inFrame, lines, oneAt } from "./rig.ts";

const check = (body: string) => faultsOf("timer-overrun", boot(frames(body, 220, "job: rts")));

/** Sets the timer, and spends `late` lines before the wait in frame 9. */
const timed = (setting: string, late: number, wait: string) =>
  `set: ${setting} | ${inFrame(9, lines(late, "work"))} | ${wait}`;

const TIM64T = "lda #43 | sta TIM64T";
const UNTIL_ZERO = "wait: lda INTIM | bne wait";

describe("timer-overrun", () => {
  describe.each([
    [TIM64T, UNTIL_ZERO, 36],
    [TIM64T, "wait: ldx INTIM | bpl wait", 36],
    [TIM64T, "wait: bit TIMINT | bpl wait", 36],
    [TIM64T, "wait: lda TIMINT | and #$80 | beq wait", 36],
    [TIM64T, "wait: lda TIMINT | asl a | bcc wait", 36],
    [TIM64T, "wait: lda INTIM | beq over | jmp wait | over:", 36],
    [TIM64T, "top: sta WSYNC | wait: bit TIMINT | bpl top", 35],
    [TIM64T, "top: inc $81 | wait: lda $28c | bne top", 36],
    [TIM64T, "top: jsr job | wait: lda INTIM | bne top", 36],
    [TIM64T, `top: ${"clc | ".repeat(15)} wait: lda INTIM | bne top`, 36],
    [TIM64T, "ldy #0 | wait: cpy INTIM | bne wait", 36],
    [TIM64T, "wait: lda INTIM | cmp #21 | bcs wait", 19],
    [TIM64T, "wait: lda INTIM | eor #20 | bne wait", 19],
    ["lda #171 | sta TIM64T", "wait: lda INTIM | bmi wait", 37],
    ["lda #250 | sta TIM1T", "wait: bit TIMINT | bpl wait", 3],
    ["lda #200 | sta TIM8T", UNTIL_ZERO, 21],
    ["lda #3 | sta T1024T", UNTIL_ZERO, 40],
  ])("after %s, with %s", (setting, wait, room) => {
    it("is quiet just in time, and reports just too late", async () => {
      expect(await check(timed(setting, room - 1, wait))).toEqual([]);
      expect(await check(timed(setting, room + 1, wait))).toMatchObject([
        { label: "wait", frame: 9, count: 1 },
      ]);
    });
  });

  it("gives the figures, though the count has wrapped and been read since", async () => {
    const late = `sta WSYNC | set: ${TIM64T} | ${lines(100, "work")} | lda INTIM | ${UNTIL_ZERO}`;
    // 100 lines, less 6 cycles before the timer starts and with 12 more after them.
    expect(await check(late)).toMatchObject(
      oneAt("wait", "set at set+2 allowed 2,752 cycles, and had run out 4,854 cycles (64 lines)"),
    );
  });

  it("reports a wait for which the timer was not set again", async () => {
    const body = `${TIM64T} | first: lda INTIM | bne first | ${lines(8, "gap")} | ${UNTIL_ZERO}`;
    expect(await check(body)).toMatchObject([{ label: "wait" }]);
  });

  it("passes over one late wait as the program starts", async () => {
    expect(await check(`${TIM64T} | ${inFrame(1, lines(50, "work"))} | ${UNTIL_ZERO}`)).toEqual([]);
  });

  it("counts from the first frame when both waits are always late", async () => {
    const late = (wait: string) =>
      `lda #1 | sta TIM64T | ${lines(10, `${wait}work`)} | ${wait}: bit TIMINT | bpl ${wait}`;
    expect(await check(`${late("upper")} | ${late("lower")}`)).toMatchObject([
      { label: "upper", frame: 1, count: 19 },
      { label: "lower", frame: 1, count: 19 },
    ]);
  });

  it("reports a wait for a timer that was never set", async () => {
    expect(await check(`lda #43 | sta INTIM | ${UNTIL_ZERO}`)).toMatchObject(
      oneAt("wait", "nothing has set"),
    );
  });

  it.each([
    ["a random number", "lda INTIM | sta $81"],
    ["a random choice", "lda INTIM | bmi heads | inc $81 | heads:"],
    ["random numbers in a loop", "ldx #3 | fill: lda INTIM | sta $81,x | dex | bpl fill"],
    ["a throw of a die", "throw: lda INTIM | and #7 | cmp #2 | bcs throw"],
    ["a test for spare time", "lda INTIM | cmp #5 | bcc skip | jsr job | skip:"],
    ["a loop of work", "more: lda TIMINT | bmi full | jsr job | jmp more | full:"],
  ])("does not take %s for a wait", async (_, use) => {
    expect(await check(timed(TIM64T, 50, use))).toEqual([]);
  });

  it("lets work go on until the timer is nearly out", async () => {
    const work = "more: lda INTIM | cmp #20 | bcc full | inc $81 | jmp more | full:";
    expect(await check(timed(TIM64T, 30, `${work} | ${UNTIL_ZERO}`))).toEqual([]);
  });
});

describe("arm-overrun", () => {
  /** The ARM takes about 20 lines. */
  const ARM = `${armDelay(22_300)} bx lr`;
  const CALL = "ldx #255 | call: stx CALL";

  async function kindsOn(kind: string, body: string, length: number, arm = ARM) {
    const debug = await bootHarmony(kind, frames(body, length), arm);
    debug.machine.runFrames(20);
    return debug.checks.list().filter((problem) => problem.kind.endsWith("overrun"));
  }
  const fault = (words: string) => oneAt("call", words, { kind: "arm-overrun" });

  it.each(KINDS)("on %s blames the call when the timer runs out", async (kind) => {
    const body = (count) => `ldx #${count} | stx TIM64T | ${CALL} | ${UNTIL_ZERO}`;
    expect(await kindsOn(kind, body(26), 240)).toEqual([]);
    expect(await kindsOn(kind, body(20), 240)).toMatchObject(fault("the timer allows 1,280"));
  });

  it("leaves the blame with the 6507 if that took the time", async () => {
    const body = `${TIM64T} | ${CALL} | ${lines(40, "work")} | ${UNTIL_ZERO}`;
    expect(await kindsOn("CDFJ", body, 200, "bx lr")).toMatchObject([{ kind: "timer-overrun" }]);
    const alone = `ldx #20 | stx TIM64T | ${CALL} | ${lines(20, "work")} | wait: bit TIMINT | bpl wait`;
    const brief = `${armDelay(15_000)} bx lr`;
    expect(await kindsOn("CDFJ", alone, 228, brief)).toMatchObject([{ kind: "timer-overrun" }]);
  });

  it("blames a call that is too long by itself, from the first frame", async () => {
    const body = `ldx #10 | stx TIM64T | ${CALL} | ${lines(60, "work")} | wait: bit TIMINT | bpl wait`;
    expect(await kindsOn("CDFJ", body, 182)).toMatchObject([
      { kind: "arm-overrun", label: "call", frame: 1, count: 19 },
    ]);
  });

  it("blames a call that no timer covers for a long frame", async () => {
    expect(await kindsOn("CDFJ", inFrame(9, CALL), 262)).toMatchObject(
      fault("282 lines in place of 262"),
    );
    expect(await kindsOn("CDFJ", CALL, 270)).toMatchObject(fault("290 lines in place of 262"));
    expect(await kindsOn("CDFJ", CALL, 242)).toEqual([]);
  });

  it("is not blamed for a frame that something else made long", async () => {
    expect(await kindsOn("CDFJ", `${CALL} | ${inFrame(9, lines(4, "extra"))}`, 242)).toEqual([]);
  });

  it("passes over a long call before the first frame, but not one that never returns", async () => {
    const slow = await bootHarmony("CDFJ", `${CALL} | ${frames("")}`, `${armDelay(2e6)} bx lr`);
    slow.machine.runFrames(20);
    expect(slow.checks.list()).toEqual([]);
    expect(await kindsOn("CDFJ", inFrame(9, CALL), 262, "stuck: b stuck")).toMatchObject(
      fault("without returning"),
    );
  });
});
