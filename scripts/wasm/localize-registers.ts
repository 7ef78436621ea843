/**
 * Turns a processor's clock and program counter from WASM globals into locals of its run loop.
 *
 * Engines keep a global in memory but a local in a machine register. AssemblyScript has no
 * closures, so the inlined pieces of an instruction can only share globals: the static fields of a
 * class. A run loop loads them on entry and saves them on exit, so nothing is lost. Those listed
 * here are used by nearly every instruction; making locals of the rest too is slower, as the engine
 * then spills them all.
 */

const fieldsOf = (owner: string, names: string): string[] =>
  names.split(" ").map((name) => `$assembly/${owner}.${name}`);

export const CPU_REGISTERS = fieldsOf("cpu/registers/Reg", "cycle counter");
/** A list of its own, since some functions that have the others do without it. */
export const CODE_POINTER = fieldsOf("cpu/registers/Reg", "code");
export const ARM_REGISTERS = fieldsOf("vcs/arm/registers/Cpu", "limit pc");

const DECLARATION = /\(global (\S+) \(mut (\w+)\)/g;
const GLOBAL_USE = /global\.(get|set) ([^\s)]+)/g;
const FUNCTION_START = /^(?= \(func )/m;
const LOCALS_START = /^(?= {2}\((?!param|result))/m;

/**
 * Rewrites a module given in Binaryen's text format. A module left as it was would still run, only
 * more slowly, so this throws whenever the text is not as it expects.
 */
export function localizeRegisters(
  text: string,
  registers: readonly string[] = CPU_REGISTERS,
): string {
  const locals = declareLocals(text, registers);
  const [preamble, ...functions] = text.split(FUNCTION_START);
  const rewritten = functions.map((func) => rewrite(func, registers, locals));
  if (rewritten.every((func, i) => func === functions[i]))
    throw new Error(`Found no function that uses ${registers.join(" and ")}`);
  return preamble + rewritten.join("");
}

function declareLocals(text: string, registers: readonly string[]): string {
  const types = new Map([...text.matchAll(DECLARATION)].map(([, name, type]) => [name, type]));
  const missing = registers.filter((name) => !types.has(name));
  if (missing.length > 0) throw new Error(`Found no global called ${missing.join(" or ")}`);
  return registers.map((name) => `  (local ${name} ${types.get(name)})\n`).join("");
}

function rewrite(func: string, registers: readonly string[], locals: string): string {
  const written = new Set<string>();
  const body = func.replace(GLOBAL_USE, (use, how: string, name: string) => {
    if (!registers.includes(name)) return use;
    if (how === "set") written.add(name);
    return `local.${how} ${name}`;
  });
  if (body === func) return func;
  const [heading] = func.split("\n");
  if (written.size < registers.length)
    throw new Error(`This uses registers without loading them all; mark it @inline:${heading}`);
  if (!LOCALS_START.test(body)) throw new Error(`Found no place for the locals in:${heading}`);
  return body.replace(LOCALS_START, () => locals);
}
