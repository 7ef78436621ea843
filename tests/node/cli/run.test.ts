import { readdirSync, readFileSync } from "node:fs";
import { decode } from "fast-png";
import { gzipSync, zipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { cartridgeFile, sdCardImage } from "../../support/x16-media.ts";
import { command, SAVE_AS_A } from "./command.ts";

const HELLO = prg("lda #$48; jsr $ffd2; lda #$2a; sta $1000; jmp $ffff");
const SAVER = prg(`${SAVE_AS_A}; jmp $ffff`);

test("run reports in JSON, and the same every time", async () => {
  const args = ["run", "bigdig", "--frames", 10, "--peek", "80:2", "--peek", "$F000:1", "--json"];
  const result = await command(...args);
  expect(result.json()).toMatchObject({
    machine: "vcs",
    frames: 10,
    peek: [{ length: 2 }, { length: 1 }],
    scanlines: { length: 10, 9: 262 },
  });
  expect(Object.keys(result.json().registers)).toEqual(["pc", "a", "x", "y", "sp", "p"]);
  expect([result.code, (await command(...args)).out]).toEqual([0, result.out]);
});

test("the built-in Big Dig's best score goes to --savekey, and never into the package", async () => {
  const at = scratchFolder({ "dig.input": "5 down joy1-fire\n5 down joy1-down\n" });
  const folder = new URL("../../../roms/bigdig/", import.meta.url);
  const before = readdirSync(folder);
  const play = ["run", "bigdig", "--frames", 150, "--input", at("dig.input")];
  vi.stubEnv("TMPDIR", at(""));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await command(...play)).code).toBe(0);
  await command(...play, "--savekey", at("key.dat"));
  expect(readFileSync(at("key.dat")).includes("DIG")).toBe(true);
  expect(readdirSync(folder)).toEqual(before);
});

test("bench reports a speed", async () => {
  expect(
    (await command("bench", "solitaire", "--frames", 5, "--json")).json().framesPerCpuSecond,
  ).toBeGreaterThan(0);
});

test.each([
  ["solitaire", ["--raw"], 640, 480],
  ["bigdig", ["--raw"], 160, 259],
])("%s gives a picture and sound", async (game, raw, width, height) => {
  const at = scratchFolder();
  await command(
    "run",
    game,
    "--frames",
    60,
    "--screenshot",
    at("a.png"),
    "--wav",
    at("a.wav"),
    ...raw,
  );
  const png = decode(readFileSync(at("a.png")));
  expect([png.width, Math.abs(png.height - height) <= 3]).toEqual([width, true]);
  const wav = readFileSync(at("a.wav"));
  expect(wav.readUInt32LE(40) / wav.readUInt32LE(28)).toBeCloseTo(1, 1);
});

test("a script's first input takes over from a replay", async () => {
  const at = scratchFolder({ fire: "35 down joy1-fire\n", idle: "10 up joy2-up\n" });
  const ram = async (...args) =>
    (await command("run", ...args, "--frames", 60, "--peek", "80:128")).out;
  const played = await ram("bigdig", "--input", at("fire"), "--save-replay", at("r"));
  const untouched = await ram("bigdig");
  expect(played).not.toBe(untouched);
  expect(await ram(at("r"), "--input", at("idle"))).toBe(untouched);
});

test("a saved state resumes, and a replay plays, to the same end as one run", async () => {
  const at = scratchFolder({ "play.txt": "\ufeff35 down joy1-fire\r\n45 up joy1-fire\r\n" });
  const end = ["--peek", "80:128", "--json"];
  const { cycles, peek } = (
    await command(
      "run",
      "bigdig",
      "--frames",
      80,
      "--input",
      at("play.txt"),
      "--save-replay",
      at("r"),
      ...end,
    )
  ).json();
  await command(
    "run",
    "bigdig",
    "--frames",
    50,
    "--input",
    at("play.txt"),
    "--save-state",
    at("s"),
  );
  expect((await command("run", at("s"), "--frames", 30, ...end)).json()).toMatchObject({
    frames: 30,
    cycles,
    peek,
  });
  expect((await command("run", at("r"), ...end)).json()).toMatchObject({
    frames: 80,
    cycles,
    peek,
  });
  expect((await command("run", "bigdig", "--frames", 80, ...end)).json().peek).not.toEqual(peek);
});

