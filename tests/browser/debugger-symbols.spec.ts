import { makeBundle } from "../../node/cli/serve.ts";
import { startServer } from "../../node/common/server.ts";
import { SITE } from "../../scripts/static-host.ts";
import { App, expect, test } from "./support/app.ts";
import { LAPTOP, Panels } from "./support/debugger.ts";
import { buildProject, onDisk } from "./support/project.ts";

test.use({ viewport: LAPTOP });

const GAME = `start:  lda #'A'
        jsr $FFD2
.scope
inner:  nop
.endscope
@later: bra start
`;

test("a served program has its source from above its folder, and a stale file is named", async ({
  page,
}) => {
  const files = { "src/game.s": GAME, "build/game.lbl": "al 0900 .start\n" };
  const flags = "-t cx16 -C cx16-asm.cfg -u __EXEHDR__ -g -Wl --dbgfile,build/game.dbg";
  buildProject(files, `cl65 ${flags} -o build/game.prg src/game.s`);
  const bundle = await makeBundle(onDisk("build/game.prg"), {});
  const server = await startServer({ site: SITE, port: 0, program: () => bundle });
  try {
    const app = new App(page, server.url);
    await app.play("?local");
    const panels = await Panels.open(app);
    await expect(panels.complaint).toContainText("game.lbl is left out");
    await panels.command("until @later");
    await expect(panels.panel("Source").locator(".current")).toContainText("@later: bra start");
    await panels.command("until start");
    await expect(await panels.show("Disassembly")).toContainText("jsr CHROUT");
  } finally {
    server.close();
  }
});
