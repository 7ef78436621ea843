/**
 * The X16's BASIC. Its names meet the debugger's own, such as the register `x`, so it takes an expression
 * only where one of the names in it is plainly BASIC's.
 */

import { orComplaint } from "../../complaint.ts";
import type { Driver } from "../../driver.ts";
import {
  type BasicExpression,
  basicName,
  basicSyntax,
  type BasicToken,
  basicTokens,
  PREFIX,
} from "../../language/basic-syntax.ts";
import type { Names } from "../../names.ts";
import { isInMachineCode } from "../../own-code.ts";
import type { Symbols } from "../../symbols/symbols.ts";
import type { Claim, InterpretedLanguage, Reading } from "../interpreted.ts";
import type { Member } from "../view.ts";
import { refuseKeywords } from "./built-ins.ts";
import { listedName, Mentions } from "./mentions.ts";
import { BasicReading, type Setting } from "./reading.ts";
import { charsetIn } from "./strings.ts";
import { keyOf, Tables } from "./tables.ts";

function namesAmong(tokens: readonly BasicToken[]): string[] {
  return tokens.filter(({ type }) => type === "name").map(({ text }) => text);
}

export class BasicLanguage implements InterpretedLanguage {
  private readonly tables: Tables;
  private readonly setting: Setting;
  private known?: { instant: string; mentions: Mentions };

  constructor(
    private readonly driver: Driver,
    private readonly names: Names,
    private readonly symbols: Symbols,
  ) {
    this.tables = new Tables(driver.machine);
    this.setting = {
      ...{ driver, names },
      charset: () => charsetIn(driver.machine),
      parse: (text) => basicSyntax(this.tokensOf(text)),
    };
  }

  /** The stub of a machine-code program does not count, and sets no variable. */
  get isPresent(): boolean {
    return this.driver.interpreter!.hasProgram || this.made.length > 0;
  }

  hasName(word: string): boolean {
    return this.isPresent && this.mentions.hasWord(word);
  }

  read(text: string, claim: Claim): Reading | undefined {
    const rest = text.trimStart();
    const isMarked = rest.toLowerCase().startsWith(PREFIX);
    if (!isMarked && (claim === "marked" || (claim === "known" && !this.isPresent)))
      return undefined;
    const tokens = this.tokensOf(isMarked ? rest.slice(PREFIX.length) : rest);
    if (!isMarked && !this.takes(tokens, claim)) return undefined;
    this.checkNames(rest.trim(), tokens);
    return new BasicReading(
      this.orArray(basicSyntax(tokens)),
      this.setting,
      isMarked ? PREFIX : "",
    );
  }

  globals(): Member[] {
    return this.made.map((key) => {
      const name = this.mentions.spelling(key) ?? key;
      return { name, expression: this.takes(this.tokensOf(name), "known") ? name : PREFIX + name };
    });
  }

  /** What the two lists hold, as `listedName` gives it. */
  private get made(): string[] {
    const { plain, arrays = [] } = this.tables;
    if (!plain) return [];
    return [...plain.map(({ key }) => key), ...arrays.map(({ key }) => listedName(key, true))];
  }

  private get mentions(): Mentions {
    const { interpreter, instant } = this.driver;
    if (this.known?.instant === instant) return this.known.mentions;
    const [lines, last] = [interpreter!.storedLines(), this.known?.mentions];
    this.known = { instant, mentions: last?.lines === lines ? last : new Mentions(lines) };
    return this.known.mentions;
  }

  /** As at the prompt, text with no capital in it is taken to be all capitals. */
  private tokensOf(text: string): BasicToken[] {
    const isRaised = !/[A-Z]/.test(text) && charsetIn(this.tables) === "petscii";
    const isOutsider = (word: string): boolean =>
      /[_@]|^p\./.test(word) ||
      (/^[a-z]{3,}$/.test(word) && !!this.names.builtIn(word) && !this.mentions.hasWord(word));
    return basicTokens(text, isOutsider).map((token) =>
      isRaised && token.type === "string" ? { ...token, text: token.text.toUpperCase() } : token,
    );
  }

  /**
   * A lone word is meant as a name, although BASIC would read SCORE as SC OR E. A program that is
   * older than a keyword may have that as a variable.
   */
  private checkNames(text: string, tokens: readonly BasicToken[]): void {
    const isLoneWord = tokens.length > 1 && /^[a-z]\w*[$%]?$/i.test(text);
    for (const word of isLoneWord ? [text] : namesAmong(tokens))
      if (!this.mentions.hasWord(word)) refuseKeywords(basicName(word));
  }

  private takes(tokens: readonly BasicToken[], claim: Claim): boolean {
    const words = namesAmong(tokens);
    const isReadable = typeof orComplaint(() => basicSyntax(tokens)) !== "string";
    const isPlainly = tokens.some(
      ({ type, text }) =>
        type === "function" ||
        type === "string" ||
        (type === "number" && /^\d*(?:\.\d|e)/i.test(text)),
    );
    if (claim === "all") return isReadable || words.some((word) => this.isKnown(word));
    const { driver, names, symbols } = this;
    const isTheirs = (word: string): boolean =>
      names.builtIn(word) !== undefined || names.isProgramsSymbol(word);
    if (words.some(isTheirs) && isInMachineCode(driver, names, symbols)) return false;
    if (words.some((word) => this.isKnown(word))) return true;
    return isReadable && (isPlainly || words.some((word) => !this.hasOtherMeaning(word)));
  }

  /** The program has that very word, or there is such a variable and the word means nothing else. */
  private isKnown(word: string): boolean {
    const key = keyOf(basicName(word));
    if (this.mentions.hasWord(word)) return true;
    if (!this.has(key) && !this.has(listedName(key, true))) return false;
    return key === basicName(word) || !this.hasOtherMeaning(word);
  }

  private has(key: string): boolean {
    return this.mentions.spelling(key) !== undefined || this.made.includes(key);
  }

  private hasOtherMeaning(word: string): boolean {
    const { names, symbols } = this;
    const isSymbol = symbols.lookUp(word)?.exactCase || (word.length > 2 && symbols.isGlobal(word));
    return Boolean(
      isSymbol || names.builtIn(word) || names.chipRegister(word) || names.isSpace(word),
    );
  }

  /** `B` alone is the array `B()`, unless there is a plain `B` too. */
  private orArray(syntax: BasicExpression): BasicExpression {
    if (syntax.form !== "variable" || syntax.subscripts) return syntax;
    const key = keyOf(syntax.name);
    const isArray = !this.has(key) && this.has(listedName(key, true));
    return isArray ? { ...syntax, subscripts: [], open: true } : syntax;
  }
}
