/** The files that the command keeps for a machine that runs in the app: its recordings and its NVRAM. */

import { type WebSocket, WebSocketServer } from "ws";
import { FILES_SOCKET, type FromPage } from "../../../web/emulator/formats/local-bundle.ts";
import { readPack } from "../../../web/emulator/formats/pack.ts";
import { imageOf, NVRAM } from "../../../web/emulator/kept-memory.ts";
import { KeptFile } from "../../common/kept-file.ts";
import type { ServerOptions } from "../../common/server.ts";
import { reporting } from "../../common/standard-streams.ts";
import type { Recordings } from "./index.ts";

export class PageFiles {
  /** Is called when the program that is being recorded exits. */
  onExit: () => void = () => this.recordings.write();
  /** Two tabs' sound would make noise together, so only the newest is recorded. */
  private pages: WebSocket[] = [];
  private readonly sockets = new WebSocketServer({ noServer: true, path: `/${FILES_SOCKET}` });

  constructor(
    private readonly recordings: Recordings,
    private readonly nvramPath: string | undefined,
  ) {}

  readonly upgrade: ServerOptions["upgrade"] = (request, socket, head) =>
    this.sockets.handleUpgrade(request, socket, head, (page) => this.accept(page));

  /** Returns whether every recording was written. */
  finish(): boolean {
    for (const page of this.pages)
      page.removeAllListeners("close").removeAllListeners("message").terminate();
    return this.recordings.finish();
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
    page.on("message", (data: Buffer) =>
      reporting(() => {
        const { take, nvram, hasExited } = readPack(data) as FromPage;
        if (take && page === this.pages.at(-1)) {
          recordings.add(take);
          if (hasExited) this.onExit();
        }
        if (!nvram) return;
        bytes.set(nvram);
        file.store();
        file = open();
      }),
    );
    page.send(bytes);
  }
}
