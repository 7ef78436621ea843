/**
 * Lezer's grammar is for C++, and does not know which names are types. So it is shown the outline of
 * a declaration: every name is `x`, every type but a struct or an enum is `int`, and values and cc65's
 * own words are left out. What was really written stays with each piece.
 */

import { BASIC_TYPES, isName, isSpecifier, MODIFIERS, TAGS } from "./keywords.ts";
import { closing, doubtIn, seek, type CompiledToken } from "./tokens.ts";

export interface Piece {
  spelling: string;
  /** What it stands for. There is nothing if it was implied. */
  tokens: CompiledToken[];
  /** The words such as `static` and `const` beside it. */
  modifiers: string[];
  /** What is inside a `[`, or follows the `=` or `:` after it. */
  value?: CompiledToken[];
  /** Of the piece itself, apart from its value. */
  doubt?: string;
}

/** Whether the name at `at` is a type's. */
export type TypeTest = (tokens: readonly CompiledToken[], at: number) => boolean;

export function outline(tokens: readonly CompiledToken[], isType: TypeTest): Piece[] {
  const pieces: Piece[] = [];
  const open: ("parameters" | "group" | "fields" | "enumerators")[] = [];
  /** The declaration, field or parameter in hand has had its type. */
  let typed = false;
  let leading: CompiledToken[] = [];

  const last = (back = 1): string => pieces.at(-back)?.spelling ?? "";
  const absorb = (piece: Piece, modifiers: CompiledToken[]): void => {
    piece.modifiers.push(...modifiers.map(({ text }) => text));
    piece.doubt ??= doubtIn(modifiers);
  };
  const add = (spelling: string, ...written: CompiledToken[]): void => {
    pieces.push({ spelling, tokens: written, modifiers: [], doubt: doubtIn(written) });
    absorb(pieces.at(-1)!, leading);
    leading = [];
  };
  const addType = (spelling: string, ...written: CompiledToken[]): void => {
    add(spelling, ...written);
    typed = true;
  };
  const nameIfNameless = (): void => {
    if (["int", "}", ","].includes(last()) || TAGS.has(last(2))) add("x");
  };

  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const { text } = token;
    if (text === "__attribute__") at = closing(tokens, at + 1);
    else if (text === "_Static_assert") at = seek(tokens, at, ";");
    else if (MODIFIERS.has(text)) {
      if (typed) absorb(pieces.at(-1)!, [token]);
      else leading.push(token);
    } else if (BASIC_TYPES.has(text) && last() === "int") {
      pieces.at(-1)!.tokens.push(token);
      pieces.at(-1)!.doubt ??= token.doubt;
    } else if (BASIC_TYPES.has(text)) addType("int", token);
    else if (TAGS.has(text)) addType(text, token);
    else if (!typed && isName(text) && isType(tokens, at)) addType("int", token);
    else if (text === "=" || text === ":") {
      if (text === ":") nameIfNameless();
      const end = seek(tokens, at, ",", ";");
      if (pieces.length === 0) add(text, token);
      pieces.at(-1)!.value = tokens.slice(at + 1, end);
      pieces.at(-1)!.doubt ??= token.doubt;
      at = end - 1;
    } else if (text === "[") {
      const end = closing(tokens, at);
      add("[", token);
      pieces.at(-1)!.value = tokens.slice(at + 1, end);
      add("]", ...tokens.slice(end, end + 1));
      at = end;
    } else if (text === "{") {
      typed = last() === "enum" || last(2) === "enum";
      open.push(typed ? "enumerators" : "fields");
      add(text, token);
    } else if (text === "}" || text === ")") {
      open.pop();
      addType(text, token);
    } else if (text === ";") {
      if (typed) nameIfNameless();
      if (typed) add(text, token);
      typed = false;
    } else if (text === "," || text === "...") {
      add(text, token);
      if (open.at(-1) === "parameters") typed = false;
    } else {
      if (!typed) addType("int");
      if (text === "(") {
        const next = tokens[at + 1]?.text ?? "";
        const named = (last() === "x" && !TAGS.has(last(2))) || last() === ")";
        const listed = next === ")" || (isSpecifier(next) && !/call|cdecl|near|far/.test(next));
        typed = !named && !listed;
        open.push(typed ? "group" : "parameters");
      }
      add(isName(text) ? "x" : ["*", "("].includes(text) ? text : "?", token);
    }
  }
  return pieces;
}
