/** Programs written against a release reach into our games by these names. */

import { expect, test } from "vitest";
import { symbolsOf } from "../support/machines.ts";

test.each([
  ["solitaire/SOLITAIRE", ["menu_open", "run_menu", "close_menu", "undo_button"]],
  ["bigdig/bigdig", ["hero_facing"]],
])("%s keeps its released labels", (game, names) => {
  expect(Object.keys(symbolsOf(`roms/${game}.dbg`))).toEqual(expect.arrayContaining(names));
});
