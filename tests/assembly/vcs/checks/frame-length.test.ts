import { describe, expect, it } from "vitest";
import { boot, CLEAN_START, faultsOf, frames, inFrame, lines, oneAt, SYNC } from "./rig.ts";

const check = (source: string, setup = {}, count = 30) =>
  faultsOf("frame-length", boot(source, setup), count);

/** Twice as many cycles. */
const nops = (count: number) => Array(count).fill("nop").join("|");

describe("frame-length", () => {
  it.each([
    ["ntsc", 262],
    ["ntsc", 259],
    ["ntsc", 242],
    ["ntsc", 282],
    ["pal", 312],
    ["pal60", 262],
    ["secam", 311],
  ])("is quiet on %s with %i lines", async (tv, length) => {
    expect(await check(frames("", length), { tv })).toEqual([]);
  });

  it.each([
    ["ntsc", 241, "outside 242 to 282"],
    ["ntsc", 312, "a 60 Hz TV expects 262"],
    ["ntsc", 450, "Frames have 450 lines"],
    ["pal", 290, "outside 292 to 332"],
    ["pal", 311, "loses its colour"],
    ["pal60", 263, "loses its colour"],
  ])("reports %s with %i lines", async (tv, length, words) => {
    expect(await check(frames("", length), { tv })).toMatchObject(oneAt("frame+14", words));
  });

  it("counts a wrong length from the first frame", async () => {
    expect(await check(frames("", 200), {}, 5)).toMatchObject([{ frame: 1, count: 4 }]);
  });

  it("passes over the frames in which a program starts", async () => {
    expect(await check(frames(inFrame(1, lines(90, "setup"))))).toEqual([]);
    expect(await check(frames(inFrame(3, "sta WSYNC")))).toEqual([]);
    const twoFrames = `${inFrame(2, lines(90, "setup"))} | ${inFrame(3, lines(30, "more"))}`;
    expect(await check(frames(twoFrames))).toEqual([]);
  });

  it("lets the reset switch start a program again", async () => {
    const debug = await boot(frames("lda SWCHB | lsr a | bcs play | jmp ($fffc) | play:"));
    for (const down of [true, false]) {
      debug.machine.runFrames(10);
      debug.machine.send({ type: "button", name: "reset", down });
    }
    expect(await faultsOf("frame-length", debug)).toEqual([]);
  });

  it("reports one long frame once, at the WSYNC that it gained", async () => {
    expect(await check(frames(inFrame(5, "extra: sta WSYNC")))).toMatchObject(
      oneAt("extra", "263 lines after frames of 262", { count: 1, frame: 5 }),
    );
  });

  it("reports a short frame, and a lasting change, once", async () => {
    const short = "ldx #9 | lda $80 | cmp #9 | bcc loop | dex | loop: sta WSYNC | dex | bne loop";
    expect(await check(frames(short, 253))).toMatchObject(oneAt("loop", "lost", { count: 1 }));
  });

  it.each([
    [8, 3],
    [31, 15],
  ])("reports frames that are never steady, in a run of %i", async (length, count) => {
    const source = frames("lda $80 | lsr a | bcs odd | extra: sta WSYNC | odd:");
    expect(await check(source, {}, length)).toMatchObject(
      oneAt("extra", "263 lines after frames of 262", { frame: 2, count }),
    );
  });

  it("blames a WSYNC that came too late for its line", async () => {
    const once = `sta WSYNC | ${nops(31)} | ${inFrame(9, "nop | nop")} | late: sta WSYNC`;
    expect(await check(frames(once, 260))).toMatchObject(oneAt("late", "for its line once"));
    const always = `ldy #90 | sta WSYNC | row: ${nops(35)} | late: sta WSYNC | dey | bne row`;
    expect(await check(frames(always, 171))).toMatchObject(oneAt("late", "its line 89 times"));
  });

  it("passes over interlace, even on PAL", async () => {
    const source = (length) => `${CLEAN_START}
      frame: ${SYNC} | ${lines(length - 4, "first")}
      lda #2 | sta WSYNC | ${nops(19)} | sta VSYNC | sta WSYNC | sta WSYNC | sta WSYNC
      lda #0 | ${nops(18)} | sta VSYNC | ${lines(length - 3, "second")} | jmp frame`;
    expect(await check(source(262))).toEqual([]);
    expect(await check(source(312), { tv: "pal" })).toEqual([]);
  });

  it.each([
    ["never sends one", `${CLEAN_START} | stuck: jmp stuck`],
    ["hangs", frames(inFrame(9, "stuck: jmp stuck"))],
  ])("says where a program is that %s, without VSYNC", async (_, source) => {
    expect(await check(source)).toMatchObject(oneAt("stuck", "without a VSYNC", { count: 1 }));
  });

  it("waits for a VSYNC while a program sets up, but not once it draws", async () => {
    expect(await check("stuck: jmp stuck", {}, 6)).toEqual([]);
    expect(await check(`frame: ${lines(262)} | jmp frame`, {}, 6)).toHaveLength(1);
  });

  it.each([
    ["is too short", "lda #2 | pulse: sta VSYNC | lda #0 | sta VSYNC"],
    ["has the wrong bit", "lda #1 | pulse: sta VSYNC | sta WSYNC | sta WSYNC | lda #0 | sta VSYNC"],
    ["never ends", "lda #2 | pulse: sta VSYNC"],
  ])("blames a pulse that %s", async (_, pulse) => {
    const source = `${CLEAN_START} | frame: ${pulse} | ${lines(260)} | jmp frame`;
    expect(await check(source, {}, 6)).toMatchObject(oneAt("pulse", "write 2 to VSYNC"));
  });

  it("reports a long pause once, and not again as it ends", async () => {
    const pause = `ldy #9 | again: ${lines(200, "pause")} | dey | bne again`;
    expect((await check(frames(inFrame(9, pause)))).map(({ count }) => count)).toEqual([1]);
  });
});
