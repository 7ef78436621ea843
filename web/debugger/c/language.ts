/** What the names of a cc65 program mean, at any point in it. */

import { callStack } from "../call-stack.ts";
import type { Driver } from "../driver.ts";
import type { Names } from "../names.ts";
import { type CodeAddress, cpuPlace } from "../place.ts";
import type { Symbols } from "../symbols/symbols.ts";
import {
  isLine,
  type Language,
  type Position,
  type Storage,
  type Variable,
} from "../values/language.ts";
import type { ValueType } from "../values/types.ts";
import { Callees } from "./callees.ts";
import { Directory } from "./directory.ts";
import {
  type CFunction,
  type CLocal,
  type CModule,
  type CProgram,
  type CVariable,
  lineAt,
} from "./program.ts";
import { Frames } from "./stack/frames.ts";
import { Image } from "./stack/image.ts";
import { Locator, unknown } from "./storage.ts";

/** The compiler makes up a name for a parameter that has none. */
const NAMED = /^\w+$/;

interface Loaded {
  version: number;
  program: CProgram;
  directory: Directory;
  image: Image;
  locator: Locator;
}

export class CLanguage implements Language {
  private loaded?: Loaded;
  private instant?: { key: string; frames: Frames };

  constructor(
    private readonly driver: Driver,
    private readonly names: Names,
    private readonly symbols: Symbols,
  ) {}

  get callees(): Callees {
    const { program, directory, image } = this.program;
    return new Callees(program, directory, image, this.names);
  }

  covers(file: string): boolean {
    return this.program.directory.moduleOf(file) !== undefined;
  }

  functionAt(at: Position): string | undefined {
    const subject = this.subjectAt(at);
    return subject && this.program.directory.nameOf(subject);
  }

  variable(name: string, at: Position): Variable | undefined {
    const subject = this.subjectAt(at);
    const local = subject && this.inScope(subject, at!).find((other) => other.name === name);
    if (local) return this.local(subject, local);
    const { directory } = this.program;
    const bare = name.replace(/^::/, "");
    const module = this.moduleAt(at);
    const global = directory.global(bare, module);
    const isLinked = global && (global.home.in !== "extern" || this.linked(bare));
    if (isLinked) return this.global(global, bare);
    const { value, type } = directory.constant(bare, module) ?? {};
    if (value === undefined || !type) return undefined;
    return { name: bare, role: "constant", type, storage: () => ({ in: "nothing", value }) };
  }

  macro(name: string, at: Position): string | undefined {
    return this.program.directory.macro(name, this.moduleAt(at));
  }

  isLocal(name: string): boolean {
    return this.program.directory.localNames.has(name);
  }

  locals(code: CodeAddress): Variable[] {
    const subject = this.subjectAt(code);
    const locals = subject ? this.inScope(subject, code) : [];
    return locals
      .filter(({ home }) => home.in !== "extern")
      .map((local) => this.local(subject!, local));
  }

  globals(): Variable[] {
    return [...this.program.directory.globals].map(([name, global]) => this.global(global, name));
  }

  type(name: string, at: Position): ValueType | undefined {
    return this.program.directory.type(name, this.moduleAt(at));
  }

  private get program(): Loaded {
    const { driver, symbols } = this;
    if (this.loaded?.version === symbols.version) return this.loaded;
    const programs = symbols.loaded.flatMap(({ c, system }) => (c && !system ? [c] : []));
    const program = {
      modules: programs.flatMap(({ modules }) => modules),
      closedFunctions: programs.flatMap(({ closedFunctions }) => closedFunctions),
      segments: programs.flatMap(({ segments }) => segments),
      librarySites: new Map(programs.flatMap(({ librarySites }) => [...librarySites])),
      stackPointer: programs.at(0)?.stackPointer,
    };
    const image = new Image(program, driver, this.names);
    const locator = new Locator(image, driver.machine, () => this.frames);
    const directory = new Directory(program.modules);
    return (this.loaded = { version: symbols.version, program, directory, image, locator });
  }

  private get frames(): Frames {
    const { driver, names } = this;
    const { version, image } = this.program;
    const key = `${driver.instant} ${version}`;
    if (this.instant?.key !== key) {
      const frames = new Frames(image, driver, names.here, () => callStack(driver, names));
      this.instant = { key, frames };
    }
    return this.instant.frames;
  }

  private subjectAt(at: Position): CFunction | undefined {
    const { directory, image } = this.program;
    const subject = at && (isLine(at) ? directory.functionOn(at) : image.functionAt(at));
    return subject && directory.nameOf(subject) !== undefined ? subject : undefined;
  }

  private moduleAt(at: Position): CModule | undefined {
    const { directory } = this.program;
    const subject = this.subjectAt(at);
    if (subject) return directory.owner(subject);
    return isLine(at) ? directory.moduleOf(at.file) : undefined;
  }

  /** Without those that an inner block hides. */
  private inScope(subject: CFunction, at: NonNullable<Position>): CLocal[] {
    const visible = subject.locals.filter(
      (local) => NAMED.test(local.name) && this.reaches(subject, local, at),
    );
    return visible.filter((local) => visible.findLast(({ name }) => name === local.name) === local);
  }

  private reaches(subject: CFunction, local: CLocal, at: NonNullable<Position>): boolean {
    const { block, home, line: declared = 0 } = local;
    if (!block) return true;
    if (isLine(at)) return at.line >= declared && at.line <= block.lastLine;
    const line = lineAt(subject, at.address);
    if (line < block.firstLine || line > block.lastLine) return false;
    if (line > block.firstLine && line < block.lastLine) return true;
    // The line of a brace may also have code that is outside the block, such as a loop's test.
    if (home.in !== "stack" && line !== declared) return false;
    const { image, locator } = this.program;
    return locator.isLive(subject, local, image.layout(subject, at.bank), at.address);
  }

  private local(subject: CFunction, local: CLocal): Variable {
    const { name, role, type, home } = local;
    const { directory, locator } = this.program;
    if (home.in === "extern") {
      const global = directory.global(name, directory.owner(subject));
      return this.global(global ?? local, name);
    }
    const storage = (depth: number): Storage => {
      if (home.in === "unknown") return home;
      if (role === "static" && home.in === "data") return locator.fixed(home.at);
      const { code, c } = this.frames.at(depth) ?? {};
      if (!code || c?.subject !== subject) return unknown(`${subject.name} is not running here`);
      if (!this.reaches(subject, local, code)) return unknown("its block is not running");
      return locator.local(local, c, depth);
    };
    return { name, role, type, storage };
  }

  private global({ name: own, type, home }: CVariable, name: string): Variable {
    const storage = (): Storage => {
      if (home.in === "unknown") return home;
      if (home.in === "data") return this.program.locator.fixed(home.at);
      const linked = this.linked(own);
      if (linked) return { in: "memory", place: cpuPlace(linked.address, linked.bank) };
      return unknown("no symbol file gives its address");
    };
    return { name, role: "global", type, storage };
  }

  /** A variable that is defined in assembly or in a library, which another symbol file may name. */
  private linked(name: string): CodeAddress | undefined {
    return this.symbols.global(`_${name}`);
  }
}
