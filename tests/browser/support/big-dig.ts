import { symbolsOf } from "../../support/machines.ts";
import { type App, expect } from "./app.ts";

export const bigDig = symbolsOf("roms/bigdig/bigdig.dbg");

const MODE_TITLE = 0;
const MODE_PLAY = 3;

export const atTitle = (app: App) => app.expectMemory(bigDig.mode, [MODE_TITLE]);
export const inPlay = (app: App) => app.expectMemory(bigDig.mode, [MODE_PLAY]);

export async function score(app: App) {
  return Number(
    (await app.read(bigDig.score, 3)).map((byte) => byte.toString(16).padStart(2, "0")).join(""),
  );
}

/** Starts a game by keyboard and digs until that scores. The block under him may be brown. */
export async function startAndDig(app: App) {
  const { keyboard } = app.page;
  await expect(async () => {
    const [mode] = await app.read(bigDig.mode);
    await keyboard.down("Enter");
    await app.runFrames(mode >= MODE_PLAY ? bigDig.RESTART_FRAMES + 5 : 2);
    await keyboard.up("Enter");
    await inPlay(app);
    expect(await score(app)).toBe(0);
    await keyboard.down("Space");
    await keyboard.down("ArrowDown");
    await app.runFrames(30);
    await keyboard.up("ArrowDown");
    await keyboard.up("Space");
    expect(await score(app)).toBeGreaterThan(0);
  }).toPass();
}
