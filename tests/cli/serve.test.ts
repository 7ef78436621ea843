import { expect, test } from "vitest";
import { makeBundle } from "../../cli/serve.ts";
import { openLocalBundle } from "../../web/emulator/formats/local-bundle.ts";
import { prg } from "../support/program.ts";
import { scratchFolder } from "../support/scratch.ts";

test("the page gets a program's folder, and can tell it from another with the same names", async () => {
  const game = prg("rts");
  const at = scratchFolder({
    "a/main.prg": game,
    "a/DATA": "1",
    "a/.env": "2",
    "b/main.prg": game,
  });
  const serve = async (path) => openLocalBundle(await makeBundle(at(path), {}));
  const { opened, project } = await serve("a/main.prg");
  expect(opened.setup.files.map(({ path }) => path).sort()).toEqual(["DATA", "main.prg"]);
  expect((await serve("a/main.prg")).project).toBe(project);
  expect((await serve("b/main.prg")).project).not.toBe(project);
});
