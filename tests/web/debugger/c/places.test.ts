import { describe, expect, test } from "vitest";
import { lacks } from "../../../support/toolchains.ts";
import { debugC, programs } from "./support.ts";

const VARIABLES = programs("variables.c");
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
});
