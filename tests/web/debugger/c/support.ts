import { readFileSync } from "node:fs";
import { load } from "../../../../node/api/index.ts";
import { CLanguage } from "../../../../web/debugger/c/language.ts";
import { finish } from "../../../../web/debugger/index.ts";
import { sizeOf } from "../../../../web/debugger/values/types.ts";
import { scratchFolder } from "../../../support/scratch.ts";
import { buildIn } from "../../../support/toolchains.ts";

export function programs(...names: string[]) {
  const read = (name) => readFileSync(new URL(`programs/${name}`, import.meta.url), "utf8");
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

/** Builds for the X16, and returns a function that gives paths in the build's folder. */
export function build(files, flags = "") {
  const path = scratchFolder(files);
  const sources = Object.keys(files).filter((name) => /\.[cs]$/.test(name));
  buildIn(
    path(),
    `cl65 -t cx16 -g ${flags} -Wl --dbgfile,game.dbg -o game.prg ${sources.join(" ")}`,
  );
  return path;
}

export async function open(file: string) {
  const { debug } = await load(file);
  const { machine, names } = debug;
  const language = new CLanguage(debug.driver, names, debug.symbols);
  const codeAt = (depth) => (depth === 0 ? names.here : debug.inspect.callStack()[depth - 1]);

  /** A variable's number, or that of its first element or field, or else why it has none. */
  function read(variable, depth = 0) {
    const storage = variable.storage(depth);
    if (storage.in === "unknown") return storage.why;
    if (storage.in === "nothing") return storage.value;
    const { type } = variable;
    const first = type.element ?? type.fields?.[0].type ?? type;
    const bytes =
      storage.in === "memory"
        ? [...debug.inspect.read(storage.place, sizeOf(first))]
        : storage.names.map((name) => machine.cpu[name]);
    const value = bytes.reduceRight((sum, byte) => sum * 256 + byte, 0);
    return first.signed ? Number(BigInt.asIntN(8 * bytes.length, BigInt(value))) : value;
  }

  return {
    debug,
    language,
    read,
    runTo: (code: string) => finish(debug.runTo(code)),
    find: (name: string, depth = 0) => language.variable(name, codeAt(depth)),
    value: (name: string, depth = 0) => read(language.variable(name, codeAt(depth)), depth),
    locals: (depth = 0) =>
      Object.fromEntries(language.locals(codeAt(depth)).map((v) => [v.name, read(v, depth)])),
  };
}

export async function debugC(files, flags = "") {
  return open(build(files, flags)("game.prg"));
}
