import { expect, test } from "vitest";
import { ViewReader, ViewWriter } from "../../../../web/runtime/debug/view-buffer.ts";

function connect() {
  const writer = new ViewWriter();
  return { writer, reader: new ViewReader(() => writer.buffer) };
}

test("views arrive whole, once, and only the latest", () => {
  const { writer, reader } = connect();
  const view = {
    name: "é<b>",
    parts: [Uint8Array.of(1, 2, 3), new Uint8Array(), Uint8Array.of(4)],
  };
  writer.write([["old", 1]]);
  writer.write([["new", view]]);
  expect(reader.take()).toEqual(new Map([["new", view]]));
  expect(reader.take()).toBeUndefined();
});

test("a view keeps its identity until any byte of it changes", () => {
  const { writer, reader } = connect();
  const pass = (...bytes: number[]) => {
    writer.write([["view", { bytes: Uint8Array.from(bytes) }]]);
    return reader.take().get("view");
  };
  const first = pass(1, 2, 3, 4, 5);
  expect(pass(1, 2, 3, 4, 5)).toBe(first);
  expect(pass(1, 2, 3, 4, 6)).toEqual({ bytes: Uint8Array.of(1, 2, 3, 4, 6) });
  expect(pass(0, 2, 3, 4, 6)).toEqual({ bytes: Uint8Array.of(0, 2, 3, 4, 6) });
});

test("nothing is read from a write that is under way or has failed", () => {
  const { writer, reader } = connect();
  writer.write([["a", 1]]);
  function* interrupted() {
    yield ["a", 2];
    expect(reader.take()).toBeUndefined();
    throw new Error("broken view");
  }
  expect(() => writer.write(interrupted())).toThrow("broken view");
  expect(reader.take()).toBeUndefined();
  writer.write([["a", 3]]);
  expect(reader.take()).toEqual(new Map([["a", 3]]));
});
