import { describe, expect, it } from "vitest";
import { bench, spans } from "../../support/vcs.ts";

/** Player 0, reset on cycle 40, so that it starts at pixel 57. */
async function parked(registers) {
  const tia = await bench();
  tia.line({ 40: { RESP0: 0 } });
  tia.write(registers);
  return tia;
}

describe("a player", () => {
  it("starts five pixels after its reset, on the following line", async () => {
    const { line } = await bench();
    line({ 70: { RESP0: 0 } });
    expect(spans(line({ 1: { GRP0: 0xff }, 30: { RESP0: 0 } }), "A")).toBe("");
    expect(spans(line(), "A")).toBe("27-34");
  });

  it("starts at pixel 3 after a reset in blanking", async () => {
    const { line } = await parked({ GRP0: 0x80 });
    line({ 10: { RESP0: 0 } });
    expect(spans(line(), "A")).toBe("3");
  });

  it.each([
    [0, "57-64"],
    [1, "57-64 73-80"],
    [2, "57-64 89-96"],
    [3, "57-64 73-80 89-96"],
    [4, "57-64 121-128"],
    [5, "58-73"],
    [6, "57-64 89-96 121-128"],
    [7, "58-89"],
  ])("with NUSIZ %i covers %s", async (NUSIZ0, expected) => {
    const { line } = await parked({ GRP0: 0xff, NUSIZ0 });
    expect(spans(line(), "A")).toBe(expected);
  });

  it("shifts out its high bit first, or its low bit when reflected", async () => {
    const { line } = await parked({ GRP0: 0b11010000 });
    expect(line().slice(57, 65)).toBe("AA.A....");
    expect(line({ 1: { REFP0: 8 } }).slice(57, 65)).toBe("....A.AA");
  });

  it("wraps round the edge of the screen", async () => {
    const { line } = await bench();
    line({ 73: { RESP1: 0, GRP1: 0xff } });
    line();
    expect(spans(line(), "B")).toBe("0-3 156-159");
  });

  it("takes a write in mid-draw one pixel late", async () => {
    const { line } = await parked({ GRP0: 0xff, NUSIZ0: 7 });
    expect(spans(line({ 46: { GRP0: 0 } }), "A")).toBe("58-70");
  });

  it("changes its rate three pixels after a NUSIZ write in mid-draw", async () => {
    const { line } = await parked({ GRP0: 0b10101010 });
    expect(line({ 42: { NUSIZ0: 5 } }).slice(57, 70)).toBe("A.A..AA..AA..");
  });

  it("with VDEL shows what GRP0 held when GRP1 was last written", async () => {
    const { line } = await parked({ GRP0: 0xf0, GRP1: 0, VDELP0: 1 });
    expect(spans(line({ 1: { GRP0: 0x0f } }), "A")).toBe("57-60");
    expect(spans(line({ 1: { GRP1: 0 } }), "A")).toBe("61-64");
  });

  it("is multiplied by resets that catch each close copy starting", async () => {
    const { line } = await parked({ GRP0: 0x80, NUSIZ0: 1 });
    const reset = { RESP0: 0 };
    expect(spans(line({ 24: reset, 30: reset, 36: reset }), "A")).toBe("27 45 61");
  });
});
