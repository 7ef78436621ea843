import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readUnit } from "../../../../../web/debugger/c/declarations/index.ts";
import { sizeOf } from "../../../../../web/debugger/values/types.ts";

/** `files` is the text of main.c, or several files by name. */
function read(files, options = {}) {
  const texts = new Map(Object.entries(typeof files === "string" ? { "main.c": files } : files));
  const [main] = texts.keys();
  return readUnit(main, async (name) => texts.get(name), {
    compiler: "2.19",
    target: "cx16",
    ...options,
  });
}

const summary = ({ type }) =>
  type.kind === "unknown" ? `? ${type.why}` : `${type.name}: ${sizeOf(type)}`;
const summaries = (list) => Object.fromEntries(list.map((each) => [each.name, summary(each)]));
const globals = async (files, options) => summaries((await read(files, options)).globals);
const typeOf = async (files, options) => (await read(files, options)).globals.at(-1).type;

describe("variables", () => {
  test("have types named as C names them", async () => {
    expect(
      await globals(`
        const char *text, letter, *lines[3], (*row)[4], grid[2][3];
        long unsigned big; static count; int (* __fastcall__ handlers[2])(char, ...);
        int prototype(void) __attribute__((noreturn)), after; extern int table[];`),
    ).toEqual({
      text: "const char *: 2",
      letter: "const char: 1",
      lines: "const char *[3]: 6",
      row: "const char (*)[4]: 2",
      grid: "const char[2][3]: 6",
      big: "long unsigned: 4",
      count: "int: 2",
      handlers: "int (*[2])(char, ...): 4",
      after: "int: 2",
      table: "int[]: undefined",
    });
  });

  test("may be named with C++'s words, or in capitals", async () => {
    const names = "new class this private template bool true operator TRUE MAX_X size_t".split(" ");
    expect(await globals(names.map((name) => `long ${name};`).join(""))).toEqual(
      Object.fromEntries(names.map((name) => [name, "long: 4"])),
    );
  });

  test("take their lengths from initialisers and expressions", async () => {
    expect(
      await globals(String.raw`
        char a[] = "a\n\x41\101" "bc", b[] = { "xy" }, *c[] = { "x", "y", }, d[][3] = { "ab", { 1 } };
        struct { int x, y; } e[] = { { 1, 2 }, { 3, 4 } };
        char f[sizeof e / sizeof e[0]], g[(char) 258 + 1], h['z' - 'a' + 1], i[320 * 200 / 8];
        extern long j[]; long j[2] = { 0 }; extern long j[];`),
    ).toEqual({
      a: "char[7]: 7",
      b: "char[3]: 3",
      c: "char *[2]: 4",
      d: "char[2][3]: 6",
      e: "struct {…}[2]: 8",
      f: "char[2]: 2",
      g: "char[3]: 3",
      h: "char[26]: 26",
      i: "char[8000]: 8000",
      j: "long[2]: 8",
    });
  });

  test("are placed at their definition", async () => {
    const unit = await read("extern int x;\nint x = 1;\nint x;");
    expect(unit.globals).toMatchObject([{ storage: "global", initialised: true, line: 2 }]);
  });

  test("can be of a struct that was named before it had fields", async () => {
    const type = await typeOf(
      "typedef struct node Node; struct node { const Node *next; int n; }; Node head;",
    );
    expect(type).toMatchObject({ name: "Node", size: 4 });
    expect(type.fields[0].type.to).toMatchObject({ name: "const Node", size: 4 });
    expect(structuredClone(type).fields[0].type.to.fields[1].name).toBe("n");
  });

  test("are laid out by the compiler that built them", async () => {
    const text =
      "enum { A, B = 5, C } e; struct { unsigned a : 3; char c; } s; struct { int i; } t;";
    const sizes = async (compiler) =>
      (await read(text, { compiler })).globals.map(({ type }) => sizeOf(type));
    expect(await sizes("2.19")).toEqual([2, 3, 2]);
    expect(await sizes("later")).toEqual([1, 2, 2]);
    expect(await sizes(undefined)).toEqual([undefined, undefined, 2]);
    expect((await read(text)).globals[0].type.members).toEqual({ A: 0, B: 5, C: 6 });
  });
});

