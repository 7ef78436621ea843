/** The preprocessor's macros, and their expansion. */

import { areRivals, doubtAbout, isPresumed, type Branch } from "./branches.ts";
import { MODIFIERS } from "./keywords.ts";
import { closing, doubtIn, nesting, spell, split, tokenise, type Token } from "./tokens.ts";

interface Macro {
  /** An object-like macro has none. */
  parameters?: string[];
  body: Token[];
}

/** A `#define`, or without `macro` an `#undef`. */
interface Change {
  macro?: Macro;
  branch?: Branch;
}

interface Expanding extends Token {
  /** The macros that it came out of, which it cannot call again. */
  within?: readonly string[];
}

const REST = "__VA_ARGS__";

const CHANGING = new Set(["__FILE__", "__LINE__", "__COUNTER__"]);

/** Macros that double one another could otherwise fill the memory. */
const MOST_TOKENS_FROM_ONE_USE = 50_000;
const MOST_TOKENS_IN_A_CONSTANT = 1000;

export class Macros {
  private readonly history = new Map<string, Change[]>();
  private allowance = 0;

  /** `tokens` are those after `#define`. */
  define([name, ...tokens]: Token[], branch?: Branch): void {
    if (tokens[0]?.text !== "(" || tokens[0].spaced) {
      return this.change(name.text, { macro: { body: tokens }, branch });
    }
    const end = closing(tokens, 0);
    const parameters = tokens
      .slice(1, end)
      .filter(({ text }) => text !== ",")
      .map(({ text }) => (text === "..." ? REST : text));
    this.change(name.text, { macro: { parameters, body: tokens.slice(end + 1) }, branch });
  }

  undefine(name: string, branch?: Branch): void {
    this.change(name, { branch });
  }

  private change(name: string, change: Change): void {
    this.history.set(name, [change, ...(this.history.get(name) ?? [])]);
  }

  /** What a name means in a branch. There is no answer if no directive there has mentioned it. */
  find(name: string, branch?: Branch): { macro?: Macro; doubt?: string } | undefined {
    const possible = this.possible(name, branch);
    if (possible.length === 0) return undefined;
    const { macro } = possible.find((change) => isPresumed(change.branch)) ?? possible[0];
    return { macro, doubt: doubtAbout(possible[0].branch, branch) };
  }

  /** The changes that may be the one in force, latest first. */
  private possible(name: string, branch?: Branch): Change[] {
    const changes = this.history.get(name)?.filter((each) => !areRivals(each.branch, branch)) ?? [];
    const sure = changes.findIndex((each) => !doubtAbout(each.branch, branch));
    return sure < 0 ? changes : changes.slice(0, sure + 1);
  }

  /** What each object-like macro expands to, if it has only ever had one definition. */
  steady(): [string, Token[]][] {
    return [...this.history].flatMap(([text, changes]): [string, Token[]][] => {
      const macros = changes.flatMap(({ macro }) => macro ?? []);
      const spellings = new Set(macros.map(({ body }) => spell(body)));
      if (spellings.size !== 1 || macros.some(({ parameters }) => parameters)) return [];
      const use = { text, file: "", line: 0, spaced: false };
      return [[text, this.rescan([use], undefined, MOST_TOKENS_IN_A_CONSTANT)]];
    });
  }

  /** A macro that is in doubt leaves an empty token where it gives nothing, to carry the doubt. */
  expand(tokens: readonly Token[], branch?: Branch): Token[] {
    return this.rescan(tokens, branch, MOST_TOKENS_FROM_ONE_USE);
  }

  /** Without an `allowance` for each use, the tokens are an argument and share their caller's. */
  private rescan(tokens: readonly Expanding[], branch?: Branch, allowance?: number): Token[] {
    const output: Token[] = [];
    const pending = tokens.toReversed();
    for (let token; (token = pending.pop());) {
      if (allowance && !token.within) this.allowance = allowance;
      const replacement = this.replace(token, pending, branch);
      if (!replacement) output.push(token);
      else for (const each of replacement.reverse()) pending.push(each);
    }
    return output;
  }

