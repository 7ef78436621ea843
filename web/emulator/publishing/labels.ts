/** What a packed game is called, and what its players' saves are kept under, unless its author says. */

import { InputError } from "../errors.ts";
import type { ProgramHelp } from "../files/help.ts";
import type { PackedGame } from "../packed/game.ts";

export interface Labels {
  title: string;
  id: string;
  /** For the player's Help. */
  about?: string;
}

/** Names that say nothing about a game, as files and as folders. */
const GENERIC =
  /^(game|main|program|prog|app|start|run|boot|autoboot|loader|index|test|default|a|out|output|build|dist|bin|obj|release|debug|target|src|x16|cx16|sd|sdcard|card|disk|rom|cart|manifest)?$/i;
const EXTENSIONS = /(\.(prg|bas|crt|img|gz|zip|json|x16|a26|bin|rom|txt|\d\w{1,3}))+$/i;
/** As in `v2`, `1.0` and `(v1.2 beta)`. A plain number is a sequel's. */
const VERSION =
  /[\s_([-]*(?<![a-z\d])(v\d+(\.\d+)*|\d+(\.\d+)+)[a-z]?([\s_-]*(alpha|beta|rc)\d*)?[)\]]?/gi;
const MAX_LENGTH = 100;

/** `names` are those of the program's file and of what it lies in, the nearest first. */
export function defaultTitle(names: readonly string[]): string {
  const stems = names.map((name) => name.replace(VERSION, "").replace(EXTENSIONS, "").trim());
  const stem = stems.find((name) => !GENERIC.test(name)) ?? stems[0];
  const spaced = stem.replace(/[_\s]+/g, " ").trim() || "Game";
  const isInOneCase = [spaced.toLowerCase(), spaced.toUpperCase()].includes(spaced);
  if (!isInOneCase) return spaced;
  return spaced
    .replaceAll("-", " ")
    .toLowerCase()
    .replace(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase());
}

export function defaultId(title: string): string {
  const words = title
    .replace(VERSION, "")
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-") ?? title.trim();
}

/** `own` is the Help that the program has already, as our games do. */
export function labelled(
  { title, id, about }: Labels,
  own: ProgramHelp | undefined,
): Pick<PackedGame, "title" | "id" | "help"> {
  const text = about?.trim();
  const help = text ? { ...own, about: text } : own;
  return { title: checked("title", title), id: checked("id", id), help };
}

function checked(what: string, text: string): string {
  const label = text.trim();
  if (label === "") throw new InputError(`the ${what} is empty`);
  if (label.length > MAX_LENGTH || /[\p{Cc}\p{Cs}]/u.test(label))
    throw new InputError(`the ${what} must be one line of at most ${MAX_LENGTH} characters`);
  return label;
}
