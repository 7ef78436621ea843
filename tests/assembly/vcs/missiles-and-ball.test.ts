import { describe, expect, it } from "vitest";
import { bench, spans } from "../../support/vcs.ts";

describe("a missile", () => {
  it.each([
    [0x00, "56"],
    [0x10, "56-57"],
    [0x20, "56-59"],
    [0x30, "56-63"],
    [0x13, "56-57 72-73 88-89"],
    [0x07, "56"],
  ])("with NUSIZ %i covers %s", async (NUSIZ1, expected) => {
    const { line } = await bench();
    line({ 40: { RESM1: 0 } });
    expect(spans(line({ 1: { ENAM1: 2, NUSIZ1 } }), "b")).toBe(expected);
  });

  it("does not show on the line of its reset", async () => {
    const { line } = await bench();
    line({ 70: { RESM0: 0 } });
    expect(spans(line({ 1: { ENAM0: 2 }, 40: { RESM0: 0 } }), "a")).toBe("");
  });

  it("keeps a start that the reset catches on its way", async () => {
    const { line } = await bench();
    line({ 40: { RESM0: 0 } });
    expect(spans(line({ 1: { ENAM0: 2 }, 41: { RESM0: 0 } }), "a")).toBe("59");
  });

  it.each([
    [0, "61"],
    [5, "64"],
    [7, "68"],
  ])("is hidden by RESMP, and with NUSIZ %i comes back at %s", async (NUSIZ0, expected) => {
    const { line } = await bench();
    line({ 1: { NUSIZ0, ENAM0: 2 }, 40: { RESP0: 0 } });
    expect(spans(line({ 1: { RESMP0: 2 } }), "a")).toBe("");
    expect(spans(line({ 1: { RESMP0: 0 } }), "a")).toBe(expected);
  });
});

describe("the ball", () => {
  it("shows on the line of its reset, as often as it is reset", async () => {
    const { line } = await bench();
    line({ 70: { RESBL: 0 } });
    const writes = { 1: { ENABL: 2, CTRLPF: 0x20 }, 30: { RESBL: 0 }, 40: { RESBL: 0 } };
    expect(spans(line(writes), "o")).toBe("26-29 56-59");
  });

  it("loses a pixel that a reset overtakes", async () => {
    const { line } = await bench();
    line({ 40: { RESBL: 0 } });
    expect(spans(line({ 1: { ENABL: 2 }, 41: { RESBL: 0 } }), "o")).toBe("59");
  });

  it("with VDELBL waits for a write to GRP1", async () => {
    const { line } = await bench();
    line({ 40: { RESBL: 0, VDELBL: 1 } });
    expect(spans(line({ 1: { ENABL: 2 } }), "o")).toBe("");
    expect(spans(line({ 1: { GRP1: 0 } }), "o")).toBe("56");
  });
});
