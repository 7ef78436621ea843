/** Other releases of the site, for a host to change between. */

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildOfflineWorker } from "../../../scripts/build-offline-worker.ts";
import { SITE } from "../../../scripts/static-host.ts";

/** This release, with every script and style sheet under a new name. */
export async function writeNextRelease(folder: string) {
  cpSync(SITE, folder, { recursive: true });
  const code = readdirSync(join(folder, "assets")).filter((name) => /\.(js|css)$/.test(name));
  const rename = (text: string) =>
    code.reduce((renamed, name) => renamed.replaceAll(name, `next-${name}`), text);
  for (const path of ["index.html", ...code.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, path), "utf8");
    rmSync(join(folder, path));
    writeFileSync(join(folder, rename(path)), rename(text));
  }
  await buildOfflineWorker(folder);
  return folder;
}

/** As much of an early release as installs its worker, which isolates every page in the folder. */
export function writeIsolatingRelease(folder: string) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "index.html"),
    '<script>navigator.serviceWorker.register("isolation-worker.js")</script>',
  );
  writeFileSync(
    join(folder, "isolation-worker.js"),
    `onfetch = (event) => event.respondWith(fetch(event.request).then(({ body, status, headers }) => {
      headers = new Headers(headers);
      headers.set("Cross-Origin-Opener-Policy", "same-origin");
      headers.set("Cross-Origin-Embedder-Policy", "require-corp");
      return new Response(body, { status, headers });
    }));`,
  );
  return folder;
}
