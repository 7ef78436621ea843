import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { load } from "../../../node/api/index.ts";
import { openMachine } from "../../../node/common/open-machine.ts";
import { flashCounter, saveKeyCounter } from "../../support/save-key.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { cartridge, frameLoop } from "../../support/vcs.ts";
import { command } from "./command.ts";

const GAME = saveKeyCounter();
const PLUGGED = ["--right", "savekey"];

function saveKeyWith(count: number) {
  return new Uint8Array(0x8000).fill(0xff).with(0x3000, count);
}

async function run(program, ...args) {
  const result = await command("run", program, "--frames", 12, "--peek", "80", "--json", ...args);
  return { ...result, count: result.out && result.json().peek[0][0] };
}

const isSame = (path, data) => readFileSync(path).equals(data);

/** Reads the copy that a message ends with, which lasts for one test. */
function copyIn(message: string) {
  const path = /left it is (.*)/.exec(message)[1];
  onTestFinished(() => rmSync(dirname(path), { recursive: true, force: true }));
  return readFileSync(path);
}

describe("the file beside the cartridge", () => {
  test("is made by the first run, and read by the next", async () => {
    const at = scratchFolder({ "game.a26": GAME });
    const made = `beam65: ${at("game.a26.savekey")}: made, to keep the SaveKey\n`;
    expect(await run(at("game.a26"), ...PLUGGED)).toMatchObject({ code: 0, count: 0, err: made });
    expect(await run(at("game.a26"), ...PLUGGED)).toMatchObject({ count: 1, err: "" });
    expect(isSame(at("game.a26.savekey"), saveKeyWith(1))).toBe(true);
    expect(readdirSync(at())).toEqual(["game.a26", "game.a26.savekey"]);
  });

  test("is not taken for a second program", async () => {
    const key = saveKeyWith(4);
    const at = scratchFolder({ "a.bin": GAME, "a.bin.savekey": key, "savekey_eeprom.dat": key });
    expect(await run(at(), ...PLUGGED)).toMatchObject({ code: 0, count: 5 });
  });

  test("is not made for a game that writes nothing", async () => {
    const at = scratchFolder({ "game.a26": cartridge(frameLoop(262)) });
    expect(await run(at("game.a26"), ...PLUGGED)).toMatchObject({ code: 0, err: "" });
    expect(readdirSync(at())).toEqual(["game.a26"]);
  });

  test("lies beside the ZIP that the cartridge came in", async () => {
    const at = scratchFolder({ "games.zip": zipSync({ "new/game.a26": GAME }) });
    await run(at("games.zip"), ...PLUGGED);
    expect(isSame(at("game.a26.savekey"), saveKeyWith(0))).toBe(true);
  });

  test("holds an FA2 cartridge's flash", async () => {
    const at = scratchFolder({ "game.a26": flashCounter() });
    await run(at("game.a26"));
    expect((await run(at("game.a26"))).count).toBe(2);
    expect(readFileSync(at("game.a26.flash"))).toHaveLength(256);
  });

  test("is read by bench and load, which store nothing", async () => {
    const at = scratchFolder({ "game.a26": GAME, "game.a26.savekey": saveKeyWith(7) });
    const args = ["--frames", 3, "--peek", "80", "--json", ...PLUGGED];
    expect((await command("bench", at("game.a26"), ...args)).json().peek).toEqual([[8]]);
    const { machine } = await load(at("game.a26"), { right: "savekey" });
    machine.runFrames(3);
    expect(machine.peek(0x3000, "savekey")).toBe(8);
    expect(isSame(at("game.a26.savekey"), saveKeyWith(7))).toBe(true);
  });
});

