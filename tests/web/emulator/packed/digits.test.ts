import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALPHABETS, fromDigits, toDigits } from "../../../../web/emulator/packed/digits.ts";

const SAFE = { narrow: /^[!-;=-~]*$/, wide: /^[\u0100-\ud7ff\ue000-\ufffd]*$/ };

describe.each(Object.entries(ALPHABETS))("the %s alphabet", (name, alphabet) => {
  function check(bytes: Uint8Array) {
    const digits = toDigits(bytes, alphabet);
    expect(digits).toMatch(SAFE[name]);
    const back = fromDigits(digits, alphabet, bytes.length);
    expect(Buffer.from(back).equals(bytes)).toBe(true);
  }

  test("gives back any bytes, through characters that a script may hold", () => {
    fc.assert(fc.property(fc.uint8Array({ maxLength: 40 }), check), { numRuns: 1000 });
    check(new Uint8Array(Uint16Array.from({ length: 0x10000 }, (_, word) => word).buffer));
  });

  test("notices that even one digit is missing", () => {
    const isNoticed = (bytes: Uint8Array) =>
      fromDigits(toDigits(bytes, alphabet).slice(0, -1), alphabet, bytes.length) === undefined;
    fc.assert(fc.property(fc.uint8Array({ minLength: 1 }), isNoticed));
  });
});
