import { readAssembly } from "./assembly.ts";
import { BLOCK_COMMENT, keywords, scanner, WORD } from "./scanner.ts";

const END = /^\s*end\b/m;

export const readBatariBasic = scanner(
  ["comment", /(?:;|rem\b).*/i],
  BLOCK_COMMENT,
  ["keyword", /asm\b/, { read: readAssembly, until: END }],
  // The rows of a playfield are pictures, in which X is no variable.
  ["string", /(?<=^[ \t]*)[.X]{4,}(?=[ \t]*(?:$|;))/m],
  ["directive", /(?:set|include|includesfile|inline)\b(?:(?!\brem\b)[^;:\n])*/],
  keywords(`bank callmacro const data dec def dim drawscreen else end for function gosub goto if let
    macro next on otherbank pfclear pfhline pfpixel pfread pfscroll pfvline pop pull push reboot return
    sdata sread stack step then thisbank to vblank`),
  ["number", /\$[\da-f]+|%[01]+|\d\w*(?:\.\d+)?/i],
  ["label", /^\w+/m],
  WORD,
);