describe("--savekey", () => {
  test("plugs one in, and keeps it in that file", async () => {
    const at = scratchFolder({ "game.a26": GAME });
    for (const count of [0, 1])
      expect(await run(at("game.a26"), "--savekey", at("key"))).toMatchObject({ count, err: "" });
    expect(readdirSync(at())).toEqual(["game.a26", "key"]);
  });

  test.each([
    ["short", "the SaveKey holds 32768 bytes, but this file has 5"],
    ["", "that is not an ordinary file"],
    ["none/key", "no such folder"],
    ["game.a26", "that is the cartridge, not a SaveKey's file"],
  ])("refuses %j, and changes nothing", async (name, cause) => {
    const at = scratchFolder({ "game.a26": GAME, short: "hello" });
    const { code, err } = await run(at("game.a26"), "--savekey", at(name));
    expect([code, err]).toEqual([2, `beam65: ${at(name)}: ${cause}\n`]);
    expect([readdirSync(at()), readFileSync(at("short"), "utf8")]).toEqual([
      ["game.a26", "short"],
      "hello",
    ]);
  });

  test("names a file that no output may replace", async () => {
    const at = scratchFolder({ "game.a26": GAME, key: saveKeyWith(7) });
    const { code } = await run(at("game.a26"), "--savekey", at("key"), "--wav", at("key"));
    expect([code, isSame(at("key"), saveKeyWith(7))]).toEqual([2, true]);
  });
});

describe("states and replays", () => {
  test("a replay plays as it did, and leaves the file alone", async () => {
    const at = scratchFolder({ "game.a26": GAME, key: saveKeyWith(7) });
    await run(at("game.a26"), "--savekey", at("key"), "--save-replay", at("r.b65replay"));
    writeFileSync(at("key"), saveKeyWith(50));
    const { count, err } = await run(at("r.b65replay"), "--savekey", at("key"));
    expect([count, copyIn(err)[0x3000], isSame(at("key"), saveKeyWith(50))]).toEqual([8, 8, true]);
    expect(err).toContain("not used, as a replay brings its own SaveKey");
  });

  test("an old state neither rolls the file back nor saves over a later score", async () => {
    const at = scratchFolder({ "game.a26": GAME });
    await run(at("game.a26"), ...PLUGGED, "--save-state", at("s.b65state"));
    const key = at("game.a26.savekey");
    writeFileSync(key, saveKeyWith(50));
    for (const args of [[], ["--savekey", key]])
      expect(await run(at("s.b65state"), ...args)).toMatchObject({ code: 0, err: "" });
    writeFileSync(at("press"), "1 down joy1-fire");
    const { code, err } = await run(at("s.b65state"), "--savekey", key, "--input", at("press"));
    expect([code, copyIn(err)[0x3000], isSame(key, saveKeyWith(50))]).toEqual([2, 1, true]);
  });
});

describe("a run that ends after something else has changed the file", () => {
  async function started(at, game) {
    const opened = await openMachine(at(game), { savekey: at("key") });
    opened.machine.runFrames(3);
    return opened;
  }

  test("stores its own pages beside the other's", async () => {
    const at = scratchFolder({ "a.a26": GAME, "b.a26": saveKeyCounter(0x40) });
    for (const { store } of [await started(at, "a.a26"), await started(at, "b.a26")]) await store();
    expect(isSame(at("key"), saveKeyWith(0).with(0x40, 0))).toBe(true);
  });

  test("keeps a copy if both saved in the same page", async () => {
    const at = scratchFolder({ "a.a26": GAME });
    const { store } = await started(at, "a.a26");
    writeFileSync(at("key"), saveKeyWith(50));
    const { message } = await store().catch((error) => error);
    expect(message).toContain("key: not updated, as something else has saved in the same place");
    expect([copyIn(message)[0x3000], isSame(at("key"), saveKeyWith(50))]).toEqual([0, true]);
  });

  test("keeps a copy if the file can no longer be written", async () => {
    const at = scratchFolder({ "a.a26": GAME });
    const { store } = await started(at, "a.a26");
    mkdirSync(at("key"));
    expect(copyIn((await store().catch((error) => error)).message)[0x3000]).toBe(0);
  });
});