describe("characters", () => {
  test.each([
    ["char c;", "cx16", "petscii"],
    ["char c;", "atari2600", "ascii"],
    ["#include <ascii_charmap.h>\nchar c;", "cx16", "ascii"],
    ["#include <cbm_screen_charmap.h>\nchar c;", "cx16", undefined],
    ["unsigned char c;", "cx16", undefined],
    ["uint8_t c;", "cx16", undefined],
  ])("%j for %s is text in %s", async (text, target, character) => {
    const type = await typeOf(text, { target });
    expect([type.size, type.character]).toEqual([1, character]);
  });

  test("are signed where a pragma says so", async () => {
    const unit = await read(
      "char a;\n#pragma signed-chars (push, on)\nchar b;\n#pragma signed-chars (pop)\nchar c;",
    );
    expect(unit.globals.map(({ type }) => type.signed)).toEqual([false, true, false]);
  });
});

const FUNCTIONS = `typedef long big;
static int __cdecl__ draw(char name[8], register int each(void), ...)
{
    static big calls;
    int x = 1, *p = &x;
    for (x = 0; x < 3; ++x) {
        char big[2] = { 1, 2 };
        big[0] = x * x;
        __asm__("lda #%b ; {", 1);
        if (x) { long x; }
    }
    done: free(*p);
}
old(a, b, c) char *b; long a; { big n; }
`;

describe("functions", () => {
  test("have their lines, parameters and locals", async () => {
    const [draw] = (await read(FUNCTIONS)).functions;
    expect(draw).toMatchObject({
      name: "draw",
      firstLine: 2,
      lastLine: 13,
      variadic: true,
      convention: "cdecl",
    });
    expect(summaries(draw.parameters)).toEqual({ name: "char *: 2", each: "int (*)(void): 2" });
    expect(draw.parameters[1].storage).toBe("register");
    expect(
      draw.locals.map(({ name, type, storage, line, nesting, block }) => [
        `${storage} ${type.name} ${name}`,
        line,
        nesting,
        Object.values(block),
      ]),
    ).toEqual([
      ["static big calls", 4, 0, [3, 13]],
      ["auto int x", 5, 0, [3, 13]],
      ["auto int * p", 5, 0, [3, 13]],
      ["auto char[2] big", 7, 1, [6, 11]],
      ["auto long x", 10, 2, [10, 10]],
    ]);
  });

  test("may be in the old style", async () => {
    const [, old] = (await read(FUNCTIONS)).functions;
    expect(old.parameters.map(summary)).toEqual(["long: 4", "char *: 2", "int: 2"]);
    expect(summaries(old.locals)).toEqual({ n: "big: 4" });
  });

  test("are the same however the file was saved", async () => {
    const text = `#define A \\\n 1\n${FUNCTIONS}`;
    const saved = `\uFEFF${text.replaceAll("\n", " \r\n").replaceAll("    ", "\t")}\x1a`;
    expect(await read(saved)).toEqual(await read(text));
  });
});

describe("the preprocessor", () => {
  test("expands macros, and keeps lines true", async () => {
    const unit = await read(`/* two
      lines */
      #define TWICE(n) ((n) * \\
        2)
      #define BUFFER(name, ...) char name##_text[] = #name; __VA_ARGS__
      #define self self
      BUFFER(ab, long x[TWICE(TWICE(
        1))], y;)
      #if defined __CX16__ && !defined(__GNUC__) && TWICE(2) == 4
      int self;
      #elif 1
      it's not read
      #endif`);
    expect(unit.globals.map((each) => [each.name, each.line, summary(each)])).toEqual([
      ["ab_text", 7, "char[3]: 3"],
      ["x", 7, "long[4]: 16"],
      ["y", 8, "long: 4"],
      ["self", 10, "int: 2"],
    ]);
  });

  test("finds headers where the build did", async () => {
    const files = {
      "src/main.c": '#include "game.h"\n#include <game.h>\n#include <stdbool.h>\nbool done[N];',
      "lib/game.h": '#ifndef GAME_H\n#define GAME_H\n#include "../size.h"\nextern T score;\n#endif',
      "lib/../size.h": '#include "lib/game.h"\n#define N 3\ntypedef long T;',
    };
    const unit = await read(files, {
      files: [...Object.keys(files), "/usr/share/cc65/include/stdbool.h"],
    });
    expect(summaries(unit.globals)).toEqual({ score: "T: 4", done: "_Bool[3]: 3" });
    expect(unit.globals[0]).toMatchObject({ file: "lib/game.h", line: 4 });
  });

  test("gives the constants that have one value", async () => {
    const { constants } = await read(`
      enum { RED = 2, GREEN };
      #define LOW (-GREEN)
      #define KEY 'a'
      #define TEXT "a"
      #define PORT (*(char *) 0x9F20)
      #define CHANGES 1
      #undef CHANGES
      #define CHANGES 2
      #ifndef LIVES
      #define LIVES 3
      #endif`);
    expect([...constants].map(([name, { value }]) => `${name} ${value}`)).toEqual([
      "RED 2",
      "GREEN 3",
      "LOW -3",
      "KEY 65",
    ]);
  });
});

