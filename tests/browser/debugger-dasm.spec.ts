import { projectFile } from "../support/machines.ts";
import { type App, expect, type Files, test } from "./support/app.ts";
import { LAPTOP, Panels } from "./support/debugger.ts";
import { buildProject, fromDisk } from "./support/project.ts";

test.use({ viewport: LAPTOP });

/** Builds a program, drops its whole folder on the app, and opens the debugger. */
async function debugBuilt(app: App, sources: Files, command: string) {
  buildProject(sources, command);
  await app.visit();
  await app.starting(() => app.drop(fromDisk()));
  return Panels.open(app);
}

async function stopAt(panels: Panels, place: string, text: string) {
  await panels.enter("Go to code", place);
  await panels.clickGutterBeside(text);
  await expect(panels.state).toContainText("Breakpoint 1");
  await expect(panels.currentLine).toContainText(text);
}

test("a DASM program stops in an include, and steps over a macro and back out", async ({ app }) => {
  const sources = {
    "game.asm": `
        processor 6502
WSYNC = 2
        seg.u ram
        org $80
Score   ds 2
        mac lines
        repeat {1}
        sta WSYNC
        repend
        endm
        seg code
        org $f000
Start   ldx #$ff
        txs
Frame   jsr Award
        jmp Frame
        include "award.asm"
        echo [$fffc - *]d, "bytes left"
        org $fffc
        .word Start, Start
`,
    "award.asm": `Award   subroutine
        lda #$12
        sta Score+1
        lines 3
        lda #$34
        sta Score
.done   rts
`,
  };
  const panels = await debugBuilt(
    app,
    sources,
    "dasm game.asm -f3 -ogame.bin -lgame.lst -sgame.sym",
  );
  await stopAt(panels, "award.asm:4", "lines 3");
  for (const text of ["lda #$34", "sta Score", "rts", "jmp Frame"]) {
    await panels.move("F10");
    await expect(panels.currentLine).toContainText(text);
  }
  await expect(panels.field("Source file")).toHaveValue("game.asm");
  await panels.enter("Add a watch", "Score");
  await expect(app.button("Value of Score")).toContainText("$1234");
});

test("a batari Basic program steps by its own lines, from one bank to another", async ({ app }) => {
  const sources = ["game.bas", "game.bas.asm"].map((name) => [
    name,
    projectFile(`tests/web/debugger/fixtures/basic/${name}`),
  ]);
  const command = "dasm game.bas.asm -f3 -ogame.bas.bin -lgame.bas.list.txt -sgame.bas.symbol.txt";
  const panels = await debugBuilt(app, Object.fromEntries(sources), command);
  await stopAt(panels, "game.bas:22", "goto paint bank2");
  await panels.show("Watches");
  await panels.enter("Add a watch", "frames");
  await panels.edit("Value of frames", "64");
  for (const text of ["COLUBK = frames", "10 frames = frames+1", "goto main bank1"]) {
    await panels.move("F10");
    await expect(panels.currentLine).toContainText(text);
  }
  await expect(app.button("Value of frames")).toHaveText("65");
});
