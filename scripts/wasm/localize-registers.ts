/**
 * Turns the CPU's clock and program counter from WASM globals into locals of the run loop.
 *
 * Engines keep a global in memory but a local in a machine register. AssemblyScript has no
 * closures, so the inlined pieces of an instruction can only share globals: the static fields of
 * `Reg`. A run loop loads them on entry and saves them on exit, so nothing is lost. These two change
 * on nearly every cycle; making locals of the rest too is slower, as the engine then spills them all.
 */

const REGISTER = String.raw`\$assembly/cpu/registers/Reg\.(?:cycle|pc)\b`;
const DECLARATION = new RegExp(String.raw`\(global (${REGISTER}) \(mut (\w+)\)`, "g");
const USE = new RegExp(String.raw`global\.(get|set) (${REGISTER})`, "g");
const LOCALS_START = /^(?= {2}\((?!param|result))/m;

/** Rewrites a module given in Binaryen's text format. */
export function localizeRegisters(text: string): string {
  const registers = [...text.matchAll(DECLARATION)];
  const locals = registers.map(([, name, type]) => `  (local ${name} ${type})\n`).join("");

  function rewrite(func: string): string {
    const uses = [...func.matchAll(USE)];
    if (uses.length === 0) return func;
    const written = new Set(uses.filter(([, how]) => how === "set").map(([, , name]) => name));
    if (written.size < registers.length) {
      throw new Error(
        `This uses Reg.cycle or Reg.pc without loading both; mark it @inline:${func.split("\n")[0]}`,
      );
    }
    return func.replace(USE, "local.$1 $2").replace(LOCALS_START, () => locals);
  }

  return text
    .split(/^(?= \(func )/m)
    .map(rewrite)
    .join("");
}
