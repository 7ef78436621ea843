import { ACME, PROG8, TASS } from "../web/debugger/formats/programs.ts";
import { expect, test } from "./support/app.ts";
import { LAPTOP, Panels } from "./support/debugger.ts";
import { buildProject, fromDisk } from "./support/project.ts";

test.use({ viewport: LAPTOP });

const SESSIONS = [
  {
    tool: "ACME",
    program: ACME,
    line: "game.asm:8",
    steps: ["ldx #3", "+inc16 count", "dex"],
    routine: "tick",
  },
  {
    tool: "64tass",
    program: TASS,
    line: "clock.asm:7",
    steps: ["ldx #3", "inc count", "dex"],
    routine: "clock.tick",
  },
  {
    tool: "Prog8",
    program: PROG8,
    line: "game.p8:11",
    steps: ["count++", "move(delta)", "sub move(byte by)", "count = -300"],
    routine: "main.move",
  },
];

for (const { tool, program, line, steps, routine } of SESSIONS) {
  test(`a program built with ${tool} stops and steps by its own source lines`, async ({ app }) => {
    buildProject(program.sources, program.command);
    await app.visit();
    await app.starting(() => app.drop(fromDisk()));
    const panels = await Panels.open(app);
    expect(await panels.command(`break ${line}`)).toContain(line);
    const [first, ...rest] = steps;
    await expect(panels.currentLine).toContainText(first);
    for (const text of rest) {
      await panels.move("F11");
      await expect(panels.currentLine).toContainText(text);
    }
    await expect(await panels.show("Call stack")).toContainText(routine);
    await expect(panels.complaint).toBeHidden();
  });
}
