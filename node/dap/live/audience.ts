/** Serves the live page, and keeps each copy of it that is open up to date. */

import { once } from "node:events";
import { existsSync } from "node:fs";
import { type WebSocket, WebSocketServer } from "ws";
import { InputError } from "../../../web/emulator/errors.ts";
import type { Frame } from "../../../web/emulator/frames.ts";
import {
  type LiveMachine,
  type LiveStatus,
  SOCKET_PATH,
} from "../../../web/emulator/live/messages.ts";
import { type LocalServer, startServer } from "../../common/server.ts";
import { type Request, Viewer } from "./viewer.ts";

/** Clear of the app's ports, under which the browser keeps a player's saves. */
const FIRST_PORT = 6565;

/** What the pages are shown, and what they act on. */
export interface Stage {
  readonly machine: LiveMachine;
  readonly status: LiveStatus;
  /** There is none while a search has taken the machine elsewhere. */
  readonly picture: Frame | undefined;
  obey(request: Request): void;
}

export interface PageOptions {
  /** The default is the first that is free, so that a page left open finds the next session. */
  port?: number;
  /** The folder of the built page. */
  site: string;
}

export class Audience {
  private readonly viewers = new Set<Viewer>();
  private readonly sockets = new WebSocketServer({
    noServer: true,
    path: `/${SOCKET_PATH}`,
  }).on("connection", (socket) => this.welcome(socket));
  private server: LocalServer | undefined;
  private coming: NodeJS.Immediate | undefined;

  constructor(private readonly stage: Stage) {}

  async serve({ port, site }: PageOptions): Promise<string> {
    if (!existsSync(site)) throw new InputError("the page has not been built; run npm run build");
    const { sockets } = this;
    this.server ??= await startServer({
      site,
      port,
      firstPort: FIRST_PORT,
      upgrade: (...request) =>
        sockets.handleUpgrade(...request, (socket) => sockets.emit("connection", socket)),
    });
    return this.server.url;
  }

  allowOrigin(origin: string): void {
    this.server?.allowOrigin(origin);
  }

  async arrivesWithin(milliseconds: number): Promise<boolean> {
    if (this.viewers.size > 0) return true;
    const signal = AbortSignal.timeout(milliseconds);
    return once(this.sockets, "connection", { signal }).then(Boolean, () => false);
  }

  /** For a machine that takes the last one's place. */
  introduce(): void {
    for (const viewer of this.viewers) viewer.introduce(this.stage.machine);
    this.showSoon();
  }

  show(): void {
    clearImmediate(this.coming);
    this.coming = undefined;
    for (const viewer of this.viewers) this.showTo(viewer);
  }

  /** One command may pause, move and redraw the machine. Only where it ends is worth showing. */
  showSoon(): void {
    this.coming ??= setImmediate(() => this.show());
  }

  /** Only the page that was used last is heard, since two would echo. */
  play(sound: Int16Array): void {
    const able = [...this.viewers].filter(({ audible }) => audible);
    if (sound.length > 0) able.sort((a, b) => b.usedAt - a.usedAt)[0]?.play(sound);
  }

  close(): void {
    this.viewers.clear();
    for (const socket of this.sockets.clients) socket.terminate();
    this.server?.close();
    this.server = undefined;
  }

  private showTo(viewer: Viewer): void {
    const { status, picture } = this.stage;
    viewer.showStatus(status);
    if (picture) viewer.showPicture(picture);
  }

  private welcome(socket: WebSocket): void {
    const viewer: Viewer = new Viewer(socket, {
      onRequest: (request) => this.stage.obey(request),
      // A running machine's next frame will do.
      onReady: () => this.stage.status.state !== "running" && this.showTo(viewer),
    });
    this.viewers.add(viewer);
    socket.on("close", () => this.viewers.delete(viewer));
    viewer.introduce(this.stage.machine);
    this.showTo(viewer);
  }
}
