import { readFileSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { InputError, load } from "../../../node/api/index.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { buildIn, lacks } from "../../support/toolchains.ts";
import { build } from "../../web/debugger/c/support.ts";

const FUNCTIONS = readFileSync(new URL("programs/functions.c", import.meta.url), "utf8");
const TWICE = ".export _twice\n_twice: asl\n pha\n txa\n rol\n tax\n pla\n rts\n";
const HALF = ".export _half\n_half: lsr\n rts\n";
const C_STACK_POINTER = 0x22;
const RESULT = 5 + (Math.floor((300000 * 1001) / 7) + 7) * 2;

function buildFunctions(flags = "") {
  return build({ "game.c": FUNCTIONS, "twice.s": TWICE, "half.s": HALF }, flags);
}

async function open(path) {
  const game = await load(path);
  return [game, (name, ...args) => game.callFunction(name, ...args).value] as const;
}

const openFunctions = (flags = "") => open(buildFunctions(flags)("game.prg"));

describe.skipIf(lacks("cl65"))("calling C", () => {
  test.each(["", "-Oirs", "-O -Cl"])(
    "arguments and results have their types with %j",
    async (flags) => {
      const [game, call] = await openFunctions(flags);
      expect(call("square", -12)).toBe(144);
      expect(call("negate", 100)).toBe(-100);
      expect(call("scale", 200, -1, 20_000_000)).toBe(3_999_999_999);
      expect(call("stacked", 1, -100_000, 7)).toBe(-100_008);
      expect(call("old", 3, 0x50000)).toBe(8);
      expect(call("quick", 1000, 1)).toBe(999);
      expect(call("twice", -300)).toBe(-600);
      expect(call("total", 3, 5n, -2, 1000)).toBe(1003);
      expect(call("swap", { x: -1, y: 2 })).toEqual({ x: 2, y: 255 });
      expect(game.callFunction("swap", { y: 2 }).text).toMatch(/^\{x = 2, y = 0\}$/);
      expect(game.callFunction("after", "HEARTS")).toMatchObject({
        value: 6,
        text: expect.stringContaining("SPADES"),
        type: "enum suit",
      });
      expect(game.callFunction("next", "a").text).toContain("'b'");
      expect(game.callFunction("set", 9)).toEqual({
        text: "",
        type: "void",
        cycles: expect.any(Number),
      });
      expect(game.variable("counter").value).toBe(9);
    },
  );

  test("a pointer is a number, a name, or data that is placed for the call", async () => {
    const [game, call] = await openFunctions();
    expect(call("sum", "table", 3)).toBe(7);
    expect(call("sum", "&table[1]", 2)).toBe(6);
    expect(call("sum", game.evaluate("_table"), 1)).toBe(1);
    expect(call("sum", Uint8Array.of(200, 100), 2)).toBe(300);
    expect(call("apply", "square", 9)).toBe(81);
    expect(game.callFunction("tail", "Hi There").string).toBe("i There");
    call("hit", "ball");
    expect(game.variable("ball.x").value).toBe(6);

    const [list, ball] = [[1, -300], { x: 0, kind: 5, lives: 3, name: "Ada" }];
    call("negate_all", list, 2);
    call("hit", ball);
    expect(list).toEqual([-1, 300]);
    expect(ball).toMatchObject({ x: -1, kind: 5, lives: 2 });
  });

  test("the library's functions are known, or take a prototype", async () => {
    const [game, call] = await openFunctions();
    expect(call("strlen", "four")).toBe(4);
    expect(call("labs", -70_000)).toBe(70_000);
    // The heap is set up by a constructor.
    expect(call("malloc", 10)).toBeGreaterThan(game.evaluate("_result"));
    const buffer = new Uint8Array(12);
    expect(call("sprintf", buffer, "%d %s %ld", -1, "2", 70_000)).toBe(10);
    expect(Buffer.from(buffer).toString()).toBe("-1 2 70000\0\0");
    expect(() => call("half", 8)).toThrow(/no prototype of half: give that in place/);
    expect(call("unsigned char half(unsigned char)", 8)).toBe(4);
    expect(call("int atoi(const char* digits);", "-12")).toBe(-12);
    expect(() => call("qsort")).toThrow(/no C function "qsort": it is declared, but/);
  });

  test("--all-cdecl is told from the code", async () => {
    const files = {
      "game.c":
        "int less(int a, char b); int minus(int a, int b) { return a - b; } void main(void) { less(1, 2); }",
      "less.s":
        ".export _less\n.import popa, popax\n.importzp tmp1\n_less: jsr popa\n sta tmp1\n jsr popax\n sec\n sbc tmp1\n rts\n",
    };
    const [, call] = await open(build(files, "-O --all-cdecl")("game.prg"));
    expect([call("minus", 3, 1000), call("less", 9, 4)]).toEqual([-997, 5]);
    expect(() => call("int __fastcall__ less(int, char)", 9, 4)).toThrow(
      /does not match its prototype/,
    );
  });

  test("a wrong call says why, and changes nothing", async () => {
    const [game, call] = await openFunctions();
    game.runTo("_main");
    const { cycles } = game.machine;
    const memory = game.read(0, 0x9f00);
    for (const [args, message] of [
      [["square"], "square(int) takes 1 argument, but was given 0"],
      [["total"], "total(char, ...) takes at least 1 argument"],
      [["bump", 1], "bump(void) takes 0 arguments, but was given 1"],
      [
        ["negate", 128],
        "argument n: 128 does not fit: signed char holds whole numbers from -128 to 127",
      ],
      [["scale", -1, 0, 0], "argument by: -1 does not fit"],
      [["square", 1.5], "1.5 does not fit"],
      [["square", undefined], "int cannot be given undefined"],
      [["square", [1]], "int cannot be given this Array"],
      [["sum", [1, 256], 2], "element 1: 256 does not fit"],
      [["sum", new Uint8Array(40_000), 2], "C's stack has no room"],
      [["hit", { kind: 8 }], "kind: 8 does not fit"],
      [["hit", { z: 1 }], 'struct ball has no field "z"'],
      [["tail", "é"], 'PETSCII has no "é"'],
      [["lopsided", {}], "cc65 does not pass its struct ball rightly"],
      [["cube", 1], 'no C function "cube"'],
      [["_square", 1], "in C its name has no underscore"],
      [["counter"], "counter is a variable"],
    ]) {
      expect(() => call(...args)).toThrow(InputError);
      expect(() => call(...args)).toThrow(message);
    }
    expect(game.machine.cycles).toBe(cycles);
    expect(game.read(0, 0x9f00)).toEqual(memory);
  });

  test("a call between any two instructions is harmless", async () => {
    const [game, call] = await openFunctions();
    game.runTo("_main");
    // Pushes then cross a page, which takes the pointer two instructions.
    game.write(C_STACK_POINTER, [3]);
    const callers = game.word(C_STACK_POINTER);
    game.write(callers, Array(240).fill(0xaa));
    for (let steps = 0; steps < 80; steps++) {
      game.step();
      const before = game.registers;
      expect(call("churn", 7)).toBe(3010);
      expect(game.registers).toEqual(before);
    }
    expect(new Set(game.read(callers, 240))).toEqual(new Set([0xaa]));
    game.runTo("_tail");
    expect(game.variable("result").value).toBe(RESULT);
  });

  test("so is one into a function that is running, whose locals -Cl has made static", async () => {
    const [game, call] = await openFunctions("-O -Cl");
    const line = FUNCTIONS.split("\n").findIndex((text) => text.includes("return deep")) + 1;
    game.runTo(`game.c:${line}`);
    expect(call("churn", 7)).toBe(3010);
    game.runTo("_tail");
    expect(game.variable("result").value).toBe(RESULT);
  });

  test("straight after load, the start-up code runs, and what the test wrote is kept", async () => {
    const [game, call] = await openFunctions();
    const start = game.machine.cycles;
    expect(game.registers.pc).toBe(0x80d);
    expect(game.call("_square", { a: 20, x: 0 })).toMatchObject({ a: 400 & 0xff, x: 1 });
    expect([call("bump"), call("bump")]).toEqual([41, 42]);

    game.debug.seek(start);
    game.setVariable("counter", 1000);
    game.setVariable("seeded", 1);
    game.write("result", [0xdb, 0xdb, 0xdb, 0xdb]);
    expect(call("bump")).toBe(1002);
    game.runTo("_main");
    game.runFrames(5);
    expect(game.variable("result").value).toBe(RESULT);
    expect(call("bump")).toBe(1003);
  });

  test("so it does with only a list of labels, and in a state saved before it", async () => {
    const at = buildFunctions("-Ln game.lbl");
    (await load(at("game.prg"))).saveState(at("start.state"), { omitUnread: true });
    const resumed = await load(at("start.state"), { symbols: [at("game.dbg")] });
    expect(resumed.callFunction("bump").value).toBe(41);

    rmSync(at("game.dbg"));
    const game = await load(at("game.prg"));
    game.write("_counter", [2, 0]);
    expect(game.call("_bump").a).toBe(43);
    expect(() => game.callFunction("bump")).toThrow(/has no C in its symbols/);
  });

  describe("call, straight after load,", () => {
    const ROUTINES = `.importzp tmp1
      .import popa, pusha
      .bss
      count: .res 2
      .rodata
      digits: .byte 5, 6, 7
      table: .word bump - 1
      .code
      digit: tax
        lda digits,x
        sta tmp1
        jsr double
        sta $400
        rts
      double: asl tmp1
        lda tmp1
        rts
      bump: inc count
        lda count
        rts
      branching: tax
        bne bump
        rts
      indexed: lda count - 1,x
        rts
      pointing: ldx #<count
        stx tmp1
        ldx #>count
        stx tmp1 + 1
        lda (tmp1)
        rts
      dispatching: lda table + 1
        pha
        lda table
        pha
        rts
      popping: jsr pusha
        jmp popa\n`;
    const SOURCE = "int base; int plus(int n) { return base + n; } void main(void) { for (;;); }";
    const loadGame = (options?) =>
      load(build({ "game.c": SOURCE, "r.s": ROUTINES })("game.prg"), options);

    test("leaves the program where it stands if the routine needs nothing of C's", async () => {
      const game = await loadGame();
      const before = game.registers;
      expect(game.call("digit", { a: 2 }).a).toBe(14);
      expect(game.registers).toEqual(before);
    });

    test("starts C for any other, whatever the breakpoints and the frame limit", async () => {
      const game = await loadGame({ frameLimit: 2 });
      const { cycles } = game.machine;
      game.debug.breakpoints.add({ on: "write", at: "_base" });
      const results = {
        bump: 1,
        branching: 1,
        indexed: 0,
        pointing: 0,
        dispatching: 1,
        popping: 9,
      };
      for (const [routine, result] of Object.entries(results)) {
        game.debug.seek(cycles);
        game.debug.timeline.forgetFuture();
        expect([routine, game.call(routine, { a: 9, x: 1 }).a]).toEqual([routine, result]);
        game.step();
        expect(game.location.label).toBe("_main");
      }
      expect(game.debug.breakpoints.list()).toMatchObject([{ enabled: true }]);
      expect(game.debug.frameLimit).toBe(2);
    });

    test("does not for a test that sets up C's stack itself", async () => {
      const game = await loadGame();
      const before = game.registers;
      game.write(C_STACK_POINTER, [0x00, 0x90]);
      game.write("_base", [30, 0]);
      expect(game.call("_plus", { a: 4, x: 0 }).a).toBe(34);
      expect(game.registers).toEqual(before);
    });
  });

  test("statics of one name are told apart by their files", async () => {
    const file = (name, n) =>
      `static int id(void) { return ${n}; } int ${name}(void) { return id(); }`;
    const [, call] = await open(build({ "a.c": file("main", 1), "b.c": file("b", 2) })("game.prg"));
    expect([call("a::id"), call("b::id")]).toEqual([1, 2]);
    expect(() => call("id")).toThrow('"id" could be a::id or b::id');
  });

  test("a function in banked RAM is called once it has been loaded", async () => {
    const source = `void main(void) { for (;;); }
      #pragma code-name("BANKRAM02")
      int third(int n) { return n / 3; }`;
    const at = build({ "game.c": source }, "-C cx16-bank.cfg");
    const [game, call] = await open(at("game.prg"));
    expect(() => call("third", 9)).toThrow(/third is not at .*A000 now/);
    game.write("2:$A000", readFileSync(at("game.prg.02")).subarray(2));
    const bank = game.byte("RAM_BANK");
    expect(call("third", 999)).toBe(333);
    expect(game.byte("RAM_BANK")).toBe(bank);
  });

  test("C on the 2600 is called straight after load", async () => {
    const at = scratchFolder({
      "a.c":
        "int base = 30, more; int add(char a, int b) { return base + more + a + b; } void main(void) { for (;;); }",
    });
    buildIn(at(), "cl65 -t atari2600 -g -O -Wl --dbgfile,a.dbg -o a.a26 a.c");
    const [game, call] = await open(at("a.a26"));
    game.setVariable("more", 400);
    expect(call("add", 2, 1000)).toBe(1432);
    game.runFrames(2);
    expect(call("add", 0, 0)).toBe(430);
  });
});
