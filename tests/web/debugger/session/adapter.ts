import { vi } from "vitest";
import { DebugSession } from "../../../../web/debugger/session/session.ts";
import { findSymbols } from "../../../../web/debugger/symbols/load.ts";
import { Stop } from "../../../../web/emulator/core.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { bareX16 } from "../../../support/machines.ts";
import { fixture, FIXTURES, readDisk } from "../support.ts";

/** What an editor's adapter has to supply: a loop that runs frames, and symbols from the disk. */
export class Adapter {
  paused = true;
  readonly notices = [];
  views = new Map();
  notes = {};
  read = readDisk;
  find = (_machine, { path }, read) => findSymbols(path, read);
  readonly session = new DebugSession(this, {
    recall: async (_machine, { id }) => ({ programId: id, ...this.notes }),
    readerFor: () => this.read,
    findSymbols: (machine, program, read) => this.find(machine, program, read),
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

  noticeInput() {}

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
    if (this.session.run() & Stop.Break) this.setPaused(true);
    else this.turn = setImmediate(() => this.runFrame());
  }
}
