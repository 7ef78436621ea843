import { expect, test } from "vitest";
import { imageOf, SAVE_KEY } from "../../../../web/emulator/kept-memory.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { blindWrite, pagesOf } from "../../../../web/runtime/keeping/pages.ts";
import { combine, merge } from "../../../../web/runtime/keeping/written.ts";
import { MemoryInStep } from "../../../../web/runtime/worker/memory-in-step.ts";
import { COUNT, saveKeyCounter, WITH_SAVE_KEY } from "../../../support/save-key.ts";
import { bootPlain } from "../../../support/vcs.ts";

/** In place of the page, for any number of tabs. */
class Storage {
  record = {};
  now = 0;

  store(write) {
    if (write) this.record = merge(this.record, write, (this.now += 10_000)).drive;
    return write && { pages: pagesOf(write.memory) };
  }

  at(address) {
    return imageOf(SAVE_KEY, this.record.pages)[address];
  }

  /** The first byte of each page that has been set aside. */
  get earlier() {
    return this.record.earlierPages.flatMap(({ pages }) => pages.map(([, data]) => data[0]));
  }
}

/** A tab's worker, whose game counts up from 0 in one byte of the SaveKey. */
async function openTab(storage, address = 0x3000, snapshot = undefined) {
  const machine = await bootPlain(saveKeyCounter(address), WITH_SAVE_KEY);
  const [memory] = machine.board.keptMemories;
  if (snapshot) machine.restore(snapshot);
  else memory.bytes.set(imageOf(SAVE_KEY, storage.record.pages));
  const timeline = new Timeline(machine);
  const inStep = new MemoryInStep(timeline, memory, `game at ${address}`, storage.record);
  const displaced = inStep.differing();
  const handOver = () => storage.store(inStep.synchronise());
  function press() {
    for (const down of [true, false]) {
      machine.send({ type: "button", name: "joy1-fire", down });
      machine.runFrames(2);
    }
  }
  handOver();
  machine.runFrames(2);
  const news = handOver();
  const score = () => (press(), handOver());
  return { machine, timeline, inStep, displaced, news, press, handOver, score };
}

test("a write is noticed in its own frame, and the next run starts with it", async () => {
  const storage = new Storage();
  const tab = await openTab(storage);
  expect(tab.inStep.hasJustWritten()).toBe(false);
  tab.press();
  expect(tab.inStep.hasJustWritten()).toBe(true);
  tab.handOver();
  expect((await openTab(storage)).machine.peek(COUNT)).toBe(2);
  expect(storage.earlier).toEqual([]);
});

test("a rewind undoes nothing, and what the game then replaces unseen is set aside, once", async () => {
  const storage = new Storage();
  const { machine, timeline, handOver, score } = await openTab(storage);
  const early = machine.cycles;
  for (let i = 0; i < 5; i++) score();
  timeline.seek(early);
  timeline.forgetFuture();
  expect(handOver()).toEqual({ pages: [] });
  expect([machine.peek(COUNT), machine.peek(0x3000, "savekey")]).toEqual([0, 5]);
  score();
  score();
  expect([storage.at(0x3000), storage.earlier]).toEqual([2, [5]]);

  const end = machine.snapshot().memory;
  timeline.seek(0);
  timeline.seek(Infinity);
  expect(Buffer.compare(machine.state.region, end)).toBe(0);
});

test("a game that is saved and resumed has still not seen what was changed under it", async () => {
  const storage = new Storage();
  const { machine, timeline, handOver, score } = await openTab(storage);
  const early = machine.cycles;
  for (let i = 0; i < 5; i++) score();
  timeline.seek(early);
  timeline.forgetFuture();
  handOver();
  const resumed = await openTab(storage, 0x3000, machine.snapshot());
  resumed.score();
  expect([storage.at(0x3000), storage.earlier]).toEqual([1, [5]]);

  (await openTab(storage, 0x3000, resumed.machine.snapshot())).score();
  expect([storage.at(0x3000), storage.earlier]).toEqual([2, [5]]);
});

test("a page that one game missed raises no alarm for another, nor after a restart", async () => {
  const storage = new Storage();
  const [one, other] = [await openTab(storage, 0x40), await openTab(storage, 0x80)];
  other.inStep.receive(one.score());
  other.handOver();
  const resumed = await openTab(storage, 0x40, one.machine.snapshot());
  one.inStep.receive(resumed.score());
  one.handOver();
  await openTab(storage, 0x40);
  expect([storage.at(0x40), storage.earlier]).toEqual([3, []]);
});

test("a state stores nothing, even in a SaveKey that is blank", async () => {
  const theirs = await openTab(new Storage());
  const storage = new Storage();
  const { machine, displaced } = await openTab(storage, 0x3000, theirs.machine.snapshot());
  expect([storage.record, machine.peek(0x3000, "savekey")]).toEqual([{}, 0xff]);
  expect(displaced.map(([address, data]) => [address, data[0]])).toEqual([[0x3000, 0]]);
});

test("two games keep their own pages, whether or not their tabs hear of each other", async () => {
  const storage = new Storage();
  const [one, other] = [await openTab(storage, 0x40), await openTab(storage, 0x80)];
  one.score();
  other.inStep.receive(one.score());
  other.score();
  one.score();
  expect([storage.at(0x40), storage.at(0x80), storage.earlier]).toEqual([3, 1, []]);
  expect(other.machine.peek(0x40, "savekey")).toBe(2);
});

test.each([true, false])("two tabs of one game lose neither score (heard: %s)", async (heard) => {
  const storage = new Storage();
  const [one, other] = [await openTab(storage), await openTab(storage)];
  other.score();
  const news = other.score();
  if (heard) one.inStep.receive(news);
  one.handOver();
  one.score();
  expect([storage.at(0x3000), storage.earlier]).toEqual([1, [3]]);
});

test("writes that wait for storage join up, and all can be sent again", async () => {
  const storage = new Storage();
  const { inStep, press } = await openTab(storage);
  const [first, second] = [0, 1].map(() => (press(), inStep.synchronise()));
  storage.store(combine(first, second));
  expect([storage.at(0x3000), storage.earlier]).toEqual([2, []]);
  const emptied = new Storage();
  emptied.store(inStep.everything());
  expect(emptied.record).toEqual(storage.record);
});

test("pages that are put back change places with those that had replaced them", () => {
  const storage = new Storage();
  for (const byte of [1, 2, 1])
    storage.store({
      files: [],
      memory: blindWrite(SAVE_KEY, [[0, new Uint8Array(64).fill(byte)]]),
    });
  expect([storage.at(0), storage.earlier]).toEqual([1, [2]]);
});

test("pages that one save replaces over several frames are set aside together", () => {
  const page = (byte) => new Uint8Array(64).fill(byte);
  let record = { pages: [0, 64].map((address) => [address, page(1)]) };
  for (const [address, byte] of [
    [0, 2],
    [64, 2],
    [0, 0xff],
  ]) {
    const memory = blindWrite(SAVE_KEY, [[address, page(byte)]]);
    record = merge(record, { files: [], memory }, 5).drive;
  }
  expect(record.pages).toEqual([[64, page(2)]]);
  const earlier = record.earlierPages.map(({ replacedAt, pages }) => [replacedAt, pages.length]);
  expect(earlier).toEqual([
    [5, 2],
    [6, 1],
  ]);
});
