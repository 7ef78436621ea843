import { describe, expect, test } from "vitest";
import { load } from "../../../../node/api/load.ts";
import { lacks } from "../../../support/toolchains.ts";
import { build } from "../c/support.ts";
import { run } from "../support.ts";

/** The program works these out too, so the compiler is the judge. */
const SUMS = [
  ...["~u", "u - 6", "-u", "value == 0xFFF7", "u > value", "total * 100", "total * 100L"],
  ...["big * big", "big + value", "value >> 1", "u << 15", "value / 7", "value % 4"],
  ...["total + 40000", "total + 0x9C40", "small - total", "value / u", "value * 5U"],
];

const SOURCE = `#include <stdint.h>
typedef struct { int x, y; } Ball;
struct port { uint8_t data; uint16_t count; };
#define PORT (*(volatile struct port *)0x0400)
#define HERO balls[1]
#define BANK balls[0].y
typedef long Frame;
#define HERO_X HERO.x
#define OCTAL balls[010]
#define STRAY (a + 1)
Ball ball, balls[9] = {{1, 2}, {300, -4}};
int total = 1000, value = -9;
unsigned u = 5, frame;
signed char small = -3;
unsigned char x;
unsigned long big = 4000000000UL;
long sums[${SUMS.length}];
char story[100] = "${"ab".repeat(40)}";
void idle(void) {}
void (*handler)(void) = idle;
Ball *chosen = balls + 1;
int main(void) {
  int y = 3, path[3];
  ${SUMS.map((sum, i) => `sums[${i}] = ${sum};`).join("\n")}
  PORT.count = 513;
  idle();
  for (;;) { ++x; ++frame; path[0] = ++y; }
}
`;

async function stopped() {
  const path = build({ "game.c": SOURCE }, "-Ln game.lbl");
  const program = await load(path("game.prg"));
  program.runTo("idle");
  const ask = (command) => run(program.debug, command).data;
  const shown = (expression) => ask(`var ${expression}`).text ?? ask(`var ${expression}`).error;
  return { path, debug: program.debug, ask, shown };
}

