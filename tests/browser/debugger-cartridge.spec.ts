import { armCartridge, armDelay, callArm, ORIGIN } from "../support/harmony.ts";
import { cartridge, frameLoop } from "../support/vcs.ts";
import { expect, test } from "./support/app.ts";
import { LAPTOP, Panels } from "./support/debugger.ts";

test.use({ viewport: LAPTOP });

const game = (arm) =>
  armCartridge("CDFJ", { code: frameLoop(250, { origin: ORIGIN, first: callArm("CDFJ") }), arm });

test("a cartridge with an ARM has a panel, which comes and goes without harming the layout", async ({
  app,
}) => {
  const image = game(`ldr r1, =0x40000800; str r1, [r1]; ${armDelay(5000)} bx lr; .pool`);
  await app.visit();
  await app.starting(() => app.drop({ "arm.bin": image }));
  await app.runFrames(10);
  const panels = await Panels.open(app);
  await panels.pause();
  const panel = await panels.show("Cartridge");
  await expect(panel.getByRole("row", { name: /^Last/ })).toContainText("4.5");

  await panel
    .getByRole("row", { name: /^DS0DATA/ })
    .getByRole("button")
    .click();
  await app.click("Who wrote this?");
  await expect(panels.state).toContainText("The ARM is about to write cartram:$0800, at $0000080A");

  await panels.tab("Trace").hover();
  await app.click("Close Trace");
  await expect(panels.tab("Trace")).toBeHidden();
  await app.starting(() => app.drop({ "plain.bin": cartridge(frameLoop(262)) }));
  await expect(panels.tab("Cartridge")).toBeHidden();
  await expect(panels.tab("TIA")).toBeVisible();
  await expect(panels.tab("Trace")).toBeHidden();
  await app.starting(() => app.drop({ "arm.bin": image }));
  await expect(panels.tab("Cartridge")).toBeVisible();
});

test("a wild ARM program says what it did, and can be stepped back from", async ({ app }) => {
  await app.visit();
  await app.starting(() => app.drop({ "wild.bin": game("movs r0, #16; str r0, [r0]") }));
  const notice = app.page.getByText("ARM wrote to $00000010, which is flash, at $0000080A");
  await expect(notice).toBeVisible();
  const panels = await Panels.open(app);
  expect(await panels.command("back")).toContain("stx CALLFN");
  await expect(notice).toBeHidden();
});
