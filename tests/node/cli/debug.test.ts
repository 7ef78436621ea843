import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { debugMachine } from "../../../node/cli/debug.ts";
import { bootVcs, bootX16 } from "../../support/machines.ts";
import { prg } from "../../support/program.ts";
import { fixture, FIXTURES } from "../../web/debugger/support.ts";

const boot = () => bootVcs(fixture("banks.bin"), { scheme: "F8" });

async function runScript(script: string | Uint8Array, options = {}, start = boot) {
  const output = new PassThrough({ encoding: "utf8" });
  const terminal = { input: Readable.from([script]), output };
  const code = await debugMachine(await start(), `${FIXTURES}banks.bin`, options, terminal);
  const lines = (output.read() ?? "").trimEnd().split("\n");
  return { code, lines, replies: () => lines.map((line) => JSON.parse(line)) };
}

test("with --json, each command prints one line, and the frames are those of a plain run", async () => {
  const script = "frame 3\r\nregs\n\n# a comment\nstep 100\nback 100\nregs";
  const { code, replies } = await runScript(script, { json: true });
  const plain = await boot();
  plain.runFrames(3);
  expect(code).toBe(0);
  expect(replies().map(({ command }) => command)).toEqual([
    "frame",
    "regs",
    "step",
    "back",
    "regs",
  ]);
  for (const i of [1, 4]) {
    expect(replies()[i]).toMatchObject({ registers: plain.registers, cycles: plain.cycles });
  }
});

test("symbols load from beside the program, and nothing runs after quit", async () => {
  const { lines } = await runScript("until Second\nquit\nregs\n");
  expect(lines).toHaveLength(3);
  expect(lines[1]).toMatch(/^1:\$F003 Second \(banks\.asm:42\): lda count$/);
});

test("a script goes on after a mistake or a limit, and its exit code tells", async () => {
  const mistaken = await runScript("stpe\nstep x\nprint 1", { json: true });
  expect(mistaken.code).toBe(2);
  expect(mistaken.replies().map(({ error }) => error !== undefined)).toEqual([true, true, false]);
  expect((await runScript("continue", { limit: 2 })).code).toBe(1);
  await expect(runScript("", { symbols: ["none.dbg"] })).rejects.toThrow(
    "none.dbg: there is no such file",
  );
});

test("scripted input comes at its frame, and is part of history", async () => {
  const folder = mkdtempSync(join(tmpdir(), "beam65-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const input = join(folder, "input.txt");
  writeFileSync(input, "2 down joy1-left\n");
  const script = ["frame 4", "goto frame 1", "frame 1"].flatMap((line) => [line, "print [SWCHA]"]);
  const { replies } = await runScript(script.join("\n"), { json: true, input });
  expect(replies().flatMap(({ value }) => value ?? [])).toEqual([0xbf, 0xff, 0xbf]);
});

test("the program's output shows once, however history is replayed, and never among JSON", async () => {
  const start = () => bootX16({ program: prg("lda #$7e; sta $9fbb; nop; nop; stp") });
  const script = "continue\nback 1\nback 1";
  expect((await runScript(script, {}, start)).lines.join().match(/~/g)).toHaveLength(1);
  expect((await runScript(script, { json: true }, start)).replies()).toHaveLength(3);
});

test("a script saved as UTF-16 gives the same replies", async () => {
  const script = "\ufeff# “a” comment\r\nstep 2\r\nregs\r\n";
  const { code, lines } = await runScript(Buffer.from(script, "utf16le"));
  expect([code, lines]).toEqual([0, (await runScript("step 2\nregs\n")).lines]);
});

test("text to type that is not UTF-8 is refused, and a comment is not", async () => {
  const script = Buffer.from("# café\ntype £5\n", "latin1");
  const { code, lines } = await runScript(script);
  expect([code, lines]).toEqual([2, [expect.stringContaining("save the script as UTF-8")]]);
});
