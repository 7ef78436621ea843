import { describe, expect, it } from "vitest";
import { bytesOf, word } from "../api.ts";
import { basicCases } from "./cases.ts";
import { PROGRAM, withFiles } from "./drive-files.ts";
import { freshPrompt } from "./prompt.ts";

const WHERE = "PRINT PEEK(781)PEEK(782)PEEK(0)";
const COUNT = "POKE 2,PEEK(2)+1";
/** `10 GOTO30`, `20 STOP`, `30 PRINT7`, with these three links. */
const linked = (address: number, ...links: number[]) => {
  const lines = [[0x89, ...bytesOf("30")], [0x90], [0x99, ...bytesOf("7")]];
  const body = lines.flatMap((line, i) => [...word(links[i]), 10 * (i + 1), 0, ...line, 0]);
  return [...word(address), ...body, 0, 0];
};
/** Makes the KERNAL's STOP call say that the key is down. */
const holdStop = (x16) => {
  x16.write(0x400, [0xa9, 0x00, 0x60]);
  x16.write(0x328, [0x00, 0x04]);
};

basicCases("OPEN and CLOSE", {
  "default devices and secondary addresses": `
    10 DEF FNF(X)=PEEK(658)*1000+PEEK(657)
    20 OPEN 1:PRINT FNF(0):OPEN 2,8:PRINT FNF(0):OPEN 3,3:PRINT FNF(0)
    30 OPEN 4,0:PRINT FNF(0):DOS 9:OPEN 5:PRINT FNF(0)
    RUN`,
  "OPEN's errors": `
    OPEN
    OPEN 1:OPEN 1
    OPEN 0,8
    OPEN 2,8,2,3
    OPEN 3,9,2,"A"
    OPEN 4,1
    OPEN 5,"T"
    OPEN 6,8,
    FOR I=10 TO 30:OPEN I,3:NEXT`,
  CLOSE: `
    OPEN 1,3:CLOSE 1:OPEN 1,3:CLOSE 1,8,2,"A":CLOSE 99:PRINT#1
    CLOSE
    CLOSE 256`,
});

basicCases("LOAD", {
  "a program, which ends the line and closes files": withFiles(`
    A=5:OPEN 1,3:LOAD "P":PRINT "ON"
    ${WHERE};A
    PRINT#1
    RUN`),
  "the first file": withFiles(`LOAD\nLOAD ""\nLOAD ":*",8`, { A: PROGRAM }),
  "to its own address": withFiles(`LOAD "D",8,1\n${WHERE}PEEK($4003)`),
  "with no header": withFiles(`LOAD "H",8,2\nLIST`, { H: PROGRAM.slice(2) }),
  "to a bank and an address": withFiles(`
    A=5:LOAD "D",8,3,$BFFF:${WHERE}A
    ${WHERE}PEEK($A000)
    LOAD "D",8,1,$5000:PRINT PEEK($5000)`),
  "the addresses on the screen": {
    ...withFiles(`LOAD "P"\nLOAD "D",8,3,$BFFF\nVLOAD "D",8,1,$1000`),
    run: (x16) => x16.screen(),
  },
  "a program from another address": withFiles(`LOAD "M"\nRUN`, {
    M: linked(0x1c01, 0x1c09, 0x1c0f, 0x1c16),
  }),
  "a program with dummy links": withFiles(`LOAD "M",8,1\nRUN`, {
    M: linked(0x801, 0x101, 0x101, 0x101),
  }),
  "the directory": withFiles(`LOAD "$"\nLIST`),
  "chaining keeps only the files": `
    10 READ B:PRINT A;B:PRINT#1:RETURN:DATA 3
    SAVE "Q"
    10 A=5:OPEN 1,3:READ B:GOSUB 20:DATA 1,2
    20 LOAD "Q"
    RUN`,
  "a program starts again after loading code": withFiles(`
    10 ${COUNT}:PRINT PEEK(2):IF PEEK(2)=1 THEN LOAD "D",8,1:PRINT "ON"
    RUN`),
  "a program goes on after loading to an address": withFiles(`
    10 A=1:LOAD "D",8,3,$A000:${WHERE}A
    RUN`),
  errors: withFiles(`
    LOAD "NO"
    LOAD "P",9
    LOAD "P",3
    LOAD 5
    LOAD "P",
    LOAD "P",8,256
    LOAD "P",8,0,
    LOAD "D",8,1,$5000,1
    LOAD "P",8,0,$9EFE
    CLR`),
  "Shift+STOP runs the first file, whatever is on the screen": {
    files: { P: PROGRAM },
    run(x16) {
      x16.enter('CLS:PRINT:PRINT:PRINT:PRINT:FOR I=1 TO 12:PRINT "   X":NEXT:LOCATE 1');
      x16.press("ShiftLeft+Pause");
      x16.frames(30);
    },
  },
  "the STOP key": {
    ...withFiles(""),
    run(x16) {
      holdStop(x16);
      x16.enter(`LOAD "P"\nSAVE "Q"`);
      x16.printed = x16.printed.replaceAll("\0", ""); // the official message has one, which shows nothing
    },
  },
});

