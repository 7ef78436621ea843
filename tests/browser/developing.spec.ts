import { startServer } from "../../node/common/server.ts";
import { SITE } from "../../scripts/static-host.ts";
import { writeLocalBundle } from "../../web/emulator/formats/local-bundle.ts";
import { App, expect, test } from "./support/app.ts";
import { marker } from "./support/programs.ts";

test("a watched program reloads on each rebuild, and a bad build leaves the last one running", async ({
  page,
}) => {
  let data = marker(1);
  const program = () =>
    writeLocalBundle({
      files: [{ path: "game.prg", data }],
      options: {},
      sources: [],
      setup: {},
      view: { watch: true },
    });
  const server = await startServer({ site: SITE, port: 0, program });
  const app = new App(page, server.url);
  const rebuild = (built: Uint8Array) => {
    data = built;
    server.announceChange();
  };
  try {
    await Promise.all([page.waitForResponse(/local\/changes/), app.visit("?local")]);
    await app.expectResult(1);
    rebuild(new Uint8Array());
    await expect(app.alert).toHaveText("game.prg: the file is empty");
    await app.expectResult(1);
    rebuild(marker(2));
    await app.expectResult(2);
    await expect(app.alert).toBeHidden();
  } finally {
    server.close();
  }
});
