import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Program } from "../../../../node/api/program.ts";
import { Debugger, finish } from "../../../../web/debugger/index.ts";
import {
  floatText,
  packFloat,
  parseDecimal,
  unpackFloat,
} from "../../../../web/debugger/values/basic/float.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { ownPrompt } from "../../../roms/firmware/basic/prompt.ts";
import { BOTH_ROMS } from "../../../support/basic.ts";
import "../../../support/seed.ts";
import { run } from "../support.ts";

/** PRINT ends a number by moving the cursor on. */
const answer = (x16, line: string) => x16.enter(line).split("\n")[1].replace("\x1d", "").trim();

const SAMPLE = `10 LIVES=3:N%=-2:A$="HI"+CHR$(147):X=1/3:I=1
20 DIM B(2,3),W$(1),K%(1):B(1,2)=7.5:W$(1)="ONE":K%(1)=300
30 DEF FN SQ(Z)=Z*Z+1:REM NO Q HERE
40 FOR J=1 TO 6
50 B(1,2)=J:A$=MID$("ABCDEF",J,1)
60 NEXT
70 Y=9:PRINT LIVES;N%;A$;B(1,2);W$(1);NW;NW$`;

describe.each(BOTH_ROMS)("BASIC's variables on %s", (_name, rom) => {
  /** A debugger on a machine whose program has been typed, and is about to be RUN. */
  async function debugBasic(program: string) {
    const x16 = await ownPrompt(rom);
    x16.enter(program);
    const { machine } = x16;
    const debug = new Debugger(new Timeline(machine, { clock: () => machine.frames * 2 }));
    debug.frameLimit = 120;
    const say = (line: string) => run(debug, line).text;
    const start = () => debug.send({ type: "text", text: "RUN\n" });
    start();
    return { debug, x16, say, start, text: (expression) => debug.values.view(expression).text };
  }

  async function stoppedAt(line: number, program = SAMPLE) {
    const session = await debugBasic(program);
    session.say(`until line ${line}`);
    return session;
  }

  it("shows each kind by name", async () => {
    const { debug, say, text } = await stoppedAt(40);
    expect(run(debug, "var X").data).toMatchObject({ text: ".333333333", type: "float" });
    expect(run(debug, "var n%").data).toMatchObject({ text: "-2", type: "integer", value: -2 });
    expect(say("var A$")).toBe('string A$ = "HI{clr}"');
    expect(["LIVES", "li", "LIMIT", "B(I,2)", "b(i, i+1)", "W$(1)", "K%(1)"].map(text)).toEqual([
      "3",
      "3",
      "3",
      "7.5",
      "7.5",
      '"ONE"',
      "300",
    ]);
    expect(text("FN SQ")).toBe("FN SQ(Z) = Z*Z+1");
    expect(say("var K%")).toBe("integer(1) K% = {0, 300}");
    expect(say("var Y")).toBe("float Y = 0  (not set yet)");
    expect(say("var Q$")).toBe('string Q$ = ""  (not set yet)');
    expect(["N% as hex", "LIVES as bytes"].map(text)).toEqual(["$FFFE", "82 40 00 00 00"]);
    expect(() => text("B(3,0)")).toThrow("the array is B(2,3)");
    expect(() => text("B(1)")).toThrow("the array is B(2,3)");
  });

  it("prints what only BASIC can read", async () => {
    const { say } = await stoppedAt(40);
    expect(["A$", "LIVES*2", "B(I,2)"].map((e) => say(`print ${e}`))).toEqual([
      '"HI{clr}"',
      "6",
      "7.5",
    ]);
    expect(say("print x")).toMatch(/^\$.*for the variable, use var x/);
  });

  it("gives no value to a name that has a keyword in it", async () => {
    const { debug, text } = await stoppedAt(40);
    expect(() => text("TOTAL+1")).toThrow("TOTAL cannot be a variable, since TO is a keyword");
    expect(() => text("MX")).toThrow("cannot work out MX");
    expect(run(debug, "watch SCORE").data.error).toMatch(/since OR is a keyword/);
  });

  it("shows ST and TI as the program reads them, where the ROM lets it", async () => {
    const { debug, text } = await stoppedAt(
      20,
      "10 OPEN 1,8,15:INPUT#1,A$,B$,C$,D$:S=ST:TI=70000:SLEEP:T=TI\n20 END",
    );
    expect([text("ST"), text("S")]).toEqual(["64", "64"]);
    if (debug.machine.board.systemRom.isOurs) expect(text("TI-T")).toBe("0");
    else expect(() => text("TI")).toThrow("TI is a timer");
    for (const line of ["watch ST", "var ST = 1", "var TI$"])
      expect(run(debug, line).data.error).toMatch(/not a variable/);
  });

  it("lists them, and opens arrays a subscript at a time", async () => {
    const { debug } = await stoppedAt(40);
    const names = ({ values }) => values.map(({ name }) => name).join(" ");
    expect(names(debug.values.globals("", 50))).toBe("LIVES N% A$ X I FN SQ Z B() W$() K%()");
    expect(run(debug, "locals").data.locals).toEqual(run(debug, "globals").data.globals);
    expect(names(debug.values.members("B()", "nearest", 50))).toBe("B(0,) B(1,) B(2,)");
    expect(debug.values.members("B(1,)", "nearest", 3)).toMatchObject({
      total: 4,
      values: [{ name: "B(1,0)" }, { text: "0" }, { expression: "B(1,2)", value: 7.5 }],
    });
    expect(debug.values.members("B(1,)", "nearest", 4).values[2].range.length).toBe(5);
  });

  it("works expressions out as PRINT does", async () => {
    const { x16, text } = await stoppedAt(70, `${SAMPLE}\n70 END`);
    const expressions = [
      ...["LIVES*2+N%", "-LIVES^2", "NOT I=5", "I=1ANDLIVES>2", "LIVES OR 4", "X<>1/3", "I=>1"],
      ...['A$<"G"', 'LEFT$(W$(1),2)+A$="ONF"', "LEN(RIGHT$(W$(1),9))", "INT(-X)", "$FF+%11+I"],
      ...["PEEK(2049+2)", "ASC(A$)", "MOD(-17,5)", "2^-I", "1E10/4"],
    ];
    const shown = expressions.map(text);
    x16.waitForInput();
    const printed = expressions.map((e) => answer(x16, `?${e}`));
    expect(shown).toEqual(printed);
  });

  it("says what is wrong with an expression, and never takes its X for the register", async () => {
    const { text } = await stoppedAt(40);
    expect(() => text("X & 1")).toThrow("expected one of BASIC's operators");
    expect(() => text("A$+1")).toThrow("type mismatch");
    expect(() => text("RND(1)")).toThrow("cannot work out RND");
    expect(() => text("FN SQ(2)")).toThrow("cannot call FN SQ");
  });

  it("reads and prints floats digit for digit", async () => {
    const x16 = await ownPrompt(rom);
    const scientific = fc
      .tuple(
        fc.noBias(fc.integer({ min: 0, max: 2e9 })),
        fc.noBias(fc.integer({ min: -36, max: 36 })),
      )
      .map(([digits, power]) => `${digits % 10}.${digits}E${power}`);
    const edges = ["0", ".01", ".009", "999999999", "999999999.6", "1E38", "3E-38", ".1"];
    const literals = [...edges, ...fc.sample(scientific, 100)];
    for (const literal of literals) {
      const printed = answer(x16, `A=${literal}:?-A`);
      const bytes = [...x16.machine.read(x16.machine.peek(0x3e1) + 0x800 + 2, 5)];
      expect(parseDecimal(literal), literal).toBe(unpackFloat(bytes));
      expect(floatText(-unpackFloat(bytes)), literal).toBe(printed);
      if (bytes[0] !== 0) expect(packFloat(unpackFloat(bytes))).toEqual(bytes);
    }
  });

  it("takes BASIC in conditions and messages", async () => {
    const { debug, say, text } = await debugBasic(SAMPLE);
    say('break line 60 if J>2 AND A$<>"C" log ${A$} at ${J}, ${B(1,2)/4}');
    say('break line 60 if a$="e" or j=99');
    finish(debug.resume());
    expect(text("J")).toBe("5");
    expect(debug.breakpoints.takeMessages()).toEqual(["D at 4, 1", "E at 5, 1.25"]);
  });

  it("changes values, and makes those that are not set", async () => {
    const { debug, x16, say } = await stoppedAt(70);
    for (const edit of [
      "LIVES=LIVES/2",
      "N%=-300.5",
      'A$=A$+"{rvon}!"',
      "B(1,2)=-1E9",
      'w$(1)="two"',
    ])
      say(`var ${edit}`);
    say("var NW=4");
    say('var NW$="NEW"');
    expect(say("var N%=40000")).toContain("does not fit");
    expect(say("var A$=5")).toContain("type mismatch");
    expect(say("var Q(1)=5")).toContain("not been dimensioned");
    finish(debug.stepFrame(5));
    expect(x16.printed.replaceAll("\x1d", " ")).toContain(" 1.5 -301 F\x12!-1E+09 TWO 4 NEW");
    expect(answer(x16, "E=FRE(0):?NW$;W$(1);K%(1)")).toBe("NEWTWO 300");
  });

  it("gives them to the API, while INPUT waits and at the prompt", async () => {
    const { debug, x16 } = await debugBasic("10 DIM B(2):B(2)=1.5:INPUT X");
    const program = new Program(debug, "ask", () => []);
    program.runFrames(10);
    expect(program.variable("B(2)")).toEqual({ text: "1.5", type: "float", value: 1.5 });
    program.setVariable("B(2)", 2.25);
    expect(() => program.setVariable("A$", '"IS"')).toThrow("step first");
    program.type("2\n");
    program.runFrames(10);
    program.setVariable("A$", '"IS"');
    expect(program.variable("A$")).toEqual({ text: '"IS"', type: "string" });
    x16.machine.board.onOutput = (text) => (x16.printed += text);
    program.type("?A$;B(2)*X\n");
    program.runFrames(10);
    expect(x16.printed).toContain("IS 4.5");
  });

  it("will not make a string in the middle of a statement", async () => {
    const { say } = await stoppedAt(50);
    say("step 5");
    expect(say('var A$="NO"')).toContain("step first");
    expect(say("var LIVES=8")).toBe("float LIVES = 8");
  });

  const MOVING = `10 DIM B(2),S$(1):S$(0)="A"+"B":S$(1)="C"+"D"
20 B(1)=1.1:S$(0)="E"+"F"
30 C=1:D=2:E=FRE(0)
40 B(1)=2.2:B(2)=5
50 F=3:E=FRE(0)
60 END`;

  it("stops once for each assignment, wherever the variable has moved, in every run", async () => {
    const { debug, say, start } = await debugBasic(MOVING);
    for (const name of ["B(1)", "S$(1)", "F"]) say(`watch ${name} log ${name} is \${${name}}`);
    for (const again of [start, () => {}]) {
      finish(debug.stepFrame(10));
      expect(debug.breakpoints.takeMessages()).toEqual([
        "S$(1) is CD",
        "B(1) is 1.1",
        "B(1) is 2.2",
        "F is 3",
      ]);
      again();
    }
  });

  it("keeps a watchpoint until the program that it is for has come", async () => {
    const { debug, x16, say, text } = await debugBasic("");
    debug.breakpoints.restore([{ on: "write", at: "basic:B()", condition: "B(2)=5" }]);
    debug.send({ type: "text", text: `${MOVING}\nRUN\n` });
    expect(say("continue")).toContain("B() = {0, 2.2, 5}");
    expect([text("B(2)"), x16.machine.peek(0x3eb)]).toEqual(["5", 40]);
    debug.breakpoints.update(1, { condition: undefined });
    say("reverse");
    expect(text("B()")).toBe("{0, 2.2, 0}");
  });

  it("names the line that last set a variable, and not one that moved it", async () => {
    const { say, text } = await stoppedAt(60, MOVING);
    expect(say("who B(1)")).toContain("line 40");
    expect(say("who S$(1)")).toContain("line 10");
    say("why B(1)");
    expect(text("B(1)")).toBe("1.1");
    say("var C=7");
    expect(say("who C")).toContain("an edit");
  });

  it("shows only a value that a variable has had, wherever two runs are stopped", async () => {
    const { debug, say, start } = await debugBasic(
      `${MOVING}\n15 S$(1)=S$(1)+"LONGER THAN THE GAP"`,
    );
    const allowed = {
      "B(1)": ["0", "1.1", "2.2"],
      "B(2)": ["0", "5"],
      "S$(0)": ["", "AB", "EF"],
      "S$(1)": ["", "CD", "CDLONGER THAN THE GAP"],
      D: ["0", "2"],
      F: ["0", "3"],
    };
    const readers = Object.fromEntries(
      Object.keys(allowed).map((name) => [name, debug.values.message(`\${${name}}`, "basic")]),
    );
    for (const again of [start, () => {}]) {
      say("until line 10");
      const seen = Object.fromEntries(Object.keys(allowed).map((name) => [name, new Set()]));
      for (let quiet = 0; debug.machine.peek(0x3eb) !== 60; quiet++) {
        finish(debug.step());
        const { writing, address } = debug.driver.probe.step(0).access ?? {};
        if (writing && address > 0x3e0 && address < 0x9f00) quiet = 0;
        // Long after any write, nothing is left to change what is shown.
        if (quiet > 100 || (quiet > 2 && quiet % 10 !== 0)) continue;
        for (const name in seen) {
          try {
            seen[name].add(readers[name]());
          } catch (error) {
            expect(error.message).toMatch(/^BASIC is .* just now$/);
            expect(debug.interpreter.isBetweenStatements).toBe(false);
          }
        }
      }
      for (const name in seen) expect([...seen[name]], name).toEqual(allowed[name]);
      again();
    }
  });

  it("leaves the registers their names in machine code, and under a stub", async () => {
    const code = "10 X=7:POKE 1024,162:POKE 1025,66:POKE 1026,96:SYS 1024";
    const { debug, say, text } = await debugBasic(code);
    say("break $402 if x == $42");
    say("continue");
    expect(["x", "X", "basic:X"].map(text)).toEqual(["$42", "$42", "7"]);
    expect(debug.values.globals("", 9).values).toMatchObject([{ name: "X", text: "7" }]);

    const stub = await debugBasic("10 SYS 65508");
    finish(stub.debug.stepFrame(5));
    expect(stub.debug.values.view("x").type).toBe("byte");
    expect(() => stub.text("Q")).toThrow("nothing is called");
    expect(stub.debug.values.hasLanguage).toBe(false);
  });
});
