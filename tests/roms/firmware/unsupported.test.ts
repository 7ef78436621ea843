import { describe, expect, test } from "vitest";
import { API, basicProgram, OP, SAY_HI, VECTOR, word } from "./api.ts";
import { freshPrompt } from "./basic/prompt.ts";

const COLUMNS = 0x386;
const [BCC, BVC, CLV, REP, SEP, NOP, XCE] = [0x90, 0x50, 0xb8, 0xc2, 0xe2, 0xea, 0xfb];

/** Runs code from a stub, or else a typed line. Gives the screen, and what the host was told. */
async function attempt(what: number[] | string) {
  const x16 = await freshPrompt();
  if (typeof what !== "string") {
    x16.putFile("P", basicProgram(["\x9e2061"], what));
    x16.enter('LOAD "P"');
  }
  x16.machine.send({ type: "text", text: `${typeof what === "string" ? what : "RUN"}\n` });
  for (let frame = 0; frame < 60 && !x16.machine.crashed; frame++) x16.frames(1);
  const screen = x16.screen(30, x16.peek(COLUMNS)).join("\n");
  return { screen, reported: x16.printed, crashed: x16.machine.crashed };
}

const call = (address) => [OP.LDA, 99, OP.JSR, ...word(address)];
const callFar = (bank) => [OP.JSR, ...word(API.JSRFAR), ...word(0xc000), bank];

describe("what needs the official ROM", () => {
  const inBasic = "a routine inside the official BASIC\n (ROM bank $04, address";
  const undocumented = "an undocumented ROM routine\n (ROM bank";

  test.each([
    ["the machine language monitor", call(API.monitor)],
    ["an undocumented KERNAL call", call(API.extapi)],
    ["the X16 Edit text editor", callFar(13)],
    ["BASLOAD", [OP.LDA, 99, OP.STA, ...word(VECTOR.CBINV + 1), ...callFar(15)]],
    [`${inBasic} $FEA5)`, call(0xfea5)],
    [`${inBasic} $D000)`, "BANK 1,4:SYS $D000"],
    [`${undocumented} $00, address $E544)`, "SYS 58692"],
    [`${undocumented} $00, address $FFD3)`, "SYS $FFD3"],
    [`${undocumented} $0A, address $C0A8)`, "BANK 1,10:SYS $C0A8"],
    ["the machine language monitor", "SYS $FECC"],
  ])("stops, naming %j", async (need, what) => {
    const { screen, reported, crashed } = await attempt(what);
    expect(screen).toContain(`This program needs\n ${need}`);
    expect(screen).toMatch(/rom\.bin on the page[^]*--rom/);
    expect(reported.replaceAll("\n", "")).toContain(need.replace("\n", ""));
    expect(crashed).toBe(true);
  });

  test("SYS may go where the reset vector points", async () => {
    const { screen } = await attempt("SYS PEEK($FFFC)+256*PEEK($FFFD)");
    expect(screen).toMatch(/BYTES FREE[^]*READY\./);
  });
});

describe("a program for the 65C816", () => {
  const SWITCH = [OP.CLC, XCE];
  const WIDE = [...SWITCH, REP, 0x30];

  test.each([
    ["loads a wide number", [...WIDE, OP.LDA, 0x34, 0x00]],
    ["only switches", [...SWITCH, NOP, OP.BRK]],
    ["runs into empty RAM", [...WIDE, OP.JMP, ...word(0x5000)]],
    ["runs into empty ROM", [...WIDE, ...callFar(13)]],
    ["calls extapi16", call(API.extapi16)],
  ])("is told so when it %s", async (_, code) => {
    const { screen, crashed } = await attempt(code);
    expect(screen).toContain("This program needs\n a 65C816 processor.");
    expect(screen).not.toContain("rom.bin");
    expect(crashed).toBe(true);
  });

  describe.each([
    ["XCE", [...SWITCH, BCC]],
    ["SEP and the carry", [OP.CLC, SEP, 3, BCC]],
    ["SEP and overflow", [CLV, SEP, NOP, BVC]],
  ])("that tests for it with %s", (_, probe) => {
    const branchOverWideCode = [...probe, WIDE.length, ...WIDE];

    test("goes on with its 65C02 code", async () => {
      expect((await attempt([...branchOverWideCode, ...SAY_HI])).screen).toMatch(/HI!\nREADY\./);
    });

    test("has a BRK of its own reported as one", async () => {
      expect((await attempt([...branchOverWideCode, OP.BRK])).screen).toMatch(/^BREAK AT \$081/);
    });
  });
});
