import { type App, expect, test } from "./support/app.ts";
import { LAPTOP, Panels } from "./support/debugger.ts";
import { buildProject, fromDisk } from "./support/project.ts";

test.use({ viewport: LAPTOP });

const KERNEL = `
VSYNC   = $00
WSYNC   = $02
COLUBK  = $09
.macro  Pause
        nop
        nop
.endmacro
.zeropage
shade:  .res 1
.code
start:  lda #$84            ; the shade of the sky
        sta shade
frame:  lda #2
        sta VSYNC
        sta WSYNC
        lda #0
        sta VSYNC
        ldx #255
@line:  sta WSYNC
        lda shade
        sta COLUBK
        Pause               ; four cycles
        lda start+1,x
        dex
        bne @line
        jmp frame
${"\n".repeat(300)}
.segment "VECTORS"          ; far below the shade
        .word start, start`;

const LAYOUT = `
MEMORY { RAM: start = $80, size = $80, file = ""; ROM: start = $F000, size = $1000, fill = yes; }
SEGMENTS { ZEROPAGE: load = RAM, type = zp; CODE: load = ROM; VECTORS: load = ROM, start = $FFFC; }`;

function build(source: string) {
  buildProject(
    { "sky.s": source, "sky.cfg": LAYOUT },
    "ca65 -g sky.s",
    "ld65 -C sky.cfg --dbgfile sky.dbg -o sky.a26 sky.o",
  );
  return { program: fromDisk(["sky.a26"]), symbols: fromDisk(["sky.dbg", "sky.s"]) };
}

/** Stopped before `dex`, on the kernel's line in which X is $10. */
async function debugKernel(app: App) {
  const { program, symbols } = build(KERNEL);
  await app.visit();
  await app.starting(() => app.drop(program));
  await app.runFrames(5);
  const panels = await Panels.open(app);
  await panels.pause();
  await app.pick("Add symbols…", symbols);
  await expect(panels.currentLine).toBeVisible();
  await panels.command("break sky.s:25 if x == $10");
  await panels.move("F5");
  await panels.show("Source");
  await expect(panels.currentLine).toContainText("dex");
  return panels;
}

async function lastRunBeside(panels: Panels, text: string) {
  const [, y] = await panels.placeOf(text, text);
  const { x, width } = await panels.page.locator(".last-runs").boundingBox();
  return panels.page.evaluate(
    (at) =>
      document
        .elementFromPoint(...at)
        .closest(".cm-gutterElement")
        ?.textContent.trim(),
    [x + width / 2, y],
  );
}

test("a kernel shows its cycles, in the source and the disassembly", async ({ app }) => {
  const panels = await debugKernel(app);
  await expect.poll(() => lastRunBeside(panels, "lda shade")).toBe("0–3");
  expect(await lastRunBeside(panels, "sta COLUBK")).toBe("3–6");
  expect(await lastRunBeside(panels, "four cycles")).toBe("6–10");
  expect(await lastRunBeside(panels, "lda start+1,x")).toBe("10–14");
  expect(await lastRunBeside(panels, "lda #$84")).toBeUndefined();

  // With X at $FF the read crosses a page, which going back to that line must show.
  await panels.command("break sky.s:25 if x == $ff");
  await panels.move("Shift+F5");
  await panels.show("Source");
  await expect.poll(() => lastRunBeside(panels, "lda start+1,x")).toBe("10–15");

  const rows = (await panels.show("Disassembly")).locator(".row");
  await expect(rows.filter({ hasText: ",x" })).toContainText(/4\+p\s*10–15/);
  await expect(rows.filter({ hasText: "bne" }).getByTitle("2 cycles, 3 if taken")).toHaveText(
    "2/3",
  );
  expect(await panels.command("disasm start")).toMatch(/,x +; 4 cycles, \+1 across a page +@10-15/);
});

test("a hover explains a name, a register or a selection, until the machine moves", async ({
  app,
}) => {
  const panels = await debugKernel(app);
  const { mouse, keyboard } = app.page;
  const tip = app.page.locator(".cm-tooltip");
  expect(await panels.hover("lda shade", "shade")).toMatch(/shade.*\$84/s);
  expect(await panels.hover("bne @line", "line")).toContain("@line");

  await mouse.move(...(await panels.placeOf("of the sky", "shade")));
  // Nothing marks the absence of a tip, so this outwaits the editor's delay.
  await app.page.waitForTimeout(1000);
  await expect(tip).toBeHidden();

  await mouse.dblclick(...(await panels.placeOf("lda start+1,x", "start")));
  await keyboard.press("Shift+ArrowRight");
  await keyboard.press("Shift+ArrowRight");
  expect(await panels.hover("lda start+1,x", "start")).toContain("start+1");

  expect(await panels.hover("lda start+1,x", "x")).toContain("$10");
  await panels.move("F11");
  await expect(tip).toBeHidden();
});

test("search finds what is out of view, lasts through steps, and keeps its keys", async ({
  app,
}) => {
  const panels = await debugKernel(app);
  const { keyboard } = app.page;
  const source = panels.panel("Source");
  const [box, tally] = [panels.field("Find in source"), panels.field("Matches")];
  await panels.currentLine.click();
  await keyboard.press("ControlOrMeta+f");
  await keyboard.type("SHADE");
  await expect(tally).toHaveText("5 of 5");
  await expect(source.locator(".cm-activeLine", { hasText: "far below" })).toBeInViewport();
  await keyboard.press("Enter");
  await expect(tally).toHaveText("1 of 5");
  await app.click("Next match");
  await expect(tally).toHaveText("2 of 5");
  await keyboard.press("Shift+F3");
  await expect(tally).toHaveText("1 of 5");

  await box.focus();
  await panels.move("F11");
  await expect(panels.currentLine).toContainText("bne @line");
  await expect(tally).toHaveText("5 matches");
  await expect(box).toBeFocused();
  await keyboard.press("Shift+Enter");
  await expect(tally).toHaveText("4 of 5");

  // Enter is the 2600's Reset switch, F3 its colour switch, and A its second joystick.
  await panels.move("Shift+F10");
  for (const key of ["a", "Enter", "F3"]) await keyboard.press(key);
  await expect(tally).toHaveText("No matches");
  await keyboard.press("Escape");
  await expect(box).toBeHidden();
  await expect(source.locator(".cm-searchMatch")).toHaveCount(0);
  expect(await panels.command("regs")).toContain("in the past");
});

test("search follows the source from file to file", async ({ app }) => {
  await app.play("?program=solitaire");
  const panels = await Panels.open(app);
  await panels.pause();
  await panels.enter("Go to code", "reset_score");
  await app.click("Find");
  await app.page.keyboard.type(".endproc");
  await expect(panels.field("Matches")).toHaveText(/\d+ of \d+/);
  await panels.enter("Go to code", "new_game");
  await expect(panels.field("Source file")).not.toHaveValue(/score/);
  await expect(panels.field("Matches")).toHaveText(/\d+ matches/);
  await expect(app.page.locator(".cm-activeLine", { hasText: "game_won" })).toBeInViewport();
  await expect(app.page.locator(".last-runs")).toHaveCount(0);
});

test("symbols that replace others show their text at once", async ({ app }) => {
  const panels = await debugKernel(app);
  await app.pick(
    "Add symbols…",
    build(`; moved down\n${KERNEL}`.replace("dex", "dex ; count")).symbols,
  );
  await expect(panels.currentLine).toContainText("dex ; count");
});
