import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { Recordings } from "../../../node/cli/recording/index.ts";
import { PageFiles } from "../../../node/cli/recording/page-files.ts";
import { startServer } from "../../../node/common/server.ts";
import { FILES_SOCKET } from "../../../web/emulator/formats/local-bundle.ts";
import { writePack } from "../../../web/emulator/formats/pack.ts";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { command } from "./command.ts";

const SAMPLES_A_FRAME = 820;
const frames = (count) => "wai;".repeat(count);
const poke = (address, value) => `lda #${value}; sta ${address};`;
const vpoke = (low, middle, value) =>
  poke("$9f20", low) + poke("$9f21", middle) + poke("$9f22", 1) + poke("$9f23", value);
const TONE = vpoke("$c1", "$f9", 8) + vpoke("$c3", "$f9", 63) + vpoke("$c2", "$f9", "$ff");
/** The screen's background is colour 6. */
const paint = (value) => vpoke(12, "$fa", value);

async function record(flag, suffix, code, name = "run") {
  const at = scratchFolder({ "a.prg": prg(`wai; ${code} jmp $ffff`) });
  const { err } = await command(name, at("a.prg"), flag, at("out") + suffix);
  return { err, file: existsSync(at("out")) ? readFileSync(at("out")) : undefined };
}

describe("a WAV", () => {
  async function recordSound(...args) {
    const { file } = await record(...args);
    expect(file.readUInt32LE(40)).toBe(file.length - 44);
    const samples = new Int16Array(Uint8Array.from(file.subarray(44)).buffer);
    return { samples, length: Math.round(samples.length / 2 / SAMPLES_A_FRAME) };
  }
  const TEN_FRAMES = frames(5) + poke("$9fb6", 1) + frames(9) + poke("$9fb6", 0) + frames(20);

  test("with ,wait has what the program asks for", async () => {
    expect((await recordSound("-wav", ",wait", TEN_FRAMES)).length).toBe(10);
  });

  test("is paused by the program with -wav, and not with --wav", async () => {
    const paused = await recordSound("-wav", "", TEN_FRAMES);
    expect((await recordSound("--wav", "", TEN_FRAMES)).length - paused.length).toBe(19);
  });

  test("with ,auto starts at the first sound", async () => {
    const { samples, length } = await recordSound("-wav", ",auto", frames(20) + TONE + frames(6));
    expect([samples[0] !== 0, length]).toEqual([true, 6]);
  });

  test("from the debugger's console is that of a run", async () => {
    const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from(["continue\n"]));
    onTestFinished(() => stdin.mockRestore());
    const { file } = await record("-wav", "", TONE + frames(60), "debug");
    expect(file.equals((await record("-wav", "", TONE + frames(60))).file)).toBe(true);
  });
});

describe("a GIF", () => {
  /** The hundredths of a second for which each picture shows. */
  const delaysIn = (file) =>
    [...file.toString("latin1").matchAll(/!\xf9..(.)(.)\0\0,/gs)].map(
      ([, low, high]) => low.charCodeAt(0) + high.charCodeAt(0) * 256,
    );

  test("shows each picture for as long as the machine did", async () => {
    const code = poke("$9fb5", 2) + frames(30) + paint(0xf0) + frames(60);
    const { file } = await record("-gif", ",wait", frames(2) + code);
    const header = [file.toString("latin1", 0, 6), file.readUInt16LE(6), file.readUInt16LE(8)];
    expect([...header, file.at(-1)]).toEqual(["GIF89a", 640, 480, 0x3b]);
    expect(delaysIn(file)).toEqual([50, 101]);
  });

  test("takes single frames when the program asks", async () => {
    const snap = (colour) => paint(colour) + frames(2) + poke("$9fb5", 1) + frames(5);
    const { file } = await record("-gif", ",wait", snap(1) + snap(2) + snap(3));
    expect(delaysIn(file)).toEqual([2, 2, 2]);
  });

  test("that has no frame is not written, and that is said", async () => {
    const { file, err } = await record("-gif", ",wait", "");
    expect([file, err]).toEqual([undefined, expect.stringContaining("no frame was recorded")]);
  });
});

test("the command keeps the newest page's sound, and any page's NVRAM", async () => {
  const at = scratchFolder({ "nv.bin": new Uint8Array(64).fill(3) });
  const files = new PageFiles(new Recordings({ wav: at("a.wav") }, () => []), at("nv.bin"));
  const server = await startServer({ site: at(), port: 0, upgrade: files.upgrade });
  onTestFinished(() => (files.finish(), server.close()));
  async function openPage() {
    const socket = new WebSocket(server.url + FILES_SOCKET, { origin: new URL(server.url).origin });
    const [nvram] = await once(socket, "message");
    return { socket, nvram, send: (message) => socket.send(writePack(message, 0)) };
  }
  const sound = (byte) => ({ take: { sampleRate: 48000, sound: new Uint8Array(4).fill(byte) } });

  const [older, newer] = [await openPage(), await openPage()];
  expect(newer.nvram[0]).toBe(3);
  older.send(sound(1));
  older.send({ nvram: new Uint8Array(64).fill(4) });
  await vi.waitFor(() => expect(readFileSync(at("nv.bin"))[0]).toBe(4));
  newer.send(sound(2));
  newer.socket.close();
  await vi.waitFor(() => expect([...readFileSync(at("a.wav")).subarray(44)]).toEqual([2, 2, 2, 2]));
  expect((await openPage()).nvram[0]).toBe(4);
});
