import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { ViewReader, ViewWriter } from "../../../../web/runtime/debug/view-buffer.ts";
import { PostedReceiver, PostedSender } from "../../../../web/runtime/transport/posted.ts";
import { sharedReceiver, sharedSender } from "../../../../web/runtime/transport/shared.ts";
import { Phosphor } from "../../../../web/runtime/video/phosphor.ts";
import { RecentFrames } from "../../../../web/runtime/video/recent-frames.ts";
import { rewind } from "../../../../web/runtime/worker/rewind.ts";
import { bootPlain, cartridge, frameLoop, R } from "../../../support/vcs.ts";
import { joinPorts } from "./ports.ts";

/** Each line adds `step` to the background. A frame does that an odd number of times. */
const stepping = (step: number) => [0xa5, 0x80, 0x18, 0x69, step, 0x85, 0x80, 0x85, R.COLUBK];
const [FLICKERING, CHANGING] = [stepping(128), stepping(1)];
const BACKGROUND = 0x81;
/** The background is whatever that byte holds. */
const STILL = [0xa5, BACKGROUND, 0x85, R.COLUBK];

function connect(way: string) {
  const ports = joinPorts();
  const [sender, receiver] =
    way === "shared"
      ? [sharedSender, sharedReceiver]
      : [new PostedSender(ports.worker), new PostedReceiver(ports.page)];

  /** What the worker says to open the page's end comes after all that it has already sent. */
  function heard(address) {
    ports.page.deliver();
    return address;
  }

  async function launch(each = CHANGING) {
    const machine = await bootPlain(cartridge(frameLoop(262, { each })));
    const recent = new RecentFrames();
    const screen = receiver.openScreen(heard(sender.openScreen(machine, recent)));
    function run(frames: number) {
      for (let i = 0; i < frames; i++) {
        machine.runFrames(1);
        recent.add(machine.peekFrame());
        sender.offerPicture();
      }
    }
    return { machine, recent, screen, run };
  }

  function openDebugger() {
    const writer = new ViewWriter();
    const reader = new ViewReader(receiver.openViews(heard(sender.openViews(writer))));
    function write(view) {
      writer.write([["view", view]]);
      sender.offerViews();
    }
    return { write, read: () => reader.take()?.get("view") };
  }
  return { ...ports, sender, launch, openDebugger };
}

const digest = ({ buffer, byteOffset, byteLength }) =>
  createHash("md5")
    .update(new Uint8Array(buffer, byteOffset, byteLength))
    .digest("hex");
const summary = (frame) => ({ ...frame, pixels: digest(frame.pixels) });

