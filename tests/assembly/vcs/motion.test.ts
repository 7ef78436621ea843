import { describe, expect, it } from "vitest";
import { bench, spans } from "../../support/vcs.ts";

/** Missile 0 at pixel 101, with its motion register set. */
async function parked(HMM0: number) {
  const tia = await bench();
  tia.line({ 1: { ENAM0: 2, HMM0 }, 55: { RESM0: 0 } });
  return { ...tia, dot: (writes = {}) => spans(tia.line(writes), "a") };
}

const HMOVE = { HMOVE: 0 };

describe("HMOVE", () => {
  it("moves an object left by the signed high nibble", async () => {
    const { dot, write } = await parked(0);
    for (let amount = -8; amount < 8; amount++) {
      dot({ 55: { RESM0: 0 } });
      write({ HMM0: (amount << 4) & 0xff });
      expect(dot({ 3: HMOVE })).toBe(String(101 - amount));
    }
  });

  it("does nothing after HMCLR but blank the first eight pixels", async () => {
    const { line } = await parked(0x70);
    const row = line({ 1: { HMCLR: 0 }, 3: HMOVE });
    expect([spans(row, " "), spans(row, "a")]).toEqual(["0-7", "101"]);
  });

  it.each([
    [10, "99", ""],
    [40, "101", ""],
    [74, "86", ""],
    [75, "94", "0-7"],
  ])("on cycle %i leaves a +7 object at %s", async (cycle, position, comb) => {
    const { line } = await parked(0x70);
    line({ [cycle]: HMOVE });
    const next = line();
    expect([spans(next, "a"), spans(next, " ")]).toEqual([position, comb]);
  });

  it("sticks if the value is rewritten too late, widening and swallowing the dot", async () => {
    const { dot } = await parked(0x70);
    dot({ 3: HMOVE, 24: { HMM0: 0x60 } });
    expect([dot(), dot(), dot(), dot()]).toEqual(["77", "60", "42-43", ""]);
  });

  it("is freed by $80 and by nothing else", async () => {
    const { dot } = await parked(0x70);
    dot({ 3: HMOVE, 19: { HMM0: 0 } });
    expect(dot({ 5: { HMM0: 0x70 } })).toBe("77");
    expect([dot({ 5: { HMM0: 0x80 } }), dot()]).toEqual(["72", "72"]);
  });

  it("loses a pulse that meets a reset", async () => {
    const { line } = await bench();
    line({ 1: { ENABL: 2 }, 3: HMOVE, 6: { RESBL: 0 } });
    expect(spans(line(), "o")).toBe("3");
  });
});

describe("RSYNC", () => {
  it("ends the line a cycle later, so objects slip against the playfield", async () => {
    const { line, dot } = await parked(0);
    expect(spans(line({ 40: { RSYNC: 0 } }), " ")).toBe("55-159");
    expect(dot()).toBe("46");
  });
});
