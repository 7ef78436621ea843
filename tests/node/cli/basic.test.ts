import { expect, test } from "vitest";
import { load } from "../../../node/api/index.ts";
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

test("a listing with a line that cannot be stored is refused", async () => {
  const at = scratchFolder({ "a.bas": "10 END\n70000 END\n" });
  expect(await command("run", at("a.bas"))).toMatchObject({
    code: 2,
    err: expect.stringContaining("a.bas: line 2 (BASIC line 70000) cannot be stored"),
  });
});

test("runUntilReady gives the output, or throws the error", async () => {
  const program = await load(scratchFolder({ "a.bas": DIVIDES })("a.bas"), { frameLimit: 100 });
  expect(() => program.runUntilReady()).toThrow("the frame limit ran out before BASIC came back");
  program.type("4\n");
  expect(program.runUntilReady()).toBe("BY? \nGIVES 3 \n");
  program.type("RUN\n0\n");
  expect(() => program.runUntilReady()).toThrow("a.bas: ?DIVISION BY ZERO ERROR IN 20");
  program.type("PRINT N+1\n");
  expect(program.runUntilReady()).toBe(" 1 \n");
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
