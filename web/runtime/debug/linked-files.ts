/** Reads the files that lie beside a linked program. Each costs a request, and most guesses miss. */

import { isSymbolFile, namesBeside, SYMBOL_EXTENSIONS } from "../../debugger/symbols/kinds.ts";
import { isAbsolute, type ReadFile } from "../../debugger/symbols/sources.ts";

type Fetched = Promise<Uint8Array | undefined>;

/** Any program's symbols may have these extensions, in any spelling. */
const COMMON_EXTENSIONS = ["dbg", "lst", "sym", "lbl", "vs", "labels"];

/** A name that one of a program's symbol files may have. */
interface Guess {
  name: string;
  /** For `GAME.PRG.dbg` this is `GAME.PRG`. */
  start: string;
  extension: string;
}

function guessesFor(program: string, extension: string): Guess[] {
  const names = namesBeside(program, extension);
  return names.map((name) => ({ name, start: name.slice(0, -extension.length - 1), extension }));
}

/** Enough names to find one file of any usual build, the richest first. */
function firstGuessesFor(program: string): Guess[] {
  const common = COMMON_EXTENSIONS.flatMap((extension) => guessesFor(program, extension));
  // These may be all that batari Basic, ACME and Prog8 leave, and their builds keep to one spelling.
  const particular = /\.bas\.\w+$/i.test(program)
    ? ["list.txt"]
    : ["rep", ...(/\.prg$/i.test(program) ? ["vice-mon-list"] : [])];
  return [...common, ...particular.map((extension) => guessesFor(program, extension)[0])];
}

/** One build names its files alike, and ld65 writes none with the rarer extensions. */
function goesWith(found: Guess, { name, start, extension }: Guess): boolean {
  if (found.extension === "dbg" && !COMMON_EXTENSIONS.includes(extension)) return false;
  const isInLowerCase = name.endsWith(extension);
  return start === found.start && (isInLowerCase || !found.name.endsWith(found.extension));
}

/** `program` is the name of the file at `link`. `fetchFile` gives nothing if a file cannot be had. */
export function linkedFiles(
  program: string,
  link: URL,
  fetchFile: (url: URL, name: string) => Fetched,
): ReadFile {
  const guesses = SYMBOL_EXTENSIONS.flatMap((extension) => guessesFor(program, extension));
  const requests = new Map<string, Fetched>();
  let search: Promise<Guess | undefined> | undefined;

  const urlOf = (name: string): URL =>
    new URL(name.split("/").map(encodeURIComponent).join("/"), link);

  const request = async (name: string): Fetched => {
    const url = urlOf(name);
    // A whole path is one on the computer where the program was built.
    if (isAbsolute(name) || url.origin !== link.origin) return undefined;
    if (!requests.has(url.href)) requests.set(url.href, fetchFile(url, name));
    return requests.get(url.href);
  };

  const findFirst = async (): Promise<Guess | undefined> => {
    for (const guess of firstGuessesFor(program)) {
      const data = await request(guess.name);
      if (data && isSymbolFile({ path: guess.name, data })) return guess;
    }
    return undefined;
  };

  return async (name) => {
    const guess = guesses.find((one) => one.name === name);
    if (!guess) return request(name);
    const found = await (search ??= findFirst());
    // A damaged file that the search has met is still given, so that the user is told of it.
    return found && goesWith(found, guess) ? request(name) : requests.get(urlOf(name).href);
  };
}
