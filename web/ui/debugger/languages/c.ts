import { BLOCK_COMMENT, keywords, scanner, type Token, WORD } from "./scanner.ts";

const scan = scanner(
  ["comment", /\/\/(?:\\\n|.)*/],
  BLOCK_COMMENT,
  ["string", /"(?:\\[^]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])+'|<(?<=#\s*include\s*<).*?>/],
  ["directive", /#[ \t]*\w+/],
  keywords(`auto break case char const continue default do else enum extern for goto if int long
    register return short signed sizeof static struct switch typedef union unsigned void volatile while`),
  ["number", /\d\w*/],
  WORD,
  ["other", /->|\+\+|--/],
);

/** Tags, labels and the declarations of members are not variables, though one may share their name. */
export function readC(text: string, from: number, to: number): Token[] {
  const tokens = scan(text, from, to);
  const code = tokens.filter(({ kind }) => kind !== "comment");
  const openers: ("members" | "other")[] = [];
  code.forEach((token, i) => {
    const [earlier, before] = [code[i - 2]?.text, code[i - 1]?.text];
    if (token.text === "{") {
      const head = code[i - 1]?.kind === "keyword" ? before : earlier;
      openers.push(/^(?:struct|union)$/.test(head) ? "members" : "other");
    } else if (token.text === "[") {
      openers.push("other");
    } else if (token.text === "}" || token.text === "]") {
      openers.pop();
    } else if (token.kind === "name") {
      const isTag = /^(?:struct|union|enum|goto)$/.test(before);
      if (isTag || openers.at(-1) === "members") token.kind = "other";
    }
  });
  return tokens;
}
