/** The source languages of a program, and the call whose variables an expression means. */

import { InputError } from "../../emulator/errors.ts";
import { CLanguage } from "../c/language.ts";
import { callStack } from "../call-stack.ts";
import type { Driver } from "../driver.ts";
import type { Names } from "../names.ts";
import { isOwnCode } from "../own-code.ts";
import type { CodeAddress } from "../place.ts";
import type { SourceLine, SymbolInfo, Symbols } from "../symbols/symbols.ts";
import { BasicLanguage } from "./basic/language.ts";
import { CompiledLanguage } from "./compiled.ts";
import { isVariable } from "./data-symbols.ts";
import { type Frame, FrameEnvironment, functionAt, type Surroundings } from "./environment.ts";
import type { InterpretedLanguage, Reading } from "./interpreted.ts";
import type { Language } from "./language.ts";

/**
 * A number counts the calls outwards from the running code, which is 0. `nearest` passes over library
 * code and firmware to the program's own. `none` sees only globals, as while the machine runs.
 */
export type FrameChoice = number | "nearest" | "none";

/**
 * Where a breakpoint is judged. One on an instruction sees the locals there, and any other can act
 * anywhere. One on a `variable` of the source reads names as the source does.
 */
export type Site = CodeAddress | "variable" | "anywhere" | "basic";

export class Frames {
  /** Makes an assembler's variable of one or two bytes stand for its value, and not its address. */
  readsVariables = false;
  private known: { version: number; languages: Language[] } = { version: 0, languages: [] };
  private basic?: InterpretedLanguage;

  constructor(
    private readonly driver: Driver,
    private readonly names: Names,
    private readonly symbols: Symbols,
  ) {}

  get languages(): readonly Language[] {
    const { driver, names, symbols } = this;
    const { version, loaded } = symbols;
    if (this.known.version !== version) {
      const languages: Language[] = [];
      if (loaded.some(({ c }) => c)) languages.push(new CLanguage(driver, names, symbols));
      if (loaded.some(({ lines }) => lines.some(({ kind }) => kind === "compiled"))) {
        languages.push(new CompiledLanguage(driver.target, names, symbols));
      }
      this.known = { version, languages };
    }
    return this.known.languages;
  }

  get interpreted(): InterpretedLanguage | undefined {
    const { driver, names, symbols } = this;
    return driver.interpreter && (this.basic ??= new BasicLanguage(driver, names, symbols));
  }

  /** An expression that is in the interpreted language. Without a `site`, it is a watch's or a command's. */
  reading(text: string, site?: Site): Reading | undefined {
    const claim = site === undefined ? "known" : site === "basic" ? "all" : "marked";
    return this.interpreted?.read(text, claim);
  }

  isListing(file: string): boolean {
    return this.driver.interpreter?.listing()?.file === file;
  }

  find(choice: FrameChoice): Frame & { at: CodeAddress | undefined } {
    const { here } = this.names;
    if (choice === "none") return { at: undefined };
    if (
      choice === 0 ||
      (choice === "nearest" && (this.languages.length === 0 || this.isOwn(here)))
    ) {
      return { at: here, depth: 0 };
    }
    const calls = this.calls();
    const depth =
      choice === "nearest"
        ? Math.max(
            calls.findIndex((code) => this.isOwn(code)),
            0,
          )
        : choice;
    if (!calls[depth]) throw new InputError(`the calls are numbered 0 to ${calls.length - 1}`);
    return { at: calls[depth], depth };
  }

  /** For a watch or a command. */
  environment(choice: FrameChoice): FrameEnvironment {
    const { languages } = this;
    const at = choice === "none" ? undefined : this.find(choice === "nearest" ? 0 : choice).at;
    const inAssembly =
      at !== undefined && this.isOwn(at) && functionAt(languages, at) === undefined;
    const frame = (): Frame => this.find(choice);
    return this.environmentIn({ at, inAssembly, prefersSymbols: true, frame });
  }

  /** For a breakpoint. */
  environmentAt(site: Site): FrameEnvironment {
    const { languages } = this;
    const at = typeof site === "string" ? undefined : site;
    const onAccess = site === "variable";
    const inAssembly = !onAccess && functionAt(languages, at) === undefined;
    const frame = (): Frame => ({ at, depth: 0 });
    return this.environmentIn({ at, inAssembly, onAccess, prefersSymbols: false, frame });
  }

  /** For a name on a line of source. Its locals are those of the chosen call, if that is in the same function. */
  environmentOn(at: SourceLine, choice: FrameChoice): FrameEnvironment {
    const { languages } = this;
    const inAssembly = !languages.some((language) => language.covers(at.file));
    const frame = (): Frame => {
      const wanted = functionAt(languages, at);
      if (wanted === undefined || choice === "none") return { at };
      const depths = this.calls().flatMap((code, depth) =>
        functionAt(languages, code) === wanted ? depth : [],
      );
      return { at, depth: depths.find((depth) => depth === choice) ?? depths[0] };
    };
    return this.environmentIn({ at, inAssembly, prefersSymbols: true, frame });
  }

  private environmentIn(
    place: Omit<Surroundings, "names" | "languages" | "standsForValue">,
  ): FrameEnvironment {
    const { names, languages, symbols, driver } = this;
    const standsForValue = (symbol: SymbolInfo): boolean =>
      this.readsVariables && isVariable(symbol, symbols, driver.target);
    return new FrameEnvironment({ names, languages, standsForValue, ...place });
  }

  private calls(): CodeAddress[] {
    const callers = callStack(this.driver, this.names).map(({ address, bank }) => ({
      address,
      bank,
    }));
    return [this.names.here, ...callers];
  }

  private isOwn(code: CodeAddress): boolean {
    return functionAt(this.languages, code) !== undefined || isOwnCode(this.symbols, code);
  }
}
