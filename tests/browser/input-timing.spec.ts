import { cartridge, frameLoop, R } from "../support/vcs.ts";
import { expect, test } from "./support/app.ts";
import { Panels } from "./support/debugger.ts";

const PRESS_LINE = 0x80;

/** Polls fire on every line, and keeps the line counter from the last one on which it was up. */
const each = [0x24, R.INPT4, 0x10, 2, 0x86, PRESS_LINE];

for (const debugging of [false, true]) {
  test(`presses come on all sorts of lines${debugging ? ", with the debugger open" : ""}`, async ({
    app,
    page,
  }) => {
    await app.visit();
    await app.drop({ "poll.a26": cartridge(frameLoop(262, { each })) });
    await app.runFrames(5);
    if (debugging) await Panels.open(app);
    await app.screen.focus();
    const lines = new Set();
    for (let press = 0; press < 12; press++) {
      await page.keyboard.down("Space");
      await app.runFrames(3);
      lines.add((await app.read(PRESS_LINE))[0]);
      await page.keyboard.up("Space");
      await app.runFrames(3);
    }
    expect(lines.size).toBeGreaterThan(3);
  });
}
