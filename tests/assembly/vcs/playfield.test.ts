import { describe, expect, it } from "vitest";
import { bench, spans } from "../../support/vcs.ts";

describe("the playfield", () => {
  const PATTERN = { PF0: 0x10, PF1: 0x80, PF2: 0x01 };

  it("reads PF0 and PF2 upwards and PF1 downwards, and repeats or reflects", async () => {
    const { line } = await bench();
    expect(spans(line({ 1: PATTERN }), "=")).toBe("0-3 16-19 48-51 80-83 96-99 128-131");
    expect(spans(line({ 1: { CTRLPF: 1 } }), "=")).toBe("0-3 16-19 48-51 108-111 140-143 156-159");
  });

  it("chooses its direction at the centre of the line", async () => {
    const { line } = await bench();
    expect(spans(line({ 1: { PF0: 0x10 }, 50: { CTRLPF: 1 } }), "=")).toBe("0-3 80-83");
    expect(spans(line({ 49: { CTRLPF: 0 } }), "=")).toBe("0-3 80-83");
  });

  it("takes a write from the first cell that starts two pixels later", async () => {
    const { line } = await bench();
    expect(spans(line({ 42: { PF2: 0xff }, 45: { PF2: 0 } }), "=")).toBe("60-71");
  });
});

describe("colour and priority", () => {
  const SCENE = { 1: { PF2: 0x06, GRP0: 0xc0, GRP1: 0xf0, ENABL: 2, CTRLPF: 0x30 } };

  /** The playfield at 52-59, the ball at 56-63, and both players from 57. */
  async function overlapping() {
    const tia = await bench();
    tia.line({ ...SCENE, 40: { RESP0: 0, RESP1: 0, RESBL: 0 } });
    return tia;
  }

  it("puts player 0 before player 1, and both before the playfield and ball", async () => {
    const { line } = await overlapping();
    expect(line().slice(51, 65)).toBe(".====oAABBooo.");
  });

  it("lifts the playfield and ball with CTRLPF bit 2", async () => {
    const { line } = await overlapping();
    expect(line({ 1: { CTRLPF: 0x34 } }).slice(51, 65)).toBe(".====oooooooo.");
  });

  it("in score mode colours each half as a player, unless it has priority", async () => {
    const { colours } = await bench();
    const [left, right, own] = [0x44, 0x84, 0xc4].map((COLUBK) => colours({ 1: { COLUBK } })[0]);
    const score = colours({
      1: { PF0: 0x10, COLUP0: 0x44, COLUP1: 0x84, COLUPF: 0xc4, CTRLPF: 2 },
    });
    expect([score[0], score[80]]).toEqual([left, right]);
    expect(colours({ 1: { CTRLPF: 6 } })[80]).toBe(own);
  });

  it("changes colour at the very pixel where the write ends", async () => {
    const { colours } = await bench();
    const row = colours({ 30: { COLUBK: 0x0f }, 33: { COLUBK: 0 } });
    expect([row.indexOf("240,240,240"), row.lastIndexOf("240,240,240")]).toEqual([22, 30]);
  });

  it("blanks one pixel after a VBLANK write", async () => {
    const { line } = await bench();
    expect(spans(line({ 30: { VBLANK: 2 }, 33: { VBLANK: 0 } }), " ")).toBe("23-31");
  });

  it.each([
    ["ntsc", 128],
    ["pal", 104],
    ["secam", 8],
  ])("has, on %s, %i colours", async (tv, count) => {
    const { colours } = await bench({ tv });
    const all = Array.from({ length: 128 }, (_, i) => colours({ 1: { COLUBK: 2 * i } })[0]);
    expect(new Set(all).size).toBe(count);
  });
});
