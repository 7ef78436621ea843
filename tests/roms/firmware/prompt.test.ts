import { describe, expect, test } from "vitest";
import { Halt } from "../../../abi/core.ts";
import { bootX16 } from "../../support/machines.ts";
import { API, basicProgram, bytesOf, OP, ROM_BANK, SAY_HI, word } from "./api.ts";
import { Caller } from "./caller.ts";
import { waitingProgram } from "./harness.ts";

const [END, REM, PRINT, SYS, NEW, PLUS, MINUS, TIMES] = "\x80\x8f\x99\x9e\xa2\xaa\xab\xac";
const CODE = 0x900;
const COLUMNS = 0x386;
const CURSOR = /\n\xa0$/;

function programOf(lines: string[], code = SAY_HI) {
  const stub = basicProgram(lines);
  const program = new Uint8Array(CODE - 0x7ff + code.length).fill(0xea);
  program.set(stub);
  program.set(code, CODE - 0x7ff);
  return program;
}

/** The screen, once the firmware is waiting for a key or has stopped. */
function settle(x16: Caller) {
  const { machine } = x16;
  let waited = 0;
  for (let frame = 0; frame < 60 && waited < 3; frame++) {
    machine.runFrame();
    waited = machine.cpu.halt === Halt.Running ? 0 : waited + 1;
  }
  x16.frames(1);
  return x16.screen(30, x16.peek(COLUMNS)).join("\n").replace(CURSOR, "");
}

async function atPrompt(files = {}) {
  const x16 = await waitingProgram();
  for (const [path, data] of Object.entries(files)) x16.putFile(path, data);
  x16.begin(API.enter_basic);
  return x16;
}

function type(x16: Caller, text: string) {
  x16.machine.send({ type: "text", text });
  return settle(x16);
}

const run = async (program) => type(await atPrompt({ P: program }), 'RUN "P"\n');

describe("RUN", () => {
  test.each([
    [[`${SYS}2304`]],
    [[`${SYS} 2304 :${REM} PROG8`]],
    [[`${SYS}(2304):${END}:${PRINT}`]],
    [[`${SYS}$0900:${NEW}`]],
    [[`${REM} A: ${PRINT}`, `:${SYS}2304`]],
    [[`${SYS}(2${PLUS}8)${TIMES}256${MINUS}2${TIMES}128`]],
  ])("follows the stub %j", async (lines) => {
    expect(await run(programOf(lines))).toMatch(/\nHI!\nREADY\.$/);
  });

  test("makes each SYS in turn", async () => {
    expect(await run(programOf([`${SYS}2304`, `${SYS}2304`]))).toMatch(/HI!HI!\nREADY\.$/);
  });

  test("comes back from a program that wrecks its stub and leaves bank 0 mapped", async () => {
    const code = [OP.LDA, 0, OP.STA_ZP, ROM_BANK, OP.STA, ...word(0x805), ...SAY_HI];
    expect(await run(programOf([`${SYS}2304`, PRINT], code))).toMatch(/HI!\nREADY\.$/);
  });

  test("leaves C programs their arguments", async () => {
    const x16 = await atPrompt({ P: programOf([`${SYS}2304`], [OP.BRA, 0xfe]) });
    type(x16, 'LOAD "P"\nRUN:REM A B\n');
    expect(String.fromCharCode(...x16.read(0x200, 12))).toContain(`${REM} A B\0`);
  });
});

