/** A program's functions, globals, constants and types by name, across all of its files. */

import { scopeOfFile } from "../symbols/scoped-name.ts";
import type { SourceLine } from "../symbols/symbols.ts";
import { sizeOf, type ValueType } from "../values/types.ts";
import { unknownType } from "./join/linked.ts";
import type { CFunction, CGlobal, CModule } from "./program.ts";
import type { Signature } from "./unit.ts";

type Constant = { value: number; type: ValueType };

/** Gives each item its own name, or `file::name` where several have the same. */
function uniqueNames<T extends { name: string }>(
  modules: readonly CModule[],
  itemsOf: (module: CModule) => T[],
  keepsName: (item: T) => boolean = () => false,
): Map<string, T> {
  const counts = new Map<string, number>();
  for (const { name } of modules.flatMap(itemsOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const named = new Map<string, T>();
  for (const module of modules) {
    for (const item of itemsOf(module)) {
      let name = item.name;
      if (counts.get(name)! > 1 && (!keepsName(item) || named.has(name))) {
        name = `${scopeOfFile(module.file)}::${item.name}`;
        for (let n = 2; named.has(name); n++)
          name = `${scopeOfFile(module.file)}_${n}::${item.name}`;
      }
      named.set(name, item);
    }
  }
  return named;
}

/** What every module that has an answer agrees on. */
function unanimous<T>(answers: (T | undefined)[], key: (answer: T) => unknown): T | undefined {
  const given = answers.filter((answer) => answer !== undefined);
  return given.every((answer) => key(answer) === key(given[0])) ? given[0] : undefined;
}

export class Directory {
  /** Those that the program defines, by names that are unique. */
  readonly globals: ReadonlyMap<string, CGlobal>;
  readonly localNames: ReadonlySet<string>;
  private readonly functionNames: ReadonlyMap<CFunction, string>;

  constructor(private readonly modules: readonly CModule[]) {
    const defined = ({ globals }: CModule): CGlobal[] => globals.filter(({ defined }) => defined);
    this.globals = uniqueNames(modules, defined, (global) => !global.private);
    const functions = uniqueNames(modules, (module) => module.functions);
    this.functionNames = new Map([...functions].map(([name, subject]) => [subject, name]));
    const locals = [...functions.values()].flatMap(({ locals }) => locals);
    this.localNames = new Set(
      locals.filter(({ home }) => home.in !== "extern").map(({ name }) => name),
    );
  }

  nameOf(subject: CFunction): string | undefined {
    return this.functionNames.get(subject);
  }

  get functions(): CFunction[] {
    return [...this.functionNames.keys()];
  }

  /** `file::name` gives one, and a bare name those of every file. */
  functionsCalled(name: string): CFunction[] {
    return this.functions.filter((subject) =>
      [
        subject.name,
        this.nameOf(subject),
        `${scopeOfFile(this.owner(subject)!.file)}::${subject.name}`,
      ].includes(name),
    );
  }

  prototype(name: string): Signature | undefined {
    const all = this.modules.map(({ prototypes }) => prototypes.get(name));
    return unanimous(all, ({ result, parameters }) =>
      [result, ...parameters.map(({ type }) => type)].map(sizeOf).join(),
    );
  }

  owner(subject: CFunction): CModule | undefined {
    return this.modules.find(({ functions }) => functions.includes(subject));
  }

  /** For a header, it is the first that includes it. */
  moduleOf(file: string): CModule | undefined {
    return this.modules.find(({ files }) => files.includes(file));
  }

  functionOn({ file, line }: SourceLine): CFunction | undefined {
    return [...this.functionNames.keys()].find(
      (subject) => subject.file === file && line >= subject.firstLine && line <= subject.lastLine,
    );
  }

  /** As C would have it in a module. Failing that, another file's static will do. */
  global(name: string, module?: CModule): CGlobal | undefined {
    const own = module?.globals.find((global) => global.name === name);
    if (own?.defined) return own;
    const found = this.globals.get(name);
    if (own) return found && !found.private ? found : own;
    if (module?.constants.has(name)) return undefined;
    if (found) return found;
    const [stem, short] = name.includes("::") ? name.split("::") : [undefined, name];
    const matches = this.modules
      .filter(({ file }) => stem === undefined || scopeOfFile(file) === stem)
      .flatMap(({ globals }) => globals.filter((global) => global.name === short));
    const rivals = [...this.globals].filter(([, global]) => matches.includes(global));
    if (rivals.length < 2) return rivals.at(0)?.[1] ?? matches.at(0);
    const why = `it could be ${rivals.map(([full]) => full).join(" or ")}`;
    return {
      ...rivals[0][1],
      type: unknownType(why),
      home: { in: "unknown", why },
    };
  }

  constant(name: string, module?: CModule): Constant | undefined {
    const all = this.modules.map(({ constants }) => constants.get(name));
    return module?.constants.get(name) ?? unanimous(all, ({ value }) => value);
  }

  macro(name: string, module?: CModule): string | undefined {
    const all = this.modules.map(({ macros }) => macros.get(name));
    return module?.macros.get(name) ?? unanimous(all, (text) => text);
  }

  type(name: string, module?: CModule): ValueType | undefined {
    const all = this.modules.map(({ types }) => types.get(name));
    const complete = all.filter((type) => type?.kind !== "unknown");
    const own = module?.types.get(name);
    return own && own.kind !== "unknown"
      ? own
      : (unanimous(complete, (type) => sizeOf(type)) ?? own);
  }
}
