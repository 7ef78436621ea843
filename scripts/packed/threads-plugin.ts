/** Makes the player's workers and worklets part of the page's own build, so that they share its modules. */

import { dirname, join, relative } from "node:path";
import { normalizePath, type Plugin, type Rolldown } from "vite";
import { ROOT } from "../paths.ts";

const NEW_WORKER = /new Worker\(\s*new URL\("([^"]+)", import\.meta\.url\),\s*\{[^}]*\},?\s*\)/g;
const WORKLET_IMPORT = /import (\w+) from "([^"]+)\?worker&url"/g;
const THREADS = JSON.stringify(normalizePath(join(ROOT, "web/ui/packed/threads.ts")));

export function threadsPlugin(): Plugin {
  return {
    name: "packed-threads",
    enforce: "pre",
    transform: {
      filter: { code: /new Worker\(|\?worker&url/, id: /\/web\/runtime\// },
      handler(code, id) {
        const entry = (path: string): string => addEntry(this, join(dirname(id), path));
        const changed = code
          .replace(NEW_WORKER, (_, path) => `threads.startWorker(${entry(path)})`)
          .replace(
            WORKLET_IMPORT,
            (_, name, path) => `const ${name} = threads.workletUrl(${entry(path)})`,
          );
        if (changed === code) this.error("This starts a thread in a way that cannot be packed");
        return `import * as threads from ${THREADS};\n${changed}`;
      },
    },
  };
}

/** Returns the module's name, as a string literal. */
function addEntry(context: Rolldown.PluginContext, path: string): string {
  const fileName = relative(ROOT, path).replace(/\W/g, "-") + ".js";
  context.emitFile({ type: "chunk", id: normalizePath(path), fileName });
  return JSON.stringify(fileName);
}
