/** What a cartridge's file name says about it, by the conventions of Stella and of ROM sets. */

import { InputError } from "../errors.ts";
import { extensionOf } from "../named-file.ts";
import { SCHEME_NAMES, type SchemeName } from "./schemes.ts";
import type { ColourSystem } from "./standards.ts";

/** Stella's other spellings, most of them cut to the three letters of a DOS extension. */
const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ "03E": "03E0", "084": "0840", "0FA": "0FA0", "3EP": "3E+", "4KS": "4KSC", JAN: "JANE" },
    ...{ F8S: "F8SC", F6S: "F6SC", F4S: "F4SC", EFS: "EFSC", DFS: "DFSC", BFS: "BFSC" },
    ...{ DPP: "DPC+", DPCP: "DPC+", E78: "E7", E78K: "E7", "4A5": "4A50", TVB: "TVBOY" },
    ...{ "2N1": "2IN1", "4N1": "4IN1", "8N1": "8IN1", "16N": "16IN1", "16N1": "16IN1" },
    ...{ "32N": "32IN1", "32N1": "32IN1", "64N": "64IN1", "64N1": "64IN1" },
    ...{ "128": "128IN1", "128N1": "128IN1" },
  }),
);

/** The schemes that Stella has and we lack. */
const LACKING: readonly string[] = [
  ..."3EX 4A50 BUS CM CTY DEVC EFF ELF GL MVC TVBOY".split(" "),
  ...[2, 4, 8, 16, 32, 64, 128].map((games) => `${games}IN1`),
];

/** Stella's name for the scheme that a word stands for, whether or not we have it. */
function stellaName(word: string): string | undefined {
  const name = SPELLINGS.get(word.toUpperCase()) ?? word.toUpperCase();
  return [...SCHEME_NAMES, ...LACKING].find((known) => known === name);
}

/** The scheme with this name, in any case and any of Stella's spellings. `AUTO` names none. */
export function schemeNamed(word: string): SchemeName | undefined {
  if (word.toUpperCase() === "AUTO") return undefined;
  const name = stellaName(word);
  const scheme = SCHEME_NAMES.find((known) => known === name);
  if (scheme) return scheme;
  if (name) throw new InputError(`beam65 does not emulate the ${name} scheme`);
  throw new InputError(`there is no 2600 scheme "${word}"; choose from ${SCHEME_NAMES.join(" ")}`);
}

/** A file's extension in capitals, if it stands for a scheme. */
export function schemeExtension(path: string): string | undefined {
  const extension = extensionOf(path).toUpperCase();
  return stellaName(extension) && extension;
}

export interface NamedTv {
  colours: ColourSystem;
  /** Frames a second, if the name says. */
  rate?: 50 | 60;
}

/** ROM sets tag these makers' cartridges as PAL, though Brazil's consoles are PAL-M. */
const BRAZILIAN =
  /[([](brazil|canal 3|cce|dactar|digivision|dynacom|genus|jvp|polyvox|rentacom|zirok)\b/i;
const RATE = /^[ _-]?(50|60)(?!\d)/;
const PAL_VARIANT = /^[ _-]([MN])(?=[_\])>.-]|$)/i;

/** A name that has several colour systems, as a conversion's may, says nothing without a rate. */
export function tvInName(name: string): NamedTv | undefined {
  const tags = [...name.matchAll(/ntsc|pal|secam/gi)].flatMap(
    ({ 0: tag, index }) => readTag(name.slice(0, index), tag, name.slice(index + tag.length)) ?? [],
  );
  const withRate = tags.filter(({ rate }) => rate !== undefined);
  const [first, ...others] = withRate.length > 0 ? withRate : tags;
  if (first?.colours === "pal" && !first.rate && BRAZILIAN.test(name)) return undefined;
  return others.every(({ colours }) => colours === first.colours) ? first : undefined;
}

function readTag(before: string, tag: string, after: string): NamedTv | undefined {
  const isCapitals = tag === tag.toUpperCase();
  // It starts a word, or is in capitals straight after a small letter, as in `gamePAL60`.
  if (/\p{L}$/u.test(before) && !(isCapitals && /\p{Ll}$/u.test(before))) return undefined;
  const colours = tag.toLowerCase() as ColourSystem;
  const rate = RATE.exec(after)?.[1];
  if (rate) return { colours, rate: rate === "50" ? 50 : 60 };
  // The consoles of Brazil (PAL-M) and Argentina (PAL-N) have NTSC's colours.
  const variant = colours === "pal" && PAL_VARIANT.exec(after)?.[1];
  if (variant) return { colours: "ntsc", rate: variant.toUpperCase() === "N" ? 50 : 60 };
  if (/^\p{L}/u.test(after)) return undefined;
  // "Pal" is also a word, so among those of a title it has to be in capitals.
  const isInTitle = /(^| )$/.test(before) && !/^[\])>]/.test(after);
  return colours === "pal" && isInTitle && !isCapitals ? undefined : { colours };
}