test("a program's own folder is its drive, and what it saves stays", async () => {
  const at = scratchFolder({ "saver.prg": SAVER });
  expect((await command("run", at("saver.prg"))).code).toBe(0);
  expect([...readFileSync(at("A"))]).toEqual([...SAVER.subarray(0, 6)]);
  expect(readdirSync(at()).sort()).toEqual(["A", "saver.prg"]);
});

test.each([
  [
    "a name with its accent apart, as macOS writes it",
    { "cafe\u0301.prg": SAVER },
    "cafe\u0301.prg",
  ],
  [
    "a manifest above the program",
    { "manifest.json": '{"start_prg":"bin/a.prg"}', "bin/a.prg": SAVER },
    "",
  ],
])("the folder is still the drive with %s", async (_, files, program) => {
  const at = scratchFolder(files);
  await command("run", at(program));
  expect(readdirSync(at())).toContain("A");
});

test("--cart leaves a built-in game its own files", async () => {
  const at = scratchFolder({ "a.crt": cartridgeFile([]) });
  const end = async (...args) =>
    (await command("run", "solitaire", "--frames", 60, "--json", ...args)).json().registers.pc;
  expect(await end("--cart", at("a.crt"))).toBe(await end());
});

test("a ROM runs straight from its ZIP", async () => {
  const rom = readFileSync("roms/firmware/firmware.bin");
  const at = scratchFolder({ "rom.zip": zipSync({ "rom.bin": rom }, { level: 0 }) });
  expect(await command("run", at("rom.zip"), "--frames", 1)).toMatchObject({ code: 0, err: "" });
});

test("--echo works on a state that was saved without it", async () => {
  const at = scratchFolder({ "a.prg": HELLO });
  await command("run", at("a.prg"), "--frames", 1, "--save-state", at("s"));
  expect((await command("run", at("s"), "--echo")).out).toMatch(/H\n$/);
});

test("an output that cannot be written is refused before anything runs", async () => {
  const at = scratchFolder({ "saver.prg": SAVER });
  expect((await command("run", at("saver.prg"), "--wav", at("no/a.wav"))).code).toBe(2);
  expect(readdirSync(at())).toEqual(["saver.prg"]);
});

test("our firmware starts what is on an SD card image", async () => {
  const at = scratchFolder({ "card.img": sdCardImage({ "AUTOBOOT.X16": HELLO }) });
  expect((await command("run", at("card.img"), "--frames", 100, "--peek", "1000:1")).out).toBe(
    "1000: 2A\n",
  );
});

test("a crash exits with 1, and still gives its results", async () => {
  const at = scratchFolder({ "stop.prg": prg("stp") });
  const result = await command("run", at("stop.prg"), "--frames", 50, "--json");
  expect([result.code, result.json().frames, result.err]).toEqual([
    1,
    50,
    expect.stringContaining("stopped at $080D"),
  ]);
});

