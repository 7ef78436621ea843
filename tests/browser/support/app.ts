/** The page, as a user meets it: served from a subfolder of a static host. */

import { readFile } from "node:fs/promises";
import { test as base, expect, type Page } from "@playwright/test";
import { startStaticHost, type StaticHost } from "../../../scripts/static-host.ts";
import { RESULT } from "./programs.ts";

export { expect };

export type Files = Record<string, Uint8Array | string>;

/** The 2600's joystick and switch ports. */
export const SWCHA = 0x280;
export const SWCHB = 0x282;

export class App {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  async visit(query = "") {
    await this.page.goto(this.url + query, { waitUntil: "commit" });
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await expect(this.page.locator(".start, .player")).toBeVisible();
  }

  /** Goes to a link that starts a program, and waits for its first frames. */
  async play(query: string) {
    await this.visit(query);
    await expect(this.screen).toBeVisible();
    await this.runFrames(2);
  }

  /** The same site in another tab of the same browser. */
  async newTab() {
    const page = await this.page.context().newPage();
    page.on("dialog", (question) => question.accept());
    return new App(page, this.url);
  }

  /** Runs `act`, says no to the question that it raises, and returns the question. */
  async declining(act: () => Promise<unknown>): Promise<string> {
    this.page.removeAllListeners("dialog");
    const asked = this.page.waitForEvent("dialog").then(async (question) => {
      await question.dismiss();
      return question.message();
    });
    const [message] = await Promise.all([asked, act()]);
    this.page.on("dialog", (question) => question.accept());
    return message;
  }

  get screen() {
    return this.page.getByRole("application");
  }

  get title() {
    return this.page.locator(".title-bar h1");
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names: string[]) {
    for (const name of names) await this.button(name).click();
  }

  call(method: string, ...args: unknown[]) {
    return this.page.evaluate(
      ([method, args]) => beam65.emulator.call(method, ...args),
      [method, args],
    );
  }

  status() {
    return this.call("status");
  }

  async frames(): Promise<number> {
    return (await this.status())?.frames ?? 0;
  }

  async runFrames(count: number) {
    const target = (await this.frames()) + count;
    await expect.poll(() => this.frames(), { intervals: [50] }).toBeGreaterThanOrEqual(target);
  }

  /** Waits until the game as it is has been stored, however long this computer takes over that. */
  async autosaved() {
    const standsStill = (await this.screen.count()) === 0;
    // The worker hands over four times a second, and at once when it stops.
    await (standsStill ? this.status() : this.runFrames(30));
    await this.page.evaluate(() => beam65.autosave.listEarlier());
  }

  /** Nothing, while no machine is running. */
  read(address: number, length = 1, space = "cpu"): Promise<number[]> {
    return this.page.evaluate(
      (args) => beam65.emulator.call("read", ...args).then(Array.from, () => []),
      [address, length, space],
    );
  }

  async expectMemory(address: number, bytes: number[]) {
    await expect.poll(() => this.read(address, bytes.length), { intervals: [50] }).toEqual(bytes);
  }

  expectResult(...bytes: number[]) {
    return this.expectMemory(RESULT, bytes);
  }

  /** Does something that starts a machine, and waits until that has started. */
  async starting(act: () => Promise<unknown>) {
    const before = await this.page.evaluateHandle(() => beam65.emulator.description.value);
    await act();
    await this.page.waitForFunction((old) => beam65.emulator.description.value !== old, before);
  }

  /** Opens a program that sets RESULT to 1 when it is ready, and waits for that. */
  async open(files: Files) {
    await this.starting(() => this.drop(files));
    await this.expectResult(1);
  }

  async goOn() {
    await expect(this.button("Go on")).toBeVisible();
    await this.starting(() => this.click("Go on"));
  }

  /** Where a pixel of the machine's picture is on the page. */
  async at(x: number, y: number): Promise<[number, number]> {
    const box = await this.screen.locator("canvas").boundingBox();
    const { width, height } = await this.page.evaluate(() => beam65.emulator.display.size.value);
    return [box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.height) / height];
  }

  async drop(files: Files) {
    const encoded = Object.entries(files).map(([name, data]) => [
      name,
      Buffer.from(data).toString("base64"),
    ]);
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of files) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name),
        );
      }
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, encoded);
  }

  /** Answers the file chooser that a button opens, with files or a path on disk. */
  async pick(button: string, files: Files | string) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.click(button),
    ]);
    await chooser.setFiles(
      typeof files === "string"
        ? files
        : Object.entries(files).map(([name, data]) => ({
            name,
            mimeType: "",
            buffer: Buffer.from(data),
          })),
    );
  }

  /** The file that a button saves. */
  async download(button: string | RegExp) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.getByRole("button", { name: button, exact: true }).click(),
    ]);
    return {
      name: download.suggestedFilename(),
      data: new Uint8Array(await readFile(await download.path())),
    };
  }
}

interface Options {
  /** Whether the host isolates the page, which then shares memory with its workers. */
  isolated: boolean;
}

export const test = base.extend<Options & { host: StaticHost; app: App }>({
  isolated: [false, { option: true }],
  host: async ({ isolated }, use) => {
    const host = await startStaticHost({ isolated });
    await use(host);
    host.close();
  },
  app: async ({ page, host }, use) => {
    const uncaught: Error[] = [];
    page.on("pageerror", (error) => uncaught.push(error));
    page.on("dialog", (question) => question.accept());
    await use(new App(page, host.url));
    expect(uncaught).toEqual([]);
  },
});
