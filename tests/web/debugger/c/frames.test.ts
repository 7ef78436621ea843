import { describe, expect, test } from "vitest";
import { finish } from "../../../../web/debugger/index.ts";
import { lacks } from "../../../support/toolchains.ts";
import { debugC, programs } from "./support.ts";

const FILES = programs("frames.c", "other.c", "twice.s");
const NUMBERED = /\b[a-z]+_(\d+)\b/g;
/** The reasons for which a variable truly has no value. */
const BETWEEN_LIVES = /not been set up|taken off the stack|being moved|put this register/;

/** Outside C, where most of the time goes on the library's loops, only every so many steps are looked at. */
const LIBRARY_STRIDE = 23;

/** Reads each numbered variable of each frame as the program is stepped to `last`. */
function survey({ debug, language, read }, last: string) {
  const { names, machine } = debug;
  const end = names.codeAddress(last).address;
  const tally = { right: 0, lost: 0, wrong: new Set(), seen: new Set() };
  for (let steps = 0; machine.cpu.pc !== end; steps++, finish(debug.step())) {
    if (!language.functionAt(names.here) && steps % LIBRARY_STRIDE !== 0) continue;
    [names.here, ...debug.inspect.callStack()].forEach((code, depth) => {
      for (const variable of language.locals(code)) {
        const [[, number] = []] = variable.name.matchAll(NUMBERED);
        if (number === undefined) continue;
        const value = read(variable, depth);
        if (value === Number(number)) {
          tally.right++;
          tally.seen.add(variable.name);
        } else if (typeof value === "number") {
          tally.wrong.add(`${variable.name} is ${value} at ${names.point(names.here).label}`);
        } else if (!BETWEEN_LIVES.test(value)) {
          tally.lost++;
        }
      }
    });
  }
  return tally;
}

describe.skipIf(lacks("cl65"))("a C program's frames", () => {
  test.each(["", "-O", "-Oirs", "-Cl", "-Or"])(
    "give each variable its own value or none, at every instruction, with '%s'",
    async (flags) => {
      const program = await debugC(FILES, flags);
      program.runTo("_main");
      const { right, lost, wrong, seen } = survey(program, "_finish");
      expect([...wrong]).toEqual([]);
      expect(lost).toBeLessThan(right / 100);
      const all = [...Object.values(FILES).join().matchAll(NUMBERED)].map(([name]) => name);
      expect([...new Set(all)].filter((name) => !seen.has(name))).toEqual(["shared_11"]);
    },
    60_000,
  );
});
