/** Cuts a whole source into tokens, since a comment may have begun on any earlier line. */

export type Kind =
  | "comment"
  | "string"
  | "number"
  | "directive"
  | "keyword"
  /** A name where it is defined. */
  | "label"
  | "name"
  | "register"
  /** Punctuation, and words that stand for no value. */
  | "other";

export interface Token {
  kind: Kind;
  text: string;
  from: number;
}

/** Reads the part of a text between two offsets. */
export type Reader = (text: string, from: number, to: number) => Token[];

/** What a rule matches may open a stretch in another language, which runs up to `until`. */
export type Rule = [kind: Kind, pattern: RegExp, opens?: { read: Reader; until: RegExp }];

export const BLOCK_COMMENT: Rule = ["comment", /\/\*[^]*?\*\//];
export const WORD: Rule = ["name", /[a-z_]\w*/i];
const ANYTHING: Rule = ["other", /\S/];

export function endOf({ from, text }: Token): number {
  return from + text.length;
}

export function keywords(list: string, flags: string = ""): Rule {
  return ["keyword", new RegExp(`(?:${list.split(/\s+/).join("|")})\\b`, flags)];
}

/** At each place, the first rule that matches is taken. */
export function scanner(...rules: Rule[]): Reader {
  const sticky = [...rules, ANYTHING].map(([kind, pattern, opens]): Rule => [
    kind,
    new RegExp(pattern, `${pattern.flags}y`),
    opens,
  ]);
  return (whole, from, to) => {
    const text = whole.slice(0, to);
    const tokens: Token[] = [];
    const start = /\S/g;
    start.lastIndex = from;
    for (let found = start.exec(text); found; found = start.exec(text)) {
      const { index } = found;
      const [kind, pattern, opens] = sticky.find(([, candidate]) => {
        candidate.lastIndex = index;
        return candidate.test(text);
      })!;
      let end = pattern.lastIndex;
      tokens.push({ kind, text: text.slice(index, end), from: index });
      if (opens) {
        const length = text.slice(end).search(opens.until);
        const close = length < 0 ? to : end + length;
        for (const token of opens.read(text, end, close)) tokens.push(token);
        end = close;
      }
      start.lastIndex = end;
    }
    return tokens;
  };
}
