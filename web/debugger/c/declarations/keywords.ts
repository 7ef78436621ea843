/** The words of cc65's C. C++'s are ordinary names in it. */

import { isWord } from "./tokens.ts";

const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));

export const BASIC_TYPES = words("void char short int long signed unsigned float double");
export const TAGS = words("struct union enum");

/** These say how a thing is kept or called, and leave its bytes' meaning alone. */
export const MODIFIERS = words(
  "typedef extern static auto register const volatile restrict inline __inline__ _Noreturn " +
    "fastcall __fastcall__ cdecl __cdecl__ near __near__ far __far__",
);

const OTHERS = words(
  "if else while do for switch case default break continue goto return sizeof " +
    "asm __asm__ __attribute__ _Pragma _Static_assert __A__ __X__ __Y__ __AX__ __EAX__",
);

export function isSpecifier(text: string): boolean {
  return BASIC_TYPES.has(text) || TAGS.has(text) || MODIFIERS.has(text);
}

export function isName(text = ""): boolean {
  return isWord(text) && !isSpecifier(text) && !OTHERS.has(text);
}
