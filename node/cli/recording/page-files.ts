/** The files that the command keeps for a machine that runs in the app: its recordings and its NVRAM. */

import { type WebSocket, WebSocketServer } from "ws";
import { FILES_SOCKET, type FromPage } from "../../../web/emulator/formats/local-bundle.ts";
import { readPack } from "../../../web/emulator/formats/pack.ts";
import { imageOf, NVRAM } from "../../../web/emulator/kept-memory.ts";
import { KeptFile } from "../../common/kept-file.ts";
import type { ServerOptions } from "../../common/server.ts";
import { reporting } from "../../common/standard-streams.ts";
import type { Recordings } from "./index.ts";

/** How long to wait for a page that says nothing, as a browser may have frozen it. */
const SILENCE_MILLISECONDS = 5000;

export class PageFiles {
  /** Is called when the program that is being recorded exits. */
  onExit: () => void = () => this.recordings.write();
  /** Two tabs' sound would make noise together, so only the newest is recorded. */
  private pages: WebSocket[] = [];
  private isComplete = true;
  private readonly sockets = new WebSocketServer({ noServer: true, path: `/${FILES_SOCKET}` });

  constructor(
    private readonly recordings: Recordings,
    private readonly nvramPath: string | undefined,
    /** Takes the path on the drive of each file that a page's program has read. */
    private readonly filesRead: Set<string>,
  ) {}

  readonly upgrade: ServerOptions["upgrade"] = (request, socket, head) =>
    this.sockets.handleUpgrade(request, socket, head, (page) => this.accept(page));

  /** Returns whether every file was written. */
  async finish(): Promise<boolean> {
    this.sockets.close();
    await Promise.all(this.pages.map(drain));
    return this.recordings.finish() && this.isComplete;
  }

  /** Answers a new page with the NVRAM as it now is, and then takes what the page sends. */
  private accept(page: WebSocket): void {
    const { recordings } = this;
    const bytes = imageOf(NVRAM);
    const open = (): KeptFile =>
      new KeptFile({ kind: NVRAM, bytes }, { path: this.nvramPath, isUsersChoice: true });
    let file: KeptFile;
    page.on("error", () => page.terminate());
    if (!reporting(() => (file = open()))) return page.close();
    this.pages.push(page);
    page.on("close", () => {
      this.pages = this.pages.filter((other) => other !== page);
      recordings.write();
    });
    page.on("message", (data: Buffer) => {
      const isTaken = reporting(() => {
        const { take, nvram, hasExited } = readPack(data) as FromPage;
        for (const path of take?.filesRead ?? []) this.filesRead.add(path);
        if (take && page === this.pages.at(-1)) {
          recordings.add(take);
          if (hasExited) this.onExit();
        }
        if (!nvram) return;
        bytes.set(nvram);
        file.store();
        file = open();
      });
      this.isComplete &&= isTaken;
    });
    page.send(bytes);
  }
}

/** A page may be seconds ahead of the command. Asked to, it closes its socket after all that it has sent. */
function drain(page: WebSocket): Promise<void> {
  const patience = setTimeout(() => page.terminate(), SILENCE_MILLISECONDS);
  page.removeAllListeners("close").on("message", () => patience.refresh());
  page.send("end");
  return new Promise((resolve) => page.on("close", () => resolve(clearTimeout(patience))));
}
