import { createHash } from "node:crypto";
import { cpSync, readFileSync, renameSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { finish, load } from "../../../node/api/index.ts";
import { ContentCache } from "../../../web/emulator/content-cache.ts";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { lacks } from "../../support/toolchains.ts";
import { cartridge, frameLoop } from "../../support/vcs.ts";
import { build } from "../../web/debugger/c/support.ts";

const hash = (data) => createHash("sha1").update(data.slice()).digest("hex");

/** All that a user can see, straight after `load` and for a few frames. */
function portraitOf(program) {
  const { machine, debug } = program;
  const instants = Array.from({ length: 4 }, () => {
    const { memory, host } = machine.snapshot();
    const output = [machine.frame().pixels, machine.takeAudio()].map(hash);
    const instant = { memory: hash(memory), host, output, location: program.location };
    program.runFrames(1);
    return instant;
  });
  return { instants, symbols: hash(JSON.stringify(debug.symbols.all)), faults: program.checks() };
}

/** Neither its size nor its date gives the change away. */
function rewrite(path: string, content) {
  const { size, atime, mtime } = statSync(path);
  writeFileSync(path, content);
  utimesSync(path, atime, mtime);
  expect(statSync(path).size).toBe(size);
}

function freeze(value, seen = new Set()) {
  if (typeof value !== "object" || !value || ArrayBuffer.isView(value) || seen.has(value)) return;
  seen.add(Object.freeze(value));
  for (const part of Object.values(value)) freeze(part, seen);
}

test.each([
  ["solitaire", "SOLITAIRE.PRG"],
  ["bigdig", "bigdig.a26"],
])("%s is the same when it is loaded again, with nothing worked out twice", async (game, file) => {
  // No other test has loaded it by this name.
  const at = scratchFolder();
  cpSync(`roms/${game}`, at(), { recursive: true });
  renameSync(at(file), at(`new-${file}`));
  const open = () => load(at(`new-${file}`), { symbols: [at(file.replace(/\w+$/, "dbg"))] });
  const additions = vi.spyOn(ContentCache.prototype, "set");
  onTestFinished(() => additions.mockRestore());
  const first = await open();
  expect(additions).toHaveBeenCalled();
  additions.mockClear();
  const second = await open();
  expect(additions).not.toHaveBeenCalled();
  expect(portraitOf(second)).toEqual(portraitOf(first));
  const [one, other] = [first, second].map(({ debug }) => debug.symbols);
  for (const { name } of [one.all[0], one.all.at(-1)])
    expect(other.lookUp(name).symbols[0]).toBe(one.lookUp(name).symbols[0]);
});

test("a rebuilt program and its symbols are seen, and leave one that is loaded alone", async () => {
  const at = scratchFolder({
    "a.prg": prg("idle: bra idle; inx; rts; dex; rts"),
    "a.lbl": "al 00080F .move\n",
  });
  const programs = [await load(at("a.prg"))];
  rewrite(at("a.lbl"), "al 000811 .move\n");
  programs.push(await load(at("a.prg")));
  rewrite(at("a.prg"), prg("idle: bra idle; inx; rts; tax; rts"));
  programs.push(await load(at("a.prg")));
  expect(programs.map((program) => program.call("move", { a: 9, x: 5 }).x)).toEqual([6, 4, 9]);
});

test("the firmware's names go with the ROM", async () => {
  const firmware = readFileSync("roms/firmware/firmware.bin");
  firmware[0x7fff] ^= 1;
  const at = scratchFolder({ "a.prg": prg("idle: bra idle"), "rom/other.bin": firmware });
  const hasSources = async (options?) =>
    (await load(at("a.prg"), options)).debug.symbols.files.length > 0;
  const found = [
    await hasSources(),
    await hasSources({ rom: at("rom/other.bin") }),
    await hasSources(),
  ];
  expect(found).toEqual([true, false, true]);
});

test("a cartridge is tried out afresh once its bytes or its options differ", async () => {
  const path = scratchFolder({ "a.a26": cartridge(frameLoop(262)) })("a.a26");
  const wiringOf = async (options?) => (await load(path, options)).machine.board.wiring;
  const plain = { scheme: "4K", tv: "ntsc", controllers: ["joystick", "joystick"] };
  for (const wiring of [await wiringOf(), await wiringOf()]) {
    expect(wiring).toMatchObject(plain);
    wiring.controllers[0] = "keypad";
  }
  expect(await wiringOf({ seed: 1 })).toMatchObject(plain);
  expect(await wiringOf({ tv: "secam" })).toMatchObject({ tv: "secam" });
  expect((await wiringOf({ left: "driving" })).controllers[0]).toBe("driving");
  rewrite(path, cartridge(frameLoop(312)));
  expect(await wiringOf()).toMatchObject({ tv: "pal" });
});

test("one symbol file is placed by each cartridge's own banks", async () => {
  const image = readFileSync("roms/bigdig/bigdig.a26");
  const path = scratchFolder({ "a.a26": Buffer.concat([image, image]) })("a.a26");
  const lastBankIn = async (scheme) => {
    const { debug } = await load(path, { scheme, symbols: ["roms/bigdig/bigdig.dbg"] });
    return Math.max(...debug.symbols.all.map(({ bank }) => bank));
  };
  expect([await lastBankIn("F8"), await lastBankIn("E0")]).toEqual([0, 3]);
});

test("what one program's symbols hand out is its own to change", async () => {
  const itemsOf = async () => {
    const { debug, location } = await load("solitaire");
    const { symbols } = debug;
    const code = symbols.codeAt(location.source);
    const text = symbols.source(code.file);
    return [
      symbols.all[0],
      symbols.find("CHROUT"),
      symbols.routineAt(location),
      code.starts[0],
      text,
    ];
  };
  const items = await itemsOf();
  const before = structuredClone(items);
  for (const item of items) Object.assign(item, { address: 1, 0: "changed" });
  expect(await itemsOf()).toEqual(before);
});

test("symbols that a test has made are taken as they stand at each `add`", async () => {
  const symbols = [{ name: "overlay", kind: "label", aliases: [], address: 0 }];
  const file = { path: "overlay", symbols, routines: [], lines: [], sources: {} };
  const path = scratchFolder({ "a.prg": prg("idle: bra idle") })("a.prg");
  for (const address of [0x4000, 0x6000]) {
    symbols[0].address = address;
    const program = await load(path);
    program.debug.symbols.add(file);
    expect(program.debug.symbols.find("overlay").address).toBe(address);
  }
});

describe.skipIf(lacks("cl65"))("a C program that is loaded again", () => {
  const SOURCE = `struct { int x; } ball = { -2 };
    int twice(int n) {
      int sum = n + n;
      return sum;
    }
    int main(void) { return twice(ball.x); }`;

  test("has the types that its source now gives", async () => {
    const at = build({ "game.c": SOURCE });
    expect((await load(at("game.prg"))).variable("ball.x").value).toBe(-2);
    rewrite(at("game.c"), SOURCE.replace("int x", "int y"));
    expect((await load(at("game.prg"))).variable("ball.y").value).toBe(-2);
  });

  test("shares symbols that no use of it changes", async () => {
    const path = build({ "game.c": SOURCE })("game.prg");
    const game = await load(path, { check: true, coverage: true });
    freeze(game.debug.symbols.loaded.filter(({ system }) => !system));
    expect(game.callFunction("twice", 4).value).toBe(8);
    game.runTo("_twice");
    game.stepOverLine();
    expect(game.debug.values.locals().variables.map(({ name }) => name)).toEqual(["n", "sum"]);
    expect(finish(game.debug.profile(1)).routines.length).toBeGreaterThan(0);
    expect(game.coverage.report().lines.hit).toBeGreaterThan(0);
    expect(game.checks()).toEqual([]);
  });
});
