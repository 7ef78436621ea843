import { describe, expect, test } from "vitest";
import { load } from "../../../../node/api/load.ts";
import { lacks } from "../../../support/toolchains.ts";
import { build, programs } from "../c/support.ts";
import { run } from "../support.ts";

async function debugC(name, flags = "") {
  const files = programs(name);
  const program = await load(build(files, `${flags} -Ln game.lbl`)("game.prg"));
  const { debug } = program;
  const lines = files[name].split("\n");
  const line = (text) => ({ file: name, line: lines.findLastIndex((l) => l.includes(text)) + 1 });
  const ask = (command) => run(debug, command).data;
  return {
    ...{ program, debug, line, ask },
    place: (text) => `${name}:${line(text).line}`,
    shown: (expression) => ask(`var ${expression}`).text ?? ask(`var ${expression}`).error,
  };
}

describe.skipIf(lacks("cl65"))("C", () => {
  test.each(["", "-O", "-Oirs"])(
    "shows every variable as its source has it, built with %j",
    async (flags) => {
      const { program, place, ask, shown } = await debugC("variables.c", flags);
      program.runTo(place("HERE"));
      const values = { total: 1000, big: 100000, delta: -5, "::x": 77, "balls[1].x": 300, x: 40 };
      Object.assign(values, { row: 2, column: 300, calls: 1, "ball->speed": -1, "(*ball).y": 40 });
      for (const [expression, value] of Object.entries(values)) {
        expect(ask(`var ${expression}`), expression).toMatchObject({ value, text: String(value) });
      }
      expect(ask("var ball").type).toBe("struct ball *");
      expect(shown("balls")).toBe("{{x = 1, y = 2, speed = 3}, {x = 300, y = 40, speed = -1}}");
      expect(ask("locals").locals.map(({ name }) => name)).toEqual([
        "row",
        "column",
        "calls",
        "x",
        "ball",
      ]);
      expect(shown("#1 x")).toBe("77");
      expect(shown("#1 row")).toBe('"row" is not in scope here');
    },
  );

  test("leaves print, brackets and @ with their meanings", async () => {
    const { program, place, ask, debug } = await debugC("variables.c");
    program.runTo(place("HERE"));
    run(debug, "set x 9");
    const address = debug.symbols.find("_total").address;
    const texts = [
      "print total",
      "print x",
      "print {total}",
      "var @x",
      "var {total}",
      "var &total",
      "var _total",
    ];
    expect(texts.map((text) => ask(text).value)).toEqual([
      address,
      9,
      1000,
      9,
      1000,
      address,
      1000,
    ]);
    expect(ask("var [row]").error).toBe('"row" is a variable; &row is its address');
    expect(ask("var [&row]").value).toBe(2);
  });

  test("hovers by the line's own scope, never as a register or the firmware's name", async () => {
    const { program, place, line, debug } = await debugC("variables.c");
    const hover = (text, on) => debug.values.explain(text, line(on), "nearest")?.split("\n")[0];
    program.runTo(place("total += draw"));
    expect(hover("row", "HERE")).toBe("row: its function is not running");
    expect(hover("x", "HERE")).toBe("x: its function is not running");
    program.runTo(place("HERE"));
    expect(hover("x", "HERE")).toBe("x = 40 ($0028)");
    expect(hover("x", "int x = 77")).toBe("x = 77 ($004D)");
    expect(hover("column", "int draw(")).toBe("column = 300 ($012C)");
    expect(hover("y", "struct ball {")).toBeUndefined();
    expect(hover("draw", "total += draw")).toMatch(/^draw is at \$/);
  });

  test("has no values until the program is loaded", async () => {
    const { ask, shown } = await debugC("variables.c");
    ask("goto start");
    expect(shown("total")).toBe("the program is not in memory");
    expect(ask("watch total").breakpoint.ranges).toMatchObject([{ length: 2 }]);
    ask("delete all");
    ask("entry");
    expect(shown("total")).toBe("1000");
  });

  test("has strings, enums, bit-fields, pointers and arrays", async () => {
    const { program, place, shown } = await debugC("shapes.c");
    program.runTo(place("LOOP"));
    const expected = {
      name: String.raw`"Ab_1\n"`,
      greeting: expect.stringMatching(/^\$\w{4} "Hello"$/),
      letter: "81 'q'",
      "letter == 'q'": "1",
      grid: "{{1, 2, 3}, {4, 5, 6}}",
      "grid[1][i + 2]": "6",
      "*(grid[0] + 1)": "2",
      "grid[2]": "the array has elements 0 to 1, not 2",
      "mask & 0xFF000000UL": "4026531840",
      "mask >> 28": "15",
      trumps: "HEARTS",
      "SPADES + LIMIT": "18",
      flags: "{alive = 1, level = 9, rest = 3}",
      "p->next->value": "-2",
      "last.next": "NULL",
      "last.next->value": "the pointer is null",
      "first.nothing": 'struct node has no field "nothing"',
      "&many[7] - many": "7",
      "(signed char)200": "-56",
      "((struct node *)&last)->value as hex": "$FFFE",
      "sizeof(many) + sizeof(struct node)": "604",
      "name as bytes": "C1 42 A4 31 0D 00 00 00",
      many: expect.stringMatching(/^\{0, 0, .*, …\}$/),
      frame: "9",
    };
    expect(Object.fromEntries(Object.keys(expected).map((text) => [text, shown(text)]))).toEqual(
      expected,
    );
  });

  test("lists what is inside a value, by expressions that find it again", async () => {
    const { program, place, debug } = await debugC("shapes.c");
    program.runTo(place("LOOP"));
    const inside = (text, most = 9) =>
      debug.values
        .members(text, "nearest", most)
        .values.map(({ expression, text }) => `${expression} = ${text}`);
    expect(inside("p->next")).toEqual(["p->next->value = -2", "p->next->next = NULL"]);
    expect(inside("*p as hex", 1)).toEqual(["(*p).value as hex = $0007"]);
    expect(inside("&frame")).toEqual(["*(&frame) = 9"]);
    expect(debug.values.members("many", "nearest", 2)).toMatchObject({
      total: 300,
      values: { length: 2 },
    });
  });

  test("changes a variable, and nothing beside it", async () => {
    const { program, place, ask, shown } = await debugC("shapes.c");
    program.runTo(place("LOOP"));
    const edits = [
      "flags.level = 15",
      'name = "Hi"',
      "letter = 'A'",
      "trumps = SPADES",
      "p = p->next",
      "mask = $FFFFFFFE",
    ];
    for (const edit of edits) expect(ask(`var ${edit}`).error, edit).toBeUndefined();
    expect(["flags", "name", "letter", "trumps", "p->value", "mask"].map(shown)).toEqual([
      ...["{alive = 1, level = 15, rest = 3}", '"Hi"', "193 'A'", "SPADES", "-2", "4294967294"],
    ]);
    expect(
      ["i = 256", "flags.level = -1", 'name = "123456789"', "first = 1", "LIMIT = 1"].map(shown),
    ).toEqual([
      "256 does not fit: that holds 0 to 255",
      "-1 does not fit: that holds 0 to 15",
      "there is room for only 8 characters",
      "struct node is changed one part at a time",
      "that is a value, not a variable",
    ]);
  });

  test("keeps the flags' names beside a local called p", async () => {
    const { program, place, ask } = await debugC("shapes.c");
    for (const code of [place("LOOP"), "sum"]) {
      program.runTo(code);
      ask("set p.c 1");
      expect(ask("var p.c").value).toBe(1);
    }
  });

  test("changes a parameter that is still in registers", async () => {
    const { program, place, ask, shown } = await debugC("shapes.c");
    program.runTo("sum");
    expect(ask("var n")).toMatchObject({ value: 3, note: "$0003; in A and X" });
    ask("var n = 4");
    program.runTo(place("END"));
    expect(shown("first.value")).toBe("10");
  });

  test("gives each call of a recursion its own locals", async () => {
    const { place, ask, shown } = await debugC("shapes.c");
    ask(`break ${place("BOTTOM")} if n == 0`);
    ask("continue");
    expect([0, 1, 2, 3].map((depth) => shown(`#${depth} n`))).toEqual(["0", "1", "2", "3"]);
    expect(ask("locals 4")).toMatchObject({
      function: "main",
      locals: [{ name: "i", value: 12 }, { name: "p" }],
    });
    expect(ask("locals 40").error).toMatch(/^the calls are numbered 0 to \d+$/);
  });

  test("shows the caller's locals from inside the library", async () => {
    const { program, ask } = await debugC("shapes.c");
    program.runTo("memset");
    expect(ask("locals")).toMatchObject({ function: "main", depth: 1 });
    program.step(3);
    expect(ask("var i").value).toBe(12);
  });

  test("takes the same expressions in conditions, logpoints, watchpoints and questions", async () => {
    const { program, place, ask, shown } = await debugC("shapes.c");
    ask(`break ${place("LOOP")} if i > 0 && many[i - 1] == 200`);
    ask(`break ${place("LOOP")} if i == 1 log \${i} \${*p} \${name} \${last.value as hex}`);
    expect(ask("continue").log).toEqual([
      expect.stringMatching(/^1 \{value = 7, next = \$\w{4}\} "Ab_1\\n" \$FFFE$/),
    ]);
    expect(shown("i")).toBe("3");
    ask("delete all");
    expect(ask("who many[i - 1]").write).toMatchObject({
      address: ask("var &many[2]").value,
      value: 200,
    });

    // A local's watchpoint keeps to its bytes, even when it is changed from another function.
    const { at } = ask("watch p->value").breakpoint;
    expect(ask("continue").reason).toBe("breakpoint");
    expect(at).toMatch(/^\*\(int\*\)\$\w{4}$/);
    expect(ask("watch first.value").breakpoint.at).toBe("first.value");
    expect(program.word("last.value")).toBe(0xfffe);
  });

  test("stops, and says why, at a condition that cannot be worked out", async () => {
    const { place, ask, debug } = await debugC("shapes.c");
    expect(ask(`break ${place("END")} if n == 0`).error).toBe('"n" is not in scope here');
    ask(`break ${place("END")} if last.next->value == 1`);
    expect(run(debug, "continue").text).toMatch(/^Breakpoint 1.*the pointer is null/);
  });
});
