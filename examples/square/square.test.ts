import { load } from "beam65";
import { expect, test } from "vitest";

/** As SWCHA gives it: a bit is clear while its direction is pushed. */
const RIGHT = 0b0111_1111;

test("count_move carries in decimal", async () => {
  const square = await load("square.a26");
  square.write("moves", [0x99, 0x00]);
  square.call("count_move");
  expect(square.word("moves")).toBe(0x0100);
});

test("steer stops at the edge", async () => {
  const square = await load("square.a26");
  square.runTo("frame");
  const edge = square.evaluate("LAST_X");
  square.write("square_x", [edge - 1]);
  square.call("steer", { a: RIGHT });
  square.call("steer", { a: RIGHT });
  expect([square.byte("square_x"), square.word("moves")]).toEqual([edge, 1]);
});

test("the joystick takes the square into the corner", async () => {
  const square = await load("square.a26", { check: true });
  square.press("joy1-left", 80);
  square.press("joy1-up", 100);
  square.expectFrame("corner.png"); // To change it, run with BEAM65_UPDATE_FRAMES=1.
  expect(square.checks()).toEqual([]);
});
