import { expect, test } from "vitest";
import { Inbox, Outbox } from "../../../../web/runtime/transport/parcels.ts";
import { joinPorts } from "./ports.ts";

/** A parcel holds its number, after the mark that its buffer was given when it was new. */
function connect() {
  const ports = joinPorts();
  const [outbox, inbox] = [new Outbox(ports.worker, "line"), new Inbox(ports.page, "line")];
  const state = { newest: 0, bytes: 8, buffersMade: 0 };
  let sent;
  outbox.load((room) => {
    if (sent === state.newest) return { label: sent };
    sent = state.newest;
    const words = new Int32Array(room(state.bytes));
    words[0] ||= ++state.buffersMade;
    words[1] = state.newest;
    return { buffer: words.buffer, label: state.newest };
  });
  function offer(count = 1) {
    for (let i = 0; i < count; i++) {
      state.newest++;
      outbox.offer();
    }
  }
  return { ...ports, outbox, inbox, state, offer, relabel: () => outbox.offer() };
}

test("a parcel is taken once, and only by its own line", () => {
  const { page, inbox, offer, settle } = connect();
  const other = new Inbox(page, "other");
  offer();
  settle();
  expect(other.take()).toBeUndefined();
  expect(inbox.take().label).toBe(1);
  expect(inbox.take()).toBeUndefined();
});

test("little waits for a busy page, and it then gets the newest with no further offer", () => {
  const { page, inbox, offer, settle } = connect();
  offer(1000);
  expect(page.queue).toHaveLength(2);
  settle();
  expect(inbox.take().label).toBe(1000);
});

test("a page that takes nothing still has the newest to hand", () => {
  const { inbox, offer, settle } = connect();
  for (let i = 0; i < 10; i++) {
    offer();
    settle();
  }
  expect(inbox.take().label).toBe(10);
});

test("a flush does not wait for receipts, and sends nothing twice", () => {
  const { page, outbox, inbox, offer } = connect();
  offer(10);
  outbox.flush();
  outbox.flush();
  expect(page.queue).toHaveLength(3);
  page.deliver();
  expect(inbox.take().label).toBe(10);
});

test("whatever the order of events, four buffers go round and the one on show is left alone", () => {
  const { page, worker, inbox, state, offer, relabel } = connect();
  let shown;
  const events = [
    offer,
    relabel,
    () => page.deliver(),
    () => worker.deliver(),
    () => (shown = inbox.take() ?? shown),
  ];
  for (let order = 0; order < events.length ** 5; order++) {
    for (const digit of order.toString(events.length)) {
      events[digit]();
      if (shown) expect(new Int32Array(shown.buffer)[1]).toBe(shown.label);
    }
  }
  expect(shown.label).toBeGreaterThan(900);
  expect(state.buffersMade).toBe(4);
});

test("a buffer that has been outgrown is replaced", () => {
  const { inbox, state, offer, settle } = connect();
  offer(3);
  settle();
  state.bytes = 1_000_000;
  offer();
  settle();
  expect(inbox.take().buffer.byteLength).toBeGreaterThanOrEqual(1_000_000);
});
