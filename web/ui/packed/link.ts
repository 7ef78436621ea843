/** Makes one classic script of the player's modules. A page from a file can run no other kind in a worker. */

import type { Code } from "../../emulator/packed/layout.ts";

type Module = (module: { exports: object }, exports: object, require: Require) => void;
type Require = (path: string) => object;

/** Its text goes into the script, so it may use nothing from outside itself. */
function run(modules: Record<string, Module | undefined>, first: string): void {
  const loaded = new Map<string, { exports: object }>();
  function load(path: string): object {
    const name = path.replace("./", "");
    if (!loaded.has(name)) {
      const define = modules[name];
      if (!define) throw new Error(`This game was packed without ${name}`);
      const module = { exports: {} };
      loaded.set(name, module);
      define(module, module.exports, load);
    }
    return loaded.get(name)!.exports;
  }
  load(first);
}

/** An expression that runs the thread whose first module is `first`. */
export function link({ modules, threads }: Code, first: string): string {
  const definitions = threads[first]
    .filter((name) => name in modules)
    .map((name) => `${JSON.stringify(name)}(module, exports, require) {${modules[name]}\n}`);
  return `(${run})({${definitions.join()}}, ${JSON.stringify(first)})`;
}
