import { expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../../../web/emulator/errors.ts";
import { fixture, readDisk } from "../support.ts";
import { Adapter } from "./adapter.ts";

async function launched(traits = {}) {
  const adapter = Object.assign(new Adapter(), traits);
  onTestFinished(() => adapter.setPaused(true));
  await adapter.launch();
  return adapter;
}

test("an adapter runs to a source breakpoint, steps back and evaluates", async () => {
  const adapter = await launched();
  const { session } = adapter;
  await session.ask("want", [["status"]]);
  expect(adapter.latest("subject").subject.files).toContain("sum.c");

  await session.ask("addBreakpoint", { on: "execute", at: "sum.c:6", after: 3 });
  expect(await adapter.resume()).toMatchObject({
    reason: "breakpoint",
    breakpoint: { at: "sum.c:6" },
  });
  expect(adapter.view("status").location.source).toMatchObject({ file: "sum.c", line: 6 });
  expect(await adapter.evaluate("total")).toBe(1 + 2);

  await session.ask("move", "over", true);
  expect(await adapter.evaluate("total")).toBe(1 + 2 + 3);

  await session.ask("move", "back", true);
  expect(adapter.view("status")).toMatchObject({ inPast: true, location: { source: { line: 6 } } });
  expect(await adapter.evaluate("total")).toBe(1 + 2);
});

test("a new build keeps the program's breakpoints, and another program has none", async () => {
  const adapter = await launched();
  await adapter.session.ask("toggleBreakpoint", "sum.c:14");
  adapter.paused = false;
  await adapter.launch();
  await vi.waitUntil(() => adapter.latest("paused").pause, { interval: 1, timeout: 30_000 });
  expect(await adapter.evaluate("total")).toBe(1 + 2 + 3);

  await adapter.launch("another");
  await adapter.session.ask("want", [["breakpoints"]]);
  expect(adapter.view("breakpoints")).toEqual([]);
});

test("a mistake in a command reaches its caller as an InputError", async () => {
  const { session } = await launched();
  await expect(session.ask("runTo", "nowhere")).rejects.toThrow(InputError);
});

const given = (...names) => names.map((path) => ({ path, data: fixture(path) }));
const text = (path, content) => ({ path, data: new TextEncoder().encode(content) });
const NOTHING_BESIDE = { read: async () => undefined };

test("remembered breakpoints stop a machine that is already running", async () => {
  const breakpoints = [{ on: "execute", at: "sum.c:6" }];
  const adapter = await launched({ paused: false, notes: { breakpoints } });
  await vi.waitUntil(() => adapter.latest("paused")?.pause, { interval: 1, timeout: 30_000 });
  expect(adapter.latest("paused").pause.breakpoint).toMatchObject({ at: "sum.c:6", hits: 1 });
});

test.each([
  [["sum.dbg"], ["sum.c"]],
  [["sum.c"], ["sum.dbg"]],
])("%j and then %j give the source", async (first, second) => {
  const adapter = await launched(NOTHING_BESIDE);
  await adapter.session.ask("addSymbols", given(...first));
  expect(adapter.latest("subject").subject.files).toEqual([]);
  await adapter.session.ask("addSymbols", given(...second));
  expect(adapter.latest("subject").subject.files).toEqual(["sum.c"]);
});

test("files that are added at the same time are all kept", async () => {
  const adapter = await launched(NOTHING_BESIDE);
  await Promise.all(
    given("sum.dbg", "sum.c").map((file) => adapter.session.ask("addSymbols", [file])),
  );
  expect(adapter.latest("subject").subject.files).toEqual(["sum.c"]);
});

test("a source in a folder of its own is found for the symbol file beside the program", async () => {
  const read = async (path) => (path.endsWith(".dbg") ? readDisk(path) : undefined);
  const adapter = await launched({ read });
  await adapter.session.ask("addSymbols", [{ path: "project/src/SUM.C", data: fixture("sum.c") }]);
  expect(adapter.latest("subject").subject.files).toEqual(["sum.c"]);
});

test("an added file replaces its older self, unless it is refused", async () => {
  const adapter = await launched(NOTHING_BESIDE);
  const add = (file) => adapter.session.ask("addSymbols", [file]);
  const addressOf = async (name) => (await adapter.session.ask("findPlace", name)).address;
  await add(text("game.lbl", "al C:0810 .old"));
  await add(text("build/game.lbl", "al C:0820 .new"));
  await expect(add(text("game.lbl", ""))).rejects.toThrow("game.lbl: the file is empty");
  expect(await addressOf("new")).toBe(0x820);
  await expect(addressOf("old")).rejects.toThrow("old");
  expect(adapter.latest("added").files.map(({ path }) => path)).toEqual(["build/game.lbl"]);
});

test("adding symbols at a breakpoint does not stop there again", async () => {
  const adapter = await launched();
  await adapter.session.ask("toggleBreakpoint", "sum.c:6");
  const { hit } = await adapter.resume();
  await adapter.session.ask("addSymbols", given("sum.c"));
  expect((await adapter.resume()).hit.cycle).toBeGreaterThan(hit.cycle);
});
