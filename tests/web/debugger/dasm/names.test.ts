import { describe, expect, test } from "vitest";
import { lacks } from "../../../support/toolchains.ts";
import { assemble, BUILD, load, open, program } from "./support.ts";

const factsOf = ({ file }, fact) => Object.fromEntries(file.symbols.map((s) => [s.name, fact(s)]));

describe.skipIf(lacks("dasm"))("DASM's names", () => {
  const ROUTINES = ` mac wait|.loop dex| bne .loop| endm| org $f000
Start|.loop inx| bne .loop
Kernel subroutine|.loop dey| wait|Again nop| bne .loop| rts
Plain|.out rts
 subroutine|After|.loop rts
Before| subroutine|.loop nop|1$ ds 300, $ea| rts|Table .byte 1`;

  test("a local label belongs to its SUBROUTINE or macro", async () => {
    const path = assemble(program(ROUTINES), `${BUILD} -sgame.sym`);
    const { symbols } = await load(path("game.lst"), path("game.sym"));
    const locals = symbols.all.filter(({ kind }) => kind === "local");
    expect(locals.map(({ name, address }) => [name, address - 0xf000])).toEqual([
      ["Start.loop", 0],
      ["Kernel.loop", 3],
      ["wait.loop", 4],
      ["Plain.out", 11],
      ["After.loop", 12],
      ["Before.loop", 13],
      ["Before.1$", 14],
    ]);
    const near = (address) => symbols.find(".loop", { address, bank: 0 }).name;
    expect([0xf001, 0xf008, 0xf00c].map(near)).toEqual(["Start.loop", "Kernel.loop", "After.loop"]);
    expect(symbols.find("Kernel.loop").address).toBe(0xf003);
    expect(symbols.find("Kernel.out").name).toBe("Plain.out");
    expect(() => symbols.find(".loop")).toThrow(/could be/);
  });

  test("a routine runs to the next global label that its locals do not reach across", async () => {
    const { file } = await open(ROUTINES);
    expect(file.routines.map(({ name, size }) => [name, size])).toEqual([
      ["Start", 3],
      ["Kernel", 8],
      ["Plain", 1],
      ["After", 1],
      ["Before", 302],
    ]);
  });

  test("data has its size, and words their type", async () => {
    const found =
      await open(`N = 3| seg.u ram| org $80|Score ds 2| ds 5|Overlay ds 0|Pointer ds.w 1|Flag .byte|Own .word
Rows|; a comment| ds N*4| seg code| org $f000|Code nop|Group|Shape .byte 1,2| .byte 3|X = 1| hex 04 05| align 16
Jumps .word Code, Code| dc.w Code|Steps .byte 1| .byte -1|Wide .long 1|Mixed .word 1| .byte 2|Text dc "a; b, c"| nop| .byte 0`);
    expect(factsOf(found, ({ size, type }) => [size, type?.name].join(" ").trim())).toEqual({
      ...{ N: "", X: "", Overlay: "", Code: "", Group: "" },
      ...{ Score: "2", Flag: "1", Rows: "12", Shape: "5", Mixed: "2 word", Text: "7" },
      ...{ Pointer: "2 word", Own: "2 word", Jumps: "6 word[3]", Wide: "4 long" },
      Steps: "2 signed byte[2]",
    });
  });

  test("a constant is an address only if it is used as one", async () => {
    const found = await open(` mac put| sta {1}| endm
LINES = 192|Score = $80|High = Score+1|Raw = $82|Lives = Raw|OFFSET = 2|Ptr = $84|Buffer = $90|Out = 9|Far = $f800|Idle = $86
 org $f000|Start lda #LINES| lda Score| ldx #Score| inc Lives| lda OFFSET+Buffer,x| lda (Ptr),y| put Out
 lda Table+LINES,y| ldx (#LINES-1)| lda Buffer+OFFSET*8| bne idle|idle lda #>Far| if 0| lda Idle| endif|Table .byte LINES|Here = *|SIZE = . - Table|Second = Table+1`);
    const constants = found.file.symbols.filter(({ kind }) => kind === "constant");
    const named = (use) => constants.filter((s) => s.usedAsAddress === use).map((s) => s.name);
    expect(named(true)).toEqual("Score High Raw Lives Ptr Buffer Out Here Second".split(" "));
    expect(named(false)).toEqual(["LINES", "OFFSET", "Idle", "SIZE"]);
    expect(named(undefined)).toEqual(["Far"]);
    expect(found.symbols.find("Second").bank).toBe(0);
  });

  test("equates keep their sign and all their bits", async () => {
    const statements = `Left = -52|Deep = -70000|Big = $12345678|Top = $80000000|Letter = "A"|Title = "a long text"
Count set 1|Count set Count+4`;
    const path = assemble(program(statements), `${BUILD} -struth.sym`);
    const numbers = { Left: -52, Deep: -70000, Big: 0x12345678, Top: 0x80000000, Count: 5 };
    const [listing, table] = [await load(path("game.lst")), await load(path("truth.sym"))];
    expect(factsOf(listing, ({ address }) => address)).toEqual({ ...numbers, Letter: 65 });
    expect(factsOf(table, ({ address }) => address)).toEqual(numbers);
    expect(table.symbols.find("Left").kind).toBe("constant");
  });

  test("a constant that only the table has is still a constant", async () => {
    const statements = ` list off|HIDDEN = 192|Port = $280| list on| ifnconst SPEED|SPEED = 3| endif
 org $f000| lda #HIDDEN| ldx #GIVEN| lda Port| jmp End|End`;
    const path = assemble(program(statements), `${BUILD} -DGIVEN=7 -sgame.sym`);
    const { symbols } = await load(path("game.lst"), path("game.sym"));
    for (const [name, address] of Object.entries({ HIDDEN: 192, SPEED: 3, GIVEN: 7 })) {
      expect(symbols.find(name)).toMatchObject({ address, kind: "constant", usedAsAddress: false });
    }
    expect(symbols.nameAt({ address: 0x280, bank: -1 })).toBe("Port");
  });
});
