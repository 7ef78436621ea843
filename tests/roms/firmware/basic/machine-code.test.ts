import { describe, expect, test } from "vitest";
import { API, basicProgram, OP, ROM_BANK, SAY_HI, word } from "../api.ts";
import { basicCases, CODE, withCode } from "./cases.ts";
import { freshPrompt } from "./prompt.ts";

const [PRINT, SYS] = "\x99\x9e";
const [CHRGET, CHRGOT, TEXT, PROGRAM_START] = [0xe7, 0xed, 0xee, 0xdf];
const [LDX, INX, STA_ZP_X, SED, STZ_ZP, INC] = [0xa2, 0xe8, 0x95, 0xf8, 0x64, 0xee];
const NOTE_BANKS = [OP.LDA_ZP, ROM_BANK, OP.LDX_ZP, 0, OP.RTS];

basicCases("PEEK, POKE and BANK", {
  "a byte goes in and comes out": "POKE 1024.9,200.9:PRINT PEEK(1024);PEEK(PEEK(1024)+824)",
  "their errors": `POKE -1,0\nPOKE 65536,0\nPOKE 1024,256\nPOKE 1024,-.5\nPOKE 1024\nPOKE "A",1
    PRINT PEEK(-1)\nPRINT PEEK(65536)\nPRINT PEEK 1`,
  "RAM bank 1 and ROM bank 0 are chosen at first": "PRINT PEEK(0);PEEK(1);PEEK($FF80)",
  "BANK chooses the RAM bank": {
    typed: "BANK 2:POKE $A000,7:BANK 3:POKE $BFFF,8:PRINT PEEK(0);PEEK($A000);PEEK($BFFF)",
    parts: ["banked RAM"],
  },
  "BANK keeps the ROM bank unless given one": `BANK 1,4:PRINT PEEK($FF80)
    BANK 2:PRINT PEEK($FF80):BANK 2,0:PRINT PEEK($FF80)`,
  "POKE 0 does not choose, and lasts until the prompt": {
    typed: "POKE 0,3:POKE $A000,9:PRINT PEEK($A000);PEEK(0)\nPRINT PEEK(0)",
    parts: ["banked RAM"],
  },
  "a visit to the ROM maps the chosen RAM bank": `POKE 0,3:A=PEEK($FF80):PRINT PEEK(0)
    POKE 0,3:POKE $FF80,0:PRINT PEEK(0);PEEK($FF80)`,
  "the choice outlasts RUN and NEW": "BANK 3\n1 PRINT PEEK(0)\nRUN\nNEW\nPRINT PEEK(0)",
  "BANK's errors": "BANK\nBANK 256\nBANK -1\nBANK 1,\nBANK 2,256\nPRINT PEEK(0)",
});

basicCases("WAIT", {
  "goes on once a bit is set, or clear": "POKE 1024,5:WAIT 1024,4:WAIT 1024,2,2:PRINT 1",
  "waits for a key": {
    run(x16) {
      x16.machine.send({ type: "text", text: "BANK 0:WAIT $A80A,255:GET A$:PRINT A$\n" });
      x16.frames(60);
      expect(x16.printed).not.toContain("READY");
      x16.enter("K");
    },
  },
  "its errors": "WAIT 1024\nWAIT 1024,256\nWAIT -1,1\nWAIT 1024,1,256",
});

