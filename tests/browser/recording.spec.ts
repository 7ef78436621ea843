import { BufferSource, Input, WEBM } from "mediabunny";
import { type App, expect, test } from "./support/app.ts";
import { dumpStorage } from "./support/storage.ts";

async function record(app: App, kind: string) {
  await app.click("Capture");
  await app.page.getByRole("button", { name: `Record ${kind}` }).click();
  await expect(app.button("Stop recording")).toBeVisible();
}

async function describeFile({ data }) {
  const input = new Input({ source: new BufferSource(data), formats: [WEBM] });
  const tracks = await input.getTracks();
  const statesItsDuration = (await input.getDurationFromMetadata()) > 0;
  return { codecs: tracks.map(({ codec }) => codec).sort(), statesItsDuration };
}

test("a recording has its picture, its sound and its duration @both-ways", async ({ app }) => {
  await app.visit();
  await app.click("Play Big Dig");
  for (const [kind, codecs] of [
    ["video", ["opus", "vp8"]],
    ["audio", ["opus"]],
  ]) {
    await record(app, kind);
    await app.runFrames(90);
    const file = await app.download("Stop recording");
    expect(await describeFile(file)).toEqual({ codecs, statesItsDuration: true });
  }
  await expect.poll(async () => (await dumpStorage(app.page)).stores.footage).toEqual([]);
});

test("a recording waits in sight on the start page, and outlasts a reload", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = MediaRecorder.prototype;
    MediaRecorder.prototype.start = function (...args) {
      window.recorder = this;
      start.apply(this, args);
    };
  });
  const state = () => page.evaluate(() => window.recorder.state);
  await app.visit();
  await app.click("Play Big Dig");
  await record(app, "video");
  await app.runFrames(90);
  await app.click("Start page");
  await expect(app.button("Stop recording")).toBeVisible();
  expect(await state()).toBe("paused");
  await app.click("Back to Big Dig");
  await app.runFrames(60);
  expect(await state()).toBe("recording");

  const other = await app.newTab();
  await other.play("?program=bigdig");
  // Longer than it waits for this tab to answer.
  await other.runFrames(120);
  await expect(other.button("Download")).toBeHidden();
  await other.page.close();

  await app.reload();
  const file = await app.download("Download");
  expect(file.name).toMatch(/^Big Dig .*\.webm$/);
  expect(await describeFile(file)).toEqual({ codecs: ["opus", "vp8"], statesItsDuration: true });
});
