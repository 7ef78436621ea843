/**
 * 6502 assembly for ca65, DASM, ACME and 64tass at once, as a file's name does not say which it is.
 *
 * They disagree most over a leading dot, which marks a directive in ca65 and 64tass, a local label in
 * ACME, and either in DASM. Such a word is a label if the file uses it as one.
 */

import { OPCODES } from "../../../debugger/language/instruction-set.ts";
import { BLOCK_COMMENT, endOf, scanner, type Token } from "./scanner.ts";

/** The second group is what DASM and 64tass add. */
const MNEMONICS = new Set([
  ...Object.values(OPCODES).flatMap((opcodes) => opcodes.map(({ mnemonic }) => mnemonic)),
  ...["isb", "sbx", "asr", "lxa", "blt", "bge", "ina", "dea"],
]);
/** DASM's directives need no mark. These are the ones that usually follow a label. */
const BARE_DIRECTIVE = /^(?:equ|eqm|set|d[csv]|byte|word|hex|subroutine)(?:\.\w)?$/i;
const CA65_OPERATOR = /^\.(?:(?:bit)?(?:and|or|xor|not)|mod|sh[lr]|paramcount)$/i;

const scan = scanner(
  ["comment", /(?:;|\/\/).*/],
  ["comment", /\.comment\b[^]*?\.endc(?:omment)?\b/i],
  BLOCK_COMMENT,
  // Only some assemblers have escapes, and DASM does not close a character's quote.
  ["string", /"(?:\\.|[^"\\\n])*"(?!\w)|"[^"\n]*"?|'\\?.'|'[^'\n]*'(?!\w)|'./],
  ["number", /#?(?:\$[\da-f]+|%[01.#]+|\d\w*)/i],
  ["name", /(?:::)?(?:[.@]\w|[a-z_])\w*(?:(?:::@?|[.@])\w+)*/i],
);

/** DASM puts a size after a mnemonic, as in `lda.w`. */
function isMnemonic(token: Token | undefined): boolean {
  return token !== undefined && MNEMONICS.has(token.text.replace(/\.\w+$/, "").toLowerCase());
}

/** Whether the token at `i` is the mark of `!byte`, `+macro` or `#macro`. */
function isMark(tokens: Token[], i: number): boolean {
  const [mark, word] = [tokens.at(i), tokens.at(i + 1)];
  if (!mark || word?.kind !== "name" || isMnemonic(word)) return false;
  return "!+#".includes(mark.text) && word.from === endOf(mark);
}

/** A line has one statement, except that ACME begins another after `:` or `{`. */
function statementsOf(tokens: Token[], text: string): Token[][] {
  const statements: Token[][] = [];
  let lineEnd = -1;
  tokens.forEach((token, i) => {
    const follows = /^[:{]$/.test(tokens[i - 1]?.text);
    const begins = isMnemonic(token) || (token.text !== "#" && isMark(tokens, i));
    if (token.from > lineEnd || (follows && begins)) statements.push([]);
    if (token.from > lineEnd) lineEnd = text.indexOf("\n", token.from) >>> 0;
    statements.at(-1)!.push(token);
  });
  return statements;
}

function operandsOfInstruction(statement: Token[]): string[] {
  const at = statement.findIndex(isMnemonic);
  return at < 0 ? [] : statement.slice(at + 1).map(({ text }) => text);
}

/** Whether a word that comes before a statement's operation is a label, and not that operation. */
function isLabel(statement: Token[], i: number, inMargin: boolean, used: Set<string>): boolean {
  const [word, next] = [statement[i], statement.at(i + 1)];
  if (next?.text === "=" || (next?.text === ":" && next.from === endOf(word))) return true;
  if (isMnemonic(word)) return false;
  if (isMnemonic(next) || BARE_DIRECTIVE.test(next?.text ?? "")) return true;
  if (word.text.startsWith(".")) return used.has(word.text);
  if (inMargin || next?.text === ":") return true;
  if (next?.text === "!") return isMark(statement, i + 1) && !/^if/i.test(word.text);
  return /^\.[a-z]/i.test(next?.text ?? "") && !used.has(next!.text);
}

function markOperands(operation: Token, operands: Token[]): void {
  operands.forEach((token, i) => {
    const { kind, text } = token;
    const [before, after] = [operands[i - 1]?.text, operands[i + 1]?.text];
    if (kind !== "name") return;
    if (isMnemonic(operation) && before === "," && /^[xy]$/i.test(text)) token.kind = "register";
    else if (after === ":" && /^[az]$/i.test(text)) token.kind = "other";
    else if (CA65_OPERATOR.test(text) || (text[0] === "." && after === "("))
      token.kind = "directive";
    else if (/^\.proc$/i.test(operation.text)) token.kind = "label";
  });
}

function markStatement(statement: Token[], text: string, used: Set<string>): void {
  for (const [i, token] of statement.entries()) {
    if (token.text === "=") return markOperands(token, statement.slice(i + 1));
    if (token.kind !== "name") continue;
    const marked = i > 0 && isMark(statement, i - 1);
    const inMargin = token.from === 0 || text[token.from - 1] === "\n";
    if (!marked && isLabel(statement, i, inMargin, used)) {
      token.kind = "label";
      continue;
    }
    const isDirective = marked ? statement[i - 1].text === "!" : token.text.startsWith(".");
    token.kind = isDirective || BARE_DIRECTIVE.test(token.text) ? "directive" : "keyword";
    if (marked) statement[i - 1].kind = token.kind;
    return markOperands(token, statement.slice(i + 1));
  }
}

export function readAssembly(text: string, from: number, to: number): Token[] {
  const tokens = scan(text, from, to);
  const code = tokens.filter(({ kind }) => kind !== "comment");
  const statements = statementsOf(code, text);
  const used = new Set(statements.flatMap(operandsOfInstruction));
  for (const statement of statements) markStatement(statement, text, used);
  return tokens;
}
