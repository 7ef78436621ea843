/** Puppeteer drives both browsers here. Playwright's Chromium gives a frame no storage of its own. */

import { launch } from "puppeteer-core";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { launchFirefox } from "../../scripts/firefox.ts";
import { expect, test } from "./support/app.ts";
import {
  colourCycler,
  pack,
  putInFrame,
  putOnDisk,
  putOnHost,
  SCROLLER,
  STICKS,
} from "./support/packed.ts";
import { RESULT } from "./support/programs.ts";

const SIZE = { width: 480, height: 360 };
const MIDDLE = { x: 120, y: 80, width: 240, height: 160 };
const SANDBOX = `sandbox="allow-scripts allow-same-origin allow-pointer-lock allow-modals"`;

/** Both keep a frame's cookies and storage from it, or apart, as their privacy settings can. */
const BROWSERS = {
  Chromium() {
    const { executablePath, args } = chromiumOptions();
    return launch({
      executablePath,
      args: [...args, "--no-sandbox", "--test-third-party-cookie-phaseout"],
    });
  },
  Firefox: () => launchFirefox({ "network.cookie.cookieBehavior": 5 }),
};

class Visit {
  constructor(readonly page) {}

  /** Gives nothing while the page is loading. */
  ask(question, argument?) {
    return this.page
      .frames()
      .at(-1)
      .evaluate(question, argument)
      .catch(() => undefined);
  }

  expectByte(address: number, value: number) {
    const read = (at) => beam65.emulator.call("read", at, 1, "cpu").then(([byte]) => byte);
    return expect.poll(() => this.ask(read, address), { intervals: [50] }).toBe(value);
  }

  expectText(text: string) {
    return expect.poll(() => this.ask(() => document.body.innerText)).toContain(text);
  }

  async expectMotion() {
    const look = () =>
      this.page.screenshot({ clip: MIDDLE, captureBeyondViewport: false, encoding: "base64" });
    const seen = new Set();
    await expect.poll(async () => seen.add(await look()).size, { intervals: [50] }).toBe(3);
  }
}

const x16 = {
  setup: { machine: "x16", basic: SCROLLER },
  ready: (visit: Visit) => visit.expectByte(RESULT, 1),
  async play(visit: Visit) {
    await visit.page.keyboard.press(" ");
    await visit.expectByte(RESULT, 2);
    await expect
      .poll(() => visit.ask(() => beam65.changes.value > 1 && !beam65.hasUnstored))
      .toBe(true);
  },
  expectKept: (visit: Visit) => visit.expectByte(RESULT, 2),
};

const vcs = {
  setup: { machine: "vcs", image: colourCycler() },
  ready: (visit: Visit) => visit.expectByte(STICKS, 0xff),
  async play(visit: Visit) {
    const { keyboard } = visit.page;
    await keyboard.press(" ");
    await keyboard.down("ArrowDown");
    await visit.expectByte(STICKS, 0xdf);
    await keyboard.up("ArrowDown");
    await keyboard.press("F4");
    await visit.expectText("Saved in slot 1");
  },
  async expectKept(visit: Visit) {
    await this.ready(visit);
    await visit.page.mouse.click(240, 160);
    await visit.page.keyboard.press("F8");
    await visit.expectText("Loaded slot 1");
  },
};

const PLACES = {
  "a folder on the disk": async (setup, _, folder) => putOnDisk(await pack(setup, "site"), folder),
  "one file on the disk": async (setup, _, folder) => putOnDisk(await pack(setup, "file"), folder),
  "a frame on another site": async (setup, host) =>
    putInFrame(putOnHost(await pack(setup, "site"), host), host, SANDBOX),
};

Object.entries(BROWSERS).forEach(([name, start], turn) => {
  test.describe(name, () => {
    let browser;
    test.beforeAll(async () => void (browser = await start()));
    test.afterAll(() => browser.close());

    Object.entries(PLACES).forEach(([place, put], index) => {
      const game = (turn + index) % 2 === 0 ? x16 : vcs;
      test(`a packed ${game.setup.machine} game plays and saves from ${place}`, async ({
        host,
      }, info) => {
        const page = await browser.newPage();
        const uncaught = [];
        page.on("pageerror", (error) => uncaught.push(error));
        await page.setViewport(SIZE);
        const visit = new Visit(page);
        await page.goto(await put(game.setup, host, info.outputPath("a game #1")));
        await game.ready(visit);
        // On the title bar, which takes no focus by itself.
        await page.mouse.click(200, 10);
        await page.keyboard.press("PageDown");
        await visit.expectMotion();
        await game.play(visit);
        expect(await page.evaluate(() => scrollY)).toBe(0);
        await page.reload();
        await game.expectKept(visit);
        expect(
          await visit.ask(() => document.querySelector("[role=alert]")?.innerText),
        ).toBeFalsy();
        expect(uncaught).toEqual([]);
        await page.close();
      });
    });
  });
});