basicCases("SYS", {
  "passes registers and flags both ways": withCode(
    [OP.INC_A, INX, OP.RTS],
    `POKE 780,1:POKE 781,255:POKE 782,3:POKE 783,65:SYS 1024
    PRINT PEEK(780);PEEK(781);PEEK(782);PEEK(783)`,
  ),
  "starts a program with the stack at $F6": withCode(
    [OP.TSX, OP.RTS],
    "1 SYS 1024:PRINT PEEK(781)\n2 IF 1 THEN SYS 1024:PRINT PEEK(781)\nRUN",
  ),
  "gives code in RAM the chosen RAM bank, and BASIC's ROM bank": withCode(
    NOTE_BANKS,
    "BANK 3,10:POKE 0,2:SYS 1024:PRINT PEEK(780);PEEK(781)",
  ),
  "maps the chosen RAM bank again": withCode([OP.INC_ZP, 0, OP.RTS], "SYS 1024:PRINT PEEK(0)"),
  "calls the KERNAL": "POKE 780,65:SYS $FFD2:BANK 1,4:SYS $FFD2:BANK 1,10:SYS $FFD2",
  "calls the audio API": "FMVOL 2,50:BANK 1,10:POKE 780,2:SYS $C099:PRINT PEEK(781)",
  "lets the code read arguments": withCode(
    [
      ...[OP.JSR, ...word(CHRGOT), OP.JSR, ...word(API.CHROUT)],
      ...[OP.JSR, ...word(CHRGET), OP.JSR, ...word(API.CHROUT), OP.JMP, ...word(CHRGET)],
    ],
    "1 SYS 1024, Q:PRINT 1\nRUN\nSYS 1024,R:PRINT 2",
  ),
  "lets the code move on to another line": withCode(
    [OP.LDA, 0x17, OP.STA_ZP, TEXT, OP.RTS],
    "1 SYS 1024\n2 PRINT 2:END:::\n3 PRINT 3\nRUN",
  ),
  "may return with interrupts masked": withCode([OP.RTS], "POKE 783,4:SYS 1024\nPRINT 1"),
  "its errors": withCode([OP.RTS], 'SYS\nSYS -1\nSYS 65536\nSYS "A"\nSYS 1024,5'),
});

basicCases("USR", {
  "is an error until it has a routine": "PRINT USR(1)",
  "has its argument and its result in the accumulator": withCode(
    [INC, ...word(0xc3), OP.RTS],
    'POKE 785,0:POKE 786,4:PRINT USR(21)+1\nPRINT USR("A")',
  ),
});

describe("SYS comes back from a program that", () => {
  const fillFrom = (first) => [OP.LDA, 0x55, LDX, first, STA_ZP_X, 0, INX, OP.BNE, 0xfb];
  const HI_THEN_MORE = /HI! 7.\n\nREADY\.\n$/;

  test.each([
    ["leaves another ROM bank mapped", [STZ_ZP, ROM_BANK]],
    ["leaves decimal mode on", [OP.JSR, ...word(CODE + 5), SED, OP.RTS]],
    ["fills BASIC's zero page", fillFrom(0xa9)],
    ["overwrites only the text pointer", [OP.LDA, 0x55, OP.STA_ZP, TEXT + 1]],
    ["overwrites only the program's start", [OP.LDA, 0x55, OP.STA_ZP, PROGRAM_START + 1]],
  ])("%s", async (_, code) => {
    const x16 = await freshPrompt();
    x16.write(CODE, [...code, ...SAY_HI]);
    expect(x16.enter('1 SYS 1024:GOTO 3\n3 PRINT LEN("A"+"B")+5\nRUN')).toMatch(HI_THEN_MORE);
    expect(x16.enter("SYS 1024:PRINT 7")).toMatch(HI_THEN_MORE);
  });

  test("overwrites its own line", async () => {
    const x16 = await freshPrompt();
    x16.write(CODE, [
      OP.LDA,
      1,
      ...[0x805, 0x80b].flatMap((at) => [OP.STA, ...word(at)]),
      ...SAY_HI,
    ]);
    expect(x16.enter("1 SYS 1024\n2 PRINT 2\nRUN")).toMatch(/HI!\nREADY\.\n$/);
  });

  test("follows its line with no end marks", async () => {
    const x16 = await freshPrompt();
    const line = basicProgram([`${SYS}2059`]).slice(0, -2);
    x16.putFile("P", [...line, OP.LDA, 0x77, ...SAY_HI]);
    expect(x16.enter('LOAD "P"\nRUN')).toMatch(/HI!\nREADY\.\n$/);
  });

  test("was loaded, and has BASIC after it", async () => {
    const x16 = await freshPrompt();
    x16.putFile("P", basicProgram([`${SYS}2068`, `${PRINT}7`], SAY_HI));
    expect(x16.enter('LOAD "P"\nRUN')).toMatch(HI_THEN_MORE);
  });
});

test("a SYS typed straight after power-on has the same stack as a program's", async () => {
  const x16 = await freshPrompt();
  x16.write(CODE, [OP.TSX, OP.RTS]);
  expect(x16.enter("SYS 1024:PRINT PEEK(781)")).toContain("\n 246");
});
