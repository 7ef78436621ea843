import { expect, test } from "vitest";
import { load } from "../../../node/api/index.ts";
import { armDelay } from "../../support/harmony.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { armProgram } from "../../web/debugger/support.ts";
import { command } from "../cli/command.ts";

const SOURCE = "main: jsr work | jmp main | work: ldx #$ff | stx CALL | lda #7 | rts";
const WORK = "$F106";
const file = (arm) => scratchFolder({ "a.bin": armProgram("CDFJ", SOURCE, arm).image })("a.bin");

test("the command and the API both say what a wild ARM did", async () => {
  const path = file("ldr r0, =0x12345678; str r0, [r0]; .pool");
  const fault = "the cartridge's ARM wrote to $12345678, where there is nothing, at $0000080A";
  const result = await command("run", path, "--frames", 5, "--json");
  expect([result.code, result.json().fault]).toEqual([1, fault]);
  expect(result.err).toContain(`the CPU stopped at $F108: ${fault}`);

  const program = await load(path);
  expect(() => program.runFrames(5)).toThrow(`the CPU stopped in 5 frames, at $F108: ${fault}`);
  program.stepBack();
  expect([program.registers.pc, program.machine.crashed]).toEqual([0xf108, false]);
});

test("a runaway stack is named as the cause", async () => {
  const program = await load(file("deeper: push {r0-r7}; b deeper"));
  expect(() => program.runFrames(5)).toThrow(/at \$00000808; its stack had overflowed$/);
});

test("a routine that is called from within a call of the ARM takes only its own time", async () => {
  const program = await load(file(`${armDelay(700_000)} bx lr; .pool`));
  const first = program.call(WORK);
  program.runFrames(1);
  expect(program.debug.inspect.status().arm).toBeDefined();
  const second = program.call(WORK);
  expect(second.a).toBe(7);
  expect(Math.abs(second.cycles - first.cycles)).toBeLessThanOrEqual(2);
});
