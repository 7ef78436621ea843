/** Writes the service worker into the built site, with a list of all that the site holds. */

import { createHash, hash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "vite";
import {
  HASHED_FOLDER,
  ISOLATION_WORKER,
  OFFLINE_WORKER,
  PAGE,
  type Release,
} from "../web/runtime/offline/release.ts";
import { ROOT } from "./paths.ts";

export async function buildOfflineWorker(site: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { RELEASE: JSON.stringify(releaseIn(site)) },
    build: {
      outDir: site,
      emptyOutDir: false,
      target: "es2023",
      rolldownOptions: {
        input: join(ROOT, "web/runtime/offline/worker.ts"),
        output: { format: "iife", entryFileNames: OFFLINE_WORKER },
      },
    },
  });
}

function releaseIn(site: string): Release {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile())
    .filter((path) => path !== OFFLINE_WORKER && path !== ISOLATION_WORKER)
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
  const whole = createHash("sha256");
  const integrity: Release["integrity"] = {};
  for (const path of paths) {
    const data = readFileSync(join(site, path));
    whole.update(path).update(data);
    // A site's owner may edit the files that have plain names, and some hosts compress images anew.
    if (path.startsWith(HASHED_FOLDER) && !/\.(png|svg)$/.test(path))
      integrity[path] = `sha256-${hash("sha256", data, "base64")}`;
  }
  const page = readFileSync(join(site, PAGE), "utf8");
  const script = paths.find((path) => path.endsWith(".js") && page.includes(`src="./${path}"`));
  if (!script) throw new Error(`${PAGE} names none of the site's scripts`);
  return { id: whole.digest("hex").slice(0, 16), script, paths, integrity };
}