describe("the prompt", () => {
  test("loads to an address, and calls it", async () => {
    const x16 = await atPrompt({ P: [0, 0, ...SAY_HI] });
    expect(type(x16, 'LOAD"P",8,1,$A0FE\nSYS 41214\n')).toMatch(/FROM \$01:A0FE[^]*HI!/);
  });

  test.each(["DIR", " DIR ", "\\XC4\\XC9\\XD2", 'DOS"$', "@$"])(
    "%s lists the drive",
    async (command) => {
      const x16 = await atPrompt({ "GAME.PRG": new Uint8Array(3000) });
      expect(type(x16, `${command}\n`)).toMatch(/\d+ +"GAME\.PRG" +PRG\n[^]*READY\.$/);
    },
  );

  test.each(['run "P"', 'Load "P\nRun:rem A', 'load"P",8\nsys $0900', 'dir\nRUN"P'])(
    "takes %j in ISO mode",
    async (lines) => {
      const x16 = await atPrompt({ P: programOf([`${SYS}2304`]) });
      expect(type(x16, `\\X0F\n${lines}\n`)).toContain("HI!");
    },
  );

  test("DOS sends a command", async () => {
    const x16 = await atPrompt({ "SUB/P": programOf([`${SYS}2304`]) });
    expect(type(x16, 'DOS"CD:SUB"\nRUN"P"\n')).toMatch(/00, ?OK[^]*HI!/);
  });

  test.each([
    ['LOAD"NONE"', "?FILE NOT FOUND ERROR"],
    ['LOAD"P",9', "?DEVICE NOT PRESENT ERROR"],
    ["PRINT 2+2", "\n 4"],
    ["SYS", "?SYNTAX ERROR"],
    ["HELP", "CALL AN ADDRESS"],
    ["DIR=5:PRINT DIR", "\n 5"],
    ['DIR$="A":PRINT DIR$', "\nA\n"],
  ])("answers %s and carries on", async (line, answer) => {
    const screen = type(await atPrompt(), `${line}\n`);
    expect(screen).toContain(answer);
    expect(screen).toMatch(/READY\.$/);
  });

  test("BRK and NMI come back to it", async () => {
    expect(await run(programOf([`${SYS}2304`], [OP.BRK]))).toBe("BREAK AT $0900\nREADY.");
    const x16 = await waitingProgram();
    x16.machine.send({ type: "button", name: "nmi", down: true });
    expect(settle(x16)).toBe("\nREADY.");
  });

  test("a warm start keeps the program, though its zero page was overwritten", async () => {
    const x16 = await atPrompt();
    type(x16, '10 A$="O"+"K":PRINT A$;2*3\n');
    x16.write(0xa5, Array(0x100 - 0xa5).fill(0x5a));
    x16.machine.send({ type: "button", name: "nmi", down: true });
    settle(x16);
    expect(type(x16, "RUN\n")).toMatch(/\nOK 6\n\nREADY\.$/);
  });

  test("enter_basic with carry set starts afresh", async () => {
    const x16 = await waitingProgram();
    x16.begin(API.enter_basic, { c: true });
    expect(type(x16, "RUN\n")).toMatch(/512K HIGH RAM[^]*RUN\n\nREADY\.$/);
  });
});

describe("power-on", () => {
  test.each([8, 2048])("counts %i KB of banked RAM", async (ramKb) => {
    expect(settle(new Caller(await bootX16({ ramKb })))).toContain(` ${ramKb}K HIGH RAM`);
  });

  test("shows the free memory, and READY where the official ROM has it", async () => {
    const rows = settle(new Caller(await bootX16())).split("\n");
    expect(rows[3]).toContain("38655 BYTES FREE");
    expect(rows.slice(7)).toEqual(["", "READY."]);
  });

  test("runs AUTOBOOT.X16", async () => {
    const files = [{ path: "AUTOBOOT.X16", data: programOf([`${SYS}2304`]) }];
    expect(settle(new Caller(await bootX16({ files })))).toContain("HI!");
  });

  test("starts a cartridge, with interrupts masked", async () => {
    const cartridge = new Uint8Array(480 + 0x4000);
    cartridge.set(bytesOf("CX16 CARTRIDGE\r\n01.00"));
    cartridge[256] = 1;
    cartridge.set([...bytesOf("CX16"), OP.BRA, 0xfe], 480);
    const machine = await bootX16({ cartridge });
    machine.runFrames(10);
    expect([machine.cpu.pc, machine.peek(ROM_BANK), machine.cpu.p & 4]).toEqual([0xc004, 32, 4]);
  });
});
