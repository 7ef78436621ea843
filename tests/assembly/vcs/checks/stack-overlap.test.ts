import { describe, expect, it } from "vitest";
import { finish } from "../../../../web/debugger/index.ts";
import { boot, CLEAN_START, faultsOf, frames, oneAt } from "./rig.ts";

const source = (main: string, routine = "") =>
  `${CLEAN_START} | lda #7 | ${main} | done: jmp done | sub: ${routine} | back: rts`;
const check = (main: string, routine = "") =>
  faultsOf("stack-overlap", boot(source(main, routine)), 2);

describe("stack-overlap", () => {
  it.each([
    ["after the call", "sta $fe | here: jsr sub | lda $fe", ""],
    ["that was only cleared", "here: jsr sub | inc $fe", ""],
    ["within the call", "sta $fe | here: jsr sub", "lda $fe"],
    ["in an array", "sta $fe | here: jsr sub | jsr sub | ldx #14 | lda $f0,x", ""],
    ["as a pointer", "sta $fe | here: jsr sub | ldy #0 | lda ($fd),y", ""],
    ["after PHA", "sta $fe | pha | lda #9 | here: pha | pla | pla | lda $fe", ""],
  ])("blames the push for a variable that is read %s", async (_, main, routine) => {
    expect(await check(main, routine)).toMatchObject(oneAt("here", "onto $FE", { count: 1 }));
  });

  it.each([
    "here: sta $fe",
    "here: inc $fe",
    "ldx #14 | here: sta $f0,x",
    "ldx #$fe | here: sta 0,x",
  ])("blames %s for a return address", async (store) => {
    const [fault] = await check("jsr sub | nop | nop", `nop | ${store}`);
    expect([fault]).toMatchObject(oneAt("here", "the return at back goes astray"));
  });

  it("blames a store for a byte that was pushed", async () => {
    expect(await check("pha | here: stx $ff | get: pla")).toMatchObject(oneAt("here", "get pulls"));
  });

  it("follows the stack down as it runs away", async () => {
    const faults = await check("sta $c0 | ldx #40 | jsr sub | lda $c0", "dex | beq back | jsr sub");
    expect(faults).toMatchObject(oneAt("sub+3", "onto $C0"));
  });

  it.each([
    ["pushed and not pulled", "here: pha"],
    ["called and not returned", "here: jsr next | next: nop"],
  ])("follows the stack as it grows each frame by what is %s", async (_, leak) => {
    const body = `lda $f4 | eor #1 | sta $f4 | ldx $f4 | lda #9 | ${leak}`;
    expect(await faultsOf("stack-overlap", boot(frames(body)))).toMatchObject(
      oneAt("here", "onto $F4"),
    );
  });

  it("is quiet about a temporary whose byte is read as a return address in each frame", async () => {
    const source = frames("sta $fe | lda $fe | jsr sub", 262, "sub: lda $fe | rts");
    expect(await faultsOf("stack-overlap", boot(source))).toEqual([]);
  });

  it.each([
    ["a temporary between calls", "sta $fe | lda $fe | jsr sub | sta $fe | lda $fe", ""],
    ["a table filled by PHA", "ldx #$9f | txs | pha | ldx #$ff | txs | lda $9f | inc $9f", ""],
    [
      "variables cleared by PHA, above the stack",
      "sta $ff | sta $f0 | lda #0 | ldx #20 | wipe: pha | dex | bne wipe | lda $ff | lda $f0",
      "",
    ],
    ["an index that strays", "jsr sub | ldx #14 | lda $f0,x", ""],
    ["a table read by PLA", "sta $91 | ldx #$90 | txs | pla", ""],
    ["the stack aimed at the TIA", "jsr sub", "ldx #$1f | txs | php | php | ldx #$fd | txs"],
    ["an argument after the call", "jsr sub | nop", "tsx | inc 1,x | lda (1,x)"],
    ["the same by a fixed address", "jsr sub | nop", "inc $fe | ldy #0 | lda ($fe),y"],
    ["a look at the stack's page", "sta $fe | jsr sub", "lda $1fe"],
    ["a return address that is dropped", "jsr sub", "sta $fe | pla | pla | jmp done"],
    ["a stack that is begun again", "jsr sub", "sta $fe | ldx #$ff | txs | lda $fe | jmp done"],
    ["BRK's return address", "brk | jmp done | onbrk: dec $fe | rti", ""],
  ])("is quiet about %s", async (_, main, routine) => {
    expect(await check(main, routine)).toEqual([]);
  });

  it("does not blame the stack for what the debugger wrote", async () => {
    const debug = await boot(source("jsr sub | read: lda $fe"));
    debug.breakpoints.add({ on: "execute", at: "read" });
    finish(debug.resume());
    debug.machine.write(0xfe, [0x55]);
    expect(await faultsOf("stack-overlap", debug, 2)).toEqual([]);
  });
});
