import { readAssembly } from "./assembly.ts";
import { BLOCK_COMMENT, keywords, scanner, WORD } from "./scanner.ts";

export const readProg8 = scanner(
  ["comment", /;.*/],
  BLOCK_COMMENT,
  ["string", /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])+'/],
  ["directive", /%asm\s*\{\{/, { read: readAssembly, until: /\}\}/ }],
  // Elsewhere than at the start of a line, % before a name is the remainder.
  ["directive", /%(?<=^[ \t]*%)[a-z]\w*|@[a-z]\w*/im],
  keywords(`alias and as asmsub bool break byte clobbers const continue defer do downto else enum
    extsub false float for goto if if_(?:c[cs]|v[cs]|eq|ne|n?z|pl|pos|mi|neg) in inline long not on or
    repeat return romsub step str struct sub to true ubyte unroll until uword void when while word xor`),
  ["number", /\$[\da-f_]+|%[01_]+|\d\w*(?:\.\d\w*)?/i],
  WORD,
  ["other", /\+\+|--/],
);
