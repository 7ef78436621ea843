import { spawn } from "node:child_process";
import { once } from "node:events";
import { PassThrough } from "node:stream";
import { DebugClient } from "@vscode/debugadapter-testsupport";
import { onTestFinished, vi } from "vitest";
import { Adapter } from "../../../node/dap/adapter.ts";
import { scratchFolder } from "../../support/scratch.ts";

/** An editor, with a short way to do each thing that its user does. */
class Editor extends DebugClient {
  /** Every message from the adapter, in order. */
  readonly messages = [];
  private readonly seen = new Set();

  constructor(fromAdapter, toAdapter) {
    super("", "", "beam65");
    this.connect(fromAdapter, toAdapter);
  }

  dispatch(body) {
    this.messages.push(JSON.parse(body));
    super.dispatch(body);
  }

  async ask(command, args = {}) {
    return (await this.send(command, { threadId: 1, ...args })).body;
  }

  events(name) {
    return this.messages.filter(({ event }) => event === name).map(({ body }) => body);
  }

  /** The first such event that has not been waited for, even if it has already come. */
  async hear(name) {
    const find = () => this.messages.find((one) => one.event === name && !this.seen.has(one));
    const message = await vi.waitUntil(find, { interval: 2, timeout: 40_000 });
    this.seen.add(message);
    return message.body;
  }

  printed(category) {
    const outputs = this.events("output").filter((body) => body.category === category);
    return outputs.map(({ output }) => output).join("");
  }

  /** Launches, and leaves the program waiting for `start`. */
  async open(program, options = {}, traits = {}) {
    const usual = { adapterID: "beam65", pathFormat: "path", supportsInvalidatedEvent: true };
    await this.ask("initialize", { ...usual, ...traits });
    await this.ask("launch", { program, headless: true, ...options });
    return this;
  }

  /** Goes to the first stop. */
  start() {
    return this.move("configurationDone");
  }

  async breakAt(path, ...wanted) {
    const breakpoints = wanted.map((one) => (typeof one === "number" ? { line: one } : one));
    return (await this.ask("setBreakpoints", { source: { path }, breakpoints })).breakpoints;
  }

  /** Makes a request, and gives the stop that follows, with the frame that it is in. */
  async move(command, args) {
    await this.ask(command, args);
    return this.stopped();
  }

  async stopped() {
    const stop = await this.hear("stopped");
    const [frame] = await this.stack();
    return { ...stop, ...frame, file: frame.source?.name };
  }

  async stack() {
    return (await this.ask("stackTrace")).stackFrames;
  }

  async value(expression, args) {
    return (await this.ask("evaluate", { expression, context: "watch", frameId: 1, ...args }))
      .result;
  }

  type(line) {
    return this.value(line, { context: "repl" });
  }

  async members({ variablesReference }, args) {
    return (await this.ask("variables", { variablesReference, ...args })).variables;
  }

  /** Goes down the tree of variables from a scope, by names. */
  async find(path, frameId = 1) {
    let found;
    for (const name of path) {
      const rows = found
        ? await this.members(found)
        : (await this.ask("scopes", { frameId })).scopes;
      found = rows.find((row) => row.name === name);
    }
    return found;
  }

  async values(path, frameId) {
    const rows = await this.members(await this.find(path, frameId));
    return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
  }
}

/** `beam65 dap` as a process of its own. */
export function spawnedEditor() {
  const child = spawn(process.execPath, ["--import", "tsx", "node/cli/main.ts", "dap"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const exitCode = once(child, "exit").then(([code]) => code);
  return Object.assign(new Editor(child.stdout, child.stdin), { child, exitCode });
}

/** The same adapter in this process, which starts far sooner. */
export function newEditor() {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const { console } = globalThis;
  const site = scratchFolder({ "index.html": "page" })();
  const serving = new Adapter(site).serve(input, output, new AbortController().signal);
  const quiet = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(async () => {
    input.end();
    await serving;
    globalThis.console = console;
    quiet.mockRestore();
  });
  return new Editor(output, input);
}
