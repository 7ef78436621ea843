import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { lacks } from "../../support/toolchains.ts";
import { command, SAVE_AS_A } from "../cli/command.ts";
import { newEditor, spawnedEditor } from "./editor.ts";
import { BANKS, BANKS_SOURCE, buildC, FIRST, LISTING, listing, SECOND } from "./programs.ts";

/** Saves, prints "!" on the host's console, and then never ends. */
const ENDLESS = prg(`${SAVE_AS_A}; lda #$21; sta $9fbb; sei; wai`);
const POWER_OFF = "ldx #$42; ldy #1; lda #0; jsr $fec9; wait: bra wait";

async function untilSaved(editor, at) {
  await editor.open(at("a.prg"));
  await editor.ask("configurationDone");
  await vi.waitUntil(() => editor.printed("stdout").includes("!"), 40_000);
}

describe("as a process", () => {
  test.skipIf(lacks("cl65"))("it debugs C on the X16, from launch to exit", async () => {
    const at = buildC();
    const editor = spawnedEditor();
    editor.defaultTimeout = 40_000;
    const place = { path: at("variables.c"), line: 16 };
    await editor.hitBreakpoint({ program: at("game.prg"), headless: true }, place);
    await editor.hear("stopped");
    expect(await editor.values(["Locals"])).toMatchObject({ column: "300", x: "40" });
    expect(await editor.move("stepBack")).toMatchObject({ reason: "step", line: 15 });
    await editor.move("continue");
    await editor.ask("continue");
    expect(await editor.hear("exited")).toEqual({ exitCode: 0 });
    await editor.hear("terminated");
    await editor.ask("disconnect");
    expect(await editor.exitCode).toBe(0);
    expect(editor.events("terminated")).toHaveLength(1);
  });

  test("it debugs assembly on the 2600, and writes nothing but the protocol", async () => {
    const editor = spawnedEditor();
    let written = "";
    editor.child.stdout.on("data", (data) => (written += data));
    await editor.open("banks.bin", { cwd: `${BANKS}/..` });
    await editor.breakAt(BANKS_SOURCE, FIRST, SECOND);
    expect(await editor.start()).toMatchObject({ reason: "breakpoint", line: FIRST });
    expect(await editor.move("continue")).toMatchObject({ line: SECOND });
    expect(await editor.move("reverseContinue")).toMatchObject({ line: FIRST });
    editor.child.stdin.end();
    expect(await editor.exitCode).toBe(0);
    const framed = editor.messages
      .map((message) => JSON.stringify(message))
      .map((json) => `Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
    expect(written).toBe(framed.join(""));
  });

  test("it debugs BASIC, and a signal stores what that saved", async () => {
    const path = listing(`5 SAVE "COPY"\n${LISTING}`);
    const editor = await spawnedEditor().open(path);
    await editor.breakAt(path, 9);
    expect(await editor.start()).toMatchObject({ name: "line 100", source: { path } });
    editor.child.kill("SIGTERM");
    expect(await editor.exitCode).toBe(143);
    expect(existsSync(path.replace("my game.bas", "COPY"))).toBe(true);
  });
});

test.each(["disconnect", "terminate"])("%s stores the drive before it is answered", async (how) => {
  const at = scratchFolder({ "a.prg": ENDLESS });
  const editor = newEditor();
  await untilSaved(editor, at);
  await editor.ask(how);
  expect(existsSync(at("A"))).toBe(true);
  await editor.hear("terminated");
});

test("a restart stores the drive, and starts the new build", async () => {
  const at = scratchFolder({ "a.prg": ENDLESS });
  const editor = newEditor();
  await untilSaved(editor, at);
  writeFileSync(at("a.prg"), prg(`lda #$3f; sta $9fbb; ${POWER_OFF}`));
  await editor.ask("restart");
  expect(readFileSync(at("A"))).toHaveLength(6);
  expect(await editor.hear("exited")).toEqual({ exitCode: 0 });
  expect(editor.printed("stdout")).toMatch(/\?$/);
  await expect(editor.ask("next")).rejects.toThrow("the program has ended");
});

test("a restart keeps the breakpoints, and one that fails ends the session", async () => {
  const editor = await newEditor().open(BANKS);
  const [{ id }] = await editor.breakAt(BANKS_SOURCE, { line: SECOND, hitCondition: "2" });
  await editor.start();
  const cycle = await editor.value("cycle");
  expect(await editor.move("restart")).toMatchObject({ hitBreakpointIds: [id] });
  expect(await editor.value("cycle")).toBe(cycle);
  expect(editor.events("continued")).toHaveLength(1);
  const gone = { arguments: { program: "gone.bin", headless: true } };
  await expect(editor.ask("restart", gone)).rejects.toThrow("gone.bin: no such file");
  await editor.hear("terminated");
});

test.each([
  [{}, '"program" is missing'],
  [{ program: "gone.prg" }, "gone.prg: no such file"],
  [{ program: BANKS, cwd: "gone" }, "gone: no such file"],
  [{ program: 5, seed: "1" }, '"program" must be a string; "seed" must be a whole number'],
  [{ program: BANKS, symbols: "a.sym" }, '"symbols" must be a list of strings'],
  [{ program: BANKS, symbols: ["gone.sym"] }, "gone.sym: there is no such file"],
  [{ program: BANKS, address: "801" }, '"address" must be an address'],
  [{ program: BANKS, ram: 512 }, "is for the X16"],
  [{ program: BANKS, allow: ["typo"] }, 'there is no check called "typo"'],
])("launching %j is refused, and can be tried again", async (options, message) => {
  const editor = newEditor();
  await expect(editor.open(undefined, options)).rejects.toThrow(message);
  await editor.ask("launch", { program: BANKS, headless: true, stopOnEntry: true });
  expect(await editor.start()).toMatchObject({ reason: "entry" });
});

test("a request that is unknown or too early is refused", async () => {
  const editor = newEditor();
  await expect(editor.ask("constructor")).rejects.toThrow("does not take the request");
  await expect(editor.ask("stackTrace")).rejects.toThrow("no program has been launched");
});

test("a built-in game stops at its entry, in its source", async () => {
  const editor = await newEditor().open("bigdig", { stopOnEntry: true });
  const { reason, source, line } = await editor.start();
  expect(reason).toBe("entry");
  const [{ instruction }] = (
    await editor.ask("disassemble", { memoryReference: "pc", instructionCount: 1 })
  ).instructions;
  expect(readFileSync(source.path, "utf8").split("\n")[line - 1]).toContain(
    instruction.slice(0, 3),
  );
});

test("a saved state goes on where it was, and a replay plays its input", async () => {
  const at = scratchFolder({ keys: "5 down joy1-fire\n8 up joy1-fire" });
  const saving = ["--save-state", at("s"), "--save-replay", at("r")];
  await command("run", BANKS, "--frames", 9, "--input", at("keys"), ...saving);
  const editor = await newEditor().open(at("s"), { stopOnEntry: true });
  await editor.start();
  expect(await editor.values(["Registers"])).toMatchObject({ frame: "9" });

  await editor.move("restart", {
    arguments: { program: at("r"), headless: true, stopOnEntry: true },
  });
  expect(await editor.value("[INPT4] >> 7")).toBe("$01 (1)");
  await editor.type("frame 7");
  expect(await editor.value("[INPT4] >> 7")).toBe("$00 (0)");
});

test("with noDebug nothing stops it, and BASIC's error is its exit code", async () => {
  const path = listing('10 PRINT "HELLO"\n20 PRINT 1/0\n');
  const editor = newEditor();
  await editor.breakAt(path, 1);
  await editor.open(path, { noDebug: true, stopOnEntry: true });
  expect(await editor.hear("exited")).toEqual({ exitCode: 1 });
  expect(editor.printed("stdout")).toMatch(/^HELLO\n\s*\?DIVISION BY ZERO/);
  expect(editor.events("stopped")).toEqual([]);
});

test("the console gets what is printed on the screen, and not what goes to a file", async () => {
  const lines = [
    '10 PRINT CHR$(147);"ONE"',
    '20 OPEN 1,8,1,"F":PRINT#1,"SECRET":CLOSE 1',
    '30 PRINT "TWO"',
  ];
  const path = listing(`${lines.join("\n")}\n40 END`);
  const editor = await newEditor().open(path);
  await editor.breakAt(path, 4);
  await editor.start();
  expect(editor.printed("stdout")).toBe("ONE\nTWO\n");
  await editor.move("stepBack");
  await editor.move("next");
  expect(editor.printed("stdout")).toBe("ONE\nTWO\nTWO\n");
});

test("the page's address is told once, and the editor hears of the page's buttons", async () => {
  const editor = await newEditor().open(BANKS, {
    headless: false,
    openBrowser: false,
    port: 0,
    stopOnEntry: true,
  });
  const { url } = await editor.hear("beam65.screen");
  expect(editor.printed("console")).toBe(`The screen is at ${url}\n`);
  await editor.start();
  await editor.move("restart");
  expect(editor.events("beam65.screen")).toHaveLength(1);

  const page = new WebSocket(`${url}socket`, { origin: new URL(url).origin });
  await once(page, "open");
  page.send(JSON.stringify({ type: "pause", paused: false }));
  await editor.hear("continued");
  page.send(JSON.stringify({ type: "pause", paused: true }));
  expect(await editor.stopped()).toMatchObject({ reason: "pause" });
});

test("each response comes before the events that its request causes", async () => {
  const editor = await newEditor().open(BANKS, { stopOnEntry: true });
  for (const request of ["configurationDone", "next", "stepBack", "reverseContinue"])
    await editor.move(request);
  await editor.ask("continue");
  await editor.move("pause");
  const order = editor.messages.map(({ command, event }) => command ?? `(${event})`);
  expect(order.filter((name) => name !== "stackTrace").join(" ")).toBe(
    "initialize (initialized) launch configurationDone (stopped) next (stopped) " +
      "stepBack (stopped) reverseContinue (stopped) continue pause (stopped)",
  );
});

test("a request that lacks what it needs is refused by the field's name", async () => {
  const editor = await newEditor().open(BANKS);
  const source = { path: BANKS_SOURCE };
  for (const [command, args, message] of [
    ["evaluate", {}, '"expression" must be a string'],
    ["setBreakpoints", {}, '"source" must be an object'],
    ["setBreakpoints", { source, breakpoints: [{}] }, '"line" must be a whole number'],
    ["setDataBreakpoints", { breakpoints: [{ dataId: null }] }, '"dataId" must be a string'],
    ["readMemory", { memoryReference: "0x80", count: -1 }, '"count" must be a whole number'],
  ])
    await expect(editor.ask(command, args)).rejects.toThrow(message);
  expect(editor.printed("stderr")).toBe("");
});
