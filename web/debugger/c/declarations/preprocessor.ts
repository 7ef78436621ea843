/** Turns a C file and its headers into the tokens that the compiler saw, each with its own file and line. */

import type { Reading } from "../../symbols/formats/format.ts";
import type { UnitOptions } from "../unit.ts";
import type { Branch } from "./branches.ts";
import { guardOf, nest, someText, standsAlone, type Arm, type Part } from "./conditionals.ts";
import { evaluateCondition } from "./expression.ts";
import { placesOf } from "./includes.ts";
import { Macros } from "./macros.ts";
import { CharacterPragmas } from "./pragmas.ts";
import { characterSetOf, isNeverDefined, predefinitions, standInFor } from "./system.ts";
import {
  attempt,
  closing,
  doubtIn,
  isString,
  isWord,
  spell,
  tokenise,
  Unknowable,
  type CompiledToken,
  type Token,
} from "./tokens.ts";

/** As in cc65. */
const DEEPEST_INCLUDE = 16;

export class Preprocessor {
  readonly tokens: CompiledToken[] = [];
  /** The program's own files that were not found. */
  readonly missing = new Set<string>();
  /** The compiler's headers that were not found. */
  readonly missingSystem = new Set<string>();
  readonly pragmas: CharacterPragmas;

  private readonly macros = new Macros();
  private readonly files = new Map<string, Part[] | undefined>();
  private readonly onceOnly = new Set<string>();
  private readonly including: string[] = [];
  private branch?: Branch;
  /** For the next token, from something before it that may have been more than nothing. */
  private carriedDoubt?: string;

  constructor(
    private readonly source: Reading["source"],
    private readonly options: UnitOptions,
  ) {
    this.pragmas = new CharacterPragmas(characterSetOf(options.target));
    for (const line of tokenise(predefinitions(options), "")) this.macros.define(line);
  }

  /** Returns whether the file was found. */
  async read(file: string): Promise<boolean> {
    if (!this.files.has(file)) {
      const text = await this.source(file);
      this.files.set(file, text === undefined ? undefined : nest(tokenise(text, file)));
    }
    const parts = this.files.get(file);
    const reentered = this.including.filter((each) => each === file).length > 1;
    if (
      parts &&
      !this.onceOnly.has(file) &&
      !reentered &&
      this.including.length <= DEEPEST_INCLUDE
    ) {
      this.including.push(file);
      await this.run(parts, true);
      this.including.pop();
    }
    return parts !== undefined;
  }

  /** What each macro that has no parameters expands to, now that the file has been read. */
  expansions(): [string, CompiledToken[]][] {
    return this.macros
      .steady()
      .map(([name, tokens]) => [name, tokens.map((token) => this.compiled(token))]);
  }

  private async run(parts: Part[], wholeFile = false): Promise<void> {
    for (const part of parts) {
      if (part.kind === "text") this.emit(this.macros.expand(part.tokens, this.branch));
      else if (part.kind === "conditional")
        await this.choose(part.arms, wholeFile && part === parts.at(-1));
      else if (part.name === "include") await this.include(part.tokens);
      else if (part.name === "define") this.macros.define(part.tokens, this.branch);
      else if (part.name === "undef") this.macros.undefine(part.tokens[0].text, this.branch);
      else if (part.name === "pragma") this.pragma(part.tokens);
    }
  }

  private compiled({ text, file, line, spaced, doubt }: Token): CompiledToken {
    return {
      text,
      file,
      line,
      spaced,
      doubt,
      branch: this.branch,
      characters: this.pragmas.characters,
    };
  }

  private emit(tokens: Token[]): void {
    for (let at = 0; at < tokens.length; at++) {
      const { text, file, doubt } = tokens[at];
      if (text === "_Pragma" && isString(tokens[at + 2]?.text)) {
        this.pragma(tokenise(tokens[at + 2].text.slice(1, -1), file).flat());
        at = closing(tokens, at + 1);
      } else if (text === "") this.carriedDoubt = doubt;
      else {
        this.tokens.push({ ...this.compiled(tokens[at]), doubt: doubt ?? this.carriedDoubt });
        this.carriedDoubt = undefined;
      }
    }
  }

