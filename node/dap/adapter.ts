/**
 * The wire to an editor. Requests are taken one at a time, and the events that one causes follow
 * its response. What each request does is in requests/.
 */

import { Console } from "node:console";
import { type Readable, Writable } from "node:stream";
import { DebugSession, Event, Response } from "@vscode/debugadapter";
import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { InputError } from "../../web/emulator/errors.ts";
import { BAD_INPUT, complain } from "../common/standard-streams.ts";
import { Editor } from "./editor.ts";
import { handle, NEEDS_NO_MACHINE } from "./requests/index.ts";
import { Later } from "./requests/later.ts";
import { Stage } from "./stage.ts";

export class Adapter extends DebugSession {
  private readonly editor = new Editor((name, body) => this.tell(new Event(name, body)));
  private readonly stage: Stage;
  private queue: Promise<void> = Promise.resolve();
  /** Requests that wait for a search to bring the machine back from the past. */
  private readonly parked: Dap.Request[] = [];
  /** Present while a request is being carried out. */
  private heldEvents: Event[] | undefined;
  private end = (): void => {};

  /** `site` is the folder of the built page that shows the machine. */
  constructor(site: string) {
    super();
    this.stage = new Stage(this.editor, site, () => setImmediate(() => this.takeParked()));
  }

  /** Serves until the editor leaves or `stopping` is aborted, and returns the exit code. */
  async serve(input: Readable, output: Writable, stopping: AbortSignal): Promise<number> {
    globalThis.console = this.editorsConsole();
    this.on("error", ({ body }: Dap.Event) => complain(body));
    let hasCrashed = false;
    // Even after a bug of ours, the program's files are stored.
    const onCrash = (error: Error): void => {
      console.error(error);
      hasCrashed = true;
      this.end();
    };
    process.on("uncaughtException", onCrash);
    await new Promise<void>((resolve) => {
      this.end = resolve;
      stopping.addEventListener("abort", this.end);
      input.on("end", this.end);
      this.start(input, output);
    });
    input.destroy();
    await Promise.allSettled([this.queue]);
    await this.stage.close();
    process.off("uncaughtException", onCrash);
    if (stopping.aborted || hasCrashed) this.editor.tell("terminated");
    return this.stage.hasFailedToStore ? BAD_INPUT : Number(hasCrashed);
  }

  /** The library would end the process, before the program's files were stored. */
  override shutdown(): void {
    this.end();
  }

  protected override dispatchRequest(request: Dap.Request): void {
    this.queue = this.queue.then(() => this.take(request));
  }

  private async take(request: Dap.Request): Promise<void> {
    const { command } = request;
    const { stage, parked } = this;
    if ((stage.isSearching || parked.length > 0) && !NEEDS_NO_MACHINE.has(command))
      return void parked.push(request);
    if (stage.isLaunched) stage.debuggee.settle();
    const held: Event[] = (this.heldEvents = []);
    const answering = handle(stage, command, request.arguments ?? {});
    const answer = await answering.catch(() => undefined);
    if (answer instanceof Later) void this.respond(request, answer.body);
    else await this.respond(request, answering);
    this.heldEvents = undefined;
    for (const event of held) this.sendEvent(event);
    if (command === "disconnect") this.end();
  }

  private async respond(request: Dap.Request, body: Promise<unknown>): Promise<void> {
    const response: Dap.Response = new Response(request);
    try {
      response.body = await body;
    } catch (error) {
      if (!(error instanceof InputError)) console.error(error);
      const { message } = error as Error;
      Object.assign(response, {
        success: false,
        message,
        body: { error: { id: 1, format: message } },
      });
    }
    // An editor listens no longer than this, and must hear where the program's files have gone.
    if (request.command === "disconnect")
      for (const event of this.heldEvents!.splice(0)) this.sendEvent(event);
    this.sendResponse(response);
  }

  private takeParked(): void {
    for (const request of this.parked.splice(0)) this.dispatchRequest(request);
  }

  private tell(event: Event): void {
    if (this.heldEvents) this.heldEvents.push(event);
    else this.sendEvent(event);
  }

  /** Standard output is the protocol's alone, and editors do not show standard error. */
  private editorsConsole(): Console {
    const write = (chunk: Buffer, _encoding: string, done: () => void): void => {
      process.stderr.write(chunk);
      this.editor.print("stderr", chunk.toString());
      done();
    };
    return new Console(new Writable({ write }));
  }
}
