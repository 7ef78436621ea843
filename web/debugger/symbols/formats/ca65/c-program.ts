/** The part of a debug file that describes C, joined to the types in the sources that it names. */

import { readUnit } from "../../../c/declarations/index.ts";
import type { LinkedModule } from "../../../c/join/linked.ts";
import { joinModule } from "../../../c/join/module.ts";
import type { CFunction, CModule, CProgram } from "../../../c/program.ts";
import type { Compiler, UnitOptions } from "../../../c/unit.ts";
import type { Reading } from "../format.ts";
import { CModules } from "./c-modules.ts";
import { placeIn } from "./places.ts";
import type { DebugRecords } from "./records.ts";
import { fileName, stockFiles } from "./statements.ts";

/** What the C stack's pointer has been called, the latest first. */
const STACK_POINTER_NAMES = ["c_sp", "sp"];
/** The symbol that ca65 defines for a target, of those that beam65 can run. */
const TARGETS = new Map([
  ["__CX16__", "cx16"],
  ["__ATARI2600__", "atari2600"],
  ["__C64__", "c64"],
]);
const CODE_LABEL = /^L[0-9A-F]{4}$/;
const LATER_NAME = /^(?:c_sp|[MS][0-9A-F]{4})$/;

/** Up to 2.19 one series of labels served a whole file, and since then it restarts in each function. */
function compilerOf(modules: { linked: LinkedModule; names: string[][] }[]): Compiler | undefined {
  let compiler: Compiler | undefined;
  for (const { linked, names } of modules) {
    const labels = names.map((scope) => scope.filter((name) => CODE_LABEL.test(name)));
    const repeats = new Set(labels.flat()).size < labels.flat().length;
    if (repeats || names.flat().some((name) => LATER_NAME.test(name))) return "later";
    const labelsData =
      labels[0].length > 0 || linked.functions.some((subject) => subject.labels.length > 0);
    if (labelsData || labels.filter(({ length }) => length > 0).length > 1) compiler = "2.19";
  }
  return compiler;
}

/** Whether a file of some size could hold this text. A checkout may have changed how its lines end. */
function couldHold(size: number, text: string): boolean {
  const bytes = new TextEncoder().encode(text).length;
  return size === bytes || size === bytes + text.split("\n").length - 1;
}

/** Gives each source only as it was built, since the types in any other may be wrong. */
class BuiltSources {
  private readonly sizes: ReadonlyMap<string, number>;
  private readonly stock: ReadonlySet<string>;
  private readonly changed = new Set<string>();

  constructor(
    records: DebugRecords,
    private readonly reading: Reading,
  ) {
    this.sizes = new Map(records.gather("file", (file) => [[fileName(file), file.number("size")]]));
    this.stock = new Set(stockFiles(records));
  }

  get names(): string[] {
    return [...this.sizes.keys()];
  }

  read = async (name: string): Promise<string | undefined> => {
    const text = this.stock.has(name) ? undefined : await this.reading.source(name);
    const size = this.sizes.get(name);
    if (text === undefined || size === undefined) return text;
    if (size === (await this.reading.sourceSize(name)) || couldHold(size, text)) return text;
    if (!this.changed.has(name)) {
      this.reading.warn(`${name} has changed since it was built, so its types are not used`);
    }
    this.changed.add(name);
    return undefined;
  };

  /** Why a variable of a file may have no type. */
  async excuse(name: string): Promise<string> {
    if ((await this.read(name)) !== undefined) return `its declaration was not found in ${name}`;
    return `${name} ${this.changed.has(name) ? "has changed since it was built" : "was not found"}`;
  }
}

async function readModule(
  linked: LinkedModule,
  sources: BuiltSources,
  options: UnitOptions,
): Promise<CModule> {
  const hasCode = (file: string, line: number): boolean =>
    linked.functions.some(
      ({ code }) => code.file === file && code.lines.some((piece) => piece.line === line),
    );
  const unit = await readUnit(linked.file, sources.read, { ...options, hasCode });
  const texts = new Map<string, string[] | undefined>();
  for (const file of new Set(linked.functions.map(({ code }) => code.file))) {
    texts.set(file, (await sources.read(file))?.split("\n"));
  }
  const why = await sources.excuse(linked.file);
  return joinModule(linked, { unit, texts, why, compiler: options.compiler });
}

function stackPointerIn(records: DebugRecords): number | undefined {
  const imports = records.all("sym").filter((symbol) => symbol.has("exp"));
  const [pointer] = STACK_POINTER_NAMES.flatMap((name) =>
    imports.filter((symbol) => symbol.text("name") === name),
  );
  return pointer && records.get("sym", pointer.number("exp"), pointer).optionalNumber("val");
}

export async function readCProgram(
  records: DebugRecords,
  reading: Reading,
): Promise<CProgram | undefined> {
  const reader = new CModules(records);
  const sources = new BuiltSources(records, reading);
  const compiled = records.gather("mod", (module) => {
    const linked = reader.read(module);
    return linked ? [{ linked, names: reader.namesIn(module), isLibrary: module.has("lib") }] : [];
  });
  if (compiled.length === 0) return undefined;
  const own = compiled.filter(({ isLibrary }) => !isLibrary);
  const options = {
    files: sources.names,
    target: [...TARGETS].find(([name]) =>
      compiled.some(({ names }) => names[0].includes(name)),
    )?.[1],
    compiler: compilerOf(own.length > 0 ? own : compiled),
  };
  // Each file is fetched once, so ask for all at once.
  await Promise.all(compiled.flatMap(({ linked }) => linked.files.map(sources.read)));
  const modules: CModule[] = [];
  const closedFunctions: CFunction[] = [];
  for (const { linked, isLibrary } of compiled) {
    const module = await readModule(linked, sources, options);
    if (!isLibrary || (await sources.read(linked.file)) !== undefined) modules.push(module);
    else closedFunctions.push(...module.functions);
  }
  const segments = records.gather("seg", (segment) => {
    const [name, size] = [segment.text("name"), segment.number("size")];
    return size > 0 ? [{ ...placeIn(segment, segment.number("start")), name, size }] : [];
  });
  return {
    modules,
    closedFunctions,
    segments,
    librarySites: reader.librarySites(),
    stackPointer: stackPointerIn(records),
  };
}
