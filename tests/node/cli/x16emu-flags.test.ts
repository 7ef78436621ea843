import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { Readable } from "node:stream";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { load } from "../../../node/api/index.ts";
import { hexPlace } from "../../../node/cli/machine-flags.ts";
import { makeBundle } from "../../../node/cli/serve.ts";
import { translateX16emuFlags } from "../../../node/cli/x16emu-command-line.ts";
import { X16EMU_FLAGS } from "../../../node/cli/x16emu-flags.ts";
import { openLocalBundle } from "../../../web/emulator/formats/local-bundle.ts";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { sdCardImage } from "../../support/x16-media.ts";
import { command, SAVE_AS_A } from "./command.ts";

const EXIT = prg("jmp $ffff");
const I2C_READ = "jsr $fec6";
const I2C_WRITE = "jsr $fec9";

/** Makes a scratch folder the current one, as a Makefile's is. */
function inProject(files) {
  const before = process.cwd();
  const at = scratchFolder(files);
  process.chdir(at());
  onTestFinished(() => process.chdir(before));
  return at;
}

const run = (line) => command("run", ...line.split(" "));
const translated = (line) => translateX16emuFlags(line.split(" ")).join(" ");

async function peek(line, place) {
  const { json, err } = await run(`${line} --peek ${place} --json`);
  expect(err).toBe("");
  return json().peek[0];
}

function withInput(text) {
  const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([text]));
  onTestFinished(() => stdin.mockRestore());
}

