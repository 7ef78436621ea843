import { rmSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { finish } from "../../../../web/debugger/index.ts";
import { scratchFolder } from "../../../support/scratch.ts";
import { buildIn, lacks } from "../../../support/toolchains.ts";
import { stateOf } from "../support.ts";
import { build, debugC, open, programs } from "./support.ts";

const VARIABLES = programs("variables.c");
const SEVERAL = programs("frames.c", "other.c", "twice.s");
const HERE = "variables.c:16";

describe.skipIf(lacks("cl65"))("where a C program's variables are", () => {
  test.each(["", "-Oirs"])("globals, statics, parameters and locals, with '%s'", async (flags) => {
    const { runTo, value, locals, find, language, debug } = await debugC(VARIABLES, flags);
    runTo("_draw");
    expect(find("column").storage(0)).toEqual({ in: "registers", names: ["a", "x"] });
    expect(locals()).toMatchObject({ row: 2, column: 300, x: "it has not been set up yet" });
    runTo(HERE);
    const ball = find("balls").storage(0).place.address + 5;
    expect(locals()).toEqual({ row: 2, column: 300, calls: 1, x: 40, ball });
    expect(["total", "big", "delta", "::x"].map((name) => value(name))).toEqual([
      1000, 100000, -5, 77,
    ]);
    expect(value("x", 1)).toBe(77);
    expect(language.globals().map(({ name }) => name)).toEqual([
      "total",
      "big",
      "delta",
      "x",
      "balls",
    ]);
    expect(language.functionAt(debug.names.here)).toBe("draw");
    expect(language.variable("x", { file: "variables.c", line: 13 }).role).toBe("local");
    expect(language.variable("x", { file: "variables.c", line: 7 }).role).toBe("global");
    expect(language.type("char", undefined).character).toBe("petscii");
  });

  test("each file keeps its own statics, and sees the others' globals and those in assembly", async () => {
    const { runTo, value, find, language, debug } = await debugC(SEVERAL);
    runTo("other.c:11");
    expect(language.functionAt(debug.names.here)).toBe("other::add");
    expect(["count", "from_assembly", "quick"].map((name) => value(name))).toEqual([2, 90, 513]);
    expect(find("quick").storage(0).place.address).toBeLessThan(0x100);
    expect([0, 2].map((depth) => find("shared_11", depth).type.name)).toEqual(["long", "int"]);
    expect(language.variable("frames::shared_11", undefined).type.name).toBe("int");
    expect(language.variable("shared_11", undefined).storage(0).why).toBe(
      "it could be frames::shared_11 or other::shared_11",
    );
  });

  test("each call of a recursion has its own, and an inner block hides an outer one", async () => {
    const { runTo, locals, find, debug } = await debugC({
      "deep.c": `int down(int level)
        {
            int twice = level * 2;
            if (level > 0) {
                char twice = level + 100;
                return down(level - 1) + twice;
            }
            return twice;
        }
        int main(void) { return down(2); }`,
    });
    runTo("deep.c:8");
    const before = stateOf(debug.machine);
    expect([0, 1, 2].map((depth) => locals(depth))).toEqual([
      { level: 0, twice: 0 },
      { level: 1, twice: 101 },
      { level: 2, twice: 102 },
    ]);
    expect(find("twice", 1).storage(0).why).toBe("its block is not running");
    expect(find("level").storage(3).why).toBe("down is not running here");
    expect(stateOf(debug.machine)).toEqual(before);
  });

  test("a call that is long past is no obstacle, nor is a driver or a loop that never ends", async () => {
    const { runTo, locals, language, debug } = await debugC({
      "wait.c": `#include <joystick.h>
        #include <stdio.h>
        void stall(void);
        void idle(long since) { printf("%ld", since); stall(); }
        void (*act)(long) = idle;
        int main(void)
        {
            int lives = 3;
            joy_install(joy_static_stddrv);
            for (;;) {
                lives += 0 * (joy_read(0) | joy_read(1) | joy_read(0));
                act(70000);
            }
        }`,
      "stall.s": `.export _stall
        .import pushax, incsp2
        _stall: jsr pushax
        again:  lda $70
                cmp #$42
                bne again
                jmp incsp2`,
    });
    debug.machine.write(0x70, [0]);
    runTo("_stall");
    finish(debug.stepFrame(5));
    const depths = debug.inspect
      .callStack()
      .flatMap((code, i) => (language.functionAt(code) ? i + 1 : []));
    expect(depths.map((depth) => locals(depth))).toEqual([{ since: 70000 }, { lives: 3 }]);
  });

  test("an interrupt handler with a stack of its own does not hide the frames beneath it", async () => {
    const { runTo, locals, language, debug } = await debugC({
      "irq.c": `#include <6502.h>
        char stack[64];
        long sink;
        unsigned char handler(void)
        {
            int own = 9;
            return IRQ_NOT_HANDLED;
        }
        void work(int kept) { for (;;) sink = sink * 3 + kept; }
        int main(void) { set_irq(handler, stack, sizeof stack); work(500); }`,
    });
    for (let turn = 0; turn < 12; turn++) {
      finish(debug.step());
      runTo("irq.c:7");
      const depth = debug.inspect
        .callStack()
        .findIndex((code) => language.functionAt(code) === "work");
      expect([locals(), locals(depth + 1)]).toEqual([{ own: 9 }, { kept: 500 }]);
    }
  });

  test("a library that came without its source adds no names, but its frames are passed", async () => {
    const path = scratchFolder({
      "apply.c":
        "int calls; int apply(int (*f)(int), int x) { int y = x + 1; return f(y) + ++calls; }",
      "game.c": `int apply(int (*f)(int), int);
        int last(int n) { return n; }
        int main(void)
        {
            int mine = 7;
            mine += apply(last, mine);
            return mine;
        }`,
    });
    buildIn(
      path(),
      "cl65 -t cx16 -g -c apply.c && ar65 a apply.lib apply.o",
      "cl65 -t cx16 -g -Wl --dbgfile,game.dbg -o game.prg game.c apply.lib",
    );
    rmSync(path("apply.c"));
    const { runTo, locals, language } = await open(path("game.prg"));
    runTo("_last");
    expect([0, 1, 2].map((depth) => locals(depth))).toEqual([{ n: 8 }, {}, { mine: 7 }]);
    expect([language.isLocal("x"), language.isLocal("mine")]).toEqual([false, true]);
    expect(language.globals()).toEqual([]);
  });

  test("a variable in banked RAM has its bank", async () => {
    const { find } = await debugC(
      {
        "bank.c": `#pragma bss-name (push, "BANKRAM02")
          int far_away;
          #pragma bss-name (pop)
          int main(void) { return 0; }`,
      },
      "-C cx16-bank.cfg",
    );
    expect(find("far_away").storage(0).place).toMatchObject({ address: 0xa000, bank: 2 });
  });

  test.each([
    ["is missing", (file) => rmSync(file), "variables.c was not found"],
    [
      "has changed",
      (file) => writeFileSync(file, VARIABLES["variables.c"].replace("int total", "char total")),
      "variables.c has changed since it was built",
    ],
  ])("where the source %s, they have sizes but no types", async (_, spoil, why) => {
    const path = build(VARIABLES);
    spoil(path("variables.c"));
    const { runTo, find, value } = await open(path("game.prg"));
    runTo(HERE);
    expect(find("total").type).toMatchObject({ kind: "unknown", size: 2, why });
    expect(find("balls").type.size).toBe(10);
    expect(["total", "column", "x"].map((name) => value(name))).toEqual([1000, 300, 40]);
  });

  test("a source is the same with other line ends, and in Latin-1", async () => {
    const text = VARIABLES["variables.c"];
    const mixed = Buffer.from(text.replace("\n", " /* \xe9 */\r\n"), "latin1");
    for (const [built, kept] of [
      [text, text.replaceAll("\n", "\r\n")],
      [text.replaceAll("\n", "\r\n"), text],
      [mixed, mixed],
    ]) {
      const path = build({ "variables.c": built });
      writeFileSync(path("variables.c"), kept);
      expect((await open(path("game.prg"))).find("big").type.name).toBe("long");
    }
  });

  test("a declaration that the linker's size contradicts is not used", async () => {
    const path = build(VARIABLES);
    writeFileSync(path("variables.c"), VARIABLES["variables.c"].replace("long big", "int  big"));
    const { type } = (await open(path("game.prg"))).find("big");
    expect(type).toMatchObject({
      kind: "unknown",
      size: 4,
      why: expect.stringContaining("2 bytes"),
    });
  });
});

test.skipIf(lacks("cl65"))("the library is not named after the function before it", async () => {
  const { symbols } = (await debugC(VARIABLES)).debug;
  const { address, size, bank } = symbols.routineAt(symbols.find("_main"));
  expect(symbols.describe({ address: address + size - 1, bank })).toBe(`_main+${size - 1}`);
  expect(symbols.describe({ address: address + size, bank })).toBeUndefined();
});