describe("what cannot be known", () => {
  const open = (name) => `? it depends on ${name}, which the build may have defined`;

  test("includes what a missing header declares", async () => {
    const why = (name) => `? ${name} may be in game.h, which was not found`;
    expect(
      await globals(`#include "game.h"
        Ball ball, *current; char row[WIDTH], data[] = { TILES }; struct { Ball b; } holder; int fine;`),
    ).toEqual({
      ball: why("Ball"),
      current: "Ball *: 2",
      row: why("WIDTH"),
      data: why("TILES"),
      holder: why("Ball"),
      fine: "int: 2",
    });
  });

  test("includes a length that -D could set, but not the elements", async () => {
    const text = "#ifndef N\n#define N 4\n#endif\nlong a[N];";
    const [a] = (await read(text)).globals;
    expect([summary(a), a.element.name]).toEqual([open("N"), "long"]);
    expect(await globals(text, { macros: { N: "2" } })).toEqual({ a: "long[2]: 8" });
  });

  const BRANCHES = `#ifdef WIDE
    typedef long T; int same; long differs; long only;
    #define EXTERN extern
    #else
    typedef int T; int same; int differs;
    #define EXTERN
    #endif
    T through;
    struct { char a;
    #ifdef WIDE
    char b;
    #endif
    } grows;
    #ifdef WIDE
    signed
    #endif
    char sign;
    EXTERN int either;
    #if 0 && WIDE
    long either;
    #endif`;

  test("includes what differs between branches that -D could choose", async () => {
    const unit = await read(BRANCHES);
    expect(summaries(unit.globals)).toEqual({
      same: "int: 2",
      only: "long: 4",
      either: "int: 2",
      ...Object.fromEntries(
        ["differs", "through", "grows", "sign"].map((name) => [name, open("WIDE")]),
      ),
    });
    expect(unit.globals.find(({ name }) => name === "only").conditional).toBe(true);
  });

  test("does not include a branch that made code", async () => {
    const text = "void f(void) {\n#ifdef A\nlong n = 1;\n#else\nchar n = 1;\n#endif\n}";
    const locals = async (options) => (await read(text, options)).functions[0].locals.map(summary);
    expect(await locals({})).toEqual([open("A"), open("A")]);
    expect(await locals({ hasCode: (_, line) => line === 3 })).toEqual(["long: 4"]);
  });

  test("includes the length of text beyond ASCII", async () => {
    expect(await globals('char a[] = "é", *b = "é";')).toEqual({
      a: "? its length depends on how the file's text is encoded",
      b: "char *: 2",
    });
  });

  test.each([
    "int bad bad;",
    "int (*bad;",
    "int bad];",
    "int @ bad;",
    "struct s { int a b; } bad;",
  ])("includes %j, and nothing around it", async (bad) => {
    const expected = { before: "long: 4", bad: "? main.c:2 was not understood", after: "char: 1" };
    const text = `long before;\n${bad}\nchar after;`;
    expect(await globals(text)).toEqual(expected);
    expect(summaries((await read(`void f(void) { ${text} }`)).functions[0].locals)).toEqual(
      expected,
    );
  });

  test("includes macros that grow without bound", async () => {
    const doubling = Array.from({ length: 40 }, (_, n) => `#define M${n + 1} M${n} + M${n}\n`).join(
      "",
    );
    expect(await globals(`#define M0 1\n${doubling}char a[M40]; int b;`)).toEqual({
      a: expect.stringMatching(/expands too far/),
      b: "int: 2",
    });
  });

  test("is never an exception, whatever has been cut from a file", async () => {
    const words =
      `long first;\n${FUNCTIONS}${BRANCHES}\n#define F(a) #a a##1\nenum e { A = sizeof(int[2]) } v[] = { F(1) };`.split(
        /\b|(?=\W)/,
      );
    const cuts = fc.array(fc.tuple(fc.integer({ min: 5, max: words.length }), fc.nat(12)), {
      maxLength: 6,
    });
    const property = fc.asyncProperty(cuts, async (ranges) => {
      const kept = words.filter(
        (_, at) => !ranges.some(([from, count]) => at >= from && at <= from + count),
      );
      expect((await globals(kept.join(""))).first).toBe("long: 4");
    });
    await fc.assert(property, { numRuns: 100 * Number(process.env.BEAM65_EFFORT ?? 1) });
  }, 60_000);
});
