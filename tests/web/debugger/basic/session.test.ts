import { describe, expect, onTestFinished, test } from "vitest";
import { packageAssets } from "../../../../node/common/assets.ts";
import { openSymbols } from "../../../../web/debugger/index.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { BOTH_ROMS } from "../../../support/basic.ts";
import { bootX16 } from "../../../support/machines.ts";
import { Adapter } from "../session/adapter.ts";
import { GAME } from "./support.ts";

async function launched(rom, notes, basic = GAME) {
  const find = (machine, { path }, read) => openSymbols(machine, packageAssets, { path, read });
  const adapter = Object.assign(new Adapter(), { notes, find });
  onTestFinished(() => adapter.setPaused(true));
  const timeline = new Timeline(await bootX16({ rom, basic }));
  adapter.session.attach(timeline, { id: "game", path: "mine/game.bas" });
  await adapter.session.ask("want", [["stop"], ["interpreted"], ["breakpoints"]]);
  return adapter;
}

describe.each(BOTH_ROMS)("on %s", (_, rom) => {
  test("a click sets a breakpoint, which is stored by its line's number and recalled", async () => {
    const adapter = await launched(rom, { stopsAtEntry: true });
    const { session } = adapter;
    expect(adapter.view("stop").point.source).toEqual({ file: "game.bas", line: 1 });
    expect(adapter.latest("subject").subject.files[0]).toBe("game.bas");
    expect((await session.ask("source", "game.bas")).codeLines.slice(0, 2)).toEqual([1, 3]);
    for (const row of [4, 9, 4]) await session.ask("toggleBreakpoint", `game.bas:${row}`);
    const { specs } = adapter.latest("breakpoints");
    expect(specs).toMatchObject([{ on: "line", at: "200" }]);

    const again = await launched(rom, { breakpoints: specs });
    expect((await again.resume()).reason).toBe("breakpoint");
    expect(again.view("interpreted")).toMatchObject({ line: { number: 200 }, isInFront: true });
  });

  test("the screen has what a step has drawn, and the run is none the worse", async () => {
    const listing = "10 A=1\n20 VPOKE 1,$FA0C,$F0\n30 A=2\n40 GOTO 40";
    const [{ session }, plain] = [
      await launched(rom, { stopsAtEntry: true }, listing),
      await bootX16({ rom, basic: listing }),
    ];
    const { machine } = session.debug;
    const isGreen = () => machine.frame().pixels.at(-3) === 0xff;
    const after = async (...request) => (await session.ask(...request), isGreen());
    expect(await after("move", "into", true)).toBe(false);
    expect(await after("move", "into", true)).toBe(true);
    expect(await after("move", "back", true)).toBe(false);
    expect(await after("move", "into", true)).toBe(true);
    expect(await after("profile", 1)).toBe(true);
    expect(await after("explainPixel", 639, 479)).toBe(false);

    await session.ask("execute", "frame 1");
    plain.runFrames(machine.frames);
    expect(Buffer.compare(machine.frame().pixels, plain.frame().pixels)).toBe(0);
    expect([machine.cycles, machine.registers]).toEqual([plain.cycles, plain.registers]);
  });

  test("the front end hears of each change to the program", async () => {
    const adapter = await launched(rom, {});
    const { session } = adapter;
    await session.ask("execute", "frame 200");
    const subjects = () => adapter.notices.filter(({ type }) => type === "subject");
    const { length } = subjects();
    await session.ask("execute", "frame 5");
    expect(subjects()).toHaveLength(length);
    session.send({ type: "text", text: "5 REM\n" });
    await session.ask("execute", "frame 20");
    expect(adapter.latest("subject")).toMatchObject({
      isNew: false,
      subject: { listing: { file: "memory.bas", numbers: expect.arrayContaining([5, 10]) } },
    });
  });
});

test("a step is in whichever source is on show", async () => {
  const adapter = await launched(undefined, { stopsAtEntry: true });
  const { session } = adapter;
  const shown = () => adapter.view("stop").point.source;
  await session.ask("move", "into", false);
  await session.ask("move", "into", true, shown().file);
  expect(shown().file).toMatch(/^firmware\/basic\//);
  await session.ask("move", "over", true, "game.bas");
  expect(shown()).toEqual({ file: "game.bas", line: 3 });
});