  private async choose(arms: Arm[], endsFile: boolean): Promise<void> {
    const guard = guardOf(arms[0], endsFile);
    if (guard !== undefined) {
      const found = this.macros.find(guard, this.branch);
      if (!found?.macro || found.doubt) return this.run(arms[0].parts);
    }
    const tested = arms.map((arm) => ({ ...arm, ...this.test(arm.condition) }));
    const sure = tested.findIndex(({ holds, doubt }) => holds && !doubt);
    const possible = tested
      .slice(0, sure < 0 ? undefined : sure + 1)
      .filter(({ holds, doubt }) => holds || doubt);
    const why = possible[0]?.doubt;
    if (why === undefined) return this.run(possible[0]?.parts ?? []);

    const { hasCode } = this.options;
    const compiled = possible.filter(
      ({ parts }) => hasCode && someText(parts, ({ file, line }) => hasCode(file, line)),
    );
    if (compiled.length === 1) return this.run(compiled[0].parts);
    return this.runEach(
      possible,
      possible.findIndex(({ holds }) => holds),
      why,
    );
  }

  /** Reads every arm that may have been taken. */
  private async runEach(arms: Arm[], presumed: number, why: string): Promise<void> {
    const parent = this.branch;
    const choice = { why };
    const start = this.tokens.length;
    const outputs: CompiledToken[][] = [];
    for (const [index, arm] of arms.entries()) {
      this.branch = { parent, choice, presumed: index === presumed };
      await this.run(arm.parts);
      outputs.push(this.tokens.splice(start));
    }
    this.branch = parent;
    if (outputs.every(standsAlone)) {
      for (const token of outputs.flat()) this.tokens.push(token);
      return;
    }
    // Fragments make no sense one after another, so one stands for them all.
    const kept = outputs[presumed] ?? [];
    for (const token of kept) this.tokens.push({ ...token, doubt: why });
    if (kept.length === 0 || !standsAlone(kept)) this.carriedDoubt = why;
  }

  private test(condition: Token[]): { holds: boolean; doubt?: string } {
    const resolved: Token[] = [];
    for (let at = 0; at < condition.length; at++) {
      const token = condition[at];
      if (token.text === "defined") {
        const bracketed = condition[at + 1]?.text === "(";
        const name = condition[at + (bracketed ? 2 : 1)]?.text ?? "";
        const found = this.macros.find(name, this.branch);
        const doubt = found ? found.doubt : this.doubtAboutUnseen(name);
        resolved.push({ ...token, text: found?.macro ? "1" : "0", doubt });
        at += bracketed ? 3 : 1;
      } else resolved.push(token);
    }
    const tokens = this.macros.expand(resolved, this.branch).map((token) => {
      if (!isWord(token.text)) return this.compiled(token);
      const seen = this.macros.find(token.text, this.branch);
      const doubt = token.doubt ?? (seen ? undefined : this.doubtAboutUnseen(token.text));
      return this.compiled({ ...token, text: "0", doubt });
    });
    const result = attempt(() => evaluateCondition(tokens));
    if (result instanceof Unknowable) return { holds: false, doubt: result.message };
    return { holds: result.value !== 0, doubt: result.doubt };
  }

  private doubtAboutUnseen(name: string): string | undefined {
    if (isNeverDefined(name, this.options)) return undefined;
    const [header] = this.missing;
    if (header) return `it depends on ${name}, and ${header} was not found`;
    return `it depends on ${name}, which the build may have defined`;
  }

  private async include(written: Token[]): Promise<void> {
    const tokens = isWord(written[0].text) ? this.macros.expand(written, this.branch) : written;
    const [, quoted, angled] = /^"(.*?)"|^<(.*?)>/.exec(spell(tokens)) ?? [];
    const name = quoted ?? angled;
    const doubt = doubtIn(tokens);
    if (name === undefined || doubt) return this.lack(spell(written));

    const from = quoted === undefined ? undefined : written[0].file;
    const { places, listed } = placesOf(name, from, this.options.files);
    // The build would have listed it, had it come this way.
    if (this.branch && this.options.files && !listed) return;
    for (const place of places) if (await this.read(place)) return;

    const standIn = standInFor(name, quoted === undefined, listed ? places[0] : undefined);
    if (standIn === undefined) return this.lack(name);
    this.missingSystem.add(name);
    await this.run(nest(tokenise(standIn, name)));
  }

  private lack(name: string): void {
    this.missing.add(name);
    // In the middle of a declaration, it held a part of it.
    const last = this.tokens.at(-1);
    if (last && last.text !== ";" && last.text !== "}") this.carriedDoubt = `${name} was not found`;
  }

  private pragma(tokens: Token[]): void {
    const text = tokens.map((token) => token.text).join("");
    if (text === "once") this.onceOnly.add(tokens[0].file);
    else this.pragmas.obey(text, this.branch?.choice.why);
  }
}
