import { describe, expect, it } from "vitest";
import { bench } from "../../support/vcs.ts";

const SHOW = {
  P0: { GRP0: 0xff },
  P1: { GRP1: 0xff },
  M0: { ENAM0: 2 },
  M1: { ENAM1: 2 },
  BL: { ENABL: 2 },
  PF: { PF2: 0xff },
};
const HIDE = { GRP0: 0, GRP1: 0, ENAM0: 0, ENAM1: 0, ENABL: 0, PF2: 0, CXCLR: 0 };

/** Each register's D7, then its D6. */
const PAIRS = {
  CXM0P: ["M0 P1", "M0 P0"],
  CXM1P: ["M1 P0", "M1 P1"],
  CXP0FB: ["P0 PF", "P0 BL"],
  CXP1FB: ["P1 PF", "P1 BL"],
  CXM0FB: ["M0 PF", "M0 BL"],
  CXM1FB: ["M1 PF", "M1 BL"],
  CXBLPF: ["BL PF"],
  CXPPMM: ["P0 P1", "M0 M1"],
};

/** All five objects over pixels 57-63, and hidden. */
async function stacked() {
  const tia = await bench();
  const resets = { RESP0: 0, RESP1: 0, RESM0: 0, RESM1: 0, RESBL: 0 };
  tia.line({ 1: { NUSIZ0: 0x30, NUSIZ1: 0x30, CTRLPF: 0x30 }, 40: resets });
  const latched = () =>
    Object.entries(PAIRS).flatMap(([name, pairs]) =>
      pairs.filter((_, i) => tia.read(name) & (0x80 >> i)),
    );
  return { ...tia, latched };
}

describe("collisions", () => {
  it("have a latch for each of the fifteen pairs, until CXCLR", async () => {
    const { line, write, latched } = await stacked();
    for (const pair of Object.values(PAIRS).flat()) {
      const [first, second] = pair.split(" ");
      line({ 1: { ...SHOW[first], ...SHOW[second] } });
      expect(latched()).toEqual([pair]);
      write(HIDE);
      expect(latched()).toEqual([]);
    }
  });

  it("need lit pixels in common, not just the same place", async () => {
    const { line, latched } = await stacked();
    line({ 1: { GRP0: 0xaa, GRP1: 0x55 } });
    expect(latched()).toEqual([]);
  });

  it("are not seen under VBLANK", async () => {
    const { line, latched } = await stacked();
    line({ 1: { VBLANK: 2, ...SHOW.P0, ...SHOW.P1 } });
    expect(latched()).toEqual([]);
  });

  it("happen unseen in horizontal blanking", async () => {
    const { line, read } = await bench();
    line({ 10: { RESM0: 0, RESM1: 0 } });
    const row = line({ 1: { ENAM0: 2, ENAM1: 2 }, 3: { HMOVE: 0 }, 20: { ENAM0: 0, ENAM1: 0 } });
    expect([row.includes("a"), read("CXPPMM")]).toEqual([false, 0x40]);
  });

  it("latch as the beam gets there, and a peek changes nothing", async () => {
    const { machine, write, latched } = await stacked();
    write({ ...SHOW.P0, ...SHOW.PF });
    machine.run(machine.cycles + 41);
    expect(latched()).toEqual([]);
    machine.run(machine.cycles + 1);
    const before = machine.snapshot().memory;
    expect(latched()).toEqual(["P0 PF"]);
    expect(machine.snapshot().memory).toEqual(before);
  });
});
