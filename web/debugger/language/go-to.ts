/** What is typed in a Go to box. Addresses are shown in hex with no `$`, so they are read that way. */

/** Perhaps a bank or a space, and then one or two bare words. */
const PLAIN_RANGE = /^(?:(\w+):)?(\$?\w+)(?:\.\.(\$?\w+))?$/;

export interface GoToScope {
  isSpace(name: string): boolean;
  isSymbol(name: string): boolean;
}

/** The same place as the console would spell it. A lone number is an address in `space`. */
export function spellGoTo(text: string, scope: GoToScope, space: string = "cpu"): string {
  const [, prefix, first, last] = PLAIN_RANGE.exec(text.trim()) ?? [];
  if (!first || (prefix && !/^\d+$/.test(prefix) && !scope.isSpace(prefix))) return text;
  const spell = (word: string): string => {
    if (!/^[\da-f]+$/i.test(word)) return word;
    return /^\D/.test(word) && scope.isSymbol(word) ? `::${word}` : `$${word}`;
  };
  const range = [first, last].filter(Boolean).map(spell).join("..");
  const within = prefix ?? (range.startsWith("$") ? space : undefined);
  return within ? `${within}:${range}` : range;
}