  /** What a token is replaced by, if it calls a macro. The arguments are taken off `pending`. */
  private replace(use: Expanding, pending: Expanding[], branch?: Branch): Expanding[] | undefined {
    if (CHANGING.has(use.text) && !use.doubt)
      return [{ ...use, doubt: `it depends on ${use.text}` }];
    if (!this.history.has(use.text) || use.within?.includes(use.text)) return undefined;
    const found = this.find(use.text, branch);
    const doubt =
      use.doubt ?? (found?.doubt && this.matters(use.text, branch) ? found.doubt : undefined);
    const within = [...(use.within ?? []), use.text];
    if (!found?.macro) return [{ ...use, within, doubt }];
    if (this.allowance < 0) return [{ ...use, within, doubt: `${use.text} expands too far` }];

    const given = found.macro.parameters ? takeArguments(pending) : [];
    if (!given) return undefined;
    const tokens = this.substitute(found.macro, given, use, branch);
    if (doubt && tokens.length === 0) tokens.push({ ...use, text: "" });
    this.allowance -= tokens.length;
    return tokens.map((token, index) => ({
      ...token,
      spaced: index === 0 ? use.spaced : token.spaced,
      within: token.within ? [...new Set([...token.within, ...within])] : within,
      doubt: token.doubt ?? doubt,
    }));
  }

  /** A macro such as `EXTERN`, which is `extern` or nothing, gives the same types either way. */
  private matters(name: string, branch?: Branch): boolean {
    const bodies = this.possible(name, branch).flatMap(({ macro }) => macro?.body ?? []);
    return bodies.length === 0 || bodies.some(({ text }) => !MODIFIERS.has(text));
  }

  private substitute(
    { parameters = [], body }: Macro,
    given: Expanding[],
    use: Token,
    branch?: Branch,
  ): Expanding[] {
    const values = split(given, ",");
    const valueOf = (text = ""): Expanding[] | undefined => {
      const index = parameters.indexOf(text);
      if (index < 0) return undefined;
      if (text !== REST) return values[index] ?? [];
      return given.slice(values.slice(0, index).flat().length + index);
    };
    const output: Expanding[] = [];
    let previous: Expanding[] = [];
    for (let at = 0; at < body.length; at++) {
      const { text, spaced } = body[at];
      if (text === "##") continue;
      const pasted = body[at - 1]?.text === "##";
      const here = { file: use.file, line: use.line, spaced };
      const quoted = text === "#" ? valueOf(body[at + 1]?.text) : undefined;
      const value = valueOf(text);
      let tokens: Expanding[];
      if (quoted) {
        tokens = [{ ...here, text: JSON.stringify(spell(quoted)), doubt: doubtIn(quoted) }];
        at++;
      } else if (!value) tokens = [{ ...here, text }];
      else if (pasted || body[at + 1]?.text === "##") tokens = value;
      else tokens = this.rescan(value, branch);

      if (pasted && previous.length > 0 && tokens.length > 0) {
        tokens = [...paste(output.pop()!, tokens[0]), ...tokens.slice(1)];
      }
      tokens.forEach((token, index) => output.push(index || pasted ? token : { ...token, spaced }));
      if (!pasted || tokens.length > 0) previous = tokens;
    }
    return output;
  }
}

/** Two tokens that do not make one stay as they were. */
function paste(left: Token, right: Token): Token[] {
  const { file, line, spaced } = left;
  const text = left.text + right.text;
  if (tokenise(text, file).flat().length > 1) return [left, right];
  return [{ text, file, line, spaced, doubt: doubtIn([left, right]) }];
}

/** Takes a bracketed list off the end of `pending`, which is in reverse order. */
function takeArguments(pending: Expanding[]): Expanding[] | undefined {
  if (pending.at(-1)?.text !== "(") return undefined;
  let depth = 0;
  for (let at = pending.length - 1; at >= 0; at--) {
    if ("()".includes(pending[at].text)) depth += nesting(pending[at]);
    if (depth === 0) return pending.splice(at).reverse().slice(1, -1);
  }
  return undefined;
}
