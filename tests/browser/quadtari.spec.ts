import { cartridge, jmp, lda, R, repeat, set, sta, VERTICAL_SYNC } from "../support/vcs.ts";
import { expect, test } from "./support/app.ts";

const FIRST_SOCKETS = 0x80;

/** Connects one pair of sockets for half a frame, and then notes the sticks in them. */
const readSockets = (second: number) => [
  ...set(R.VBLANK, second << 7),
  ...repeat(129, [0x85, R.WSYNC]),
  ...lda(R.SWCHA),
  ...sta(FIRST_SOCKETS + second),
];

test("a game that asks for QuadTaris tells player 3's keys from player 1's", async ({
  app,
  page,
}) => {
  const code = [...VERTICAL_SYNC, ...readSockets(0), ...readSockets(1), ...jmp(0xf000)];
  await app.visit();
  await app.drop({ "four.a26": cartridge([...code, ...Buffer.from("QUADTARI")]) });
  await expect(app.screen).toBeVisible();
  await app.expectMemory(FIRST_SOCKETS, [0xff, 0xff]);

  await page.keyboard.down("i");
  await app.expectMemory(FIRST_SOCKETS, [0xff, 0xef]);
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("s");
  await app.expectMemory(FIRST_SOCKETS, [0x7d, 0xef]);
});