describe("the command line", () => {
  test("Prog8's opens the app, with the program running beside the debugger", () => {
    expect(translated("-scale 2 -rtc -run -prg a.prg -debug")).toBe(
      "serve --fsroot=. --scale=2 --rtc a.prg --debug --no-stop --open",
    );
  });

  test.each(["serve -prg a.prg", "a.prg -scale 2", "-prg a.prg --port 7000"])(
    "%s is not x16emu's, and opens a browser only from a terminal",
    (line) => expect(translated(line)).not.toContain("--open"),
  );

  test("the last of two flags counts", () => {
    expect(translated("run -c816 -c02 -prg a -prg b,400 -run")).toBe(
      "run --fsroot=. b --address=400",
    );
  });

  test("flags for x16emu's host change nothing", async () => {
    inProject({ "a.prg": EXIT });
    const host = `-quality best -abufs 16 -sound none -opacity 0.5 -widescreen -fullscreen -capture
      -nokeyboardcapture -noemucmdkeys -pastewarp -randram -via2 -midline-effects -c02 -rockwell
      -enable-ym2151-irq -warp -scale 2 -debug`.replace(/\s+/g, " ");
    const plain = await run("-prg a.prg -run --json");
    const { code, out, err } = await run(`-prg a.prg -run --json ${host}`);
    expect([code, out, err]).toEqual([0, plain.out, ""]);
  });

  test.each([
    ["-c816", /-c816: .*65C816/],
    ["-c02 -gs", /-gs: .*65C816/],
    ["-midicard 9f60 -sf2 a.sf2", /-midicard: .*MIDI/],
    ["-serial", /-serial: .*serial bus/],
    ["-wifi", /-wifi: .*nor does x16emu r49/],
    ["-nvram -run", /-nvram needs a value/],
    ["-hostfsdev 7", /must be 8 to 31, not 7/],
    ["-startin nowhere", /nowhere: no such folder/],
    ["-dump RX", /--dump/],
    ["--joy 5", /1 to 4, not 5/],
  ])("%s is refused", async (line, message) => {
    const { code, err } = await run(`${line} --frames 1`);
    expect([code, err]).toEqual([2, expect.stringMatching(message)]);
  });

  test.each(["-log KS", "-trace", "-trace 80d", "-memorystats m.txt", "-debug 80d"])(
    "%s asks for what a run does not give, and is told so",
    async (line) => {
      const { code, err } = await run(`${line} --frames 1`);
      expect([code, err]).toEqual([0, expect.stringContaining(`beam65: ${line.split(" ")[0]}: `)]);
    },
  );

  test("the manual names every flag", () => {
    const manual = readFileSync(new URL("../../../docs/command-line.md", import.meta.url), "utf8");
    const named = new Set(manual.match(/(?<=`)-[a-z][\w-]+/g));
    expect(Object.keys(X16EMU_FLAGS).filter((flag) => !named.has(flag))).toEqual([]);
  });
});

test("-rtc sets the clock, which otherwise stands at the start of 2000", async () => {
  vi.useFakeTimers({ now: new Date(2031, 4, 17, 13, 45, 20), toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const registers = [0, 1, 2, 4, 5, 6].map(
    (register, i) => `ldx #$6f; ldy #${register}; ${I2C_READ}; sta ${0x400 + i}`,
  );
  inProject({ "a.prg": prg(`${registers.join(";")}; jmp $ffff`) });
  expect(await peek("a.prg -rtc", "400:6")).toEqual([0x80 | 0x20, 0x45, 0x13, 0x17, 5, 0x31]);
  expect((await peek("a.prg", "400:6")).slice(1, 4)).toEqual([0, 0, 1]);
});

test("-joy2 plugs a pad into that port alone", async () => {
  const ask = (port) => `lda #${port}; jsr $ff56; sty ${0x400 + port}`;
  inProject({ "a.prg": prg(`jsr $ff53; ${[1, 2, 3].map(ask).join(";")}; jmp $ffff`) });
  expect(await peek("a.prg -joy2", "401:3")).toEqual([0xff, 0, 0xff]);
});

test("-longpwron is told once", async () => {
  const ask = (to) => `ldx #$42; ldy #9; ${I2C_READ}; sta ${to}`;
  inProject({ "a.prg": prg(`${ask(0x400)}; ${ask(0x401)}; jmp $ffff`) });
  expect(await peek("a.prg -longpwron", "400:2")).toEqual([1, 0]);
  expect(await peek("a.prg", "400:2")).toEqual([0, 0]);
});

test("-cartbin fills banks from 32 on, and all of them are RAM", async () => {
  const image = new Uint8Array(0x4001).fill(7, 0x4000);
  const code =
    "sei; lda #33; sta 1; lda $c000; sta $400; lda #200; sta 1; sta $c000; lda $c000; sta $401";
  inProject({ "a.prg": prg(`${code}; stz 1; jmp $ffff`), "c.bin": image });
  expect(await peek("a.prg -cartbin c.bin", "400:2")).toEqual([7, 200]);
});

describe("the drive", () => {
  const files = { "a.prg": prg(`${SAVE_AS_A}; jmp $ffff`), "sub/deep/B": "b" };

  test("starts in the folder of -startin, also after a reset and in a replay", async () => {
    const at = inProject({ ...files, "reset.txt": "0 down reset\n1 up reset" });
    await run("-prg a.prg -run -startin sub/deep --frames 1 --save-state s.b65state");
    await run("s.b65state --input reset.txt --save-replay r.b65replay");
    const replayed = await load(at("r.b65replay"));
    replayed.machine.runFrames(100);
    expect(replayed.machine.board.drive.changes.map(([path]) => path)).toEqual(["sub/deep/A"]);
    await run("-prg a.prg -run -startin sub");
    expect([existsSync("sub/A"), existsSync("A")]).toEqual([true, false]);
  });

  test("starts in the current folder if -fsroot holds that, and else at its top", async () => {
    const at = inProject(files);
    process.chdir("sub");
    await run("-prg ../a.prg -run -fsroot ..");
    const { err } = await run("-prg ../a.prg -run -fsroot deep -startin ..");
    expect(err).toContain("it lies outside the drive");
    expect(["A", "sub/A", "sub/deep/A"].map((path) => existsSync(at(path)))).toEqual([
      false,
      true,
      true,
    ]);
  });

  test("starts there in the app too", async () => {
    inProject(files);
    const { opened } = await openLocalBundle(await makeBundle("a.prg", { startin: "sub" }));
    expect(opened.setup.startIn).toBe("sub");
  });

  test("answers to the number of -hostfsdev alone", async () => {
    inProject({ "8.bas": '10 SAVE "A",8', "12.bas": '10 SAVE "B",12' });
    expect((await run("-bas 8.bas -run -hostfsdev 12")).err).toContain("DEVICE NOT PRESENT");
    expect((await run("-bas 12.bas -run -hostfsdev 12")).code).toBe(0);
    expect([existsSync("A"), existsSync("B")]).toEqual([false, true]);
  });

  test("is gone with -nohostfs, which leaves a card", async () => {
    inProject({
      "a.bas": '10 OPEN 1,8,2,"A":GET#1,A$:PRINT "IS";A$',
      "sd.img": sdCardImage({ A: Buffer.from("Z") }),
    });
    expect((await run("-bas a.bas -run -nohostfs")).err).toContain("DEVICE NOT PRESENT");
    expect((await run("-bas a.bas -run -nohostieee -sdcard sd.img -echo")).out).toContain("ISZ");
  });
});

describe("-nvram", () => {
  const COUNTER = prg(
    `ldx #$6f; ldy #$50; ${I2C_READ}; inc; ldx #$6f; ldy #$50; ${I2C_WRITE}; jmp $ffff`,
  );

  test.each([{}, { "nv.bin": "" }])("lasts from run to run, starting from %o", async (files) => {
    const at = inProject({ "a.prg": COUNTER, ...files });
    for (let i = 0; i < 2; i++) await run("a.prg -nvram nv.bin");
    expect([readFileSync("nv.bin").length, readFileSync("nv.bin")[0x30]]).toEqual([64, 2]);
    const { machine } = await load(at("a.prg"), { nvram: at("nv.bin") });
    expect(machine.peek(0x30, "nvram")).toBe(2);
  });

  test("is part of a replay, which leaves the file alone", async () => {
    const at = inProject({ "a.prg": COUNTER, "nv.bin": new Uint8Array(64).fill(5, 0x30, 0x31) });
    await run("a.prg -nvram nv.bin --save-replay r.b65replay");
    expect((await run("r.b65replay -nvram nv.bin")).err).toContain("a replay brings its own NVRAM");
    const { machine } = await load(at("r.b65replay"));
    machine.runFrames(100);
    expect([machine.peek(0x30, "nvram"), readFileSync("nv.bin")[0x30]]).toEqual([6, 6]);
  });

  test("never takes another file's place, nor gives up its own", async () => {
    inProject({ "a.prg": COUNTER, "notes.txt": "mine" });
    expect((await run("a.prg -nvram notes.txt")).err).toContain(
      "holds 64 bytes, but this file has 4",
    );
    expect((await run("a.prg -nvram a.prg")).err).toContain("that is the program");
    expect((await run("a.prg -nvram nv.bin -wav nv.bin")).err).toContain("would overwrite");
  });
});

describe("-debug with an address", () => {
  test.each([
    ["80d", "$80D"],
    ["0xA000", "$A000"],
    ["1A000", "1:$A000"],
    ["10c000", "16:$C000"],
    ["1080d", "$080D"],
    ["2:a000", "2:$A000"],
  ])("%s is %s", (text, place) => expect(hexPlace(text)).toBe(place));

  test("stops in that bank alone", async () => {
    const call = (bank) => `lda #${bank}; sta 0; lda #$60; sta $a000; jsr $a000`;
    inProject({ "a.prg": prg(`${call(2)}; ${call(1)}; jmp $ffff`) });
    withInput("continue\nprint bank\n");
    const { json } = await command(..."debug -prg a.prg -run -debug 1A000 --json".split(" "));
    expect(json().value).toBe(1);
  });
});

test("-dump writes x16emu's file at a jump to $FFFF, under a name that is free", async () => {
  inProject({
    "a.prg": prg("lda #1; ldx #2; ldy #3; sty $400; stx $a001; jmp $ffff"),
    "dump.bin": "old",
  });
  await run("a.prg -dump brc -ram 16");
  const dump = readFileSync("dump-1.bin");
  expect([dump.length, readFileSync("dump.bin", "utf8")]).toEqual([7 + 0xa000 + 0x4000, "old"]);
  expect([...dump.subarray(0, 3), dump.readUInt16LE(5)]).toEqual([1, 2, 3, 0xffff]);
  expect([dump[7 + 0x400], dump[7 + 0xa000 + 0x2001]]).toEqual([3, 2]);
});

test("-dump passes over a name that looks free and is not", async () => {
  inProject({ "a.prg": EXIT });
  symlinkSync("nowhere", "dump.bin");
  expect((await run("a.prg -dump c")).code).toBe(0);
  expect([readFileSync("dump-1.bin").length, existsSync("nowhere")]).toEqual([7, false]);
});

test.each(["wait", "auto"])(
  "-wav FILE,%s that never starts leaves the file alone",
  async (start) => {
    inProject({ "a.prg": EXIT, "a.wav": "the last take" });
    const { code, err } = await run(`a.prg -wav a.wav,${start}`);
    expect([code, err]).toEqual([0, expect.stringContaining("a.wav: not written")]);
    expect(readFileSync("a.wav", "utf8")).toBe("the last take");
  },
);

test.each([
  ["run -prg a.prg -run", ""],
  ["debug -prg a.prg -run", "continue\nregs\n"],
  ["-testbench -prg a.prg", "RUN 080d\n"],
])("%s -wuninit warns once of unset RAM, and of nothing else", async (line, input) => {
  inProject({ "a.prg": prg("sta $c000; lda $7000; beq on; nop; on: jmp $ffff") });
  withInput(input);
  const { code, err } = await command(...line.split(" "), "-wuninit");
  expect([code, err]).toEqual([
    0,
    expect.stringMatching(/^beam65: warning: .*uninitialised-read.*\n$/),
  ]);
});
