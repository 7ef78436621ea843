import { load } from "beam65";
import { expect, test } from "vitest";

test("hex_digit turns a nibble into its digit", async () => {
  const counter = await load("counter.prg");
  expect(counter.call("hex_digit", { a: 0x07 }).a).toBe("7".charCodeAt(0));
  expect(counter.call("hex_digit", { a: 0xfb }).a).toBe("B".charCodeAt(0));
});

test("only the space bar counts", async () => {
  const counter = await load("counter.prg");
  counter.runTo("main::wait");
  for (const key of ["Space", "KeyA", "Space"]) counter.press(key);
  expect(counter.byte("count")).toBe(2);
});

test("the count carries into its second digit on screen", async () => {
  const counter = await load("counter.prg");
  counter.write("count", [0x0f]);
  counter.runTo("main::wait");
  counter.press("Space");
  counter.expectFrame("sixteen.png");
});
