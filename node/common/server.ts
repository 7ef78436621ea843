/** The local web server. It listens on loopback, and has only the built site and one program to give. */

import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import send from "send";
import { InputError } from "../../web/emulator/errors.ts";
import { ISOLATION_HEADERS } from "./isolation-headers.ts";

const LOOPBACK = "127.0.0.1";
/** A browser keeps its stored data per port, so the same one is used whenever it is free. */
const DEFAULT_PORT = 6502;
const SPARE_PORTS = 20;

const HEADERS = {
  ...ISOLATION_HEADERS,
  // Keeps other sites from embedding our answers.
  "Cross-Origin-Resource-Policy": "same-origin",
};

export interface ServerOptions {
  site: string;
  port?: number;
  /** Where to start looking for a free port, if `port` names none. */
  firstPort?: number;
  /** The bundle for `local/program`. */
  program?(): Uint8Array | undefined;
  /** Takes each WebSocket that one of the site's own pages opens. */
  upgrade?(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export interface LocalServer {
  url: string;
  /** Tells each page that listens at `local/changes` to fetch the program again. */
  announceChange(): void;
  /** Answers under the address of a proxy too, such as an editor puts before a remote port. */
  allowOrigin(origin: string): void;
  close(): void;
}

export async function startServer(options: ServerOptions): Promise<LocalServer> {
  const { site, port, firstPort = DEFAULT_PORT, program, upgrade } = options;
  const listeners = new Set<ServerResponse>();
  const proxies = new Set<string>();

  /** Another site could point a name of its own at this address, and so read the program. */
  function isOurHost(host: string = ""): boolean {
    return /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(host) || proxies.has(host);
  }

  /** A browser lets any site open a socket to any other, and only says which site it was. */
  function isFromOurPage({ headers: { host, origin = "" } }: IncomingMessage): boolean {
    const from = origin.replace(/^https?:\/\//, "");
    return isOurHost(host) && (from === host || proxies.has(from));
  }

  function answer(request: IncomingMessage, response: ServerResponse): void {
    response.setHeaders(new Map(Object.entries(HEADERS)));
    const path = request.url!.split("?")[0];
    const bundle = program?.();
    if (!isOurHost(request.headers.host)) {
      response.writeHead(403).end("beam65 answers only to localhost");
    } else if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (path === "/local/program" && bundle) {
      response
        .writeHead(200, { "Content-Length": bundle.length, "Cache-Control": "no-store" })
        .end(bundle);
    } else if (path === "/local/changes") {
      response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
      if (request.method === "HEAD") response.end();
      else listeners.add(response.on("close", () => listeners.delete(response)));
    } else {
      // Its own error pages would drop our headers, and its redirects lead nowhere.
      send(request, path, { root: site, extensions: ["html"] })
        .on("directory", () => refuse(response, { status: 404 }))
        .on("error", (error: Refusal) => refuse(response, error))
        .pipe(response);
    }
  }

  const server = createServer(answer);
  // Node hands these over as bare sockets, or else hangs up without a word.
  server.on("connect", (_, socket) => hangUp(socket, "405 Method Not Allowed\r\nAllow: GET, HEAD"));
  if (upgrade) {
    server.on("upgrade", (request, socket, head) =>
      isFromOurPage(request) ? upgrade(request, socket, head) : hangUp(socket, "403 Forbidden"),
    );
  }
  const spare = Array.from({ length: SPARE_PORTS }, (_, i) => firstPort + i);
  await listen(server, port === undefined ? spare : [port]);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    announceChange: () => listeners.forEach((listener) => listener.write("data: changed\n\n")),
    allowOrigin: (origin) => proxies.add(hostOf(origin)),
    close: () => server.close().closeAllConnections(),
  };
}

function hostOf(origin: string): string {
  const host = URL.canParse(origin) && new URL(origin).host;
  if (!host) throw new InputError(`${origin} is not an origin, such as https://example.com`);
  return host;
}

function hangUp(socket: Duplex, answer: string): void {
  socket
    .on("error", () => {})
    .resume()
    .end(`HTTP/1.1 ${answer}\r\nConnection: close\r\n\r\n`);
}

interface Refusal {
  status?: number;
  headers?: Record<string, string>;
}

function refuse(response: ServerResponse, { status = 500, headers }: Refusal): void {
  if (response.headersSent) return void response.destroy();
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { ...HEADERS, ...headers }).end();
}

async function listen(server: Server, ports: number[]): Promise<void> {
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
