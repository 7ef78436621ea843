import { type App, expect, test } from "./support/app.ts";
import { LAPTOP, Panels } from "./support/debugger.ts";

test.use({ viewport: LAPTOP });

const PROGRAM = [
  '10 DIM SQ(3):A$="HI"',
  "20 FOR I=1 TO 3",
  "30 GOSUB 100",
  "40 NEXT I",
  "50 PRINT A$;T:POKE 1024,T",
  "60 END",
  "100 SQ(I)=I*I",
  "110 T=T+SQ(I)",
  "120 RETURN",
];

/** Types at the X16's own keyboard, which has no small letters until Shift makes graphics of them. */
async function type(app: App, ...lines: string[]) {
  await app.screen.focus();
  for (const line of lines) {
    await app.page.keyboard.type(`${line.toLowerCase()}\n`, { delay: 40 });
    await app.runFrames(10);
  }
}

async function startBasic(app: App) {
  await app.visit();
  await app.starting(() => app.click("Start BASIC"));
  await app.runFrames(60);
}

const rows = (panels: Panels) => panels.panel("Source").locator(".cm-line");
const valueOf = (panels: Panels, name: string) => panels.field(`Value of ${name}`);

async function breakOn(panels: Panels, line: string) {
  await rows(panels).filter({ hasText: line }).click();
  await panels.clickGutterBeside(line);
  await expect(panels.panel("Source").locator(".dot.set")).toHaveCount(1);
}

test("a program is typed, run, stopped, stepped back, saved, and loaded after a reload", async ({
  app,
}) => {
  await startBasic(app);
  await type(app, ...PROGRAM, "RUN");
  await app.expectResult(14);

  const panels = await Panels.open(app);
  await expect(rows(panels)).toHaveText(PROGRAM);
  await expect(panels.panel("Source").locator(".cm-lineNumbers")).toHaveCount(0);
  await breakOn(panels, "120 RETURN");
  await app.screen.focus();
  await app.page.keyboard.type("run\n", { delay: 40 });
  await expect(panels.currentLine).toHaveText("120 RETURN");
  await panels.move("F5");
  await expect(valueOf(panels, "T")).toHaveText("5");
  await expect(valueOf(panels, "A$")).toHaveText('"HI"');
  await expect(panels.panel("Call stack").getByRole("listitem")).toHaveText([
    "Now at line 120",
    "GOSUB line 30",
    /^FOR I = 2 TO 3.* line 20$/,
  ]);
  expect(await panels.hover("110 T=T+", "SQ")).toContain("SQ(I) = 4");

  await panels.move("Shift+F10");
  await expect(panels.currentLine).toHaveText("110 T=T+SQ(I)");
  await expect(valueOf(panels, "T")).toHaveText("1");
  await panels.edit("Value of T", "100");
  await panels.show("Breakpoints");
  await app.click("Remove breakpoint 1", "Continue");
  await app.expectResult(113);

  await type(app, 'SAVE "SQUARES"');
  await app.autosaved();
  await app.reload();
  await app.runFrames(60);
  await app.expectMemory(0x801, [0, 0]);
  await type(app, 'LOAD "SQUARES"', "RUN");
  await app.expectResult(14);
});

test("a dropped listing keeps its name, and a stepped PRINT shows at once", async ({ app }) => {
  await app.visit();
  const listing = '10 CLS:SLEEP 3\n20 PRINT "HI"\n30 GOTO 30\n';
  await app.starting(() => app.drop({ "hello.bas": listing }));
  const panels = await Panels.open(app);
  await panels.command("entry");
  expect(await panels.command("until 20")).toContain("at line 20 (hello.bas:2)");
  const corner = () => panels.screenPart(0, 0, 16, 8);
  const isBlank = async () => new Set((await corner()).match(/(?:\d+,){3}\d+/g)).size === 1;
  await expect.poll(isBlank).toBe(true);
  await panels.move("F10");
  await expect.poll(isBlank).toBe(false);
  await panels.move("Shift+F10");
  await expect.poll(isBlank).toBe(true);
});

test("going back over an edit shows the program as it was", async ({ app }) => {
  await startBasic(app);
  const panels = await Panels.open(app);
  await type(app, "10 A=1", "20 A=A+1", "RUN", "20 A=5");
  await expect(rows(panels)).toHaveText(["10 A=1", "20 A=5"]);
  await panels.pause();
  await expect(panels.panel("Call stack")).toHaveText("The BASIC program is not running.");
  await expect(rows(panels)).toHaveText(["10 A=1", "20 A=5"]);
  await app.click("Count cycles");
  await expect(panels.panel("Source").locator(".costs .level")).toHaveCount(2);
  await panels.move("Shift+F10");
  await expect(panels.currentLine).toHaveText("20 A=A+1");
  await expect(valueOf(panels, "A")).toHaveText("1");
  // With the X16's screen in focus, Shift reaches it too, and must not cost the future.
  await app.screen.focus();
  await panels.move("Shift+F10");
  await panels.move("F10");
  await panels.move("F10");
  await expect(panels.state).toHaveText("The program has ended");
  await expect(valueOf(panels, "A")).toHaveText("2");
  await panels.move("Return to the present");
  await expect(rows(panels)).toHaveText(["10 A=1", "20 A=5"]);
});

test("breakpoints and watches follow a program that is changed, and outlast a reload", async ({
  app,
}) => {
  await startBasic(app);
  const panels = await Panels.open(app);
  await type(app, "20 N=N+1", "30 GOTO 20");
  await expect(rows(panels)).toHaveText(["20 N=N+1", "30 GOTO 20"]);
  await panels.show("Breakpoints");
  await panels.enter("Add a breakpoint", "30");
  await app.click("Conditions of breakpoint 1");
  await panels.edit("Breakpoint 1 if", "N=500");
  await type(app, "10 N=100");
  await expect(rows(panels)).toHaveCount(3);
  await app.page.keyboard.type("run\n", { delay: 40 });
  await expect(panels.currentLine).toHaveText("30 GOTO 20");
  await expect(valueOf(panels, "N")).toHaveText("500");

  await app.click("Count cycles");
  await expect(panels.panel("Source").locator(".costs .level")).toHaveCount(3);
  await valueOf(panels, "N").hover();
  await app.click("Who wrote N?");
  await expect(panels.currentLine).toHaveText("20 N=N+1");
  await expect(valueOf(panels, "N")).toHaveText("499");

  await panels.move("F10");
  await valueOf(panels, "N").hover();
  await app.click("Break when N is written");
  await panels.move("F5");
  await expect(panels.state).toContainText("N = 501");

  await app.reload();
  await app.runFrames(60);
  if (!(await panels.state.isVisible())) await Panels.open(app);
  await type(app, "10 A=1:N=7");
  await app.page.keyboard.type("run\n", { delay: 40 });
  await expect(panels.state).toContainText("N = 7");
});