describe.each(["shared", "posted"])("%s", (way) => {
  test("a page that has been busy gets the last frame whole, and once", async () => {
    const { launch, settle } = connect(way);
    const { machine, screen, run } = await launch();
    run(12);
    settle();
    expect(summary(screen.take())).toEqual(summary(machine.peekFrame()));
    expect(screen.take()).toBeUndefined();
  });

  test("after a flush, the next message finds the last frame and views there", async () => {
    const { launch, openDebugger, sender, page } = connect(way);
    const [{ screen, run }, { write, read }] = [await launch(), openDebugger()];
    run(12);
    for (let i = 1; i <= 5; i++) write({ bytes: Uint8Array.of(i) });
    sender.flush();
    page.deliver();
    expect(screen.take().number).toBe(12);
    expect(read()).toEqual({ bytes: Uint8Array.of(5) });
  });

  test("nothing of an old machine reaches the screen of a new one", async () => {
    const { launch, settle } = connect(way);
    (await launch()).run(12);
    const { screen, run } = await launch();
    settle();
    expect(screen.take()).toBeUndefined();
    run(1);
    settle();
    expect(screen.take().number).toBe(1);
    expect(screen.past.upTo(12, 12)).toEqual([]);
  });

  test("the page is told of each frame that repeats the last, and of no other", async () => {
    const { launch, settle } = connect(way);
    const { machine, screen, run } = await launch(STILL);
    run(3);
    const repeats = [0x10, 0x10, 0x10, 0x10, 0x20, 0x20, 0x20].map((colour) => {
      machine.write(BACKGROUND, [colour]);
      run(1);
      settle();
      const frame = screen.take();
      expect(summary(frame)).toEqual(summary(machine.peekFrame()));
      return frame.repeats;
    });
    // A frame begins in the colour of the one before.
    expect(repeats).toEqual([0, 0, 1, 2, 0, 0, 1]);
  });

  test("a blend that comes to rest looks as it does when nothing is known to repeat", async () => {
    const { launch, settle } = connect(way);
    const { machine, recent, screen, run } = await launch(STILL);
    const [told, untold] = [screen.past, recent].map((past) => {
      const phosphor = new Phosphor();
      phosphor.mode = "on";
      phosphor.attach(past);
      return phosphor;
    });
    for (const frames of [12, 1, 1, 9, 7, 8, 2, 20, 1]) {
      machine.write(BACKGROUND, [machine.frames * 2]);
      for (let i = 1; i <= frames; i++) {
        run(1);
        settle();
        const frame = screen.take();
        const plain = { ...machine.peekFrame(), picture: undefined, repeats: undefined };
        expect(digest(told.glow(frame))).toBe(digest(untold.glow(plain)));
        if (i > 10) expect(told.blends(frame)).toBe(false);
      }
    }
  });

  test("a frame that the host retouches is a new picture, as is the next", async () => {
    const { launch, settle, sender } = connect(way);
    const { machine, screen, run } = await launch(STILL);
    run(12);
    machine.runQuietly(Number.MAX_SAFE_INTEGER, false);
    const { picture, pixels } = summary(machine.peekFrame());
    machine.frameReader.retouch(Uint8Array.of(1, 2, 3));
    machine.frameReader.offerLatest();
    sender.offerPicture();
    settle();
    const retouched = screen.take();
    expect([...retouched.pixels.subarray(0, 3)]).toEqual([1, 2, 3]);
    expect(retouched.picture).not.toBe(picture);
    run(1);
    settle();
    expect(summary(screen.take())).toMatchObject({ pixels, repeats: 0 });
  });

  test("nothing of a closed debugger reaches the next", () => {
    const { openDebugger, settle } = connect(way);
    const old = openDebugger();
    for (let i = 0; i < 5; i++) old.write("old");
    const { write, read } = openDebugger();
    old.write("late");
    settle();
    expect(read()).toBeUndefined();
    write("new");
    settle();
    expect(read()).toBe("new");
  });
});

test("a picture at rest is posted without its pixels", async () => {
  const { launch, settle, page } = connect("posted");
  const { machine, screen, run } = await launch(STILL);
  run(12);
  settle();
  run(1);
  expect(page.queue.map(({ parcel }) => parcel.buffer)).toEqual([undefined]);
  settle();
  expect(summary(screen.take())).toEqual(summary(machine.peekFrame()));
});

test.each([
  ["flickers", FLICKERING, true],
  ["only changes", CHANGING, false],
])(
  "a game that %s looks the same either way, whichever frames are missed",
  async (_, each, flickers) => {
    async function watch(way: string) {
      const { launch, sender, settle } = connect(way);
      const { machine, recent, screen, run } = await launch(each);
      const [timeline, phosphor, shown] = [new Timeline(machine), new Phosphor(), []];
      phosphor.mode = "on";
      phosphor.attach(screen.past);
      function repaint() {
        settle();
        const frame = screen.take();
        phosphor.watch(frame);
        const lookedBackOn = screen.past.upTo(frame.number - 1, 7).map(digest);
        shown.push([
          frame.number,
          phosphor.flickers.value,
          digest(phosphor.glow(frame)),
          lookedBackOn,
        ]);
      }
      for (const frames of [1, 2, 12, 1, 6, 7, 3, 13, 2, 6, 6, 6, 6, 6, 6, 6, 1]) {
        run(frames);
        repaint();
      }
      for (let step = 0; step < 4; step++) {
        rewind(timeline, 2, recent);
        sender.offerPicture();
        repaint();
      }
      return shown;
    }
    const shown = await watch("posted");
    expect(shown).toEqual(await watch("shared"));
    expect(shown.at(-1).slice(0, 2)).toEqual([82, flickers]);
  },
);
