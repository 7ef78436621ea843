import { expect, onTestFinished, test, vi } from "vitest";
import { DebugSession } from "../../../../web/debugger/session/session.ts";
import { findSymbols } from "../../../../web/debugger/symbols/load.ts";
import { Stop } from "../../../../web/emulator/core.ts";
import { InputError } from "../../../../web/emulator/errors.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { bareX16 } from "../../../support/machines.ts";
import { fixture, FIXTURES, readDisk } from "../support.ts";

/** What an editor's adapter has to supply: a loop that runs frames, and symbols from the disk. */
class Adapter {
  paused = true;
  readonly notices = [];
  views = new Map();
  notes = {};
  read = readDisk;
  readonly session = new DebugSession(this, {
    recall: async (_machine, { id }) => ({ programId: id, ...this.notes }),
    readerFor: () => this.read,
    findSymbols: (_machine, { path }, read) => findSymbols(path, read),
    notify: (notice) => this.notices.push(structuredClone(notice)),
    views: { write: (views) => (this.views = new Map(structuredClone(views))) },
  });
  private turn;

  setPaused(paused) {
    this.paused = paused;
    clearImmediate(this.turn);
    if (!paused) this.turn = setImmediate(() => this.runFrame());
    this.session.noticeChange();
  }

  applyInput() {}

  report() {}

  async launch(id = "sum") {
    const timeline = new Timeline(await bareX16(fixture("sum.bin")));
    this.session.attach(timeline, { id, path: `${FIXTURES}sum.bin` });
  }

  /** Runs until the session pauses the machine, and gives the reason. */
  async resume() {
    this.setPaused(false);
    await vi.waitUntil(() => this.paused, { interval: 1, timeout: 30_000 });
    return this.latest("paused").pause;
  }

  latest(type) {
    return this.notices.findLast((notice) => notice.type === type);
  }

  view(...request) {
    return this.views.get(JSON.stringify(request));
  }

  async evaluate(expression) {
    return (await this.session.ask("execute", `var ${expression}`)).data.value;
  }

  private runFrame() {
    if (this.session.runFrame() & Stop.Break) this.setPaused(true);
    else this.turn = setImmediate(() => this.runFrame());
  }
}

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
