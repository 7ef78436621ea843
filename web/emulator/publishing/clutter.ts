/** What lies around a game in its author's folder, and is no part of it unless the game says so. */

import { identify, type Kind } from "../files/identify.ts";
import { baseName, extensionOf, foldName } from "../named-file.ts";
import { decodeText } from "../text.ts";

export interface Clutter {
  reason: string;
  /** Only the program's own code can ask for it, and not a file that merely lies there, as a build's log does. */
  isPrivate?: boolean;
}

interface Rule extends Clutter {
  /** Games use some of these extensions for their data, which is not text. */
  ifText?: string;
  extensions?: string;
  /** For the file's name in small letters. */
  names?: RegExp;
  kinds?: Kind[];
}

export const OTHER_PROGRAM: Rule = {
  reason: "another program",
  extensions: "a26",
  kinds: ["prg", "x16-cartridge"],
};

export const SAVED_GAME: Rule = {
  reason: "saved while playing",
  extensions: "sav save b65state b65replay savekey flash nvram",
  names: /^(dump(-\d+)?\.bin|nvram\.bin|.*_eeprom\.dat)$/,
  kinds: ["state"],
};

const RULES: Rule[] = [
  { reason: "hidden", isPrivate: true, names: /^(\..*|thumbs\.db|desktop\.ini)$/ },
  { reason: "a backup", isPrivate: true, extensions: "bak old orig swp tmp", names: /[~#]$/ },
  { reason: "its settings are in the pack", isPrivate: true, names: /^manifest\.json$/ },
  {
    reason: "source",
    isPrivate: true,
    ifText:
      "s asm inc i mac a65 s65 65s a acme tas dasm c h cc cpp hpp p8 p8ir bas bb bl basl pas rs " +
      "go java kt cs lua py rb pl js mjs cjs ts sh bat cmd ps1 mk mak cmake cfg ld input",
    names: /^((gnu)?makefile|cmakelists\.txt|justfile|dockerfile)(\.|$)/,
  },
  {
    reason: "made by the build",
    isPrivate: true,
    ifText: "lst list sym lbl vs labels vice-mon-list map d rep rpt info lcov log",
    extensions: "dbg o a lib elf exe dll so dylib pyc class jar out",
  },
  {
    reason: "a document or settings",
    ifText: "txt csv ini conf env key",
    extensions: "md rst html htm css pdf doc docx odt rtf xls xlsx ods json yml yaml toml xml pem",
    names: /^(readme|licen[cs]e|copying|changelog|authors|todo|notes|cname)$/,
  },
  {
    reason: "art or sound in a PC's format",
    extensions:
      "png jpg jpeg gif bmp webp svg ico psd xcf kra ase aseprite blend tmx tsx " +
      "wav mp3 ogg flac mp4 mov webm mkv fur ftm dmf ttf otf",
  },
  {
    reason: "an archive or a card",
    extensions: "zip gz tgz tar xz bz2 zst 7z rar iso dmg",
    kinds: ["zip", "gzip", "sd-image"],
  },
  { reason: "a system ROM", kinds: ["system-rom"] },
  SAVED_GAME,
  OTHER_PROGRAM,
];

const TOOLS_FOLDER = /^(node_modules|__pycache__|__MACOSX|beam65-unsaved-.*)$/;
const TEXT_SAMPLE_BYTES = 4096;

/** Why nothing in a folder is looked at, if nothing is. */
export function whyFolderIsClutter(name: string): string | undefined {
  if (name.startsWith(".")) return "hidden";
  return TOOLS_FOLDER.test(name) ? "a tool's folder" : undefined;
}

/** The file is read only if its name does not settle the matter. */
export function clutterOf(path: string, read: () => Uint8Array): Clutter | undefined {
  const [name, extension] = [foldName(baseName(path)), extensionOf(path)];
  const isIn = (list: string | undefined): boolean => !!list?.split(" ").includes(extension);
  const byName = RULES.find(
    ({ names, extensions, ifText }) =>
      names?.test(name) || isIn(extensions) || (isIn(ifText) && isText(read())),
  );
  if (byName) return byName;
  const kind = identify({ path, data: read() });
  return RULES.find(({ kinds }) => kinds?.includes(kind));
}

/** In any encoding: an old source may have Latin-1 in its comments, and end in Ctrl-Z. */
export function isText(data: Uint8Array): boolean {
  // eslint-disable-next-line no-control-regex
  return !/[\0-\x08\x0e-\x19]/.test(decodeText(data.subarray(0, TEXT_SAMPLE_BYTES)));
}

export function hasNameOfSave(path: string): boolean {
  return /hi(gh)?.?sc|scores?\b|\bsave(s|d|game|\d+)?\b|\.sav$/i.test(path);
}
