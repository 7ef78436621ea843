import { describe, expect, it } from "vitest";
import { basicCases } from "./cases.ts";
import { PROGRAM, withFiles } from "./drive-files.ts";
import { freshPrompt } from "./prompt.ts";

basicCases("DOS", {
  "the status": `DOS:PRINT ST\nDOS ""`,
  "typed commands show the status": withFiles(`DOS "S:"+"T"\nDOS "X":DOS\nDOS "MD:A":DOS "CD:A"`),
  "a program's do not": withFiles(`10 DOS "S:T":DOS "X":PRINT 1:DOS\nRUN`),
  "the directory": withFiles(`DOS "$"\nDOS "$:P":PRINT ST`),
  "open files stay open": withFiles(`
    10 OPEN 1,8,2,"T":GET#1,A$:DOS "I":DOS "$:P":DOS:GET#1,B$:PRINT A$B$
    RUN`),
  "the default device": withFiles(`
    DOS 9:DOS
    LOAD "P",8
    LOAD "P"
    DOS "8":DOS
    DOS "9":DOS "I"
    DOS "$"
    DOS 31:DOS 8:DOS
    DOS 7
    DOS 32`),
});

basicCases("the wedge", {
  "the status, commands and the directory": withFiles(`@\n@X\n>S:T\n>\n@"S:D":PRINT 1\n@$\n@ $:P`),
  "the default device": `@#9\n@\n@#8\n@\n@9\n@\n@8\n@#7\n@#32\n@#X`,
  loading: withFiles(`/P\nLIST\n/ "P"\n/P,8\n%D\nPRINT PEEK($4000)\n/`),
  "loading code keeps the program's variables": withFiles(`10 A=1\nRUN\n%D\nPRINT A;PEEK($4000)`),
  saving: `10 PRINT\n_A\n_A\n_`,
  "not in a program": `10 @\nRUN`,
});

basicCases("BOOT", {
  "with no file": `10 REM\nBOOT:PRINT 1\nDOS\nLIST`,
  "from the default device": withFiles(`DOS 9:BOOT\nDOS 8:BOOT:PRINT 1`, {
    "AUTOBOOT.X16": PROGRAM,
  }),
});

describe("beyond the official ROM", () => {
  const typing = async (lines: string) => {
    const x16 = await freshPrompt();
    x16.putFile("GAME.PRG", PROGRAM);
    return x16.enter(lines);
  };

  it("runs the file after ^, and nothing if there is no such file", async () => {
    expect(await typing("^GAME.PRG")).toContain("\n 7");
    expect(await typing("10 PRINT 8\n^NO")).toMatch(/FILE NOT FOUND ERROR\nREADY.\n$/);
  });

  it("starts RUN with a name on a line of its own", async () => {
    expect(await typing('RUN "GAME.PRG",8')).toContain("$080B\n 7");
  });

  it.each([
    ["LOAD GAME.PRG\nRUN", "\n 7"],
    ["\\X0F\nload GAME.PRG\nrun", "\n 7"],
    ["LOAD *\nRUN", "\n 7"],
    ["LOAD /GAME.PRG\nRUN", "\n 7"],
    ["DOS R:2048.PRG=GAME.PRG\nLOAD 2048.PRG\nRUN", "\n 7"],
    ["LOAD $\nLIST", '"GAME.PRG"'],
    ["\\X0F\ndos$", '"GAME.PRG"'],
    ["DOS$=T", '"GAME.PRG"'],
    ["DOS$", '"GAME.PRG"'],
    ["DOS S:GAME.PRG", "01, FILES SCRATCHED,01"],
  ])("takes %j without quotes", async (lines, answer) => {
    expect(await typing(lines)).toContain(answer);
  });

  it("still takes variables there", async () => {
    expect(await typing('A$="GAME.PRG"\nLOAD A$\nRUN')).toContain("\n 7");
    expect(await typing("D=9\nDOS D\nDOS")).toContain("DEVICE NOT PRESENT");
  });
});