describe.skipIf(lacks("cl65"))("C's expressions", () => {
  test("come out as they do in the program", async () => {
    const { ask } = await stopped();
    const results = (text) => SUMS.map((sum, i) => [sum, ask(`var ${text(sum, i)}`).value]);
    expect(results((sum) => `(long)(${sum})`)).toEqual(results((_, i) => `sums[${i}]`));
    expect(ask("var u - 6")).toMatchObject({ type: "unsigned", value: 65535 });
    expect(ask("var total * (50 + 50)").value).toBe(-31072);
    expect(ask("var total + @cycle").value).toBe(1000 + ask("regs").cycles);
    expect(ask(`var (int)(1${"<<31".repeat(40)})`).value).toBe(0);
  });

  test("take a type's name for a type, whatever the symbols are called", async () => {
    const { ask, shown } = await stopped();
    const texts = ["*(long *)&big", "sizeof(Ball)", "((const Ball *)balls)->y", "sizeof balls"];
    expect(texts.map(shown)).toEqual(["-294967296", "4", "2", "36"]);
    expect(["&balls", "&handler"].map((text) => ask(`var ${text}`).type)).toEqual([
      "Ball (*)[9]",
      "void (**)(void)",
    ]);
  });

  test("are not taken for the debugger's words, nor for the program counter", async () => {
    const { shown } = await stopped();
    const texts = ["BANK", "sizeof(Frame)", "*&total", "**&chosen"];
    expect(texts.map(shown)).toEqual(["2", "4", "1000", "{x = 300, y = -4}"]);
  });

  test("are left to var by print, which says so", async () => {
    const { ask, debug } = await stopped();
    expect(run(debug, "print total").text).toMatch(/^\$.*\(for the variable, use var total\)$/);
    expect(run(debug, "print _total").text).not.toMatch(/variable/);
    expect(ask("print balls[1].x").error).toBe("for the variable, use var balls[1].x");
  });

  test("take a string only where one is shown", async () => {
    const { shown } = await stopped();
    expect(['sums = "a"', 'total as ascii = "ab"'].map(shown)).toEqual([
      `long[${SUMS.length}] cannot hold a string`,
      '"ab"',
    ]);
  });

  test("mean no register and no name of the assembler's on a line of C", async () => {
    const { debug } = await stopped();
    const hover = (text) => debug.values.explain(text, { file: "game.c", line: 2 }, "nearest");
    expect(["a", "sreg", "pushax"].map(hover)).toEqual([undefined, undefined, undefined]);
    expect(hover("idle")).toMatch(/^idle is at/);
  });

  test("keep a variable's bank in a pointer that is made from it", async () => {
    const source = `#pragma bss-name(push, "BANKRAM01")
      int banked[4];
      #pragma bss-name(pop)
      int *kept = banked;
      void idle(void) {}
      int main(void) {
        *(char *)0 = 1; banked[1] = 111;
        *(char *)0 = 3; banked[1] = 333;
        idle();
        return 0;
      }`;
    const program = await load(build({ "game.c": source }, "-C cx16-bank.cfg")("game.prg"));
    program.runTo("idle");
    const view = (text) => program.debug.values.view(text);
    const texts = ["banked[1]", "*(banked + 1)", "*(int *)&banked[1]", "kept[1]"];
    expect(texts.map((text) => view(text).value)).toEqual([111, 111, 111, 333]);
    expect(["&banked", "kept"].map((text) => view(text).note)).toEqual(["_banked", undefined]);
  });

  test("follow a macro that stands for a place", async () => {
    const { ask, shown } = await stopped();
    expect(["PORT.count", "HERO", "HERO_X", "OCTAL", "STRAY"].map(shown)).toEqual([
      ...["513", "{x = 300, y = -4}", "300"],
      ...['nothing is called "OCTAL"', 'nothing is called "a"'],
    ]);
    expect(ask("who PORT.count")).toMatchObject({ write: { address: 0x402, value: 2 } });
  });

  test("name what a pointer points to, and show no function as data", async () => {
    const { ask, shown, debug } = await stopped();
    expect(["handler", "chosen"].map((text) => ask(`var ${text}`).note)).toEqual([
      "_idle",
      "_balls+4",
    ]);
    expect(shown("idle")).toMatch(/^function at \$/);
    expect(shown("story")).toBe(`"${"ab".repeat(40)}"`);
    expect(run(debug, "var *chosen").text).toBe("(Ball) *chosen = {x = 300, y = -4}");
  });

  test("mean the variable in the terms of a watchpoint on one", async () => {
    const { ask, shown } = await stopped();
    ask("watch x if x == 7");
    ask("watch frame if frame == 9 && value == 9");
    ask("continue");
    expect(shown("x")).toBe("7");
    ask("continue");
    expect(shown("frame")).toBe("9");
    expect(ask("watch y if y > 5").error).toBe(
      '"y" is a local, which needs a stop in its function; @y is the register',
    );
  });

  test("never take a local for a register in the terms of a watchpoint on one", async () => {
    const { ask, debug } = await stopped();
    expect(ask("who y").error).toBe('"y" is not in scope here; @y is the register');
    ask("out");
    const { id } = ask("watch y").breakpoint;
    expect(() => debug.breakpoints.update(id, { condition: "y > 5" })).toThrow(/is a local/);
    expect(ask("watch path if y > 5").error).toMatch(/is a local/);
  });

  test("say when a name is the debugger's, though the program has it too", async () => {
    const { path } = await stopped();
    const program = await load(path("game.prg"), { symbols: [path("game.lbl")] });
    const note = (name) => run(program.debug, `var ${name}`).data.note;
    expect(note("frame")).toMatch(/the debugger's; ::frame is the program's$/);
    expect(note("x")).toMatch(/the register; ::x is the program's$/);
    expect(note("@x")).not.toMatch(/program/);
  });
});
