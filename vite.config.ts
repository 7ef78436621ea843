import { defineConfig, type Plugin } from "vite";
import { ISOLATION_HEADERS } from "./node/common/isolation-headers.ts";

/**
 * WebKit runs a worker's entry a second time if a chunk imports it. So the entry may export nothing,
 * and what the chunks share goes into another. Vite overrides this option unless a plugin sets it.
 */
const bareEntry: Plugin = {
  name: "bare-worker-entry",
  options: (options) => ({ ...options, preserveEntrySignatures: "strict" }),
};

export default defineConfig({
  root: "web/ui",
  // The site runs from any folder of any host.
  base: "./",
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    // In kB. The debugger is the one large chunk, and is fetched only when it is opened.
    chunkSizeWarningLimit: 1200,
    target: "es2023",
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  // Lets the worker load the debugger's half only when it is opened.
  worker: { format: "es", plugins: () => [bareEntry] },
  server: { host: "127.0.0.1", headers: ISOLATION_HEADERS },
});
