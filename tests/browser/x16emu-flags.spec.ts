import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "../../scripts/paths.ts";
import { prg } from "../support/program.ts";
import { App, expect, test } from "./support/app.ts";
import { Panels } from "./support/debugger.ts";
import { keyLogger, RESULT } from "./support/programs.ts";
import { onDisk } from "./support/project.ts";

/** Starts the command in the test's folder, as a Makefile would, and opens its page. */
async function launch(
  page: Page,
  flags: string,
  use: (app: App, exit: Promise<unknown>) => Promise<void>,
) {
  const args = [join(ROOT, "dist/beam65.js"), ...flags.split(" "), "--port=0", "--no-open"];
  const command = spawn(process.execPath, args, { cwd: onDisk("") });
  const exit = once(command, "exit");
  try {
    const [url] = /http\S+\//.exec(String(await once(command.stdout, "data")))!;
    const app = new App(page, url);
    await app.visit("?local");
    await use(app, exit);
  } finally {
    command.kill("SIGINT");
  }
  await exit;
}

test("Prog8's launcher gets its program running beside the debugger, ready for keys", async ({
  page,
}) => {
  onDisk("a.prg", keyLogger);
  await launch(page, "-scale 2 -rtc -run -prg a.prg -debug", async (app) => {
    await expect(new Panels(app).state).toContainText("Running");
    await app.expectResult(1);
    await page.keyboard.press("a");
    await app.expectMemory(RESULT + 1, [0x41]);
  });
});

test("-debug 1A000 stops in bank 1 alone", async ({ page }) => {
  const call = (bank: number) => `lda #${bank}; sta 0; lda #$60; sta $a000; jsr $a000`;
  onDisk("a.prg", prg(`${call(2)}; ${call(1)}; done: bra done`));
  await launch(page, "-prg a.prg -run -debug 1A000", async (app) => {
    await expect(app.button("Register PC")).toHaveText("$A000");
    await app.expectMemory(0, [1]);
  });
});

test("the command keeps the NVRAM and the recordings, and ends with the program", async ({
  page,
}) => {
  const nvram = "ldx #$6f; ldy #$50";
  const count = `${nvram}; jsr $fec6; inc; sta ${RESULT}; ${nvram}; jsr $fec9`;
  const record = `wai; lda #1; sta $9fb6; ${"wai;".repeat(29)} stz $9fb6; wai`;
  onDisk("a.prg", prg(`${count}; ${record}; jmp $ffff`));
  onDisk("nv.bin", new Uint8Array(64).fill(5, 0x30, 0x31));
  const flags = "-prg a.prg -run -nvram nv.bin -wav a.wav,wait -gif a.gif -dump R";
  await launch(page, flags, async (_, exit) => expect(await exit).toEqual([0, null]));
  expect(readFileSync(onDisk("nv.bin"))[0x30]).toBe(6);
  expect(readFileSync(onDisk("dump.bin"))[RESULT]).toBe(6);
  const seconds = (readFileSync(onDisk("a.wav")).length - 44) / 4 / 48828;
  expect(seconds).toBeCloseTo(0.5, 1);
  expect(readFileSync(onDisk("a.gif")).toString("latin1", 0, 6)).toBe("GIF89a");
});

test("-wuninit lists the use of unset RAM, and lets the program run", async ({ page }) => {
  onDisk("a.prg", prg(`lda $7000; beq on; nop; on: lda #9; sta ${RESULT}; done: bra done`));
  await launch(page, "-prg a.prg -run -wuninit -joy1 -ram 512 -abufs 64", async (app) => {
    await app.expectResult(9);
    await page.getByText("1 problem", { exact: true }).click();
    await expect(page.getByText("uninitialised-read").first()).toBeVisible();
  });
});

test("a recording does not replace a file that the program has read", async ({ page }) => {
  onDisk("a.bas", '10 OPEN 1,8,2,"SONG.WAV":GET#1,A$:SYS $FFFF');
  onDisk("SONG.WAV", "mine");
  await launch(page, "-bas a.bas -run -wav SONG.WAV", async (_, exit) =>
    expect(await exit).toEqual([2, null]),
  );
  expect(readFileSync(onDisk("SONG.WAV"), "utf8")).toBe("mine");
});

test("gamepads take the -joy ports in turn, and a rewind plugs no other pad in", async ({
  page,
}) => {
  const ask = (port: number) =>
    `lda #${port}; jsr $ff56; sty ${RESULT + port - 1}; sta ${RESULT + port + 3}`;
  onDisk("a.prg", prg(`again: wai; ${[1, 2, 3, 4].map(ask).join(";")}; bra again`));
  await page.addInitScript(() => {
    const pad = (x: number) => ({ axes: [x, 0], buttons: [] });
    navigator.getGamepads = () => [pad(-1), null, pad(1)];
  });
  const [absent, present, idle, left, right] = [0xff, 0, 0xff, 0xfd, 0xfe];
  const pads = [absent, present, absent, present, idle, left, idle, right];
  await launch(page, "-prg a.prg -run -joy4 -joy2", async (app) => {
    await app.expectResult(...pads);
    await app.runFrames(30);
    const before = await app.frames();
    await app.call("setPace", "rewind");
    await expect.poll(() => app.frames(), { intervals: [20] }).toBeLessThan(before);
    await app.call("setPace", "normal");
    await app.runFrames(30);
    await app.expectResult(...pads);
  });
});
