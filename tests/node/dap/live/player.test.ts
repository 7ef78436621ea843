import { once } from "node:events";
import { inflateRawSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { Player } from "../../../../node/dap/live/player.ts";
import { MOST_UNANSWERED } from "../../../../node/dap/live/viewer.ts";
import { DebugSession } from "../../../../web/debugger/session/session.ts";
import { visiblePixels } from "../../../../web/emulator/frames.ts";
import { Packet } from "../../../../web/emulator/live/messages.ts";
import { PictureDecoder } from "../../../../web/emulator/live/pictures.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { bareX16, bootVcs } from "../../../support/machines.ts";
import { scratchFolder } from "../../../support/scratch.ts";

const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
const STICK = 0x81;
const [CENTRE, RIGHT] = [0xff, 0x7f];

/** Each frame has a colour of its own, and copies the joysticks to `STICK`. */
function cartridge() {
  const image = new Uint8Array(4096);
  const sync = [0xa9, 2, 0x85, 0, 0x85, 2, 0x85, 2, 0x85, 2, 0xa9, 0, 0x85, 0];
  const colour = [0xe6, 0x80, 0xe6, 0x80, 0xa5, 0x80, 0x85, 9];
  const stick = [0xad, 0x80, 2, 0x85, STICK];
  const lines = [0xa2, 0, 0x85, 2, 0xca, 0xd0, 0xfb, 0x85, 2, 0x85, 2, 0x85, 2];
  image.set([...sync, ...colour, ...stick, ...lines, 0x4c, 0, 0xf0]);
  image.set([0, 0xf0], 0xffc);
  return bootVcs(image);
}

async function start(machine, options = {}) {
  const timeline = new Timeline(machine);
  const site = scratchFolder({ "index.html": "page" })();
  const player = new Player(timeline, {
    headless: false,
    port: 0,
    site,
    ...options,
  });
  onTestFinished(() => player.close());
  const session = new DebugSession(player, {
    recall: async () => ({ programId: "game" }),
    readerFor: () => async () => undefined,
    findSymbols: async () => ({ files: [], problems: [] }),
    notify() {},
    views: { write() {} },
  });
  player.attach(session, timeline, "game");
  session.attach(timeline, undefined);
  await session.ask("cancel");
  const runFrames = async (count) => {
    const end = machine.frames + count;
    player.setPaused(false);
    await until(() => expect(machine.frames).toBeGreaterThanOrEqual(end));
    player.setPaused(true);
  };
  return { machine, timeline, player, session, runFrames };
}

/** Stands for the page. Unless it `answers`, it is one that is too busy to take anything in. */
async function open(player, { answers = true, visible = true, audible = true } = {}) {
  const url = await player.serve();
  const socket = new WebSocket(`${url}socket`, { origin: new URL(url).origin });
  const tell = (message) => socket.send(JSON.stringify(message));
  const page = { socket, tell, answers, pictures: 0, samples: 0 };
  let decoder;
  socket.on("message", (data, isBinary) => {
    if (!isBinary) {
      const message = JSON.parse(data);
      if (message.machine) decoder = new PictureDecoder();
      return Object.assign(page, message);
    }
    const [packet, body] = [data[0], new Uint8Array(inflateRawSync(data.subarray(1)))];
    if (packet === Packet.Sound) page.samples += body.length / 4;
    else Object.assign(page, { frame: decoder.decode(body.buffer), pictures: page.pictures + 1 });
    if (page.answers) tell({ type: "received" });
  });
  /** Resolves once each end has dealt with all that the other had sent. */
  page.settle = async () => {
    tell({ type: "visible", visible, audible });
    socket.ping();
    await once(socket, "pong");
  };
  page.press = (name, down = true) => {
    tell({ type: "input", event: { type: "button", name, down } });
    return page.settle();
  };
  await once(socket, "open");
  await page.settle();
  return page;
}

function shows(page, machine) {
  return until(() => {
    expect(page.frame.number).toBe(machine.frames);
    expect(
      Buffer.from(page.frame.pixels).equals(
        Buffer.from(visiblePixels(machine.frame()).slice().buffer),
      ),
    ).toBe(true);
  });
}

test("a page gets the picture and sound, and the right frame after a pause and a step back", async () => {
  const { machine, player, session, runFrames } = await start(await cartridge());
  const page = await open(player);
  await runFrames(8);
  await shows(page, machine);
  expect(page.machine).toMatchObject({ title: "game", description: { id: "vcs" } });
  expect(page.frame.lines).toBe(262);
  expect(page.samples).toBeGreaterThan((6 * machine.description.sampleRate) / 60);
  await session.ask("seekFrame", 5);
  await shows(page, machine);
  expect([page.frame.number, page.status]).toMatchObject([5, { state: "paused", inPast: true }]);
});

test("a page that is slow or hidden misses frames, and then gets the newest", async () => {
  const { machine, player, runFrames } = await start(await cartridge());
  const [slow, hidden] = [
    await open(player, { answers: false }),
    await open(player, { visible: false }),
  ];
  await runFrames(12);
  await slow.settle();
  expect([slow.pictures, hidden.pictures, hidden.samples]).toEqual([
    MOST_UNANSWERED[Packet.Picture],
    0,
    0,
  ]);
  slow.tell({ type: "received" });
  hidden.tell({ type: "visible", visible: true, audible: true });
  await Promise.all([shows(slow, machine), shows(hidden, machine)]);
});

test("of two pages both see and one hears, and one that closes lets go of its buttons", async () => {
  const { machine, player, runFrames } = await start(await cartridge());
  const [first, second] = [await open(player), await open(player)];
  await second.press("joy1-right");
  await runFrames(3);
  await Promise.all([shows(first, machine), shows(second, machine)]);
  expect([machine.peek(STICK), first.samples, second.samples > 0]).toEqual([RIGHT, 0, true]);
  second.socket.terminate();
  player.setPaused(false);
  await until(() => expect([machine.peek(STICK), first.samples > 0]).toEqual([CENTRE, true]));
});

test("a page whose browser holds sound back does not take it from another", async () => {
  const { player, runFrames } = await start(await cartridge());
  const [first, second] = [await open(player), await open(player, { audible: false })];
  await runFrames(3);
  await Promise.all([first.settle(), second.settle()]);
  expect([first.samples > 0, second.samples]).toEqual([true, 0]);
});

test("history keeps the input, and only a press while it is played again drops it", async () => {
  const { machine, timeline, player, session, runFrames } = await start(await cartridge());
  const page = await open(player);
  await page.press("joy1-right");
  await runFrames(4);
  await page.press("joy1-right", false);
  await runFrames(30);
  await session.ask("seekFrame", 3);
  expect(machine.peek(STICK)).toBe(RIGHT);
  await page.press("joy1-fire");
  await page.press("joy1-fire", false);
  expect(timeline.revision).toBe(0);
  player.setPaused(false);
  player.obey({ type: "input", event: { type: "button", name: "joy1-fire", down: true } });
  expect([timeline.range.endFrame, timeline.inPast]).toEqual([3, false]);
  await runFrames(3);
  expect(machine.peek(STICK)).toBe(CENTRE);
});

test("after an edit in the past, a button that was down then does not stick", async () => {
  const { machine, player, session, runFrames } = await start(await cartridge());
  const page = await open(player);
  await page.press("joy1-right");
  await runFrames(4);
  await page.press("joy1-right", false);
  await session.ask("seekFrame", 3);
  machine.write(0x90, [1]);
  await runFrames(3);
  expect(machine.peek(STICK)).toBe(CENTRE);
});

test("a page that only watches leaves alone a button that the console presses in the past", async () => {
  const { machine, player, session, runFrames } = await start(await cartridge());
  await open(player);
  await runFrames(4);
  await session.ask("seekFrame", 3);
  await session.ask("execute", "down joy1-right");
  await runFrames(3);
  expect(machine.peek(STICK)).toBe(RIGHT);
});

test("after play in a page, the console's press in the past stays, and the player's does not", async () => {
  const { machine, player, session, runFrames } = await start(await cartridge());
  const page = await open(player);
  await page.press("joy1-left");
  await runFrames(4);
  await page.press("joy1-left", false);
  await session.ask("seekFrame", 3);
  await session.ask("execute", "down joy1-right");
  await runFrames(3);
  expect(machine.peek(STICK)).toBe(RIGHT);
});

test("the same goes for the X16's keys", async () => {
  const { machine, player, session, runFrames } = await start(await bareX16());
  const key = (down) => player.obey({ type: "input", event: { type: "key", code: "KeyA", down } });
  key(true);
  await runFrames(4);
  key(false);
  await session.ask("seekFrame", 3);
  await session.ask("execute", "down KeyB");
  await runFrames(3);
  expect([...machine.board.heldKeys]).toEqual(["KeyB"]);
});

test("a button that was down in a saved state is let go once a page is played in", async () => {
  const saved = await cartridge();
  saved.send({ type: "button", name: "joy1-left", down: true });
  saved.run();
  const { machine, player, runFrames } = await start(saved);
  await (await open(player)).press("joy1-right");
  await runFrames(3);
  expect(machine.peek(STICK)).toBe(RIGHT);
});

test("a page flips a switch while paused, and asks to go on", async () => {
  const onAsk = vi.fn();
  const { player } = await start(await cartridge(), { onAsk });
  const page = await open(player);
  page.tell({ type: "flip", name: "bw" });
  page.tell({ type: "pause", paused: true });
  page.tell({ type: "pause", paused: false });
  await until(() => expect([page.status.switches.bw, onAsk.mock.calls]).toEqual([true, [[false]]]));
});

test("a restart leaves the console's switches where the page put them", async () => {
  const { player, session } = await start(await cartridge());
  const page = await open(player);
  page.tell({ type: "flip", name: "difficulty1" });
  await until(() => expect(page.status.switches.difficulty1).toBe(true));
  const timeline = new Timeline(await cartridge());
  player.attach(session, timeline, "game");
  expect(timeline.machine.board.switches).toMatchObject({ difficulty1: true, difficulty2: false });
});

test("a restart shows the new machine in the same page, and closing frees the port", async () => {
  const { player, session, runFrames } = await start(await cartridge());
  expect(await player.hasPageWithin(1)).toBe(false);
  const [isBack, page] = await Promise.all([player.hasPageWithin(20_000), open(player)]);
  expect(isBack).toBe(true);
  await runFrames(2);
  const timeline = new Timeline(await bareX16());
  player.attach(session, timeline, "next");
  session.attach(timeline, undefined);
  await session.ask("move", "frame", false);
  await shows(page, timeline.machine);
  expect(page.machine).toMatchObject({ title: "next", description: { id: "x16" } });
  const url = await player.serve();
  player.close();
  await once(page.socket, "close");
  const next = await start(await cartridge(), { port: Number(new URL(url).port) });
  expect(await next.player.serve()).toBe(url);
});

test.each([
  "{",
  '{"type":"input","event":{"type":"poke","space":"cpu","address":128,"bytes":[1]}}',
])("the message %s closes its socket and nothing else", async (text) => {
  const { timeline, player } = await start(await cartridge());
  const { socket } = await open(player);
  socket.send(text);
  expect((await once(socket, "close"))[0]).toBe(1007);
  expect([timeline.eventCount, (await open(player)).status.state]).toEqual([0, "paused"]);
});

test("headless, it runs to a breakpoint with no page", async () => {
  const { machine, player, session } = await start(await cartridge(), { headless: true });
  await session.ask("addBreakpoint", { on: "execute", at: "$F000", condition: "frame == 100" });
  player.setPaused(false);
  await until(() => expect(player.paused).toBe(true));
  expect(machine.frames).toBe(100);
});
