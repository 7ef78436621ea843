import { describe, expect, it } from "vitest";
import { CDF_KINDS } from "../../../support/harmony.ts";
import { boot, bootHarmony, CLEAN_START, faultsOf, oneAt } from "./rig.ts";

const once = (body: string) => `${CLEAN_START} | ${body} | done: jmp done`;
const written = async (booting) => faultsOf("rom-write", booting, 2);
const hex = (address: number) => `$${address.toString(16).toUpperCase()}`;

describe("rom-write", () => {
  it.each(["sta $f900", "stx $f900", "sta $f8ff,y", "inc $f900", "sta ($82),y"])(
    "reports %s once",
    async (store) => {
      const source = once(`lda #$ff | sta $82 | lda #$f8 | sta $83 | ldy #1 | here: ${store}`);
      expect(await written(boot(source))).toMatchObject(
        oneAt("here", "$F900, which is ROM", { count: 1 }),
      );
    },
  );

  it.each([
    ["F8", 0xfff8, 0xfff9],
    ["F6", 0xfff6, 0xfff9],
    ["F4", 0xfff4, 0xfffb],
    ["EF", 0xffe0, 0xffef],
    ["DF", 0xffc0, 0xffdf],
    ["BF", 0xff80, 0xffbf],
    ["FA", 0xfff8, 0xfffa],
    ["FA2", 0xfff4, 0xfffb],
    ["F0", 0xfff0, 0xfff0],
    ["JANE", 0xfff0, 0xfff1],
    ["WF8", 0xfff8, 0xfff8],
    ["FC", 0xfff8, 0xfff9],
    ["E0", 0xffe0, 0xfff7],
    ["E7", 0xffe4, 0xffeb],
    ["E7", 0xf800, 0xf8ff],
    ["DPC", 0xfff8, 0xfff9],
    ["DPC", 0xf800, 0xf87f],
    ["CV", 0xf400, 0xf7ff],
    ["WD", 0xf040, 0xf07f],
    ["F8SC", 0xf000, 0xf07f],
    ["FA", 0xf000, 0xf0ff],
  ])("on %s passes over only %i to %i", async (scheme, first, last) => {
    const outside = [first - 1, last + 1].filter((address) => address >= 0xf000).map(hex);
    const stores = [hex(first), hex(last), ...outside].map((address) => `sty ${address}`);
    const faults = await written(boot(once(`ldy #0 | ${stores.join("|")}`), { scheme }));
    expect(faults.map(({ message }) => /\$F[\dA-F]{3}/.exec(message)![0])).toEqual(outside);
  });

  it("passes over a Harmony's registers", async () => {
    const dpcPlus = once("sta $f000 | sta $f07f | sta $fffb | here: sta $f080");
    expect(await written(bootHarmony("DPC+", dpcPlus))).toMatchObject([{ label: "here" }]);
    for (const kind of CDF_KINDS) {
      const cdf = once("sta $fff0 | sta $fff1 | sta $fff4 | here: sta $ffef");
      expect(await written(bootHarmony(kind, cdf))).toMatchObject([{ label: "here" }]);
    }
  });

  it("follows what 3E has mapped", async () => {
    const source = once("sta $3e | sta $f400 | sta $3f | here: sta $f400");
    expect(await written(boot(source, { scheme: "3E" }))).toMatchObject(oneAt("here", "is ROM"));
  });

  it("gives the write port for a write to the read port", async () => {
    const faults = await written(boot(once("here: inc $f085"), { scheme: "F8SC" }));
    expect(faults).toMatchObject(oneAt("here", "written at $F005"));
  });

  it("knows that a Supercharger is not written by a plain store", async () => {
    const source = once("cmp $f055 | nop | cmp $f200 | nop | nop | nop | here: sta $f200");
    const faults = await written(boot(source, { scheme: "AR" }));
    expect(faults).toMatchObject([{ message: expect.stringContaining("Supercharger") }]);
  });
});

describe("write-port-read", () => {
  const read = (body: string, scheme = "F8SC") =>
    faultsOf("write-port-read", boot(once(body), { scheme }), 2);

  it.each([
    ["F8SC", "lda $f005", "$F085"],
    ["F8SC", "inc $f005", "$F085"],
    ["F8SC", "ldx #5 | here: asl $f000,x", "$F085"],
    ["FA", "bit $f0ff", "$F1FF"],
    ["CV", "cmp $f400", "$F000"],
    ["E7", "ldx $f810", "$F910"],
    ["WD", "lda $f040", "$F000"],
    ["3E", "sta $3e | here: lda $f401", "$F001"],
  ])("on %s reports %s, and gives the read port", async (scheme, body, port) => {
    const faults = await read(body.includes("here") ? body : `here: ${body}`, scheme);
    expect(faults).toMatchObject(oneAt("here", `read at ${port}`, { count: 1 }));
  });

  it.each(["lda $f0f0,y", "sta $f0f0,y", "lda ($82),y"])(
    "reports the dummy read as %s crosses a page",
    async (access) => {
      const body = `lda #$f0 | sta $82 | sta $83 | ldy #$20 | here: ${access}`;
      expect(await read(body)).toMatchObject(
        oneAt("here", "on the way to $F110, so the CPU first reads $F010"),
      );
    },
  );

  it("reports code that runs from the port", async () => {
    expect((await read("jmp $f010"))[0].message).toContain("fetches code from $F010");
  });

  it("passes over indexed stores, the read port, and a port that is not mapped", async () => {
    const stores = "lda #$f0 | sta $83 | ldy #9 | sta $f000,y | sta ($82),y | lda $f080,y";
    expect(await read(stores)).toEqual([]);
    expect(await read("lda $f400", "3E")).toEqual([]);
    expect(await read("lda $f000", "F8")).toEqual([]);
  });
});
