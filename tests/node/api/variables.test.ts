import { expect, test } from "vitest";
import { InputError, load } from "../../../node/api/index.ts";
import { lacks } from "../../support/toolchains.ts";
import { build, programs } from "../../web/debugger/c/support.ts";

test.skipIf(lacks("cl65"))("a C variable is read and changed by its expression", async () => {
  const game = await load(build(programs("variables.c"))("game.prg"));
  game.runTo("variables.c:16");
  expect(game.variable("ball->speed")).toEqual({ text: "-1", type: "signed char", value: -1 });
  expect(game.variable("balls[0]")).toEqual({
    text: "{x = 1, y = 2, speed = 3}",
    type: "struct ball",
  });
  game.setVariable("x", -400);
  game.runTo("variables.c:22");
  expect(game.variable("total").value).toBe(1000 + 2 + 300 - 400 - 1);
  expect(game.word("balls[1].x")).toBe(300);
  expect(() => game.variable("row")).toThrow(InputError);
});