basicCases("SAVE and VERIFY", {
  "typed, it shows the status": `
    10 PRINT "A":SCREEN 3
    SAVE "A":PRINT 2
    SAVE "A"
    SAVE "@:A",8,1`,
  "in a program": `
    10 SAVE "A":VERIFY "A":PRINT 1
    RUN`,
  VERIFY: withFiles(`
    LOAD "P"
    VERIFY "P":PRINT 1
    VERIFY "D"
    VERIFY "NO"
    LOAD "D",8,1,$4000:VERIFY "D",8,1:VERIFY "D",8,1,$4000
    VERIFY "D",8,1,$4001
    PRINT ST`),
  errors: `
    SAVE
    SAVE "B",9
    SAVE "B",3
    SAVE 1
    SAVE "B",8,1,$5000`,
});

basicCases("files with no header, and VRAM", {
  BLOAD: withFiles(`
    BANK 2:BLOAD "D",8,5,$BFFE:${WHERE}PEEK($A000)
    ${WHERE}
    BLOAD "D",8,1,$5000:PRINT PEEK($5001)
    BLOAD "D",8,1
    BLOAD "NO",8,1,$5000
    CLR`),
  BSAVE: `
    BANK 3:POKE $A001,7:BANK 1:BSAVE "B",8,3,$A000,$A003:PRINT 1
    PRINT PEEK(0):BSAVE "B,S,A",8,3,$A001,$A002
    BSAVE "E",8,1,$5000,$5000
    BSAVE "F",8,1,$5000
    CLR`,
  BVERIFY: withFiles(`
    BLOAD "D",8,5,$BFFE
    BANK 1:BVERIFY "D",8,5,$BFFE:${WHERE}
    BVERIFY "D",8,4,$BFFE
    BVERIFY "D",8
    CLR`),
  "VLOAD and BVLOAD": withFiles(`
    VLOAD "D",8,0,$1000:PRINT VPEEK(0,$1000)VPEEK(0,$1003)PEEK(0)
    BVLOAD "D",8,1,$1000:PRINT VPEEK(1,$1001)VPEEK(1,$1005)PEEK(0)
    VLOAD "D",8,1
    BVLOAD "D",8,0,65536
    VLOAD "NO",8,0,0
    CLR`),
  "VLOAD and BVLOAD tell a program where they stopped": withFiles(`
    10 VLOAD "D",8,0,$1000:PRINT PEEK(781)PEEK(782)
    20 BVLOAD "D",8,0,$FFFE:PRINT PEEK(781)PEEK(782)
    RUN`),
  HBLOAD: withFiles(`HBLOAD "D",8,3,$5000\nHBLOAD "D",8,3\nCLR`),
});

describe("LOAD, where the official ROM does damage", () => {
  const SYS_2059 = [0x0b, 0x08, 10, 0, 0x9e, ...bytesOf("2059"), 0];
  /** Stores 7 at $02. Read as a line, it would have a link to mend. */
  const CODE = [0xa9, 7, 0x85, 2, 0x60, 0, 0, 0];

  it.each([
    ["a SYS line with no end mark", [...SYS_2059, ...CODE], '"M",8,1', "RUN"],
    ["the same, as a BASIC program", [...SYS_2059, ...CODE], '"M"', "RUN"],
    ["code with no line in front", [...CODE, 0xff], '"M",8,1', "SYS 2049"],
  ])("keeps %s as it is", async (_, bytes, source, start) => {
    const x16 = await freshPrompt();
    x16.putFile("M", [0x01, 0x08, ...bytes]);
    x16.enter(`LOAD ${source}\n${start}`);
    expect([...x16.read(0x801, bytes.length)]).toEqual(bytes);
    expect(x16.peek(2)).toBe(7);
  });

  it.each([0x04, 0xa0])(
    "keeps the program and its free RAM after a load to page %i",
    async (page) => {
      const x16 = await freshPrompt();
      x16.putFile("M", [0x00, page, ...CODE]);
      x16.enter(`10 A$="A"+"B":PRINT A$\nLOAD "M",8,1\nSYS ${page * 256}`);
      expect(x16.peek(2)).toBe(7);
      expect(x16.enter("RUN")).toBe("\nAB\n\nREADY.\n");
    },
  );

  it("keeps the variables of a program that loads into banked RAM", async () => {
    const x16 = await freshPrompt();
    x16.putFile("M", [0x00, 0xa0, ...CODE]);
    expect(x16.enter('10 IF A=0 THEN A=1:LOAD "M",8,1\n20 PRINT A\nRUN')).toContain("\n 1");
  });
});

it.each(['LOAD "P"', "/P", "BOOT", "10 SYS 1024\nRUN"])(
  "%j leaves nothing on the stack",
  async (typed) => {
    const x16 = await freshPrompt();
    x16.putFile("P", PROGRAM);
    x16.write(0x400, [0x9c, 0x05, 0x08, 0x60]); // STZ $0805, which is the SYS token; RTS
    x16.write(0x410, [0xba, 0x60]); // TSX; RTS
    const depth = () => x16.enter("SYS $410:PRINT PEEK(781)");
    const before = depth();
    x16.enter(typed);
    expect(depth()).toBe(before);
  },
);

it("forgets the old program's loops when the wedge loads a new one", async () => {
  const x16 = await freshPrompt();
  x16.putFile("P", PROGRAM);
  expect(x16.enter("10 FOR I=1 TO 9:STOP\nRUN\n/P\nNEXT")).toContain("?NEXT WITHOUT FOR");
});
