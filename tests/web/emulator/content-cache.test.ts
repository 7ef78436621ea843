import fc from "fast-check";
import { expect, test } from "vitest";
import { isSameBytes } from "../../../web/emulator/bytes.ts";
import { ContentCache } from "../../../web/emulator/content-cache.ts";

const file = (fill: number, length = 10) => new Uint8Array(length).fill(fill);

test("a change of any one bit is seen, however the bytes are aligned", () => {
  const bytes = fc.uint8Array({ minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(bytes, fc.nat(3), fc.nat(), (data, offset, bit) => {
      const other = Uint8Array.of(...file(0, offset), ...data).subarray(offset);
      expect(isSameBytes(data, other)).toBe(true);
      other[(bit >> 3) % other.length] ^= 1 << (bit & 7);
      expect(isSameBytes(data, other)).toBe(false);
    }),
  );
});

test("a value is found only by its key and by the bytes as they were", () => {
  const [cache, content] = [new ContentCache(100), Buffer.from(file(1))];
  cache.set("a", content, "value");
  content[9] = 2;
  const found = [cache.get("a", file(1)), cache.get("b", file(1)), cache.get("a", content)];
  expect(found).toEqual(["value", undefined, undefined]);
});

test("what has gone longest unused makes way, and what could never fit displaces nothing", () => {
  const cache = new ContentCache(30);
  for (const n of [1, 2, 3]) cache.set("", file(n), n);
  cache.get("", file(1));
  cache.set("", file(4), 4);
  cache.set("", file(5), 5, 21);
  const kept = [1, 2, 3, 4, 5].flatMap((n) => cache.get("", file(n)) ?? []);
  expect(kept).toEqual([1, 3, 4]);
});

test("even tiny files are limited in number", () => {
  const [cache, numbers] = [new ContentCache(Infinity), [...Array(100).keys()]];
  for (const n of numbers) cache.set("", file(n, 1), n);
  expect(numbers.flatMap((n) => cache.get("", file(n, 1)) ?? [])).toEqual(numbers.slice(-32));
});
