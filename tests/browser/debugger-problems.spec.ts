import { expect, test } from "./support/app.ts";
import { LAPTOP, Panels } from "./support/debugger.ts";
import { buildProject, fromDisk } from "./support/project.ts";

test.use({ viewport: LAPTOP });

const GAME = `
        processor 6502
VSYNC = 0
WSYNC = 2
COLUBK = 9
SWCHA = $280
        seg code
        org $f000
Start   ldx #$ff
        txs
        sta Lives
Frame   lda #2
        sta VSYNC
        sta WSYNC
        sta WSYNC
        sta WSYNC
        lda #0
        sta VSYNC
        bit SWCHA
        bmi Draw
        stx Lives
Draw    ldx #129
Line    stx COLUBK
        sta WSYNC
        sta WSYNC
        dex
        bne Line
        sta WSYNC
        jmp Frame
Lives   .byte 3
        org $fffc
        .word Start, Start
`;

test("the Problems panel finds a past fault, breaks on a new one and goes back to either", async ({
  app,
}) => {
  buildProject({ "game.asm": GAME }, "dasm game.asm -f3 -ogame.bin -lgame.lst -sgame.sym");
  await app.visit();
  await app.starting(() => app.drop(fromDisk()));
  const panels = await Panels.open(app);
  await expect(panels.field("Scanlines")).toHaveText("262 lines");

  const problems = (await panels.show("Problems")).getByRole("listitem");
  await expect(problems).toHaveText([/rom-write game.asm:11 first in frame 0, once/]);
  await expect(panels.state).toHaveText("Running");

  await panels.panel("Problems").getByLabel("Break").click();
  await expect(panels.panel("Problems").getByLabel("Break")).toBeChecked();
  await panels.panel("Screen").locator("canvas").click();
  await app.page.keyboard.down("ArrowRight");
  await expect(panels.state).toContainText("rom-write");
  await app.page.keyboard.up("ArrowRight");
  await expect(panels.currentLine).toContainText("stx Lives");

  for (const [index, text] of ["sta Lives", "stx Lives"].entries()) {
    await problems.nth(index).click();
    await expect(panels.currentLine).toContainText(text);
    await expect(problems).toHaveCount(2);
  }

  await panels.show("Console");
  await app.click("2 problems");
  await panels.panel("Problems").getByLabel("Check").click();
  await expect(panels.panel("Problems")).toContainText("The checks are off.");
  await expect(app.button("2 problems")).toBeHidden();
});
