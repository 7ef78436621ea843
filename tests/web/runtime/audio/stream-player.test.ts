import { expect, test } from "vitest";
import { StreamPlayer } from "../../../../web/runtime/audio/stream-player.ts";

const RATE = 48_000;
const FRAME = RATE / 60;

/** Plays a tone whose frames are each late by `lateness(frame)` seconds, and never out of order. */
function listen(seconds, lateness, player = new StreamPlayer("relayed", RATE)) {
  const [left, right] = [new Float32Array(128), new Float32Array(128)];
  let [frame, last, lastClick] = [0, 0, 0];
  for (let now = 0; now < seconds; now += 128 / RATE) {
    for (; frame / 60 + lateness(frame) <= now; frame++) {
      const sample = (i) => 10_000 * Math.sin((frame * FRAME + (i >> 1)) / 20);
      player.receive(
        { sampleRate: RATE, samples: Int16Array.from({ length: FRAME * 2 }, (_, i) => sample(i)) },
        now,
      );
    }
    player.player.render(left, right);
    for (const level of left) {
      if (Math.abs(level - last) > 0.02) lastClick = now;
      last = level;
    }
  }
  return { player, lastClick, ...player.gauges.readAll() };
}

test("sound that comes a little unevenly is played whole", () => {
  const heard = listen(4, (frame) => (frame % 7) * 0.005);
  expect(heard).toMatchObject({ underruns: 0, skips: 0 });
  expect(heard.played).toBeGreaterThan(3.8 * RATE);
  expect(heard.lastClick).toBeLessThan(0.2);
});

test("a connection that keeps stalling soon stops being heard to", () => {
  const heard = listen(8, (frame) => (frame % 30 === 29 ? 0.12 : 0));
  expect(heard.underruns).toBeGreaterThan(0);
  expect(heard.lastClick).toBeLessThan(3);
});

test("pauses do not lengthen the delay", () => {
  const { player, buffered } = listen(1, () => 0);
  for (let pause = 0; pause < 4; pause++) {
    listen(0.3, () => Infinity, player);
    player.receive("rest", 0);
    listen(0.1, () => Infinity, player);
    expect(listen(1, () => 0, player).buffered).toBeLessThan(buffered + 20_000);
  }
});
