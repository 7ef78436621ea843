/** A plain static host for tests and benchmarks: the site lies in a subfolder. */

import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import send from "send";
import { ISOLATION_HEADERS } from "../node/common/isolation-headers.ts";
import { ROOT } from "./paths.ts";

export const SITE: string = join(ROOT, "dist", "site");

const FOLDER = "/some/folder/";

export interface StaticHost {
  /** Where the site is. */
  url: string;
  /** The folder that is served. Name another to publish a different release. */
  site: string;
  /** Further files, by their path from the site's folder. A function answers for itself. */
  files: Map<string, Uint8Array | string | RequestListener>;
  /** The paths of the site's own files that have been asked for. */
  requested: Set<string>;
  close(): void;
}

/** It sends no headers of its own, unless `isolated` asks for those that let a page share memory. */
export async function startStaticHost({ isolated = false } = {}): Promise<StaticHost> {
  const files: StaticHost["files"] = new Map();
  const requested = new Set<string>();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, "http://127.0.0.1");
    if (!pathname.startsWith(FOLDER)) return response.writeHead(404).end();
    if (isolated) response.setHeaders(new Headers(ISOLATION_HEADERS));
    const file = files.get(decodeURIComponent(pathname.slice(FOLDER.length)));
    if (typeof file === "function") return file(request, response);
    if (file !== undefined) return response.end(file);
    const path = pathname.slice(FOLDER.length - 1);
    requested.add(path);
    response.setHeader("Cache-Control", "no-store");
    return send(request, path, { root: host.site }).pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const close = (): void => server.close().closeAllConnections();
  const host = { url: `http://127.0.0.1:${port}${FOLDER}`, site: SITE, files, requested, close };
  return host;
}
