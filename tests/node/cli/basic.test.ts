import { describe, expect, test } from "vitest";
import { load } from "../../../node/api/index.ts";
import { BOTH_ROMS } from "../../support/basic.ts";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { command } from "./command.ts";

const DIVIDES = '10 INPUT "BY";N\n20 PRINT "GIVES";12/N\n';

test("run ends when BASIC is back at READY, with 1 after an error", async () => {
  const at = scratchFolder({ "a.bas": DIVIDES, four: "90 type 4\\n", zero: "90 type 0\\n" });
  expect(await command("run", at("a.bas"), "--echo", "--input", at("four"))).toMatchObject({
    code: 0,
    out: expect.stringContaining("GIVES 3"),
  });
  expect(await command("run", at("a.bas"), "--input", at("zero"))).toMatchObject({
    code: 1,
    err: expect.stringMatching(/a\.bas: \?DIVISION BY ZERO ERROR IN 20\n$/),
  });
});

test("a program that reads a file in silence is not taken to be at READY", async () => {
  const basic = '10 OPEN 1,8,2,"D":FOR I=1 TO 3000:BINPUT#1,A$,1:NEXT:CLOSE 1:PRINT "READ"';
  const at = scratchFolder({ "a.bas": basic, D: "X".repeat(3000) });
  expect((await load(at("a.bas"))).runUntilReady()).toBe("READ\n");
});

test("a line that cannot be stored is named, and fails a run that has no --frames", async () => {
  const at = scratchFolder({ "a.bas": "10 POKE 1024,7\n70000 END\n" });
  const err = expect.stringContaining("a.bas: line 2 (BASIC line 70000) is left out");
  expect(await command("run", at("a.bas"))).toMatchObject({ code: 1, err });
  expect(await command("run", at("a.bas"), "--frames", "30", "--peek", "400")).toMatchObject({
    code: 0,
    out: "0400: 07\n",
    err,
  });
});

describe.each(BOTH_ROMS)("on %s", (_name, rom) => {
  function run(basic) {
    const at = scratchFolder({ "a.bas": basic, D: "X", ...(rom && { rom }) });
    return command("run", at("a.bas"), ...(rom ? ["--rom", at("rom")] : []));
  }

  test.each([DIVIDES, "10 LINPUT A$"])(
    "a run ends at an INPUT with no answer (%#)",
    async (basic) => {
      expect(await run(basic)).toMatchObject({
        code: 1,
        err: expect.stringContaining("waiting for a line to be typed; give that with --input"),
      });
    },
  );

  test("a pause after reading a file is not taken for one", async () => {
    const basic = '10 OPEN 1,8,2,"D":BINPUT#1,A$,1:SLEEP 100:FOR I=1 TO 20000:NEXT';
    expect(await run(basic)).toMatchObject({ code: 0 });
  });
});

test("runUntilReady gives the output, or throws the error", async () => {
  const program = await load(scratchFolder({ "a.bas": DIVIDES })("a.bas"), { frameLimit: 100 });
  expect(() => program.runUntilReady()).toThrow("waiting for a line to be typed");
  program.type("4\n");
  expect(program.runUntilReady()).toBe("BY? \nGIVES 3 \n");
  program.type("RUN\n0\n");
  expect(() => program.runUntilReady()).toThrow("a.bas: ?DIVISION BY ZERO ERROR IN 20");
  program.type("PRINT N+1\n");
  expect(program.runUntilReady()).toBe(" 1 \n");
  program.type("10 GOTO 10\nRUN\n");
  expect(() => program.runUntilReady()).toThrow("the frame limit ran out before BASIC came back");
});

test.each([[[]], [["--echo"]], [["--echo=raw"]]])(
  "the firmware's last message is whole with %j",
  async (flags) => {
    const at = scratchFolder({ "a.prg": prg("jsr $fecc") });
    const { out, err } = await command("run", at("a.prg"), ...flags);
    expect(err).toMatch(
      /after: This program needs the machine language monitor.* --rom rom\.bin\.\n$/,
    );
    expect(out.match(/This program needs/g)).toHaveLength(1);
  },
);
