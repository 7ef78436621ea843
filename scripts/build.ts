/** Builds the cores, the firmware's symbols and the packed player into build/, and the site, live page, command, API and extension into dist/. */

import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { buildOfflineWorker } from "./build-offline-worker.ts";
import { buildPackedPlayer } from "./packed/build.ts";
import { ROOT } from "./paths.ts";
import { buildCores, MACHINE_CORES } from "./wasm/build.ts";

await buildCores(MACHINE_CORES);
await import("./build-firmware-symbols.ts");
await buildPackedPlayer();
rmSync(join(ROOT, "dist"), { recursive: true, force: true });
await build({ configFile: join(ROOT, "vite.config.ts"), logLevel: "warn" });
// Built apart, so that the app's chunks are not split to share code with it.
await build({
  configFile: join(ROOT, "vite.config.ts"),
  logLevel: "warn",
  root: join(ROOT, "web/ui/live"),
  build: { outDir: join(ROOT, "dist/live") },
});
await build({
  configFile: false,
  root: ROOT,
  logLevel: "warn",
  // Bundled, so that users get it with scripts/no-exit-hook.
  ssr: { noExternal: ["atomically", "stubborn-fs", "stubborn-utils", "when-exit"] },
  build: {
    ssr: true,
    target: "node20",
    emptyOutDir: false,
    rolldownOptions: {
      input: { beam65: "node/cli/main.ts", index: "node/api/index.ts" },
      output: { entryFileNames: "[name].js", chunkFileNames: "[name].js" },
    },
  },
});
// It lists the site, so that must be whole.
await buildOfflineWorker(join(ROOT, "dist/site"));
chmodSync(join(ROOT, "dist", "beam65.js"), 0o755);
// Its manifest imports code that needs abi/, which has only just been written.
const { packExtension } = await import("./pack-extension.ts");
writeFileSync(join(ROOT, "dist", "beam65.vsix"), await packExtension());
