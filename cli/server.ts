/** The local web server. It listens on loopback, and has only the built site and one program to give. */

import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { InputError } from "../web/emulator/errors.ts";

const LOOPBACK = "127.0.0.1";
/** A browser keeps its stored data per port, so the same one is used whenever it is free. */
const DEFAULT_PORT = 6502;
const SPARE_PORTS = 20;

/** Shared memory needs the first two. The last keeps other sites from embedding our answers. */
const HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "same-origin",
};

export interface ServerOptions {
  site: string;
  port?: number;
  /** The bundle for `local/program`. */
  program(): Uint8Array | undefined;
}

export interface LocalServer {
  url: string;
  /** Tells each page that listens at `local/changes` to fetch the program again. */
  announceChange(): void;
  close(): void;
}

export async function startServer({ site, port, program }: ServerOptions): Promise<LocalServer> {
  const serveSite = sirv(site, { dev: true, etag: true });
  const listeners = new Set<ServerResponse>();

  function answer(request: IncomingMessage, response: ServerResponse): void {
    response.setHeaders(new Map(Object.entries(HEADERS)));
    const path = request.url?.split("?")[0];
    const bundle = program();
    // Another site could point a name of its own at this address, and so read the program.
    if (!/^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(request.headers.host ?? "")) {
      response.writeHead(403).end("beam65 answers only to localhost");
    } else if (path === "/local/program" && bundle) {
      response
        .writeHead(200, { "Content-Length": bundle.length, "Cache-Control": "no-store" })
        .end(bundle);
    } else if (path === "/local/changes") {
      response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
      listeners.add(response.on("close", () => listeners.delete(response)));
    } else {
      serveSite(request, response);
    }
  }

  const server = createServer(answer);
  await listen(server, port);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    announceChange: () => listeners.forEach((listener) => listener.write("data: changed\n\n")),
    close: () => server.close().closeAllConnections(),
  };
}

async function listen(server: Server, wanted: number | undefined): Promise<void> {
  const ports =
    wanted === undefined
      ? Array.from({ length: SPARE_PORTS }, (_, i) => DEFAULT_PORT + i)
      : [wanted];
  let cause = "";
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      cause = code === "EADDRINUSE" ? "it is in use" : message;
    }
  }
  throw new InputError(`port ${ports[0]} cannot be used: ${cause}`);
}
