/**
 * A dead key and then Space type the accent itself, and on many layouts that is the only way to a
 * sign such as ^. Outside a text field only Windows joins the two. Elsewhere a page is told of
 * "Dead" and of a plain space, so the accent has to be known by where its key is.
 */

const ACCENTS: Record<string, string> = {
  // German, where a Mac may give the key either code.
  Backquote: "^",
  IntlBackslash: "^",
  // French and Belgian, Spanish, and the Nordic layouts.
  BracketLeft: "^",
  "Shift+BracketLeft": "^",
  "Shift+BracketRight": "^",
  // US International.
  "Shift+Digit6": "^",
  "Shift+Backquote": "~",
  Quote: "'",
  "Shift+Quote": '"',
  // With a Mac's Option.
  KeyN: "~",
};

export function accentOf({ key, code, shiftKey }: KeyboardEvent): string | undefined {
  return key === "Dead" ? ACCENTS[shiftKey ? `Shift+${code}` : code] : undefined;
}
