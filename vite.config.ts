import { defineConfig } from "vite";

/** What a page needs before it is given shared memory. */
const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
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
  worker: { format: "es" },
  server: { host: "127.0.0.1", headers: ISOLATION_HEADERS },
});
