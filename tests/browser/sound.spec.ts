/** Listens to what the speaker plays, by each of the ways that it can reach it. */

import { LAN_HOST } from "../../scripts/browsers.ts";
import { App, expect, test } from "./support/app.ts";
import { CHORD, chord } from "./support/programs.ts";

const SILENCE = { left: 0, right: 0 };

const gauges = (page) => page.evaluate(() => beam65.emulator.speaker.gauges.readAll());

/** Starts the chord, and gives the page `hear()`: the pitch of each side of the tap, to 40 Hz. */
async function listen(app) {
  await app.visit();
  await app.open({ "CHORD.PRG": chord });
  await app.page.keyboard.press("Shift");
  await app.screen.click();
  await app.page.evaluate(async () => {
    const [track] = await beam65.emulator.speaker.tap();
    const context = new AudioContext();
    const sides = context.createChannelSplitter(2);
    (window.heard = context.createMediaStreamSource(new MediaStream([track]))).connect(sides);
    const [left, right] = [0, 1].map((side) => {
      const meter = new AnalyserNode(context, { fftSize: 4096, smoothingTimeConstant: 0 });
      sides.connect(meter, side);
      return () => {
        const decibels = new Float32Array(meter.frequencyBinCount);
        meter.getFloatFrequencyData(decibels);
        const most = Math.max(...decibels);
        const hertz = (decibels.indexOf(most) * context.sampleRate) / meter.fftSize;
        return most < -60 ? 0 : Math.round(hertz / 40) * 40;
      };
    });
    window.hear = () => ({ left: left(), right: right() });
  });
  await expectToHear(app.page, CHORD);
}

function expectToHear(page, pitches) {
  return expect.poll(() => page.evaluate(() => hear()), { intervals: [50] }).toEqual(pitches);
}

async function expectSoundToFollowTheMachine(app) {
  const { page } = app;
  await listen(app);
  await expect.poll(async () => (await gauges(page)).buffered).toBeGreaterThan(0);
  const playing = await gauges(page);
  expect(playing).toMatchObject({ flowing: 1, sampleRate: 48828 });
  for (const gauge of ["played", "loudest", "latency"]) expect(playing[gauge]).toBeGreaterThan(0);

  await app.call("setPaused", true);
  await expectToHear(page, SILENCE);
  await expect.poll(() => gauges(page)).toMatchObject({ flowing: 0, buffered: 0 });
  await app.call("setPaused", false);
  await expectToHear(page, CHORD);
}

test("the machine's sound plays, even while the page's thread is blocked @both-ways", async ({
  app,
  page,
}) => {
  await expectSoundToFollowTheMachine(app);
  const heard = await page.evaluate((wanted) => {
    // That is longer than a ring holds, so the worker must have run too.
    for (const end = Date.now() + 1000; Date.now() < end;);
    for (const giveUp = Date.now() + 20_000; Date.now() < giveUp;) {
      const pitches = hear();
      if (pitches.left === wanted.left && pitches.right === wanted.right) return pitches;
    }
    return hear();
  }, CHORD);
  expect(heard).toEqual(CHORD);
});

test("it plays over plain http, which has no worklet", async ({ app, page }) => {
  await expectSoundToFollowTheMachine(new App(page, app.url.replace("127.0.0.1", LAN_HOST)));
  expect(await page.evaluate(() => "audioWorklet" in AudioContext.prototype)).toBe(false);
});

test("it plays if the worklet's module is refused @both-ways", async ({ app, page }) => {
  await page.addInitScript(() => {
    Worklet.prototype.addModule = () => Promise.reject(new DOMException("Refused", "AbortError"));
  });
  await listen(app);
});

test("an iPhone on silent plays it, and it comes back after an interruption", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.audioSession = { type: "auto" };
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.firstContext ??= this;
      }
    };
  });
  await listen(app);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("playback");

  await page.evaluate(() => firstContext.suspend());
  await expect(page.getByText("Click for sound")).toBeVisible();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.waitForFunction(() => beam65.emulator.speaker.gauges.get("buffered") > 0);
  await expectToHear(page, CHORD);
  await expect(page.getByText("Click for sound")).toBeHidden();

  await page.evaluate(() => beam65.emulator.speaker.setVolume(0));
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("ambient");
});

test("with no sound device, the game plays on and stops asking for a click", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" });
    AudioContext.prototype.resume = () => Promise.reject(new DOMException("No device"));
  });
  await app.play("?program=bigdig");
  await app.screen.click();
  await app.runFrames(10);
  await expect(page.getByText("Click for sound")).toBeHidden();
  await expect(app.alert).toBeHidden();
  expect(await gauges(page)).toMatchObject({ played: 0, underruns: 0 });
});

test.describe("in Firefox on Linux", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" });

  test("sound plays without asking for the latency, which can freeze the page", async ({
    app,
    page,
  }) => {
    await page.addInitScript(() =>
      Object.defineProperty(AudioContext.prototype, "outputLatency", {
        get: () => (window.wasAsked = 1),
      }),
    );
    await listen(app);
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  });
});
