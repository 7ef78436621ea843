import { load, type Program } from "beam65";
import { afterEach, beforeEach, expect, test } from "vitest";

/** As SWCHA gives it: a bit is clear while its direction is pushed. */
const RIGHT = 0b0111_1111;

let square: Program;

beforeEach(async () => {
  square = await load("square.a26", { check: true, coverage: true });
});

afterEach(() => {
  square.coverage.addTo("coverage/lcov.info");
  expect(square.checks()).toEqual([]); // Nothing that would go wrong on real hardware.
});

test("count_move adds one, in decimal, to every count that there can be", () => {
  const decimal = (count: number) => parseInt(String(count % 10_000), 16);
  for (let count = 0; count < 10_000; count++) {
    square.write("moves", [decimal(count) & 0xff, decimal(count) >> 8]);
    square.call("count_move");
    expect(square.word("moves")).toBe(decimal(count + 1));
  }
});

test("steer stops at the edge", () => {
  square.runTo("frame");
  const edge = square.evaluate("LAST_X");
  square.write("square_x", [edge - 1]);
  square.call("steer", { a: RIGHT });
  square.call("steer", { a: RIGHT });
  expect([square.byte("square_x"), square.word("moves")]).toEqual([edge, 1]);
});

test("the joystick takes the square into the corner", () => {
  square.press("joy1-left", 80);
  square.press("joy1-up", 100);
  square.expectFrame("corner.png"); // To change it, run with BEAM65_UPDATE_FRAMES=1.
});
