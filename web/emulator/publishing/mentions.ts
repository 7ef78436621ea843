/** Tells which files a program names, by looking for their names among its bytes. */

import { baseName, extensionOf } from "../named-file.ts";
import { encodeIso } from "../x16/charset.ts";

/** A shorter name turns up in machine code by chance. */
const SHORTEST_SURE_NAME = 5;
/** Where a program puts a number into a name: a sample of one, C's `%02d`, or wildcards. */
const ANY_NUMBER = String.raw`(?:[\d?#*]+|%\d*[dux])`;

/** Stands for every code beyond ASCII. */
const OTHER = 0x7f;
/** cc65 writes capitals as PETSCII's shifted letters, and has a code of its own for the underscore. */
const FOLDED = Uint8Array.from({ length: 256 }, (_, code) => {
  if (code === 0xa4) return "_".charCodeAt(0);
  const letter = code & 0x7f;
  if (letter >= 0x41 && letter <= 0x5a) return letter | 0x20;
  return Math.min(code, OTHER);
});

function fold(content: Uint8Array | string): string {
  const bytes = typeof content === "string" ? Uint8Array.from(encodeIso(content)) : content;
  return new TextDecoder().decode(bytes.map((code) => FOLDED[code]));
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export class Mentions {
  private readonly text: string;
  /** Whether the text has each extension at all, which settles the matter for most files. */
  private readonly extensions = new Map<string, boolean>();

  constructor(content: Uint8Array | string) {
    this.text = fold(content);
  }

  /** Whether the file's name is there, or what the name could be put together from. */
  has(path: string): boolean {
    if (!this.hasExtension(extensionOf(path))) return false;
    const name = fold(baseName(path));
    const [, stem, extension] = /^(.+?)(\.[^.]*)?$/s.exec(name)!;
    // Names often lie end to end with nothing between them, but GAME.SAV is not game.s.
    const isPlain = extension?.length > 3;
    const end = name.length < SHORTEST_SURE_NAME ? '["\\0,]' : isPlain ? "" : "(?![a-z\\d])";
    if (this.finds(name.split(/\d+/).map(escapeRegExp).join(ANY_NUMBER) + end)) return true;
    const hasWords = (): boolean =>
      (stem.match(/[a-z]+/g) ?? []).every((word) => this.text.includes(word));
    if (!isPlain) return false;
    const ending = escapeRegExp(extension);
    return this.finds(`\\*${ending}`) || (this.finds(`(?:["\\0]|%s)${ending}`) && hasWords());
  }

  private hasExtension(extension: string): boolean {
    if (!this.extensions.has(extension))
      this.extensions.set(extension, !extension || this.text.includes(fold(`.${extension}`)));
    return this.extensions.get(extension)!;
  }

  private finds(pattern: string): boolean {
    return new RegExp(pattern).test(this.text);
  }
}
