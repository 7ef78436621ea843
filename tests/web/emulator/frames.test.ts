import { describe, expect, test } from "vitest";
import { bareX16, bootVcs } from "../../support/machines.ts";
import { cartridge, frameLoop, R, set } from "../../support/vcs.ts";

const DC_VIDEO = 0x9f29;
const [VGA, NTSC] = [1, 2];

async function stillX16(outputMode: number) {
  const machine = await bareX16();
  machine.write(DC_VIDEO, [outputMode]);
  return machine;
}

const stillVcs = () =>
  bootVcs(cartridge(frameLoop(262, { first: set(R.COLUBK, 0x46) })), { tv: "ntsc" });

/** Each public way to a buffer's pixels. */
const WAYS = {
  frame: (machine) => machine.frame().pixels,
  latest: ({ frameReader }) => frameReader.latest().pixels,
  take: ({ frameReader }) => frameReader.take().pixels,
  partDrawn: ({ frameReader }) => frameReader.partDrawn(),
};

const MARK = 0x55;

/** `lingering` is for how many frames the screen itself carries marks over. */
describe.each([
  { name: "an X16", boot: () => stillX16(VGA), lingering: 0 },
  { name: "an interlaced X16", boot: () => stillX16(NTSC), lingering: 1 },
  { name: "a 2600", boot: stillVcs, lingering: 0 },
])("the still picture of $name", ({ boot, lingering }) => {
  async function atRest() {
    const machine = await boot();
    const nextFrame = () => {
      machine.frameReader.takeToRead();
      machine.runFrame();
      return machine.peekFrame().pixels;
    };
    for (let i = 0; i < 8; i++) nextFrame();
    return { machine, nextFrame, clean: nextFrame().slice() };
  }

  test.each(Object.keys(WAYS))("keeps no marks that are made through %s", async (way) => {
    const { machine, nextFrame, clean } = await atRest();
    WAYS[way](machine).fill(MARK);
    machine.runFrames(lingering + Number(way === "partDrawn"));
    for (let i = 0; i < 6; i++) expect(Buffer.compare(nextFrame(), clean)).toBe(0);
  });

  test("is left alone again once a buffer that was lent has been drawn afresh", async () => {
    const { machine, nextFrame } = await atRest();
    machine.frame();
    for (let i = 0; i < 8; i++) nextFrame();
    for (let i = 0; i < 3; i++) nextFrame()[0] = MARK;
    expect([1, 2, 3].map(() => nextFrame()[0])).toEqual([MARK, MARK, MARK]);
  });
});
