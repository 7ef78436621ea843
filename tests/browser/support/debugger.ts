/** The debugger, as a user meets it. */

import { projectFile } from "../../support/machines.ts";
import { type App, expect } from "./app.ts";

/** The size that the default layout is made for. */
export const LAPTOP = { width: 1366, height: 768 };

export class Panels {
  constructor(readonly app: App) {}

  static async open(app: App) {
    await app.click("Debug");
    const panels = new Panels(app);
    await expect(panels.state).toBeVisible();
    return panels;
  }

  get page() {
    return this.app.page;
  }

  get state() {
    return this.page.getByRole("status", { name: "State" });
  }

  /** The dock keeps an empty alert of its own, for screen readers. */
  get complaint() {
    return this.app.alert.filter({ hasText: /./ });
  }

  get currentLine() {
    return this.panel("Source").locator(".cm-line.current");
  }

  panel(title: string) {
    return this.page.locator(`section.panel[aria-label="${title}"]`);
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  tab(title: string) {
    return this.page.locator(".dv-tab").getByText(title, { exact: true });
  }

  async show(title: string) {
    await this.field("Panels").selectOption(title);
    return this.panel(title);
  }

  async enter(label: string, text: string) {
    const box = this.page.getByRole("textbox", { name: label, exact: true });
    await box.fill(text);
    await box.press("Enter");
  }

  /** Changes a value in place. */
  async edit(label: string, text: string) {
    await this.app.click(label);
    await this.enter(label, text);
    await expect(this.app.button(label)).toBeVisible();
  }

  /** CodeMirror reuses the gutter's elements as it settles, so this aims by the cursor's line. */
  async clickGutterBeside(text: string) {
    const line = this.panel("Source").locator(".cm-activeLine", { hasText: text });
    await expect(line).toBeInViewport();
    await line.hover();
    const { y, height } = await line.boundingBox();
    const { x, width } = await this.page.locator(".dots").boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  /** The middle of the first `part` on the line that has `text`. */
  placeOf(text: string, part: string) {
    const line = this.panel("Source").locator(".cm-line", { hasText: text });
    return line.evaluate((element, part) => {
      let offset = element.textContent.indexOf(part) + (part.length >> 1);
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      let node = walker.nextNode();
      for (; offset >= node.length; node = walker.nextNode()) offset -= node.length;
      const range = new Range();
      range.setStart(node, offset);
      range.setEnd(node, offset + 1);
      const { x, y, width, height } = range.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, part);
  }

  /** Rests the mouse there, and returns the tip's text. */
  async hover(text: string, part: string) {
    const tip = this.page.locator(".cm-tooltip");
    await this.page.mouse.move(0, 0);
    await expect(tip).toBeHidden();
    await this.page.mouse.move(...(await this.placeOf(text, part)));
    return tip.textContent();
  }

  /** Types a line at the console, and returns the reply. */
  async command(line: string) {
    const last = (await this.show("Console")).locator("pre").last();
    await this.enter("Command", line);
    await expect(last).not.toHaveClass("command");
    return last.textContent();
  }

  async pause() {
    await this.app.click("Break");
    await expect(this.state).toHaveText("Paused");
  }

  async cycle() {
    return Number((await this.page.getByTestId("cycle").textContent()).replaceAll(",", ""));
  }

  /** Presses a key or a button, and waits until the machine is at another instant. */
  async move(keyOrButton: string) {
    const before = await this.cycle();
    if (/F\d+$/.test(keyOrButton)) await this.page.keyboard.press(keyOrButton);
    else await this.app.click(keyOrButton);
    await expect.poll(() => this.cycle()).not.toBe(before);
    await expect(this.app.button("Continue")).toBeVisible();
    return this.cycle();
  }

  /** What the screen shows in a box of the machine's pixels. */
  screenPart(x: number, y: number, width: number, height: number) {
    return this.page.evaluate(
      (box) => {
        const { display } = beam65.emulator;
        const copy = display.copy(display.size.value.height);
        return copy
          .getContext("2d")
          .getImageData(...box)
          .data.join();
      },
      [x, y, width, height],
    );
  }
}

/** The number of the first line that has `text`, after the one that has `after`. */
export function lineNumber(path: string, after: string, text: string) {
  const lines = new TextDecoder().decode(projectFile(path)).split("\n");
  const start = lines.findIndex((line) => line.includes(after));
  return lines.findIndex((line, i) => i > start && line.includes(text)) + 1;
}
