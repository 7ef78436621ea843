/** Signatures that no source of the program gives: those of cc65's library, and those that a user spells out. */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";
import type { ValueType } from "../values/types.ts";
import { pointerTo } from "./declarations/types.ts";
import type { Signature } from "./unit.ts";

/** The compiler's headers are never read. Functions that have the same type are listed together. */
const LIBRARY: Record<string, string> = {
  "int (int)": `abs isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper
    isxdigit tolower toupper putchar`,
  "long (long)": "labs",
  "int (void)": "rand getchar",
  "void (unsigned)": "srand",
  "int (char *)": "atoi puts remove",
  "long (char *)": "atol",
  "long (char *, char **, int)": "strtol",
  "unsigned long (char *, char **, int)": "strtoul",
  "char * (int, char *, int)": "itoa",
  "char * (unsigned, char *, int)": "utoa",
  "char * (long, char *, int)": "ltoa",
  "char * (unsigned long, char *, int)": "ultoa",
  "void * (size_t)": "malloc",
  "void * (size_t, size_t)": "calloc",
  "void * (void *, size_t)": "realloc",
  "void (void *)": "free",
  "void (void *, size_t, size_t, void *)": "qsort",
  "void * (void *, void *, size_t, size_t, void *)": "bsearch",
  "size_t (char *)": "strlen",
  "size_t (char *, char *)": "strcspn strspn",
  "int (char *, char *)": "strcmp stricmp strcasecmp rename",
  "int (char *, char *, size_t)": "strncmp strnicmp strncasecmp",
  "char * (char *)": "strdup strlwr strupr",
  "char * (char *, int)": "strchr strrchr",
  "char * (char *, char *)": "strcat strcpy strpbrk strstr strtok",
  "char * (char *, char *, size_t)": "strncat strncpy",
  "void * (void *, int, size_t)": "memchr memset",
  "void * (void *, void *, size_t)": "memcpy memmove",
  "int (void *, void *, size_t)": "memcmp",
  "int (char *, ...)": "printf cprintf",
  "int (char *, char *, ...)": "sprintf sscanf",
  "int (char *, size_t, char *, ...)": "snprintf",
  "void (void)": "clrscr",
  "void (char)": "cputc",
  "void (char *)": "cputs",
  "void (unsigned char, unsigned char)": "gotoxy",
};

const PROTOTYPE = /^([^(]*?)(\w+)\s*\((.*)\)[\s;]*$/s;
const CONVENTION = /\b_*(fastcall|cdecl)_*\b/;
const IGNORED = /\b(?:const|volatile|restrict|register|extern|static)\b/g;
const COMMA_OUTSIDE_BRACKETS = /,(?![^(]*\))/;

export function libraryPrototype(name: string): string | undefined {
  const type = Object.keys(LIBRARY).find((key) => LIBRARY[key].split(/\s+/).includes(name));
  return type?.replace("(", `__fastcall__ ${name}(`);
}

/** Reads `long scale(int n, char *unit)`. `typeCalled` knows the types that have no `*`. */
export function readPrototype(text: string, typeCalled: (name: string) => ValueType | undefined): { name: string; signature: Signature } {
  const [, head, name, list] = PROTOTYPE.exec(text) ?? [];
  if (!name) throw new InputError(`${quote(text)} is not a prototype, such as "int f(char *)"`);
  const typeOf = (declaration: string): ValueType => {
    if (declaration.includes("(")) return pointerTo({ kind: "function", name: "function" });
    const words = declaration.replace(IGNORED, "").replace(/\[.*?\]/g, "").match(/\w+/g) ?? [];
    // The last word may be the parameter's name.
    const base = typeCalled(words.join(" ")) ?? typeCalled(words.slice(0, -1).join(" "));
    if (!base) throw new InputError(`the program has no type ${quote(declaration.trim())}`);
    return [...declaration.matchAll(/[*[]/g)].reduce(pointerTo, base);
  };
  const parts = list.split(COMMA_OUTSIDE_BRACKETS).map((part) => part.trim());
  const signature = {
    result: typeOf(head.replace(CONVENTION, "")),
    parameters: parts.filter((part) => !["", "void", "..."].includes(part)).map((part) => ({ type: typeOf(part) })),
    variadic: parts.includes("..."),
    convention: CONVENTION.exec(head)?.[1] as Signature["convention"],
  };
  return { name, signature };
}
