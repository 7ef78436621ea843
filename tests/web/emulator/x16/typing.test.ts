import { describe, expect, test } from "vitest";
import { bootX16 } from "../../../support/machines.ts";
import { prg } from "../../../support/program.ts";

/** Returns the key codes that a program gets for some events. */
async function typed(events, iso = false) {
  const program = prg(
    `lda #${iso ? 0x0f : 0x8f}; jsr $ffd2; stz $10; next: jsr $ffe4; beq next; ldx $10; sta $400,x; inc $10; bra next`,
  );
  const machine = await bootX16({ program });
  machine.runFrames(30);
  for (const event of events) {
    machine.send(event);
    machine.runFrames(6);
  }
  return Buffer.from(machine.read(0x400, machine.peek(0x10))).toString("latin1");
}

const key = (code, down, text) => ({ type: "key", code, down, text });
const tap = (code, text) => [key(code, true, text), key(code, false, text)];
const holding = (modifier, events) => [key(modifier, true), ...events, key(modifier, false)];

describe("keys follow the host's layout", () => {
  test.each([
    ["by position when there is no text", tap("KeyY"), "y"],
    ["German Z", tap("KeyY", "z"), "z"],
    ["German Shift+7", holding("ShiftLeft", tap("Digit7", "/")), "/"],
    ["German AltGr+Q", holding("AltRight", tap("KeyQ", "@")), "@"],
    ["French unshifted 1, and then a letter", [...tap("Digit1", "&"), ...tap("KeyQ", "a")], "&a"],
    ["a letter that no US key has", tap("Semicolon", "ö"), "ö"],
  ])("%s", async (_name, events, expected) => {
    expect(await typed(events, true)).toBe(expected);
  });
});

describe("pasted text", () => {
  test.each([
    ['print "hi"\r\n', false, 'PRINT "HI"\r'],
    ['print "Hi"', false, 'PRINT "Hi"'],
    ["a\\X93b", false, "A\x93B"],
    ["Straße €", true, "Straße \xa4"],
    ["X".repeat(200), false, "X".repeat(200)],
  ])("%j, ISO %s", async (text, iso, expected) => {
    expect(await typed([{ type: "text", text }], iso)).toBe(expected);
  });
});