describe("x16emu's flags", () => {
  test("-prg -run -echo runs to $FFFF on the terminal", async () => {
    const at = scratchFolder({ "a.prg": HELLO });
    const result = await command(
      "-prg",
      at("a.prg"),
      "-run",
      "-warp",
      "-echo",
      "-ram",
      2048,
      "-mhz",
      4,
      "-scale",
      2,
      "-fsroot",
      at(),
    );
    expect([result.code, result.out.endsWith("H\n")]).toEqual([0, true]);
  });

  test("-zeroram clears low and banked RAM, which otherwise hold noise", async () => {
    const at = scratchFolder({ "a.prg": HELLO });
    const isClear = async (...flags) => {
      const result = await command(
        "run",
        at("a.prg"),
        ...flags,
        "--peek",
        "7000:64",
        "--peek",
        "a000:64",
        "--json",
      );
      return result.json().peek.map((bytes) => bytes.every((byte) => byte === 0));
    };
    expect([await isClear(), await isClear("-zeroram")]).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  test("-version answers, and -cart takes a gzipped file", async () => {
    expect((await command("-version")).out).toMatch(/^\d+\.\d+/);
    const at = scratchFolder({ "a.crt.gz": gzipSync(cartridgeFile([])) });
    expect((await command("run", "-cart", at("a.crt.gz"), "--frames", 1)).code).toBe(0);
  });

  test("without -run, the program is only loaded", async () => {
    const at = scratchFolder({ "a.prg": HELLO });
    const result = (
      await command("run", "-prg", at("a.prg"), "--frames", 50, "--peek", "80d:1", "--json")
    ).json();
    expect(result).toMatchObject({ frames: 50, peek: [[0xa9]] });
  });
});

test.each([
  [["run", "missing.prg"], /missing\.prg: no such file/],
  [["run", "@empty.prg"], /empty\.prg: the file is empty/],
  [["run", "@a.prg", "--rom", "@a.prg"], /a\.prg: an X16 ROM is/],
  [["run", "@a.prg", "--input", "@a.prg"], /a\.prg: line 1/],
  [["run", "@a.prg", "--frames", "-3"], /--frames/],
  [["run", "@a.prg", "--peek", "ffff:2"], /--peek/],
  [["run", "@a.prg", "--ram", "7"], /banked RAM/],
  [["run", "@a.prg", "--tv", "pal"], /--tv is for the Atari 2600/],
  [["run", "@a.prg", "--left", "genesis"], /--left is for the Atari 2600/],
  [
    ["run", "bigdig", "--right", "lightgun"],
    /--right: beam65 has no controller "lightgun"; use joy/,
  ],
  [["run", "bigdig", "--tv", "pal55"], /--tv: there is no TV standard "pal55"; use ntsc, pal/],
  [["run", "bigdig", "--savekey", ""], /--savekey needs the name of a file/],
  [["--savekey", "@a.prg"], /--savekey needs a 2600 cartridge/],
  [["bigdig", "--savekey", "@none"], /none: no such file; the app reads a SaveKey/],
  [["run", "bigdig", "--scheme", "ZZ", "--frames", "1"], /ZZ/],
  [["run", "@a.prg", "--frames", "1", "--screenshot", "@no/a.png"], /no\/a\.png: no such file/],
  [["run", "@a.prg", "--frams", "1"], /--frams/],
  [["@a.prg", "--mhz", "99"], /CPU clock/],
  [["run", "@", "--start", "b.prg"], /test-\w+: the program to start, b\.prg, is missing/],
  [["-c816"], /-c816: beam65 does not have/],
])("%j exits with 2 and one line", async (args, cause) => {
  const at = scratchFolder({ "a.prg": HELLO, "empty.prg": "" });
  const { code, err } = await command(
    ...args.map((word) => (word.startsWith("@") ? at(word.slice(1)) : word)),
  );
  expect(err).toMatch(cause);
  expect([code, err.split("\n").length]).toEqual([2, 2]);
});

test("a listing whose string is not UTF-8 runs, and a line says what is typed wrongly", async () => {
  const text = '10 REM\n20 PRINT "£5"\n';
  const at = scratchFolder({ "old.bas": Buffer.from(text, "latin1"), "new.bas": text });
  const run = (name) => command("run", "solitaire", "--bas", at(name), "--frames", 0);
  expect(await run("new.bas")).toMatchObject({ code: 0, err: "" });
  expect(await run("old.bas")).toMatchObject({
    code: 0,
    err: expect.stringMatching(/^beam65: .*old\.bas: line 2 .* typed as "\?"; save .* UTF-8\n$/),
  });
});

test("a notice is one line, whatever a file's name holds", async () => {
  const at = scratchFolder({ "a\nb.zip": zipSync({ "saver.prg": SAVER }) });
  vi.stubEnv("TMPDIR", at());
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await command("run", at("a\nb.zip"))).err).toMatch(/^.*a b\.zip: not updated.*\n$/);
});

test.each([
  ["PAL60", "pal60"],
  ["ntsc-50", "ntsc50"],
  ["auto", "ntsc"],
])("--tv %s is %s", async (name, tv) => {
  const result = await command("run", "bigdig", "--tv", name, "--frames", 1, "--json");
  expect(result.json().tv).toBe(tv);
});
