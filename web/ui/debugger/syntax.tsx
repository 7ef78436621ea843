/** Colours 6502 assembly and C a line at a time, for the source view and for disassembly. */

import type { JSX } from "preact";

const STRING = String.raw`(?<string>"[^"]*"?|'\\?.')`;
const NUMBER = String.raw`(?<number>#?(?:\$[\da-f]+|%[01]+|\b\d\w*))`;
const C_KEYWORDS = `break case char const continue default do else enum extern for goto if int long
  register return short signed sizeof static struct switch typedef union unsigned void volatile while`;

/** Each group's name is the kind of what it matches. */
function grammar(...parts: string[]): RegExp {
  return new RegExp(parts.join("|"), "gi");
}

export function grammarFor(file: string): RegExp {
  if (/\.[ch]$/i.test(file)) {
    return grammar(
      String.raw`(?<comment>//.*|/\*.*?(?:\*/|$)|^\s*\*(?:[ /].*|$))`,
      STRING,
      String.raw`(?<directive>^\s*#\s*\w+)`,
      String.raw`(?<keyword>\b(?:${C_KEYWORDS.split(/\s+/).join("|")})\b)`,
      NUMBER,
    );
  }
  return grammar(
    "(?<comment>;.*)",
    STRING,
    String.raw`(?<directive>(?<![\w)])\.[a-z]\w*)`,
    String.raw`(?<label>^[@\w]+:(?!:)|(?<=^\.proc\s+)\w+)`,
    String.raw`(?<keyword>(?<=^(?:[@\w]*:\s*|\s+))[a-z]\w*\b(?!:|\s*:?=))`,
    NUMBER,
  );
}

export function classOf(match: RegExpMatchArray): string {
  const groups = match.groups!;
  return `syntax-${Object.keys(groups).find((kind) => groups[kind] !== undefined)}`;
}

/** A disassembled instruction. */
export function Instruction({ text }: { text: string }): JSX.Element {
  const [, mnemonic, operand] = /^(\S*)(.*)$/s.exec(text)!;
  return (
    <>
      <span class="syntax-keyword">{mnemonic}</span>
      <span class={/^ [#($]+[\dA-F]/.test(operand) ? "syntax-number" : undefined}>{operand}</span>
    </>
  );
}
