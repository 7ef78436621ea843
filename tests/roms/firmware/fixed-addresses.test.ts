/** The Reference promises none of these addresses, but public programs and libraries use them. */

import { expect, test } from "vitest";
import { bootX16 } from "../../support/machines.ts";
import { API, bytesOf, OP, ROM_BANK, VRAM, word } from "./api.ts";
import { basicCases, withCode } from "./basic/cases.ts";
import { Prompt } from "./basic/prompt.ts";

const [CALL_ROM_BANK, FAR_JUMP] = [0x2c4, 0x2df];
const [PHA, PHP] = [0x48, 0x08];
const SHOW_REGISTERS = "PRINT PEEK(780);PEEK(781);PEEK(782);PEEK(783) AND 1";

const aimAt = (target) =>
  word(target).flatMap((byte, i) => [OP.LDA, byte, OP.STA, ...word(FAR_JUMP + 1 + i)]);

/** Calls a routine in a ROM bank, as a cartridge's own JSRFAR would, and notes the bank after it. */
function farCall(bank: number, target: number, a: number) {
  const main = [OP.JSR, ...word(0x40a), PHA, OP.LDA_ZP, ROM_BANK, OP.STA_ZP, 0x30, OP.PLA, OP.RTS];
  const stack = [OP.LDA_ZP, ROM_BANK, PHA, OP.SEC, PHP, OP.LDA, a, PHA];
  return [...main, ...aimAt(target), ...stack, OP.LDA, bank, OP.JMP, ...word(CALL_ROM_BANK)];
}

basicCases("JSRFAR's half in RAM", {
  "calls into bank 0, and maps the caller's bank again": withCode(
    farCall(0, API.MEMTOP, 0),
    `SYS 1024:${SHOW_REGISTERS};PEEK($30)`,
  ),
  "passes A to another bank": withCode(
    farCall(10, 0xc099, 3),
    "FMVOL 3,50:SYS 1024:PRINT PEEK(781);PEEK($30)",
  ),
  "its jump keeps its aim through BASIC's statements and interrupts": withCode(
    [...aimAt(API.CHROUT), OP.RTS],
    "SYS 1024:POKE 780,65:FOR I=1 TO 2000:NEXT:PRINT PEEK($2DF)",
  ),
});

basicCases("the KERNAL's variables", {
  "the top of memory": "PRINT PEEK($259);PEEK($25A)",
  "the cursor's row and column": "LOCATE 7,5:A=PEEK($263):B=PEEK($383):C=PEEK($380):PRINT A;B;C",
  "the screen's size": `FOR I=$386 TO $389:PRINT PEEK(I);:NEXT
    SCREEN 3:FOR I=$386 TO $389:PRINT PEEK(I);:NEXT:PRINT PEEK($261)`,
  "the colour and reverse mode": {
    typed: 'POKE $376,$25:POKE $377,1:PRINT "A":POKE $376,$61',
    run: (x16) => x16.vram(VRAM.TEXT + 256 * 4, 512).filter((byte) => [0x25, 0x81].includes(byte)),
  },
  "the file last named": `OPEN 3,8,15,"UI":FOR I=$28F TO $292:PRINT PEEK(I);:NEXT:CLOSE 3`,
  "the C64's device number is 0 when a loaded program starts": {
    files: {
      P: [1, 8, 0x0b, 8, 10, 0, 0x9e, ...bytesOf("2061"), 0, 0, 0, OP.LDA_ZP, 0xba, OP.RTS],
    },
    typed: 'LOAD "P",8,1\nRUN\nPRINT PEEK(780)',
  },
  "older releases' status, secondary address and device number can be written without harm":
    withCode(
      [OP.LDA, 8, ...[0x289, 0x293, 0x294].flatMap((at) => [OP.STA, ...word(at)]), OP.RTS],
      'SYS 1024:PRINT "BACK"\nPRINT JOY(1)',
    ),
});

test("POKE, PEEK and SYS reach a cartridge's RAM", async () => {
  const RAM_BANK_TYPE = 2;
  const cartridge = new Uint8Array(480);
  cartridge.set(bytesOf("CX16 CARTRIDGE\r\n01.00"));
  cartridge[256] = RAM_BANK_TYPE;
  const x16 = new Prompt(await bootX16({ cartridge, echo: "raw" }));
  while (!x16.printed.includes("READY.")) x16.waitForInput();
  x16.enter("BANK 1,32:POKE $D000,$A5:POKE $D001,1:POKE $D002,$60:POKE 1024,$60");
  // The cartridge has no IRQ vector, so interrupts are masked while it is mapped.
  const answer = x16.enter("POKE 783,4:SYS $D000:PRINT PEEK($D000);PEEK(780):POKE 783,0:SYS 1024");
  expect(answer).toMatch(/ 165. 32.\n/);
});
