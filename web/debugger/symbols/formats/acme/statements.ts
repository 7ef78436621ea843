/** ACME source as a tree. A line may have several statements, and a block may span many lines. */

import { isMnemonic } from "../assembly.ts";
import type { Row } from "./rows.ts";

export interface Statement {
  row: Row;
  label: string;
  /** `lda`, `!byte`, `+macro`, `=`, `*` for a new origin, or nothing. Only a macro has capitals. */
  operation: string;
  operand: string;
  block?: Block;
  /** The `else` that follows a condition's block. It may have a condition of its own. */
  otherwise?: Statement;
}

export interface Block {
  statements: Statement[];
  /** The rows between those of its braces. */
  inside: Row[];
  /** The row of its closing brace. */
  end: Row;
}

const PIECE = /;.*|\/\/.*|[:{}]|(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/(?!\/)|[^:{};/])+/g;
const LABEL = /^(?:-+|\++(?![\p{L}\w.@+])|[.@]?[\p{L}\w]+(?:\+[123](?=\s*=))?)/u;
const OPERATION =
  /^(\*(?=\s*=)|=|!\w+|\+[.@]?[\p{L}\w]+|[a-z]{3}\d?\b)?(?:(?<=\*)\s*=|(?<=^[a-z]{3})\+[123])?\s*(.*)$/iu;
const DEEPEST_BLOCK = 64;

function parseStatement(text: string, row: Row): Statement {
  const other = /^else\b\s*(if(?:n?def)?\b)?\s*(.*)/i.exec(text);
  if (other) {
    const condition = other.at(1)?.toLowerCase();
    return { row, label: "else", operation: condition ? `!${condition}` : "", operand: other[2] };
  }
  const word = LABEL.exec(text)?.[0] ?? "";
  const after = text.slice(word.length).trim();
  const label = isMnemonic(word) && !/^(?:=|![a-z]{2,}\s)/i.test(after) ? "" : word;
  const [, written = "", operand] = OPERATION.exec(label ? after : text)!;
  const operation = written.startsWith("+") ? written : written.toLowerCase();
  return { row, label: label.replace(/\b\+\d$/, ""), operation, operand };
}

/** `!addr` and `!ifdef` can stand before a statement, as well as before a block. */
function withInlineBlock(statement: Statement): Statement {
  const { row, operation, operand } = statement;
  const isTest = /^!ifn?def$/.test(operation);
  if (!isTest && !/^!addr(?:ess)?$/.test(operation)) return statement;
  const name = isTest ? /^\S*/.exec(operand)![0] : "";
  const rest = operand.slice(name.length).trim();
  if (rest === "") return statement;
  const block = { statements: [parseStatement(rest, row)], inside: [], end: row };
  return { ...statement, operand: name, block };
}

export function parseRows(rows: readonly Row[]): Statement[] {
  const top: Statement[] = [];
  const open: { block: Block; first: number }[] = [];
  let last: Statement | undefined;
  rows.forEach((row, index) => {
    for (const piece of (row.text.match(PIECE) ?? []).map((text) => text.trim())) {
      const statements = open.at(-1)?.block.statements ?? top;
      if (piece === "{" && last && open.length < DEEPEST_BLOCK) {
        last.block = { statements: [], inside: [], end: row };
        open.push({ block: last.block, first: index + 1 });
      } else if (piece === "}") {
        const closed = open.pop();
        if (closed)
          Object.assign(closed.block, { inside: rows.slice(closed.first, index), end: row });
      } else if (!/^(?:$|[:;{]|\/\/)/.test(piece)) {
        last = withInlineBlock(parseStatement(piece, row));
        let before = last.label === "else" ? statements.at(-1) : undefined;
        while (before?.otherwise) before = before.otherwise;
        if (before) before.otherwise = Object.assign(last, { label: "" });
        else statements.push(last);
      }
    }
  });
  return top;
}

/** Every statement, in the order of the source, whether or not it was assembled. */
export function everyStatement(statements: readonly Statement[]): Statement[] {
  return statements.flatMap((statement) => [
    statement,
    ...everyStatement(statement.block?.statements ?? []),
    ...everyStatement(statement.otherwise ? [statement.otherwise] : []),
  ]);
}
