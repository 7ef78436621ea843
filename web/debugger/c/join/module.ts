/** Joins what a C file declares to what the debug file says of it. */

import type { CGlobal, CModule } from "../program.ts";
import type { Compiler, Unit } from "../unit.ts";
import { joinFunction } from "./function.ts";
import { declarationOf, fitType, type LinkedModule, unknownType } from "./linked.ts";

export interface ModuleSource {
  unit: Unit;
  /** The lines of each file that has code. */
  texts: ReadonlyMap<string, readonly string[] | undefined>;
  /** Why there is no type for whatever `unit` lacks. */
  why: string;
  compiler?: Compiler;
}

export function joinModule(
  linked: LinkedModule,
  { unit, texts, why, compiler }: ModuleSource,
): CModule {
  const defined = linked.globals.map((label): CGlobal => {
    const { name, size } = label;
    const declaration = declarationOf(unit.globals, name);
    const type = declaration ? fitType(declaration, size) : unknownType(why, size);
    const home = { in: "data", at: label } as const;
    return { name, type, home, private: declaration?.storage === "static", defined: true };
  });
  const declared = unit.globals
    .filter(
      ({ name, storage }) => storage === "extern" && !defined.some((other) => other.name === name),
    )
    .map(({ name, type }): CGlobal => ({
      name,
      type,
      home: { in: "extern" },
      private: false,
      defined: false,
    }));
  const functions = linked.functions.map((subject) => {
    const line = subject.code.lines.at(0)?.line;
    const definition = unit.functions.find(
      ({ name, firstLine, lastLine }) =>
        name === subject.code.name &&
        (line === undefined || (line >= firstLine && line <= lastLine)),
    );
    return joinFunction(subject, {
      definition,
      text: texts.get(subject.code.file),
      why,
      compiler,
    });
  });
  const order = ({ name }: CGlobal): number =>
    unit.globals.findIndex((other) => other.name === name);
  const globals = [...defined.sort((one, other) => order(one) - order(other)), ...declared];
  const { file, files } = linked;
  const { prototypes, constants, macros, types } = unit;
  return { file, files, globals, functions, prototypes, constants, macros, types };
}
