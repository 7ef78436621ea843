import { expect, test } from "vitest";
import { visiblePixels } from "../../../../web/emulator/frames.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { PICTURES_BLENDED } from "../../../../web/runtime/video/blend.ts";
import { RecentFrames } from "../../../../web/runtime/video/recent-frames.ts";
import { rewind } from "../../../../web/runtime/worker/rewind.ts";
import { bootPlain, cartridge, frameLoop, R } from "../../../support/vcs.ts";

/** Every line of every frame moves the background on to another colour. */
const each = [0xe6, 0x80, 0xa5, 0x80, 0x85, R.COLUBK];

test("each step of a rewind has the pictures that led up to it, as far as power-on", async () => {
  const machine = await bootPlain(cartridge(frameLoop(262, { each })));
  const [timeline, recent] = [new Timeline(machine), new RecentFrames()];
  const played = [];
  while (machine.frames < 41) {
    machine.runFrames(1);
    recent.add(machine.frame());
    played.unshift(visiblePixels(machine.frame()).join());
  }
  while (machine.frames > 1) {
    rewind(timeline, 2, recent);
    played.splice(0, 2);
    const pictures = recent.upTo(machine.frames, PICTURES_BLENDED);
    expect(pictures.map((picture) => played.indexOf(picture.join()))).toEqual(
      [0, 1, 2, 3, 4, 5].slice(0, played.length),
    );
  }
  rewind(timeline, 2, recent);
  expect(machine.frames).toBe(0);
});
